// Package tiles decides which symbols of a table are walls and which mark the ends.
package tiles

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"mazebot/internal/phrase"
	"mazebot/internal/read/draft"
	"mazebot/internal/read/hints"
	"mazebot/internal/read/table"
	"mazebot/internal/stat"
	"mazebot/maze"
)

// Read returns the walls and marks of a table. If the file leaves open which of two symbols is the wall,
// it returns both maps, the usual one first.
func Read(t *table.Table, h hints.Hints, opts draft.Options) ([]draft.Map, error) {
	g := grid{t}
	if err := cmp.Or(g.checkIsGrid(opts), g.checkValues(), g.checkDividers()); err != nil {
		return nil, err
	}
	roles := g.assignRoles(h)
	choices, err := g.chooseWalls(roles, h, opts)
	if err != nil {
		return nil, err
	}
	maps := make([]draft.Map, len(choices))
	for i, choice := range choices {
		if maps[i], err = g.read(roles, choice, h, opts); err != nil {
			return nil, err
		}
	}
	return maps, nil
}

// read returns the map that one choice of wall gives.
func (g grid) read(r roles, c choice, h hints.Hints, opts draft.Options) (draft.Map, error) {
	marks, markNotes, err := g.findMarks(r, c.walls, h, opts)
	if err != nil {
		return draft.Map{}, err
	}
	m := draft.Map{Maze: g.maze(c.walls...), Marks: marks, Named: h.Ends, Wall: g.optionValue(c.walls...)}
	m.IsUsual, m.Notes = c.isUsual, slices.Concat(g.Notes, h.Notes)
	floors, swap := without(r.kinds, c.walls...), phrase.Text{}
	if len(floors) == 1 && len(c.walls) == 1 {
		m.OtherWall = g.optionValue(floors...)
		swap = phrase.Sprintf(" (%s swaps)", phrase.OptionValue("wall", m.OtherWall))
	}
	if opts.Wall == "" && m.Wall != "" && (c.why != "" || !g.among(c.walls[0], solidWalls)) {
		m.Notes.Add("Took %s as wall%s%s.", phrase.Quote(m.Wall), c.why, swap)
	}
	if m.Maze.HasMargin() {
		m.Notes.Add("There is open ground outside the outer wall, and a route may use it. " +
			"To stay inside the maze, remove those rows and columns.")
	}
	m.Notes = slices.Concat(m.Notes, g.noteFloors(r, c.walls, marks), markNotes)
	return m, nil
}

// noteFloors names the symbols that were taken as floor beside the commonest. The
// dots of a route that mazebot has drawn in a terminal need no note.
func (g grid) noteFloors(r roles, walls []symbol, marks []draft.Mark) []phrase.Text {
	const most = 4
	floors := without(g.symbols(), slices.Concat(walls, r.trail)...)
	for _, m := range marks {
		floors = without(floors, g.At(m.Point))
	}
	floors = floors[min(len(floors), 1):]
	if len(marks) == 2 && len(walls) == 1 && g.among(walls[0], "█") {
		floors = stat.Filter(floors, func(s symbol) bool { return !g.among(s, " .•") })
	}
	if len(floors) == 0 || len(marks) == 0 && len(without(floors, r.marks...)) == 0 {
		return nil
	}
	var names []phrase.Text
	for _, s := range floors[:min(len(floors), most)] {
		names = append(names, g.quote(s))
	}
	return []phrase.Text{phrase.Sprintf("Took every symbol but the wall as floor, %s too.", phrase.Join(names, ", "))}
}

type symbol = table.Symbol

// A grid answers questions about a table's symbols.
type grid struct{ *table.Table }

const (
	plainFloors = " ._·•⬜□░" // never wall by themselves, and all one kind
	solidWalls  = "#█⬛■▓🧱墙"  // wall wherever they occur
)

// symbols returns those that some square holds, the commonest first.
func (g grid) symbols() []symbol {
	var all []symbol
	for s, n := range g.Counts {
		if n > 0 {
			all = append(all, symbol(s))
		}
	}
	slices.SortStableFunc(all, func(a, b symbol) int { return g.Counts[b] - g.Counts[a] })
	return all
}

// among reports whether a symbol is one of the characters.
func (g grid) among(s symbol, characters string) bool {
	return utf8.RuneCountInString(g.Names[s]) == 1 && strings.Contains(characters, g.Names[s])
}

func (g grid) isNumber(s symbol) bool {
	_, err := strconv.ParseFloat(g.Names[s], 64)
	return err == nil
}

// squares returns the first few squares that hold a symbol, in reading order.
func (g grid) squares(s symbol, most int) []maze.Point {
	var found []maze.Point
	for r, row := range g.Rows {
		for c, have := range row.Cells {
			if have == s {
				if found = append(found, maze.Point{Row: r, Col: c}); len(found) == most {
					return found
				}
			}
		}
	}
	return found
}

