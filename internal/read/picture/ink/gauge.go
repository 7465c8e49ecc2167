package ink

import (
	"image"

	"mazebot/internal/bitmap"
	"mazebot/internal/stat"
)

// LeastCorridor is the width in pixels under which a corridor cannot be told from a flaw in a wall.
const LeastCorridor = 3

// A Gauge is the usual width of a drawing's corridors and of its walls, in pixels.
type Gauge struct{ Corridor, Wall float64 }

// Pitch returns the distance from one wall to the next.
func (g Gauge) Pitch() float64 { return g.Corridor + g.Wall }

// Measure takes a gauge from the rows and columns of a box. They cross some corridors
// and walls and run along others, so the shorter runs tell the width.
func (d *Drawing) Measure(box image.Rectangle) Gauge {
	const lines = 100
	ink, box := d.Ink, box.Intersect(d.Ink.Rect)
	var gaps, walls []int
	scan := func(from, step, n int) {
		began, ended := -1, -1 // the latest wall
		for i := range n {
			if ink.Pix[from+i*step] < d.Least {
				continue
			}
			if began < 0 {
				began = i
			} else if i-ended >= LeastCorridor { // a shorter gap is a texture of the wall
				walls, gaps, began = append(walls, ended-began), append(gaps, i-ended), i
			}
			ended = i + 1
		}
	}
	for y := box.Min.Y; y < box.Max.Y; y += box.Dy()/lines | 1 {
		scan(ink.Index(image.Pt(box.Min.X, y)), 1, box.Dx())
	}
	for x := box.Min.X; x < box.Max.X; x += box.Dx()/lines | 1 {
		scan(ink.Index(image.Pt(x, box.Min.Y)), ink.Rect.Dx(), box.Dy())
	}
	return Gauge{Corridor: float64(stat.Quantile(gaps, 0.35)), Wall: float64(stat.Quantile(walls, 0.35))}
}

// IsSmall reports a stroke that is too short to tell from a letter or an arrow.
func (g Gauge) IsSmall(stroke bitmap.Part) bool {
	const shortest = 1.5 // pitches
	return float64(stroke.Span()) < shortest*g.Pitch()
}

// IsBold reports a stroke that is too wide to be a wall.
func (g Gauge) IsBold(stroke bitmap.Part) bool { return stroke.Width() > 2*g.Wall+2 }

// IsBar reports a stroke that is as thin as a wall, is long enough to close a corridor, and is no letter.
func (g Gauge) IsBar(stroke bitmap.Part) bool {
	length := bitmap.Between(stroke.Box.Min, stroke.Box.Max)
	return length > 0.7*g.Corridor && !stroke.IsCurled() && !stroke.IsSolid() && stroke.Thickest() < 1.5*g.Wall+2
}
