package render

import "mazebot/maze"

// A look is what a square shows in text.
type look uint8

const (
	lookFloor look = iota
	lookEdge       // floor on the border
	lookWall
	lookTried
	lookRoute
	lookStart
	lookGoal
	lookPlayer
	lookFog
	lookFlag // the goal of a game
	lookGem
	lookFault
	lookCount
)

// glyphs spell each look. People save these drawings and give them to the
// solver, so mapfile must go on reading every glyph that a Scene has used.
type glyphs [lookCount]string

var (
	digits = glyphs{lookFloor: "0", lookEdge: "0", lookWall: "1", lookTried: "3", lookRoute: "2"}
	emoji  = glyphs{
		lookFloor: "⬜", lookEdge: "⬜", lookWall: "⬛", lookTried: "🟨", lookRoute: "🟦",
		lookStart: "🟩", lookGoal: "🟥", lookPlayer: "🙂", lookFog: "🟪",
		lookFlag: "🏁", lookGem: "💎", lookFault: "❌",
	}
	// A terminal's characters are twice as high as wide, so a square takes two, or one emoji.
	// Floor on the border has a dot, or a map with no frame would lose its edges.
	blocks = glyphs{
		lookFloor: "  ", lookEdge: ". ", lookWall: "██", lookTried: "· ", lookRoute: "• ",
		lookStart: "S ", lookGoal: "G ", lookPlayer: "@ ", lookFog: "░░",
		lookFlag: "🏁", lookGem: "💎", lookFault: "><",
	}
	colourBlocks = blocks.coloured(glyphs{
		lookEdge: "2", lookTried: "33", lookRoute: "1;94", lookStart: "1;97;42", lookGoal: "1;97;41",
		lookPlayer: "1;30;103", lookFog: "2", lookFault: "1;97;45",
	})
)

// coloured wraps each glyph in the terminal attributes given for its look.
func (g glyphs) coloured(attributes glyphs) glyphs {
	for i, a := range attributes {
		if a != "" {
			g[i] = "\x1b[" + a + "m" + g[i] + "\x1b[0m"
		}
	}
	return g
}

func terminalGlyphs(colour bool) *glyphs {
	if colour {
		return &colourBlocks
	}
	return &blocks
}

// Digits returns rows of 0 for open and 1 for wall, with 2 on the route and 3 on
// squares that were given up.
func (s Scene) Digits() []byte { return s.sheet().spell(&digits) }

// Emoji returns rows of coloured square emoji.
func (s Scene) Emoji() string { return string(s.markedSheet().spell(&emoji)) }

// Terminal returns a drawing in block characters, with colour codes if asked.
func (s Scene) Terminal(colour bool) string {
	return string(s.markedSheet().spell(terminalGlyphs(colour)))
}

func (s Scene) sheet() sheet {
	sh := newSheet(s.Maze, maze.Point{}, s.Maze.Rows(), s.Maze.Cols())
	for p := range s.givenUp {
		sh.set(p, lookTried)
	}
	for _, p := range s.route() {
		sh.set(p, lookRoute)
	}
	return sh
}

func (s Scene) markedSheet() sheet {
	sh := s.sheet()
	for _, p := range s.Marked {
		sh.set(p, lookRoute)
	}
	if goal, ok := s.Goal(); ok {
		sh.set(goal, lookGoal)
	}
	sh.set(s.Ends.Start, lookStart)
	if s.Fault != nil {
		sh.set(*s.Fault, lookFault)
	}
	return sh
}

// A sheet holds the looks of a rectangle of a maze.
type sheet struct {
	corner     maze.Point
	rows, cols int
	looks      []look
}

func newSheet(m *maze.Maze, corner maze.Point, rows, cols int) sheet {
	sh := sheet{corner, rows, cols, make([]look, rows*cols)}
	for r := range rows {
		for c := range cols {
			switch p := (maze.Point{Row: corner.Row + r, Col: corner.Col + c}); {
			case !m.Open(p):
				sh.looks[r*cols+c] = lookWall
			case p.Row == 0 || p.Col == 0 || p.Row == m.Rows()-1 || p.Col == m.Cols()-1:
				sh.looks[r*cols+c] = lookEdge
			}
		}
	}
	return sh
}

// set gives a square of the maze a look, if it is on the sheet.
func (sh sheet) set(p maze.Point, l look) {
	if r, c := p.Row-sh.corner.Row, p.Col-sh.corner.Col; r >= 0 && r < sh.rows && c >= 0 && c < sh.cols {
		sh.looks[r*sh.cols+c] = l
	}
}

func (sh sheet) spell(g *glyphs) []byte {
	text := make([]byte, 0, sh.rows*(sh.cols*len(g[lookWall])+1))
	for r := range sh.rows {
		for _, l := range sh.looks[r*sh.cols:][:sh.cols] {
			text = append(text, g[l]...)
		}
		text = append(text, '\n')
	}
	return text
}
