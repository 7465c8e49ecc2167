package grade

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"mazebot/internal/phrase"
	"mazebot/maze"
)

// checkDrawing judges a copy of the map on which the route is marked. It reports
// false if the copy is of the same map and has no marks.
func (t Task) checkDrawing(drawing sheet) (finding, bool) {
	key := t.keyOf(drawing)
	marks := map[string][]maze.Point{}
	for p, symbol := range drawing.squares {
		if !key.walls[symbol] && !key.floors[symbol] && !t.isOnlyEnd(p) {
			marks[markName(symbol)] = append(marks[markName(symbol)], p)
		}
	}
	symbol, f := t.bestMark(marks)
	var differences []maze.Point
	for p, s := range drawing.squares {
		if key.walls[s] == t.Map.Maze.Open(p) && markName(s) != symbol {
			differences = append(differences, p)
		}
	}
	if len(differences) > 0 {
		return t.differentMap(differences), true
	}
	if symbol != noMark {
		f.notes = slices.Insert(f.notes, 0, phrase.Sprintf("Took %s as the route's mark.", phrase.Quote(symbol)))
	}
	return f, symbol != noMark || f.kind == ""
}

// isOnlyEnd reports the start, and the goal unless any square of a row will do.
// These may show any symbol.
func (t Task) isOnlyEnd(p maze.Point) bool {
	ends := t.Map.Ends
	return p == ends.Start || len(ends.Goals) == 1 && p == ends.Goals[0]
}

const (
	noMark     = "no mark"
	ourMarks   = "2🟦•"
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
			return unreachable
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
	likeliest := t.checkMarks(marks[symbols[0]])
	for _, symbol := range symbols[1:min(len(symbols), mostTried)] {
		if likeliest.kind == "" {
			break
		}
		if f := t.checkMarks(marks[symbol]); f.kind == "" {
			return symbol, f
		}
	}
	return symbols[0], likeliest
}

func (t Task) differentMap(differences []maze.Point) finding {
	first, inMap, inAnswer := differences[0], "wall", "open"
	if t.Map.Maze.Open(first) {
		inMap, inAnswer = inAnswer, inMap
	}
	f := finding{marked: differences}.fault(DifferentMap, first,
		"The answer is drawn on a different map: %v is %s in the map and %s in the answer.", first, inMap, inAnswer)
	if len(differences) > 1 {
		f.note("The maps differ in %d squares, which the picture shows in blue.", len(differences))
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

// A key says which symbols of a drawing are not marks.
type key struct{ walls, floors map[string]bool }

// keyOf works out the key of a drawing. It may use the symbols of the map's own file
// or, as mazebot's answers do, the usual ones.
func (t Task) keyOf(drawing sheet) key {
	m := t.Map.Maze
	k := key{map[string]bool{}, map[string]bool{}}
	usualFloors := []string{"0", " ", "⬜"}
	if original, ok := t.originalSheet(); ok && sameWalls(m, original, drawing) {
		floor := commonest(original, func(p maze.Point) bool { return m.Open(p) && !t.isOnlyEnd(p) })
		k.floors[floor] = true
		for p, symbol := range original.squares {
			k.walls[symbol] = k.walls[symbol] || !m.Open(p)
			if drawing.at(p) == floor {
				usualFloors = nil
			}
		}
	} else {
		k.walls[commonest(drawing, func(p maze.Point) bool { return !m.Open(p) })] = true
		usualFloors = append(usualFloors, ".", "_", "1")
	}
	for _, symbol := range usualFloors {
		k.floors[symbol] = true
	}
	return k
}

// sameWalls reports whether two sheets have the same symbol on most of a maze's walls.
func sameWalls(m *maze.Maze, a, b sheet) bool {
	balance := 0
	for p, symbol := range a.squares {
		switch {
		case m.Open(p):
		case symbol == b.at(p):
			balance++
		default:
			balance--
		}
	}
	return balance >= 0
}

// commonest returns the most frequent symbol among some squares, or noMark if there are none.
func commonest(s sheet, include func(maze.Point) bool) string {
	counts, best := map[string]int{}, noMark
	for p, symbol := range s.squares {
		if include(p) {
			if counts[symbol]++; counts[symbol] > counts[best] {
				best = symbol
			}
		}
	}
	return best
}
