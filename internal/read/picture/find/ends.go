package find

import (
	"cmp"
	"image"
	"slices"

	"mazebot/internal/bitmap"
	"mazebot/internal/read/picture/ink"
	"mazebot/internal/stat"
)

var markNames = [...]string{
	ink.NoHue: "a dot", ink.Green: "the green mark", ink.Blue: "the blue mark",
	ink.Purple: "the purple mark", ink.Yellow: "the yellow mark", ink.Red: "the red mark",
}

// chooseEnds returns two marks, else two openings, else an opening and a mark or the
// centre, with the start first. It returns fewer if the picture does not tell.
func (m *Maze) chooseEnds() []Place {
	const atOpening = 1.5 // corridors from it
	openings, marks := m.allOpenings(), m.endMarks()
	inner := stat.Filter(marks, func(p Place) bool { return m.openingBy(p.At, atOpening*m.Corridor) < 0 })
	// With one of two openings marked, a scribble inside is less likely the goal than the other opening.
	isScribble := len(inner) == 1 && inner[0].mark.IsLetter && len(openings) == 2
	switch {
	case len(openings) == 2 && len(marks) <= 3 && (len(inner) == 1 || len(inner) == 2) && !isScribble:
		return nil // the marks inside may be the ends, or things to pick up on the way
	case len(openings) == 2 && len(marks)-len(inner) < 2 && m.hasMarkAtCentre():
		return nil // both openings may be entrances
	case len(marks) == 2 && len(inner) > 0 && m.hasOtherIcon(marks):
		return nil // one mark may be a player, and the other a monster
	case len(marks) == 2 && len(openings) > 2 && (marks[0].mark.TouchesWalls || marks[1].mark.TouchesWalls):
		return nil // a mark may be a coloured piece of the rim
	case len(marks) == 2 && !isScribble:
		if marks[0].Name == marks[1].Name {
			marks[1].Name = "another"
		}
		return marks
	case float64(m.gapLength) > widestOpening*m.Corridor*float64(len(openings)), len(m.sideOpenings) > 1:
		return nil // a stretch of the rim is missing, and its gaps are no openings
	case len(openings) == 2:
		if len(marks) == 1 && len(inner) == 0 {
			// A lone red mark shows the goal, and any other the start.
			isOnFirst := m.openingBy(marks[0].At, atOpening*m.Corridor) == 0
			if isOnFirst == (marks[0].mark.Hue == ink.Red) {
				slices.Reverse(openings)
			}
		}
		return []Place{opening(openings[0], "the first opening"), opening(openings[1], "the other opening")}
	case len(openings) == 1 && len(inner) == 1 && m.hasOtherIcon([]Place{{At: openings[0]}, inner[0]}):
		return nil
	case len(openings) == 1 && len(inner) <= 1:
		return m.withOtherEnd(opening(openings[0], "the opening"), inner)
	case len(openings) == 0 && len(marks) == 1:
		return marks
	}
	return nil
}

const samePlace = 1.5 // pitches

// hasMarkAtCentre reports something drawn at the centre.
func (m *Maze) hasMarkAtCentre() bool {
	return slices.ContainsFunc(slices.Concat(m.marks, m.dots, m.icons), func(k ink.Mark) bool {
		return bitmap.Between(k.Middle, m.centre) < samePlace*m.Pitch() && float64(bitmap.Span(k.Box)) > m.Corridor/5
	})
}

// hasOtherIcon reports something drawn in the maze besides two marks. Many such things are decoration.
func (m *Maze) hasOtherIcon(marks []Place) bool {
	const most = 4
	others := stat.Count(slices.Concat(m.dots, m.icons, m.drawings), func(k ink.Mark) bool {
		return min(bitmap.Between(k.Middle, marks[0].At), bitmap.Between(k.Middle, marks[1].At)) > samePlace*m.Pitch()
	})
	return others > 0 && others <= most
}

// endMarks returns the marks that may be ends. Dots and icons count only where coloured spots are lacking.
func (m *Maze) endMarks() []Place {
	marks := m.markedPlaces(m.marks)
	if !m.LacksRim && (len(marks) < 2 || marks[0].mark.IsLetter || marks[1].mark.IsLetter) {
		marks = m.markedPlaces(slices.Concat(m.marks, m.dots))
	}
	if known := len(marks) + len(m.allOpenings()); known < 2 && known+len(m.icons) == 2 {
		marks = m.markedPlaces(slices.Concat(m.marks, m.dots, m.icons))
	}
	isFree := func(p Place) bool { return m.isFloor(m.NearestFloor(p.At)) }
	if free := stat.Filter(marks, isFree); len(marks) > 3 && len(free) == 2 {
		return free // the others decorate closed rooms
	}
	return marks
}

func opening(at image.Point, name string) Place { return Place{At: at, Kind: Opening, Name: name} }

// withOtherEnd pairs the only opening with the mark inside, or with the centre if there is none.
func (m *Maze) withOtherEnd(entrance Place, inner []Place) []Place {
	const leastWord = 40 // pixels of ink; less may be a stray
	switch {
	case m.LacksRim: // a second opening may have been in the rim that is missing
	case len(inner) == 0:
		if centre, ok := m.centralRoom(); ok {
			return []Place{entrance, {At: centre, Kind: Centre, Name: "the centre"}}
		}
	case inner[0].mark.IsLetter && inner[0].mark.Area < leastWord:
	case inner[0].mark.Hue == ink.Green:
		return []Place{inner[0], entrance}
	default:
		return []Place{entrance, inner[0]}
	}
	return []Place{entrance}
}

// markedPlaces returns where marks stand, from green to red. A mark outside the maze stands
// for the opening beside it, and for nothing if there is none.
func (m *Maze) markedPlaces(marks []ink.Mark) []Place {
	var places []Place
	for _, k := range marks {
		p, ground := Place{At: k.Middle, Kind: Mark, Name: markNames[k.Hue], mark: k}, m.Ground.At(k.Middle)
		if k.Hue == ink.NoHue && k.IsLetter {
			p.Kind, p.Name = Icon, "an icon"
		}
		if !k.Middle.In(m.FloorBox().Inset(-int(m.WallWidth))) {
			ground = Outside // it lies on a background that has the colour of the walls
		}
		// A scrap of side floor may be the inside of a figure that touches the rim.
		isOutside := ground == Outside || ground == SideFloor && m.isScrap(k.Middle)
		if isOutside || m.openingBy(p.At, max(m.Corridor/3+m.WallWidth/2, float64(k.Box.Dy())/4)) >= 0 {
			i := m.openingBy(p.At, float64(m.reach()+bitmap.Span(k.Box)/2))
			if i >= 0 {
				p.At, p.Kind = m.allOpenings()[i], Opening
			} else if ground == Outside {
				continue
			}
		}
		isSame := func(o Place) bool {
			return bitmap.Between(o.At, p.At) < m.Corridor && (o.Kind == Opening || p.Kind == Opening)
		}
		if !slices.ContainsFunc(places, isSame) {
			places = append(places, p)
		}
	}
	rank := func(p Place) ink.Hue { return cmp.Or(p.mark.Hue, ink.Blue) } // a plain dot comes between
	slices.SortStableFunc(places, func(a, b Place) int { return cmp.Compare(rank(a), rank(b)) })
	return places
}

// FloorBox returns the box round all large floors.
func (m *Maze) FloorBox() image.Rectangle { return bitmap.BoxOf(m.largeFloors) }

// reach is how far outside the maze a mark may be and still point at an opening.
func (m *Maze) reach() int { return max(int(3*m.Corridor), bitmap.Span(m.Box)/8) }
