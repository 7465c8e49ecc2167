// Package ink prepares a picture: it evens out the light, separates what is drawn from the
// floor, and lifts off the coloured marks. What is left may be walls.
package ink

import (
	"cmp"
	"image"
	"math"
	"slices"

	"mazebot/internal/bitmap"
	"mazebot/internal/stat"
)

// Ink is how much a pixel differs from bare floor, as a percentage of what the middle
// of a usual wall does.
const (
	Full  = 100
	wall  = 40 // under half, because a thin line may be spread over two pixels
	faint = 24 // a pale wall, or else graph paper or the ripples of a JPEG
)

// A Drawing is a picture separated from its floor.
type Drawing struct {
	Ink        *bitmap.Plane[uint8]
	Least      uint8         // the ink from which a pixel is taken as wall
	Marks      []Mark        // the coloured spots, which Ink no longer has
	Lines      []bitmap.Part // long and coloured: walls, or else a drawn route
	Pinholes   []bitmap.Part // that were filled; a few close together are a pattern, as of a flag
	LightWalls bool          // the walls are lighter than the floor
	Pencils    []bitmap.Part // or other long things that lie on the paper and may cover walls

	hues *bitmap.Plane[Hue]
}

// Separate returns the drawing in a picture, or nil if nothing stands out from the floor.
func Separate(img *image.RGBA, lightWalls bool) *Drawing { return separate(img, lightWalls, false) }

func separate(img *image.RGBA, lightWalls, mayHaveGlare bool) *Drawing {
	d := subtractFloor(view{img, lightWalls})
	if d == nil {
		return nil
	}
	d.fillPinholes()
	longest := d.Likeliest(d.Strokes(), 1)
	if len(longest) == 0 {
		return nil
	}
	d.calibrate(longest[0])
	if mayHaveGlare {
		d.restoreFaded(longest[0].Box)
	}
	d.liftColours(longest[0].Box)
	d.Least = faint // since a wall that is missed gives a wrong answer
	return d
}

func subtractFloor(v view) *Drawing {
	const (
		leastContrast = 45
		leastColour   = 45 // a colour's distance from every blend of floor and wall
	)
	floor := estimateFloor(v)
	usual, _ := usualWall(v, floor)
	contrast := usual.Strength()
	if contrast < leastContrast {
		return nil
	}
	d := &Drawing{Ink: bitmap.New[uint8](v.Rect), Least: wall, LightWalls: v.negative, hues: bitmap.New[Hue](v.Rect)}
	toPercent, usualSquared := Full/contrast, usual.Dot(usual)
	floor.darkenings(v, 1, func(run bitmap.Run, c bitmap.RGB) {
		squared := c.Dot(c)
		if squared < 100 {
			return
		}
		ink, hue := uint8(min(c.Strength()*toPercent, 255)), NoHue
		// JPEG bleeds colour into the walls nearby, so a darker pixel needs more of it.
		if along := c.Dot(usual); squared-along*along/usualSquared > max(leastColour*leastColour, squared/25) {
			hue = hueOf(bitmap.OnWhite(v.RGBA, int(run.Left), int(run.Y)))
		}
		for i := int(run.Y)*v.Rect.Dx() + int(run.Left); run.Left < run.Right; i, run.Left = i+1, run.Left+1 {
			d.Ink.Pix[i], d.hues.Pix[i] = ink, hue
		}
	})
	return d
}

