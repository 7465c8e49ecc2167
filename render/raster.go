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
func (r raster) paint(ctx context.Context, layers ...layer) {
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

// drawStroke covers the pixels within reach of a stroke. It halves one whose box has many that it misses.
func (r raster) drawStroke(s stroke, reach float64, with ink) {
	const small = 40 // pixels
	chord, bulge := s.to.plus(s.from, -1), s.bulge()
	if min(math.Abs(chord.x), math.Abs(chord.y))+math.Abs(bulge) > small {
		middle := s.along(0.5, bulge)
		r.drawStroke(stroke{s.from, middle, s.radius}, reach, with)
		r.drawStroke(stroke{middle, s.to, s.radius}, reach, with)
		return
	}
	// From here on, places are measured from the stroke's start.
	centre, leaving, arriving := s.along(0.5, bulge-s.radius).plus(s.from, -1), chord, chord
	if s.radius != 0 {
		leaving = vertex{centre.y / s.radius, -centre.x / s.radius}
		arriving = leaving.plus(vertex{-chord.y, chord.x}, 1/s.radius)
	}
	box, edge := r.boxOf(s.from, s.to, reach+math.Abs(bulge)), reach+0.5
	across := vertex{chord.y / s.chord(), -chord.x / s.chord()}
	for y := box.Min.Y; y < box.Max.Y; y++ {
		line, p := r.line(box, y), vertex{float64(box.Min.X) + 0.5, float64(y) + 0.5}.plus(s.from, -1)
		for x := 0; x < len(line); x, p.x = x+1, p.x+1 {
			distance := math.Abs(p.dot(across))
			if s.radius != 0 {
				distance = math.Abs(p.plus(centre, -1).length() - math.Abs(s.radius))
			}
			switch past := p.plus(chord, -1); {
			case distance >= edge:
				continue
			case p.dot(leaving) <= 0: // also all round a stroke of no length
				distance = p.length()
			case past.dot(arriving) >= 0:
				distance = past.length()
			}
			if distance <= edge-1 && !r.isWall[line[x]] {
				line[x] = with // as cover would, but most pixels are like this and the call is slow
			} else if distance < edge {
				r.cover(&line[x], with, int((edge-distance)*8+0.5))
			}
		}
	}
}

// boxOf returns the pixels that may be within reach of the line between two places.
func (r raster) boxOf(a, b vertex, reach float64) image.Rectangle {
	return image.Rect(int(min(a.x, b.x)-reach), int(min(a.y, b.y)-reach),
		int(max(a.x, b.x)+reach)+1, int(max(a.y, b.y)+reach)+1).Intersect(r.Rect)
}
