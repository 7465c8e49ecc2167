package game

import (
	"fmt"

	"mazebot/maze"
)

// The limits of an ice game.
const (
	IceSize    = 13 // squares a side, border included
	MaxPresses = 99 // after which the game ends unfinished
	maxGems    = 5
	innerSide  = IceSize - 2
)

// An IceBoard is a whole ice puzzle, so that a press need not generate it again.
// An arrow slides the player until a wall stops them, and they take each gem on the
// way. Once they have every gem, the flag stops them and finishes the game.
type IceBoard struct {
	Level maze.Level // 0 if the puzzle is not on ice
	Seed  uint32     // 0 for a daily, which no seed gives

	open        [IceSize][IceSize]bool // never on the border
	start, flag maze.Point
	gemAt       [IceSize][IceSize]gemSet // each gem's bit, on its square
	allGems     gemSet
	par         int
}

// offsets are the rows and columns that each arrow adds.
var offsets = maze.Point{}.Neighbours()

func (b *IceBoard) step(p position, d maze.Direction, path []maze.Point) (position, []maze.Point) {
	move := offsets[d]
	for !b.finished(p) && b.open[p.at.Row+move.Row][p.at.Col+move.Col] {
		p.at = maze.Point{Row: p.at.Row + move.Row, Col: p.at.Col + move.Col}
		p.taken |= b.gemAt[p.at.Row][p.at.Col]
		path = append(path, p.at)
	}
	return p, path
}

func (b *IceBoard) finished(p position) bool { return p.taken == b.allGems && p.at == b.flag }

func (*IceBoard) size() (rows, cols int) { return IceSize, IceSize }

// record keeps only the last slide as the trail.
func (*IceBoard) record(g *Game, d maze.Direction, path []maze.Point) {
	g.Moves += letters[d : d+1]
	g.trail, g.Stops = path, append(g.Stops, g.At)
}

func (*IceBoard) restore(g *Game, s State) error {
	g.Presses, g.Undone = s.Undone, s.Undone
	g.Press(Arrows(s.Moves)...)
	if g.Moves != s.Moves {
		return fmt.Errorf("game: cannot play the moves %q on this board", s.Moves)
	}
	return nil
}

func (b *IceBoard) addGem(p maze.Point) {
	gem := b.allGems + 1
	b.gemAt[p.Row][p.Col], b.allGems = gem, b.allGems|gem
}

// gemsLeft returns the squares of the gems that have not been taken, row by row.
func (b *IceBoard) gemsLeft(taken gemSet) []maze.Point {
	var left []maze.Point
	for _, p := range innerSquares {
		if b.gemAt[p.Row][p.Col]&^taken != 0 {
			left = append(left, p)
		}
	}
	return left
}

// innerSquares yields the squares inside the border, numbered row by row.
func innerSquares(yield func(int, maze.Point) bool) {
	for i := range innerSide * innerSide {
		if !yield(i, maze.Point{Row: i/innerSide + 1, Col: i%innerSide + 1}) {
			return
		}
	}
}
