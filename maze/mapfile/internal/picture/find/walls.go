package find

import (
	"image"
	"iter"
	"math"
	"slices"

	"mazebot/maze/mapfile/internal/picture/bitmap"
	"mazebot/maze/mapfile/internal/picture/ink"
)

type gauge struct{ ink.Gauge }

func (s *search) measure(box image.Rectangle) gauge { return gauge{s.Measure(box)} }

// isSmall reports a stroke that is too short to tell from a letter or an arrow.
func (g gauge) isSmall(stroke bitmap.Part) bool { return float64(stroke.Span()) < 1.5*g.Pitch() }

// A hull is the pixels that have some of a set on both sides, in their row or their column.
type hull struct {
	bounds     image.Rectangle
	rows, cols []interval
}

// An interval is from low up to high. It is empty if low is not below high.
type interval struct{ low, high int }

func newHull(bounds image.Rectangle, parts ...bitmap.Part) hull {
	empty := []interval{{math.MaxInt32, math.MinInt32}}
	h := hull{bounds, slices.Repeat(empty, bounds.Dy()), slices.Repeat(empty, bounds.Dx())}
	for _, p := range parts {
		h.add(p)
	}
	return h
}

func (h hull) add(part bitmap.Part) {
	for p := range part.Points() {
		row, col := &h.rows[p.Y-h.bounds.Min.Y], &h.cols[p.X-h.bounds.Min.X]
		*row = interval{min(row.low, p.X), max(row.high, p.X+1)}
		*col = interval{min(col.low, p.Y), max(col.high, p.Y+1)}
	}
}

// outline returns the first and last pixel of each row and column.
func (h hull) outline() (points []image.Point) {
	for i, row := range h.rows {
		if y := h.bounds.Min.Y + i; row.low < row.high {
			points = append(points, image.Pt(row.low, y), image.Pt(row.high-1, y))
		}
	}
	for i, col := range h.cols {
		if x := h.bounds.Min.X + i; col.low < col.high {
			points = append(points, image.Pt(x, col.low), image.Pt(x, col.high-1))
		}
	}
	return points
}

// holds reports whether a stroke lies in the hull, or reaches well into it.
func (h hull) holds(stroke bitmap.Part, g gauge) bool {
	inside := 0
	for p := range stroke.Points() {
		row, col := h.rows[p.Y-h.bounds.Min.Y], h.cols[p.X-h.bounds.Min.X]
		if row.low <= p.X && p.X < row.high || col.low <= p.Y && p.Y < col.high {
			inside++
		}
	}
	return inside*3 > stroke.Area || float64(inside) > 4*g.Corridor*g.Wall
}

// A group is the strokes that are taken as the walls of one maze.
type group []bitmap.Part

func (walls group) box() (box image.Rectangle) {
	for _, w := range walls {
		box = box.Union(w.Box)
	}
	return box
}

func (walls group) winding() (sum int) {
	for _, w := range walls {
		sum += w.Winding()
	}
	return sum
}

func (walls group) has(stroke bitmap.Part) bool {
	return slices.ContainsFunc(walls, func(w bitmap.Part) bool { return w.First() == stroke.First() })
}

// interlocked returns the seeds and the long strokes that lie between them or interlock
// with them, as the walls on the two sides of a route do. That leaves out titles, frames
// and whatever else is only beside the maze or round it.
func interlocked(seeds group, strokes []bitmap.Part, g gauge) group {
	const rounds = 12
	walls, h := slices.Clone(seeds), newHull(group(strokes).box(), seeds...)
	others := slices.DeleteFunc(slices.Clone(strokes), func(s bitmap.Part) bool { return g.isSmall(s) || seeds.has(s) })
	for range rounds {
		before, box := len(walls), walls.box()
		others = slices.DeleteFunc(others, func(s bitmap.Part) bool {
			joins := s.Box.Overlaps(box) && h.holds(s, g)
			if joins {
				walls = append(walls, s)
				h.add(s)
			}
			return joins
		})
		if len(walls) == before {
			break
		}
	}
	return walls
}