func (g grid) first(s symbol) maze.Point { return g.squares(s, 1)[0] }

func (g grid) maze(walls ...symbol) *maze.Maze {
	isWall := make([]bool, len(g.Names))
	for _, s := range walls {
		isWall[s] = true
	}
	return maze.NewByRow(len(g.Rows), g.Cols(), func(row int, walls []bool) {
		for col, s := range g.Rows[row].Cells {
			walls[col] = isWall[s]
		}
	})
}

func (g grid) quote(s symbol) phrase.Text {
	switch s {
	case table.Blank:
		return phrase.Sprintf("a blank")
	case '\t':
		return phrase.Sprintf("a tab")
	}
	return phrase.Quote(g.Names[s])
}

// optionValue spells symbols as a value of the wall option.
func (g grid) optionValue(symbols ...symbol) string {
	value := ""
	for _, s := range symbols {
		value += g.Names[s]
	}
	if value == " " {
		return "space"
	}
	return value
}

func (g grid) refuseSymbol(s symbol, format string, args ...any) error {
	p := g.first(s)
	return phrase.RefuseLine(g.Rows[p.Row].Line, "has %s at %v, %s", g.quote(s), p, phrase.Sprintf(format, args...))
}

func without(symbols []symbol, drop ...symbol) []symbol {
	return slices.DeleteFunc(slices.Clone(symbols), func(s symbol) bool { return slices.Contains(drop, s) })
}

// checkIsGrid refuses a table that describes a maze in some other way than a square for each cell.
func (g grid) checkIsGrid(opts draft.Options) error {
	const smallest = 16 // squares of a maze that has lost its line ends
	rows, symbols := len(g.Rows), g.symbols()
	repeated := stat.Filter(symbols, func(s symbol) bool { return g.Counts[s] > 1 })
	if g.trailSymbols() != nil {
		return nil
	}
	if rows == 1 && g.Cols() >= smallest && len(repeated) > 1 && !opts.HasEnds() {
		return phrase.RefuseLine(g.Rows[0].Line, "holds the whole map, so its rows are unknown. "+
			"Put each row on a line of its own and send it again.")
	}
	isOther := func(s symbol) bool { return !g.isNumber(s) || g.isSolid(s) }
	if opts.Wall != "" || len(symbols) < 4 || slices.ContainsFunc(symbols, isOther) {
		return nil
	}
	bits := g.Counts['0'] + g.Counts['1']
	arePoints := g.Cols() == 2 && len(without(repeated, '0', '1')) > 0
	if arePoints || g.Cols() <= 4 && rows >= 3*g.Cols() && bits*2 < rows*g.Cols() {
		return draft.RefuseList("coordinates or links")
	}
	return nil
}

// checkDividers refuses punctuation that stands between all squares. As floor it would lead through
// every wall, and as wall it would close every way.
func (g grid) checkDividers() error {
	dividers := ":/[]()"
	if g.Counts['|'] > 0 {
		dividers = "|+"
	}
	var cols []int
	for col := 1; col < g.Cols()-1 && len(g.Rows) > 2; col++ {
		if !slices.ContainsFunc(g.Rows, func(row table.Row) bool { return !g.among(row.Cells[col], dividers) }) {
			cols = append(cols, col)
		}
	}
	if len(cols) < 2 || 4*(len(cols)+1) < g.Cols()-1 { // a square and its divider take up to four columns
		return nil
	}
	return phrase.RefuseLine(g.Rows[0].Line, "starts a map with %s between its squares. "+
		"Write only the squares and send it again.", g.quote(g.Rows[1].Cells[cols[0]]))
}

// hasManyNumbers reports costs or codes, among which a lone 10 is no slip of the finger.
func (g grid) hasManyNumbers() bool {
	numbers := stat.Filter(g.symbols(), g.isNumber)
	return len(numbers) > 5 && g.Counts[numbers[0]]*3 < len(g.Rows)*g.Cols()
}

var missingValues = []string{"nan", "inf", "infinity", "null", "none", "nil", "n/a", "na", "<na>", "\t", "\x7f"}

// checkValues refuses what a program or a spreadsheet writes for a missing value.
func (g grid) checkValues() error {
	manyNumbers := g.hasManyNumbers()
	for _, s := range g.symbols() {
		name := strings.ToLower(g.Names[s])
		isStrayWord := g.Counts[s] == 1 && utf8.RuneCountInString(name) > 1 && !g.mayMark(s) &&
			(!manyNumbers || !g.isNumber(s))
		if slices.Contains(missingValues, name) || isStrayWord && !g.isSolid(s) {
			return g.refuseSymbol(s, "which is not a square. Replace it with wall or floor and send the map again.")
		}
	}
	return nil
}
