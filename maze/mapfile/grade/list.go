package grade

import (
	"encoding/json"
	"regexp"
	"slices"
	"strconv"

	"mazebot/maze"
)

// checkList judges a list of squares, if the text is one.
func (t Task) checkList(text string) (finding, bool) {
	pairs := findPairs(text)
	if len(pairs) == 0 {
		return finding{}, false
	}
	return t.inBestNumbering(pairs, func(squares []maze.Point, n numbering) finding {
		return t.checkWalk(slices.Compact(t.withoutHeading(squares)), n)
	}), true
}

// routeField returns the route of a JSON object, and any other text as it is.
func routeField(text string) string {
	var object struct{ Route, Path, Solution json.RawMessage }
	if json.Unmarshal([]byte(text), &object) == nil {
		for _, field := range []json.RawMessage{object.Route, object.Path, object.Solution} {
			if field != nil {
				return string(field)
			}
		}
	}
	return text
}

// withoutHeading drops the start and goal that a program printed before its route.
func (t Task) withoutHeading(squares []maze.Point) []maze.Point {
	if len(squares) > 3 && t.isEnd(squares[0]) && t.isEnd(squares[1]) && slices.Contains(squares[:2], squares[2]) {
		return squares[2:]
	}
	return squares
}

const (
	number = `-?\d{1,9}`
	axis   = `(?:row|r|x|y|col|column|c)\W{0,4}\d+`
)

// pairForms find squares in their usual spellings. A match must hold exactly two numbers,
// so that the rows of a map are no list. The first group, if there is one, is the square.
var pairForms = []*regexp.Regexp{
	// (1, 2), [1 2], or <1,2,dir> with a direction
	regexp.MustCompile(`[(\[{<]\s*(` + number + `\s*[,;\s]\s*` + number + `)\s*(?:,\s*\w+\s*)?[)\]}>]`),
	regexp.MustCompile(`(?i)\b` + axis + `\W{0,20}` + axis),            // r1c2, or x=2 y=1
	regexp.MustCompile(`\[\d+]\[\d+]`),                                 // [1][2]
	regexp.MustCompile(number + `(?:,` + number + `)+`),                // 1,2
	regexp.MustCompile(number + `(?:[ \t]*[,;][ \t]*` + number + `)+`), // 1, 2
	regexp.MustCompile(number + `(?:[ \t]+` + number + `)+`),           // 1 2
}

var integer = regexp.MustCompile(`(?:\B-)?\d{1,9}`)

// findPairs returns the squares of the spelling that finds the most.
func findPairs(text string) [][2]int {
	var most [][2]int
	for _, form := range pairForms {
		if pairs := pairsOfForm(form, text); len(pairs) > len(most) {
			most = pairs
		}
	}
	return most
}

func pairsOfForm(form *regexp.Regexp, text string) [][2]int {
	var pairs [][2]int
	for _, match := range form.FindAllStringSubmatch(text, -1) {
		pair, ok := parsePair(match[len(match)-1])
		if !ok {
			return nil
		}
		pairs = append(pairs, pair)
	}
	return pairs
}

func parsePair(text string) (pair [2]int, ok bool) {
	numbers := integer.FindAllString(text, 3)
	if len(numbers) != 2 {
		return pair, false
	}
	pair[0], _ = strconv.Atoi(numbers[0]) // at most nine digits
	pair[1], _ = strconv.Atoi(numbers[1])
	return pair, true
}
