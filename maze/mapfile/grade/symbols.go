package grade

import (
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"mazebot/maze"
	"mazebot/maze/mapfile/internal/table"
	"mazebot/maze/mapfile/internal/text"
)

// A symbolGrid is a map's symbols, before any is taken as wall or floor.
type symbolGrid struct{ *table.Table }

func (s symbolGrid) at(p maze.Point) string { return s.Names[s.At(p)] }

// squares yields each square and its symbol, in reading order.
func (s symbolGrid) squares(yield func(maze.Point, string) bool) {
	for r, row := range s.Rows {
		for c, symbol := range row.Cells {
			if !yield(maze.Point{Row: r, Col: c}, s.Names[symbol]) {
				return
			}
		}
	}
}

func (s symbolGrid) fits(m *maze.Maze) bool { return len(s.Rows) == m.Rows() && s.Cols() == m.Cols() }

// count returns how often each symbol stands on some of the squares.
func (s symbolGrid) count(include func(maze.Point) bool) map[string]int {
	counts := map[string]int{}
	for p, symbol := range s.squares {
		if include(p) {
			counts[symbol]++
		}
	}
	return counts
}

// isMap reports whether a symbolGrid is mostly two symbols, as a map is and a list is not.
func (s symbolGrid) isMap() bool {
	counts := slices.Sorted(maps.Values(s.count(func(maze.Point) bool { return true })))
	n := len(counts)
	return s.Cols() > 2 && len(s.Rows) > 1 && n >= 2 && n <= 6 && (counts[n-1]+counts[n-2])*3 >= len(s.Rows)*s.Cols()*2
}

// cutFrom returns the text that the symbolGrid was found in, without the lines of its rows.
func (s symbolGrid) cutFrom(source string) string {
	lines := strings.SplitAfter(source, "\n")
	return strings.Join(slices.Delete(lines, s.Rows[0].Line-1, s.Rows[len(s.Rows)-1].Line), "")
}

// readSymbols finds the rows of a drawing of the task's map in text.
func (t Task) readSymbols(source string) (symbolGrid, error) {
	found, err := table.Read(source, table.Options{MinRows: t.Map.Maze.Rows()})
	if err != nil || !(symbolGrid{found}).fits(t.Map.Maze) {
		if bare, ok := bareSymbols(source, t.Map.Maze); ok {
			return bare, nil
		}
	}
	return symbolGrid{found}, err
}

// bareSymbols reads text that is exactly a maze's rows, with one character a square or, as
// in a terminal, two. Knowing the size settles drawings that are too small to tell from prose.
func bareSymbols(source string, m *maze.Maze) (symbolGrid, bool) {
	lines := strings.Split(strings.TrimRight(source, "\n"), "\n")
	width := utf8.RuneCountInString(lines[0])
	if len(lines) != m.Rows() || width != m.Cols() && width != 2*m.Cols() || strings.ContainsAny(source, ",;") {
		return symbolGrid{}, false
	}
	found := &table.Table{}
	for i, line := range lines {
		runes, row := []rune(line), make([]table.Symbol, m.Cols())
		if len(runes) != width || len(found.Names) > maxSymbols {
			return symbolGrid{}, false
		}
		for col := range row {
			name := string(runes[col*width/m.Cols()])
			if !slices.Contains(found.Names, name) {
				found.Names = append(found.Names, name)
			}
			row[col] = table.Symbol(slices.Index(found.Names, name))
		}
		found.Rows = append(found.Rows, table.Row{Line: i + 1, Cells: row})
	}
	return symbolGrid{found}, true
}

// maxSymbols is more than a drawing of a map has.
const maxSymbols = 20

// originalSymbols returns the symbols of the map's own file, if that is text.
func (t Task) originalSymbols() (symbolGrid, bool) {
	source, err := text.Decode(t.MapFile)
	if err != nil {
		return symbolGrid{}, false
	}
	original, err := t.readSymbols(source)
	return original, err == nil && original.fits(t.Map.Maze)
}
