package mapfile

import (
	"regexp"
	"slices"
	"strings"
)

// A meaning is what a legend may call a symbol, as a pattern.
type meaning string

const (
	wallWords  meaning = `walls?|blocked|blocks?|obstacles?|barriers?|cannot|can't|墙壁?|障碍|벽`
	floorWords meaning = `open|floor|paths?|passages?|free|empty|road|corridors?|walkable|can walk|通路|길`
	startWords meaning = `start(?:ing)?|begin|entry|entrance|source|src|起点|入口|시작|출발`
	goalWords  meaning = `goal|end(?:ing)?|exit|finish|target|dest(?:ination)?|dst|终点|出口|도착`
)

var (
	meanings = []meaning{wallWords, floorWords, startWords, goalWords}
	// legendToken has a group for each meaning, and then one for anything else.
	legendToken = longest(`(?i)(` + wallWords + `)|(` + floorWords + `)|(` + startWords + `)|(` + goalWords + `)|(表示|[a-z_]{2,}|-?\d+s?|=>|->|\S)`)
	links       = []string{"=", "=>", ":", "->", "-", "→", "表示", "为", "是", "is", "are", "means", "marks", "for", "represent", "represents"}
	filler      = []string{`"`, "'", "(", ")", ",", ";", ":", "an", "the", "and"}
)

// longest compiles a pattern that takes "opening" whole, not as "open".
func longest(pattern meaning) *regexp.Regexp {
	re := regexp.MustCompile(string(pattern))
	re.Longest()
	return re
}

// An entry of a legend gives a symbol a meaning.
type entry struct {
	symbol  string
	meaning meaning
	linked  bool // by = or the like, not just side by side
}

// entries reads a line as pairs of a symbol and a meaning, in either order.
func entries(text string) (found []entry, alone bool) {
	var e entry
	words := 0
	for _, m := range legendToken.FindAllStringSubmatch(text, 60) {
		kind, token := slices.IndexFunc(m[1:], func(group string) bool { return group != "" }), strings.ToLower(m[0])
		half := e.symbol != "" || e.meaning != ""
		switch {
		case kind < len(meanings) && e.meaning != "":
			e = entry{meaning: meanings[kind]}
		case kind < len(meanings):
			e.meaning = meanings[kind]
		case token == "define":
			e = entry{linked: true}
		case half && slices.Contains(links, token) && !e.linked:
			e.linked = true
		case slices.Contains(filler, token), token == "a" && e.linked && e.symbol != "":
		case hasWord(token):
			e, words = entry{}, words+1
		case e.symbol != "":
			e = entry{symbol: strings.TrimSuffix(m[0], "s")}
		default:
			e.symbol = strings.TrimSuffix(m[0], "s")
		}
		if e.symbol != "" && e.meaning != "" {
			found, e = append(found, e), entry{}
		}
	}
	return found, words == 0
}

// legend returns which of the symbols the text around the grid gives a meaning, if
// it gives it to just one. A title such as "Task 1: path finding" is no legend.
func (r *reader) legend(want meaning, symbols ...symbol) (symbol, bool) {
	var named []symbol
	for _, text := range r.proseLines() {
		if isVariable(text) {
			continue
		}
		found, alone := entries(text)
		for _, e := range found {
			q := r.symbols.of(e.symbol)
			sure := len(found) > 1 || e.linked && (alone || want == wallWords)
			if e.meaning == want && sure && slices.Contains(symbols, q) && !slices.Contains(named, q) {
				named = append(named, q)
			}
		}
	}
	if len(named) != 1 {
		return 0, false
	}
	return named[0], true
}

var (
	assignment = regexp.MustCompile(`^\s*(?:\w+\s+)*([a-z_]+)\s*(?::=|=)\s*\S+\s*$`)
	ownOption  = regexp.MustCompile("`[^`]*`")
)

// isVariable reports code such as "blocked = 0", which starts a count. A constant,
// or a variable named just wall, does name a symbol.
func isVariable(text string) bool {
	m := assignment.FindStringSubmatch(cutComment(text))
	return m != nil && m[1] != "wall" || strings.Contains(text, "==") || strings.Contains(text, "!=") || strings.Contains(text, "+=")
}

// proseLines returns the start of the text around the grid, less the options that
// mazebot's own notes suggest.
func (r *reader) proseLines() []string {
	const most, width = 500, 300
	var lines []string
	for _, l := range r.prose[:min(len(r.prose), most)] {
		lines = append(lines, ownOption.ReplaceAllString(l.text[:min(len(l.text), width)], " "))
	}
	return lines
}
