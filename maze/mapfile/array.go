package mapfile

import (
	"slices"
	"strings"

	"mazebot/maze/mapfile/internal/draft"
)

// An array is a run of rows that have the same code between each two of them.
type array struct {
	rows       grid
	bracket    byte
	depth      int
	parent     int    // the offset of the bracket around the first row, or -1
	between    uint64 // the hash of the code between rows
	start, end int    // offsets in the text
}

// plausible reports an array too large to be a list of points or moves.
func (a array) plausible() bool { return len(a.rows) >= 3 && a.rows.cols() >= 3 }

func (a array) continuedBy(g group, depth int) bool {
	return len(a.rows) > 0 && a.depth == depth && a.bracket == g.bracket && (len(a.rows) == 1 || a.between == g.before)
}

func (s *scanner) addRow(g group) error {
	a, parent := &s.current, -1
	if len(s.open) > 0 {
		parent = s.open[len(s.open)-1].at
	}
	sibling := len(a.rows) > 0 && parent >= 0 && parent == a.parent && len(s.cells) >= 3 && len(s.cells) == a.rows.cols()
	switch continued := a.continuedBy(g, len(s.open)); {
	case sibling && (!continued || len(a.rows) == 1 && strings.HasPrefix(strings.TrimLeft(s.text[a.end:g.at], ", \t\n"), "..")):
		if strings.Contains(s.text[a.end:g.at], "...") {
			return shortened(g.line)
		}
		return refuseLine(g.line, "starts a row that is not joined to the one before like the others. Check the brackets around it and send the map again.")
	case !continued:
		s.endArray()
		*a = array{bracket: g.bracket, depth: len(s.open), parent: parent, start: g.at}
	}
	a.rows = append(a.rows, row{line: line{number: g.line}, squares: slices.Clone(s.cells)})
	a.between, a.end, s.between = g.before, s.at, 0
	return draft.CheckSquares(len(a.rows), len(s.cells))
}

func shortened(line int) error {
	return refuseLine(line, "has `...` where a part of the array was left out. Print all of it, in numpy with `savetxt`, and send that.")
}

// endArray keeps the first array that looks like a maze, or else the largest.
func (s *scanner) endArray() {
	a := s.current
	s.current = array{}
	if len(a.rows) < 2 {
		return
	}
	isMaze := s.isMaze(a)
	if s.arrays == 0 && (isMaze || a.rows.size() > s.array.rows.size()) {
		s.array = a
	}
	if isMaze {
		s.arrays++
	}
}

// isMaze rules out a table of moves, which has -1, and an array of zeros that the
// program will fill.
func (s *scanner) isMaze(a array) bool {
	mixed := func(w row) bool { return !uniform(w.squares) || w.squares[0] != a.rows[0].squares[0] }
	return a.plausible() && slices.ContainsFunc(a.rows, mixed) && !slices.ContainsFunc(a.rows, func(w row) bool {
		return slices.ContainsFunc(w.squares, func(q symbol) bool { return q > overflow && s.names[q] == "-1" })
	})
}

// arrayGrid returns the array that a scan found. A small one may be a legend or
// a pair of points beside a map of plain rows, which then wins.
func (r *reader) arrayGrid(text string, c code) (grid, error) {
	a := c.array
	if !a.plausible() || r.hasWords(a.rows) {
		g, err := r.largerGridBeside(text, a.rows[0].number, a.rows.size())
		// A fault counts if the array is just points, and the real map lies elsewhere.
		points := a.rows.cols() == 2 && a.depth == 0 && strings.Count(strings.TrimSpace(text), "\n") > len(a.rows)+1
		if g != nil || err != nil && points {
			return g, err
		}
	}
	if c.arrays > 1 {
		r.noteSeveral(a.rows)
	}
	const context = 16 << 10
	from := max(a.start-context, 0)
	above, _ := splitLines(text[from:a.start], 1+strings.Count(text[:from], "\n")) // fewer bytes than the limit on lines
	below, _ := splitLines(text[a.end:min(a.end+context, len(text))], 1+strings.Count(text[:a.end], "\n"))
	r.prose = slices.Concat(above, below)
	var counts []row
	for _, l := range r.prose {
		counts = append(counts, row{line: l})
	}
	counts = onlyNumbers(counts)
	r.numbers = flatten(counts)[sizeLength(counts, len(a.rows), a.rows.cols()):]
	return a.rows, a.rows.checkRectangle()
}

func (r *reader) hasWords(g grid) bool {
	return slices.ContainsFunc(g[0].squares, r.symbols.isWord)
}
