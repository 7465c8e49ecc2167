package mapfile

import (
	"slices"
	"strings"

	"mazebot/internal/quote"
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
	if c.isBinary() && trail == nil && c.wall['1'] && r.opts == (Options{}) && len(r.marks) == 0 {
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

func (c *census) checkKinds(most int) error {
	if len(c.kinds) <= most {
		return nil
	}
	return c.refuseSymbol(c.kinds[len(c.kinds)-1],
		"a third kind of square beside wall and floor. Replace it, or name the wall with `wall`, which makes all else floor.")
}

func (r *reader) useGivenWall(c *census) error {
	names := []string{canonical(r.opts.Wall)}
	switch {
	case slices.Contains([]string{"space", "blank", "empty"}, strings.ToLower(r.opts.Wall)):
		names = []string{" "}
	case !c.has(c.counts, names[0]):
		names = strings.Split(normalize(names[0]), "")
	}
	found := false
	for _, name := range names {
		for _, spelling := range []string{name, strings.ToUpper(name), strings.ToLower(name)} {
			if c.has(c.counts, spelling) {
				c.wall[c.of(spelling)], found = true, true
				break
			}
		}
	}
	if !found && (!c.isBinary() || r.opts.Wall != "0" && r.opts.Wall != "1") {
		return refuse("The map has no %s to take as wall. Set `wall` to one of its symbols, or leave it out.", quote.Code(r.opts.Wall))
	}
	if len(slices.DeleteFunc(slices.Clone(c.kinds), func(q symbol) bool { return c.wall[q] })) > 1 {
		r.note("Took every symbol but the wall as floor.")
	}
	return nil
}

func (r *reader) guessWall(c *census, hasTrail bool) error {
	if err := c.checkKinds(2); err != nil {
		return err
	}
	if len(c.kinds) == 0 || len(c.kinds) == 1 && (c.kinds[0] == '0' || c.among(c.kinds[0], floors)) {
		return nil // an open field
	}
	wall, why, err := r.likelyWall(c, hasTrail)
	if err != nil {
		return err
	}
	c.wall[wall] = true
	other := slices.IndexFunc(c.kinds, func(q symbol) bool { return q != wall })
	if other < 0 || c.among(wall, solidWalls) && why == "" {
		return nil
	}
	r.otherWall = c.names[c.kinds[other]]
	if r.otherWall == " " {
		r.otherWall = "space"
	}
	r.note("Took %s as wall%s (%s swaps).", c.quote(wall), why, r.wallOption())
	return nil
}

func (r *reader) wallOption() string { return quote.Code("wall:" + r.otherWall) }

// likelyWall picks the wall from one or two kinds of square, and says why if the
// reason is not custom.
func (r *reader) likelyWall(c *census, hasTrail bool) (wall symbol, why string, err error) {
	if len(c.kinds) == 1 {
		return c.kinds[0], "", nil
	}
	a, b := c.kinds[0], c.kinds[1]
	if q, ok := r.legend(wallEntry, a, b); ok {
		return q, ", as the legend says", nil
	}
	if q, ok := r.legend(floorEntry, a, b); ok {
		return a + b - q, ", as the legend says", nil
	}
	var edge tally
	for _, p := range border(len(c.grid), c.grid.cols()) {
		edge[c.grid.at(p)]++
	}
	if c.isBinary() {
		if edge['1'] == 0 && len(c.rare) == 2 && !hasTrail && c.touches(c.rare[0], '1') && c.touches(c.rare[1], '1') {
			return '0', ", because it frames the map", nil
		}
		return '1', "", nil
	}
	for _, isWall := range []func(q, other symbol) bool{
		func(q, _ symbol) bool { return c.among(q, solidWalls) || strings.EqualFold(c.names[q], "wall") },
		func(_, other symbol) bool { return c.among(other, floors) },
		func(q, other symbol) bool { return c.among(q, "1xX") && c.among(other, "*oO03-") },
		func(q, other symbol) bool { return edge[q] > edge[other] },
	} {
		if isWall(a, b) {
			return a, "", nil
		}
		if isWall(b, a) {
			return b, "", nil
		}
	}
	return 0, "", refuse("Either %s or %s could be the wall. Say which with `wall`.", c.quote(a), c.quote(b))
}

// touches reports whether a mark lies beside a symbol.
func (c *census) touches(mark, q symbol) bool {
	around := c.grid.find(mark).Neighbours()
	return slices.ContainsFunc(around[:], func(p maze.Point) bool {
		return p.Row >= 0 && p.Row < len(c.grid) && p.Col >= 0 && p.Col < c.grid.cols() && c.grid.at(p) == q
	})
}

// tryOnesAsFloor knows the "rat in a maze" exercise, in which 1 is open: its 1s
// join the two corners, yet are too few on the border to be a frame. This is the
// only case in which a route decides what is wall.
func (r *reader) tryOnesAsFloor(c *census, m *maze.Maze) *maze.Maze {
	first, last := maze.Point{}, maze.Point{Row: m.Rows() - 1, Col: m.Cols() - 1}
	if walls, all := borderWalls(m); m.Open(first) || m.Open(last) || walls*3 >= all*2 || r.otherWall == "" {
		return m
	}
	if _, named := r.legend(wallEntry, '0', '1'); named {
		return m
	}
	if start, goal := r.writtenEnds(); start != nil || goal != nil {
		if _, _, _, ok := fitEnds(m, start, goal); ok {
			return m
		}
	}
	c.wall['0'], c.wall['1'] = true, false
	swapped := c.maze()
	if s, err := swapped.Solve(maze.Shortest, maze.Ends{Start: first, Goals: []maze.Point{last}}); err != nil || !s.Solved() {
		return m
	}
	r.otherWall = "1"
	r.notes[len(r.notes)-1] = "Took `0` as wall, because the `1`s join the corners (`wall:1` swaps)."
	return swapped
}
