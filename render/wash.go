package render

import (
	"image"
	"math"

	"mazebot/maze"
)

// A wash is a see-through colour: the ink that it leaves on each ink under it.
// Wall and floor stay apart, so a mark larger than a square hides nothing.
type wash [256]ink

func (c *canvas) newWash(onGround, onWall, onFloor ink) *wash {
	var w wash
	for under := range w {
		if w[under] = onFloor; c.isWall[under] {
			w[under] = onWall
		}
	}
	w[inkGround], w[inkStart], w[inkGoal] = onGround, onGround, onGround
	return &w
}

// A brush is a symmetric shape with hard edges: the pixels that it leaves out at each end of each row.
type brush []int

// newBrush returns a disc or a diamond, in a box of some side.
func newBrush(side int, isDisc bool) brush {
	b, half := make(brush, side), float64(side)/2
	for row := range b {
		y, radius := math.Abs(float64(row)+0.5-half), half*discShare
		reach := half - y
		if isDisc {
			reach = math.Sqrt(max(radius*radius-y*y, 0))
		}
		b[row] = int(half - reach + 0.5)
	}
	return b
}

// wash lays a wash through a brush that is centred on a square, and then moved by some pixels.
func (c *canvas) wash(p maze.Point, by image.Point, b brush, w *wash) {
	box := c.around(p, len(b)).Add(by)
	for y := max(box.Min.Y, 0); y < min(box.Max.Y, c.Rect.Max.Y); y++ {
		inset := b[y-box.Min.Y]
		right := min(max(box.Max.X-inset, 0), c.Stride)
		line := c.Pix[y*c.Stride:][min(max(box.Min.X+inset, 0), right):right]
		for x, under := range line {
			line[x] = w[under]
		}
	}
}
