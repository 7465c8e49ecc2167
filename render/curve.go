package render

import "math"

// A stroke is a line or, if it has a radius, a short arc.
type stroke struct {
	from, to vertex
	radius   float64 // negative if the arc runs anticlockwise
}

func (s stroke) chord() float64 { return s.to.plus(s.from, -1).length() }

// bulge returns how far the middle of an arc lies to the left of the middle of its chord.
func (s stroke) bulge() float64 {
	if s.radius == 0 {
		return 0
	}
	dx, dy := s.to.x-s.from.x, s.to.y-s.from.y
	return s.radius - math.Copysign(math.Sqrt(max(s.radius*s.radius-(dx*dx+dy*dy)/4, 0)), s.radius)
}

// along returns the place at a share of the chord's length, and some way to its left.
func (s stroke) along(share, aside float64) vertex {
	chord := vertex{s.to.x - s.from.x, s.to.y - s.from.y}
	return s.from.plus(chord, share).plus(vertex{chord.y, -chord.x}, aside/s.chord())
}

// controls returns the control points of the Bézier curve that has an arc's ends, tangents and middle.
func (s stroke) controls() (first, second vertex) {
	sine := s.chord() / 2 / s.radius // of half its angle
	cosine := math.Sqrt(1 - sine*sine)
	share, aside := 2*cosine/(3*(1+cosine)), s.bulge()*4/3
	return s.along(share, aside), s.along(1-share, aside)
}

// at returns the place on a stroke at a share of its length. A short arc is close to a parabola.
func (s stroke) at(share float64) vertex {
	return s.along(share, 4*share*(1-share)*s.bulge()).rounded()
}

// curve plots strokes that follow each other, with an arc in place of each corner.
func (move plotter) curve(strokes []stroke) {
	const (
		longestCut = 0.5 // squares, as in a painter's bends
		leastTurn  = 0.1 // radians
	)
	if len(strokes) == 0 {
		return
	}
	pen := strokes[0].from
	move(stroke{to: pen}, false)
	drawTo := func(to vertex, radius float64) {
		if to != pen {
			move(stroke{pen, to, radius}, true)
		}
		pen = to
	}
	for i, s := range strokes[:len(strokes)-1] {
		next := strokes[i+1]
		cut := min(longestCut, s.chord()/2, next.chord()/2)
		before, corner, after := s.at(1-cut/s.chord()), s.to, next.at(cut/next.chord())
		in, out := math.Atan2(corner.y-before.y, corner.x-before.x), math.Atan2(after.y-corner.y, after.x-corner.x)
		if turn := math.Remainder(out-in, 2*math.Pi); math.Abs(turn) > leastTurn && s.radius*next.radius == 0 {
			drawTo(before, s.radius)
			drawTo(after, cut/math.Tan(turn/2))
		} else {
			drawTo(corner, s.radius)
		}
	}
	last := strokes[len(strokes)-1]
	drawTo(last.to, last.radius)
}
