package find

import (
	"cmp"
	"image"
	"math"
	"slices"

	"mazebot/maze/mapfile/internal/draft"
	"mazebot/maze/mapfile/internal/picture/bitmap"
)

// An End is a place that the picture shows to be a start or a goal.
type End struct {
	At        image.Point
	Name      string // for a note, such as "the red mark"
	IsOpening bool
	hue       hue
	isSpeck   bool // too small a mark to trust without a second
}

var markNames = [...]string{
	noHue: "a dot", green: "the green mark", blue: "the blue mark",
	purple: "the purple mark", yellow: "the yellow mark", red: "the red mark",
}

// chooseEnds returns two marks, else two openings, else an opening and a mark or the
// centre, with the start first. It returns fewer if the picture does not tell.
func (m *Maze) chooseEnds() []End {
	var openings []End
	for _, at := range m.allOpenings() {
		openings = append(openings, End{At: at, Name: "an opening", IsOpening: true})
	}
	marks := m.markedEnds(m.marks)
	if len(marks) < 2 {
		marks = m.markedEnds(slices.Concat(m.marks, m.dots))
	}
	inner := slices.DeleteFunc(slices.Clone(marks), func(e End) bool { return m.openingBy(e.At, 1.5*m.Corridor) >= 0 })
	switch {
	case len(marks) == 2 && len(inner) == 1 && len(openings) == 2:
		return nil // the inner mark may be the goal, or a decoration on the way to it
	case len(marks) == 2:
		return marks
	case len(marks) == 3 && len(inner) == 2:
		return inner // the third is a legend or a logo
	case float64(m.gapLength) > 3.5*m.Corridor*float64(len(openings)), len(m.sideOpenings) > 1:
		return nil // a stretch of the rim is missing, and its gaps are no openings
	case len(openings) == 2:
		openings[0].Name, openings[1].Name = "the first opening", "the other opening"
		if len(marks) == 1 && len(inner) == 0 && (marks[0].hue == red) == (m.openingBy(marks[0].At, 1.5*m.Corridor) == 0) {
			openings[0].At, openings[1].At = openings[1].At, openings[0].At
		}
		return openings
	case len(openings) == 0 && len(marks) == 1:
		return marks
	case len(openings) != 1 || len(inner) > 1:
		return nil
	}
	openings[0].Name = "the opening"
	if m.lacksRim {
		return openings // the other may have been in the rim that is missing
	}
	if len(inner) == 1 && inner[0].isSpeck {
		return openings
	}
	if len(inner) == 1 && inner[0].hue == green {
		return append(inner, openings...)
	}
	if centre, ok := m.centralRoom(); ok && len(inner) == 0 {
		return append(openings, End{At: centre, Name: "the centre"})
	}
	return append(openings, inner...)
}

// allOpenings returns the openings in reading order. Those of floor that is cut off count
// unless the main floor has two: one of them may be the entrance of a maze with no way through.
func (m *Maze) allOpenings() []image.Point {
	all := slices.Clone(m.openings)
	if len(all) < 2 {
		all = append(all, m.sideOpenings...)
	}
	slices.SortFunc(all, func(a, b image.Point) int { return cmp.Or(a.Y-b.Y, a.X-b.X) })
	return all
}

// markedEnds returns where marks stand, from green to red. A mark outside the maze stands
// for the opening beside it, and for nothing if there is none.
func (m *Maze) markedEnds(marks []mark) []End {
	var ends []End
	for _, k := range marks {
		e := End{At: k.middle, Name: markNames[k.hue], hue: k.hue, isSpeck: k.isLetter && k.area < 40}
		if m.Ground.At(e.At) == Outside || m.openingBy(e.At, max(m.Corridor/3+m.WallWidth/2, float64(k.box.Dy())/4)) >= 0 {
			i := m.openingBy(e.At, float64(m.reach()+max(k.box.Dx(), k.box.Dy())/2))
			if i < 0 {
				continue
			}
			e.At, e.IsOpening = m.allOpenings()[i], true
		}
		isSame := func(o End) bool {
			return bitmap.Between(o.At, e.At) < m.Corridor && (o.IsOpening || e.IsOpening)
		}
		if !slices.ContainsFunc(ends, isSame) {
			ends = append(ends, e)
		}
	}
	slices.SortStableFunc(ends, func(a, b End) int { return int(cmp.Or(a.hue, blue)) - int(cmp.Or(b.hue, blue)) })
	return ends
}

// reach is how far outside the maze a mark may be and still point at an opening.
func (m *Maze) reach() int { return max(int(3*m.Corridor), max(m.Box.Dx(), m.Box.Dy())/8) }

// openingBy returns the index in allOpenings of the nearest one within a distance, or -1.
func (m *Maze) openingBy(p image.Point, within float64) int {
	best := -1
	for i, o := range m.allOpenings() {
		if d := bitmap.Between(o, p); d < within {
			best, within = i, d
		}
	}
	return best
}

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
	if bitmap.Between(to, main) < bitmap.Between(to, side)+m.Corridor/2 || m.Ground.At(to) == Outside && len(m.sideOpenings) == 0 {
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
