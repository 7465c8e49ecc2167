package hints

import (
	"regexp"
	"strings"
)

// A meaning is what a key stands for.
type meaning int

const (
	wall meaning = iota
	floor
	start
	goal
	height
	width
	unknown
)

// keyWords are the words for each meaning.
var keyWords = [unknown]string{
	wall: `walls?|blocked|blocks?|obstacles?|barriers?|pared(?:es)?|paredes?|muros?|murs?|wand|墙壁?|障碍物?|벽|壁`,
	floor: `open|floors?|paths?|passages?|free|empty|roads?|corridors?|walkable|` +
		`camino|caminho|libre|livre|chemin|weg|通路|길`,
	start: `start(?:ing)?|begin|entry|entrance|source|src|origin|from|` +
		`entrada|in[ií]cio|entr[ée]e|d[ée]part|eingang|起点|入口|시작|출발`,
	goal: `goals?|end(?:ing)?|exits?|finish|targets?|dest(?:ination)?|dst|to|` +
		`salida|sa[ií]da|meta|fi[nm]|sortie|arriv[ée]e|ausgang|ziel|终点|出口|도착`,
	height: `height|rows`,
	width:  `width|cols|columns`,
}

// A pair is one "key = value" of a line. It has a symbol, or one or two numbers.
type pair struct {
	key       string
	symbol    string
	numbers   []string
	axis      string // the name of the first number, such as "x" or "row"
	keyFirst  bool
	separated bool // by = or the like, and not just a space
}

const (
	number = `-?\d+(?:\.\d*)?(?:e[+-]?\d+)?`
	link   = `(?P<link> ?(?:=>|->|:=|[=:→]|表示|为|是) ?| (?:-|is|are|means|marks|for|represents?|denotes?) | )`
	symbol = `(?P<symbol>'.'|".+?"|-?\d+|spaces?|blanks?|\S)`
	axis   = `(?:x|y|row|col(?:umn)?|r|c)`
	filler = `(?: (?:pos(?:ition)?|point|cell|node|square|location|coord(?:inate)?s?|index|symbol|char|value|is|at))*`
)

var (
	anyKey = `(?P<key>` + strings.Join(keyWords[:], "|") + `)`
	// pairForms are tried in order. Each has an example.
	pairForms = compileForms(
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

func compileForms(forms ...string) []*regexp.Regexp {
	var compiled []*regexp.Regexp
	for _, form := range forms {
		compiled = append(compiled, regexp.MustCompile(`(?i)^(?:the )?(?:`+form+`)(?:[.,;)\]}]* (?:and )?|[,;]|[.,;)\]}]*$)`))
	}
	return compiled
}

// parsePairs returns the pairs of a line, or nil if any of it is something else.
func parsePairs(line string) []pair {
	var pairs []pair
lines:
	for rest := tidy(line); rest != ""; {
		for _, form := range pairForms {
			if m := form.FindStringSubmatch(rest); m != nil {
				pairs, rest = append(pairs, newPair(form, m)), rest[len(m[0]):]
				continue lines
			}
		}
		return nil
	}
	return pairs
}

func newPair(form *regexp.Regexp, match []string) pair {
	var p pair
	for i, name := range form.SubexpNames() {
		switch s := match[i]; {
		case name == "first":
			p.keyFirst = true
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
			p.separated = s != " "
		}
	}
	return p
}

// rewrites bring the ways of code and of prose to plain "key = value" pairs.
var rewrites = []struct {
	pattern *regexp.Regexp
	with    string
}{
	{regexp.MustCompile(`\s+`), " "},
	{regexp.MustCompile(`^#define (\w+) `), "$1 = "},
	{regexp.MustCompile(`^[Ss][ :=]+(\(?\d+[ ,]+\d+\)?)$`), "start = $1"},
	{regexp.MustCompile(`^[EeGg][ :=]+(\(?\d+[ ,]+\d+\)?)$`), "goal = $1"},
	{regexp.MustCompile(`\b(?:(?:public|private|static|final|const|let|var|int|char|auto|Point)(?:\[\])? )+|\[\d*\] ?(=)|self\.|this\.`), "$1"},
	{regexp.MustCompile(`^(\w+), ?(\w+) ?= ?(\([^)]*\)|\[[^\]]*\]|\d+) ?, ?`), "$1 = $3, $2 = "},
	{regexp.MustCompile(`["'](\w\w+|[xyrc])["'] ?:`), "$1:"},
	{regexp.MustCompile(`(\p{Ll}{2})(\p{Lu})|(\pL)_(\pL)`), "$1$3 $2$4"},
	{regexp.MustCompile(`(?i)^(?:[({]|[\]}),;]+ ?|[-*] (\pL\pL)|(?:legend|key|note|where):? )`), "$1"},
}

func tidy(line string) string {
	line = strings.TrimSpace(line)
	for _, r := range rewrites {
		line = r.pattern.ReplaceAllString(line, r.with)
	}
	return strings.TrimSpace(line)
}

var keyPatterns = func() (patterns [unknown]*regexp.Regexp) {
	for m, words := range keyWords {
		patterns[m] = regexp.MustCompile(`^(?:` + words + `)$`)
	}
	return patterns
}()

func (p pair) meaning() meaning {
	for m, pattern := range keyPatterns {
		if pattern.MatchString(p.key) {
			return meaning(m)
		}
	}
	return unknown
}
