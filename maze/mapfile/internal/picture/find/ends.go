package find

import (
	"cmp"
	"image"
	"slices"

	"mazebot/maze/mapfile/internal/picture/bitmap"
)

// An End is a place that the picture shows to be a start or a goal.
type End struct {
	At        image.Point
	Name      string // for a note, such as "the red mark"
	IsOpening bool
	mark      mark // zero if the end has none
}

var markNames = [...]string{
	noHue: "a dot", green: "the green mark", blue: "the blue mark",
	purple: "the purple mark", yellow: "the yellow mark", red: "the red mark",
}

// chooseEnds returns two marks, else two openings, else an opening and a mark or the
// centre, with the start first. It returns fewer if the picture does not tell.
func (m *Maze) chooseEnds() []End {
	openings := m.allOpenings()
	marks := m.markedEnds(m.marks)
	if len(marks) < 2 || marks[0].mark.isLetter || marks[1].mark.isLetter {
		marks = m.markedEnds(slices.Concat(m.marks, m.dots))
	}
	inner := slices.DeleteFunc(slices.Clone(marks), func(e End) bool { return m.openingBy(e.At, 1.5*m.Corridor) >= 0 })
	// With one of two openings marked, a scribble inside is less likely the goal than the other opening.
	isScribble := len(inner) == 1 && inner[0].mark.isLetter && len(openings) == 2
	switch {
	case len(marks) == 2 && !isScribble:
		return marks
	case len(marks) == 3 && len(inner) == 2:
		return inner // the third is a legend or a logo
	case float64(m.gapLength) > 3.5*m.Corridor*float64(len(openings)), len(m.sideOpenings) > 1:
		return nil // a stretch of the rim is missing, and its gaps are no openings
	case len(openings) == 2:
		if len(marks) == 1 && len(inner) == 0 {
			// A lone red mark shows the goal, and any other the start.
			if isOnFirst := m.openingBy(marks[0].At, 1.5*m.Corridor) == 0; isOnFirst == (marks[0].mark.hue == red) {
				slices.Reverse(openings)
			}
		}
		return []End{opening(openings[0], "the first opening"), opening(openings[1], "the other opening")}
	case len(openings) == 1 && len(inner) <= 1:
		return m.withOtherEnd(opening(openings[0], "the opening"), inner)
	case len(openings) == 0 && len(marks) == 1:
		return marks
	}
	return nil
}

func opening(at image.Point, name string) End { return End{At: at, Name: name, IsOpening: true} }

// withOtherEnd pairs the only opening with the mark inside, or with the centre if there is none.
func (m *Maze) withOtherEnd(entrance End, inner []End) []End {
	const leastWord = 40 // pixels of ink; less may be a stray
	switch {
	case m.lacksRim: // a second opening may have been in the rim that is missing
	case len(inner) == 0:
		if centre, ok := m.centralRoom(); ok {
			return []End{entrance, {At: centre, Name: "the centre"}}
		}
	case inner[0].mark.isLetter && inner[0].mark.area < leastWord:
	case inner[0].mark.hue == green:
		return []End{inner[0], entrance}
	default:
		return []End{entrance, inner[0]}
	}
	return []End{entrance}
}

// joinedEnds returns how many of the ends lie on the main floor.
func (m *Maze) joinedEnds() (n int) {
	for _, e := range m.Ends {
		if m.isFloor(m.NearestFloor(e.At)) {
			n++
		}
	}
	return n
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
		e, ground := End{At: k.middle, Name: markNames[k.hue], mark: k}, m.Ground.At(k.middle)
		// A scrap of side floor may be the inside of a figure that touches the rim.
		isOutside := ground == Outside || ground == SideFloor && m.floorShare() > 0.95
		if isOutside || m.openingBy(e.At, max(m.Corridor/3+m.WallWidth/2, float64(k.box.Dy())/4)) >= 0 {
			i := m.openingBy(e.At, float64(m.reach()+max(k.box.Dx(), k.box.Dy())/2))
			if i >= 0 {
				e.At, e.IsOpening = m.allOpenings()[i], true
			} else if ground == Outside {
				continue
			}
		}
		isSame := func(o End) bool {
			return bitmap.Between(o.At, e.At) < m.Corridor && (o.IsOpening || e.IsOpening)
		}
		if !slices.ContainsFunc(ends, isSame) {
			ends = append(ends, e)
		}
	}
	rank := func(e End) hue { return cmp.Or(e.mark.hue, blue) } // a plain dot comes between
	slices.SortStableFunc(ends, func(a, b End) int { return cmp.Compare(rank(a), rank(b)) })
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
