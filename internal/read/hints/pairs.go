package hints

import (
	"regexp"
	"slices"
	"strings"

	"mazebot/internal/read/text"
)

// A meaning is what a key stands for.
type meaning int

const (
	wall meaning = iota
	floor
	start
	goal
	unknown
)

// keyWords are the words for each meaning.
var keyWords = [unknown]string{
	wall: `walls?|blocked|blocks?|obstacles?|barriers?|pared(?:es?)?|muros?|murs?|wand|墙壁?|障碍物?|벽|壁`,
	floor: `open|floors?|paths?|passages?|free|empty|roads?|corridors?|walkable|` +
		`camino|caminho|libre|livre|chemin|weg|通路|길`,
	start: `start(?:ing)?|begin|entry|entrance|source|src|origin|from|` +
		`entrada|in[ií]cio|entr[ée]e|d[ée]part|eingang|起点|入口|시작|출발`,
	goal: `goals?|end(?:ing)?|exits?|finish|targets?|dest(?:ination)?|dst|to|` +
		`salida|sa[ií]da|meta|fi[nm]|sortie|arriv[ée]e|ausgang|ziel|终点|出口|도착`,
}

// A pair is one "key = value" of a line. It has a symbol, or one or two numbers.
type pair struct {
	key     string
	symbol  string
	numbers []string
	axis    string // the name of the first number, such as "x" or "row"
	line    int
	loose   bool // alone on its line, with the key first
	inField bool // of JSON
}

const (
	number = `-?\d+(?:\.\d*)?(?:e[+-]?\d+)?`
	link   = `(?P<link> ?(?:=>|->|:=|[=:→]|表示|为|是) ?| (?:-|is|are|means|marks|for|represents?|denotes?) | )`
	symbol = `(?P<symbol>'.'|".+?"|-?\d+|spaces?|blanks?|\S)`
	axis   = `(?:x|y|row|col(?:umn)?|r|c|i|j)`
	filler = `(?: (?:pos(?:ition)?|point|cell|node|square|location|coord(?:inate)?s?|index|symbol|char|value|is|at))*`
)

var (
	anyKey = `(?P<key>` + strings.Join(keyWords[:], "|") + `)`
	// pairForms are tried in order. Each has an example.
	pairForms = patternsOf(
		// start (x,y): Point(3, 4)    "goal": {"row": 2, "col": 0}
		anyKey+filler+`(?: ?\((?P<axis>`+axis+`), ?`+axis+`\))?(?:`+link+`|\b)(?:new )?(?:[\w.]*[(\[{] ?)?`+
			`(?:(?P<axis>`+axis+`) ?[=:]? ?)?(?P<number>`+number+`)(?: ?[,;] ?| )`+
			`(?:`+axis+` ?[=:]? ?)?(?P<number>`+number+`) ?[)\]}]?`,
		// start row = 2
		anyKey+filler+` ?(?P<axis>`+axis+`)`+link+`(?P<number>`+number+`)`,
		// wall: #
		`(?P<first>)`+anyKey+filler+link+symbol,
		// 0s are walls
		symbol+`(?:'?s)?(?:`+link+`|-)(?:an? |the )?`+anyKey+filler,
		// seed = 7
		`\pL[\pL\d ]* ?[=:] ?(?:[^\s,;]*\d[^\s,;]*|'[^']*'|"[^"]*"|[(\[{][^)\]}]*[)\]}]|[(\[{]*$)`,
	)
)

func patternsOf(forms ...string) (patterns []func() *regexp.Regexp) {
	for _, form := range forms {
		const end = `(?:[.,;)\]}]* (?:and )?|[,;]|[.,;)\]}]*$)`
		patterns = append(patterns, text.Pattern(`(?i)^(?:the )?(?:`+form+`)`+end))
	}
	return patterns
}

// parsePairs returns the pairs of a line, or nil if any of it is something else.
func parsePairs(line string, number int) []pair {
	var pairs []pair
	for rest := tidy(line); rest != ""; {
		i := slices.IndexFunc(pairForms, func(form func() *regexp.Regexp) bool { return form().MatchString(rest) })
		if i < 0 {
			return nil
		}
		match := pairForms[i]().FindStringSubmatch(rest)
		p, spaced := newPair(pairForms[i](), match)
		rest = rest[len(match[0]):]
		alone := pairs == nil && rest == ""
		if alone && spaced && p.symbol != "" { // a title, such as "Path 1"
			return nil
		}
		p.line, p.loose = number, p.loose && alone
		pairs = append(pairs, p)
	}
	return pairs
}

// newPair also reports whether only a space links the key and the value.
func newPair(form *regexp.Regexp, match []string) (p pair, spaced bool) {
	for i, name := range form.SubexpNames() {
		switch s := match[i]; {
		case name == "first":
			p.loose = true
		case s == "":
		case name == "key":
			p.key = strings.ToLower(s)
		case name == "symbol":
			p.symbol = s
		case name == "number":
			p.numbers = append(p.numbers, s)
		case name == "axis":
			p.axis = strings.ToLower(s)
		case name == "link":
			spaced = s == " "
		}
	}
	return p, spaced
}

// rewrites bring the ways of code and of prose to plain "key = value" pairs.
var rewrites = []struct {
	pattern func() *regexp.Regexp
	with    string
}{
	{text.Pattern(`\s+`), " "},
	{text.Pattern(`^#define (\w+) `), "$1 = "},
	{text.Pattern(`^[Ss][ :=]+(\(?\d+[ ,]+\d+\)?)$`), "start = $1"},
	{text.Pattern(`^[EeGg][ :=]+(\(?\d+[ ,]+\d+\)?)$`), "goal = $1"},
	// const int start[2] =
	{text.Pattern(`\b(?:public|private|static|final|const|let|var|int|char|Point)(?:\[\])? |self\.`), ""},
	{text.Pattern(`\[\d*\] ?=`), " ="},
	// start, end = (0, 1), (4, 1)
	{text.Pattern(`^(\w+), ?(\w+) ?= ?(\([^)]*\)|\[[^\]]*\]|\d+) ?, ?`), "$1 = $3, $2 = "},
	// "row": "2"
	{text.Pattern(`["'](\w\w+|[xyrcij])["'] ?(:)|"(\d+)"`), "$1$2$3"},
	// startRow, start_row
	{text.Pattern(`(\p{Ll}{2})(\p{Lu})|(\pL)_(\pL)`), "$1$3 $2$4"},
	// what comes before the first pair
	{text.Pattern(`(?i)^(?:[({]|[\]}),;]+ ?|[-*] (\pL\pL)|(?:legend|key|note|where):? )`), "$1"},
}

func tidy(line string) string {
	line = strings.TrimSpace(line)
	for _, r := range rewrites {
		line = r.pattern().ReplaceAllString(line, r.with)
	}
	return strings.TrimSpace(line)
}

// keyMeanings has a group for each meaning.
var keyMeanings = text.Pattern(`^(?:(` + strings.Join(keyWords[:], ")|(") + `))$`)

func (p pair) meaning() meaning {
	if groups := keyMeanings().FindStringSubmatch(p.key); groups != nil {
		return meaning(slices.Index(groups[1:], p.key))
	}
	return unknown
}

func (p pair) isEnd() bool { return p.meaning() == start || p.meaning() == goal }

func (p pair) isAcross() bool {
	return p.axis == "x" || p.axis == "j" || strings.HasPrefix(p.axis, "c")
}
