package find

import (
	"image"
	"math"
	"slices"
)

// A mark is a spot of colour, a coloured word or a dot, which may show an end.
type mark struct {
	middle   image.Point
	box      image.Rectangle
	hue      hue
	area     int
	isLetter bool // made of strokes, not solid
	// hidesWalls is set if the mark is wider than a corridor and walls run in under it.
	hidesWalls bool
}

// takeMarks keeps the marks that are large enough to be meant, and joins the letters of a word.
func (m *Maze) takeMarks(all []mark) {
	const most = 200 // more are a pattern or a photograph
	all = slices.DeleteFunc(slices.Clone(all), func(k mark) bool { return !k.box.Overlaps(m.Box.Inset(-m.reach())) })
	for _, k := range all {
		// A mark on an opening may be a little wider than a corridor.
		isOnOpening := m.openingBy(k.middle, m.Corridor) >= 0 && float64(k.box.Dx()) < 2*(m.Corridor+m.WallWidth)
		if k.hidesWalls && !isOnOpening && m.Ground.At(k.middle) != Outside {
			m.hidden = append(m.hidden, k.box)
		}
	}
	if len(all) > most {
		return
	}
	for _, k := range all {
		m.addMark(k)
	}
	m.marks = slices.DeleteFunc(m.marks, func(k mark) bool {
		return float64(max(k.box.Dx(), k.box.Dy())) < max(m.Corridor/10, 3) || k.isLetter && k.area < 16
	})
}

// addMark joins a mark with those that it belongs with.
func (m *Maze) addMark(k mark) {
	i := slices.IndexFunc(m.marks, func(other mark) bool { return k.belongsWith(other, int(m.WallWidth)+2) })
	if i < 0 {
		m.marks = append(m.marks, k)
		return
	}
	other := m.marks[i]
	if other.area > k.area {
		k.hue, k.isLetter = other.hue, other.isLetter
	}
	weight := float64(other.area) / float64(k.area+other.area)
	way := other.middle.Sub(k.middle)
	k.middle = k.middle.Add(image.Pt(int(math.Round(weight*float64(way.X))), int(math.Round(weight*float64(way.Y)))))
	k.box, k.area = k.box.Union(other.box), k.area+other.area
	m.marks = slices.Delete(m.marks, i, i+1)
	m.addMark(k)
}

// IsHidden reports whether a mark that covers walls lies on a pixel.
func (m *Maze) IsHidden(p image.Point) bool { return slices.ContainsFunc(m.hidden, p.In) }

// belongsWith reports whether two marks are parts of one: letters side by side, one colour inside
// another, or one colour on both sides of a wall.
func (k mark) belongsWith(other mark, gap int) bool {
	switch {
	case k.isLetter && other.isLetter:
		gap = max(gap, min(k.box.Dy(), other.box.Dy())*3/2, 6)
	case k.hue != other.hue && !k.isLetter && !other.isLetter:
		return k.middle.In(other.box) || other.middle.In(k.box)
	}
	return k.box.Inset(-gap).Overlaps(other.box)
}

// takeIslands makes walls of the small strokes inside the maze, except for solid dots that
// are thicker than any wall: those are marks.
func (m *Maze) takeIslands() {
	for _, island := range m.islands {
		isInMark := slices.ContainsFunc(m.marks, func(k mark) bool { return island.Box.In(k.box.Inset(-4)) })
		if isInMark || float64(island.Area) < 0.4*m.WallWidth*m.WallWidth {
			m.Ink.Paint(island, 0) // a speck
			continue
		}
		side := float64(min(island.Box.Dx(), island.Box.Dy()))
		isRound := float64(island.Span()) < 1.4*side && thickest(island) > 0.6*side
		if isRound && side >= max(1.5*m.WallWidth, m.Corridor/4, 7) {
			m.dots = append(m.dots, mark{box: island.Box, middle: centroid(island)})
			m.Ink.Paint(island, 0)
			continue
		}
		m.Ground.Paint(island, Wall)
	}
}