// neighbours returns the few longest strokes within a corridor or two of the walls' box.
// One may be a side of the maze that does not interlock with the other.
func (walls group) neighbours(strokes []bitmap.Part, g gauge) []bitmap.Part {
	box := walls.box()
	near := box.Inset(-int(2 * g.Pitch()))
	return bitmap.MostWinding(slices.DeleteFunc(slices.Clone(strokes), func(s bitmap.Part) bool {
		return g.isSmall(s) || 6*s.Span() < min(box.Dx(), box.Dy()) || !s.Touches(near) ||
			s.Width() > 2*g.Wall+2 || walls.has(s)
	}), 3)
}

// withNearby returns the walls with every long stroke that can be reached from them a pitch at a time.
func (walls group) withNearby(strokes []bitmap.Part, g gauge) group {
	all, others := slices.Clone(walls), slices.DeleteFunc(slices.Clone(strokes), func(s bitmap.Part) bool {
		return float64(s.Span()) < 0.8*g.Pitch() || s.Width() > 2*g.Wall+2 || walls.has(s)
	})
	for before := 0; before < len(all); {
		before = len(all)
		near := all.box().Inset(-int(1.2 * g.Pitch()))
		others = slices.DeleteFunc(others, func(s bitmap.Part) bool {
			if s.Box.Overlaps(near) {
				all = append(all, s)
			}
			return s.Box.Overlaps(near)
		})
	}
	return all
}

// missingRim returns a line along each side of the walls' box on which walls end with no
// rim to join them: the maze was drawn without one, or cropped too tightly.
func (walls group) missingRim(picture image.Rectangle) group {
	box := walls.box()
	mask := bitmap.New[uint8](box)
	for _, w := range walls {
		mask.Paint(w, 1)
	}
	var rim group
	for _, side := range []struct {
		line image.Rectangle
		out  image.Point
	}{
		{image.Rect(box.Min.X, box.Min.Y, box.Max.X, box.Min.Y+2), image.Pt(0, -2)},
		{image.Rect(box.Min.X, box.Max.Y-2, box.Max.X, box.Max.Y), image.Pt(0, 2)},
		{image.Rect(box.Min.X, box.Min.Y, box.Min.X+2, box.Max.Y), image.Pt(-2, 0)},
		{image.Rect(box.Max.X-2, box.Min.Y, box.Max.X, box.Max.Y), image.Pt(2, 0)},
	} {
		ends, covered := bitmap.Parts(mask.Crop(side.line), bitmap.ByCorners), 0
		for _, end := range ends {
			covered += end.Span()
		}
		isCropped := !side.line.Add(side.out).In(picture)
		length, spread := max(side.line.Dx(), side.line.Dy()), group(ends).box()
		isSpread := len(ends) >= 3 && 3*max(spread.Dx(), spread.Dy()) > length
		if (isSpread || isCropped) && 3*covered < 2*length {
			line := bitmap.Where(side.line.Add(side.out), func(int) bool { return true })
			rim = append(rim, bitmap.Parts(line, bitmap.BySides)...)
		}
	}
	return rim
}

// WallStrokes yields guesses at the strokes that make up the most intricate thing in a drawing.
func WallStrokes(d *ink.Drawing) iter.Seq[[]bitmap.Part] {
	return func(yield func([]bitmap.Part) bool) {
		strokes := d.Strokes()
		for _, seed := range d.Likeliest(strokes, 2) {
			g := gauge{d.Measure(seed.Box)}
			walls := interlocked(group{seed}, strokes, g)
			if !yield(walls) {
				return
			}
			if beside := walls.neighbours(strokes, g); len(beside) > 0 && !yield(append(walls, beside[0])) {
				return
			}
		}
	}
}
