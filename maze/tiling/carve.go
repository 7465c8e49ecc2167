package tiling

import (
	"fmt"

	"mazebot/maze"
	"mazebot/maze/internal/random"
)

// Small mazes often have a dull, direct route, so the longest of several tries is kept.
// These numbers decide which maze a seed gives: they can never change.
const (
	smallCells = 2000
	smallTries = 32
)

// Carve makes a maze of the cells. loops is the percentage of dead ends to open, as in a maze.Recipe.
func (t *Tiling) Carve(algorithm maze.Algorithm, seed uint32, loops int) (*Maze, error) {
	grow, ok := map[maze.Algorithm]func(*carver, int32){
		maze.Prim: (*carver).prim, maze.PrimCells: (*carver).primCells, maze.Backtracker: (*carver).backtracker,
	}[algorithm]
	if !ok {
		return nil, fmt.Errorf("tiling: unknown algorithm %q", algorithm)
	}
	if loops < 0 || loops > 100 {
		return nil, fmt.Errorf("tiling: loops of %d is not a percentage from 0 to 100", loops)
	}
	rng, tries := random.New(seed), 1
	if t.Cells() <= smallCells {
		tries = smallTries
	}
	var best *Maze
	for range tries {
		c := &carver{&Maze{Tiling: t, open: make([]bool, len(t.borders))}, rng, make([]bool, t.Cells())}
		first := int32(rng.IntN(t.Cells()))
		c.joined[first] = true
		grow(c, first)
		if c.measure(); best == nil || c.Steps() > best.Steps() {
			best = c.Maze
		}
	}
	if loops > 0 {
		best.addLoops(loops, rng)
		best.measure()
	}
	return best, nil
}

// A carver holds a maze while it grows. Its algorithms are those of package maze.
type carver struct {
	*Maze
	rng    *random.Source
	joined []bool // by cell
}

// appendSides appends the borders from a cell to those neighbours that have joined the maze, or that have not.
func (c *carver) appendSides(list []int32, cell int32, joined bool) []int32 {
	for _, side := range c.sidesOf(cell) {
		if c.joined[c.borders[side].beyond(cell)] == joined {
			list = append(list, side)
		}
	}
	return list
}

// join opens a border, and returns the cell that this adds to the maze.
func (c *carver) join(border int32) int32 {
	cell := c.borders[border].Left
	if c.joined[cell] {
		cell = c.borders[border].Right
	}
	c.open[border], c.joined[cell] = true, true
	return cell
}

func (c *carver) prim(first int32) {
	for walls := c.appendSides(nil, first, false); len(walls) > 0; {
		var wall int32
		wall, walls = random.Take(c.rng, walls)
		if b := &c.borders[wall]; c.joined[b.Left] != c.joined[b.Right] {
			walls = c.appendSides(walls, c.join(wall), false)
		}
	}
}

func (c *carver) primCells(first int32) {
	var frontier, sides []int32
	listed := make([]bool, c.Cells())
	for at := first; ; {
		sides = c.appendSides(sides[:0], at, false)
		for _, side := range sides {
			if next := c.borders[side].beyond(at); !listed[next] {
				frontier, listed[next] = append(frontier, next), true
			}
		}
		if len(frontier) == 0 {
			return
		}
		at, frontier = random.Take(c.rng, frontier)
		sides = c.appendSides(sides[:0], at, true)
		c.join(sides[c.rng.IntN(len(sides))])
	}
}

func (c *carver) backtracker(first int32) {
	var sides []int32
	for stack := []int32{first}; len(stack) > 0; {
		if sides = c.appendSides(sides[:0], stack[len(stack)-1], false); len(sides) > 0 {
			stack = append(stack, c.join(sides[c.rng.IntN(len(sides))]))
		} else {
			stack = stack[:len(stack)-1]
		}
	}
}
