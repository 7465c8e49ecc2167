package bitmap

import (
	"image"
	"math"
	"slices"
)

// A Hull is the pixels that have some of a set on both sides, in their row or their column.
type Hull struct {
	bounds     image.Rectangle
	Rows, Cols []Interval
}

// An Interval is from Low up to High. It is empty if Low is not below High.
type Interval struct{ Low, High int }

// NewHull returns the hull of some parts. They, and any that are added, must lie within the bounds.
func NewHull(bounds image.Rectangle, parts ...Part) Hull {
	empty := []Interval{{math.MaxInt32, math.MinInt32}}
	h := Hull{bounds, slices.Repeat(empty, bounds.Dy()), slices.Repeat(empty, bounds.Dx())}
	for _, p := range parts {
		h.Add(p)
	}
	return h
}

// Add adds a part to the set.
func (h Hull) Add(part Part) {
	for _, run := range part.Runs {
		r := run.Rect()
		row := &h.Rows[r.Min.Y-h.bounds.Min.Y]
		*row = Interval{min(row.Low, r.Min.X), max(row.High, r.Max.X)}
		cols := h.Cols[r.Min.X-h.bounds.Min.X:][:r.Dx()]
		for i, col := range cols {
			cols[i] = Interval{min(col.Low, r.Min.Y), max(col.High, r.Max.Y)}
		}
	}
}

// Has reports whether a pixel within the bounds lies in the hull.
func (h Hull) Has(p image.Point) bool {
	row, col := h.Rows[p.Y-h.bounds.Min.Y], h.Cols[p.X-h.bounds.Min.X]
	return row.Low <= p.X && p.X < row.High || col.Low <= p.Y && p.Y < col.High
}

// Outline returns the first and last pixel of every step-th row and column.
func (h Hull) Outline(step int) (points []image.Point) {
	for i := 0; i < Span(h.bounds); i += step {
		if y := h.bounds.Min.Y + i; i < len(h.Rows) && h.Rows[i].Low < h.Rows[i].High {
			points = append(points, image.Pt(h.Rows[i].Low, y), image.Pt(h.Rows[i].High-1, y))
		}
		if x := h.bounds.Min.X + i; i < len(h.Cols) && h.Cols[i].Low < h.Cols[i].High {
			points = append(points, image.Pt(x, h.Cols[i].Low), image.Pt(x, h.Cols[i].High-1))
		}
	}
	return points
}
