package find

import (
	"image"
	"slices"

	"mazebot/maze/mapfile/internal/picture/bitmap"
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

// liftMarks takes the small coloured things off the sheet, so that they block nothing.
// It also returns the long ones that touch box, which are walls or else a drawn route.
func (s *sheet) liftMarks(box image.Rectangle, g gauge) (marks []mark, lines []bitmap.Part) {
	const mostStrokes = 3 // more thin coloured strokes that touch walls are walls themselves
	largest := max(2.5*(g.corridor+g.wall), 0.12*float64(max(box.Dx(), box.Dy())))
	var spots, strokes []bitmap.Part
	for _, part := range bitmap.Parts(s.hues, bitmap.ByCorners) {
		width := widthOf(part)
		switch {
		case part.Area < 5:
		case float64(part.Span()) > largest:
			if part.Box.Overlaps(box) {
				lines = append(lines, part)
			}
		case width < 1.5 && s.wallContact(part) > 0.3: // a fringe along a wall
		case width < min(0.7*g.wall+0.8, g.corridor/3) && s.wallContact(part) > 0:
			strokes = append(strokes, part)
		default:
			spots = append(spots, part)
		}
	}
	switch {
	case len(strokes) <= mostStrokes && len(lines) == 0:
		spots = append(spots, strokes...)
	case len(strokes) <= 2*mostStrokes:
		lines = append(lines, strokes...)
	}
	for _, spot := range spots {
		m := mark{box: spot.Box, middle: centroid(spot), hue: spot.Value, area: spot.Area, isLetter: widthOf(spot) < float64(spot.Span())/3.5 || spot.Area < 25}
		contact := s.wallContact(spot)
		// A colour that fills a room has wall nearly all round it.
		mayHide := thickest(spot) > g.corridor+1.5*g.wall+1 && contact > 0 && contact < 0.7
		if !mayHide || !s.seeThrough(spot) {
			m.hidesWalls = mayHide
			s.erase(spot)
		}
		marks = append(marks, m)
	}
	return marks, lines
}

// widthOf returns the width of a long stroke, or half that of a solid spot.
func widthOf(part bitmap.Part) float64 { return 2 * float64(part.Area) / float64(part.Outline()) }

// thickest returns the width of the largest disc that fits in a part.
func thickest(part bitmap.Part) float64 {
	outside := bitmap.Where(part.Box.Inset(-1), func(int) bool { return true })
	outside.Paint(part, 0)
	return 2*float64(slices.Max(bitmap.Distances(outside).Pix))/bitmap.Step - 1
}

// wallContact returns the share of the pixels a little way outside a coloured part that are wall.
func (s *sheet) wallContact(part bitmap.Part) float64 {
	var around, walls int
	for p := range part.Points() {
		for _, d := range []image.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
			next, past := p.Add(d), p.Add(d.Mul(2))
			if s.hues.At(next) == part.Value || s.hues.At(past) == part.Value {
				continue
			}
			around++
			if s.ink.At(past) >= wallInk && s.hues.At(past) == noHue || s.ink.At(next) > max(s.ink.At(p), wallInk) {
				walls++
			}
		}
	}
	return float64(walls) / float64(max(around, 1))
}

func (s *sheet) inksOf(part bitmap.Part) []uint8 {
	inks := make([]uint8, 0, part.Area)
	for p := range part.Points() {
		inks = append(inks, s.ink.At(p))
	}
	return inks
}

// erase turns a coloured part into floor, with its blurred edge. Walls at its edge that have only
// caught some of its colour are darker than it, and stay.
func (s *sheet) erase(part bitmap.Part) {
	own := int(quantile(s.inksOf(part), 0.5))
	for p := range part.Points() {
		isEdge := false
		for q := range bitmap.Points(bitmap.Around(p, 1)) {
			if s.hues.At(q) != part.Value {
				isEdge = true
				if int(s.ink.At(q)) < min(own, fullInk)*3/4 {
					s.ink.Set(q, 0)
				}
			}
		}
		if !isEdge || int(s.ink.At(p)) < own+fullInk/5 {
			s.ink.Set(p, 0)
		}
	}
}

// seeThrough recovers the walls under a translucent mark, which shows them in a darker
// shade. It reports whether the mark has two shades.
func (s *sheet) seeThrough(part bitmap.Part) bool {
	var inner []uint8
	for p := range part.Points() {
		if r := bitmap.Around(p, 1); s.hues.At(r.Min) == part.Value && s.hues.At(r.Max) == part.Value {
			inner = append(inner, s.ink.At(p))
		}
	}
	floor, wall := int(quantile(inner, 0.2)), int(quantile(inner, 0.85))
	if wall-floor < fullInk/8 {
		return false
	}
	for p := range part.Points() {
		s.ink.Set(p, uint8(min(max((int(s.ink.At(p))-floor)*fullInk/(wall-floor), 0), fullInk)))
	}
	return true
}

// takeMarks keeps the marks that are large enough to be meant, and joins the letters of a word.
func (m *Maze) takeMarks(all []mark) {
	const most = 200 // more are a pattern or a photograph
	all = slices.DeleteFunc(slices.Clone(all), func(k mark) bool { return !k.box.Overlaps(m.Box.Inset(-m.reach())) })
	for _, k := range all {
		// A mark on an opening may be a little wider than that.
		isOnOpening := m.openingBy(k.middle, m.Corridor) >= 0 && float64(k.box.Dx()) < 2*(m.Corridor+m.WallWidth)
		if k.hidesWalls && !isOnOpening && m.Ground.At(k.middle) != Outside {
			m.hidden = append(m.hidden, k.box)
		}
	}
	if len(all) > most {
		return
	}
	for _, k := range all {
		for {
			i := slices.IndexFunc(m.marks, func(other mark) bool { return k.belongsWith(other, int(m.WallWidth)+2) })
			if i < 0 {
				break
			}
			other := m.marks[i]
			if other.area > k.area {
				k.hue, k.isLetter = other.hue, other.isLetter
			}
			k.middle = k.middle.Mul(k.area).Add(other.middle.Mul(other.area)).Div(k.area + other.area)
			k.box, k.area = k.box.Union(other.box), k.area+other.area
			m.marks = slices.Delete(m.marks, i, i+1)
		}
		m.marks = append(m.marks, k)
	}
	m.marks = slices.DeleteFunc(m.marks, func(k mark) bool {
		return float64(max(k.box.Dx(), k.box.Dy())) < max(m.Corridor/10, 3) || k.isLetter && k.area < 16
	})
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
		w, h := float64(island.Box.Dx()), float64(island.Box.Dy())
		isSolid := float64(island.Area) > 0.48*w*h && float64(island.Outline()) < 2.3*(w+h)
		if side := min(w, h); isSolid && max(w, h) < 1.4*side && side >= max(1.5*m.WallWidth, m.Corridor/4, 5) {
			m.dots = append(m.dots, mark{box: island.Box, middle: centroid(island)})
			m.Ink.Paint(island, 0)
			continue
		}
		m.Ground.Paint(island, Wall)
	}
}
