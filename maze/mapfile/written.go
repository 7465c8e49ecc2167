package mapfile

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"mazebot/maze"
)

// written is the ends as a file gives them, in a way of counting not yet known.
type written struct {
	start, goal *maze.Point // either may be nil
	xFirst      bool        // the file names the first number x, or the column
}

const (
	axis = `(?:"?(x|y|row|col|column|r|c)"?\s*[:=]?\s*)?`
	// pairOf matches "(0, 1)", "Point(4, 3)", `{"x": 3, "y": 4}` and "row 2, col 0".
	pairOf = `[\s"':=]*(?:(?:new )?\w+\(|[(\[{])?\s*` + axis + `(\d{1,4})[\s,;]+(?:int )?(?:[a-z]{3,}_?)??` + axis + `(\d{1,4})\b`
)

// newPlace matches an end's name, or its letter at the start of a line, and a pair.
func newPlace(words meaning, letters string) *regexp.Regexp {
	return regexp.MustCompile(`(?im)(?:^\s*[` + letters + `][\s:=]|(?:^|[^a-z])(?:` + string(words) + `)[ _]?(?:pos(?:ition)?|point|cell|at|is)?)` +
		`(?:\s*\((x|row), ?\w+\))?` + pairOf)
}

var (
	startPlace = newPlace(startWords+`|from`, "s")
	goalPlace  = newPlace(goalWords+`|from\W*\d+\W+\d+\W*to`, "eg")
	// bothPlaces matches "start, end = (0, 0), (2, 0)".
	bothPlaces = regexp.MustCompile(`(?i)(` + string(startWords) + `)\s*,\s*(` + string(goalWords) + `)\s*=\s*(\([^)]*\))\s*,`)
	notInForce = regexp.MustCompile(`^\s*(?:#|//|def |function )`)
)

// writtenEnds returns the coordinates that the file gives for either end: as the
// only four numbers beside its size, or by name.
func (r *reader) writtenEnds() written {
	if n := r.numbers; len(n) == 4 {
		return written{start: &maze.Point{Row: n[0].value, Col: n[1].value}, goal: &maze.Point{Row: n[2].value, Col: n[3].value}}
	}
	// A comment, or a function's default, counts only if nothing else names that end.
	lines := r.proseLines()
	inForce := slices.DeleteFunc(slices.Clone(lines), notInForce.MatchString)
	text := bothPlaces.ReplaceAllString(strings.Join(slices.Concat(inForce, lines), "\n"), "$1 = $3; $2 =")
	var w written
	w.start, w.goal = w.find(startPlace, text), w.find(goalPlace, text)
	return w
}

func (w *written) find(place *regexp.Regexp, text string) *maze.Point {
	m := place.FindStringSubmatch(text)
	if m == nil {
		return nil
	}
	name := strings.ToLower(m[1] + m[2])
	w.xFirst = strings.HasPrefix(name, "x") || strings.HasPrefix(name, "c")
	first, _ := strconv.Atoi(m[3]) // at most four digits
	second, _ := strconv.Atoi(m[5])
	return &maze.Point{Row: first, Col: second}
}

func (w written) none() bool { return w.start == nil && w.goal == nil }

// fit finds the first way of counting in which the ends are open squares.
func (w written) fit(m *maze.Maze) (start, goal *maze.Point, how string, ok bool) {
	for _, from := range []int{0, 1} {
		for _, xFirst := range []bool{w.xFirst, !w.xFirst} {
			ok, how = true, "row,col"
			convert := func(p *maze.Point) *maze.Point {
				if p == nil {
					return nil
				}
				q := maze.Point{Row: p.Row - from, Col: p.Col - from}
				if xFirst {
					q.Row, q.Col, how = q.Col, q.Row, "x,y"
				}
				ok = ok && m.Open(q)
				return &q
			}
			if start, goal = convert(w.start), convert(w.goal); ok {
				return start, goal, how + " from " + strconv.Itoa(from), true
			}
		}
	}
	return nil, nil, "", false
}
