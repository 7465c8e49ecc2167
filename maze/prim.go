package maze

// prim is the randomized Prim's algorithm. It keeps a list of the walls around
// the maze so far and takes one at random. If the cell beyond is new, it opens
// both and adds that cell's walls to the list. The maze spreads like a stain,
// with many short dead ends.
//
//	#######
//	#a.b1c#    a and b are in the maze, and the list has the walls 1, 2 and 3.
//	#2#3###    Taking 1 opens it, so that c joins, and c's walls join the list.
//	#d#e#f#
func prim(c *carver, first door) {
	walls := c.appendDoors(nil, first.beyond())
	c.tell(Start, first, walls)
	for len(walls) > 0 {
		var w door
		w, walls = takeAny(c.rng, walls)
		if !c.isFresh(w.beyond()) {
			c.tell(Skip, w, walls)
			continue
		}
		c.open(w)
		walls = c.appendDoors(walls, w.beyond())
		c.tell(Open, w, walls)
	}
}
