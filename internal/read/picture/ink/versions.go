package ink

import (
	"math"
	"slices"

	"mazebot/internal/bitmap"
)

// Not all ink is wall. Each method here returns a version of a drawing without one kind of ink, or
// nil if the drawing has none of that kind.

// WithoutLines leaves out the long coloured lines.
func (d *Drawing) WithoutLines() *Drawing {
	const widestRoute = 0.3 // of the lines' box; more is the floor or the walls
	box, area := bitmap.BoxOf(d.Lines), bitmap.AreaOf(d.Lines)
	if area == 0 || float64(area) > widestRoute*float64(bitmap.Area(box)) && 2*bitmap.Area(box) > len(d.Ink.Pix) {
		return nil
	}
	return d.without(d.Lines)
}

// WithoutColour leaves out all that is coloured, wherever it lies. It never returns nil.
func (d *Drawing) WithoutColour() *Drawing { return d.without(bitmap.Parts(d.hues, bitmap.ByCorners)) }

// without leaves out coloured parts, which include all the long lines.
func (d *Drawing) without(parts []bitmap.Part) *Drawing {
	v := *d
	v.Ink, v.Least, v.Lines = d.Ink.Crop(d.Ink.Rect), wall, nil
	for _, part := range parts {
		v.erase(part)
	}
	return &v
}

// WithPale is the reverse of the others. It takes lines as walls that are far paler than the boldest.
func (d *Drawing) WithPale() *Drawing {
	const gain = 5
	v := *d
	v.Ink, v.Least = d.Ink.Crop(d.Ink.Rect), wall
	for i, ink := range d.Ink.Pix {
		v.Ink.Pix[i] = uint8(min(gain*int(ink), Full))
	}
	return &v
}

// boldShare is the part of a wall's weight from which a line is taken as a wall.
const boldShare = 0.62

// BoldWidths returns the widths that the walls may have if thinner lines are no walls: that of most
// lines, and that of the heavy ones if it is much more.
func (d *Drawing) BoldWidths() []int {
	const thinnest = 3 // pixels; beside thinner walls, no line is much thinner
	lengths := d.lengthsByWidth()
	median := func(weight func(width int) int) int {
		total, sums := 0, make([]int, len(lengths))
		for w, n := range lengths {
			total += n * weight(w)
			sums[w] = total
		}
		return slices.IndexFunc(sums, func(sum int) bool { return 2*sum >= total })
	}
	usual, heavy := median(func(int) int { return 1 }), median(func(w int) int { return w * w })
	widths := []int{usual}
	if 2*heavy > 3*usual {
		// The line between bold and thin is drawn halfway between the two.
		widths = append(widths, min(heavy, int(math.Sqrt(float64((usual+1)*heavy))/boldShare)))
	}
	return slices.DeleteFunc(widths, func(w int) bool { return w < thinnest })
}

// lengthsByWidth returns how long the lines of each width are, in pixels.
func (d *Drawing) lengthsByWidth() []int {
	const widest = 100 // anything wider is a patch
	lengths, ink, row := make([]int, widest), d.Ink.Pix, d.Ink.Rect.Dx()
	depth := bitmap.Distances(bitmap.Where(d.Ink.Rect, func(i int) bool { return ink[i] < Full/2 })).Pix
	for i := row; i < len(depth)-row; i++ {
		if here := depth[i]; here > 0 && here < widest/2*bitmap.Step {
			// The depth peaks on the middle of a line.
			if depth[i-1] < here && depth[i+1] <= here || depth[i-row] < here && depth[i+row] <= here {
				lengths[2*int(here)/bitmap.Step-1]++
			}
		}
	}
	return lengths
}

// WithoutThin leaves out lines that are much thinner or paler than walls of some width: pencil,
// squared paper, a hairline across an opening. A line's weight is the mean ink over such a width.
// It stays in the ink, below Least, so that a route can cross where it is lightest.
func (d *Drawing) WithoutThin(wallWidth int) *Drawing {
	const (
		edgeShare = 0.7           // of a bold line's weight, at its edge
		crack     = Full * 7 / 10 // the weight round a bare pixel that is a flaw in a wall
	)
	reach := wallWidth/2 + 1
	weights := bitmap.Blur(d.Ink, reach)
	bold := uint8(boldShare * Full * float64(wallWidth+1) / float64(2*reach+1))
	edge := uint8(edgeShare * float64(bold))
	nearby := bitmap.Dilate(weights, reach).Pix
	v, dropped := *d, 0
	v.Ink, v.Least = d.Ink.Crop(d.Ink.Rect), wall
	for i, ink := range d.Ink.Pix {
		if weights.Pix[i] > crack && ink < wall {
			v.Ink.Pix[i], dropped = Full, dropped+1
		} else if ink > 0 && (nearby[i] < bold || weights.Pix[i] < edge) {
			if ink >= wall {
				dropped++
			}
			v.Ink.Pix[i] = min(ink, uint8(int(weights.Pix[i])*wall/int(bold)))
		}
	}
	if dropped < wallWidth {
		return nil
	}
	return &v
}

// WithoutSpots takes the solid spots between two widths as marks, whatever their colour and whatever
// lines touch them.
func (d *Drawing) WithoutSpots(narrowest, widest float64) *Drawing {
	const corners = 1.45 // a diamond reaches this much farther than the disc inside it
	ink := d.Ink.Pix
	depth := bitmap.Distances(bitmap.Where(d.Ink.Rect, func(i int) bool { return ink[i] < wall }))
	least := uint16(narrowest / 2 * bitmap.Step)
	v := *d
	v.Ink, v.Marks = d.Ink.Crop(d.Ink.Rect), slices.Clone(d.Marks)
	cores := bitmap.Where(depth.Rect, func(i int) bool { return depth.Pix[i] > least })
	for _, core := range bitmap.Parts(cores, bitmap.ByCorners) {
		middle := core.Centroid()
		radius := float64(depth.At(middle)) / bitmap.Step
		if 2*radius < narrowest || 2*radius > widest || float64(core.Span()) > 2*radius {
			continue
		}
		for p := range bitmap.Points(bitmap.Around(middle, int(corners*radius))) {
			if bitmap.Between(p, middle) < corners*radius {
				v.Ink.Set(p, 0)
			}
		}
		box := bitmap.Around(middle, int(radius))
		v.Marks = append(v.Marks, Mark{Middle: middle, Box: box, Hue: d.hues.At(middle), Area: bitmap.Area(box)})
	}
	return &v
}

// Blank returns a drawing with no ink, and with just the solid marks of at least some width.
func (d *Drawing) Blank(narrowest float64) *Drawing {
	marks := slices.DeleteFunc(slices.Clone(d.Marks), func(m Mark) bool {
		short, long := min(m.Box.Dx(), m.Box.Dy()), max(m.Box.Dx(), m.Box.Dy())
		return float64(short) < narrowest || m.IsLetter && (3*m.Area < short*long || 2*long > 3*short)
	})
	for i := range marks {
		marks[i].IsLetter = false // though a pen may have crossed it
	}
	v := *d
	v.Ink, v.Least, v.Marks, v.Lines = bitmap.New[uint8](d.Ink.Rect), wall, marks, nil
	return &v
}
