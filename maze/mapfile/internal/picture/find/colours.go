package find

import (
	"image"
	"slices"

	"mazebot/maze/mapfile/internal/picture/bitmap"
)

// sortColours divides the coloured parts of a sheet into spots, which may be marks, and lines that
// touch a maze's box, which are walls or else a drawn route.
func (s *sheet) sortColours(box image.Rectangle, g gauge) (spots, lines []bitmap.Part) {
	const mostTouching = 3 // more thin strokes than this that touch walls are walls themselves
	largest := max(2.5*(g.corridor+g.wall), 0.12*float64(max(box.Dx(), box.Dy())))
	var strokes []bitmap.Part
	touching := 0
	for _, part := range bitmap.Parts(s.hues, bitmap.ByCorners) {
		width, span := widthOf(part), float64(part.Span())
		switch {
		case part.Area < 5: // noise
		case span > largest && part.Box.Overlaps(box) && width < 1.5*g.corridor:
			lines = append(lines, part)
		case span > largest: // a banner or a picture
		case isSolid(part) && thickest(part) > min(g.wall, g.corridor/2),
			!part.Box.Overlaps(box) && s.wallContact(part) == 0:
			spots = append(spots, part)
		case s.wallContact(part) > 0.3:
			// It fills a stretch of corridor, or else is only a fringe along a wall.
			if thickest(part) > 0.6*g.corridor {
				spots = append(spots, part)
			}
		case width < g.wall+4:
			if strokes = append(strokes, part); s.wallContact(part) > 0 {
				touching++
			}
		default:
			spots = append(spots, part)
		}
	}
	switch {
	case len(lines) == 0 && touching <= mostTouching:
		return append(spots, strokes...), lines
	case len(strokes) <= 2*mostTouching:
		return spots, append(lines, strokes...)
	}
	return spots, lines
}

// lift takes coloured spots off the sheet, so that they block nothing, and returns them as marks.
func (s *sheet) lift(spots []bitmap.Part, g gauge) (marks []mark) {
	for _, spot := range spots {
		m := mark{box: spot.Box, middle: centroid(spot), hue: spot.Value, area: spot.Area}
		m.isLetter = !isSolid(spot) || spot.Area < 25
		contact := s.wallContact(spot)
		// A colour that fills a room has wall nearly all round it.
		mayHide := thickest(spot) > g.corridor+1.5*g.wall+1 && contact > 0 && contact < 0.7
		if !mayHide || !s.seeThrough(spot) {
			m.hidesWalls = mayHide
			s.erase(spot)
		}
		marks = append(marks, m)
	}
	return marks
}

// widthOf returns the width of a long stroke, or half that of a solid spot.
func widthOf(part bitmap.Part) float64 { return 2 * float64(part.Area) / float64(part.Outline()) }

// thickest returns the width of the largest disc that fits in a part.
func thickest(part bitmap.Part) float64 {
	outside := bitmap.Where(part.Box.Inset(-1), func(int) bool { return true })
	outside.Paint(part, 0)
	return 2*float64(slices.Max(bitmap.Distances(outside).Pix))/bitmap.Step - 1
}

func isSolid(part bitmap.Part) bool { return 2*(thickest(part)+1) > float64(part.Span()) }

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
			if s.ink.At(past) >= wallInk || s.ink.At(next) > max(s.ink.At(p), wallInk) {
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
