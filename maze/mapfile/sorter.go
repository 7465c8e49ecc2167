package mapfile

import (
	"slices"
	"strings"
)

// A sorter tells rows from the lines around them. It first learns what a row
// looks like in this file, from the lines that have no words and few symbols.
type sorter struct {
	*symbols
	style    style
	rows     []row
	width    int              // that of most squares' rows
	length   int              // the same, with the blanks at either end
	alphabet [maxSymbols]bool // what those rows are made of
	inner    [maxSymbols]bool // what they hold after their first symbol changes
	rescues  int
	rescued  []int // the lines whose words were cut off
}

func newSorter(lines []line, t *symbols) *sorter {
	s := &sorter{symbols: t, style: detectStyle(lines), rows: make([]row, len(lines))}
	size := 0
	for _, l := range lines {
		size += min(len(l.text), maxSplit) + 1
	}
	buf := make([]symbol, 0, size)
	var plain, counts grid
	for i, l := range lines {
		start := len(buf)
		buf = s.style.split(buf, l.text, t)
		s.rows[i] = row{line: l, squares: buf[start:len(buf):len(buf)]}
		switch w := s.rows[i]; {
		case !s.isPlain(w.trimmed()), serial.MatchString(l.text) && l.hasLargeDigit():
		case s.style == packed && len(parseNumbers(l)) > 1 && (w.width() < 4 || strings.Trim(l.text, "1 ") != ""):
			counts = append(counts, w)
		default:
			plain = append(plain, w)
		}
	}
	// Among packed rows "5 5" is a size, unless the map is of 1s and spaces.
	if !slices.ContainsFunc(plain, func(w row) bool { return !uniform(w.trimmed()) }) {
		plain = append(plain, counts...)
	}
	s.learn(plain)
	return s
}

func (s *sorter) isPlain(squares []symbol) bool {
	const most = 6
	var seen [maxSymbols]bool
	distinct := 0
	for _, q := range head(squares) {
		if !seen[q%maxSymbols] {
			seen[q%maxSymbols] = true
			if distinct++; distinct > most || s.isWord(q) {
				return false
			}
		}
	}
	return distinct > 0 && (distinct < 3 || distinct*2 <= len(squares) || !s.spells(squares, 3))
}

// head returns enough of a line to tell what it is made of.
func head(squares []symbol) []symbol { return squares[:min(len(squares), 256)] }

func uniform(squares []symbol) bool {
	return !slices.ContainsFunc(squares, func(q symbol) bool { return q != squares[0] })
}

func (s *sorter) learn(plain grid) {
	weight := map[int]int{}
	for _, w := range plain {
		n := w.width()
		if weight[n] += n; weight[n] > weight[s.width] {
			s.width = n
		}
	}
	if s.style == packed || s.style == spaced {
		plain = slices.DeleteFunc(plain, func(w row) bool { return w.width()*2 <= s.width })
	}
	s.length, _ = plain.usual(length)
	// In a large map, an even sample of the rows shows every common symbol.
	if step := len(plain) / 128; step > 1 {
		var sample grid
		for i := 0; i < len(plain); i += step | 1 {
			sample = append(sample, plain[i])
		}
		plain = sample
	}
	var all, inner tally
	for _, w := range plain {
		squares := w.trimmed()
		change := slices.IndexFunc(squares, func(q symbol) bool { return q != squares[0] })
		if change < 0 {
			change = len(squares)
		}
		all.add(squares[:change])
		inner.add(squares[change:])
	}
	for q := range symbol(len(s.names)) {
		n := all[q] + inner[q]
		s.alphabet[q] = n >= 2 || n == 1 && s.among(q, "01"+floors+solidWalls) && q != blank
		s.inner[q] = inner[q] > 0
	}
	// With no symbol for floor, a spreadsheet's empty cells are floor wherever they are.
	if s.style != packed && s.style != spaced && !s.alphabet['0'] && !s.alphabet['.'] {
		s.alphabet[blank] = plain.tally()[blank] > 0
	}
}

// spells reports whether squares hold a word, or so many different letters in a
// row that are not in the alphabet.
func (s *sorter) spells(squares []symbol, letters int) bool {
	run := 0
	for i, q := range squares {
		switch {
		case s.alphabet[q]:
			run = 0
		case s.isWord(q):
			return true
		case s.style != packed || !s.isLetter(q):
			run = 0
		case run == 0 || q != squares[i-1]:
			if run++; run == letters {
				return true
			}
		}
	}
	return false
}

// A likeness is how much of a line is in the alphabet, blanks apart.
type likeness struct{ known, foreign, longestRun int }

func (s *sorter) likeness(squares []symbol) (l likeness) {
	run := 0
	for _, q := range squares {
		switch {
		case q == blank:
		case s.alphabet[q%maxSymbols]:
			l.known++
			run++
		default:
			l.foreign++
			l.longestRun, run = max(l.longestRun, run), 0
		}
	}
	l.longestRun = max(l.longestRun, run)
	return l
}
