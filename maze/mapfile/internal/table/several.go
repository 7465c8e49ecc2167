package table

import (
	"slices"
	"strings"

	"mazebot/internal/phrase"
	"mazebot/maze/mapfile/internal/text"
)

// keepFirstMaze sets t.Rows to the rows of a block that belong to its first maze.
// The next block must be another maze, and not the rest of this one.
func (c *classifier) keepFirstMaze(t *Table, b, next block, opts Options) error {
	rows := b.rows
	if !c.blankFloor || isFramed(rows) {
		rows = withoutBlankRows(rows)
	}
	rows, stated := c.cutNumberRows(t, b.above, rows)
	height := firstHeight(rows, opts.MinRows)
	if stated >= 2 && len(rows)%stated == 0 {
		height = stated
	}
	t.Rows = rows[:height]
	if height == len(rows) && len(next.rows) > 0 && height != stated {
		if err := c.checkDivider(block{b.above, rows}, next); err != nil {
			return err
		}
	}
	if height < len(rows) || len(next.rows) > 1 {
		t.noteSeveral()
	}
	return nil
}

// noteSeveral says that other mazes follow. The numbers below the first are theirs.
func (t *Table) noteSeveral() {
	last := t.Rows[len(t.Rows)-1].Line
	t.note("The file has several mazes; this is the first, which ends on line %d.", last)
	t.Around = slices.DeleteFunc(t.Around, func(l text.Line) bool { return l.Number > last && !isProse(l.Text) })
}

// checkDivider refuses prose between two runs of rows, unless something shows that
// they are two mazes.
func (c *classifier) checkDivider(b, next block) error {
	divider, width := next.above[0], commonest(b.rows, Row.width)
	if cells := (Row{Cells: c.split(divider.Text, c.sep)}).trimmed(); c.likeness(cells).foreign == 0 &&
		statedRows(next.above, commonest(next.rows, Row.width)) != len(next.rows) {
		return wrongLength(divider.Number, len(cells), width)
	}
	titled := len(b.above) > 0 && slices.ContainsFunc(next.above, func(l text.Line) bool {
		return sameTitle(l, b.above[0]) || sameTitle(l, b.above[len(b.above)-1])
	})
	switch {
	case len(b.rows) < 2:
	case isFrameRow(b.rows[0]) && isFrameRow(b.rows[len(b.rows)-1]) && len(next.rows) == 1 && len(b.rows) > 2 &&
		next.rows[0].Line > divider.Number+1:
		return nil
	case len(next.rows) < 2:
	case titled, statedRows(next.above, commonest(next.rows, Row.width)) == len(next.rows),
		areTwoMazes(b.rows, next.rows), len(b.rows) == len(next.rows) && len(b.rows) >= 3 && isClosedBelow(b.rows):
		return nil
	}
	return phrase.RefuseLine(divider.Number, "(%s) is not a row of squares, but the map goes on below it. "+
		"Fix or remove it and send the map again.", phrase.Quote(strings.TrimSpace(divider.Text)))
}

// sameTitle reports lines such as "Maze 1" and "Maze 2".
func sameTitle(a, b text.Line) bool {
	firstWord := func(l text.Line) string {
		word, _, _ := strings.Cut(strings.TrimSpace(l.Text), " ")
		return strings.TrimRight(word, "0123456789:.")
	}
	return firstWord(a) != "" && strings.EqualFold(firstWord(a), firstWord(b))
}

