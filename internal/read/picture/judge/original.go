package judge

import (
	"image"
	"slices"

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
		darkness = append(darkness, bitmap.Grey(255).Minus(o.colour(at)).Strength())
	}
	o.bold = boldShare * (stat.Quantile(darkness, 0.98) - stat.Quantile(darkness, 0.3))
	o.ruling = usualContrast(o.linesRound(box))
	return o
}

// colour shows the walls dark, and whatever is transparent as floor.
func (o original) colour(p image.Point) bitmap.RGB {
	box := o.Bounds()
	p = p.Add(box.Min)
	c := bitmap.ColourAt(o.Image, min(max(p.X, box.Min.X), box.Max.X-1), min(max(p.Y, box.Min.Y), box.Max.Y-1))
	if o.lightWalls {
		return bitmap.Grey(255).Minus(bitmap.OnGrey(c, 0))
	}
	return bitmap.OnGrey(c, 255)
}

// grain is the contrast, in levels of grey, under which nothing is taken for a line.
const grain = 3

// contrast returns how much darker or lighter a straight line is than the floor on both its sides, or 0. It is that
// of the weakest piece, since a letter or a coin covers only some. If it may be crossed, it does not
// count the few inner pieces where a pen does so.
func (o original) contrast(from, to bitmap.Vector, mayBeCrossed bool) float32 {
	const pieces, mostBare, pen = 6, 2, 0.88 // the last is the share of the floor's light that it leaves
	var contrasts, floors [pieces]float32
	bare := 0
	for i := range pieces {
		a, b := from.Toward(to, float64(i)/pieces), from.Toward(to, float64(i+1)/pieces)
		if contrasts[i], floors[i] = o.pieceOfLine(a, b); max(contrasts[i], -contrasts[i]) < grain {
			if bare++; bare > mostBare || !mayBeCrossed {
				return 0
			}
		}
	}
	var uncrossed []float32
	clearFloor := pen * slices.Max(floors[:])
	for i, contrast := range contrasts {
		if i == 0 || i == pieces-1 || floors[i] >= clearFloor {
			uncrossed = append(uncrossed, contrast)
		}
	}
	if !mayBeCrossed || 2*len(uncrossed) < pieces {
		uncrossed = contrasts[:]
	}
	return max(slices.Min(uncrossed), -slices.Max(uncrossed), 0)
}

// pieceOfLine returns the contrast of a short line, which is negative if it is light, and the lightness of its
// darker side.
func (o original) pieceOfLine(from, to bitmap.Vector) (contrast, floor float32) {
	const ripple = 0.15 // of the step at the edge of a shadow, a tile or a mark
	across, places := to.Minus(from).Normal(), [2]bitmap.Vector{from.Toward(to, 0.25), from.Toward(to, 0.75)}
	beside := func(distance float64) bitmap.RGB {
		off := across.Times(distance)
		return o.colour(places[0].Plus(off).Pixel()).Plus(o.colour(places[1].Plus(off).Pixel())).Times(0.5)
	}
	aside := min(o.wall+1.5, (o.wall+o.corridor)/2)
	on, left, right := beside(-o.wall/4).Plus(beside(0)).Plus(beside(o.wall/4)), beside(-aside), beside(aside)
	past := func(on, left, right float32) float32 {
		darker, lighter := min(left, right), max(left, right)
		return max(darker-on/3, on/3-lighter) - ripple*(lighter-darker)
	}
	c := bitmap.RGB{R: past(on.R, left.R, right.R), G: past(on.G, left.G, right.G), B: past(on.B, left.B, right.B)}
	if contrast = c.Strength(); on.Sum()/3 > max(left.Sum(), right.Sum()) {
		contrast = -contrast
	}
	return contrast, min(left.Lightness(), right.Lightness())
}

// A line lies across a corridor, where a reading has no wall. It is none if it has no contrast.
type line struct {
	at       image.Point
	contrast float32
	pixels   []image.Point // nil in a grid
}

// linesRound returns the strongest line that leads away from a box, for each room's width of its edge.
func (o original) linesRound(box image.Rectangle) (lines []line) {
	for side, edge := range bitmap.Edges(box.Inset(-int(o.wall)-2), 1) {
		away, n := bitmap.VectorTo(bitmap.Sides()[side]).Times(o.corridor), 0
		for p := range bitmap.Points(edge.Intersect(image.Rectangle{Max: o.Bounds().Size()})) {
			if n%int(o.corridor+o.wall) == 0 {
				lines = append(lines, line{})
			}
			at, last := bitmap.VectorTo(p), &lines[len(lines)-1]
			n, last.contrast = n+1, max(last.contrast, o.contrast(at, at.Plus(away), false))
		}
	}
	return lines
}

// usualContrast returns 0 unless many places have a line.
func usualContrast(lines []line) float32 {
	return stat.QuantileOf(lines, 0.72, func(l line) float32 { return l.contrast })
}

// overRuling returns the contrast that a wall must pass. It is given the line, or none, at each place that
// may have one. If many places do, the paper is ruled, tiled or grainy, and a wall must stand out from that.
func (o original) overRuling(lines []line) float32 {
	const standsOut, faintest = 2.5, 0.12 // times, and a share of bold
	const visible, twoBlocks = 11, 16     // levels of grey, and pixels
	least := faintest * o.bold
	if o.corridor >= twoBlocks { // a JPEG's ripples beside a wall can span a narrower one
		least = min(least, visible)
	}
	return min(max(least, standsOut*max(grain, o.ruling, usualContrast(lines))), o.bold)
}
