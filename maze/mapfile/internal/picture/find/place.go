package find

import (
	"image"
	"math"
	"slices"

	"mazebot/maze/mapfile/internal/draft"
	"mazebot/maze/mapfile/internal/picture/bitmap"
)

// Locate returns the pixel that a place stands for. A side or a corner is the maze's, and
// means the nearest opening that is not on the far side and not the other end's. Percentages
// are of the whole picture.
func (m *Maze) Locate(place draft.Place, otherEnd *image.Point) image.Point {
	box := m.floor.Box
	if place.Name == "" {
		box = m.Ink.Rect
	}
	size := box.Size()
	at := box.Min.Add(image.Pt(int(place.Across/100*float64(size.X)), int(place.Down/100*float64(size.Y))))
	switch {
	case place.Name == "":
		return at
	case !place.OnBorder():
		if room, ok := m.centralRoom(); ok {
			return room
		}
		return m.centre
	}
	best, least := m.nearest(at, m.isFloor), math.Inf(1)
	for _, o := range slices.Concat(m.openings, m.sideOpenings) {
		down, across := math.Abs(float64(o.Y-at.Y))/float64(size.Y), math.Abs(float64(o.X-at.X))/float64(size.X)
		isFar, distance := down > 0.5 && across > 0.5, math.Hypot(down, across)
		if place.Across == 50 {
			isFar, distance = down > 0.9, down+across/10
		} else if place.Down == 50 {
			isFar, distance = across > 0.9, across+down/10
		}
		if !isFar && distance < least && (otherEnd == nil || bitmap.Between(o, *otherEnd) > m.Corridor) {
			best, least = o, distance
		}
	}
	return best
}

// NearestFloor returns the floor that is nearest to a pixel. It passes over the scraps of floor
// in the dents of the rim and inside letters, if the main floor is about as near.
func (m *Maze) NearestFloor(to image.Point) image.Point {
	main := m.nearest(to, m.isFloor)
	side := m.nearest(to, func(p image.Point) bool { return m.Ground.At(p) >= Floor })
	isAsNear := bitmap.Between(to, main) < bitmap.Between(to, side)+m.Corridor/2
	if isAsNear || m.Ground.At(to) == Outside && len(m.sideOpenings) == 0 {
		return main
	}
	return side
}

func (m *Maze) isFloor(p image.Point) bool { return m.Ground.At(p) == Floor }

func (m *Maze) nearest(to image.Point, wanted func(image.Point) bool) image.Point {
	best, least := m.floor.First(), math.Inf(1)
	for reach := 4; ; reach *= 4 {
		area := bitmap.Around(to, reach)
		for p := range bitmap.Points(area.Intersect(m.Ground.Rect)) {
			if dx, dy := float64(p.X-to.X), float64(p.Y-to.Y); dx*dx+dy*dy < least && wanted(p) {
				best, least = p, dx*dx+dy*dy
			}
		}
		if math.Sqrt(least) <= float64(reach) || m.Ground.Rect.In(area) {
			return best
		}
	}
}