// firstHeight returns how many of the rows belong to the first maze. A blank line
// may stand anywhere in one maze, so it is not enough to end it.
func firstHeight(rows []Row, minRows int) int {
	const maxTries = 20 // each looks at all the rows
	gaps, tries := gapsIn(rows), 0
	for at := max(minRows, 2); at <= len(rows)-2 && tries < maxTries; at++ {
		top, rest := rows[:at], rows[at:]
		if i, afterGap := slices.BinarySearch(gaps, at); afterGap {
			if i+1 < len(gaps) && gaps[i+1] > at+1 {
				rest = rows[at:gaps[i+1]]
			}
			squareBlocks := i == 0 && at >= 3 && at == top[0].width() && at == len(rest) && !isFrameRow(top[0])
			if tries++; squareBlocks || areTwoMazes(top, rest) {
				return at
			}
		} else if at >= 5 && len(rest) >= 5 && framesMeet(top, rest) {
			repeated, parted := compareMarks(top, rest)
			if tries++; repeated || !parted && len(rows)%at == 0 && isSealed(top) && isSealed(rest[:at]) {
				return at
			}
		}
	}
	return len(rows)
}

// gapsIn returns the indexes of the rows that are further from the row above than is usual.
func gapsIn(rows []Row) []int {
	var gaps []int
	usual := text.MaxLines
	for i := 1; i < len(rows); i++ {
		usual = min(usual, max(rows[i].Line-rows[i-1].Line, 1))
	}
	for i := 1; i < len(rows); i++ {
		if rows[i].Line-rows[i-1].Line > usual {
			gaps = append(gaps, i)
		}
	}
	return gaps
}

// areTwoMazes reports whether runs of rows have their own marks, sizes or frames.
func areTwoMazes(top, rest []Row) bool {
	repeated, parted := compareMarks(top, rest)
	resized := isEven(top) && isEven(rest) && top[0].width() != rest[0].width()
	return !parted && (repeated || resized || framesMeet(top, rest))
}

// compareMarks looks at the symbols that occur once. It reports whether two in the
// top rows come again in the rest, and whether each part has just one of its own.
func compareMarks(top, rest []Row) (repeated, parted bool) {
	above, below := tally(top), tally(rest)
	var again, onlyAbove, onlyBelow int
	for s, n := range above {
		switch {
		case n == 1 && below[s] == 0:
			onlyAbove++
		case n == 1 && below[s] <= max(len(rest)/3, 1):
			again++
		}
	}
	for s, n := range below {
		if n == 1 && above[s] == 0 {
			onlyBelow++
		}
	}
	return again >= 2, again == 0 && onlyAbove == 1 && onlyBelow == 1
}

// framesMeet reports whether top ends with the bottom of a frame and rest begins
// with the top of another, with no passage from one to the other.
func framesMeet(top, rest []Row) bool {
	if len(top) < 3 || len(rest) < 3 || !isFrameRow(top[0]) || !isFrameRow(top[len(top)-1]) || !isFrameRow(rest[0]) {
		return false
	}
	wall, above, below := top[0].trimmed()[0], top[len(top)-1].trimmed(), rest[0].trimmed()
	for col := range min(len(above), len(below)) {
		if !isLike(above[col], wall) && !isLike(below[col], wall) {
			return false
		}
	}
	return true
}

// isFrameRow reports a row of wall with few gaps.
func isFrameRow(row Row) bool {
	cells := row.trimmed()
	if len(cells) < 3 || cells[0] == '0' || cells[0] == '.' {
		return false
	}
	gaps := 0
	for _, s := range cells {
		if !isLike(s, cells[0]) {
			if gaps++; gaps > 1+min(len(cells)/8, 3) {
				return false
			}
		}
	}
	return true
}

func isLike(s, wall Symbol) bool { return s == wall || s == '-' && (wall == '+' || wall == 'o') }

// isClosedBelow reports rows that end as they begin, with or without a frame.
func isClosedBelow(rows []Row) bool { return !isFrameRow(rows[0]) || isFrameRow(rows[len(rows)-1]) }

// isSealed reports a frame that is one square thick at its top and bottom.
func isSealed(rows []Row) bool {
	last := len(rows) - 1
	return isEven(rows) && isFrameRow(rows[last]) && !isUniform(rows[1].trimmed()) && !isUniform(rows[last-1].trimmed())
}
