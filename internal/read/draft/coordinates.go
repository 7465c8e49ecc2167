package draft

import (
	"strconv"

	"mazebot/maze"
)

// Coordinates are the ends as a file gives them, counted in a way not yet known.
type Coordinates struct {
	Start, Goal *maze.Point // either may be nil
	Axis        string      // the file's name for a number, if any; y is the Row, though some programs mean x
	FromOne     bool        // counting from 1 is likelier than from 0
	Line        int         // where they are given
	Unsure      bool        // they are bare numbers, which may be something else

	Unreadable int // a line that gives an end as something other than a square, or 0
}

// Any reports whether the file gives either end.
func (c Coordinates) Any() bool { return c.Start != nil || c.Goal != nil }

// A Fit is a file's coordinates as squares of a maze.
type Fit struct {
	Start, Goal *maze.Point // either may be nil
	How         string      // such as "row,col from 0"
}

// Fits returns the ways of counting in which the ends are open squares, the likeliest first.
func (c Coordinates) Fits(m *maze.Maze) (fits []Fit) {
	ways, firsts := []string{"row,col", "x,y"}, []int{0, 1}
	if c.Axis == "x" || c.Axis == "y" {
		ways = []string{"x,y", "x down and y across"}
	} else if c.Axis != "" {
		ways = ways[:1]
	}
	if c.FromOne {
		firsts = []int{1, 0}
	}
	for _, from := range firsts {
		for i, way := range ways {
			fit := Fit{square(c.Start, from, i > 0), square(c.Goal, from, i > 0), way + " from " + strconv.Itoa(from)}
			if (fit.Start == nil || m.Open(*fit.Start)) && (fit.Goal == nil || m.Open(*fit.Goal)) {
				fits = append(fits, fit)
			}
		}
	}
	return fits
}

func square(p *maze.Point, from int, swapped bool) *maze.Point {
	switch {
	case p == nil:
		return nil
	case swapped:
		return &maze.Point{Row: p.Col - from, Col: p.Row - from}
	}
	return &maze.Point{Row: p.Row - from, Col: p.Col - from}
}
