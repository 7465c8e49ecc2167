package straighten

import (
	"cmp"
	"image"
	"math"
	"slices"

	"mazebot/internal/bitmap"
	"mazebot/internal/stat"
)

type point = bitmap.Vector

func mean(points []point) (sum point) {
	for _, p := range points {
		sum = sum.Plus(p)
	}
	return sum.Times(1 / float64(len(points)))
}

// A line passes through a point in a direction, whose length is 1.
type line struct{ through, direction point }

func (l line) distance(p point) float64 { return math.Abs(l.direction.Cross(p.Minus(l.through))) }

func (l line) meets(other line) point {
	along := other.through.Minus(l.through).Cross(other.direction) / l.direction.Cross(other.direction)
	return l.through.Plus(l.direction.Times(along))
}

// fitLine returns the line with the least squared distance to some points.
func fitLine(points []point) line {
	middle := mean(points)
	var xx, xy, yy float64
	for _, p := range points {
		d := p.Minus(middle)
		xx, xy, yy = xx+d.X*d.X, xy+d.X*d.Y, yy+d.Y*d.Y
	}
	sin, cos := math.Sincos(math.Atan2(2*xy, xx-yy) / 2)
	return line{middle, point{X: cos, Y: sin}}
}

// A quad is the corners of a rectangle seen in perspective, clockwise from the top left.
type quad [4]point

// rimOf returns the four straight sides on which most of the walls' outermost pixels lie. Openings
// and things that touch the rim make no difference.
func rimOf(walls []bitmap.Part) (q quad, ok bool) {
	const (
		lines      = 200   // of each direction, whose outermost pixels are looked at
		bend       = 0.012 // of the maze's size: how far curled paper moves a side
		leastShare = 0.65  // of the outermost pixels, on all sides together
	)
	box := bitmap.BoxOf(walls)
	size := float64(bitmap.Span(box))
	var points []point
	for _, p := range bitmap.NewHull(box, walls...).Outline(bitmap.Span(box)/lines + 1) {
		points = append(points, bitmap.VectorTo(p))
	}
	centre, all := mean(points), len(points)
	byAngle := func(p point) float64 { return math.Atan2(p.Y-centre.Y, p.X-centre.X) }
	slices.SortFunc(points, func(a, b point) int { return cmp.Compare(byAngle(a), byAngle(b)) })
	var sides [4]line
	for i := range sides {
		var on []point
		if on, points = longestSide(points, all/12, max(bend*size, 1.5)); len(on) < max(all/16, 4) {
			return q, false
		}
		sides[i] = fitLine(on)
	}
	slices.SortFunc(sides[:], func(a, b line) int { return cmp.Compare(byAngle(a.through), byAngle(b.through)) })
	first := 0
	for i, side := range sides {
		if q[i] = side.meets(sides[(i+1)%4]); !(q[i].Minus(centre).Length() < size) {
			return q, false // the sides are parallel, or nearly
		}
		if q[i].X+q[i].Y < q[first].X+q[first].Y {
			first = i
		}
	}
	return quad(slices.Concat(q[first:], q[:first])), float64(all-len(points)) > leastShare*float64(all)
}

// longestSide tries the lines through pairs of points that are some way apart in the list. It
// returns the points near the best, and the others.
func longestSide(points []point, apart int, tolerance float64) (on, off []point) {
	var best line
	most := 0
	for i := 0; i < len(points); i += apart/8 + 1 {
		l := fitLine([]point{points[i], points[(i+apart)%len(points)]})
		if n := stat.Count(points, func(q point) bool { return l.distance(q) < tolerance }); n > most {
			best, most = l, n
		}
	}
	isOn := func(p point) bool { return best.distance(p) < tolerance }
	return stat.Filter(points, isOn), slices.DeleteFunc(slices.Clone(points), isOn)
}

// at returns the point that lies at shares of the rectangle's width and height.
func (q quad) at(across, down float64) point {
	skew := q[0].Minus(q[1]).Plus(q[2]).Minus(q[3])
	right, bottom := q[1].Minus(q[2]), q[3].Minus(q[2])
	g, h := skew.Cross(bottom)/right.Cross(bottom), right.Cross(skew)/right.Cross(bottom)
	top, left := q[1].Times(1+g).Minus(q[0]), q[3].Times(1+h).Minus(q[0])
	return q[0].Plus(top.Times(across)).Plus(left.Times(down)).Times(1 / (g*across + h*down + 1))
}

// transposed exchanges across and down, so that one function serves both directions.
func (q quad) transposed() quad { return quad{q[0], q[3], q[2], q[1]} }

// width returns the mean length of the top and the bottom.
func (q quad) width() float64 { return (q[1].Minus(q[0]).Length() + q[2].Minus(q[3]).Length()) / 2 }

func (q quad) contains(pixel image.Point) bool {
	for i, corner := range q {
		if q[(i+1)%4].Minus(corner).Cross(bitmap.VectorTo(pixel).Minus(corner)) < 0 {
			return false
		}
	}
	return true
}
