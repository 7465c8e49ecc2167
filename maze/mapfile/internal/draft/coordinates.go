package draft

import (
	"strconv"

	"mazebot/maze"
)

// Coordinates are the ends as a file gives them, counted in a way not yet known.
// Each point holds the first number as its Row and the second as its Col.
type Coordinates struct {
	Start, Goal *maze.Point // either may be nil
	XFirst      bool        // the file calls the first number x, or the column
	Line        int         // where they are given, or 0
}

// Any reports whether the file gives either end.
func (c Coordinates) Any() bool { return c.Start != nil || c.Goal != nil }

// A Fit is a file's coordinates as squares of a maze.
type Fit struct {
	Start, Goal *maze.Point // either may be nil
	How         string      // such as "row,col from 0"
}

// Fit finds the first way of counting in which the ends are open squares.
func (c Coordinates) Fit(m *maze.Maze) (Fit, bool) {
	for _, from := range []int{0, 1} {
		for _, xFirst := range []bool{c.XFirst, !c.XFirst} {
			fit := Fit{square(c.Start, from, xFirst), square(c.Goal, from, xFirst), "row,col"}
			if xFirst {
				fit.How = "x,y"
			}
			fit.How += " from " + strconv.Itoa(from)
			if (fit.Start == nil || m.Open(*fit.Start)) && (fit.Goal == nil || m.Open(*fit.Goal)) {
				return fit, true
			}
		}
	}
	return Fit{}, false
}

func square(p *maze.Point, from int, xFirst bool) *maze.Point {
	switch {
	case p == nil:
		return nil
	case xFirst:
		return &maze.Point{Row: p.Col - from, Col: p.Row - from}
	}
	return &maze.Point{Row: p.Row - from, Col: p.Col - from}
}
