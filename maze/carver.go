package maze

import (
	"math/rand/v2"
	"slices"
)

// A carver holds a maze while it grows. It works on cells, the squares with an
// odd row and column, which generators join by opening the wall between two:
//
//	#####
//	#a.b#    a and b are cells, and the wall between them is open
//	#####
type carver struct {
	recipe Recipe
	rng    *rand.Rand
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

// A door is the wall that leads in a direction to the cell beyond.
type door struct {
	beyond    int32
	direction uint8
}

func newCarver(r Recipe, rng *rand.Rand, keepOrder bool) *carver {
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
func (c *carver) open(d door) { c.set(d.beyond, joined+cell(d.direction)) }

func (c *carver) set(i int32, state cell) {
	c.cells[i] = state
	if c.order != nil {
		c.order = append(c.order, i)
	}
}

// appendDoors appends the doors from a cell to its fresh neighbours. It writes
// all four and counts those that stay, which compiles without a branch that the
// processor could only guess at.
func (c *carver) appendDoors(doors []door, from int32) []door {
	n := len(doors)
	doors = slices.Grow(doors, 4)[:n+4]
	for direction, move := range c.moves {
		doors[n] = door{from + move, uint8(direction)}
		stays := 0
		if c.cells[from+move] == fresh {
			stays = 1
		}
		n += stays
	}
	return doors[:n]
}

// takeRandom removes a random item from a list, in constant time.
func takeRandom[T door | int32](rng *rand.Rand, list []T) (T, []T) {
	i, last := rng.IntN(len(list)), len(list)-1
	item := list[i]
	list[i] = list[last]
	return item, list[:last]
}

// maze turns the joined cells into squares, inside an unbroken border.
func (c *carver) maze() *Maze {
	m := solid(c.recipe.Height, c.recipe.Width)
	moves := offsets(m.cols + 2)
	for row := range m.rows / 2 {
		at := m.index(Point{2*row + 1, 1})
		for _, state := range c.cells[(row+1)*c.stride+1:][:m.cols/2] {
			m.squares[at] = open
			if state >= joined {
				m.squares[at-moves[state-joined]] = open
			}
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
