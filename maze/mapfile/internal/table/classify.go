package table

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"mazebot/maze/mapfile/internal/text"
)

// A kind is what a line of the file is for.
type kind int

const (
	remark  kind = iota // a blank, a rule or a comment, which may stand even between rows
	prose               // a title, a legend, a size, chat
	squares             // a row, though perhaps a damaged one
	crowded             // a row that shares its line with words
)

// A classifier tells rows from other lines, by what most rows are like.
type classifier struct {
	*symbols
	sep        separator
	width      int    // the most common number of cells, without blank margins
	length     int    // the same, with the margins
	alphabet   []bool // by Symbol: it occurs on several lines
	blankFloor bool   // spaces or empty cells are squares
}

// newClassifier learns from the first lines that are not prose. rows are all the
// lines, split into cells.
func newClassifier(s *symbols, sep separator, lines []text.Line, rows []Row) *classifier {
	const enough = 200
	var likely, numbers []Row
	for i := 0; i < len(lines) && len(likely) < enough; i++ {
		switch line := cutComment(lines[i].Text); {
		case rows[i].width() == 0, isProse(line), isDecoration(line), sep != packed && isRule(line):
		case parseNumbers(lines[i]) != nil:
			numbers = append(numbers, rows[i])
		default:
			likely = append(likely, rows[i])
		}
	}
	c := &classifier{symbols: s, sep: sep, alphabet: make([]bool, len(s.names))}
	c.width = commonest(slices.Concat(likely, numbers), Row.width)
	likely = slices.Concat(
		slices.DeleteFunc(likely, func(r Row) bool { return 2*r.width() < c.width }),
		slices.DeleteFunc(numbers, func(r Row) bool { return r.width() != c.width }))
	c.length = commonest(likely, Row.length)
	c.learnAlphabet(likely)
	return c
}

func (c *classifier) learnAlphabet(rows []Row) {
	lines, lastLine := make([]int, len(c.names)), make([]int, len(c.names))
	unevenMargins := false
	for i, row := range rows {
		for _, s := range row.trimmed() {
			if lastLine[s] != i+1 {
				lines[s], lastLine[s] = lines[s]+1, i+1
			}
		}
		unevenMargins = unevenMargins || row.indent() != rows[0].indent() ||
			row.length() == rows[0].length() && row.width() != rows[0].width()
	}
	kinds := 0
	for s, n := range lines {
		c.alphabet[s] = Symbol(s) != Blank && (n >= min(len(rows), 2) && n > 0 || n == 1 && (s == '.' || s == '0'))
		if c.alphabet[s] {
			kinds++
		}
	}
	if lines['0'] > 0 && lines['1'] > 0 && !c.alphabet['#'] {
		c.alphabet['0'], c.alphabet['1'] = true, true
		return
	}
	c.blankFloor = lines[Blank] >= 2 || kinds <= 1 && (lines[Blank] > 0 || unevenMargins && !c.alphabet['0'])
}

// A likeness counts a line's cells by whether the alphabet has them.
type likeness struct {
	known, foreign int
	letters        int // how many different foreign symbols could be text, up to 3
}

func (c *classifier) likeness(cells []Symbol) likeness {
	var like likeness
	var kinds []Symbol
	for _, s := range cells {
		switch {
		case int(s) < len(c.alphabet) && c.alphabet[s]:
			like.known++
		case s != Blank || !c.blankFloor:
			like.foreign++
			if len(kinds) < 3 && !slices.Contains(kinds, s) && !isPictograph(c.names[s]) {
				kinds = append(kinds, s)
			}
		}
	}
	like.letters = len(kinds)
	return like
}

func isPictograph(name string) bool {
	r, _ := utf8.DecodeRuneInString(name)
	return r == '*' || r == '•' || unicode.IsSymbol(r)
}

var (
	banner        = regexp.MustCompile(`^[#=*~_-]+ .*\pL{3}.* [#=*~_-]+$`)
	letteredPoint = regexp.MustCompile(`^[A-Za-z] \d{1,4} \d{1,4}$`)
	serialNumber  = regexp.MustCompile(`^20\d{4,10}$`)
)

// classify returns the kind of a line, and its cells if it is a row.
func (c *classifier) classify(l text.Line, row Row) (kind, []Symbol) {
	line, cells := strings.TrimSpace(cutComment(l.Text)), row.trimmed()
	if len(cells) == 0 {
		if c.blankFloor && row.length() == c.length {
			return squares, row.Cells
		}
		return remark, nil
	}
	like := c.likeness(cells)
	fits := len(cells) == c.width || c.blankFloor && c.sep == packed && row.length() == c.length
	isRow := false
	switch numbers := parseNumbers(l); {
	case c.isRemark(line, like, fits):
		return remark, nil
	case numbers != nil:
		isRow = c.numbersAreRow(numbers, row, like)
	case like.foreign == 0:
		isRow = true
	case like.foreign > 2 && banner.MatchString(sample(line)):
		return remark, nil
	case isProse(line):
		if part := c.rowBesideWords(cutComment(l.Text)); part != nil && !fits {
			return crowded, part
		}
		isRow = c.wordsAreRow(cells, like)
	case letteredPoint.MatchString(line) && (c.sep == packed || !fits), serialNumber.MatchString(line) && !fits:
	case fits:
		isRow = like.known >= like.foreign || like.letters <= 2 || c.isWalledIn(cells)
	default:
		isRow = like.known > like.foreign || c.blankFloor && len(cells) < row.length() && c.areMarks(cells)
	}
	switch {
	case isRow:
		return squares, row.Cells
	case strings.ContainsAny(line[:1], "#%;"):
		return remark, nil
	}
	return prose, nil
}

