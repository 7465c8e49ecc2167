package mapfile

import (
	"strings"
	"unicode/utf8"
)

// A scanner reads source code or JSON just well enough to find its rows: groups
// in brackets that have no group inside, and strings.
type scanner struct {
	*symbols
	text string
	at   int
	line int

	open    []group
	cells   []symbol // of the innermost open group
	between uint64   // a hash of the code since the last row
	current array
	code
}

// code is what a scan found.
type code struct {
	array   array // the likeliest to be the maze
	arrays  int   // how many were large enough to be one
	strings []line
	letters int // strings of one character
	objects int
}

type group struct {
	bracket  byte
	line, at int
	before   uint64 // the scanner's between, as it opened
	nested   bool
	strings  int // how many of its cells look like whole rows
	keyed    bool
}

func (r *reader) scanCode(text string) (code, error) {
	s := &scanner{symbols: r.symbols, text: text, line: 1}
	if !containsAny(text, `[{("'`) {
		return s.code, nil
	}
	for s.at < len(text) {
		if err := s.step(); err != nil {
			return code{}, err
		}
	}
	if len(s.open) > 0 && s.current.plausible() && s.open[0].at <= s.current.end {
		return code{}, refuseLine(s.open[0].line, "opens a bracket that is never closed, so the array may be cut off. Send the whole of it.")
	}
	s.endArray()
	return s.code, nil
}

// containsAny is quicker on a long text than strings.ContainsAny.
func containsAny(text, characters string) bool {
	for i := range len(characters) {
		if strings.IndexByte(text, characters[i]) >= 0 {
			return true
		}
	}
	return false
}

func (s *scanner) step() error {
	rest := s.text[s.at:]
	switch c := rest[0]; {
	case c == '\n':
		s.line++
		s.at++
	case c == ' ' || c == '\t' || c == ',':
		s.at++
	case c == '[' || c == '{' || c == '(':
		return s.openGroup(c)
	case c == ']' || c == '}' || c == ')':
		return s.closeGroup(c)
	case strings.HasPrefix(rest, "//"), c == '#' && !s.inRow():
		s.skipTo("\n", 0)
	case strings.HasPrefix(rest, "/*"):
		s.skipTo("*/", 2)
	case strings.HasPrefix(rest, `"""`), strings.HasPrefix(rest, "'''"):
		s.at += 3
	case c == '"' || c == '\'':
		s.quoted(rest)
	default:
		s.word(rest)
	}
	return nil
}

// inRow reports whether the innermost open group may yet prove to be a row.
func (s *scanner) inRow() bool { return len(s.open) > 0 && !s.open[len(s.open)-1].nested }

func (s *scanner) skipTo(end string, past int) {
	n := strings.Index(s.text[s.at+past:], end) + 2*past
	if n < 2*past {
		n = len(s.text) - s.at
	}
	s.line += strings.Count(s.text[s.at:s.at+n], "\n")
	s.at += n
}

func (s *scanner) openGroup(c byte) error {
	if len(s.open) == maxDepth {
		return refuseLine(s.line, "is past the limit of %d brackets inside one another. Send just the array of rows.", maxDepth)
	}
	if len(s.open) > 0 {
		s.open[len(s.open)-1].nested = true
	}
	s.open = append(s.open, group{bracket: c, line: s.line, at: s.at, before: s.between})
	s.cells = s.cells[:0]
	s.pass(1)
	return nil
}

func (s *scanner) closeGroup(c byte) error {
	if len(s.open) == 0 {
		s.at++
		return nil
	}
	g := s.open[len(s.open)-1]
	s.open = s.open[:len(s.open)-1]
	s.pass(1)
	switch {
	case g.nested:
	case g.keyed && c == '}':
		s.objects++
	case g.strings*2 > len(s.cells): // a list of rows, not a row
	case !g.keyed && len(s.cells) >= 2:
		return s.addRow(g)
	case len(s.cells) == 1 && len(s.open) > 0 && s.current.continuedBy(g, len(s.open)) && s.open[len(s.open)-1].at == s.current.parent:
		return s.addRow(g) // a row that has lost all but one square
	}
	return nil
}

// pass moves over n bytes of code and adds them to the hash. All digits count
// the same, so that "m[1] =" and "m[2] =" do.
func (s *scanner) pass(n int) {
	c := s.text[s.at]
	if c >= '0' && c <= '9' {
		c = '0'
	}
	s.between = s.between*131 + uint64(c)
	s.at += n
}

func (s *scanner) word(rest string) {
	n := 1
	for n < len(rest) && !endsWord(rest[n]) && !strings.HasPrefix(rest[n:], "//") && !strings.HasPrefix(rest[n:], "/*") {
		n++
	}
	if s.inRow() && strings.ContainsAny(rest[:n], ":=") {
		s.open[len(s.open)-1].keyed = true
	}
	s.addCell(rest[:n])
}

func endsWord(c byte) bool {
	switch c {
	case ' ', '\t', '\n', ',', '[', ']', '{', '}', '(', ')', '"':
		return true
	}
	return false
}

func (s *scanner) addCell(cell string) {
	if s.inRow() && len(s.cells) <= MaxSide {
		s.cells = append(s.cells, s.of(cell))
	}
	s.pass(len(cell))
}

// quoted takes a string, or the quotation mark alone if its line has no other.
func (s *scanner) quoted(rest string) {
	n := 1
	for n < len(rest) && rest[n] != rest[0] && rest[n] != '\n' {
		n++
	}
	if n == len(rest) || rest[n] == '\n' {
		s.at++
		return
	}
	inner := rest[1:n]
	if utf8.RuneCountInString(canonical(inner)) == 1 {
		s.letters++
		s.addCell(rest[:n+1])
		return
	}
	for part := range strings.SplitSeq(strings.TrimSuffix(inner, `\n`), `\n`) {
		if len(s.strings) < maxLines {
			s.strings = append(s.strings, line{s.line, part})
		}
	}
	if len(inner) >= 2 && !hasWord(inner) && s.inRow() {
		s.open[len(s.open)-1].strings++
	}
	s.addCell(rest[:n+1])
}

// quotedRows returns the strings, if most of what is quoted looks like whole rows.
func (c code) quotedRows() []line {
	var rows []line
	lengths, best := map[int]int{}, 0
	for _, l := range c.strings {
		if n := utf8.RuneCountInString(l.text); n >= 2 && !hasWord(l.text) {
			lengths[n]++
			best = max(best, lengths[n])
		}
	}
	if best < 2 || best*2 <= c.letters {
		return nil
	}
	for _, l := range c.strings {
		if !hasWord(l.text) || lengths[utf8.RuneCountInString(l.text)] == best && !allLetters(l.text) {
			rows = append(rows, l)
		}
	}
	return rows
}

func allLetters(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return !isLetter(r) && r != ' ' && r != '_' })
}
