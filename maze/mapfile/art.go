package mapfile

import "slices"

// artSymbols returns the lines that walls are drawn with, if the grid is line art:
//
//	+--+--+    ┌───┐
//	|     |    │   │
func (c *census) artSymbols() []symbol {
	var art []symbol
	bars := c.counts['|'] > 0 && (c.counts['+'] > 0 || c.counts['-'] > 0 || c.counts['_'] > 0)
	boxes := false
	for q := range symbol(len(c.names)) {
		r := c.rune(q)
		isBox := r >= '─' && r <= '╿'
		if c.counts[q] > 0 && (isBox || bars && c.among(q, "+-|#")) {
			art, boxes = append(art, q), boxes || isBox
		}
	}
	if !bars && !boxes {
		return nil
	}
	return art
}

func (r *reader) useArt(c *census, art []symbol) error {
	if c.counts['_'] > 0 {
		return c.refuseSymbol('_', "which may be a wall, or floor with a wall under it. Draw the walls with `+--+` and `|`, or give `wall:_|` if each is a square.")
	}
	// Beside the lines there is only floor.
	if at := slices.IndexFunc(c.kinds, func(q symbol) bool { return !c.among(q, floors) }); at >= 0 {
		return c.refuseSymbol(c.kinds[at], "which is neither a line nor floor. Remove it, or give `wall:+-|` to make it floor.")
	}
	for _, q := range art {
		c.wall[q] = true
	}
	if c.counts['+'] == 0 && c.counts['-'] > 0 && c.addPosts() {
		r.note("Took the corners between the lines as wall.")
	}
	r.note("Read each character of the drawing as a square.")
	return nil
}

// addPosts fills the corners of art that leaves them blank. Unfilled, each would
// be a hole in the wall.
func (c *census) addPosts() bool {
	for r, w := range c.grid {
		for col, q := range w.squares {
			if r%2 == 0 && col%2 == 0 && q != blank || q == '-' && r%2 == 1 || q == '|' && col%2 == 1 {
				return false
			}
		}
	}
	for r := 0; r < len(c.grid); r += 2 {
		for col := 0; col < c.grid.cols(); col += 2 {
			c.grid[r].squares[col] = '-'
		}
	}
	return true
}
