package table

import (
	"strings"
	"unicode"

	"mazebot/internal/phrase"
)

const maxDepth = 32 // of brackets

func tooDeep(line int) error {
	return phrase.RefuseLine(line, "is past the limit of %d brackets inside one another. Send just the rows.", maxDepth)
}

// A span is a string, or a pair of brackets with no brackets inside.
type span struct {
	start, end int // offsets, with the quotes or brackets
	line       int
	depth      int
	parent     int // the offset of the bracket around it, or -1
}

// A scan is what matters about source code in any language.
type scan struct {
	code     string // the source, with spaces for its comments
	groups   []span
	strings  []span // those of more than one character
	unclosed []span // brackets
}

// maxSpans bounds the memory of a scan. No maze begins that far into a program.
const maxSpans = 100_000

func scanCode(source string) (*scan, error) {
	s, code := &scan{}, []byte(source)
	line, innermost := 1, false
	at := func(i int) span {
		if len(s.unclosed) == 0 {
			return span{start: i, line: line, parent: -1}
		}
		return span{start: i, line: line, depth: len(s.unclosed), parent: s.unclosed[len(s.unclosed)-1].start}
	}
	for i := 0; i < len(source) && len(s.groups) < maxSpans; i++ {
		switch source[i] {
		case '\n':
			line++
		case '[', '{', '(':
			if len(s.unclosed) == maxDepth {
				return nil, tooDeep(line)
			}
			s.unclosed, innermost = append(s.unclosed, at(i)), true
		case ']', '}', ')':
			if last := len(s.unclosed) - 1; last >= 0 {
				if s.unclosed[last].end = i + 1; innermost {
					s.groups = append(s.groups, s.unclosed[last])
				}
				s.unclosed, innermost = s.unclosed[:last], false
			}
		case '"', '\'':
			str := at(i)
			if str.end = i + stringLength(source, i); str.end-i > 3 && len(s.strings) < maxSpans {
				s.strings = append(s.strings, str)
			}
			i = str.end - 1
		case '/', '#', '%':
			inRow := innermost && s.unclosed[len(s.unclosed)-1].line == line
			for end := i + commentLength(source[i:], inRow); i < end; i++ {
				if source[i] == '\n' {
					line++
				} else {
					code[i] = ' '
				}
				if i == end-1 {
					break
				}
			}
		}
	}
	s.code = string(code)
	return s, nil
}

// stringLength returns the length of the string that begins at i, or 1 for an
// apostrophe or a quotation mark that is not closed on its line.
func stringLength(source string, i int) int {
	if source[i] == '\'' && i > 0 && unicode.IsLetter(rune(source[i-1])) {
		return 1
	}
	for n, c := range []byte(source[i+1:]) {
		switch c {
		case source[i]:
			return n + 2
		case '\n':
			return 1
		}
	}
	return 1
}

// commentLength returns the length of the comment with which code begins, or 0.
// Within a row, # and % are walls unless words follow.
func commentLength(code string, inRow bool) int {
	closer := "\n"
	switch {
	case strings.HasPrefix(code, "/*"):
		closer = "*/"
	case strings.HasPrefix(code, "//"):
	case code[0] == '/', inRow && !hasWord(code[:min(len(code), 8)]):
		return 0
	}
	comment, _, closed := strings.Cut(code, closer)
	if closed && closer == "*/" {
		return len(comment) + len(closer)
	}
	return len(comment)
}

// inside returns the code between a span's brackets or quotes.
func (s *scan) inside(sp span) string { return s.code[sp.start+1 : sp.end-1] }
