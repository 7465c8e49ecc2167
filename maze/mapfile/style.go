package mapfile

import (
	"regexp"
	"strings"
	"unicode/utf8"
)

// A style is what parts the squares of a row.
type style byte

const (
	packed     style = 0 // nothing: each character is a square
	spaced     style = ' '
	tabs       style = '\t'
	commas     style = ','
	semicolons style = ';'
)

// maxSplit is enough for a legal row of doubled and indented squares.
const maxSplit = 3 * MaxSide

// split appends the squares of a line to buf.
func (s style) split(buf []symbol, text string, t *symbols) []symbol {
	text = cutComment(text)
	limit := len(buf) + maxSplit
	if s == packed {
		text = strings.TrimRight(text, ",;")
		for i := 0; i < len(text) && len(buf) < limit; i++ {
			if c := text[i]; c < utf8.RuneSelf {
				buf = append(buf, symbol(c))
				continue
			}
			_, size := utf8.DecodeRuneInString(text[i:])
			buf = append(buf, t.of(text[i:i+size]))
			i += size - 1
		}
		return buf
	}
	// A flat array in code has a bracket only on its first row and its last.
	if s == spaced || s == commas {
		text = strings.Trim(text, " \t[]{};")
	}
	for start, i := 0, 0; i <= len(text) && len(buf) < limit; i++ {
		if i < len(text) && style(text[i]) != s && (s != spaced || text[i] != '\t') {
			continue
		}
		switch cell := text[start:i]; {
		case len(cell) == 1 && cell[0] > ' ':
			buf = append(buf, symbol(cell[0]))
		case s != spaced || cell != "":
			buf = append(buf, t.of(strings.TrimSpace(cell)))
		}
		start = i + 1
	}
	return buf
}

// cutComment removes a comment from the end of a row.
func cutComment(text string) string {
	if at := strings.Index(text, "//"); at > 0 && strings.TrimSpace(text[:at]) != "" {
		return strings.TrimRight(text[:at], " \t")
	}
	at := strings.IndexByte(text, '#')
	if at > 1 && (text[at-1] == ' ' || text[at-1] == '\t') && strings.ContainsAny(text[:at], "01") && hasWord(text[at:]) {
		return strings.TrimRight(text[:at], " \t")
	}
	return text
}

// hasWord reports three different letters in a row, which squares seldom are.
func hasWord(text string) bool {
	var a, b rune
	for _, r := range text {
		if r < 'A' || !isLetter(r) {
			a, b = 0, 0
			continue
		}
		if a != 0 && a != b && b != r && a != r {
			return true
		}
		a, b = b, r
	}
	return false
}

var (
	// A spaced square is one character, a whole number as numpy writes it, or a flag.
	spacedSquare = regexp.MustCompile(`^(?:[^,;]|-1|[2-9]\d\d?|["'].["']|\d\.0*(?:[eE][+-]\d+)?|(?i:true|false))$`)
	flags        = strings.NewReplacer("true", "1", "True", "1", "TRUE", "1", "false", "0", "False", "0", "FALSE", "0")
)

// detectStyle lets the first lines that are not prose vote, by their length.
func detectStyle(lines []line) style {
	const voters, prefix = 100, 200
	var v votes
	n := 0
	for _, l := range lines {
		text := strings.Trim(cutComment(l.text[:min(len(l.text), prefix+MaxSide)]), " ")
		if text = flags.Replace(text[:min(len(text), prefix)]); text == "" || hasWord(text) {
			continue
		}
		v.cast(text)
		if n++; n == voters {
			break
		}
	}
	return v.winner()
}

type votes struct {
	weight   [utf8.RuneSelf]int // by style
	squares  map[string]int     // what the spaced lines hold
	wideGaps bool               // some spaced squares are more than one space apart
	tabbed   int                // the weight of the spaced lines that hold a tab
	drawing  bool
}

func (v *votes) cast(text string) {
	v.drawing = v.drawing || strings.Contains(text, "██") || strings.Contains(text, "S •") || strings.Contains(text, "• •")
	fields := strings.Fields(text)
	weight := 0
	for _, f := range fields {
		weight += utf8.RuneCountInString(f)
	}
	for _, s := range []style{semicolons, commas} {
		if n := strings.Count(text, string(s)); n > 1 || n == 1 && !strings.HasSuffix(text, string(s)) {
			v.weight[s] += weight
			return
		}
	}
	var simple []string
	solid := false
	for _, f := range fields {
		if spacedSquare.MatchString(strings.Trim(f, "[]{};")) {
			simple = append(simple, f)
		}
		solid = solid || len(f) >= 3 && strings.Trim(f, f[:1]) == ""
	}
	tab := strings.Contains(text, "\t")
	if solid || len(simple)*3 < len(fields)*2 || len(fields) < 2 && !tab {
		v.weight[packed] += weight
		return
	}
	v.weight[spaced] += weight
	if tab {
		v.tabbed += weight
	}
	v.wideGaps = v.wideGaps || strings.Contains(text, "  ")
	if v.squares == nil {
		v.squares = map[string]int{}
	}
	for _, f := range simple {
		v.squares[canonical(f)]++
	}
}

func (v *votes) winner() style {
	best := packed
	for _, s := range []style{spaced, commas, semicolons} {
		if v.weight[s] > v.weight[best] {
			best = s
		}
	}
	switch {
	case v.drawing:
		return packed
	case best != spaced || v.showsFloor():
		return best
	case v.tabbed*2 > v.weight[spaced]:
		return tabs // walls, and empty cells for floor
	case v.wideGaps:
		return packed // walls, and spaces for floor
	}
	return spaced
}

// showsFloor reports whether spaced lines have a symbol for floor beside the one
// for wall. If not, their white space is the floor.
func (v *votes) showsFloor() bool {
	if v.squares["0"] > 0 && v.squares["1"] > 0 && v.squares["0"]+v.squares["1"] > v.squares["#"] {
		return true
	}
	common := 0
	for square, n := range v.squares {
		if n >= 3 && n*10 >= v.weight[spaced]/len(square) || square == "." {
			common++
		}
	}
	return common >= 2
}
