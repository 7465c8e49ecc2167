package render

import "mazebot/maze"

// A Board is a player's view of a maze: a window that follows them.
type Board struct {
	Maze       *maze.Maze
	Goal       maze.Point
	Trail      []maze.Point          // from the start to the player; not empty
	Rows, Cols int                   // the most that the window may show
	Hidden     func(maze.Point) bool // what fog covers, the trail apart; nil for no fog
	Gems       []maze.Point
	HideStart  bool // the trail's first square is not the start, so it has no mark
}

// Emoji returns the window as rows of emoji.
func (b Board) Emoji() string { return string(b.sheet().spell(&emoji)) }

// Terminal returns the window in block characters, with colour codes if asked.
func (b Board) Terminal(colour bool) string { return string(b.sheet().spell(terminalGlyphs(colour))) }

func (b Board) sheet() sheet {
	player := b.Trail[len(b.Trail)-1]
	rows, cols := min(b.Rows, b.Maze.Rows()), min(b.Cols, b.Maze.Cols())
	corner := maze.Point{
		Row: min(max(player.Row-rows/2, 0), b.Maze.Rows()-rows),
		Col: min(max(player.Col-cols/2, 0), b.Maze.Cols()-cols),
	}
	sh := newSheet(b.Maze, corner, rows, cols)
	sh.set(b.Goal, lookFlag)
	for _, p := range b.Gems {
		sh.set(p, lookGem)
	}
	if b.Hidden != nil {
		for i := range sh.looks {
			if b.Hidden(maze.Point{Row: corner.Row + i/cols, Col: corner.Col + i%cols}) {
				sh.looks[i] = lookFog
			}
		}
	}
	for _, p := range b.Trail {
		if p != b.Goal {
			sh.set(p, lookRoute)
		}
	}
	if !b.HideStart {
		sh.set(b.Trail[0], lookStart)
	}
	sh.set(player, lookPlayer)
	return sh
}
