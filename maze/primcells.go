package maze

// primCells lists the cells next to the maze instead of the walls. It takes one
// at random and joins it to a random neighbour that is in the maze. A cell has
// the same chance however many walls lead to it, which makes more dead ends.
func primCells(c *carver, first door) {
	var list, doors []door
	// Seeds depend on the order of the neighbours, which in a grid begins on the left.
	turn := 0
	if c.first == nil {
		turn = int(Left)
	}
	for action, taken := Start, first; ; action = Join {
		listed := len(list)
		list = c.appendDoors(list, taken.beyond())
		for _, d := range list[listed:] {
			c.cells[d.beyond()] = frontier
		}
		if c.tell(action, taken, list); len(list) == 0 {
			return
		}
		taken, list = takeAny(c.rng, list)
		at, links := taken.beyond(), c.links(taken.beyond())
		doors = doors[:0]
		for i := range links {
			if i += turn; i >= len(links) {
				i -= len(links)
			}
			if c.cells[at+links[i].move()] >= root {
				doors = append(doors, door(newLink(at, i)))
			}
		}
		taken = doors[c.rng.IntN(len(doors))]
		c.open(taken)
	}
}
