package maze

// backtracker carves depth first: it pushes a random new neighbour of the top of its
// stack while there is one, and pops when there is none. It makes long, winding corridors.
func backtracker(c *carver, first door) {
	var doors []door
	stack := []door{first}
	c.tell(Push, first, stack)
	for len(stack) > 0 {
		top := stack[len(stack)-1]
		if doors = c.appendDoors(doors[:0], top.beyond()); len(doors) == 0 {
			stack = stack[:len(stack)-1]
			c.tell(Pop, top, stack)
			continue
		}
		d := doors[c.rng.IntN(len(doors))]
		c.open(d)
		stack = append(stack, d)
		c.tell(Push, d, stack)
	}
}
