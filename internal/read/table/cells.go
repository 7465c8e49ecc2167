package table

import (
	"image"
	"maps"
	"slices"
	"strings"

	"mazebot/internal/bitmap"
	"mazebot/internal/phrase"
	"mazebot/internal/read/draft"
	"mazebot/internal/read/text"
	"mazebot/internal/read/xlsx"
)

// What each of these takes from a workbook's budget.
const (
	valueCost = 40 // a value not seen before, and 2 for each of its bytes
	cellCost  = 4
	lineCost  = 500
)

// table returns the map in the rectangle that the sheet's squares take, or nil.
func (s *worksheet) table(opts Options) (*Table, error) {
	g, err := s.squares()
	if err != nil {
		return nil, err
	}
	var lines []text.Line
	for y := g.Rect.Min.Y; y < g.Rect.Max.Y; y++ {
		lines = append(lines, text.Line{Number: y + 1, Text: strings.Join(g.Row(y, g.Rect.Min.X, g.Rect.Max.X), "\t")})
	}
	if err := s.book.Spend(len(g.Pix)*cellCost + len(lines)*lineCost); err != nil {
		return nil, err
	}
	t, err := findRows(lines, tabs, opts)
	if t == nil || err != nil {
		return nil, err
	}
	isColoured := func(c cell) bool {
		return c.value == 0 && c.fill != xlsx.White && c.at().In(g.Rect) ||
			s.values[c.value].text == "0" && lightness(c.fill) < 25
	}
	if s.isFilled {
		t.Notes.Add("Read empty cells by their fill, and took the darkest as wall.")
	} else if i := slices.IndexFunc(s.cells, isColoured); i >= 0 {
		t.Notes.Add("Went by what is typed, not by the colour of cells such as %s.", xlsx.Address(s.cells[i].at()))
	}
	if len(s.book.Sheets) > 1 {
		t.Notes.Add("Read the sheet %s, the first with a map that is within the limits.", s.name)
	}
	t.Around = append(t.Around, s.textOutside(g.Rect)...)
	return t, t.finish(opts)
}

// squares spells the cells in the rectangle that holds the fills, the short values and the common ones.
func (s *worksheet) squares() (*bitmap.Plane[string], error) {
	spell := func(c cell) string {
		if s.isFilled && c.value == 0 {
			return fillSymbol(c.fill, s.wall, s.fills[c.fill])
		}
		return s.values[c.value].text
	}
	var box image.Rectangle
	for _, c := range s.cells {
		v := s.values[c.value]
		if v.isShort || spell(c) != "" && (c.value == 0 || !s.isFilled && v.count > 3 && v.count*5 > s.typed) {
			box = box.Union(bitmap.Around(c.at(), 0))
		}
	}
	if bitmap.Span(box) > draft.MaxSide || bitmap.Area(box) > maxSheetCells {
		return nil, errSheetTooLarge
	}
	g := bitmap.New[string](box)
	for _, c := range s.cells {
		if g.Set(c.at(), spell(c)); s.values[c.value].text == xlsx.Unsaved {
			return g, phrase.Refuse("The formula in cell %s has no saved result. "+
				"Open the workbook in a spreadsheet program, save it and send it again.", xlsx.Address(c.at()))
		}
	}
	return g, s.checkLayout(g)
}

// fillSymbol spells the darkest fills as wall, and one that occurs once as a mark.
func fillSymbol(fill, wall xlsx.Colour, count int) string {
	switch r, g, b := fill.RGB(); {
	case fill == wall, count > 1 && fill != xlsx.White && lightness(fill) < lightness(wall)+15:
		return "⬛"
	case fill == xlsx.White, count > 1:
		return ""
	case g > r && g > b:
		return "🟩"
	case r > b:
		return "🟥"
	}
	return "🔵"
}

// checkLayout refuses a map in which a cell that seems empty may show a symbol or a colour all the same.
func (s *worksheet) checkLayout(g *bitmap.Plane[string]) error {
	isOnMap := s.layout.Coloured.Overlaps(g.Rect) || slices.ContainsFunc(s.layout.Merged, g.Rect.Overlaps)
	if isOnMap && slices.Contains(g.Pix, "") || s.isFilled && !s.layout.Coloured.Empty() {
		return phrase.Refuse("The sheet %s has merged cells in the map, or colours whole rows or columns, so its "+
			"walls are not clear. Unmerge the cells, colour only those of the map, and send it again.", s.name)
	}
	return nil
}

// textOutside returns a line for each row that has values outside a rectangle.
func (s *worksheet) textOutside(box image.Rectangle) (lines []text.Line) {
	words := map[int][]string{}
	for _, c := range s.cells {
		if c.value != 0 && !c.at().In(box) {
			words[int(c.row)] = append(words[int(c.row)], s.values[c.value].text)
		}
	}
	for _, row := range slices.Sorted(maps.Keys(words)) {
		lines = append(lines, text.Line{Number: row + 1, Text: strings.Join(words[row], " ")})
	}
	return lines
}
