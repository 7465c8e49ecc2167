package mapfile

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A number is one that stands outside the grid: a size or a coordinate.
type number struct{ line, value int }

var (
	numbersLine = regexp.MustCompile(`^[\s(\[,;"]*-?\d{1,4}(?: ?[xX×] ?\d{1,4}|(?:[\s,;()\[\]"]+-?\d{1,4}){0,5})[\s,;)\]"]*$`)
	integer     = regexp.MustCompile(`-?\d+`)
)

// parseNumbers returns the numbers of a line that has up to six and nothing else.
func parseNumbers(l line) []number {
	text := strings.TrimRight(cutComment(l.text), " \t,;")
	if len(text) > 80 || !numbersLine.MatchString(text) {
		return nil
	}
	var numbers []number
	for _, digits := range integer.FindAllString(text, -1) {
		value, _ := strconv.Atoi(digits) // at most four digits
		numbers = append(numbers, number{l.number, value})
	}
	return numbers
}

func onlyNumbers(rows []row) []row {
	return slices.DeleteFunc(slices.Clone(rows), func(w row) bool { return parseNumbers(w.line) == nil })
}

func flatten(rows []row) []number {
	var numbers []number
	for _, w := range rows {
		numbers = append(numbers, parseNumbers(w.line)...)
	}
	return numbers
}

// sizeLength returns how many of the header's numbers go to state this size, with
// any count of mazes before it, or 0 if they don't state it.
func sizeLength(header []row, rows, cols int) int {
	n := flatten(header[:min(len(header), 3)])
	isSize := func(a, b number) bool {
		return a.value == rows && b.value == cols || a.value == cols && b.value == rows
	}
	switch {
	case len(n) == 0:
		return 0
	case len(n) >= 2 && isSize(n[0], n[1]) && (n[0].line == n[1].line || len(n) == 2 || n[1].line != n[2].line):
		return 2
	case len(n) >= 2 && n[0].line == n[1].line && len(n) != 5:
		return 0
	case len(n) >= 3 && isSize(n[1], n[2]) && len(n) != 5:
		return 3
	case isSize(n[0], n[0]):
		return 1
	}
	return 0
}

// statedRows returns the height that a header states for rows of this width.
func statedRows(header []row, cols int) int {
	if len(header) == 0 {
		return 0
	}
	switch n := parseNumbers(header[0].line); {
	case len(n) == 1 && len(flatten(header))%4 == 1 && n[0].value == cols:
		return cols
	case len(n) >= 2 && n[1].value == cols:
		return n[0].value
	case len(n) >= 2 && n[0].value == cols:
		return n[1].value
	}
	return 0
}

// splitByStatedSize uses a size line to tell rows from what looks just like them:
// the size itself over two columns, coordinates under four, or the next maze.
func splitByStatedSize(header []row, g grid, footer []row) (_ []row, _ grid, _ []row, stacked bool) {
	cols, _ := g.usual(row.width)
	if len(header) == 0 && len(g) > 2 && len(parseNumbers(g[0].line)) == 2 && sizeLength(g[:1], len(g)-1, cols) == 2 {
		return g[:1], g[1:], footer, false
	}
	rows := statedRows(header, cols)
	switch {
	case rows < 2 || rows >= len(g):
	case len(onlyNumbers(g[rows:])) == len(g)-rows && len(flatten(g[rows:])) == 4 && g[len(g)-1].hasLargeDigit():
		return header, g[:rows], slices.Concat(g[rows:], footer), false
	case len(g)%rows == 0:
		return header, g[:rows], footer, true
	}
	return header, g, footer, false
}

func (l line) hasLargeDigit() bool { return strings.ContainsAny(l.text, "23456789") }

// mayBeRow reports whether a line of numbers could as well be a damaged row.
func (s *sorter) mayBeRow(w row, cols int) bool {
	like := s.likeness(w.trimmed())
	if parseNumbers(w.line) == nil || like.foreign > 0 || w.width() == cols {
		return false
	}
	return s.style != packed || !slices.Contains(w.trimmed(), blank) || like.known >= cols-1
}

// takeNumbers checks the lines of numbers around a grid against it, and keeps
// those that are not its size for the choice of the ends.
func (r *reader) takeNumbers(s *sorter, header, footer []row, g grid) error {
	size := sizeLength(header, len(g), g.cols())
	lines := slices.Concat(header, footer)
	r.numbers = flatten(lines)[size:]
	if size > 0 {
		return nil
	}
	for _, w := range lines {
		isCoordinate := len(r.numbers) == 4 && len(parseNumbers(w.line)) == 2
		if s.mayBeRow(w, g.cols()) && !isCoordinate && (w.number != lines[0].number || statedRows(header, g.cols()) < 2) {
			return wrongLength(w.number, w.width(), g.cols())
		}
	}
	if rows := statedRows(header, g.cols()); rows > len(g) {
		return refuseLine(header[0].number, "gives a size of %d rows, but there are %d. Add the missing rows or correct the size, and send it again.", rows, len(g))
	}
	return nil
}
