package table

import (
	"cmp"
	"errors"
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

// newGrid returns room for a name for each cell of a rectangle.
func (s *worksheet) newGrid(box image.Rectangle) (*bitmap.Plane[string], error) {
	if bitmap.Span(box) > draft.MaxSide || bitmap.Area(box) > maxSheetCells {
		return nil, errSheetTooLarge
	}
	return bitmap.New[string](box), s.book.Spend(bitmap.Area(box) * cellCost)
}

// table returns the map in the rectangle that the sheet's squares take, or nil.
func (s *worksheet) table(opts Options) (*Table, error) {
	g, err := s.squares()
	if err != nil {
		return nil, err
	}
	merged := s.spreadMerged(g)
	var lines []text.Line
	for y := g.Rect.Min.Y; y < g.Rect.Max.Y; y++ {
		lines = append(lines, text.Line{Number: y + 1, Text: strings.Join(g.Row(y, g.Rect.Min.X, g.Rect.Max.X), "\t")})
	}
	if err := s.book.Spend(len(lines) * lineCost); err != nil {
		return nil, err
	}
	t, err := findRows(lines, tabs, opts)
	if t == nil || err != nil {
		return nil, err
	}
	isColoured := func(c cell) bool { return c.value == 0 && c.fill != xlsx.White && c.at().In(g.Rect) }
	if s.isFilled {
		t.Notes.Add("Read empty cells by their fill, and took the darkest as wall.")
	} else if i := slices.IndexFunc(s.cells, isColoured); i >= 0 {
		t.Notes.Add("Went by what is typed, not by the colour of empty cells such as %s.",
			xlsx.Address(s.cells[i].at()))
	}
	isDarkFloor := func(c cell) bool { return s.values[c.value].text == "0" && lightness(c.fill) < 25 }
	if i := slices.IndexFunc(s.cells, isDarkFloor); i >= 0 {
		t.Notes.Add("Went by what is typed, not by the colour of cells such as %s.", xlsx.Address(s.cells[i].at()))
	}
	if merged != "" {
		t.Notes.Add("Read merged cells as a square each, first at %s.", merged)
	}
	if len(s.book.Sheets) > 1 {
		t.Notes.Add("Read the sheet %s, the first that holds a map.", s.name)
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
	box := s.bounds(func(c cell) bool {
		if v := s.values[c.value]; c.value != 0 {
			return v.isShort || !s.isFilled && v.count > 3 && v.count*5 > s.typed
		}
		return spell(c) != ""
	})
	g, err := s.newGrid(box)
	if errors.Is(err, errSheetTooLarge) {
		return g, phrase.Refuse("The squares of the sheet %s reach from %s to %s, which is over the limit of 4,096 "+
			"cells a side or 500,000 in all. Clear any cells outside the map, or send a larger map as CSV "+
			"with a symbol in each wall.",
			s.name, xlsx.Address(box.Min), xlsx.Address(box.Max.Sub(image.Pt(1, 1))))
	} else if err != nil {
		return g, err
	}
	for _, c := range s.cells {
		if g.Set(c.at(), spell(c)); s.values[c.value].text == xlsx.Unsaved {
			return g, phrase.Refuse("The formula in cell %s has no saved result. "+
				"Open the workbook in a spreadsheet program, save it and send it again.", xlsx.Address(c.at()))
		}
	}
	return g, nil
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

// spreadMerged gives all the cells of a merged range the symbol that is stored in
// the first, unless that is a mark or a title. It returns the first such range's address.
func (s *worksheet) spreadMerged(g *bitmap.Plane[string]) (first string) {
	counts := map[string]int{}
	for _, name := range g.Pix {
		counts[name]++
	}
	for _, merged := range s.layout.Merged {
		if merged.Empty() || g.At(merged.Min) == "" || counts[g.At(merged.Min)] < 2 {
			continue
		}
		merged = merged.Intersect(g.Rect)
		if s.book.Spend(bitmap.Area(merged)) != nil {
			break // the next Spend reports it
		}
		g.Fill(merged, g.At(merged.Min))
		first = cmp.Or(first, xlsx.Address(merged.Min))
	}
	return first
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
