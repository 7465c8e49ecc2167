package find

import (
	"image"
	"math"
	"slices"

	"mazebot/maze/mapfile/internal/picture/bitmap"
)

// findShape notes whether the floor fills a rectangle or a circle. Floor that sticks out
// of that shape is an opening, even if it is closed further on: by a ring drawn round the
// word Start, or by a background of the walls' colour.
func (m *Maze) findShape() {
	tolerance, leastDepth := max(m.Corridor/4, 1.5), m.Corridor/2
	var beyond func(image.Point) float64
	if r, ok := m.fitRectangle(tolerance, 0.45); ok {
		if _, isExact := m.fitRectangle(1, 0.7); isExact {
			tolerance, leastDepth = 1, min(leastDepth, max(0.7*m.WallWidth, 1.5))
		}
		m.Rooms = r
		beyond = func(p image.Point) float64 {
			return float64(max(r.Min.X-p.X, p.X+1-r.Max.X, r.Min.Y-p.Y, p.Y+1-r.Max.Y))
		}
		m.centre = centreOf(r)
	} else if centre, radius, ok := m.fitCircle(tolerance); ok {
		m.isRound, m.centre = true, centre
		beyond = func(p image.Point) float64 { return bitmap.Between(p, centre) - radius }
	} else {
		m.centre = centroid(m.floor)
		return
	}
	if len(m.openings) < 2 {
		m.addCappedOpenings(beyond, tolerance, leastDepth)
	}
}

func (m *Maze) addCappedOpenings(beyond func(image.Point) float64, tolerance, leastDepth float64) {
	outer := bitmap.New[uint8](m.floor.Box)
	for _, run := range m.floor.Runs {
		r := run.Rect()
		if max(beyond(r.Min), beyond(r.Max.Sub(image.Pt(1, 1)))) <= tolerance {
			continue // both shapes are convex
		}
		for p := range bitmap.Points(r) {
			if beyond(p) > tolerance {
				outer.Set(p, 1)
			}
		}
	}
	open := slices.Clone(m.openings)
	for _, part := range bitmap.Parts(outer, bitmap.BySides) {
		var neck bitmap.Part
		depth := 0.0
		for p := range part.Points() {
			if depth = max(depth, beyond(p)); beyond(p) <= tolerance+1.5 {
				run := bitmap.Run{Y: int32(p.Y), Left: int32(p.X), Right: int32(p.X) + 1}
				neck.Runs, neck.Box = append(neck.Runs, run), neck.Box.Union(run.Rect())
			}
		}
		near := part.Box.Inset(-int(m.Corridor))
		isKnown := slices.ContainsFunc(open, func(o image.Point) bool { return o.In(near) })
		width := float64(neck.Span())
		if !isKnown && depth > leastDepth && width > m.Corridor/3 && width < 3*max(m.Corridor, depth) {
			m.addOpening(m.nearest(middleOf(neck), func(p image.Point) bool { return m.isFloor(p) && beyond(p) <= 1 }))
		}
	}
}

// fitRectangle returns the rectangle on whose sides a share of the floor's rows and columns end.
func (m *Maze) fitRectangle(tolerance, share float64) (r image.Rectangle, ok bool) {
	h := newHull(m.floor.Box, m.floor)
	ok = true
	side := func(lines []interval, end func(interval) int, outward float64) int {
		ends := make([]int, len(lines))
		for i, line := range lines {
			ends[i] = end(line)
		}
		// Where a thick wall meets the rim, a line ends short of the side.
		usual := quantile(ends, 0.5+0.2*outward)
		onSide := slices.DeleteFunc(ends, func(e int) bool { return math.Abs(float64(e-usual)) > tolerance })
		ok = ok && float64(len(onSide)) > share*float64(len(lines))
		return usual
	}
	low, high := func(i interval) int { return i.low }, func(i interval) int { return i.high }
	r = image.Rect(side(h.rows, low, -1), side(h.cols, low, -1), side(h.rows, high, 1), side(h.cols, high, 1))
	return r, ok
}

// fitCircle returns the circle that the floor reaches in most directions.
func (m *Maze) fitCircle(tolerance float64) (centre image.Point, radius float64, ok bool) {
	const directions = 90
	h, box := newHull(m.floor.Box, m.floor), m.floor.Box
	middle := func(lines []interval) int {
		middles := make([]int, len(lines))
		for i, line := range lines {
			middles[i] = (line.low + line.high) / 2
		}
		return quantile(middles, 0.5)
	}
	centre = image.Pt(middle(h.rows), middle(h.cols))
	reach := make([]float64, directions)
	visit := func(p image.Point) {
		turn := math.Atan2(float64(p.Y-centre.Y), float64(p.X-centre.X))/(2*math.Pi) + 1
		i := int(turn*directions) % directions
		reach[i] = max(reach[i], bitmap.Between(p, centre))
	}
	for i, row := range h.rows {
		visit(image.Pt(row.low, box.Min.Y+i))
		visit(image.Pt(row.high-1, box.Min.Y+i))
	}
	for i, col := range h.cols {
		visit(image.Pt(box.Min.X+i, col.low))
		visit(image.Pt(box.Min.X+i, col.high-1))
	}
	radius = quantile(reach, 0.5)
	tolerance = max(tolerance, radius/100)
	onCircle := slices.DeleteFunc(reach, func(r float64) bool { return math.Abs(r-radius) > tolerance })
	return centre, radius, len(onCircle) > directions*8/10
}

func centroid(part bitmap.Part) image.Point {
	var x, y int64
	area := int64(part.Area)
	for _, run := range part.Runs {
		n := int64(run.Right - run.Left)
		x, y = x+n*int64(run.Left+run.Right-1)/2, y+n*int64(run.Y)
	}
	return image.Pt(int((2*x+area)/(2*area)), int((2*y+area)/(2*area)))
}

// centralRoom returns the middle of the room at the maze's centre. Any round maze has
// one. In another shape it must be clearly the widest place.
func (m *Maze) centralRoom() (at image.Point, ok bool) {
	var widest, central uint16
	for i, c := range m.Clearance.Pix {
		if m.Ground.Pix[i] != Floor || c <= central {
			continue
		}
		widest = max(widest, c)
		if p := m.Ground.Point(i); bitmap.Between(p, m.centre) < float64(c)/bitmap.Step+m.Corridor/4 {
			at, central = p, c
		}
	}
	isRoom := float64(central) > 1.6*float64(quantile(m.halfWidths, 0.8)) && 10*int(central) >= 9*int(widest)
	return at, central > 0 && (m.isRound || isRoom)
}
