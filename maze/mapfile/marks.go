package mapfile

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"mazebot/internal/phrase"
	"mazebot/maze"
	"mazebot/maze/mapfile/internal/draft"
)

var (
	startMarks = []string{"s", "start", "🟩", "🟢", "起", "入"}
	goalMarks  = []string{"f", "g", "goal", "finish", "end", "exit", "🟥", "🔴", "🏁"}
	// startOrder lists marks from the likeliest start to the likeliest goal.
	startOrder = slices.Concat(startMarks, []string{"@", "a", "i", "m", "r", "p", "o", "2", "e", "x"})
)

// mayMark reports whether a symbol that occurs once marks an end.
func (t *symbols) mayMark(q symbol) bool {
	name := strings.ToLower(t.names[q])
	if t.rune(q) != 0 {
		return q > blank && q != overflow && !t.among(q, `01,;:/\|()[]{}"'=-`+floors+solidWalls+"\uFFFD")
	}
	_, err := strconv.Atoi(name)
	return err == nil && strings.Trim(name, "01") != "" || slices.Contains([]string{"start", "goal", "end", "exit", "finish"}, name)
}

// trailSymbols returns the symbols of a route and of squares given up, the
// route's first, if the grid is one that a solver has marked.
func (c *census) trailSymbols() []symbol {
	others := func(allowed string) bool {
		for q := range symbol(len(c.names)) {
			if c.counts[q] > 0 && !c.among(q, allowed) {
				return true
			}
		}
		return false
	}
	switch digits := !others("0123"); {
	case c.counts[c.of("🟩")] == 1 && !others("⬛⬜🟩🟥🟦🟨"):
		return []symbol{c.of("🟦"), c.of("🟨")}
	case digits && c.counts['2'] > 1 && (c.counts['0'] > 0 && c.counts['1'] > 0 || c.counts['3'] > 1 || c.tips('2') != nil):
		return []symbol{'2', '3'}
	case digits && c.counts['2'] == 0 && c.counts['3'] > 1 && c.counts['0'] > 0 && c.counts['1'] > 0:
		return []symbol{'2', '3'}
	}
	return nil
}

// tips returns the two ends of the squares that hold a symbol, if they form one line.
func (c *census) tips(q symbol) []maze.Point {
	line := maze.New(len(c.grid), c.grid.cols(), func(p maze.Point) bool { return c.grid.at(p) != q })
	var tips []maze.Point
	for r, w := range c.grid {
		for col, have := range w.squares {
			if have != q {
				continue
			}
			p, links := maze.Point{Row: r, Col: col}, 0
			for _, next := range p.Neighbours() {
				if line.Open(next) {
					links++
				}
			}
			if links == 1 {
				tips = append(tips, p)
			}
			if links == 0 || links > 2 || len(tips) > 2 {
				return nil
			}
		}
	}
	if len(tips) != 2 {
		return nil
	}
	if s, err := line.Solve(maze.Shortest, maze.Ends{Start: tips[0], Goals: tips[1:]}); err != nil || len(s.Route) != int(c.counts[q]) {
		return nil
	}
	return tips
}

// takeMarks finds the marked ends, once the wall is known.
func (r *reader) takeMarks(c *census, trail []symbol) error {
	if len(trail) > 0 && trail[0] == '2' && !c.wall['2'] {
		r.note("Took `2` and `3` as open squares of an earlier search.")
		for _, p := range c.tips('2') {
			r.marks = append(r.marks, draft.Mark{Point: p, Name: phrase.Sprintf("a tip of the %ss", phrase.Quote("2"))})
		}
		return nil
	}
	rare := slices.DeleteFunc(slices.Clone(c.rare), func(q symbol) bool { return c.wall[q] })
	rank := func(q symbol) int {
		if i := slices.Index(startOrder, strings.ToLower(c.names[q])); i >= 0 {
			return i
		}
		return len(startOrder)
	}
	if len(rare) > 2 {
		if r.opts.request().Complete() {
			r.note("Took the map's marks as floor.")
			return nil
		}
		return c.refuseSymbol(rare[2], "one of "+strconv.Itoa(len(rare))+" marks where two ends are expected. Remove the others, or give `start` and `goal`.")
	}
	places := map[symbol]maze.Point{}
	for _, q := range rare {
		places[q] = c.grid.find(q)
	}
	slices.SortFunc(rare, func(a, b symbol) int {
		return cmp.Or(rank(a)-rank(b), draft.ReadingOrder(places[a], places[b]))
	})
	if q, ok := r.legend(startWords, rare...); ok && q != rare[0] {
		slices.Reverse(rare)
	}
	for _, q := range rare {
		m := draft.Mark{Point: places[q], Name: phrase.Quote(c.names[q])}
		switch name := strings.ToLower(c.names[q]); {
		case slices.Contains(startMarks, name):
			m.Role = draft.Start
		case slices.Contains(goalMarks, name):
			m.Role = draft.Goal
		}
		r.marks = append(r.marks, m)
	}
	if len(r.marks) == 2 && r.marks[0].Role == draft.Goal && r.marks[1].Role != draft.Goal {
		slices.Reverse(r.marks)
	}
	return nil
}
