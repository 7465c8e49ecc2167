package maze

// backtracker carves depth first: on to a random new neighbour while there is
// one, and back the way it came when there is none. It makes long, winding
// corridors. Each cell knows the direction it was entered in, so the way back
// needs no stack.
func backtracker(c *carver, first int32) {
	doors := make([]door, 0, 4)
	for at := first; ; {
		doors = c.appendDoors(doors[:0], at)
		switch {
		case len(doors) > 0:
			d := doors[c.rng.IntN(len(doors))]
			c.open(d)
			at = d.beyond()
		case at == first:
			return
		default:
			at -= c.moves[c.cells[at]-joined]
		}
	}
}
