// Package game holds the rules of play, and packs a game into a button's ID.
package game

import (
	"fmt"
	"hash/crc32"
	"strings"
	"time"

	"mazebot/maze"
)

// MaxSize is the longest side of a maze that can be played. Every press makes the
// maze again, which up to this size takes a millisecond or two.
const MaxSize = 101

// A Puzzle is a maze and the way it is played.
type Puzzle struct {
	Recipe maze.Recipe
	Fog    bool
	Day    uint16 // for a daily maze, the days since 1970; else 0
}

const secondsADay = 24 * 60 * 60

// Daily returns the puzzle of the UTC day in which a moment lies.
func Daily(now time.Time) Puzzle { return dailyOf(uint16(now.Unix() / secondsADay)) }

// dailyOf can never change: a posted button holds only the day.
func dailyOf(day uint16) Puzzle {
	p := Puzzle{Fog: true, Day: day}
	p.Recipe = maze.Recipe{Algorithm: maze.Prim, Width: 31, Height: 31, Seed: crc32.ChecksumIEEE([]byte("mazebot daily " + p.Date()))}
	return p
}

// IsDaily reports whether p is a day's puzzle.
func (p Puzzle) IsDaily() bool { return p.Day != 0 }

// Date returns the day of a daily puzzle, as 2006-01-02.
func (p Puzzle) Date() string {
	return time.Unix(int64(p.Day)*secondsADay, 0).UTC().Format(time.DateOnly)
}

// Playable reports whether the maze is small enough to play.
func (p Puzzle) Playable() bool { return max(p.Recipe.Width, p.Recipe.Height) <= MaxSize }

// Begin returns the state of a player who stands at the start.
func (p Puzzle) Begin(now time.Time) State {
	return State{Puzzle: p, At: p.Recipe.Ends().Start, Started: now.UnixMilli()}
}

// A State is all that there is to know about one player's game.
type State struct {
	Puzzle
	At      maze.Point
	Presses int
	Started int64 // milliseconds since 1970
}

// Elapsed returns the time since the game began. Replicas' clocks may differ, so
// it is never negative.
func (s State) Elapsed(now time.Time) time.Duration {
	return max(now.Sub(time.UnixMilli(s.Started)), 0)
}

// A Direction is an arrow. Its value is an index in maze.Point.Neighbours.
type Direction uint8

// The arrows.
const (
	Right Direction = iota
	Up
	Left
	Down
)

// A Game is a State with its maze.
type Game struct {
	State
	Maze *maze.Maze
	Goal maze.Point
	Par  int // the fewest presses that finish
	Ran  int // the squares that the last press covered
}

// Resume makes the maze of a state. It fails if no play could have led there.
func Resume(s State) (*Game, error) {
	m, err := s.Recipe.Generate()
	if err != nil {
		return nil, err
	}
	if !m.Open(s.At) {
		return nil, fmt.Errorf("game: %v is not an open square", s.At)
	}
	g := &Game{State: s, Maze: m, Goal: s.Recipe.Ends().Goals[0]}
	for _, p := range g.Solution().Route[1:] {
		if g.stopsAt(p) {
			g.Par++
		}
	}
	return g, nil
}

// Solution returns the way from the start to the goal.
func (g *Game) Solution() *maze.Solution { return g.wayTo(g.Goal) }

// Trail returns the way from the start to the player.
func (g *Game) Trail() []maze.Point { return g.wayTo(g.At).Route }

func (g *Game) wayTo(p maze.Point) *maze.Solution {
	// Both ends are open, and in a perfect maze they are joined.
	s, _ := g.Maze.Solve(maze.Shortest, maze.Ends{Start: g.Recipe.Ends().Start, Goals: []maze.Point{p}})
	return s
}

// Finished reports whether the player has reached the goal.
func (g *Game) Finished() bool { return g.At == g.Goal }

// CanPress reports whether an arrow leads anywhere.
func (g *Game) CanPress(d Direction) bool { return !g.Finished() && g.Maze.Open(g.At.Neighbours()[d]) }

// Press runs along the corridor, round bends, to the next fork, dead end or end
// of the maze. A press against a wall does not count.
func (g *Game) Press(d Direction) {
	if g.Ran = 0; !g.CanPress(d) {
		return
	}
	g.Presses++
	from, next := g.At, g.At.Neighbours()[d]
	for g.Ran = 1; !g.stopsAt(next); g.Ran++ {
		for _, p := range next.Neighbours() {
			if p != from && g.Maze.Open(p) {
				from, next = next, p
				break
			}
		}
	}
	g.At = next
}

// stopsAt reports a square that is not part of a plain corridor. The start and
// the goal have one way out, like any dead end.
func (g *Game) stopsAt(p maze.Point) bool {
	ways := 0
	for _, q := range p.Neighbours() {
		if g.Maze.Open(q) {
			ways++
		}
	}
	return ways != 2
}

// Hidden reports whether fog covers a square that is not on the trail. The player
// sees a disc about three squares in radius: enough to spot a short dead end.
func (g *Game) Hidden(p maze.Point) bool {
	rows, cols := p.Row-g.At.Row, p.Col-g.At.Col
	return g.Fog && rows*rows+cols*cols > 10
}

// Bearing says where the goal lies from the player, as "12 down, 3 right". No
// open square lies below the goal or to its right.
func (g *Game) Bearing() string {
	var parts []string
	if rows := g.Goal.Row - g.At.Row; rows > 0 {
		parts = append(parts, fmt.Sprint(rows, " down"))
	}
	if cols := g.Goal.Col - g.At.Col; cols > 0 {
		parts = append(parts, fmt.Sprint(cols, " right"))
	}
	return strings.Join(parts, ", ")
}

// Score says how a game stands or ended, as "9 presses (par 8)".
func (g *Game) Score() string {
	if g.Presses == 1 {
		return fmt.Sprintf("1 press (par %d)", g.Par)
	}
	return fmt.Sprintf("%d presses (par %d)", g.Presses, g.Par)
}