// usualWall returns the darkening in the middle of a usual wall, and its width in pixels. Each
// line that a row crosses has a vote, so a large dark area counts for little. Strong lines have
// more weight than graph paper, thick ones more than lettering, and those in the middle
// more than the surroundings.
func usualWall(v view, floor floorColours) (wall bitmap.RGB, width int) {
	const rows, noise, thick = 150, 25, 8
	type line struct {
		peak             bitmap.RGB
		strength, weight float32
		width            int
	}
	var lines []line
	var total float32
	middle := middleOf(v.Rect)
	var current line
	floor.darkenings(v, v.Rect.Dy()/rows|1, func(run bitmap.Run, d bitmap.RGB) {
		switch s, length := d.Strength(), int(run.Right-run.Left); {
		case s < current.strength/2, run.Left == 0 && current.width > 0:
			current.weight = float32(math.Pow(float64(current.strength), 1.5)) * float32(min(current.width, thick))
			if !run.Rect().Min.In(middle) {
				current.weight /= 4
			}
			lines, total = append(lines, current), total+current.weight
			current = line{}
		case s > max(current.strength, noise):
			current = line{peak: d, strength: s, width: current.width + length}
		case current.width > 0:
			current.width += length
		}
	})
	slices.SortFunc(lines, func(a, b line) int { return cmp.Compare(a.strength, b.strength) })
	var sum float32
	for i, l := range lines {
		if sum += l.weight; sum >= total/2 {
			// The median of each channel over similar lines, in case this one has an odd colour.
			similar := lines[max(i-20, 0):min(i+21, len(lines))]
			var peaks []bitmap.RGB
			for _, l := range similar {
				peaks = append(peaks, l.peak)
			}
			return bitmap.Quantile(peaks, 0.5), stat.QuantileOf(similar, 0.25, func(l line) int { return l.width })
		}
	}
	return wall, 0
}

// Strokes returns the connected parts of what is dark enough to be wall.
func (d *Drawing) Strokes() []bitmap.Part {
	ink, least := d.Ink.Pix, d.Least
	return bitmap.Parts(bitmap.Where(d.Ink.Rect, func(i int) bool { return ink[i] >= least }), bitmap.ByCorners)
}

// Likeliest returns up to n strokes that may be a maze's walls, the most winding first. The grain
// of a desk winds too, but runs off the picture and stays out of its middle.
func (d *Drawing) Likeliest(strokes []bitmap.Part, n int) []bitmap.Part {
	const leastInMiddle = 0.1 // of a stroke's runs
	middle := middleOf(d.Ink.Rect)
	return bitmap.MostWinding(slices.DeleteFunc(slices.Clone(strokes), func(s bitmap.Part) bool {
		inMiddle := stat.Count(s.Runs, func(run bitmap.Run) bool { return run.Rect().Overlaps(middle) })
		return !s.Box.In(d.Ink.Rect.Inset(1)) && float64(inMiddle) < leastInMiddle*float64(len(s.Runs))
	}), n)
}

// middleOf returns the part of a picture that its subject is sure to reach.
func middleOf(r image.Rectangle) image.Rectangle {
	margin := r.Size().Div(5)
	return image.Rectangle{r.Min.Add(margin), r.Max.Sub(margin)}
}

// calibrate makes the ink of a stroke the full ink, in case bolder things beside the maze set
// the scale.
func (d *Drawing) calibrate(stroke bitmap.Part) {
	peak := stat.QuantileOf(stroke.Runs, 0.5, func(run bitmap.Run) int {
		return int(slices.Max(d.Ink.Row(int(run.Y), int(run.Left), int(run.Right))))
	})
	if peak > Full*8/10 {
		return
	}
	for i, ink := range d.Ink.Pix {
		d.Ink.Pix[i] = uint8(min(int(ink)*Full/peak, 255))
	}
}

// fillPinholes makes a wall solid that is drawn as a mesh or as a row of dots.
func (d *Drawing) fillPinholes() {
	const largest = 5 // pixels
	ink := d.Ink.Pix
	bare := bitmap.Where(d.Ink.Rect, func(i int) bool { return ink[i] < wall })
	for _, hole := range bitmap.Parts(bare, bitmap.BySides) {
		if hole.Span() <= largest {
			d.Ink.Paint(hole, Full)
			d.Pinholes = append(d.Pinholes, hole)
		}
	}
}
