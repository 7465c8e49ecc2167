package mapfile

import (
	"regexp"
	"strconv"

	"mazebot/internal/quote"
	"mazebot/maze"
)

var point = regexp.MustCompile(`^\s*[(\[{<]?\s*(\d{1,9})(?:\s*[,;]\s*|\s+)(\d{1,9})\s*[)\]}>]?\s*$`)

// ParsePoint reads "row,col" as people type it, with or without spaces and
// brackets. Anything else gives an *Error.
func ParsePoint(text string) (maze.Point, error) {
	m := point.FindStringSubmatch(normalize(text))
	if m == nil {
		return maze.Point{}, refuse("%s is not a square. Write `row,col`, counting from 0 at the top left, such as `2,0`.", quote.Code(text))
	}
	row, _ := strconv.Atoi(m[1]) // at most nine digits
	col, _ := strconv.Atoi(m[2])
	return maze.Point{Row: row, Col: col}, nil
}

// writtenEnds returns the coordinates that the file gives for either end: by name,
// or as the only four numbers beside its size.
func (r *reader) writtenEnds() (start, goal *maze.Point) {
	if n := r.numbers; len(n) == 4 {
		return &maze.Point{Row: n[0].value, Col: n[1].value}, &maze.Point{Row: n[2].value, Col: n[3].value}
	}
	return r.namedPlace(startPlace), r.namedPlace(goalPlace)
}

// fitEnds finds the first way of counting in which written ends, of which either
// may be nil, are open squares.
func fitEnds(m *maze.Maze, start, goal *maze.Point) (_, _ *maze.Point, how string, ok bool) {
	for _, way := range []struct {
		name string
		swap bool
		from int
	}{{"row,col from 0", false, 0}, {"x,y from 0", true, 0}, {"row,col from 1", false, 1}, {"x,y from 1", true, 1}} {
		ok = true
		convert := func(p *maze.Point) *maze.Point {
			if p == nil {
				return nil
			}
			q := maze.Point{Row: p.Row - way.from, Col: p.Col - way.from}
			if way.swap {
				q.Row, q.Col = q.Col, q.Row
			}
			ok = ok && m.Open(q)
			return &q
		}
		if s, g := convert(start), convert(goal); ok {
			return s, g, way.name, true
		}
	}
	return nil, nil, "", false
}
