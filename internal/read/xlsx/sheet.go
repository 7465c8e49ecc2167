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

// A Cell has a value, or a fill that is not that of its row or column.
type Cell struct {
	At    image.Point // the column and row, from 0
	Value string      // as it is stored: a number has no format, and true is 1
	Fill  Colour
}

// Unsaved is the Value of a cell whose formula has no result in the file.
const Unsaved = "\x00"

// A Layout is what a sheet says about many cells at once.
type Layout struct {
	Merged     []image.Rectangle
	rows, cols map[int]Colour
}

// Fill returns the colour of a cell that has none of its own.
func (l Layout) Fill(at image.Point) Colour {
	if colour, ok := l.rows[at.Y]; ok {
		return colour
	}
	if colour, ok := l.cols[at.X]; ok {
		return colour
	}
	return White
}

// HasFills reports whether any whole row or column is coloured.
func (l Layout) HasFills() bool { return len(l.rows)+len(l.cols) > 0 }

// Read passes a sheet's cells to visit, in the order of the file, until that returns false.
func (b *Book) Read(sheet Sheet, visit func(Cell) bool) (Layout, error) {
	l, at := Layout{rows: map[int]Colour{}, cols: map[int]Colour{}}, image.Pt(-1, -1)
	if b.files[sheet.part] == nil {
		return l, errDamaged
	}
	for p := b.open(sheet.part); p.next(); {
		switch {
		case p.starts("col"):
			fill, first, last := p.fill("style"), p.index("min", 1), min(p.index("max", 0), maxCols)
			if fill != White && first <= last {
				for col := first; col <= last; col++ {
					l.cols[col-1] = fill
				}
				b.pay(&b.work, 2*(last-first))
			}
		case p.starts("row"):
			at = image.Pt(-1, p.index("r", at.Y+2)-1)
			if fill := p.fill("s"); fill != White || p.attr("s") != "" && len(l.cols) > 0 {
				l.rows[at.Y] = fill
				b.pay(&b.work, rowCost)
			}
		case p.starts("c"):
			c := b.readCell(p, at.Add(image.Pt(1, 0)))
			if at = c.At; b.err == nil && (c.Value != "" || c.Fill != l.Fill(at)) && !visit(c) {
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
	kind, hasFormula := p.attr("t"), false
	for p.inside("c") {
		switch {
		case p.starts("f"):
			hasFormula = true
		case p.ends("v"):
			c.Value = string(p.text)
		case p.starts("is"):
			c.Value = p.richText("is")
		}
	}
	if hasFormula && c.Value == "" && kind != "str" {
		c.Value = Unsaved
	} else if kind == "s" && c.Value != "" {
		c.Value = b.sharedString(c.Value)
	}
	b.work -= len(c.Value) + strings.Count(c.Value, "_x")*escapeCost
	c.Value = unescape(c.Value)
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
