// Package trace finds the way through a maze of any shape, pixel by pixel, and checks it.
package trace

import (
	"image"
	"math"
	"slices"

	"mazebot/internal/bitmap"
	"mazebot/internal/read/picture/find"
)

// Route returns a smooth line along the middle of the corridors, from the floor nearest to one pixel
// to that nearest another. Its points are neighbours by a side or a corner. It returns nil if there is none.
func Route(m *find.Maze, start, goal image.Point) []image.Point {
	start, goal = m.NearestFloor(start), m.NearestFloor(goal)
	const bareFloor, traceOfInk = 6, 17 // percent of a wall
	ink, ground, clearance := m.Ink.Pix, m.Ground.Pix, m.Clearance.Pix
	// A wall that is faint or cracked must not offer a short cut. So a route passes a narrow place
	// only if there is no other, and crosses a trace of ink, as of graph paper, only after that.
	for _, mostInk := range []uint8{bareFloor, traceOfInk, math.MaxUint8} {
		for _, leastClearance := range []uint16{m.Passable(), m.Passable() / 2} {
			open := bitmap.Where(m.Ground.Rect, func(i int) bool {
				return ground[i] >= find.Floor && ink[i] <= mostInk && clearance[i] >= leastClearance
			})
			openAround(open, m, start)
			openAround(open, m, goal)
			if route := bitmap.CheapestRoute(open, newCosts(m), start, goal); route != nil {
				return smooth(route, m)
			}
		}
	}
	return nil
}

// WithinRim shortens a route that ends in an opening, or just past one, so that it ends in the maze.
func WithinRim(route []image.Point, m *find.Maze) []image.Point {
	const farthest = 3 // pitches
	isOut := func(p image.Point) bool {
		return m.IsPastRim(p) || slices.Contains(m.Ground.Crop(bitmap.Around(p, int(m.Corridor/5))).Pix, find.Outside)
	}
	for range 2 {
		tail := route[:min(len(route)/4, int(farthest*m.Pitch()))]
		route = route[max(slices.IndexFunc(tail, func(p image.Point) bool { return !isOut(p) }), 0):]
		slices.Reverse(route)
	}
	return route
}

// openAround opens the floor within half a corridor of an end, so that the end may lie against a wall.
func openAround(open *bitmap.Mask, m *find.Maze, end image.Point) {
	floor := m.Ground.Crop(bitmap.Around(end, int(m.Corridor/2)+1))
	if part := bitmap.PartAt(floor, end); part.Value >= find.Floor {
		open.Paint(part, 1)
	}
}

// newCosts returns what it costs to cross each pixel: more near a wall, and more on ink.
func newCosts(m *find.Maze) func(i int) uint32 {
	middle := (m.Corridor + 1) / 2 * bitmap.Step
	byClearance := make([]uint32, int(1.3*middle)+1)
	for c := range byClearance {
		nearness := middle / float64(max(c, 1))
		byClearance[c] = uint32(min(8+8*nearness*nearness, 500))
	}
	ink, clearance := m.Ink.Pix, m.Clearance.Pix
	return func(i int) uint32 {
		return byClearance[min(int(clearance[i]), len(byClearance)-1)] + uint32(ink[i]/8)
	}
}

// smooth rounds a route's corners, by averaging each point with its neighbours along the route
// as far as its clearance allows. It keeps the route as it is if that would touch a wall.
func smooth(route []image.Point, m *find.Maze) []image.Point {
	for _, share := range []float64{1, 0.5} {
		line, reach := []image.Point{route[0]}, 0
		for i, p := range route {
			allowed := int(share * min(float64(m.Clearance.At(p))/bitmap.Step, m.Corridor))
			reach = min(reach+1, max(reach-1, allowed), len(route)-1-i, i)
			var sum image.Point
			for _, q := range route[i-reach : i+reach+1] {
				sum = sum.Add(q)
			}
			line = Extend(line, sum.Add(image.Pt(reach, reach)).Div(2*reach+1))
		}
		if keepsToFloor(line, m) {
			return line
		}
	}
	return route
}

// Rescale converts some points to another picture's pixels, and joins them by straight lines.
func Rescale(points []image.Point, convert func(image.Point) image.Point) []image.Point {
	line := []image.Point{convert(points[0])}
	for _, p := range points[1:] {
		line = Extend(line, convert(p))
	}
	return line
}

// Extend continues a line straight to a point, by steps to a neighbouring pixel.
func Extend(line []image.Point, to image.Point) []image.Point {
	from := line[len(line)-1]
	d := to.Sub(from)
	steps := max(d.X, -d.X, d.Y, -d.Y)
	for i := 1; i <= steps; i++ {
		along := func(length int) int { return int(math.Round(float64(length*i) / float64(steps))) }
		line = append(line, from.Add(image.Pt(along(d.X), along(d.Y))))
	}
	return line
}

// keepsToFloor reports whether a line touches no wall, not even in passing a corner.
func keepsToFloor(line []image.Point, m *find.Maze) bool {
	for i, p := range line[1:] {
		across, down := image.Pt(p.X, line[i].Y), image.Pt(line[i].X, p.Y)
		if min(m.Ground.At(p), m.Ground.At(across), m.Ground.At(down)) < find.Floor {
			return false
		}
	}
	return true
}
