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
	FullInk = 100
	WallInk = 40 // under half, because a thin line may be spread over two pixels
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
	ink  *bitmap.Plane[uint8]
	hues *bitmap.Plane[hue]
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
	s := &sheet{bitmap.New[uint8](v.Rect), bitmap.New[hue](v.Rect)}
	row := make([]rgb, v.Rect.Dx())
	toPercent, wallSquared := FullInk/contrast, wall.dot(wall)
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
// weight, so that graph paper counts for little too.
func usualWall(v view, floor floorColours) rgb {
	const rows, noise = 150, 25
	type line struct {
		peak     rgb
		strength float32
	}
	var lines []line
	var total float32
	row := make([]rgb, v.Rect.Dx()+1) // the last pixel stays bare, and ends any line
	for y := 0; y < v.Rect.Dy(); y += v.Rect.Dy()/rows | 1 {
		floor.darkening(v, y, row[:v.Rect.Dx()])
		var current line
		for _, d := range row {
			switch s := strength(d); {
			case s > max(current.strength, noise):
				current = line{d, s}
			case s < current.strength/2:
				lines, total = append(lines, current), total+current.strength*current.strength
				current = line{}
			}
		}
	}
	slices.SortFunc(lines, func(a, b line) int { return cmp.Compare(a.strength, b.strength) })
	var sum float32
	for i, l := range lines {
		if sum += l.strength * l.strength; sum >= total/2 {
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
	ink := s.ink.Pix
	return bitmap.Parts(bitmap.Where(s.ink.Rect, func(i int) bool { return ink[i] >= WallInk }), bitmap.ByCorners)
}
