package render

import (
	"strings"

	"mazebot/maze"
)

// A look is the kind of a square, which chooses its glyph in text.
type look = byte

const (
	lookFloor look = iota // the first two are as maze.AppendRow gives them
	lookWall
	lookEdge // floor on the border
	lookTried
	lookRoute
	lookStart
	lookGoal
	lookPlayer
	lookFog
	lookFlag // the goal of a game
	lookGem
	lookFault
	lookLineEnd
	lookCount
)

// glyphs are the text for each look. People save these drawings and give them to the
// solver, so the reader must go on reading every glyph that a Scene has used.
type glyphs [lookCount]string

var (
	emoji = glyphs{
		lookFloor: "⬜", lookEdge: "⬜", lookWall: "⬛", lookTried: "🟨", lookRoute: "🟦",
		lookStart: "🟩", lookGoal: "🟥", lookPlayer: "🙂", lookFog: "🟪",
		lookFlag: "🏁", lookGem: "💎", lookFault: "❌",
	}
	// A terminal's characters are twice as high as wide, so a square takes two, or one emoji.
	// Floor on the border has a dot, or a map with no outer wall would lose its outer rows and columns.
	blocks = glyphs{
		lookFloor: "  ", lookEdge: ". ", lookWall: "██", lookTried: "· ", lookRoute: "• ",
		lookStart: "S ", lookGoal: "G ", lookPlayer: "@ ", lookFog: "░░",
		lookFlag: "🏁", lookGem: "💎", lookFault: "><",
	}
	// The terminal's attributes for those, if it has colour.
	blockColours = glyphs{
		lookEdge: "2", lookTried: "33", lookRoute: "1;94", lookStart: "1;97;42", lookGoal: "1;97;41",
		lookPlayer: "1;30;103", lookFog: "2", lookFault: "1;97;45",
	}
)

func terminalGlyphs(colour bool) glyphs {
	g := blocks
	for i, attributes := range blockColours {
		if colour && attributes != "" {
			g[i] = "\x1b[" + attributes + "m" + g[i] + "\x1b[0m"
		}
	}
	return g
}

// Digits returns rows of 0 for open and 1 for wall, with 2 on the route and 3 on
// squares that were given up.
func (s Scene) Digits() []byte {
	digits := [256]byte{lookFloor: '0', lookEdge: '0', lookWall: '1', lookTried: '3', lookRoute: '2', lookLineEnd: '\n'}
	text := s.textGrid().looks // spelled in place, since the largest maze has 4 million
	for i, l := range text {
		text[i] = digits[l]
	}
	return text
}

// Emoji returns rows of coloured square emoji.
func (s Scene) Emoji() string { return s.markedTextGrid().spell(emoji) }

// Terminal returns a drawing in block characters, with colour codes if asked.
func (s Scene) Terminal(colour bool) string {
	return s.markedTextGrid().spell(terminalGlyphs(colour))
}

func (s Scene) textGrid() textGrid {
	grid := newTextGrid(s.Maze, maze.Point{}, s.Maze.Rows(), s.Maze.Cols())
	for p := range s.givenUp {
		grid.set(p, lookTried)
	}
	for _, p := range s.route() {
		grid.set(p, lookRoute)
	}
	return grid
}

func (s Scene) markedTextGrid() textGrid {
	grid := s.textGrid()
	for _, p := range s.Marked {
		grid.set(p, lookRoute)
	}
	if goal, ok := s.Goal(); ok {
		grid.set(goal, lookGoal)
	}
	grid.set(s.Ends.Start, lookStart)
	if s.Fault != nil {
		grid.set(*s.Fault, lookFault)
	}
	return grid
}

// A textGrid holds the look of each square in a rectangle of a maze, ready to write as text.
type textGrid struct {
	corner     maze.Point
	rows, cols int
	looks      []look // with lookLineEnd after each row
}

func newTextGrid(m *maze.Maze, corner maze.Point, rows, cols int) textGrid {
	grid := textGrid{corner, rows, cols, make([]look, 0, rows*(cols+1))}
	var walls []byte
	for r := corner.Row; r < corner.Row+rows; r++ {
		walls = m.AppendRow(walls[:0], r)
		step := max(len(walls)-1, 1) // from one square on the border to the next
		if r == 0 || r == m.Rows()-1 {
			step = 1
		}
		for c := 0; c < len(walls); c += step {
			if walls[c] == lookFloor {
				walls[c] = lookEdge
			}
		}
		grid.looks = append(append(grid.looks, walls[corner.Col:][:cols]...), lookLineEnd)
	}
	return grid
}

// set gives a square of the maze a look, if it is within the rectangle.
func (grid textGrid) set(p maze.Point, l look) {
	r, c := p.Row-grid.corner.Row, p.Col-grid.corner.Col
	if r >= 0 && r < grid.rows && c >= 0 && c < grid.cols {
		grid.looks[r*(grid.cols+1)+c] = l
	}
}

func (grid textGrid) spell(g glyphs) string {
	var text strings.Builder
	text.Grow(len(grid.looks) * len(g[lookWall]))
	g[lookLineEnd] = "\n"
	for _, l := range grid.looks {
		text.WriteString(g[l])
	}
	return text.String()
}
