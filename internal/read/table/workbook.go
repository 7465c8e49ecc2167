package table

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"image"
	"slices"
	"strings"
	"unicode/utf8"

	"mazebot/internal/bitmap"
	"mazebot/internal/phrase"
	"mazebot/internal/read/text"
	"mazebot/internal/read/xlsx"
)

// IsWorkbook reports whether a file is a zip archive, as an xlsx workbook is.
func IsWorkbook(data []byte) bool { return bytes.HasPrefix(data, []byte("PK\x03\x04")) }

// ReadWorkbook reads the first sheet that holds a map. It prefers a sheet that is mostly a few symbols
// to an earlier one that may be a table of data. A row's line is its number in the sheet.
func ReadWorkbook(ctx context.Context, data []byte, opts Options) (t *Table, err error) {
	var doubtful *worksheet
	var tooLarge phrase.Text // the name of the first sheet that is
	book, err := xlsx.Open(ctx, data)
	for i := 0; err == nil && t == nil && i < len(book.Sheets); i++ {
		s := &worksheet{book: book, name: phrase.Quote(book.Sheets[i].Name)}
		switch err = s.read(book.Sheets[i]); {
		case errors.Is(err, errSheetTooLarge):
			tooLarge, err = cmp.Or(tooLarge, s.name), nil
		case s.isPlainMap:
			t, err = s.table(opts)
		case s.mayBeMap:
			doubtful = cmp.Or(doubtful, s)
		}
	}
	if err == nil && t == nil && doubtful != nil {
		t, err = doubtful.table(opts)
	}
	switch {
	case err != nil:
		return nil, err
	case t == nil && tooLarge.Markdown != "":
		return nil, phrase.Refuse("The sheet %s is over the limit of 4,096 cells a side, 500,000 cells or 1 MiB of "+
			"words. Keep only the map on its sheet, or send a larger map as CSV with a symbol in each wall.", tooLarge)
	case t == nil:
		return nil, phrase.Refuse("No sheet of the workbook holds a map. " +
			"Give each square a cell, and type a symbol in each wall's cell or colour it.")
	case tooLarge.Markdown != "":
		t.Notes.Add("Passed over the sheet %s, which is too large for a map.", tooLarge)
	}
	return t, nil
}

// The limits on the cells of one sheet that have content.
const (
	maxSheetCells  = 500_000
	maxSheetRows   = 5000 // a map of the largest size, and text around it
	maxSheetValues = 10_000
	maxSheetWords  = 1 << 20 // bytes, in values that are too long for squares
)

var errSheetTooLarge = errors.New("the sheet is too large for a map")

// A worksheet is the cells of one sheet that have content.
type worksheet struct {
	book   *xlsx.Book
	name   phrase.Text
	cells  []cell
	values []cellValue // the first is that of an empty cell
	layout xlsx.Layout

	typed int                 // how many cells have a value
	fills map[xlsx.Colour]int // how many empty cells have each
	wall  xlsx.Colour         // the darkest of those that occurs twice

	isFilled   bool // colours draw the walls; fills that are fewer than the values only decorate a map
	mayBeMap   bool // some value is common
	isPlainMap bool // it is mostly a few symbols, as a table of data seldom is
}

type cell struct {
	row, col int32
	value    int32 // an index
	fill     xlsx.Colour
}

func (c cell) at() image.Point { return image.Pt(int(c.col), int(c.row)) }

type cellValue struct {
	text    string
	count   int
	isShort bool // enough to be a square
}

