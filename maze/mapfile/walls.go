package mapfile

import (
	"slices"
	"strings"

	"mazebot/internal/quote"
	"mazebot/maze"
	"mazebot/maze/mapfile/internal/draft"
)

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
	if err := c.checkKinds(); err != nil {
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
	if q, ok := r.legend(wallWords, a, b); ok {
		return q, ", as the legend says", nil
	}
	if q, ok := r.legend(floorWords, a, b); ok {
		return a + b - q, ", as the legend says", nil
	}
	var edge tally
	for _, p := range draft.Border(len(c.grid), c.grid.cols()) {
		edge[c.grid.at(p)]++
	}
	if c.isBinary() {
		if edge['1'] == 0 && len(c.rare) == 2 && !hasTrail && c.touches(c.rare[0], '1') && c.touches(c.rare[1], '1') {
			return '0', ", because it frames the map", nil
		}
		return '1', "", nil
	}
	for _, isWall := range []func(q, other symbol) bool{
		func(q, _ symbol) bool {
			return c.among(q, solidWalls) || slices.Contains([]string{"wall", "-1"}, strings.ToLower(c.names[q]))
		},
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
	if walls, all := draft.BorderWalls(m); m.Open(first) || m.Open(last) || walls*3 >= all*2 || r.otherWall == "" {
		return m
	}
	if _, named := r.legend(wallWords, '0', '1'); named {
		return m
	}
	if ends := r.writtenEnds(); ends.Any() {
		if _, ok := ends.Fit(m); ok {
			return m
		}
	}
	c.wall['0'], c.wall['1'] = true, false
	swapped := c.maze()
	if s, err := swapped.Solve(maze.Shortest, maze.Ends{Start: first, Goals: []maze.Point{last}}); err != nil || !s.Solved() {
		return m
	}
	r.otherWall = "1"
	r.notes = r.notes[:len(r.notes)-1]
	r.note("Took `0` as wall, because the `1`s join the corners (`wall:1` swaps).")
	return swapped
}
