package render

import (
	"image"
	"math"

	"github.com/fogleman/gg"

	"mazebot/maze"
)

// gg draws each shape once, as a mask that the canvas then stamps wherever it is
// needed. Drawing a whole maze with it would take seconds at the larger sizes.

// A shape draws itself around the middle of a square that is side pixels wide.
type shape func(dc *gg.Context, side float64)

func (draw shape) mask(side int) *image.Alpha {
	dc := gg.NewContext(side, side)
	dc.Translate(float64(side)/2, float64(side)/2)
	dc.SetRGB(0, 0, 0)
	draw(dc, float64(side))
	return dc.AsMask()
}

func disc(dc *gg.Context, side float64) {
	dc.DrawCircle(0, 0, side*0.42)
	dc.Fill()
}

func diamond(dc *gg.Context, side float64) {
	dc.DrawRegularPolygon(4, 0, 0, side*0.5, math.Pi/4)
	dc.Fill()
}

// A bend is the route's way through one square, as the moves to the squares
// before and after it. At an end of the route, one of them is no move.
type bend struct{ from, to maze.Point }

func bendAt(route []maze.Point, i int) bend {
	at, from, to := route[i], route[max(i-1, 0)], route[min(i+1, len(route)-1)]
	return bend{
		maze.Point{Row: from.Row - at.Row, Col: from.Col - at.Col},
		maze.Point{Row: to.Row - at.Row, Col: to.Col - at.Col},
	}
}

// shape returns a curve whose width is the given share of the square. It starts
// and ends outside the square, so that neighbouring curves meet without a seam.
func (b bend) shape(width float64) shape {
	return func(dc *gg.Context, side float64) {
		x0, y0 := float64(b.from.Col)*side/2, float64(b.from.Row)*side/2
		x1, y1 := float64(b.to.Col)*side/2, float64(b.to.Row)*side/2
		dc.MoveTo(2*x0, 2*y0)
		if x0*y1 != x1*y0 {
			const pull = 0.45 // towards the middle: close to a quarter circle
			dc.LineTo(x0, y0)
			dc.CubicTo(x0*pull, y0*pull, x1*pull, y1*pull, x1, y1)
		}
		dc.LineTo(2*x1, 2*y1)
		dc.SetLineWidth(width * side)
		dc.Stroke()
	}
}
