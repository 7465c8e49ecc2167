package table

import (
	"encoding/hex"
	"slices"
	"strings"

	"mazebot/internal/phrase"
	"mazebot/maze/mapfile/internal/text"
)

// A sheet is the cells of a worksheet, from A1 to the last that is used.
type sheet [][]cell

type cell struct {
	value string
	fill  colour
}

type colour struct{ r, g, b uint8 }

var white = colour{255, 255, 255}

func parseColour(digits string) colour {
	rgb, err := hex.DecodeString(digits[max(len(digits)-6, 0):])
	if err != nil || len(rgb) != 3 {
		return white
	}
	return colour{rgb[0], rgb[1], rgb[2]}
}

// lightness is from 0 to 100.
func (c colour) lightness() int { return (30*int(c.r) + 59*int(c.g) + 11*int(c.b)) / 255 }

func newSheet(rows, cols int) sheet {
	s := make(sheet, rows)
	for r := range s {
		s[r] = slices.Repeat([]cell{{fill: white}}, cols)
	}
	return s
}

// useFills gives empty cells a value by their colour: the darkest fill is wall, and
// one that occurs once is a mark. Fills around a map of values only decorate it.
func (s sheet) useFills() []phrase.Text {
	fills, values := map[colour]int{}, map[string]int{}
	for _, row := range s {
		for _, c := range row {
			if c.value != "" {
				values[canonical(c.value)]++
			} else {
				fills[c.fill]++
			}
		}
	}
	wall, typed := white, 0
	for fill, n := range fills {
		if n > 1 && fill.lightness() < wall.lightness() {
			wall = fill
		}
	}
	kinds := 0
	for _, n := range values {
		if n > 2 {
			kinds, typed = kinds+1, typed+n
		}
	}
	if kinds > 1 && typed > fills[wall] || wall == white || wall.lightness() > 50 && typed > fills[wall] {
		return nil
	}
	for _, row := range s {
		for i, c := range row {
			if c.value == "" {
				row[i].value = fillSymbol(c.fill, wall, fills[c.fill])
			}
		}
	}
	return []phrase.Text{phrase.Sprintf("Read empty cells by their fill, and took the darkest as wall.")}
}

func fillSymbol(fill, wall colour, count int) string {
	switch {
	case fill == white:
		return ""
	case fill == wall, count > 1 && fill.lightness() < wall.lightness()+15:
		return "⬛"
	case count > 1:
		return ""
	case fill.g > fill.r && fill.g > fill.b:
		return "🟩"
	case fill.r > fill.b && int(fill.r) > int(fill.g)+20:
		return "🟥"
	case fill.b > fill.r:
		return "🔵"
	}
	return "🟡"
}

// lines returns the rows with tabs between their cells, cut to the rectangle that
// the squares take. Titles and notes stay whole.
func (s sheet) lines() []text.Line {
	top, bottom, left, right := len(s), 0, maxCells, 0
	for r, row := range s {
		for col, c := range row {
			if c.value != "" && len([]rune(canonical(c.value))) <= 3 && !hasWord(c.value) {
				top, bottom, left, right = min(top, r), r+1, min(left, col), max(right, col+1)
			}
		}
	}
	var lines []text.Line
	for r, row := range s {
		values := make([]string, len(row))
		for col, c := range row {
			values[col] = c.value
		}
		whole := strings.TrimSpace(strings.Join(values, "\t"))
		if r >= top && r < bottom && (whole == "" || strings.Join(values[left:right], "") != "") {
			lines = append(lines, text.Line{Number: r + 1, Text: strings.Join(values[left:right], "\t")})
			whole = strings.TrimSpace(strings.Join(slices.Concat(values[:left], values[right:]), " "))
			whole = strings.Repeat("// ", min(len(whole), 1)) + whole // a note beside the map
		}
		if whole != "" {
			lines = append(lines, text.Line{Number: r + 1, Text: whole})
		}
	}
	return lines
}
