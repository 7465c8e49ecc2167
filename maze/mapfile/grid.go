package mapfile

import (
	"regexp"
	"slices"
	"strings"

	"mazebot/maze"
	"mazebot/maze/mapfile/internal/draft"
)

// A line is a line of the file that is not empty.
type line struct {
	number int
	text   string
}

// A row is a line, or a part of one, that has been split into squares.
type row struct {
	line
	squares []symbol
	apart   bool // a blank line or a comment lies above it
}

// trimmed returns the squares from the first that is not blank to the last.
func (w row) trimmed() []symbol {
	s := w.squares[w.indent():]
	for len(s) > 0 && s[len(s)-1] == blank {
		s = s[:len(s)-1]
	}
	return s
}

func (w row) indent() int {
	n := 0
	for n < len(w.squares) && (w.squares[n] == blank || w.squares[n] == '\t') {
		n++
	}
	return n
}

func (w row) width() int { return len(w.trimmed()) }

// A grid is rows of symbols. Once it is found, they are all of one length.
type grid []row

func (g grid) cols() int { return len(g[0].squares) }

func (g grid) size() int {
	if len(g) == 0 {
		return 0
	}
	return len(g) * g.cols()
}

// drawn returns the rows that are not all blank.
func (g grid) drawn() grid {
	return slices.DeleteFunc(slices.Clone(g), func(w row) bool { return w.width() == 0 })
}

func (g grid) at(p maze.Point) symbol { return g[p.Row].squares[p.Col] }

func (g grid) tally() *tally {
	var t tally
	for _, w := range g {
		t.add(w.squares)
	}
	return &t
}

// find returns the first square that holds a symbol.
func (g grid) find(s symbol) maze.Point {
	for r, w := range g {
		for c, have := range w.squares {
			if have == s {
				return maze.Point{Row: r, Col: c}
			}
		}
	}
	return maze.Point{}
}

// usual returns the measure that most rows have, the earliest in a tie, and how
// many rows have it.
func (g grid) usual(measure func(row) int) (value, rows int) {
	counts := map[int]int{}
	for _, w := range g {
		counts[measure(w)]++
	}
	for _, w := range g {
		if v := measure(w); counts[v] > rows {
			value, rows = v, counts[v]
		}
	}
	return value, rows
}

func length(w row) int { return len(w.squares) }

// checkRectangle refuses a grid that is too large, or the first row of an odd length.
func (g grid) checkRectangle() error {
	cols, _ := g.usual(length)
	if err := draft.CheckSquares(len(g), cols); err != nil {
		return err
	}
	for _, w := range g {
		if len(w.squares) != cols {
			return wrongLength(w.number, len(w.squares), cols)
		}
	}
	return nil
}

func wrongLength(line, have, want int) error {
	unit, fix := "squares", "Add what is missing"
	if have == 1 {
		unit = "square"
	}
	if have > want {
		fix = "Remove what is extra"
	}
	return refuseLine(line, "has %d %s, but the other rows have %d. %s and send it again.", have, unit, want, fix)
}

// findGrid looks for an array in code, then for quoted rows, then for plain ones.
func (r *reader) findGrid(text string) (grid, error) {
	code, err := r.scanCode(text)
	if err != nil {
		return nil, err
	}
	if code.array.rows != nil {
		return r.arrayGrid(text, code)
	}
	if quoted := code.quotedRows(); quoted != nil {
		// Beside more plain rows, they are a spreadsheet's headings.
		if g, err := r.largerGridBeside(text, quoted[0].number, len(quoted)*len(quoted[0].text)); g != nil && err == nil {
			return g, nil
		}
		return r.lineGrid(quoted)
	}
	if code.objects > 8 {
		return nil, refuse("The squares are objects with named fields, which cannot be told apart safely. Write each as `0` (open) or `1` (wall).")
	}
	return r.plainGrid(text)
}

func (r *reader) plainGrid(text string) (grid, error) {
	lines, err := splitLines(text, 1)
	if err != nil {
		return nil, err
	}
	return r.lineGrid(lines)
}

// largerGridBeside returns the grid of plain rows, if there is one that has more
// than so many squares and does not take in a given line.
func (r *reader) largerGridBeside(text string, line, squares int) (grid, error) {
	trial := *r
	g, err := trial.plainGrid(text)
	if err != nil || g.size() <= squares || slices.ContainsFunc(g, func(w row) bool { return w.number == line }) {
		return nil, err
	}
	*r = trial
	return g, nil
}

// splitLines returns the lines that are not empty, without chat's markup.
func splitLines(text string, first int) ([]line, error) {
	var lines []line
	number := first - 1
	for l := range strings.SplitSeq(text, "\n") {
		if number++; l == "" {
			continue
		}
		if len(lines) == maxLines {
			return nil, refuse("The file has over 20,000 lines, and the limit for a map is 4,096 squares a side. Send a smaller one.")
		}
		lines = append(lines, line{number, unfence(l)})
	}
	return lines, nil
}

var languageTag = regexp.MustCompile(`^[a-w][a-z+]*\s*$`)

// unfence removes quotation marks, code fences and a Python string's quotes.
// What stands between two on one line is kept, as a row may.
func unfence(l string) string {
	l = strings.TrimPrefix(l, "> ")
	for _, fence := range []string{"```", `"""`, "'''", "`"} {
		if fence == "`" && strings.Count(l, fence) != 1 && (!strings.HasPrefix(l, fence) || !strings.HasSuffix(l, fence)) {
			continue
		}
		before, after, found := strings.Cut(l, fence)
		switch {
		case !found:
		case fence == "```" && strings.TrimSpace(before) == "" && languageTag.MatchString(after):
			return ""
		case strings.TrimSpace(before) == "" || strings.TrimSpace(after) == "":
			return before + strings.TrimSuffix(after, fence)
		default:
			return before + " " + strings.TrimSuffix(after, fence)
		}
	}
	return l
}
