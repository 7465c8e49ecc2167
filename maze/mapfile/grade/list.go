package grade

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"mazebot/maze"
)

const (
	number = `-?\d{1,9}`
	pair   = `(` + number + `[ \t,;]+` + number + `)`
	axis   = `(?:row|r|i|j|x|y|col|column|c)\W{0,4}\d+`
)

// pairForms find squares in their usual spellings. The last group, or else the whole match,
// must hold exactly two numbers, so that the rows of a map are no list.
var pairForms = []*regexp.Regexp{
	regexp.MustCompile(`[(\[{<]\s*(` + number + `[\s,;]+` + number + `)\s*(?:,\s*\w+\s*)?[)\]}>]`), // (1, 2), <1,2,dir>

	regexp.MustCompile(`(?i)\b` + axis + `\W{0,20}` + axis),              // r1c2, x=2 y=1
	regexp.MustCompile(`\[\d+]\[\d+]`),                                   // [1][2]
	regexp.MustCompile(number + `(?:,` + number + `)+`),                  // 1,2
	regexp.MustCompile(number + `(?:[ \t]*[,;][ \t]*` + number + `)+`),   // 1, 2
	regexp.MustCompile(number + `(?:[ \t]+` + number + `)+`),             // 1 2
	regexp.MustCompile(`(?m)^[ \t]*` + pair + `(?:[ \t,;]+\w+)?[ \t]*$`), // a table of row, col and direction
	regexp.MustCompile(`(?m)^[ \t]*\d+[ \t,;]+` + pair + `[ \t]*$`),      // a table of step, row and col
}

// flatList matches one line of nothing but numbers, and pairOfFlatList takes them in twos.
var (
	flatList       = regexp.MustCompile(`^\s*\d+(?:[ \t]+\d+){3,}\s*$`)
	pairOfFlatList = regexp.MustCompile(pair)
)

// checkLists judges text as a list of squares, in each spelling that finds some.
func (t Task) checkLists(source string) []finding {
	forms := pairForms
	if flatList.MatchString(source) {
		forms = []*regexp.Regexp{pairOfFlatList}
	}
	var readings []finding
	for _, form := range forms {
		all, body := pairsOfForm(form, source)
		if len(all) == 0 {
			continue
		}
		lists := [][][2]int{body, all}
		if len(body) == len(all) {
			lists = lists[:1]
		}
		for _, pairs := range lists {
			pairs = t.withoutSize(pairs)
			f := t.inBestNumbering(pairs, func(squares []maze.Point, n numbering) finding {
				return t.checkWalk(slices.Compact(squares), n)
			})
			if readings = append(readings, f); f.isRight() {
				return readings
			}
		}
	}
	return readings
}

// withoutSize drops the map's size from the head of a list. Counted from 1 that is also
// the last square, but then the next one is beside it.
func (t Task) withoutSize(pairs [][2]int) [][2]int {
	size := [2]int{t.Map.Maze.Rows(), t.Map.Maze.Cols()}
	if len(pairs) > 1 && pairs[0] == size && !adjacent(numbering{}.square(size), numbering{}.square(pairs[1]), true) {
		return pairs[1:]
	}
	return pairs
}

// pairsOfForm returns all the squares that a form finds, and those that are not in a
// heading or a closing remark: a line whose words differ from those of most squares' lines.
func pairsOfForm(form *regexp.Regexp, source string) (all, body [][2]int) {
	var wording []string // of each pair's line
	counts, usual := map[string]int{}, ""
	lineEnd, words := -1, ""
	for _, match := range form.FindAllStringSubmatchIndex(source, -1) {
		from, to := match[len(match)-2], match[len(match)-1]
		pair, ok := parsePair(source[from:to])
		if !ok {
			return nil, nil
		}
		if from > lineEnd {
			start := strings.LastIndexByte(source[:from], '\n') + 1
			line, _, _ := strings.Cut(source[start:], "\n")
			lineEnd, words = start+len(line), letters(line)
		}
		all, wording = append(all, pair), append(wording, words)
		if counts[words]++; counts[words] > counts[usual] {
			usual = words
		}
	}
	for i, pair := range all {
		if wording[i] == usual || wording[i] == "" {
			body = append(body, pair)
		}
	}
	return all, body
}

func letters(line string) string {
	return strings.Join(strings.FieldsFunc(line, func(r rune) bool { return !unicode.IsLetter(r) }), "")
}

var integer = regexp.MustCompile(`(?:\B-)?\d{1,9}`)

func parsePair(source string) (pair [2]int, ok bool) {
	numbers := integer.FindAllString(source, 3)
	if len(numbers) != 2 {
		return pair, false
	}
	pair[0], _ = strconv.Atoi(numbers[0]) // at most nine digits
	pair[1], _ = strconv.Atoi(numbers[1])
	return pair, true
}
