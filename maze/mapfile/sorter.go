package mapfile

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A kind is what a line of a file is for.
type kind int

const (
	isGap     kind = iota // nothing, or a ruler
	isComment             // may stand anywhere, even between rows
	isProse               // a title, a legend, chat
	isNumbers             // a size or coordinates, or else a damaged row
	isRow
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
		case !s.isPlain(w.trimmed()):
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
	for _, q := range squares {
		if !seen[q%maxSymbols] {
			seen[q%maxSymbols] = true
			if distinct++; distinct > most || s.isWord(q) {
				return false
			}
		}
	}
	return distinct > 0 && (distinct < 3 || distinct*2 <= len(squares) || !s.spells(squares, 3))
}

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

var banner = regexp.MustCompile(`^[#=*~_-]{2,} [^#=*~_]+ [#=*~_-]{2,}$`)

// sort returns the kind of line i. It may cut words off a row's ends.
func (s *sorter) sort(i int) kind {
	w := s.rows[i]
	squares, text := w.trimmed(), strings.TrimSpace(w.text)
	if len(squares) == 0 {
		if s.alphabet[blank] && len(w.squares) == s.length && s.style != spaced {
			return isRow
		}
		return isGap
	}
	like := s.likeness(squares)
	wordy := like.foreign > 0 && s.spells(squares, 2)
	exact := len(squares) == s.width || !wordy && s.style == packed && len(w.squares) == s.length
	// A line with words is a row only if it holds about a row's worth of squares.
	rowLike := like.known > like.foreign && like.known >= max(s.width-2, 3) ||
		like.longestRun >= max(s.width*3/4, min(s.width, 4), 3) ||
		exact && s.alphabet[squares[0]] && s.alphabet[squares[len(squares)-1]]
	switch {
	case s.isRuler(squares, text), s.isHeading(squares):
		return isGap
	case strings.HasPrefix(text, "//"), strings.HasPrefix(text, "/*"), wordy && len(text) < 200 && banner.MatchString(text):
		return isComment
	case s.isRemark(text, wordy, exact, rowLike):
		return isComment
	case parseNumbers(w.line) != nil && !s.numbersFit(i, like):
		return isNumbers
	case wordy && !rowLike:
		return isProse
	case wordy:
		s.rescue(i)
		return isRow
	case like.known > like.foreign, exact:
		return isRow
	case like.foreign <= 2 && s.alphabet[blank] && len(w.squares) > like.foreign:
		return isRow // just marks, among blanks
	}
	return isProse
}

// isRuler reports a line of one character that no other row uses.
func (s *sorter) isRuler(squares []symbol, text string) bool {
	if len(text) < 3 || !strings.ContainsAny(text[:1], "-=~_*#") || strings.Trim(text, text[:1]) != "" || s.inner[text[0]] {
		return false
	}
	if s.style != packed {
		return true
	}
	if s.alphabet['|'] {
		return false
	}
	digits := s.alphabet['0'] && s.alphabet['1']
	return digits || text[0] == '=' || len(squares) != s.width && (s.inner['#'] || s.inner['.'] && text[0] != '#')
}

// isHeading reports a spreadsheet's column numbers or letters.
func (s *sorter) isHeading(squares []symbol) bool {
	return s.style != packed && len(squares) >= 4 && s.ascending(squares)
}

func (t *symbols) ascending(squares []symbol) bool {
	first := squares[0]
	for i, q := range squares {
		switch {
		case first == 'A' && (i >= 26 || q == first+symbol(i)):
		case (first == '0' || first == '1') && t.names[q] == strconv.Itoa(int(first-'0')+i):
		default:
			return false
		}
	}
	return true
}

// isRemark reports a comment that starts with a character which may also be wall.
func (s *sorter) isRemark(text string, wordy, exact, rowLike bool) bool {
	switch {
	case !strings.ContainsAny(text[:1], "#;%"), style(text[0]) == s.style:
		return false
	case s.inner[text[0]] && strings.HasSuffix(text, text[:1]):
		return false // walled in, like a row
	case wordy && !rowLike:
		return true
	}
	return !s.inner[text[0]] && (!exact || s.style == packed) && strings.HasPrefix(text[1:], " ") && s.alphabet['0']
}

// numbersFit reports whether a line of a few numbers is an ordinary row.
func (s *sorter) numbersFit(i int, like likeness) bool {
	squares := s.rows[i].trimmed()
	if s.style == packed && (like.known <= like.foreign || !s.alphabet[blank] && slices.Contains(squares, blank)) {
		return false
	}
	if len(squares) == s.width || s.alphabet[blank] && like.foreign == 0 && (s.style == packed || len(s.rows[i].squares) == s.length) {
		return true
	}
	// A narrower maze than the file's main one.
	same := func(j int) bool {
		return j >= 0 && j < len(s.rows) && s.rows[j].width() == len(squares) && !s.spells(s.rows[j].squares, 2)
	}
	return len(squares) >= 3 && like.known > like.foreign && (same(i-1) || same(i+1))
}

// rescue cuts words off a row that shares its line with them, as the first and
// last do in chat, if just a row's width is left. It tries only a few lines.
func (s *sorter) rescue(i int) {
	const lines, reach = 4, 300
	if s.rescues++; s.rescues > lines {
		return
	}
	w := &s.rows[i]
	for at := range len(w.text) {
		if !strings.ContainsRune(" :={[\"'", rune(w.text[at])) {
			continue
		}
		head, tail := w.text[:at], w.text[at+1:]
		if len(head) <= reach && s.cut(w, tail, head, lastField(head)) || len(tail) <= reach && s.cut(w, head, tail, firstField(tail)) {
			return
		}
	}
}

// cut makes a row of keep, unless the nearest field of what goes may be a square.
func (s *sorter) cut(w *row, keep, drop, nearest string) bool {
	if s.likeness(s.style.split(nil, nearest, s.symbols)).foreign == 0 || !strings.ContainsFunc(drop, isLetter) {
		return false
	}
	kept := row{line: line{w.number, keep}, squares: s.style.split(nil, strings.TrimSpace(keep), s.symbols)}
	if kept.width() != s.width || s.spells(kept.squares, 2) {
		return false
	}
	*w = kept
	return true
}

func firstField(text string) string {
	field, _, _ := strings.Cut(strings.TrimSpace(text), " ")
	return field
}

func lastField(text string) string {
	text = strings.TrimSpace(text)
	return text[strings.LastIndexByte(text, ' ')+1:]
}
