package find

import (
	"cmp"
	"math"
	"slices"

	"mazebot/maze/mapfile/internal/picture/bitmap"
)

// Ink is how much a pixel differs from bare floor, as a percentage of what the middle
// of a usual wall does.
const (
	fullInk  = 100
	wallInk  = 40 // under half, because a thin line may be spread over two pixels
	faintInk = 24 // a pale wall, or else graph paper or the ripples of a JPEG
)

// A hue is the family of a colour that is neither the floor's nor the walls'.
type hue = uint8

const (
	noHue hue = iota
	green
	blue
	purple
	yellow
	red
)

// A sheet is a picture separated from its floor.
type sheet struct {
	ink    *bitmap.Plane[uint8]
	hues   *bitmap.Plane[hue]
	least  uint8 // the ink from which a pixel is taken as wall
	effort *int  // how many more pixels may be outlined, which bounds the time that a hopeless picture takes
}

// newSheet returns nil if nothing in the view stands out from the floor.
func newSheet(v view) *sheet {
	const (
		leastContrast = 45
		leastColour   = 45 // a colour's distance from every blend of floor and wall
	)
	floor := estimateFloor(v)
	wall := usualWall(v, floor)
	contrast := strength(wall)
	if contrast < leastContrast {
		return nil
	}
	s := &sheet{bitmap.New[uint8](v.Rect), bitmap.New[hue](v.Rect), wallInk, new(4*v.Rect.Dx()*v.Rect.Dy() + 1_000_000)}
	row := make([]rgb, v.Rect.Dx())
	toPercent, wallSquared := fullInk/contrast, wall.dot(wall)
	for y := range v.Rect.Dy() {
		floor.darkening(v, y, row)
		ink, hues := s.ink.Row(y, 0, len(row)), s.hues.Row(y, 0, len(row))
		for x := range row {
			d := &row[x]
			squared := d[0]*d[0] + d[1]*d[1] + d[2]*d[2]
			if squared < 100 {
				continue
			}
			ink[x] = uint8(min(strength(*d)*toPercent, 255))
			// JPEG bleeds colour into the walls nearby, so a darker pixel needs more of it.
			if along := d.dot(wall); squared-along*along/wallSquared > max(leastColour*leastColour, squared/25) {
				hues[x] = hueOf(view{RGBA: v.RGBA}.colour(x, y))
			}
		}
	}
	return s
}

// strength measures a darkening much as the eye does, so that a wall of any colour counts.
func strength(d rgb) float32 {
	r, g, b := max(d[0], 0), max(d[1], 0), max(d[2], 0)
	return float32(math.Sqrt(float64(0.3*r*r + 0.59*g*g + 0.11*b*b)))
}

// usualWall returns the darkening in the middle of a usual wall. Each line that a row
// crosses has a vote, so a large dark area counts for little. Strong lines have more
// weight than graph paper, and thick ones more than lettering.
func usualWall(v view, floor floorColours) rgb {
	const rows, noise, thick = 150, 25, 8
	type line struct {
		peak             rgb
		strength, weight float32
	}
	var lines []line
	var total float32
	row := make([]rgb, v.Rect.Dx()+1) // the last pixel stays bare, and ends any line
	for y := 0; y < v.Rect.Dy(); y += v.Rect.Dy()/rows | 1 {
		floor.darkening(v, y, row[:v.Rect.Dx()])
		current, width := line{}, 0
		for _, d := range row {
			switch s := strength(d); {
			case s > max(current.strength, noise):
				current, width = line{peak: d, strength: s}, width+1
			case s < current.strength/2:
				current.weight = float32(math.Pow(float64(current.strength), 1.5)) * float32(min(width, thick))
				lines, total = append(lines, current), total+current.weight
				current, width = line{}, 0
			case width > 0:
				width++
			}
		}
	}
	slices.SortFunc(lines, func(a, b line) int { return cmp.Compare(a.strength, b.strength) })
	var sum float32
	for i, l := range lines {
		if sum += l.weight; sum >= total/2 {
			// The median of each channel over similar lines, in case this one has an odd colour.
			similar := lines[max(i-20, 0):min(i+21, len(lines))]
			var wall rgb
			for c := range wall {
				slices.SortFunc(similar, func(a, b line) int { return cmp.Compare(a.peak[c], b.peak[c]) })
				wall[c] = similar[len(similar)/2].peak[c]
			}
			return wall
		}
	}
	return rgb{}
}

func hueOf(c rgb) hue {
	r, g, b := c[0], c[1], c[2]
	low := min(r, g, b)
	switch chroma := max(r, g, b) - low; {
	case chroma < 30:
		return noHue
	case b == low && min(r, g)-low > 0.7*chroma:
		return yellow
	case g == low && min(r, b)-low > 0.55*chroma:
		return purple
	case r >= g && r >= b:
		return red
	case g > b:
		return green
	}
	return blue
}

// strokes returns the connected parts of what is dark enough to be wall.
func (s *sheet) strokes() []bitmap.Part {
	ink, least := s.ink.Pix, s.least
	return bitmap.Parts(bitmap.Where(s.ink.Rect, func(i int) bool { return ink[i] >= least }), bitmap.ByCorners)
}

// calibrate makes the ink of a stroke the full ink, in case bolder things beside the maze set
// the scale.
func (s *sheet) calibrate(stroke bitmap.Part) {
	peaks := make([]uint8, len(stroke.Runs))
	for i, run := range stroke.Runs {
		peaks[i] = slices.Max(s.ink.Row(int(run.Y), int(run.Left), int(run.Right)))
	}
	peak := int(quantile(peaks, 0.5))
	if peak > fullInk*8/10 {
		return
	}
	for i, ink := range s.ink.Pix {
		s.ink.Pix[i] = uint8(min(int(ink)*fullInk/peak, 255))
	}
}

// fillPinholes makes a wall solid that is drawn as a mesh or as a row of dots.
func (s *sheet) fillPinholes() {
	const largest = 5
	ink := s.ink.Pix
	bare := bitmap.Where(s.ink.Rect, func(i int) bool { return ink[i] < wallInk })
	for _, hole := range bitmap.Parts(bare, bitmap.BySides) {
		if hole.Span() <= largest {
			s.ink.Paint(hole, fullInk)
		}
	}
}

// hasFaintLines reports faint ink that is not just the edge of darker ink.
func (s *sheet) hasFaintLines() bool {
	ink, width := s.ink.Pix, s.ink.Rect.Dx()
	for i := width + 1; i < len(ink)-width-1; i++ {
		if ink[i] >= faintInk && ink[i] < wallInk && max(ink[i-1], ink[i+1], ink[i-width], ink[i+width]) < wallInk {
			return true
		}
	}
	return false
}