// isDecoration reports a line of one character that may only underline a title.
func isDecoration(line string) bool {
	line = strings.TrimSpace(line)
	return len(line) >= 3 && strings.ContainsAny(line[:1], "-=~_*#") && strings.Trim(line, line[:1]) == ""
}

func (c *classifier) isRemark(line string, like likeness, fits bool) bool {
	switch {
	case strings.HasPrefix(line, "//"), strings.HasPrefix(line, "/*"), c.sep != packed && like.known == 0 && isRule(line):
		return true
	case isDecoration(line):
		// With no other wall in the map, or with bars for its sides, the line is its top or bottom.
		otherWall := c.alphabet['1'] || c.alphabet['#'] || line[0] == '=' || !fits
		return like.foreign > 0 && otherWall && !c.alphabet['|'] || c.sep != packed
	case strings.HasPrefix(line, "# "), strings.HasPrefix(line, "% "):
		return c.alphabet['0'] && c.alphabet['1'] && !c.blankFloor && (c.sep == packed || !fits)
	}
	return false
}

// numbersAreRow tells a row of a few digits from a size or coordinates.
func (c *classifier) numbersAreRow(numbers []Number, row Row, like likeness) bool {
	cells := row.trimmed()
	statesWidth := slices.ContainsFunc(numbers, func(n Number) bool { return n.Value == c.width && n.Value > 3 })
	switch {
	case c.sep != packed && len(cells) == c.width:
		return true
	case statesWidth, c.sep == packed && like.foreign > 0 && len(numbers) > 1 && !c.blankFloor:
		return false
	case len(cells) == c.width:
		return like.known > 0 || len(numbers) == 1 && c.alphabet['0']
	}
	return like.foreign == 0 && (len(cells) >= 3 || c.blankFloor && (c.sep == packed || row.length() == c.length))
}

// wordsAreRow reports whether a line that reads as text has a row's worth of squares.
func (c *classifier) wordsAreRow(cells []Symbol, like likeness) bool {
	enough := like.known >= max(c.width-2, 2) && like.known > like.foreign
	return enough || len(cells) == c.width && (c.isWalledIn(cells) || like.known > 2*like.foreign)
}

func (c *classifier) isWalledIn(cells []Symbol) bool {
	return c.likeness([]Symbol{cells[0], cells[len(cells)-1]}).known == 2
}

// areMarks reports one or two letters among blanks, as above an opening.
func (c *classifier) areMarks(cells []Symbol) bool {
	marks := slices.DeleteFunc(slices.Clone(cells), func(s Symbol) bool { return s == Blank })
	return len(marks) <= 2 && (len(marks) == 1 || len(cells) > 2) &&
		!slices.ContainsFunc(marks, func(s Symbol) bool { return s < tooMany && !unicode.IsLetter(rune(s)) })
}

// rowBesideWords returns the row with which a line of words begins or ends, as
// the first and last rows often do in a chat.
func (c *classifier) rowBesideWords(line string) []Symbol {
	const reach = 300 // how many bytes of words there may be
	for at := range len(line) {
		if at > reach && at < len(line)-reach || !strings.ContainsRune(" \t:=", rune(line[at])) {
			continue
		}
		before, after := strings.Fields(line[max(at-reach, 0):at]), strings.Fields(sample(line[at+1:]))
		if len(before) == 0 || len(after) == 0 {
			continue
		}
		if cells := c.wholeRow(line[at+1:], before[len(before)-1], at <= reach); cells != nil {
			return cells
		}
		if cells := c.wholeRow(line[:at], after[0], at >= len(line)-reach); cells != nil {
			return cells
		}
	}
	return nil
}

// wholeRow returns the cells of a part of a line if they are just a row, and the
// word next to that part could not be more of it.
func (c *classifier) wholeRow(part, nextWord string, inReach bool) []Symbol {
	if !inReach || len(part) < c.width || c.likeness(c.split(nextWord, c.sep)).foreign == 0 {
		return nil
	}
	cells := c.split(strings.TrimSpace(part), c.sep)
	like := c.likeness(Row{Cells: cells}.trimmed())
	if (Row{Cells: cells}).width() != c.width || c.width < 3 || like.foreign > 2 || like.known <= like.foreign ||
		!c.blankFloor && slices.Contains(Row{Cells: cells}.trimmed(), Blank) {
		return nil
	}
	return cells
}
