package ink

import (
	"image"
	"slices"

	"mazebot/internal/bitmap"
	"mazebot/internal/stat"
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

	Bar *bitmap.Part // its pixels, if it is shaped like a piece of wall and joins one
}

// A Hue is the family of a colour that is neither the floor's nor the walls'.
type Hue = uint8

// The hues, from the likeliest start to the likeliest goal.
const (
	NoHue Hue = iota
	Green
	Blue
	Purple
	Yellow
	Red
)

func hueOf(c bitmap.RGB) Hue {
	r, g, b := c.R, c.G, c.B
	low := min(r, g, b)
	switch chroma := c.Chroma(); {
	case chroma < 30:
		return NoHue
	case b == low && min(r, g)-low > 0.7*chroma:
		return Yellow
	case g == low && min(r, b)-low > 0.55*chroma:
		return Purple
	case r >= g && r >= b:
		return Red
	case g > b:
		return Green
	}
	return Blue
}

// liftColours takes the coloured spots out of the ink, so that they block nothing, and keeps
// them as marks. box is where the maze is likely to be.
func (d *Drawing) liftColours(box image.Rectangle) {
	g := d.Measure(box)
	parts := slices.DeleteFunc(bitmap.Parts(d.hues, bitmap.ByCorners), func(p bitmap.Part) bool { return p.Area < 5 })
	d.Pencils = stat.Filter(parts, func(p bitmap.Part) bool { return isPencil(p, box, g) })
	var spots []bitmap.Part
	spots, d.Lines = d.classifyColours(parts, box, g)
	for _, part := range spots {
		d.Marks = append(d.Marks, d.lift(part, g))
	}
}

// lift takes one spot out of the ink.
func (d *Drawing) lift(part bitmap.Part, g Gauge) Mark {
	const (
		leastSolid = 25  // pixels
		walledIn   = 0.7 // the share of its edge that lies against walls, if it fills a room
	)
	m := Mark{Box: part.Box, Middle: part.Centroid(), Hue: part.Value, Area: part.Area}
	m.IsLetter = !part.IsSolid() || part.Area < leastSolid
	contact := d.wallContact(part)
	if contact > 0 && g.IsBar(part) {
		m.Bar = &part
	}
	touchesWalls := contact > 0 && contact < walledIn
	mayHide := touchesWalls && part.Thickest() > g.Corridor+1.5*g.Wall+1
	if !mayHide || !d.seeThrough(part) {
		m.TouchesWalls, m.HidesWalls = touchesWalls, mayHide
		d.erase(part)
	}
	return m
}

// wallContact returns the share of the pixels a little way outside a coloured part that are wall.
func (d *Drawing) wallContact(part bitmap.Part) float64 {
	var around, walls int
	for p := range part.Points() {
		for _, step := range bitmap.Sides() {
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

// erase turns a coloured part into floor, with its blurred edge. Walls at its edge that have only
// caught some of its colour are darker than it, and stay.
func (d *Drawing) erase(part bitmap.Part) {
	own := int(stat.QuantileOf(slices.Collect(part.Points()), 0.5, d.Ink.At))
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
	floor, walls := int(stat.Quantile(inner, 0.2)), int(stat.Quantile(inner, 0.85))
	if walls-floor < Full/8 {
		return false
	}
	for p := range part.Points() {
		d.Ink.Set(p, uint8(min(max((int(d.Ink.At(p))-floor)*Full/(walls-floor), 0), Full)))
	}
	return true
}
