package table

import (
	"cmp"
	"slices"
	"strings"

	"mazebot/maze/mapfile/internal/text"
)

// A worksheet is the cells of one page of a workbook, from A1 on.
type worksheet [][]cell

type cell struct {
	value string
	fill  colour // white if the cell has a value
}

type colour struct{ r, g, b int }

var white = colour{255, 255, 255}

// lightness is from 0 to 100.
func (c colour) lightness() int { return (30*c.r + 59*c.g + 11*c.b) / 255 }

// table returns the sheet's map, or nil if no value or fill is common in it.
func (s worksheet) table(opts Options) (*Table, error) {
	fills, values, typed, wall, most := map[colour]int{}, map[string]int{}, 0, white, 0
	for _, c := range slices.Concat(s...) {
		if fills[c.fill]++; fills[c.fill] > 1 && c.fill.lightness() < wall.lightness() {
			wall = c.fill
		}
		if c.value != "" {
			values[c.value]++
			typed, most = typed+1, max(most, values[c.value])
		}
	}
	// Fills that are fewer than the values only decorate a map.
	filled := wall != white && fills[wall] >= typed-values["0"]
	if !filled && (most < 3 || most*5 <= typed) {
		return nil, nil
	}
	t, err := findRows(s.lines(func(c cell) string {
		if !filled {
			return c.value
		}
		return cmp.Or(c.value, fillSymbol(c.fill, wall, fills[c.fill]))
	}), tabs, opts)
	if t == nil || err != nil {
		return nil, err
	}
	if filled {
		t.note("Read empty cells by their fill, and took the darkest as wall.")
	}
	return t, t.finish(opts)
}

// fillSymbol spells the darkest fills as wall, and one that occurs once as a mark.
func fillSymbol(fill, wall colour, count int) string {
	switch {
	case fill == wall, count > 1 && fill != white && fill.lightness() < wall.lightness()+15:
		return "⬛"
	case fill == white, count > 1:
		return ""
	case fill.g > fill.r && fill.g > fill.b:
		return "🟩"
	case fill.r > fill.b:
		return "🟥"
	}
	return "🔵"
}

// lines returns the rows with tabs between their cells, cut to the rectangle that
// the squares take. Text outside it follows, as lines of its own.
func (s worksheet) lines(spell func(cell) string) []text.Line {
	top, bottom, left, right := len(s), 0, maxCells, 0
	names := make([][]string, len(s))
	for r, row := range s {
		for col, c := range row {
			name := spell(c)
			if names[r] = append(names[r], name); name != "" && len([]rune(canonical(name))) <= 3 && !hasWord(name) {
				top, bottom, left, right = min(top, r), r+1, min(left, col), max(right, col+1)
			}
		}
	}
	var lines, outside []text.Line
	for r, row := range names {
		if r >= top && r < bottom {
			lines = append(lines, text.Line{Number: r + 1, Text: strings.Join(row[left:right], "\t")})
			row = slices.Concat(row[:left], row[right:])
		}
		if rest := strings.TrimSpace(strings.Join(row, " ")); rest != "" {
			outside = append(outside, text.Line{Number: r + 1, Text: rest})
		}
	}
	return append(lines, outside...)
}
