package bitmap

import (
	"image"
	"slices"
)

// Centroid returns the part's centre of mass.
func (p Part) Centroid() image.Point {
	var x, y int64
	area := int64(p.Area)
	for _, run := range p.Runs {
		n := int64(run.Right - run.Left)
		x, y = x+n*int64(run.Left+run.Right-1)/2, y+n*int64(run.Y)
	}
	return image.Pt(int((2*x+area)/(2*area)), int((2*y+area)/(2*area)))
}

// Width returns the width of a long stroke, or half that of a solid spot.
func (p Part) Width() float64 { return 2 * float64(p.Area) / float64(p.Outline()) }

// Thickest returns the width of the largest disc that fits in the part.
func (p Part) Thickest() float64 {
	outside := Where(p.Box.Inset(-1), func(int) bool { return true })
	outside.Paint(p, 0)
	return 2*float64(slices.Max(Distances(outside).Pix))/Step - 1
}

// IsSolid reports whether the part is a spot rather than a stroke.
func (p Part) IsSolid() bool { return 2*(p.Thickest()+1) > float64(p.Span()) }

// IsCurled reports a stroke that turns back on itself, as most letters do.
func (p Part) IsCurled() bool { return float64(p.Outline()) > 2.2*float64(p.Box.Dx()+p.Box.Dy()) }

// Winding measures how long the part's outline is for its box. A maze's walls score
// higher than a frame, a letter or a patch of any size.
func (p Part) Winding() int {
	outline := p.Outline()
	return max(outline-3*(p.Box.Dx()+p.Box.Dy()), outline/8)
}

// MostWinding returns up to n parts, the most winding first. It leaves out specks.
func MostWinding(parts []Part, n int) (best []Part) {
	const leastSpan = 16 // pixels
	windings := make([]int, len(parts))
	for i, p := range parts {
		if p.Span() >= leastSpan {
			windings[i] = p.Winding()
		}
	}
	for len(best) < min(n, len(parts)) && slices.Max(windings) > 0 {
		i := slices.Index(windings, slices.Max(windings))
		best, windings[i] = append(best, parts[i]), 0
	}
	return best
}
