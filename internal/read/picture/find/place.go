package find

import (
	"image"
	"math"
	"slices"

	"mazebot/internal/bitmap"
	"mazebot/internal/read/draft"
	"mazebot/internal/read/picture/ink"
	"mazebot/internal/stat"
)

// A Place is where a person might start or finish.
type Place struct {
	At   image.Point
	Kind Kind
	Name string   // for a note, such as "the red mark"
	mark ink.Mark // zero if the place has none
}

// A Kind says what is at a place.
type Kind string

// The kinds.
const (
	Opening Kind = "opening"
	Mark    Kind = "mark"
	Icon    Kind = "icon"
	Centre  Kind = "centre"
	Corner  Kind = "corner"
)

// Places returns all the places on a maze's floor, in the picture's pixels. Some may lie close together.
func (m *Maze) Places() []Place {
	places := slices.Clone(m.Ends)
	for _, o := range slices.Concat(m.allOpenings(), m.weakSpots) {
		// A hidden gap is where an icon was lifted off the rim.
		if !slices.ContainsFunc(m.Hidden, func(k ink.Mark) bool { return o.In(k.Box) }) {
			places = append(places, Place{At: o, Kind: Opening})
		}
	}
	places = append(places, m.drawnPlaces()...)
	places = append(places, Place{At: m.Locate(draft.Place{Name: "centre"}, nil), Kind: Centre})
	for _, corner := range []image.Point{{0, 0}, {1, 0}, {0, 1}, {1, 1}} {
		places = append(places, Place{At: m.corner(corner), Kind: Corner})
	}
	for i, p := range places {
		if p.Kind != Opening {
			p.At = m.middleOfCorridor(m.NearestFloor(p.At))
		}
		places[i].At = m.ToPicture(p.At)
	}
	return places
}

// drawnPlaces returns the floor under or beside each mark and icon, the largest first.
func (m *Maze) drawnPlaces() (places []Place) {
	const mostOutside = 4 // more are a pattern round the maze
	marks := slices.Concat(m.marks, m.dots, m.icons, m.drawings)
	within := m.FloorBox().Inset(int(m.Corridor))
	inside := stat.Filter(marks, func(k ink.Mark) bool { return m.isFloor(k.Middle) || k.Middle.In(within) })
	if len(marks)-len(inside) > mostOutside {
		marks = inside
	}
	slices.SortStableFunc(marks, func(a, b ink.Mark) int { return b.Area - a.Area })
	for _, k := range marks {
		p, size := Place{At: m.NearestFloor(k.Middle), Kind: Mark}, float64(bitmap.Span(k.Box))
		if k.IsLetter || k.HidesWalls {
			p.Kind = Icon
		}
		hasUsualSize := size > m.Corridor/5 && size < float64(bitmap.Span(m.Box))/3
		if hasUsualSize && bitmap.Between(p.At, k.Middle) < size+m.Corridor {
			places = append(places, p)
		}
	}
	return places
}

// corner returns the floor that lies farthest toward a corner, given as 0 or 1 across and down.
func (m *Maze) corner(toward image.Point) image.Point {
	way := toward.Mul(2).Sub(image.Pt(1, 1))
	best, most := m.floor.First(), math.MinInt
	for _, run := range m.floor.Runs {
		p := image.Pt(int(run.Left)+toward.X*int(run.Right-run.Left-1), int(run.Y))
		if far := p.X*way.X*m.floor.Box.Dy() + p.Y*way.Y*m.floor.Box.Dx(); far > most {
			best, most = p, far
		}
	}
	return best
}

// middleOfCorridor moves a pixel of floor away from the walls beside it.
func (m *Maze) middleOfCorridor(p image.Point) image.Point {
	for float64(m.Clearance.At(p)) < m.Corridor/2*bitmap.Step {
		from := p
		for q := range bitmap.Points(bitmap.Around(from, 1)) {
			if m.Ground.At(q) >= Floor && m.Clearance.At(q) > m.Clearance.At(p) {
				p = q
			}
		}
		if p == from {
			break
		}
	}
	return p
}

// Locate returns the pixel that a place stands for. A side or a corner is the maze's, and
// means the nearest opening that is not on the far side and not the other end's. Percentages
// are of the whole picture.
func (m *Maze) Locate(place draft.Place, otherEnd *image.Point) image.Point {
	box := m.floor.Box
	if place.Name == "" {
		box = m.Drawing
	}
	size := box.Size()
	at := place.In(box)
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
	if place.Down != 50 && place.Across != 50 {
		best = m.middleOfCorridor(m.corner(image.Pt(int(place.Across)/100, int(place.Down)/100)))
	}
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

// NearestFloor returns the floor that is nearest to a pixel, which may lie on a wall, an icon or
// an arrow outside. It passes over the scraps of floor in dents of the rim and inside drawings.
func (m *Maze) NearestFloor(to image.Point) image.Point {
	if i := m.openingBy(to, float64(m.reach())); i >= 0 && m.Ground.At(to) == Outside {
		beside := m.nearest(to, m.isFloor)
		if o := m.allOpenings()[i]; bitmap.Between(to, o) < bitmap.Between(to, beside)+m.Pitch() {
			return o
		}
	}
	near := m.nearest(to, func(p image.Point) bool { return m.Ground.At(p) >= Floor })
	if m.Ground.At(near) == SideFloor && m.isScrap(near) {
		const roomy = 0.45 // corridors from the nearest wall
		return m.nearest(to, func(p image.Point) bool {
			isRoomy := float64(m.Clearance.At(p)) > roomy*m.Corridor*bitmap.Step
			return m.isFloor(p) || m.Ground.At(p) == SideFloor && isRoomy && p.In(m.FloorBox())
		})
	}
	return near
}

// IsShutOut reports a pixel in a corridor that is not the maze's, such as that inside a frame. The nearest
// floor is then behind a wall.
func (m *Maze) IsShutOut(p image.Point) bool {
	return m.Ground.At(p) == Outside && m.openingBy(p, 2*m.Pitch()) < 0 &&
		slices.ContainsFunc(m.beside, func(s bitmap.Part) bool { return s.Touches(bitmap.Around(p, int(m.Corridor))) })
}

// isScrap reports side floor that is too narrow to be a room, or is not behind the rim.
func (m *Maze) isScrap(p image.Point) bool {
	const leastRoom = 0.6 // corridors
	part := bitmap.PartAt(m.Ground.Crop(bitmap.Around(p, int(2*m.Corridor))), p)
	return part.Area == 0 || part.Thickest() < leastRoom*m.Corridor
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
