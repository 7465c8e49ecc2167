package render

import (
	"context"
	"image"
	"image/color"
	"math"

	"golang.org/x/image/vector"
)

// A raster paints layers on a canvas, with smooth edges. Every line has round ends. Every pixel
// is one colour or a blend of two, by which the reader knows that nobody has drawn on the picture.
type raster struct {
	*canvas
	origin vertex  // of the layers, in their units from the top left
	unit   float64 // in pixels
	wall   float64 // the width of a wall, in units
}

// newRaster returns the bare ground of a drawing, about so many pixels high. A cell is at least 7 pixels wide.
func newRaster(d drawing, pixels float64) raster {
	const thinnestWall = 2 // pixels; a thinner one would be too faint to read back
	width, height := d.extent.x+2*d.margin, d.extent.y+2*d.margin
	unit := min(max(min(1.6*pixels/width, pixels/height), min(5, 2400/width)), pixels/25)
	bounds := image.Rect(0, 0, int(math.Ceil(width*unit)), int(math.Ceil(height*unit)))
	c := &canvas{Paletted: image.NewPaletted(bounds, color.Palette{d.ground}), blends: map[uint32]ink{}}
	return raster{c, vertex{d.margin, d.margin}, unit, max(d.thickness.width(), thinnestWall/unit)}
}

// paint paints layers, until the context ends.
func (r raster) paint(ctx context.Context, layers []layer) {
	for _, l := range layers {
		switch with := r.inkOf(l.colour); {
		case ctx.Err() != nil:
			return
		case l.width == 0:
			r.fillPaths(l, with)
		default:
			r.drawPaths(l, with)
		}
	}
}

func (r raster) inPixels(v vertex) vertex {
	return vertex{(v.x + r.origin.x) * r.unit, (v.y + r.origin.y) * r.unit}
}

func (r raster) inkOf(c color.RGBA) ink {
	for i, has := range r.Palette {
		if has == c && r.made[i].eighths == 0 {
			return ink(i)
		}
	}
	return r.addInk(c)
}

func (r raster) drawPaths(l layer, with ink) {
	l.plot(func(s stroke, drawn bool) {
		if drawn {
			r.drawStroke(stroke{r.inPixels(s.from), r.inPixels(s.to), s.radius * r.unit}, l.width*r.unit/2, with)
		}
	})
}

func (r raster) fillPaths(l layer, with ink) {
	var box image.Rectangle
	l.plot(func(s stroke, _ bool) { box = box.Union(r.boxOf(r.inPixels(s.from), r.inPixels(s.to), 1)) })
	if box.Empty() {
		return
	}
	z := vector.NewRasterizer(box.Dx(), box.Dy())
	l.plot(func(s stroke, drawn bool) {
		to, move := r.inPixels(s.to), z.LineTo
		if !drawn {
			z.ClosePath()
			move = z.MoveTo
		}
		move(float32(to.x-float64(box.Min.X)), float32(to.y-float64(box.Min.Y)))
	})
	z.ClosePath()
	mask := image.NewAlpha(z.Bounds())
	z.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	for y := range box.Dy() {
		line := r.line(box, box.Min.Y+y)
		for x, alpha := range mask.Pix[y*mask.Stride:][:len(line)] {
			r.cover(&line[x], with, (int(alpha)+16)/32)
		}
	}
}

// drawStroke halves a stroke until it is straight to the eye, and its box has few pixels that it misses.
func (r raster) drawStroke(s stroke, reach float64, with ink) {
	const flat, small = 0.1, 40 // pixels
	dx, dy := s.to.x-s.from.x, s.to.y-s.from.y
	if bulge := s.bulge(); math.Abs(bulge) > flat || min(math.Abs(dx), math.Abs(dy)) > small {
		middle := s.along(0.5, bulge)
		r.drawStroke(stroke{s.from, middle, s.radius}, reach, with)
		r.drawStroke(stroke{middle, s.to, s.radius}, reach, with)
		return
	}
	box, edge, perLength := r.boxOf(s.from, s.to, reach), reach+0.5, 1/max(dx*dx+dy*dy, 1e-9)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		line, py := r.line(box, y), float64(y)+0.5-s.from.y
		for x := range line {
			px := float64(box.Min.X+x) + 0.5 - s.from.x
			t := min(max((px*dx+py*dy)*perLength, 0), 1) // how far along the nearest point is
			if squared := (px-t*dx)*(px-t*dx) + (py-t*dy)*(py-t*dy); squared < edge*edge {
				r.cover(&line[x], with, int((edge-math.Sqrt(squared))*8+0.5))
			}
		}
	}
}

// boxOf returns the pixels that may be within reach of the line between two places.
func (r raster) boxOf(a, b vertex, reach float64) image.Rectangle {
	return image.Rect(int(min(a.x, b.x)-reach), int(min(a.y, b.y)-reach),
		int(max(a.x, b.x)+reach)+1, int(max(a.y, b.y)+reach)+1).Intersect(r.Rect)
}
