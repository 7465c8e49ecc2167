package table

import (
	"slices"
	"strings"
	"unicode"

	"mazebot/internal/phrase"
	"mazebot/maze/mapfile/internal/draft"
	"mazebot/maze/mapfile/internal/text"
)

// readCode reads a map that is written as a value in a program.
func readCode(source string, opts Options) (*Table, error) {
	if !slices.ContainsFunc(strings.Split(`[ { ( " '`, " "), func(c string) bool { return strings.Contains(source, c) }) {
		return nil, nil
	}
	s, err := scanCode(source)
	if err != nil {
		return nil, err
	}
	for _, read := range []func(*scan, Options) (*Table, span, error){readArray, readQuotedRows, readMatrix} {
		t, where, err := read(s, opts)
		if err != nil {
			return nil, err
		}
		if t != nil {
			around, err := linesAround(source, where.start, where.end)
			return withLines(t, around), err
		}
	}
	return nil, nil
}

// An array is a run of rows in brackets, with the same code between each two.
type array struct {
	rows        []Row
	first, last span
	joint       string // the code between rows, without digits, spaces and commas
}

// readArray reads rows that each have their own brackets, as in C, Java, Python
// and numpy's prints.
//
//	{{1,0,1},        [[1. 0. 1.]
//	 {1,0,1}}         [1. 0. 1.]]
func readArray(s *scan, opts Options) (*Table, span, error) {
	symbols := newSymbols()
	arrays, err := s.arrays(symbols)
	if err != nil || len(arrays) == 0 {
		return nil, span{}, err
	}
	mazes := slices.DeleteFunc(slices.Clone(arrays), func(a array) bool { return !a.looksLikeMaze(symbols) })
	a := slices.MaxFunc(arrays, func(a, b array) int { return a.size() - b.size() })
	if len(mazes) > 0 {
		a = mazes[0]
	} else if s.hasRowsOutside(a) {
		return nil, span{}, nil // it is a list of points or moves
	}
	for _, open := range s.unclosed {
		follows := open.start >= a.last.end && joint(s.code[a.last.end:open.start]) == a.joint
		if s.code[open.start] != '(' && open.start == a.first.parent || s.code[open.start] == s.code[a.last.start] && follows {
			return nil, span{}, neverClosed(open.line)
		}
	}
	t := &Table{Rows: a.rows, Names: symbols.names}
	if a.first.parent < 0 {
		t.Rows = a.rows[:firstHeight(a.rows, opts.MinRows)]
	}
	if len(mazes) > 1 || len(t.Rows) < len(a.rows) {
		t.noteSeveral()
	}
	return t, span{start: a.first.start, end: a.last.end}, symbols.checkNoDots(t.Rows)
}

// arrays returns all runs of two or more rows.
func (s *scan) arrays(symbols *symbols) ([]array, error) {
	var arrays []array
	var a array
	for _, g := range s.groups {
		cells := symbols.groupCells(s.inside(g))
		sibling := len(a.rows) > 0 && g.parent >= 0 && g.parent == a.last.parent
		between := s.code[a.last.end:g.start]
		if len(cells) == 0 || len(cells) == 1 && (!sibling || strings.Trim(between, " \t\n,") != "") {
			continue
		}
		j := joint(between)
		switch {
		case sibling && strings.Trim(j, ".…") == "" && j != "":
			return nil, incomplete(g.line)
		case sibling && j == "" && strings.ContainsAny(between, "01") && len(cells) > 2:
			return nil, phrase.RefuseLine(g.line, "follows squares that have no brackets. Add them and send the map again.")
		case len(a.rows) == 0 || g.depth != a.last.depth || s.code[g.start] != s.code[a.last.start],
			len(a.rows) > 1 && j != a.joint, len(a.rows) == 1 && j != "" && len(cells) != a.rows[0].length():
			if len(a.rows) > 1 {
				arrays = append(arrays, a)
			}
			a = array{first: g}
		}
		a.rows, a.last, a.joint = append(a.rows, Row{g.line, cells}), g, j
		if len(cells) > 2 {
			if err := draft.CheckSquares(len(a.rows), len(cells)); err != nil {
				return nil, err
			}
		}
	}
	if len(a.rows) > 1 {
		arrays = append(arrays, a)
	}
	return arrays, nil
}

// joint leaves out what may differ between the rows of one array, as in "m[1] =" and "m[2] =".
func joint(code string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.IsDigit(r) || r == ',' {
			return -1
		}
		return r
	}, sample(strings.TrimSpace(code)))
}

// groupCells returns the cells between a row's brackets, or nil if that is other code or prose.
func (s *symbols) groupCells(inside string) []Symbol {
	inside = strings.TrimSuffix(strings.TrimSpace(strings.ReplaceAll(inside, "\n", " ")), ",")
	if head := sample(inside); inside == "" || strings.ContainsAny(head, "=:;") {
		return nil
	}
	if strings.Contains(inside, ",") {
		return s.split(inside, commas)
	}
	return s.split(strings.ReplaceAll(inside, "' '", "''"), spaces)
}

func (a array) size() int { return len(a.rows) * a.rows[0].length() }

// looksLikeMaze rules out points, moves, colours, calls, and an array of zeros
// that the program will fill.
func (a array) looksLikeMaze(s *symbols) bool {
	counts, cols := tally(a.rows), commonest(a.rows, Row.length)
	long := 0 // cells of several characters
	for symbol, n := range counts {
		if len([]rune(s.names[symbol])) > 1 {
			long += n
		}
	}
	return len(a.rows) >= 3 && cols >= 3 && len(counts) > 1 && (long < 2 || cols > 3 && len(counts)*3 < a.size())
}

// hasRowsOutside reports whether strings, or lines with no brackets, could be a
// larger map than a doubtful array.
func (s *scan) hasRowsOutside(a array) bool {
	lines, _ := text.Lines(s.code[:a.first.start]+s.code[a.last.end:], 1) // too many are refused later
	characters := 0
	for _, l := range lines {
		if !isProse(l.Text) && parseNumbers(l) == nil {
			characters += len(strings.Trim(l.Text, " \t[]{}(),;"))
		}
	}
	return characters > 8 || a.first.parent < 0 && a.rows[0].length() < 3 || isProse(s.inside(a.first)) && a.first.parent < 0
}

func neverClosed(line int) error {
	return phrase.RefuseLine(line, "opens a bracket that is never closed, so the array may be cut off. Send all of it.")
}
