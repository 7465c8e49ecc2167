package game

import (
	"fmt"
	"strings"

	"mazebot/internal/phrase"
	"mazebot/maze"
)

// hidden reports whether fog covers a square that is not on the trail. The player
// sees a disc about three squares in radius: enough to spot a short dead end.
func (g *Game) hidden(p maze.Point) bool {
	rows, cols := p.Row-g.At.Row, p.Col-g.At.Col
	return g.Fog && rows*rows+cols*cols > 10
}

// A View is what a player sees. It has the fields of render.Board, to convert to one.
type View struct {
	Maze       *maze.Maze
	Goal       maze.Point
	Trail      []maze.Point
	Rows, Cols int
	Hidden     func(maze.Point) bool
	Gems       []maze.Point
	HideStart  bool
}

// View returns the game as seen through a window of at most the given size.
func (g *Game) View(rows, cols int) View {
	return View{g.Maze, g.Goal, g.trail, rows, cols, g.hidden, g.Gems(), g.IsIce() || g.trail[0] != g.Start}
}

// Score says how a game stands or ended, as "9 presses (par 8)".
func (g *Game) Score() string {
	return fmt.Sprintf("%s (par %d)", phrase.Count(g.Presses, "press"), g.Par)
}

// Star returns " ⭐" for a game that was finished in par, and otherwise nothing.
func (g *Game) Star() string {
	if g.Finished() && g.Presses == g.Par {
		return " ⭐"
	}
	return ""
}

// Spell writes the moves of an ice game with the given arrows, and spaces between.
func (g *Game) Spell(right, up, left, down string) string {
	spelled := strings.NewReplacer("R", right+" ", "U", up+" ", "L", left+" ", "D", down+" ").Replace(g.Moves)
	return strings.TrimSpace(spelled)
}

// Bearing says where the goal lies from the player, as "12 down, 3 right".
func (g *Game) Bearing() string {
	var parts []string
	add := func(squares int, forward, back maze.Direction) {
		if squares > 0 {
			parts = append(parts, fmt.Sprint(squares, " ", forward))
		} else if squares < 0 {
			parts = append(parts, fmt.Sprint(-squares, " ", back))
		}
	}
	add(g.Goal.Row-g.At.Row, maze.Down, maze.Up)
	add(g.Goal.Col-g.At.Col, maze.Right, maze.Left)
	return strings.Join(parts, ", ")
}

// IceStatus says how an ice game stands, as "2 gems left · slid 4 right". It is
// short enough for one line on a phone.
func (g *Game) IceStatus() string {
	const warnAt = 10 // presses before the game ends
	status := phrase.Count(len(g.Gems()), "gem") + " left"
	switch left := MaxPresses - g.Presses; {
	case g.Presses == 0:
		return status
	case left <= warnAt:
		return status + " · " + phrase.Count(left, "press") + " to go"
	case g.At == g.Goal:
		return status + " · you are on the flag"
	}
	return fmt.Sprintf("%s · slid %d %s", status, g.Ran, Arrows(g.Moves)[g.Presses-1])
}
