package grade

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"

	"mazebot/internal/phrase"
	"mazebot/maze"
)

// checkDrawing judges a copy of the map on which the route is marked. It reports
// false if the copy is of the same map and has no marks.
func (t Task) checkDrawing(drawing symbolGrid) (finding, bool) {
	key := t.keyOf(drawing)
	marks := map[string][]maze.Point{}
	for p, symbol := range drawing.squares {
		if key.isMark(p, symbol) && !t.isFixedEnd(p) {
			marks[markName(symbol)] = append(marks[markName(symbol)], p)
		}
	}
	if marks["•"] != nil {
		delete(marks, ".") // floor on the border, in mazebot's terminal drawing
	}
	symbol, f := t.bestMark(marks)
	var differences []maze.Point
	for p, s := range drawing.squares {
		if key.walls[s] == t.Map.Maze.Open(p) && markName(s) != symbol {
			differences = append(differences, p)
		}
	}
	if len(differences) > 0 {
		return t.checkMatrix(drawing, t.differentMap(differences)), true
	}
	if symbol != noMark {
		f.notes = slices.Insert(f.notes, 0, phrase.Sprintf("Took %s as the route's mark.", phrase.Quote(symbol)))
	}
	return f, symbol != noMark || f.isRight()
}

// checkMatrix judges a drawing that is not of the map as a solution matrix: 1 on the
// route and 0 everywhere else. Unless that is right, it returns the other finding.
func (t Task) checkMatrix(drawing symbolGrid, other finding) finding {
	var ones []maze.Point
	for p, symbol := range drawing.squares {
		if symbol == "1" {
			ones = append(ones, p)
		} else if symbol != "0" {
			return other
		}
	}
	if f := t.checkMarks(ones); f.isRight() && !f.noWay && drawing.at(t.Map.Ends.Start) == "1" {
		f.note("Read the answer as a matrix with 1 on the route.")
		return f
	}
	return other
}

// isFixedEnd reports whether a square is the start or the map's only goal. These may
// show any symbol.
func (t Task) isFixedEnd(p maze.Point) bool {
	ends := t.Map.Ends
	return p == ends.Start || len(ends.Goals) == 1 && p == ends.Goals[0]
}

const (
	noMark     = "no mark"
	ourMarks   = "2🟦•"
	usualMarks = ourMarks + "3🟨·*"
	arrowMarks = `><^v→←↑↓↗↖↙↘-|/\─│┌┐└┘`
)

// markName counts all arrows and lines as one mark, since a route needs several of them.
func markName(symbol string) string {
	if strings.Contains(arrowMarks, symbol) {
		return "→"
	}
	return symbol
}

// bestMark returns a symbol whose squares are a right answer. Without one it returns
// the likeliest to be meant: the mark that mazebot uses, or else the most frequent.
func (t Task) bestMark(marks map[string][]maze.Point) (string, finding) {
	const mostTried = 4 // the route, squares given up, and stray symbols
	likelihood := func(symbol string) int {
		open := len(slices.DeleteFunc(slices.Clone(marks[symbol]), func(p maze.Point) bool {
			return !t.Map.Maze.Open(p)
		}))
		if open > 0 && strings.Contains(ourMarks, symbol) {
			return math.MaxInt32
		}
		return open
	}
	rank := map[string]int{}
	for symbol := range marks {
		if n := likelihood(symbol); n > 0 {
			rank[symbol] = n
		}
	}
	symbols := slices.SortedFunc(maps.Keys(rank), func(a, b string) int {
		return cmp.Or(rank[b]-rank[a], cmp.Compare(a, b))
	})
	if len(symbols) == 0 {
		return noMark, t.checkMarks(nil)
	}
	first := t.checkMarks(marks[symbols[0]])
	if first.isRight() {
		return symbols[0], first
	}
	for _, symbol := range symbols[1:min(len(symbols), mostTried)] {
		if f := t.checkMarks(marks[symbol]); f.isRight() {
			return symbol, f
		}
	}
	return symbols[0], first
}

func (t Task) differentMap(differences []maze.Point) finding {
	first, inMap, inAnswer := differences[0], "wall", "open"
	if t.Map.Maze.Open(first) {
		inMap, inAnswer = inAnswer, inMap
	}
	f := finding{marked: differences}.fault(DifferentMap, first,
		"The answer is drawn on a different map: %v is %s in the map and %s in the answer.", first, inMap, inAnswer)
	if len(differences) > 1 {
		f.note("The maps differ in %d squares, which the drawing marks like a route.", len(differences))
	}
	return f
}

func (t Task) differentSize(rows, cols int) finding {
	m := t.Map.Maze
	lastShared := maze.Point{Row: min(rows, m.Rows()) - 1, Col: min(cols, m.Cols()) - 1}
	return finding{}.fault(DifferentMap, lastShared,
		"The answer is drawn on a different map: it has %s and %s, not %d and %d.",
		phrase.Count(rows, "row"), phrase.Count(cols, "column"), m.Rows(), m.Cols())
}
