package mapfile

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"mazebot/maze"
	"mazebot/maze/mapfile/internal/draft"
)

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
func (r *reader) writtenEnds() draft.Coordinates {
	if n := r.numbers; len(n) == 4 {
		return draft.Coordinates{Line: n[0].line, Start: &maze.Point{Row: n[0].value, Col: n[1].value}, Goal: &maze.Point{Row: n[2].value, Col: n[3].value}}
	}
	// A comment, or a function's default, counts only if nothing else names that end.
	lines := r.proseLines()
	inForce := slices.DeleteFunc(slices.Clone(lines), notInForce.MatchString)
	text := bothPlaces.ReplaceAllString(strings.Join(slices.Concat(inForce, lines), "\n"), "$1 = $3; $2 =")
	var w draft.Coordinates
	w.Start, w.Goal = findPlace(&w, startPlace, text), findPlace(&w, goalPlace, text)
	return w
}

func findPlace(w *draft.Coordinates, place *regexp.Regexp, text string) *maze.Point {
	m := place.FindStringSubmatch(text)
	if m == nil {
		return nil
	}
	name := strings.ToLower(m[1] + m[2])
	w.XFirst = strings.HasPrefix(name, "x") || strings.HasPrefix(name, "c")
	first, _ := strconv.Atoi(m[3]) // at most four digits
	second, _ := strconv.Atoi(m[5])
	return &maze.Point{Row: first, Col: second}
}
