package maze

import (
	"slices"

	"mazebot/maze/internal/random"
)

// A carver holds a maze while it grows. It works on cells, the squares with an
// odd row and column, which generators join by opening the wall between two:
//
//	#####
//	#a.b#    a and b are cells, and the wall between them is open
//	#####
type carver struct {
	recipe Recipe
	rng    *random.Source
	cells  []cell // inside an extra ring of outside
	stride int
	moves  [4]int32
	order  []int32 // the cells as they joined; nil unless asked for
}

type cell uint8

const (
	fresh cell = iota
	outside
	frontier // fresh, and on primCells' list
	root
	joined // plus the direction in which the maze grew into it
)

// A door is the wall that leads in a direction to the cell beyond. Both are packed
// into one number, because Prim's algorithm spends its time moving doors in a list.
type door int32

func newDoor(beyond int32, direction int) door { return door(beyond<<2) | door(direction) }

func (d door) beyond() int32 { return int32(d >> 2) }

func (d door) direction() cell { return cell(d & 3) }

func newCarver(r Recipe, rng *random.Source, keepOrder bool) *carver {
	rows, stride := r.Height/2+2, r.Width/2+2
	c := &carver{recipe: r, rng: rng, cells: make([]cell, rows*stride), stride: stride, moves: offsets(stride)}
	for col := range stride {
		c.cells[col], c.cells[(rows-1)*stride+col] = outside, outside
	}
	for row := range rows {
		c.cells[row*stride], c.cells[row*stride+stride-1] = outside, outside
	}
	if keepOrder {
		c.order = make([]int32, 0, len(c.cells))
	}
	return c
}

// plant picks the first cell. Growing from the corner instead would make half
// of all small mazes solvable by going only right and down.
func (c *carver) plant() int32 {
	row := c.rng.IntN(c.recipe.Height/2) + 1
	col := c.rng.IntN(c.recipe.Width/2) + 1
	first := int32(row*c.stride + col)
	c.set(first, root)
	return first
}

// open opens a door and the cell beyond it.
func (c *carver) open(d door) { c.set(d.beyond(), joined+d.direction()) }

func (c *carver) set(i int32, state cell) {
	c.cells[i] = state
	if c.order != nil {
		c.order = append(c.order, i)
	}
}

// appendDoors appends the doors from a cell to its fresh neighbours. It writes
// all four and counts those that stay, which compiles without a branch that the
// processor could only guess at. A loop over the four is measurably slower.
func (c *carver) appendDoors(doors []door, from int32) []door {
	n := len(doors)
	doors = slices.Grow(doors, 4)[:n+4]
	cells := c.cells
	add := func(direction int) {
		beyond, stays := from+c.moves[direction], 0
		if cells[beyond] == fresh {
			stays = 1
		}
		doors[n] = newDoor(beyond, direction)
		n += stays
	}
	add(0)
	add(1)
	add(2)
	add(3)
	return doors[:n]
}

// maze turns the joined cells into squares, inside an unbroken border.
func (c *carver) maze() *Maze {
	m := solid(c.recipe.Height, c.recipe.Width)
	var back [joined + 4]int32 // by a cell's state: to the door that it was entered by
	moves := offsets(m.cols + 2)
	copy(back[joined:], moves[:])
	for row := range m.rows / 2 {
		at := m.index(Point{2*row + 1, 1})
		for _, state := range c.cells[(row+1)*c.stride+1:][:m.cols/2] {
			m.squares[at] = open
			m.squares[at-back[state]] = open
			at += 2
		}
	}
	return m
}

// opened yields the squares in the order of their opening.
func (c *carver) opened(yield func(Point) bool) {
	for _, i := range c.order {
		at := Point{int(i)/c.stride*2 - 1, int(i)%c.stride*2 - 1}
		if state := c.cells[i]; state >= joined && !yield(at.Neighbours()[(state-joined+2)%4]) {
			return
		}
		if !yield(at) {
			return
		}
	}
}
