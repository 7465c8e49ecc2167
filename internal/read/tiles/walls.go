package tiles

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"mazebot/internal/phrase"
	"mazebot/internal/read/draft"
	"mazebot/internal/read/hints"
	"mazebot/internal/read/table"
	"mazebot/internal/read/text"
	"mazebot/internal/stat"
	"mazebot/maze"
)

// A choice is the symbols taken as wall, and the reason if it is not just custom.
type choice struct {
	walls   []symbol
	why     string
	isUsual bool // as in draft.Map
}

const byFrame = ", because it frames the map"

// chooseWalls applies the first rule that fits. docs/maps.md lists them.
func (g grid) chooseWalls(r roles, h hints.Hints, opts draft.Options) ([]choice, error) {
	if opts.Wall != "" {
		walls, err := g.givenWalls(opts.Wall)
		return []choice{{walls: walls}}, err
	}
	switch lines, inLegend := g.artLines(), g.legendWalls(r.kinds, h); {
	case lines != nil && g.Expanded:
		return []choice{{walls: lines}}, nil
	case lines != nil:
		return []choice{{walls: lines, why: ", and each character of the drawing as a square"}}, nil
	case inLegend != nil:
		return []choice{{walls: inLegend, why: ", as the legend says"}}, nil
	case len(r.kinds) > 2:
		c, err := g.amongSeveral(r.kinds)
		return []choice{c}, err
	case len(r.kinds) == 2:
		return g.betweenTwo(r), nil
	}
	if plain := without(g.symbols(), r.marks...); len(plain) == 2 && slices.Contains(plain, table.Blank) {
		if dots := without(plain, table.Blank); g.borderShare(dots...) >= 0.75 { // walls of dots, and spaces
			return []choice{{walls: dots, why: byFrame}}, nil
		}
	}
	return []choice{{walls: stat.Filter(r.kinds, func(s symbol) bool { return !g.among(s, "0"+plainFloors) })}}, nil
}

// givenWalls reads the wall option: one symbol's name, or several characters.
func (g grid) givenWalls(option string) ([]symbol, error) {
	option = text.Normalize(option)
	names := strings.Split(option, "")
	if _, ok := g.Lookup(option); ok {
		names = []string{option}
	}
	var walls []symbol
	for _, name := range names {
		for _, spelling := range []string{name, strings.ToUpper(name), strings.ToLower(name)} {
			if s, ok := g.Lookup(spelling); ok {
				walls = append(without(walls, s), s)
				break
			}
		}
	}
	// A map of 0 and 1 may happen to have no wall at all.
	if walls == nil && (option != "0" && option != "1" || g.Counts['0']+g.Counts['1'] == 0) {
		return nil, phrase.Refuse("The map has no %s to take as wall. Set %s to one of its symbols, or leave it out.",
			phrase.Quote(option), phrase.Option("wall"))
	}
	return walls, nil
}

func isBoxLine(name string) bool {
	r, _ := utf8.DecodeRuneInString(name)
	return r >= '─' && r <= '╿'
}

// artLines returns the lines and posts that walls are drawn with, if the map is line art.
//
//	+--+--+    o---o    ┌───┐
//	|     |    |   |    │   │
func (g grid) artLines() []symbol {
	hasBars := g.Counts['|'] > 0 && g.Counts['-']+g.Counts['+'] > 0
	lines := stat.Filter(g.symbols(), func(s symbol) bool {
		return isBoxLine(g.Names[s]) || hasBars && g.among(s, "-|+")
	})
	if len(lines) == 0 || g.borderShare(lines...) < 0.3 {
		return nil
	}
	post := g.Rows[0].Cells[0]
	hasPair := func(row table.Row) bool { return strings.Contains(string(row.Cells), string([]symbol{post, post})) }
	isFloor := post == table.Blank || g.among(post, plainFloors) && slices.ContainsFunc(g.Rows, hasPair)
	return append(lines, stat.Filter(without(g.symbols(), lines...), func(s symbol) bool {
		return s == post && !isFloor && g.Counts[s] >= 4 || g.among(s, solidWalls)
	})...)
}

// legendWalls returns what the legend calls wall, or the one kind that it does not call floor.
func (g grid) legendWalls(kinds []symbol, h hints.Hints) []symbol {
	walls := without(stat.Filter(kinds, func(s symbol) bool { return slices.Contains(h.Walls, s) }), h.Floors...)
	if others := without(kinds, h.Floors...); len(walls) == 0 && len(others) == 1 && !g.among(others[0], plainFloors) {
		walls = others
	}
	floors := without(kinds, walls...)
	framesMap := func(s symbol) bool { return !g.among(s, "0"+plainFloors) && g.borderShare(s) >= 0.75 }
	if len(walls) == 0 || len(floors) == 0 || !h.Firm && slices.ContainsFunc(floors, framesMap) {
		return nil
	}
	return walls
}

