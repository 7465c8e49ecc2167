// Package game holds the rules of play, for mazes and for ice, and packs a game
// into a button's ID.
package game

import (
	"strings"
	"time"

	"mazebot/maze"
)

// A State is one player's game as a button saves it.
type State struct {
	Puzzle
	Started int64 // milliseconds since 1970

	// On ice, Moves has a letter R, U, L or D for each press that stands, and Resume
	// works out At and Presses from it.
	Moves  string
	Undone int // presses that were taken back, and still count
	Mode   Mode

	At      maze.Point
	Presses int
	WayBack string // in a maze with loops, the presses that lead back along the trail
}

// A Mode says whether a result is posted or stored. Its values are in posted buttons.
type Mode uint8

// The modes.
const (
	Friendly Mode = iota // its result is posted, and not stored
	Ranked               // the member's one stored attempt at a daily
	Practice             // its result is neither posted nor stored
)

// letters spell a list of presses. An arrow is one of the four straight directions,
// and its value is an index here and in maze.Point.Neighbours.
const (
	letters    = "RULD"
	directions = maze.Direction(len(letters))
)

// Arrows returns the presses that letters such as "RRDL" spell, up to any other character.
func Arrows(moves string) []maze.Direction {
	arrows := make([]maze.Direction, 0, len(moves))
	for _, letter := range moves {
		i := strings.IndexRune(letters, letter)
		if i < 0 {
			break
		}
		arrows = append(arrows, maze.Direction(i))
	}
	return arrows
}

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
	Par         int          // the fewest presses that finish
	Ran         int          // the squares that the last press covered
	Stops       []maze.Point // on ice, the start and the square on which each slide ended

	rules rules
	taken gemSet
	trail []maze.Point // the squares to highlight, ending at the player
}

// rules hold what differs between a game on ice and one in a maze. They belong to a puzzle, and keep no state of play.
type rules interface {
	// step returns the position after a press, and appends the squares that the
	// player enters to path. A press against a wall enters none.
	step(from position, d maze.Direction, path []maze.Point) (position, []maze.Point)
	finished(p position) bool
	size() (rows, cols int)

	// record updates a game's trail and saved state after a press that covered a path.
	record(g *Game, d maze.Direction, path []maze.Point)
	// restore brings a game from its start to a saved state, or fails if no play leads there.
	restore(g *Game, s State) error
}

// Begin returns a game whose player stands at the start.
func (p Puzzle) Begin(now time.Time) (*Game, error) {
	g := &Game{State: State{Puzzle: p, Started: now.UnixMilli()}}
	if ice := &g.Ice; p.OnIce() {
		g.rules, g.Start, g.Goal, g.Par = ice, ice.start, ice.flag, ice.par
		g.Maze = maze.New(IceSize, IceSize, func(p maze.Point) bool { return !ice.open[p.Row][p.Col] })
		return g.AtStart(), nil
	}
	c, err := corridorsOf(p)
	if err != nil {
		return nil, err
	}
	g.rules, g.Maze, g.Start, g.Goal, g.Par = c, c.maze, c.start, c.goal, c.par
	return g.AtStart(), nil
}

// Resume returns the game of a state. It fails if no play could have led there.
func Resume(s State) (*Game, error) {
	g, err := s.Begin(time.UnixMilli(s.Started))
	if err != nil {
		return nil, err
	}
	g.Mode = s.Mode
	if err := g.rules.restore(g, s); err != nil {
		return nil, err
	}
	return g, nil
}

// AtStart returns a copy of the game as it was before the first press.
func (g *Game) AtStart() *Game {
	fresh := *g
	fresh.Moves, fresh.WayBack, fresh.Presses, fresh.Undone, fresh.Ran, fresh.taken = "", "", 0, 0, 0, 0
	fresh.At, fresh.trail, fresh.Stops = g.Start, []maze.Point{g.Start}, []maze.Point{g.Start}
	return &fresh
}

func (g *Game) position() position { return position{g.At, g.taken} }

// Finished reports whether the player has won.
func (g *Game) Finished() bool { return g.rules.finished(g.position()) }

// Over reports whether the game is finished or, on ice, has run out of presses.
func (g *Game) Over() bool { return g.Finished() || len(g.Moves)+g.Undone == MaxPresses }

// CanPress reports whether an arrow leads anywhere.
func (g *Game) CanPress(d maze.Direction) bool { return !g.Over() && g.Maze.Open(g.At.Step(d)) }

// Press makes a move for each arrow. A press against a wall does not count.
func (g *Game) Press(arrows ...maze.Direction) {
	for _, d := range arrows {
		if g.CanPress(d) {
			to, path := g.rules.step(g.position(), d, append(make([]maze.Point, 0, IceSize), g.At))
			g.At, g.taken, g.Ran = to.at, to.taken, len(path)-1
			g.Presses++
			g.rules.record(g, d, path)
		}
	}
}

// CanUndo reports whether there is a press to take back. Only an unranked game on ice has any.
func (g *Game) CanUndo() bool { return g.Moves != "" && g.Mode != Ranked && !g.Over() }

// Undo takes back the last press that stands. The number of presses stays the same.
func (g *Game) Undo() {
	if !g.CanUndo() {
		return
	}
	before := g.AtStart()
	before.Press(Arrows(g.Moves[:len(g.Moves)-1])...)
	before.Presses, before.Undone = g.Presses, g.Undone+1
	*g = *before
}

// BestWay returns the fewest presses that finish from where the player is.
func (g *Game) BestWay() []maze.Direction { return bestWay(g.rules, g.position()) }

// AtPar returns another game of the same puzzle, played to the end in par.
func (g *Game) AtPar() *Game {
	best := g.AtStart()
	best.Press(best.BestWay()...)
	return best
}

// Gems returns the squares of the gems that are left.
func (g *Game) Gems() []maze.Point { return g.Ice.gemsLeft(g.taken) }
