package maze

import "mazebot/maze/internal/random"

// prim is the randomized Prim's algorithm. It keeps a list of the walls around
// the maze so far and takes one at random. If the cell beyond is new, it opens
// both and adds that cell's walls to the list. The maze spreads like a stain,
// with many short dead ends.
func prim(c *carver, first int32) {
	walls := c.appendDoors(nil, first)
	for len(walls) > 0 {
		var w door
		w, walls = random.Take(c.rng, walls)
		if c.cells[w.beyond()] == fresh {
			c.open(w)
			walls = c.appendDoors(walls, w.beyond())
		}
	}
}

// primCells lists the cells next to the maze instead of the walls. It takes one
// at random and joins it to a random neighbour that is in the maze. A cell has
// the same chance however many walls lead to it, which makes more dead ends.
func primCells(c *carver, first int32) {
	var list []int32
	doors := make([]door, 0, 4)
	for at := first; ; {
		for _, d := range c.appendDoors(doors[:0], at) {
			c.cells[d.beyond()] = frontier
			list = append(list, d.beyond())
		}
		if len(list) == 0 {
			return
		}
		at, list = random.Take(c.rng, list)
		doors = doors[:0]
		for direction, move := range c.moves {
			if c.cells[at-move] >= root {
				doors = append(doors, newDoor(at, direction))
			}
		}
		c.open(doors[c.rng.IntN(len(doors))])
	}
}
