package mapfile

import (
	"slices"

	"mazebot/maze/mapfile/internal/draft"
)

// secondMaze returns the index of the row on which a second maze begins, or
// len(g). Blank lines may stand anywhere in one maze, so they are not enough.
func (r *reader) secondMaze(g grid) int {
	if len(g) < 4 || len(g) > 2*MaxSide {
		return len(g)
	}
	var marks *markRows
	for at := 2; at <= len(g)-2; at++ {
		top, rest := g[:at], g[at:]
		closes := r.framesMeet(top, rest)
		if !rest[0].apart && (!closes || len(top) < 5 || len(rest) < 5) {
			continue
		}
		if marks == nil {
			marks = r.findMarkRows(g)
		}
		repeated, parted := marks.around(at)
		resized := steady(top) && steady(rest[:min(len(rest), 3)]) && top[0].width() != rest[0].width()
		switch {
		case parted || r.endLiesBelow(at):
		case repeated, resized:
			return at
		case rest[0].apart && (closes || r.squareBlocks(g, at)):
			return at
		case len(g)%at == 0 && sealed(top) && sealed(rest[:at]):
			return at
		}
	}
	return len(g)
}

// endLiesBelow reports whether the user named an end at or below a row, and so
// sees one maze.
func (r *reader) endLiesBelow(row int) bool {
	return r.opts.Start != nil && r.opts.Start.Row >= row || r.opts.Goal != nil && r.opts.Goal.Row >= row
}

// squareBlocks reports unframed rows that blank lines part into squares of a side.
func (r *reader) squareBlocks(g grid, side int) bool {
	if side < 3 || side != g[0].width() || len(g)%side != 0 || r.isFrame(g[0].trimmed(), g[0].trimmed()[0]) {
		return false
	}
	for i, w := range g[1:] {
		if w.apart != ((i+1)%side == 0) {
			return false
		}
	}
	return true
}

// steady reports rows that are all of one width.
func steady(g grid) bool {
	return !slices.ContainsFunc(g, func(w row) bool { return w.width() != g[0].width() || w.indent() != g[0].indent() })
}

// framesMeet reports whether top ends with the bottom of a frame and rest begins
// with the top of another, with no passage from one to the other.
func (r *reader) framesMeet(top, rest grid) bool {
	if len(top) < 3 || len(rest) < 3 || top[0].width() < 3 {
		return false
	}
	wall := top[0].trimmed()[0]
	above, below := top[len(top)-1].trimmed(), rest[0].trimmed()
	if !r.isFrame(above, wall) || !r.isFrame(below, wall) || !r.isFrame(top[0].trimmed(), wall) {
		return false
	}
	for c := range min(len(above), len(below)) {
		if !r.sameWall(above[c], wall) && !r.sameWall(below[c], wall) {
			return false
		}
	}
	return true
}

func (r *reader) isFrame(squares []symbol, wall symbol) bool {
	if wall == '0' || r.symbols.among(wall, floors) || len(squares) < 3 {
		return false
	}
	gaps, most := 0, 1+min(len(squares)/8, 3)
	for _, q := range squares {
		if !r.sameWall(q, wall) {
			if gaps++; gaps > most {
				return false
			}
		}
	}
	return true
}

func (r *reader) sameWall(q, wall symbol) bool { return q == wall || wall == '+' && q == '-' }

// sealed reports a whole frame with something inside and at most two openings.
func sealed(g grid) bool {
	if !steady(g) || uniform(g[1].trimmed()) || uniform(g[len(g)-2].trimmed()) {
		return false
	}
	wall, openings := g[0].trimmed()[0], 0
	for _, p := range draft.Border(len(g), g[0].width()) {
		if g[p.Row].trimmed()[p.Col] != wall {
			openings++
		}
	}
	return openings <= 2
}

// markRows holds the rows of the first two uses of each symbol that may be a mark.
type markRows struct{ first, second []int }

func (r *reader) findMarkRows(g grid) *markRows {
	var seen, first, second tally
	for i, w := range g {
		for _, q := range w.squares {
			switch seen[q]++; seen[q] {
			case 1:
				first[q] = int32(i)
			case 2:
				second[q] = int32(i)
			}
		}
	}
	marks := &markRows{}
	for q := range symbol(len(r.symbols.names)) {
		if seen[q] == 1 {
			second[q] = -1
		}
		if seen[q] > 0 && int(seen[q]) <= len(g)/2 && r.symbols.mayMark(q) {
			marks.first, marks.second = append(marks.first, int(first[q])), append(marks.second, int(second[q]))
		}
	}
	return marks
}

// around reports whether both of the marks above a row come again below it, and
// whether it would part the only two marks.
func (m *markRows) around(row int) (repeated, parted bool) {
	again, above, below := 0, 0, 0
	for i, first := range m.first {
		switch {
		case first < row && m.second[i] >= row:
			again++
		case m.second[i] < 0 && first < row:
			above++
		case m.second[i] < 0:
			below++
		}
	}
	return again >= 2, above == 1 && below == 1
}
