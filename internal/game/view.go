package game

import (
	"fmt"
	"strings"

	"mazebot/internal/phrase"
	"mazebot/maze"
	"mazebot/render"
)

// InSight reports whether a square shows through fog from another. A player sees
// a disc about three squares in radius: enough to spot a short dead end.
func InSight(from, p maze.Point) bool {
	rows, cols := p.Row-from.Row, p.Col-from.Col
	return rows*rows+cols*cols <= 10
}

// View returns the game as seen through a window of at most the given size.
func (g *Game) View(rows, cols int) render.Board {
	return render.Board{
		Maze: g.Maze, Goal: g.Goal, Trail: g.trail, Gems: g.Gems(), Rows: rows, Cols: cols,
		Hidden:    func(p maze.Point) bool { return g.Fog && !InSight(g.At, p) },
		HideStart: g.OnIce() || g.trail[0] != g.Start, // a trail may be too long for a button to keep all of it
	}
}

// Solved returns a maze with a route that finishes in par. Where there are loops, another may have fewer steps.
func (g *Game) Solved() render.Scene {
	return render.Scene{
		Maze: g.Maze, Ends: maze.Ends{Start: g.Start, Goals: []maze.Point{g.Goal}},
		Solution: &maze.Solution{Method: maze.Shortest, Route: g.AtPar().trail},
	}
}

// Status says how a game stands, as "2 gems left · slid 4 right". It is short enough for one line on a phone.
func (g *Game) Status() string {
	if !g.OnIce() {
		return "The goal 🏁 is " + g.GoalOffset() + "."
	}
	const warnAt = 10 // presses before the game ends
	gems := phrase.Count(len(g.Gems()), "gem") + " left"
	switch left := MaxPresses - g.Presses; {
	case left <= warnAt:
		return gems + " · " + phrase.Count(left, "press") + " to go"
	case g.Moves == "":
		return gems
	case g.At == g.Goal:
		return gems + " · you are on the flag"
	}
	return fmt.Sprintf("%s · slid %d %s", gems, g.Ran, Arrows(g.Moves)[len(g.Moves)-1])
}

// GoalOffset says where the goal lies from the player, as "12 down, 3 right".
func (g *Game) GoalOffset() string {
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
