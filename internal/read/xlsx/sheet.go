package xlsx

import (
	"image"
	"strconv"
	"strings"
)

// The size of the largest sheet.
const (
	maxRows = 1 << 20
	maxCols = 1 << 14
)

// A Cell has a value, or a fill of its own.
type Cell struct {
	At    image.Point // the column and row, from 0
	Value string      // as it is stored: a number has no format, and true is 1
	Fill  Colour
}

// Unsaved is the value of a cell whose formula has no result in the file.
const Unsaved = "\x00"

// A Layout is what a sheet says about many cells at once.
type Layout struct {
	Merged   []image.Rectangle
	Coloured image.Rectangle // holds the rows and columns that are filled as a whole
}

// Read passes a sheet's cells to visit, in the order of the file, until that returns false.
func (b *Book) Read(sheet Sheet, visit func(Cell) bool) (Layout, error) {
	l, at := Layout{}, image.Pt(-1, -1)
	if b.files[sheet.part] == nil {
		return l, errDamaged
	}
	for p := b.open(sheet.part); p.next(); {
		switch {
		case p.starts("col") && p.fill("style") != White:
			l.Coloured = l.Coloured.Union(image.Rect(p.index("min", 1)-1, 0, p.index("max", 0), maxRows))
		case p.starts("row"):
			if at = image.Pt(-1, p.index("r", at.Y+2)-1); p.fill("s") != White {
				l.Coloured = l.Coloured.Union(image.Rect(0, at.Y, maxCols, at.Y+1))
			}
		case p.starts("c"):
			c := b.readCell(p, at.Add(image.Pt(1, 0)))
			if at = c.At; b.err == nil && (c.Value != "" || c.Fill != White) && !visit(c) {
				return l, nil
			}
		case p.starts("mergeCell"):
			first, last, _ := strings.Cut(p.attr("ref"), ":")
			l.Merged = append(l.Merged, image.Rectangle{parseAddress(first), parseAddress(last).Add(image.Pt(1, 1))})
			b.failIfOver(len(l.Merged), maxMerged)
		}
	}
	return l, b.err
}

// fill returns the colour of the style that an attribute names.
func (p *part) fill(attr string) Colour { return itemAt(p.book.fills, p.index(attr, -1), White) }

// readCell reads a c element. One with no address follows the cell before it.
func (b *Book) readCell(p *part, next image.Point) Cell {
	c := Cell{At: next, Fill: p.fill("s")}
	if address := p.attr("r"); address != "" {
		c.At = parseAddress(address)
	}
	if !c.At.In(image.Rect(0, 0, maxCols, maxRows)) {
		b.fail(errDamaged)
	}
	kind := p.attr("t")
	for p.inside("c") {
		switch {
		case p.starts("f") && kind != "str": // the result may be an empty string
			c.Value = Unsaved
		case p.ends("v") && len(p.text) > 0:
			c.Value = string(p.text)
		case p.starts("is"):
			c.Value = p.richText("is")
		}
	}
	if kind == "s" && c.Value != "" && c.Value != Unsaved {
		c.Value = b.sharedString(c.Value)
	}
	b.work -= len(c.Value)
	c.Value = strings.ReplaceAll(c.Value, "_x000D_", "") // a carriage return, as pasted text may end with
	return c
}

// parseAddress reads an address such as "B7". Anything else is outside the sheet.
func parseAddress(address string) image.Point {
	var col, row int
	for _, c := range []byte(address) {
		switch letter := c &^ ('a' - 'A'); {
		case c >= '0' && c <= '9' && row <= maxRows:
			row = row*10 + int(c-'0')
		case letter >= 'A' && letter <= 'Z' && row == 0 && col <= maxCols:
			col = col*26 + int(letter-'A') + 1
		case c != '$':
			return image.Pt(-1, -1)
		}
	}
	return image.Pt(col-1, row-1)
}

// Address returns a cell's name, such as "B7".
func Address(at image.Point) string {
	letters := ""
	for col := at.X + 1; col > 0; col = (col - 1) / 26 {
		letters = string(rune('A'+(col-1)%26)) + letters
	}
	return letters + strconv.Itoa(at.Y+1)
}
