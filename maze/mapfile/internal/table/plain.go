package table

import (
	"cmp"
	"slices"
	"strings"

	"mazebot/internal/phrase"
	"mazebot/maze/mapfile/internal/text"
)

// readPlain reads a map that has a row on each line, with any text around it.
func readPlain(source string, opts Options) (*Table, error) {
	lines, err := text.Lines(source, 1)
	if err != nil {
		return nil, err
	}
	lines, notes := dropHeadings(lines)
	return findRows(lines, detectSeparator(lines), opts, notes...)
}

// A block is a run of rows, with the prose since the block before.
type block struct {
	above []text.Line
	rows  []Row
}

// findRows returns the first maze among the lines, or nil. The other forms end
// here too, once they have brought their rows onto lines.
func findRows(lines []text.Line, sep separator, opts Options, notes ...phrase.Text) (*Table, error) {
	s := newSymbols()
	rows := make([]Row, len(lines))
	for i, l := range lines {
		rows[i] = Row{l.Number, s.split(cutComment(l.Text), sep)}
	}
	c := newClassifier(s, sep, lines, rows)
	t := &Table{Notes: notes}
	blocks := c.blocks(t, lines, rows)
	if len(blocks) == 1 || len(blocks) == 2 && len(blocks[0].rows) == 1 && !c.alphabet['0'] && !c.alphabet['.'] {
		return nil, nil
	}
	first, next := blocks[0], blocks[1]
	if err := cmp.Or(c.checkComplete(first, next), c.checkSeparators(first, next)); err != nil {
		return nil, err
	}
	if err := c.keepFirstMaze(t, first, next, opts); err != nil {
		return nil, err
	}
	err := c.makeRectangle(t)
	t.Names = s.names
	return t, err
}

// blocks divides the lines at their prose, and adds all that are not rows to
// t.Around. The last block has no rows.
func (c *classifier) blocks(t *Table, lines []text.Line, rows []Row) []block {
	var blocks []block
	var current block
	var currentLines []text.Line
	endRows := func() {
		if c.isSubstantial(current.rows) {
			blocks, current = append(blocks, current), block{}
		} else {
			t.Around, current.rows = append(t.Around, currentLines...), nil
		}
		currentLines = nil
	}
	for i, l := range lines {
		switch kind, cells := c.classify(l, rows[i]); kind {
		case crowded:
			if len(blocks) == 0 && len(t.Notes) < 3 {
				t.note("Left out the words beside the row on line %d.", l.Number)
			}
			fallthrough
		case squares:
			current.rows, currentLines = append(current.rows, Row{l.Number, cells}), append(currentLines, l)
		case prose:
			endRows()
			current.above = append(current.above, l)
			fallthrough
		case remark:
			t.Around = append(t.Around, l)
		}
	}
	endRows()
	return append(blocks, current)
}

// isSubstantial rules out rows that are too slight to be a maze or a part of one,
// such as a line of dots under a title.
func (c *classifier) isSubstantial(rows []Row) bool {
	rows = withoutBlankRows(rows)
	if len(rows) == 1 {
		return rows[0].width() == c.width
	}
	return slices.ContainsFunc(rows, func(r Row) bool { return r.width() >= min(c.width, 2) })
}

// neighbours returns the lines of prose directly above and below a block.
func neighbours(b, next block) []text.Line {
	return slices.Concat(b.above[max(len(b.above)-1, 0):], next.above[:min(len(next.above), 1)])
}

// checkComplete refuses a print that has dots in place of rows or columns.
func (c *classifier) checkComplete(b, next block) error {
	for _, l := range neighbours(b, next) {
		isDots := strings.Contains(l.Text, "..") || strings.ContainsAny(l.Text, "…⋮")
		if isDots && strings.Trim(l.Text, ".…⋮ \t,") == "" && c.alphabet['0'] || strings.Contains(l.Text, "max.print") {
			return incomplete(l.Number)
		}
	}
	return c.checkNoDots(b.rows)
}

func (s *symbols) checkNoDots(rows []Row) error {
	for _, dots := range []string{"...", "..", "…"} {
		if id, ok := s.ids[dots]; ok {
			if i := slices.IndexFunc(rows, func(r Row) bool { return slices.Contains(r.Cells, id) }); i >= 0 {
				return incomplete(rows[i].Line)
			}
		}
	}
	return nil
}

var withoutSeparators = strings.NewReplacer(" ", "", "\t", "", ",", "", ";", "")

// checkSeparators refuses a line at the top or bottom of a maze that would be a
// row of it if it had the same separator.
func (c *classifier) checkSeparators(b, next block) error {
	for _, l := range neighbours(b, next) {
		cells := c.characters(withoutSeparators.Replace(l.Text))
		like := c.likeness(cells)
		if len(cells) == c.width && c.width >= 3 && !c.blankFloor && !isProse(l.Text) &&
			(like.foreign == 0 || like.foreign <= like.known/4 && parseNumbers(l) == nil) {
			return phrase.RefuseLine(l.Number, "is not spaced like the other rows. "+
				"Separate its squares in the same way and send the map again.")
		}
	}
	return nil
}
