package ink

import (
	"image"
	"slices"

	"mazebot/maze/mapfile/internal/picture/bitmap"
)

// A Mark is a spot, a coloured letter or an icon, which may show an end.
type Mark struct {
	Middle       image.Point
	Box          image.Rectangle
	Hue          Hue
	Area         int
	IsLetter     bool // it is made of strokes, and not solid
	TouchesWalls bool
	HidesWalls   bool // it is wider than a corridor, and walls run in under it
}

// liftColours takes the coloured spots out of the ink, so that they block nothing, and keeps
// them as marks. box is where the maze is likely to be.
func (d *Drawing) liftColours(img *image.RGBA, box image.Rectangle) {
	g := d.Measure(box)
	common := commonColours(img, box)
	parts := slices.DeleteFunc(bitmap.Parts(d.hues, bitmap.ByCorners), func(p bitmap.Part) bool {
		// A common colour is floor or wall, and stands out only from a wrong estimate of them.
		return p.Area < 5 || common.has(img, p)
	})
	var spots []bitmap.Part
	spots, d.lines = d.sortColours(parts, box, g)
	for _, spot := range spots {
		m := Mark{Box: spot.Box, Middle: spot.Centroid(), Hue: spot.Value, Area: spot.Area}
		m.IsLetter = !spot.IsSolid() || spot.Area < 25
		contact := d.wallContact(spot)
		// A colour that fills a room has wall nearly all round it.
		mayHide := spot.Thickest() > g.Corridor+1.5*g.Wall+1 && contact > 0 && contact < 0.7
		if !mayHide || !d.seeThrough(spot) {
			m.TouchesWalls, m.HidesWalls = contact > 0 && contact < 0.7, mayHide
			d.erase(spot)
		}
		d.Marks = append(d.Marks, m)
	}
}

// A palette is a few colours that cover much of a maze.
type palette []rgb

func commonColours(img *image.RGBA, box image.Rectangle) (common palette) {
	const leastShare = 0.08
	var samples palette
	for p := range middlePixels(box) {
		samples = append(samples, view{RGBA: img}.colour(p.X, p.Y))
	}
	for i := 0; i < len(samples); i += 31 {
		if c := samples[i]; common.count(c) == 0 && float64(samples.count(c)) > leastShare*float64(len(samples)) {
			common = append(common, c)
		}
	}
	return common
}

// count returns how many of the colours are like one.
func (p palette) count(like rgb) (n int) {
	const alike = 45
	for _, c := range p {
		if d := c.plus(like.times(-1)); d.dot(d) < alike*alike {
			n++
		}
	}
	return n
}

// has reports whether most of a part has one of the colours.
func (p palette) has(img *image.RGBA, part bitmap.Part) bool {
	n := 0
	for at := range part.Points() {
		n += min(p.count(view{RGBA: img}.colour(at.X, at.Y)), 1)
	}
	return 2*n > part.Area
}

// sortColours divides the coloured parts of a drawing into spots, which may be marks, and lines that
// touch a maze's box, which are walls or else a drawn route.
func (d *Drawing) sortColours(parts []bitmap.Part, box image.Rectangle, g Gauge) (spots, lines []bitmap.Part) {
	const mostPieces = 16  // more of one hue than this are no word
	const mostTouching = 3 // more thin strokes than this that touch walls are walls themselves
	largest := max(2.5*(g.Corridor+g.Wall), 0.12*float64(max(box.Dx(), box.Dy())))
	var strokes []bitmap.Part
	touching := 0
	var hasLine [Red + 1]bool
	var pieces, areas [Red + 1]int // of each hue, in the box
	for _, part := range parts {
		if part.Box.Overlaps(box) {
			pieces[part.Value]++
			areas[part.Value] += part.Area
			hasLine[part.Value] = hasLine[part.Value] || float64(part.Span()) > largest && part.Width() < g.Corridor/3
		}
	}
	for _, part := range parts {
		width, span := part.Width(), float64(part.Span())
		switch {
		case span > largest && part.Box.Overlaps(box) && width < 1.5*g.Corridor:
			lines = append(lines, part)
		case pieces[part.Value] > mostPieces && 20*areas[part.Value] > box.Dx()*box.Dy(): // tiles of wall
		case span > largest: // a banner or a picture
		case (pieces[part.Value] > mostPieces || hasLine[part.Value] && !part.IsSolid()) && part.Box.Overlaps(box) && part.Thickest() < g.Corridor/3:
			strokes = append(strokes, part) // a piece of a wall or of a pen's line
			touching++
		case part.IsSolid() && part.Thickest() > min(g.Wall, g.Corridor/2),
			!part.Box.Overlaps(box) && d.wallContact(part) == 0:
			spots = append(spots, part)
		case d.wallContact(part) > 0.3:
			// It fills a stretch of corridor, or else is only a fringe along a wall.
			isBroad := float64(min(part.Box.Dx(), part.Box.Dy())) > g.Corridor/2 && float64(part.Area) > g.Corridor*g.Corridor/5
			if part.Thickest() > 0.6*g.Corridor || isBroad && span < 1.6*g.Pitch() {
				spots = append(spots, part)
			}
		case width < g.Wall+4 && (span > 0.9*g.Corridor || d.wallContact(part) > 0):
			if strokes = append(strokes, part); d.wallContact(part) > 0 {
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

// wallContact returns the share of the pixels a little way outside a coloured part that are wall.
func (d *Drawing) wallContact(part bitmap.Part) float64 {
	var around, walls int
	for p := range part.Points() {
		for _, step := range []image.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
			next, past := p.Add(step), p.Add(step.Mul(2))
			if d.hues.At(next) == part.Value || d.hues.At(past) == part.Value {
				continue
			}
			around++
			if d.Ink.At(past) >= wall || d.Ink.At(next) > max(d.Ink.At(p), wall) {
				walls++
			}
		}
	}
	return float64(walls) / float64(max(around, 1))
}

func (d *Drawing) inksOf(part bitmap.Part) []uint8 {
	inks := make([]uint8, 0, part.Area)
	for p := range part.Points() {
		inks = append(inks, d.Ink.At(p))
	}
	return inks
}

// erase turns a coloured part into floor, with its blurred edge. Walls at its edge that have only
// caught some of its colour are darker than it, and stay.
func (d *Drawing) erase(part bitmap.Part) {
	own := int(bitmap.Quantile(d.inksOf(part), 0.5))
	for p := range part.Points() {
		isEdge := false
		for q := range bitmap.Points(bitmap.Around(p, 1)) {
			if d.hues.At(q) != part.Value {
				isEdge = true
				if int(d.Ink.At(q)) < min(own, Full)*3/4 {
					d.Ink.Set(q, 0)
				}
			}
		}
		if !isEdge || int(d.Ink.At(p)) < own+Full/5 {
			d.Ink.Set(p, 0)
		}
	}
}

// seeThrough recovers the walls under a translucent mark, which shows them in a darker
// shade. It reports whether the mark has two shades.
func (d *Drawing) seeThrough(part bitmap.Part) bool {
	var inner []uint8
	for p := range part.Points() {
		if r := bitmap.Around(p, 1); d.hues.At(r.Min) == part.Value && d.hues.At(r.Max) == part.Value {
			inner = append(inner, d.Ink.At(p))
		}
	}
	floor, walls := int(bitmap.Quantile(inner, 0.2)), int(bitmap.Quantile(inner, 0.85))
	if walls-floor < Full/8 {
		return false
	}
	for p := range part.Points() {
		d.Ink.Set(p, uint8(min(max((int(d.Ink.At(p))-floor)*Full/(walls-floor), 0), Full)))
	}
	return true
}
