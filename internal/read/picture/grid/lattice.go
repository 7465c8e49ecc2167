package grid

import (
	"image"
	"math"
	"slices"

	"mazebot/internal/bitmap"
	"mazebot/internal/stat"
)

// A lattice is a guess at where a picture's squares lie.
type lattice struct{ x, y spacing }

// A spacing divides one side of a box into squares. Blocks are all as wide as the
// period. With thin walls, a period holds a wall and then a room:
//
//	blocks  |###|   |###|###|      thin walls  |#|     |#|     |#|
type spacing struct {
	squares int
	origin  float64
	period  float64
	wall    float64 // a thin wall's thickness; 0 for blocks
	slack   float64 // how far an edge may lie from its place
}

func (s spacing) thin() bool { return s.wall > 0 }

// inset is the slack in whole pixels.
func (s spacing) inset() int { return int(s.slack + 0.25) }

// cuts returns the pixel on which each square begins, and that after the last.
func (s spacing) cuts(low, high int) []int {
	cuts := []int{low}
	for i := 1; i < s.squares; i++ {
		at := s.origin + float64(i)*s.period
		if s.thin() {
			at = s.origin + float64(i/2)*s.period + float64(i%2)*s.wall
		}
		cuts = append(cuts, min(max(int(math.Round(at)), low), high))
	}
	return append(cuts, high)
}

// An edge is a line across a picture, and how many pixels change tone at it.
type edge struct{ at, pixels int }

// edges returns the strongest straight edges that lie in the way of a direction, within a box.
func (px raster) edges(box image.Rectangle, d direction) (edges []edge) {
	const most, lines, leastRounded = 2000, 100, 200 // the last is the size of a picture with room for round corners
	at := func(x, y int) tone { return px.At(d.point(x, y)) }
	changes := func(x, y int) bool { return at(x, y).isWall() != at(x-1, y).isWall() }
	box = d.orient(box)
	counts := make([]int, box.Max.X)
	for y := box.Min.Y; y < box.Max.Y; y += box.Dy()/lines | 1 {
		t := at(box.Min.X, y)
		for x := box.Min.X + 1; x < box.Max.X; x++ {
			before := t
			if t = px.Pix[px.Index(d.point(x, y))]; t.isWall() == before.isWall() || max(t, before) >= green {
				continue
			}
			// The rim of a coloured line is dark too, but has no true wall close by.
			isByWall := t == wallTone || before == wallTone || at(x+1, y) == wallTone || at(x-2, y) == wallTone
			if isByWall && (bitmap.Span(box) < leastRounded || changes(x, y-2) || changes(x, y+2)) {
				counts[x]++
			}
		}
	}
	for at, n := range counts {
		if n > 0 {
			edges = append(edges, edge{at, n})
		}
	}
	slices.SortStableFunc(edges, func(a, b edge) int { return b.pixels - a.pixels })
	return edges[:min(len(edges), most)]
}

// lattices returns the few guesses that fit a box's edges, coarsest first: any
// finer one that divides it fits as well.
func (px raster) lattices(box image.Rectangle) []lattice {
	xs, ys := px.edges(box, across), px.edges(box, down)
	all := pair(fitting(blocks(box), xs), fitting(blocks(down.orient(box)), ys))
	if box == px.bounds(wallTone, nearWall) {
		all = append(all, pair(fitting(px.rooms(box, across), xs), fitting(px.rooms(box, down), ys))...)
	}
	order := func(l lattice) int {
		if isIcon(box) && !l.x.thin() && l.x.period != math.Trunc(l.x.period) {
			return math.MaxInt32 // so few pixels fit an uneven lattice by chance
		}
		return l.x.squares * l.y.squares
	}
	slices.SortStableFunc(all, func(a, b lattice) int { return order(a) - order(b) })
	return all
}

// pair matches spacings of nearly the same period, and adds the coarsest of each
// side for a picture that has been stretched.
func pair(xs, ys []spacing) []lattice {
	const most = 6
	if len(xs) == 0 || len(ys) == 0 {
		return nil
	}
	var found []lattice
	near, y := func(a, b spacing) float64 { return math.Abs(a.period/b.period - 1) }, 0
	for _, x := range xs {
		for y+1 < len(ys) && near(x, ys[y+1]) < near(x, ys[y]) {
			y++
		}
		if near(x, ys[y]) < 0.04 && len(found) < most {
			found = append(found, lattice{x, ys[y]})
		}
	}
	if x, y := xs[0], ys[0]; near(x, y) >= 0.04 && near(x, y) < 0.45 &&
		min(x.squares, y.squares) >= 7 && min(x.period, y.period) >= 4 {
		found = append(found, lattice{x, y})
	}
	return found
}

// isIcon reports a picture so small that it has no room for error or for detail.
func isIcon(box image.Rectangle) bool { return bitmap.Span(box) <= 64 }

// blocks returns the ways to divide the width of a box into equal squares.
func blocks(box image.Rectangle) (all []spacing) {
	for n := 1; n <= box.Dx(); n++ {
		s := spacing{squares: n, origin: float64(box.Min.X), period: float64(box.Dx()) / float64(n), slack: 0.7}
		if !isIcon(box) {
			s.slack = max(s.slack, min(0.22*s.period, max(2.5, 0.08*s.period)))
		}
		if box.Dx()%n == 0 || s.period > 2.2 {
			all = append(all, s)
		}
	}
	return all
}

// rooms returns the ways to divide one side of a box into rooms and thin walls.
func (px raster) rooms(box image.Rectangle, d direction) (all []spacing) {
	wall := float64(px.usualRun(box, d, tone.isWall))
	// The outer walls may be thicker than the others, or cut off by the picture's edge.
	o := d.orient(box)
	near, far := px.outerWall(box, d, o.Min.X, 1), px.outerWall(box, d, o.Max.X-1, -1)
	inside := float64(o.Dx()-near-far) + wall
	for n := 2; wall > 0 && n <= o.Dx()/2 && inside/float64(n)-wall >= 2; n++ {
		s := spacing{squares: 2*n + 1, origin: float64(o.Min.X+near) - wall, period: inside / float64(n), wall: wall}
		s.slack = max(0.5, min(0.2*(s.period-wall), max(1.5, wall/2)))
		all = append(all, s)
	}
	return all
}

// outerWall returns how many lines of wall lie on one side of a box. The first is
// mostly wall, and the others nearly as much so.
func (px raster) outerWall(box image.Rectangle, d direction, from, step int) int {
	o := d.orient(box)
	needed := o.Dy() / 2
	for n := range o.Dx() / 3 {
		at := from + n*step
		c := px.count(d.orient(image.Rect(at, o.Min.Y, at+1, o.Max.Y)))
		walls := c.walls()
		switch {
		case walls > needed:
		case n == 0 && walls+c[nearFloor] > needed: // a blurred rim
		default:
			return n
		}
		needed = max(needed, walls*9/10)
	}
	return 0
}

// fitting keeps the spacings by which nearly all changes of tone lie between squares.
func fitting(all []spacing, edges []edge) []spacing {
	total := stat.Sum(edges, func(e edge) int { return e.pixels })
	return slices.DeleteFunc(all, func(s spacing) bool {
		missed := 0
		for _, e := range edges {
			u := float64(e.at) - s.origin
			u -= math.Floor(u/s.period) * s.period
			if min(u, s.period-u, math.Abs(u-s.wall)) > s.slack+1e-6 {
				if missed += e.pixels; missed*25 > total {
					return true
				}
			}
		}
		return false
	})
}
