// Package game holds the rules of play, for mazes and for ice, and packs a game
// into a button's ID.
package game

import (
	"fmt"
	"time"

	"mazebot/maze"
)

// A State is all that there is to know about one player's game.
type State struct {
	Puzzle
	Started int64 // milliseconds since 1970

	// On ice, Moves has a letter R, U, L or D for each press, and Resume works out
	// At and Presses from it.
	Moves string
	Mode  Mode

	At      maze.Point
	Presses int
	WayBack string // in a maze with loops, the presses that lead back along the trail
}

// A Mode says what an ice game counts for. Its values are in posted buttons.
type Mode uint8

// The modes.
const (
	Friendly Mode = iota // its result is posted, and not stored
	Ranked               // the member's one stored attempt at a daily
	Practice             // it counts for nothing, and posts nothing
)

// Elapsed returns the time since the game began. Replicas' clocks may differ, so
// it is never negative.
func (s State) Elapsed(now time.Time) time.Duration {
	return max(now.Sub(time.UnixMilli(s.Started)), 0)
}

// A Game is a State with its maze and its rules.
type Game struct {
	State
	Maze        *maze.Maze
	Start, Goal maze.Point
	Par         int // the fewest presses that finish
	Ran         int // the squares that the last press covered

	rules rules
	taken gemSet
	trail []maze.Point // up to the player: in a maze the way from the start, and on ice the last slide
	stops []maze.Point
}

// Begin returns a game whose player stands at the start.
func (p Puzzle) Begin(now time.Time) (*Game, error) {
	g := &Game{State: State{Puzzle: p, Started: now.UnixMilli()}}
	if p.IsIce() {
		ice := &g.Ice
		g.rules, g.Maze, g.Start, g.Goal, g.Par = ice, ice.maze(), ice.start, ice.flag, ice.par
	} else {
		m, ends, err := p.Recipe.Build()
		if err != nil {
			return nil, err
		}
		g.Maze, g.Start, g.Goal = m, ends.Start, ends.Goals[0]
		g.rules = corridors{m, g.Start, g.Goal}
		g.Par = len(bestWay(g.rules, position{at: g.Start}))
	}
	return g.AtStart(), nil
}

// AtStart returns a copy of the game as it was before the first press.
func (g *Game) AtStart() *Game {
	fresh := *g
	fresh.Moves, fresh.WayBack, fresh.Presses, fresh.Ran, fresh.taken = "", "", 0, 0, 0
	fresh.At, fresh.trail, fresh.stops = g.Start, []maze.Point{g.Start}, []maze.Point{g.Start}
	return &fresh
}

// Resume returns the game of a state. It fails if no play could have led there.
func Resume(s State) (*Game, error) {
	g, err := s.Begin(time.UnixMilli(s.Started))
	if err != nil {
		return nil, err
	}
	g.Mode = s.Mode
	if c, ok := g.rules.(corridors); ok {
		return g, g.resumeRun(c, s)
	}
	for _, d := range Arrows(s.Moves) {
		g.Press(d)
	}
	if g.Moves != s.Moves {
		return nil, fmt.Errorf("game: cannot play the moves %q on this board", s.Moves)
	}
	return g, nil
}

func (g *Game) resumeRun(c corridors, s State) error {
	if !g.Maze.Open(s.At) {
		return fmt.Errorf("game: %v is not an open square", s.At)
	}
	g.State = s
	if s.Recipe.Loops > 0 {
		g.trail = c.trail(s.At, s.WayBack)
		return nil
	}
	// With no loops there is only one way here.
	way, err := g.Maze.Solve(maze.Shortest, maze.Ends{Start: g.Start, Goals: []maze.Point{s.At}})
	if err == nil {
		g.trail = way.Route
	}
	return err
}

func (g *Game) position() position { return position{g.At, g.taken} }

// Finished reports whether the player has won.
func (g *Game) Finished() bool { return g.rules.finished(g.position()) }

// Over reports whether the game is finished or, on ice, has run out of presses.
func (g *Game) Over() bool { return g.Finished() || len(g.Moves) == MaxPresses }

// CanPress reports whether an arrow leads anywhere.
func (g *Game) CanPress(d maze.Direction) bool { return !g.Over() && g.Maze.Open(g.At.Step(d)) }

// Press makes a move. A press against a wall does not count.
func (g *Game) Press(d maze.Direction) {
	if !g.CanPress(d) {
		return
	}
	to, path := g.rules.step(g.position(), d, append(make([]maze.Point, 0, IceSize), g.At))
	g.At, g.taken, g.Ran = to.at, to.taken, len(path)-1
	g.Presses++
	if c, ok := g.rules.(corridors); ok {
		if g.trail = extendTrail(g.trail, path); g.Recipe.Loops > 0 {
			g.WayBack = c.wayBack(g.trail)
		}
		return
	}
	g.Moves += letters[d : d+1]
	g.trail, g.stops = path, append(g.stops, to.at)
}

// BestWay returns the fewest presses that finish from where the player is.
func (g *Game) BestWay() []maze.Direction { return bestWay(g.rules, g.position()) }

// AtPar returns another game of the same puzzle, played to the end in par.
func (g *Game) AtPar() *Game {
	best := g.AtStart()
	for _, d := range best.BestWay() {
		best.Press(d)
	}
	return best
}

// Solution returns a route through a maze that makes par. Where there are loops,
// another may have fewer steps.
func (g *Game) Solution() *maze.Solution {
	return &maze.Solution{Method: maze.Shortest, Route: g.AtPar().trail}
}

// Stops returns the start of an ice game, and the square on which each slide ended.
func (g *Game) Stops() []maze.Point { return g.stops }

// Gems returns the squares of the gems that are left.
func (g *Game) Gems() []maze.Point { return g.Ice.gemsLeft(g.taken) }
