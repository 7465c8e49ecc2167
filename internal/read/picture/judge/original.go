package judge

import (
	"image"
	"math"

	"mazebot/internal/bitmap"
	"mazebot/internal/read/picture/grid"
	"mazebot/internal/stat"
)

// Preparing a picture can erase a wall that is pale, thin or of another colour. So the last check of an
// answer looks for such walls in the pixels as they came.

// An original is an unprepared picture, with the measures of a maze in it.
type original struct {
	image.Image
	lightWalls     bool
	corridor, wall float64 // widths, in pixels
	bold           float32 // the contrast from which a line is as plain to see as the walls
	ruling         float32 // the contrast of the lines on the paper round the maze; 0 if it is blank
}

func newOriginal(img image.Image, r Reading) original {
	const samples, boldShare = 40, 0.55 // the first across and down
	o, box := original{img, r.Side() == grid.Light, r.Corridor(), r.wallWidth(), 0, 0}, r.box()
	var darkness []float32
	for p := range bitmap.Points(image.Rect(0, 0, samples, samples)) {
		// The rows slant, so that they cannot keep between the walls.
		at := box.Min.Add(image.Pt(box.Dx()*(samples*p.X+p.Y), box.Dy()*(samples*p.Y+p.X)).Div(samples * samples))
		darkness = append(darkness, bitmap.RGB{255, 255, 255}.Minus(o.colour(bitmap.VectorTo(at))).Strength())
	}
	o.bold = boldShare * (stat.Quantile(darkness, 0.98) - stat.Quantile(darkness, 0.3))
	o.ruling = usualContrast(o.linesRound(box))
	return o
}

// linesRound returns the strongest line that leads away from a box, for each room's width of its edge.
func (o original) linesRound(box image.Rectangle) (lines []line) {
	for side, edge := range bitmap.Edges(box.Inset(-int(o.wall)-2), 1) {
		away, n := bitmap.VectorTo(bitmap.Sides()[side]).Times(o.corridor), 0
		for p := range bitmap.Points(edge.Intersect(image.Rectangle{Max: o.Bounds().Size()})) {
			if n%int(o.corridor+o.wall) == 0 {
				lines = append(lines, line{})
			}
			n++
			at, last := bitmap.VectorTo(p), &lines[len(lines)-1]
			*last = stronger(*last, o.lineBetween(at, at.Plus(away)))
		}
	}
	return lines
}

// usualContrast returns 0 unless many places have a line.
func usualContrast(lines []line) float32 {
	return stat.QuantileOf(lines, 0.72, func(l line) float32 { return l.contrast })
}

// colour shows the walls dark, and whatever is transparent as floor.
func (o original) colour(at bitmap.Vector) bitmap.RGB {
	box := o.Bounds()
	p := at.Pixel().Add(box.Min)
	c := bitmap.ColourAt(o.Image, min(max(p.X, box.Min.X), box.Max.X-1), min(max(p.Y, box.Min.Y), box.Max.Y-1))
	if o.lightWalls {
		return bitmap.RGB{float32(^c.R), float32(^c.G), float32(^c.B)}
	}
	return bitmap.OnGrey(c, 255)
}

// faintest is the least contrast of a line, in levels of grey. The ripples of a JPEG have less.
const faintest = 7

// contrast returns how much darker a stretch as wide as a wall is than the floor on both its sides.
// The edge of a shadow, a tile or a mark has none.
func (o original) contrast(from, to bitmap.Vector, samples int) float32 {
	const ripple = 0.15 // of the step at an edge
	across := to.Minus(from).Normal()
	edge, aside := across.Times(o.wall/4), across.Times(min(o.wall+1.5, (o.wall+o.corridor)/2))
	var on, left, right bitmap.RGB
	for i := range samples {
		at := from.Toward(to, (float64(i)+0.5)/float64(samples))
		on = on.Plus(o.colour(at)).Plus(o.colour(at.Plus(edge))).Plus(o.colour(at.Minus(edge)))
		left, right = left.Plus(o.colour(at.Plus(aside))), right.Plus(o.colour(at.Minus(aside)))
	}
	var darkening bitmap.RGB
	for c := range darkening {
		darker, lighter := min(left[c], right[c]), max(left[c], right[c])
		darkening[c] = darker - ripple*(lighter-darker) - on[c]/3
	}
	return darkening.Strength() / float32(samples)
}

// A line lies across a corridor, where a reading has no wall. The zero value is none.
type line struct {
	from, to bitmap.Vector
	contrast float32 // where that is least
	isLoose  bool    // it touches no wall of the reading, which must have lost many
}

func (l line) middle() image.Point { return l.from.Toward(l.to, 0.5).Pixel() }

func stronger(a, b line) line {
	if b.contrast > a.contrast {
		return b
	}
	return a
}

// lineBetween measures a line in pieces, since a pen, a letter or a coin covers only some of them.
func (o original) lineBetween(from, to bitmap.Vector) line {
	const pieces, samples = 4, 3
	least := float32(math.MaxFloat32)
	for i := range pieces {
		start, end := from.Toward(to, float64(i)/pieces), from.Toward(to, float64(i+1)/pieces)
		if least = min(least, o.contrast(start, end, samples)); least < faintest {
			return line{}
		}
	}
	return line{from: from, to: to, contrast: least}
}

// wallsAmong returns the lines that are walls. It is given one, or none, for each place that may have a
// line. If many places do, the paper is ruled or tiled, and a wall must stand out from that.
func (o original) wallsAmong(lines []line) []line {
	const standsOut = 2.5 // times
	ruling := max(o.ruling, usualContrast(lines))
	return stat.Filter(lines, func(l line) bool { return l.contrast > min(standsOut*ruling, o.bold) })
}
