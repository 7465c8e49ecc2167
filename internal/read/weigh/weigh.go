// Package weigh decides among the ways to read a text map. Each way gets points for every sign that
// people meant it, and the others are kept as rivals of the best.
package weigh

import (
	"bytes"

	"mazebot/internal/read/draft"
	"mazebot/internal/read/ends"
	"mazebot/internal/stat"
	"mazebot/maze"
)

// The points for each sign. They were fitted to generated maps and to public ones.
const (
	usualWall   = 7
	usualSymbol = 2  // more if it is no digit, since # beside o is seldom meant the other way round
	frame       = 10 // and up to 8 more for a long one round corridors
	unbroken    = 4  // the frame has no gap but for two marks
	brokenFrame = 4  // it has more gaps than ends
	corners     = 11 // the ends are the top left and the bottom right
	background  = -3 // but most of the border is floor, which would join any corners
	noEnds      = -3
	sealedEnd   = -4
	idleGaps    = -6 // the border has many gaps, and the first leads to none of the others
	anyRoute    = -9 // a few squares of wall often join two ends by chance, so only a long route counts for a reading

	longFrame = 20 // rows and columns, from which a maze's outer corridor seldom has only two walls across it
	decisive  = 2  // the lead that the swapped map needs over the usual one
)

// A reading is a map with one choice of wall, after the search for its ends.
type reading struct {
	draft.Map
	err error // why it has no ends
}

// Decide finds the ends of the one or two maps that tiles.Read gives, and returns the likelier.
func Decide(maps []draft.Map, opts draft.Options) (draft.Map, error) {
	var usual, swapped reading
	usual.Map, usual.err = ends.FindAll(maps[0], opts)
	if len(maps) == 1 || contradicts(maps[1], opts) {
		return usual.Map, usual.err
	}
	swapped.Map, swapped.err = ends.FindAll(maps[1], opts)
	best, rival, lead := usual, swapped, swapped.points(opts)-usual.points(opts)
	// The walls of a perfect maze are a faulty one, and the other way round. So a fault must not pick the wall.
	switch m := swapped.Maze; {
	case swapped.err != nil:
	case lead > 0 && usual.Maze.HasMargin() && swapped.isFaulty(): // its frame is only the margin
		lead = 0
	case lead < decisive && swapped.Basis == draft.Gaps && m.Rows()+m.Cols() >= longFrame && draft.HasRim(m, 90) &&
		swapped.isFaulty():
		lead = decisive
	}
	if lead >= decisive {
		best, rival, lead = swapped, usual, 1-lead
	}
	if rival.Behind = -lead; rival.err == nil {
		best.Rivals = append([]draft.Map{rival.Map}, best.Rivals...)
	}
	return best.Map, best.err
}

// contradicts reports whether the user or the file names an end that is no open square of a map.
func contradicts(m draft.Map, opts draft.Options) bool {
	isNamed := !m.Named.Unsure && !opts.HasEnds() && len(m.Marks) < 2
	return isNamed && m.Named.Fits(m.Maze) == nil || stat.Count(opts.Squares(), m.Maze.Open) < len(opts.Squares())
}

// points adds up the signs that a reading is the one that was meant.
func (r reading) points(opts draft.Options) (points int) {
	m, floor := r.Maze, 0
	for row := range m.Rows() {
		squares := m.AppendRow(nil, row)
		if col := bytes.IndexByte(squares, 0); r.err != nil && floor == 0 && col >= 0 {
			r.Ends.Start = maze.Point{Row: row, Col: col} // with no ends, any floor will do to measure from
		}
		floor += bytes.Count(squares, []byte{0})
	}
	route, reach := r.Shortest(opts.Diagonal).Route, draft.Reach(m, opts.Diagonal, r.Ends.Start)
	switch {
	case r.err != nil:
		points = noEnds
	case route != nil && opts.StartPlace == nil: // a place finds any floor
		points = anyRoute + min(len(route)-1, 8) + 2*min(r.stretches(route), 5)
	case route == nil && r.Ends.Goals != nil:
		reach += draft.Reach(m, opts.Diagonal, r.Ends.Goals[0])
		points = sealedEnd * stat.Count([]maze.Point{r.Ends.Start, r.Ends.Goals[0]}, r.isSealed)
		if r.Basis == draft.SomeGaps {
			points += idleGaps
		}
	}
	if r.IsUsual {
		if route != nil {
			points = max(points, -2) // small maps have short routes
		}
		if points += usualWall; r.Wall != "1" {
			points += usualSymbol
		}
	}
	switch {
	case r.Basis != draft.Corners:
	case draft.HasRim(m, 25):
		points += corners
	case draft.HasRim(m, 10), r.IsUsual: // otherwise the route may only run along a frame
		points += corners + background
	}
	return points + r.framePoints(floor) - min(floor-reach, 10) // walls that are taken as floor lie in many pieces
}

// framePoints are for wall all round the border, but for the ends. With more gaps it may as well be
// the outer corridor of a maze that has no frame.
func (r reading) framePoints(floor int) int {
	rows, cols := r.Maze.Rows(), r.Maze.Cols()
	gaps, allowed := stat.Count(draft.Border(rows, cols), r.Maze.Open), 2+(rows+cols)/25
	if len(r.Marks) == 2 {
		allowed = stat.Count(r.Marks, func(m draft.Mark) bool { return draft.OnBorder(m.Point, rows, cols) })
	}
	points, inside := frame, (floor-gaps)*100/max((rows-2)*(cols-2), 1) // the percentage that is open
	switch {
	case gaps > allowed && draft.HasRim(r.Maze, 75):
		return brokenFrame
	case gaps > allowed, inside == 0,
		len(r.Marks) == 2 && (r.isSealed(r.Marks[0].Point) || r.isSealed(r.Marks[1].Point)):
		return 0
	case inside >= 90 && len(r.Marks) < 2: // an empty room may be a block in a field
		return frame
	case gaps == 0, len(r.Marks) == 2:
		points += unbroken
	}
	if inside >= 30 { // with less, it may be the background of a few walls
		points += min(max(rows+cols-10, 0), 8)
	}
	return points
}

// isFaulty reports walls and corridors that alternate, but make no perfect maze.
func (r reading) isFaulty() bool {
	s := r.Maze.Survey(r.Ends.Start)
	return s != nil && s.Faults() > 0
}

func (r reading) isSealed(p maze.Point) bool { return !draft.AnyNeighbour(p, r.Maze.Open) }

// stretches counts the straight parts of a route that are longer than a step, except along the border.
func (r reading) stretches(route []maze.Point) (n int) {
	for i, wasStraight := 2, false; i < len(route); i++ {
		a, b, c := route[i-2], route[i-1], route[i]
		isStraight := a.Row+c.Row == 2*b.Row && a.Col+c.Col == 2*b.Col
		if isStraight && !wasStraight && !draft.OnBorder(b, r.Maze.Rows(), r.Maze.Cols()) {
			n++
		}
		wasStraight = isStraight
	}
	return n
}