func (g grid) isSolid(s symbol) bool {
	return g.Names[s] == "-1" || strings.EqualFold(g.Names[s], "wall") || g.among(s, solidWalls)
}

// amongSeveral finds the walls among three or more kinds of square: those that
// are solid, and the one that frames the map.
func (g grid) amongSeveral(kinds []symbol) (choice, error) {
	c := choice{walls: stat.Filter(kinds, g.isSolid)}
	extra := stat.Filter(without(kinds, '0', '1'), func(s symbol) bool { return !g.isRepeatedGoal(s) })
	if len(c.walls) == 0 && slices.Contains(kinds, '0') && slices.Contains(kinds, '1') {
		if len(extra) > 0 {
			return c, g.refuseThirdKind(extra[len(extra)-1])
		}
		return choice{walls: []symbol{'1'}}, nil
	}
	for _, s := range without(kinds, c.walls...) {
		if !g.among(s, plainFloors) && g.frames(s) && (len(c.walls) == 0 || !g.isNumber(s)) {
			c = choice{walls: append(c.walls, s), why: byFrame}
		}
	}
	if len(c.walls) == 0 {
		return c, g.refuseThirdKind(kinds[len(kinds)-1])
	}
	return c, nil
}

func (g grid) refuseThirdKind(s symbol) error {
	if g.hasManyNumbers() {
		return phrase.Refuse("The map has %d different numbers. If they are costs, name the wall's with %s. If each "+
			"codes the walls round a room, that form is not read: send rows of 0 (open) and 1 (wall), or a picture.",
			len(stat.Filter(g.symbols(), g.isNumber)), phrase.Option("wall"))
	}
	return g.refuseSymbol(s, "a third kind of square beside wall and floor. "+
		"Replace it, or name every symbol that is wall with %s, which makes all else floor.", phrase.Option("wall"))
}

// frames reports whether a symbol is all round the map, and not just everywhere.
func (g grid) frames(s symbol) bool {
	share := g.borderShare(s)
	return share >= 0.9 || share >= 0.75 && g.Counts[s]*5 < len(g.Rows)*g.Cols()*3
}

// borderShare returns how much of the border holds the symbols.
func (g grid) borderShare(symbols ...symbol) float64 {
	border := draft.Border(len(g.Rows), g.Cols())
	count := stat.Count(border, func(p maze.Point) bool { return slices.Contains(symbols, g.At(p)) })
	return float64(count) / float64(len(border))
}

// betweenTwo offers each of two kinds of square as the wall: first the usual one, or else the one
// with more of the border. A plain floor, a drawn route or a frame round corridors leaves only the first.
func (g grid) betweenTwo(r roles) []choice {
	wall, other := r.kinds[0], r.kinds[1]
	if g.isUsualWall(other, wall) || !g.isUsualWall(wall, other) && g.borderShare(other) > g.borderShare(wall) {
		wall, other = other, wall
	}
	first, second := choice{walls: []symbol{wall}}, choice{walls: []symbol{other}, why: ", which suits the ends better"}
	share, otherShare, n := g.borderShare(wall), g.borderShare(other), g.Counts
	if otherShare >= 0.75 {
		second.why = byFrame
	}
	// Weighing takes several searches. In a large map the counts say enough, since chance evens out.
	switch isLarge := n[wall]+n[other] > 10_000; {
	case r.trail != nil, g.among(other, plainFloors), share >= 0.95 && n[other]*2 >= n[wall],
		isLarge && otherShare < 0.97 && n[wall] < n[other] && g.isUsualWall(wall, other):
		return []choice{first}
	case isLarge && otherShare >= 0.97 && n[wall]*5 >= n[other]*4 && (otherShare < 1 || !g.maze(wall).HasMargin()):
		return []choice{second}
	}
	first.isUsual = g.isUsualWall(wall, other)
	return []choice{first, second}
}

// isUsualWall reports whether people write s for wall when they write other for floor. Beside B or X,
// a W may stand for white or way.
func (g grid) isUsualWall(s, other symbol) bool {
	switch {
	case g.isSolid(s) != g.isSolid(other):
		return g.isSolid(s)
	case g.among(other, plainFloors):
		return true
	}
	isOtherLetter := other < utf8.RuneSelf && unicode.IsLetter(rune(other)) && !g.among(other, "wWxXbB")
	return g.among(s, "1xX") && g.among(other, "*oO03-") || g.among(s, "wW") && (isOtherLetter || other == '0')
}
