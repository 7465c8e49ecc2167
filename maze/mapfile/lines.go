package mapfile

import (
	"slices"
	"strings"

	"mazebot/internal/quote"
)

// A block is a run of rows, with the lines since the block before.
type block struct {
	above []row // prose and numbers
	rows  grid
}

// blocks parts the file at its prose and numbers. The last block has no rows.
func (r *reader) blocks(s *sorter) []block {
	blocks := []block{{}}
	for i := range s.rows {
		k, b := s.sort(i), &blocks[len(blocks)-1]
		w := s.rows[i]
		switch k {
		case isRow:
			w.apart = len(b.rows) > 0 && w.number > b.rows[len(b.rows)-1].number+1
			b.rows = append(b.rows, w)
		case isProse, isNumbers:
			if len(b.rows) > 0 {
				blocks = append(blocks, block{})
			}
			b = &blocks[len(blocks)-1]
			b.above = append(b.above, w)
		case isGap, isComment:
		}
		if k == isProse || k == isComment {
			r.prose = append(r.prose, w.line)
		}
	}
	if len(blocks[len(blocks)-1].rows) > 0 {
		blocks = append(blocks, block{})
	}
	return dropDecoration(blocks, s.width)
}

// dropDecoration merges away blocks that are too slight to be a maze or a part of
// one, such as the line under a title.
func dropDecoration(blocks []block, width int) []block {
	var kept []block
	var above []row
	for _, b := range blocks {
		above = append(above, b.above...)
		drawn := b.rows.drawn()
		if len(b.rows) > 0 && (len(drawn) == 0 || len(drawn) == 1 && uniform(drawn[0].trimmed()) && drawn[0].width() != width) {
			continue
		}
		kept, above = append(kept, block{above, b.rows}), nil
	}
	return kept
}

// lineGrid finds the first maze in a file that has a row on each line.
func (r *reader) lineGrid(lines []line) (grid, error) {
	r.dropLabels(lines)
	s := newSorter(lines, r.symbols)
	blocks := r.blocks(s)
	if len(blocks) < 2 || s.width == 0 || len(blocks[0].rows) == 1 && len(blocks) == 2 && !s.alphabet['0'] && !s.alphabet['.'] {
		return nil, noGrid(lines)
	}
	first, next := blocks[0], blocks[1]
	if err := s.checkNeighbours(first, next); err != nil {
		return nil, err
	}
	header, footer := onlyNumbers(first.above), onlyNumbers(next.above)
	g := dropBlankRows(first.rows)
	header, g, footer, stacked := splitByStatedSize(header, g, footer)

	cut := r.secondMaze(g)
	several := stacked || cut < len(g) || len(next.rows) > 0
	if cut == len(g) && !stacked && len(next.rows) > 0 {
		if err := r.checkDivider(s, first, next, header, g); err != nil {
			return nil, err
		}
	}
	if several {
		g, footer = g[:cut], nil
		r.noteSeveral(g)
	}
	for _, number := range s.rescued {
		if number >= g[0].number && number <= g[len(g)-1].number {
			r.note("Left out the words beside the row on line %d.", number)
		}
	}
	g, err := r.squareUp(g, s.style)
	if err != nil {
		return nil, err
	}
	return g, r.takeNumbers(s, header, footer, g)
}

func (r *reader) noteSeveral(g grid) {
	r.note("The file has several mazes; this is the first, which ends on line %d.", g[len(g)-1].number)
}

func noGrid(lines []line) error {
	const advice = "A map is rows of two symbols, such as `0` (open) and `1` (wall), or `.` and `#`."
	for _, l := range lines {
		if text := strings.TrimSpace(l.text); text != "" {
			return &Error{l.number, "No map found in the text, which starts " + quote.Code(text) + ". " + advice}
		}
	}
	return refuse("No map found in the text. %s", advice)
}

// checkNeighbours refuses a line at the top or bottom of a maze that would be a
// row of it if its squares were parted like the others.
func (s *sorter) checkNeighbours(first, next block) error {
	for _, w := range slices.Concat(first.above[max(len(first.above)-1, 0):], next.above[:min(len(next.above), 1)]) {
		bare := strings.NewReplacer(" ", "", "\t", "", ",", "", ";", "").Replace(w.text)
		like := s.likeness(packed.split(nil, bare, s.symbols))
		if like.foreign <= like.known/4 && like.known+like.foreign == s.width && s.width >= 3 && !s.alphabet[blank] &&
			w.width() != s.width && !hasWord(bare) && (like.foreign == 0 || parseNumbers(w.line) == nil) {
			return refuseLine(w.number, "is not spaced like the other rows. Part its squares in the same way and send the map again.")
		}
	}
	return nil
}

// checkDivider refuses a line between two runs of rows, unless something shows
// that it parts two mazes and is not a damaged row of one.
func (r *reader) checkDivider(s *sorter, first, next block, header []row, g grid) error {
	divider := next.above[0]
	cols, _ := g.usual(row.width)
	if sizeLength(header, len(g), cols) > 0 {
		return nil
	}
	if s.mayBeRow(divider, cols) {
		return wrongLength(divider.number, divider.width(), cols)
	}
	nextCols, _ := next.rows.usual(row.width)
	titled := slices.ContainsFunc(first.above, func(title row) bool {
		return slices.ContainsFunc(next.above[:min(len(next.above), 10)], func(w row) bool { return sameTitle(title.text, w.text) })
	})
	both := slices.Concat(g, next.rows)
	both[len(g)].apart = true
	if len(g) >= 2 && len(next.rows) >= 2 && (titled || sizeLength(onlyNumbers(next.above), len(next.rows), nextCols) > 0 || r.secondMaze(both) == len(g)) {
		return nil
	}
	return refuseLine(divider.number, "(%s) is not a row of squares, but the map goes on below it. Mend or remove it and send the map again.",
		quote.Code(strings.TrimSpace(divider.text)))
}

// sameTitle reports lines such as "Maze 1" and "Maze 2", or "Easy maze" and "Easy too".
func sameTitle(a, b string) bool {
	stem := func(text string) string { return strings.TrimRight(firstField(text), "0123456789:.") }
	return stem(a) != "" && strings.EqualFold(stem(a), stem(b))
}
