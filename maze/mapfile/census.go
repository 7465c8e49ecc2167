package mapfile

import (
	"slices"
	"strings"

	"mazebot/maze"
)

const (
	floors     = " ._·•⬜□░" // never wall by themselves, and all one kind
	solidWalls = "#█⬛■▓🧱墙"  // wall wherever they occur
)

// A census sorts the symbols of a grid.
type census struct {
	*symbols
	grid   grid
	counts *tally
	kinds  []symbol // of square, the commonest first; floors share an entry
	rare   []symbol // seen once, and so marks
	wall   [maxSymbols]bool
}

func (t *symbols) has(counts *tally, name string) bool { return counts[t.of(name)] > 0 }

// nameSymbols decides which symbols are wall and which mark the ends.
func (r *reader) nameSymbols(g grid) (*maze.Maze, error) {
	c := &census{symbols: r.symbols, grid: g, counts: g.tally()}
	if err := c.checkJunk(); err != nil {
		return nil, err
	}
	trail := c.trailSymbols()
	var art []symbol
	if r.opts.Wall == "" {
		art = c.artSymbols()
	}
	c.sortSymbols(slices.Concat(trail, art))

	var err error
	switch {
	case r.opts.Wall != "":
		err = r.useGivenWall(c)
	case art != nil:
		err = r.useArt(c, art)
	default:
		err = r.guessWall(c, trail != nil)
	}
	if err != nil {
		return nil, err
	}
	if err := r.takeMarks(c, trail); err != nil {
		return nil, err
	}
	m := c.maze()
	if c.isBinary() && trail == nil && c.wall['1'] && r.opts == (Options{Terminal: r.opts.Terminal, Diagonal: r.opts.Diagonal}) && len(r.marks) == 0 {
		return r.tryOnesAsFloor(c, m), nil
	}
	return m, nil
}

func (c *census) maze() *maze.Maze {
	return maze.NewByRow(len(c.grid), c.grid.cols(), func(row int, walls []bool) {
		for col, q := range c.grid[row].squares {
			walls[col] = c.wall[q%maxSymbols]
		}
	})
}

func (c *census) sortSymbols(skip []symbol) {
	floor := false
	for q := range symbol(len(c.names)) {
		switch {
		case c.counts[q] == 0, slices.Contains(skip, q):
		case c.counts[q] == 1 && c.mayMark(q):
			c.rare = append(c.rare, q)
		case c.among(q, floors) && floor:
		default:
			c.kinds = append(c.kinds, q)
			floor = floor || c.among(q, floors)
		}
	}
	// Beside two marks and nothing but floor, a lone X is the only wall.
	if x := slices.IndexFunc(c.rare, func(q symbol) bool { return c.among(q, "xX*") }); x >= 0 && len(c.rare) == 3 && len(c.kinds) == 1 && floor {
		c.kinds = append(c.kinds, c.rare[x])
		c.rare = slices.Delete(c.rare, x, x+1)
	}
	slices.SortStableFunc(c.kinds, func(a, b symbol) int { return int(c.counts[b] - c.counts[a]) })
}

// checkJunk refuses what a program or a spreadsheet writes for a missing value.
func (c *census) checkJunk() error {
	for q := range symbol(len(c.names)) {
		switch name := strings.ToLower(c.names[q]); {
		case c.counts[q] == 0:
		case name == "...":
			return shortened(c.grid[c.grid.find(q).Row].number)
		case q == '\t', q == overflow, c.isWord(q) && c.counts[q] == 1 && !c.mayMark(q),
			slices.Contains([]string{"nan", "inf", "infinity", "null", "none", "n/a", "na"}, name):
			return c.refuseSymbol(q, "which is not a square. Replace it with wall or floor and send the map again.")
		}
	}
	return nil
}

func (c *census) refuseSymbol(q symbol, why string) error {
	p := c.grid.find(q)
	return refuseLine(c.grid[p.Row].number, "has %s at %v, %s", c.quote(q), p, why)
}

func (c *census) isBinary() bool {
	return len(c.kinds) > 0 && !slices.ContainsFunc(c.kinds, func(q symbol) bool { return q != '0' && q != '1' })
}

func (c *census) checkKinds() error {
	if len(c.kinds) <= 2 {
		return nil
	}
	return c.refuseSymbol(c.kinds[len(c.kinds)-1],
		"a third kind of square beside wall and floor. Replace it, or name the wall with `wall`, which makes all else floor.")
}