// read stops at the first cell that is past a limit.
func (s *worksheet) read(sheet xlsx.Sheet) (err error) {
	s.values = []cellValue{{}}
	var rows, words, work int
	ids, lastRow, fits := map[string]int32{"": 0}, -1, true
	s.layout, err = s.book.Read(sheet, func(c xlsx.Cell) bool {
		id, known := ids[c.Value]
		if !known && len(c.Value) <= maxSheetWords {
			id = s.addValue(c.Value)
			ids[c.Value], work = id, work+valueCost+2*len(c.Value)
		}
		if s.values[id].count++; !s.values[id].isShort || len(c.Value) > 40 {
			words += len(c.Value)
		}
		if c.At.Y != lastRow {
			rows, lastRow = rows+1, c.At.Y
		}
		s.cells = append(s.cells, cell{int32(c.At.Y), int32(c.At.X), id, c.Fill})
		fits = len(s.cells) <= maxSheetCells && rows <= maxSheetRows && len(ids) <= maxSheetValues &&
			words <= maxSheetWords
		return fits
	})
	if err = cmp.Or(err, s.book.Spend(work)); err != nil || !fits {
		return cmp.Or(err, errSheetTooLarge)
	}
	s.typed = len(s.cells) - s.values[0].count
	if err = s.addLineFills(); err == nil {
		s.countFills()
		s.judge()
	}
	return err
}

func (s *worksheet) addValue(stored string) int32 {
	plain := strings.Join(strings.Fields(text.Normalize(stored)), " ")
	if plain == "" {
		return 0
	}
	isShort := utf8.RuneCountInString(canonical(plain)) <= 3 && !hasWord(plain)
	s.values = append(s.values, cellValue{text: plain, isShort: isShort})
	return int32(len(s.values) - 1)
}

// countFills finds the colour of the walls, if the sheet has any.
func (s *worksheet) countFills() {
	s.fills, s.wall = map[xlsx.Colour]int{}, xlsx.White
	for _, c := range s.cells {
		if c.value != 0 {
			continue
		}
		if s.fills[c.fill]++; s.fills[c.fill] > 1 && lightness(c.fill) < lightness(s.wall) {
			s.wall = c.fill
		}
	}
}

// addLineFills adds the cells that are coloured with their whole row or column, as
// far as one cell beyond those that have content. A maze may be carved out of a black sheet.
func (s *worksheet) addLineFills() error {
	if !s.layout.HasFills() {
		return nil
	}
	box := s.bounds(func(c cell) bool { return c.value == 0 || s.values[c.value].isShort })
	if box.Empty() {
		return nil
	}
	box = box.Inset(-1)
	box.Min = image.Pt(max(box.Min.X, 0), max(box.Min.Y, 0))
	taken, err := s.newGrid(box)
	if err != nil {
		return err
	}
	for _, c := range s.cells {
		taken.Set(c.at(), "x")
	}
	for at := range bitmap.Points(box) {
		if fill := s.layout.Fill(at); fill != xlsx.White && taken.At(at) == "" {
			s.cells = append(s.cells, cell{row: int32(at.Y), col: int32(at.X), fill: fill})
		}
	}
	return nil
}

// bounds returns the rectangle that holds the chosen cells.
func (s *worksheet) bounds(chosen func(cell) bool) (box image.Rectangle) {
	for _, c := range s.cells {
		if chosen(c) {
			box = box.Union(bitmap.Around(c.at(), 0))
		}
	}
	return box
}

// judge decides how much the sheet is like a map.
func (s *worksheet) judge() {
	counts, long, zeros := []int{0, 0, 0}, 0, 0
	for _, v := range s.values[1:] {
		counts = append(counts, v.count)
		if !v.isShort {
			long += v.count
		} else if v.text == "0" {
			zeros = cmp.Or(zeros, v.count)
		}
	}
	slices.SortFunc(counts, func(a, b int) int { return b - a })
	s.isFilled = s.wall != xlsx.White && s.fills[s.wall] >= s.typed-zeros
	s.mayBeMap = counts[0] >= 3 && counts[0]*5 > s.typed
	s.isPlainMap = s.isFilled || s.mayBeMap && (counts[0]+counts[1]+counts[2])*3 > s.typed*2 && long*4 < s.typed
}

// lightness is from 0 to 100.
func lightness(c xlsx.Colour) int {
	r, g, b := c.RGB()
	return (30*r + 59*g + 11*b) / 255
}
