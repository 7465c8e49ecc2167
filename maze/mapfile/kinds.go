package mapfile

import (
	"regexp"
	"slices"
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

var (
	banner   = regexp.MustCompile(`^[#=*~_-]{2,} [^#=*~_]+ [#=*~_-]{2,}$`)
	lettered = regexp.MustCompile(`^[A-Za-z][ :=]\W?\d{1,4}[ ,]+\d{1,4}\W?$`)         // an end, as "S 5 1"
	serial   = regexp.MustCompile(`^(?:\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}|20\d{4,10})$`) // a date, or a student's number
)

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
	if start := head(squares); len(start) < len(squares) && len(squares) == s.width && !uniform(start) && s.likeness(start).foreign == 0 {
		return isRow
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
	case lettered.MatchString(text) && (s.style == packed || !exact):
		return isProse
	case wordy && like.known >= max(s.width-2, 3) && s.rescue(i):
		return isRow
	case wordy && !rowLike, serial.MatchString(text) && like.foreign >= 2 && (!exact || strings.ContainsAny(text, "-/")):
		return isProse
	case wordy, like.known > like.foreign, exact:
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
	otherWalls := s.alphabet['0'] && s.alphabet['1'] || s.inner['#']
	return otherWalls || text[0] == '=' || len(squares) != s.width && s.inner['.'] && text[0] != '#'
}

// isHeading reports a spreadsheet's column numbers or letters.
func (s *sorter) isHeading(squares []symbol) bool {
	return s.style != packed && len(squares) >= 4 && s.ascending(squares)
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
