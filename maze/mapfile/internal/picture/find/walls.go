package find

import (
	"cmp"
	"image"
	"math"
	"slices"

	"mazebot/maze/mapfile/internal/picture/bitmap"
)

// leastCorridor is the width in pixels under which a corridor cannot be told from a flaw in a wall.
const leastCorridor = 3

// A gauge is the usual width of a drawing's corridors and of its walls, in pixels.
type gauge struct{ corridor, wall float64 }

// measure takes a gauge from the rows and columns of a box. They cross some corridors
// and walls and run along others, so the shorter runs tell the width.
func (s *sheet) measure(box image.Rectangle) gauge {
	const lines = 100
	ink := s.ink
	var gaps, walls []int
	scan := func(from, step, n int) {
		began, ended := -1, -1 // the latest wall
		for i := range n {
			if ink.Pix[from+i*step] < s.least {
				continue
			}
			if began < 0 {
				began = i
			} else if i-ended >= leastCorridor { // a shorter gap is a texture of the wall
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
	return gauge{corridor: float64(quantile(gaps, 0.35)), wall: float64(quantile(walls, 0.35))}
}

// quantile returns the value that a share of the values lie below, or zero if there are none.
func quantile[T cmp.Ordered](values []T, share float64) (q T) {
	if len(values) > 0 {
		q = slices.Sorted(slices.Values(values))[int(share*float64(len(values)))]
	}
	return q
}

// isSmall reports a stroke that is too short to tell from a letter or an arrow.
func (g gauge) isSmall(stroke bitmap.Part) bool {
	return float64(stroke.Span()) < 1.5*(g.corridor+g.wall)
}

// winding measures how long a stroke's outline is for its box. A maze's walls beat a frame,
// a letter or a patch of any size.
func winding(s bitmap.Part) int {
	outline := s.Outline()
	return max(outline-3*(s.Box.Dx()+s.Box.Dy()), outline/8)
}

// mostWinding returns up to n strokes, the most winding first.
func mostWinding(strokes []bitmap.Part, n int) []bitmap.Part {
	const leastSpan = 16
	type scored struct {
		bitmap.Part
		score int
	}
	var all []scored
	for _, s := range strokes {
		if s.Span() >= leastSpan {
			all = append(all, scored{s, winding(s)})
		}
	}
	slices.SortStableFunc(all, func(a, b scored) int { return b.score - a.score })
	var best []bitmap.Part
	for _, s := range all[:min(n, len(all))] {
		best = append(best, s.Part)
	}
	return best
}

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

// holds reports whether a stroke lies in the hull, or reaches well into it.
func (h hull) holds(stroke bitmap.Part, g gauge) bool {
	inside := 0
	for p := range stroke.Points() {
		row, col := h.rows[p.Y-h.bounds.Min.Y], h.cols[p.X-h.bounds.Min.X]
		if row.low <= p.X && p.X < row.high || col.low <= p.Y && p.Y < col.high {
			inside++
		}
	}
	return inside*3 > stroke.Area || float64(inside) > 4*g.corridor*g.wall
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
		sum += winding(w)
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
	near := box.Inset(-int(2 * (g.corridor + g.wall)))
	return mostWinding(slices.DeleteFunc(slices.Clone(strokes), func(s bitmap.Part) bool {
		return g.isSmall(s) || 6*s.Span() < min(box.Dx(), box.Dy()) || !s.Touches(near) ||
			widthOf(s) > 2*g.wall+2 || walls.has(s)
	}), 3)
}

// missingRim returns a line along each side of the walls' box on which walls end with no
// rim to join them: the maze was drawn without one, or cropped too tightly.
func (walls group) missingRim() group {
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
		if len(ends) >= 3 && 3*covered < 2*max(side.line.Dx(), side.line.Dy()) {
			line := bitmap.Where(side.line.Add(side.out), func(int) bool { return true })
			rim = append(rim, bitmap.Parts(line, bitmap.BySides)...)
		}
	}
	return rim
}
