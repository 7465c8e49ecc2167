package table

import (
	"slices"
	"strings"

	"mazebot/internal/phrase"
	"mazebot/internal/read/draft"
	"mazebot/internal/read/text"
)

// An array is a run of rows with like code between each two.
type array struct {
	start, end int         // offsets
	lines      []text.Line // the rows as text, if they are strings
	rows       []Row
	joints     []string // the code before each row
	shorthand  []int    // the rows that are written as one value
}

// findArrays returns the runs of spans, in brackets or quotes, that look like mazes.
func findArrays(code string, spans [][]int, split func(string) []Symbol) []array {
	var arrays []array
	line, counted := 1, 0
	for _, at := range spans {
		inside := code[at[0]+1 : at[1]-1]
		cells := split(inside)
		times := repetition().FindString(sample(code[at[1]:]))
		if len(cells) < 2 && !isListItem(code, at[0], at[1]+len(times)) {
			continue
		}
		line, counted = line+strings.Count(code[counted:at[0]], "\n"), at[0]
		if n := len(arrays) - 1; n < 0 || code[arrays[n].start] != code[at[0]] ||
			!arrays[n].goesOn(code[arrays[n].end:at[0]], len(cells)) {
			arrays = append(arrays, array{start: at[0], end: at[0]})
		}
		a := &arrays[len(arrays)-1]
		a.joints, a.end = append(a.joints, code[a.end:at[0]]), at[1]
		isZeros := code[at[0]] == '{' && strings.Trim(inside, "0, \t\n") == "" && len(cells) < 2
		if isZeros || len(cells) == 1 && times != "" {
			a.shorthand, a.end = append(a.shorthand, len(a.rows)), a.end+len(times)
			cells = append(cells, '0')[:1] // the value of {} is 0
		}
		if a.rows = append(a.rows, Row{line, cells}); isQuote(code[at[0]]) {
			a.lines = append(a.lines, stringLines(unescape(inside), line)...)
		}
	}
	return slices.DeleteFunc(arrays, func(a array) bool { return !a.looksLikeMaze(len(code)) })
}

// goesOn reports whether a row of so many cells, after a joint, belongs to the array.
// Digits may differ between joints, as in "m[1] =" and "m[2] =".
func (a array) goesOn(joint string, cells int) bool {
	plain := func(joint string) string { return notInJoint().ReplaceAllString(sample(joint), "") }
	if len(a.rows) == 1 {
		return plain(joint) == "" || cells == a.rows[0].length() && len(plain(joint)) < 20
	}
	isComment := strings.Count(joint, "\n") == 1 && !strings.ContainsAny(joint, "[]{}()=")
	return plain(joint) == plain(a.joints[1]) || isComment && cells == a.rows[0].length()
}

// looksLikeMaze rules out points, moves, colours, other code, and an array of zeros
// that the program will fill. A tiny map must be most of the file.
func (a array) looksLikeMaze(fileLength int) bool {
	var cells []Symbol
	for _, row := range a.rows[:min(len(a.rows), 20)] {
		cells = append(cells, row.Cells...)
	}
	if len(cells) < 2 || a.width() == 0 {
		return false
	}
	slices.Sort(cells)
	cols, hasLongNames := a.width(), cells[len(cells)-2] > tooMany
	kinds := len(slices.Compact(cells))
	if len(a.rows) > 2 && kinds > 1 && (cols > 3 || cols == 3 && !hasLongNames) {
		return kinds <= 3+len(cells)/4
	}
	return max(len(a.rows), len(a.lines)) > 1 && (a.end-a.start)*2 > fileLength && (cols > 2 || kinds <= 2)
}

// checkJoints refuses an array that has lost rows, or their brackets.
func (a array) checkJoints() error {
	for i, joint := range a.joints {
		switch bare := strings.Trim(joint, " \t\n,"); {
		case bare == "...":
			return incomplete(a.rows[i].Line)
		case bare != "" && strings.Trim(bare, "01, ") == "":
			return phrase.RefuseLine(a.rows[i].Line, "follows squares that have no brackets. Add them.")
		}
	}
	return nil
}

// A program may write a row as one value: {0} in C, and [1]*9 or [1]*n in Python.

var repetition = text.Pattern(`^ ?\* ?\w+`)

// isListItem tells brackets that stand in a list from an index or a call.
func isListItem(code string, start, end int) bool {
	before, after := strings.TrimRight(code[:start], " \t\n"), strings.TrimLeft(code[end:], " \t\n")
	return !isQuote(code[start]) && end-start < 30 &&
		strings.ContainsAny(before[max(len(before)-1, 0):], "[{,") && strings.IndexAny(sample(after), "]},") == 0
}

// width returns the commonest length of the rows that have several cells.
func (a array) width() int {
	return commonest(slices.DeleteFunc(slices.Clone(a.rows), func(r Row) bool { return r.length() < 2 }), Row.length)
}

// fillShorthand makes each row of one value as long as the others.
func (a array) fillShorthand(t *Table) {
	if a.shorthand == nil {
		return
	}
	cols := a.width()
	for _, i := range a.shorthand {
		if t.Rows[i].length() == 1 && len(t.Rows)*cols <= draft.MaxSquares {
			t.Rows[i].Cells = slices.Repeat(t.Rows[i].Cells, cols)
		}
	}
	t.Notes.Add("Read a row of one value as that value in every square, first on line %d.", t.Rows[a.shorthand[0]].Line)
}

// anyItem matches a character of a list, or a whole list inside it. A zero byte stands for the rows.
const anyItem = `(?:[^][{};:=\x00]|\[[^][\x00]*\]|\{[^{}\x00]*\})`

var (
	// listAround matches the list that holds the rows. Its groups are the items before and after them.
	listAround = text.Pattern(`[\[{](?:\s*(` + anyItem + `*),)?` + anyItem + `*?\x00` +
		anyItem + `*?(?:,\s*(` + anyItem + `*))?[\]}]`)
	// noItem matches what may follow the last row of a list: a comment, or a value that ends it.
	noItem = text.Pattern(`^(?:[\s,]|(?:#|--|%).*|NULL|nullptr|nil|""|0)*$`)
)

// checkOtherItems refuses a list that has more in it than the rows that were found,
// such as a row that is worked out by code.
func (a array) checkOtherItems(code string) error {
	const reach = 2000
	before, after := code[max(a.start-reach, 0):a.start], code[a.end:min(a.end+reach, len(code))]
	items, line := listAround().FindStringSubmatch(before+"\x00"+after), a.rows[0].Line
	switch {
	case items == nil, noItem().MatchString(items[1] + "\n" + items[2]):
		return nil
	case noItem().MatchString(items[1]):
		line = a.rows[len(a.rows)-1].Line
	}
	return phrase.RefuseLine(line, "is next to an item of the array that is not a plain row. "+
		"Write out its squares like those of the other rows, or remove it.")
}
