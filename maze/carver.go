package maze

import (
	"cmp"
	"slices"
)

// A carver holds a maze of any shape while it grows. Each cell that joins remembers the link
// by which it was entered, so the finished carver is a tree whose root is the first cell.
type carver struct {
	*Graph
	rng    *random
	cells  []cell
	effort int // in units, once it is rewired
	watch  watcher

	// How it began, so that it can grow again.
	grow   func(c *carver, first door)
	origin int32
	began  random
}

// A watcher is told each step of an algorithm, with its door and the algorithm's list afterwards.
type watcher func(a Action, d door, list []door)

func (c *carver) tell(a Action, d door, list []door) {
	if c.watch != nil {
		c.watch(a, d, list)
	}
}

type cell uint8

const (
	fresh    cell = iota
	outside       // in the ring round a grid
	frontier      // fresh, and on primCells' list
	root
	joined // plus the index of its link to the cell that it was entered from
)

// A door is a wall with the cell beyond it. It is packed as a link is, because Prim's algorithm
// spends its time moving doors in a list.
type door link

func newDoor(from int32, l link) door { return door(newLink(from, 0) + l) }

func (d door) beyond() int32 { return link(d).move() }

// growFrom runs an algorithm. A level needs none, and starts from Prim's maze.
func (c *carver) growFrom(first int32, a Algorithm) *carver {
	c.cells[first], c.grow, c.origin, c.began = root, generators[cmp.Or(a, Prim)].grow, first, *c.rng
	c.grow(c, newDoor(first, 0))
	return c
}

// replay grows the same maze again for a watcher, so that nothing need be recorded the first time.
func (c *carver) replay(watch watcher) {
	again := &carver{Graph: c.Graph, rng: new(c.began), cells: make([]cell, len(c.cells)), watch: watch}
	for i, state := range c.cells {
		if state == outside {
			again.cells[i] = outside
		}
	}
	again.cells[c.origin] = root
	c.grow(again, newDoor(c.origin, 0))
}

// isFresh reports whether a cell is still to join the maze.
func (c *carver) isFresh(i int32) bool { return c.cells[i] == fresh }

// open opens a door, so that the cell beyond it joins the maze.
func (c *carver) open(d door) { c.cells[d.beyond()] = joined + cell(link(d).back()) }

// appendDoors appends the doors from a cell to its fresh neighbours. It writes them all and
// counts those that stay, which compiles without a branch that the processor could only guess at.
func (c *carver) appendDoors(doors []door, from int32) []door {
	links, cells, n := c.links(from), c.cells, len(doors)
	doors = slices.Grow(doors, len(links))[:n+len(links)]
	for _, l := range links {
		d, stays := newDoor(from, l), 0
		if cells[d.beyond()] == fresh {
			stays = 1
		}
		doors[n] = d
		n += stays
	}
	return doors[:n]
}

// parent returns the cell from which another was entered.
func (c *carver) parent(i int32) int32 { return i + c.links(i)[c.cells[i]-joined].move() }

// route returns the cells from one to another. It needs no search: it follows the parents of
// both to the root, and leaves out what the two ways share.
func (c *carver) route(from, to int32) []int32 {
	toRoot := func(at int32) []int32 {
		way := append(make([]int32, 0, 64), at)
		for c.cells[at] != root {
			at = c.parent(at)
			way = append(way, at)
		}
		return way
	}
	up, down := toRoot(from), toRoot(to)
	for len(up) > 1 && len(down) > 1 && up[len(up)-2] == down[len(down)-2] {
		up, down = up[:len(up)-1], down[:len(down)-1]
	}
	slices.Reverse(down)
	return append(up, down[1:]...)
}

// Small mazes often have a dull, direct route, so the longest of several tries
// is kept. These numbers decide which maze a seed gives: they can never change.
const (
	smallSize  = 51   // squares a side, of a grid
	smallCells = 2000 // of any other shape
	smallTries = 32
)

// bestTry returns the maze that try grows or, if that is small, the best of several.
func bestTry(isSmall bool, start, goal int32, try func() *carver) *carver {
	if !isSmall {
		return try()
	}
	var best *carver
	longest := 0
	for range smallTries {
		c := try()
		if n := len(c.route(start, goal)); n > longest {
			best, longest = c, n
		}
	}
	return best
}
