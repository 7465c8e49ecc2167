package mapfile

import (
	"slices"

	"mazebot/maze/mapfile/internal/draft"
)

// squareUp makes a rectangle of rows as they were typed: it drops indentation and
// row numbers, and puts back the trailing blanks that editors strip.
func (r *reader) squareUp(g grid, s style) (grid, error) {
	if len(g) > MaxSide {
		return nil, draft.CheckSquares(len(g), 1)
	}
	r.noteGap(g)
	if s != packed {
		r.dropLabelColumn(g)
	}
	blankFloor := r.blankIsFloor(g)
	if !blankFloor {
		g = g.drawn()
	}
	keepMargins := blankFloor && s != packed && !framed(g)
	indent := commonIndent(g)
	// A chat strips the indentation of a message's first line alone.
	stripped := len(g) > 2 && g[0].indent() == 0 && g[1].indent() > 0 && steady(g[1:]) && g[0].width() == g[1].width()
	for i, w := range g {
		switch {
		case keepMargins:
		case s == packed && (!blankFloor || stripped), w.width() == 0:
			g[i].squares = w.trimmed()
		default:
			g[i].squares = w.squares[indent : w.indent()+w.width()]
		}
	}
	if s == packed && r.undouble(g) {
		r.note("Read two characters as one square.")
	}
	if blankFloor {
		if err := r.pad(g); err != nil {
			return nil, err
		}
	}
	return g, g.checkRectangle()
}

// noteGap points out a blank line that may have been meant to part two mazes.
func (r *reader) noteGap(g grid) {
	at := slices.IndexFunc(g, func(w row) bool { return w.apart })
	if at >= 2 && at <= len(g)-2 && !g[at+1].apart {
		r.note("Read the rows above and below line %d as one maze.", g[at].number-1)
	}
}

// blankIsFloor reports whether spaces or empty cells are squares of this map.
// Where they are not, a short row is damaged and must not be padded.
func (r *reader) blankIsFloor(g grid) bool {
	if slices.ContainsFunc(g, func(w row) bool {
		return slices.Contains(head(w.squares), '0') && slices.Contains(head(w.squares), '1')
	}) {
		return false
	}
	rowsWithBlanks, indented := 0, false
	for _, w := range g {
		if slices.Contains(w.trimmed(), blank) {
			rowsWithBlanks++
		}
		indented = indented || w.indent() != g[0].indent() || len(w.squares) == len(g[0].squares) && w.width() != g[0].width()
	}
	if rowsWithBlanks == 0 && !indented {
		return false
	}
	counts := g.tally()
	if counts['0'] > 0 && counts['1'] > 0 {
		return false
	}
	kinds := 0
	for q := range symbol(len(r.symbols.names)) {
		if q != blank && q != '\t' && (counts[q] > 1 || counts[q] == 1 && !r.symbols.mayMark(q)) {
			kinds++
		}
	}
	return rowsWithBlanks >= 2 || kinds <= 1 && counts['.'] == 0 && (counts['0'] == 0 || rowsWithBlanks > 0) || r.symbols.has(counts, "█")
}

func commonIndent(g grid) int {
	indent := maxSplit
	for _, w := range g {
		if w.width() > 0 {
			indent = min(indent, w.indent())
		}
	}
	return indent
}

// framed reports whether the rows that are not blank look walled in.
func framed(g grid) bool {
	g = g.drawn()
	if len(g) < 3 {
		return false
	}
	indent, flush := commonIndent(g), 0
	for _, w := range g {
		if w.indent() == indent {
			flush++
		}
	}
	width, _ := g.usual(row.width)
	solid := func(w row) bool {
		var t tally
		t.add(w.trimmed())
		return w.width() >= 3 && (w.width()-int(t[blank]))*3 >= min(width, w.width()+2)*2
	}
	return flush*3 >= len(g)*2 && solid(g[0]) && solid(g[len(g)-1])
}

// dropBlankRows removes rows of blanks from a framed map. Without a frame they
// may be floor.
func dropBlankRows(g grid) grid {
	if !slices.ContainsFunc(g, func(w row) bool { return w.width() == 0 }) || !framed(g) {
		return g
	}
	var kept grid
	for i, w := range g {
		if w.width() > 0 {
			w.apart = w.apart || len(kept) > 0 && g[i-1].width() == 0
			kept = append(kept, w)
		}
	}
	return kept
}

// undouble halves rows in which every square takes two characters, as in a
// terminal: "██" for wall, or any symbol and then a space.
func (r *reader) undouble(g grid) bool {
	block, dot := r.symbols.of("█"), r.symbols.of("•")
	var doubled, single, dotted bool
	widest := 0
	for _, w := range g {
		widest = max(widest, len(w.squares))
		for c := 0; c < len(w.squares); c += 2 {
			a, b := pairAt(w.squares, c)
			doubled, single, dotted = doubled || b == block, single || a == block && b != block, dotted || a == dot
			if b != blank && (a != block || b != block) || doubled && single {
				return false
			}
		}
	}
	if !doubled && !dotted && widest < 5 {
		return false
	}
	for i, w := range g {
		for c := 0; c < len(w.squares); c += 2 {
			w.squares[c/2] = w.squares[c]
		}
		g[i].squares = w.squares[:(len(w.squares)+1)/2]
	}
	return true
}

func pairAt(squares []symbol, c int) (a, b symbol) {
	if c+1 == len(squares) {
		return squares[c], blank
	}
	return squares[c], squares[c+1]
}

// pad fills short rows with floor. A row that sticks out of an otherwise even
// edge is refused: padding the others to it would open a way round the maze.
func (r *reader) pad(g grid) error {
	cols, count := g.usual(length)
	longest := slices.MaxFunc(g, func(a, b row) int { return length(a) - length(b) })
	if err := draft.CheckSquares(len(g), length(longest)); err != nil {
		return err
	}
	short := slices.IndexFunc(g, func(w row) bool { return length(w) < length(longest) })
	if short < 0 {
		return nil
	}
	if length(longest) > cols && count*4 >= len(g)*3 && length(g[len(g)-1])+length(g[0]) < 2*length(longest) {
		return wrongLength(longest.number, length(longest), cols)
	}
	r.note("Filled short rows with floor, first on line %d.", g[short].number)
	for i, w := range g {
		g[i].squares = slices.Concat(w.squares, slices.Repeat([]symbol{blank}, length(longest)-length(w)))
	}
	return nil
}
