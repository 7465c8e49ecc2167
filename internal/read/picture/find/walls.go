package find

import (
	"image"
	"iter"
	"slices"

	"mazebot/internal/bitmap"
	"mazebot/internal/read/picture/ink"
	"mazebot/internal/stat"
)

// A group is the strokes that are taken as the walls of one maze.
type group []bitmap.Part

func (walls group) box() image.Rectangle { return bitmap.BoxOf(walls) }

func (walls group) winding() int { return stat.Sum(walls, bitmap.Part.Winding) }

// runs is a measure of the strokes' length.
func (walls group) runs() int { return stat.Sum(walls, func(w bitmap.Part) int { return len(w.Runs) }) }

func (walls group) has(stroke bitmap.Part) bool {
	return slices.ContainsFunc(walls, func(w bitmap.Part) bool { return w.First() == stroke.First() })
}

// interlocked returns the seeds and the long strokes that lie between them or interlock
// with them, as the walls on the two sides of a route do. That leaves out titles, frames
// and whatever else is only beside the maze or round it.
func interlocked(seeds group, strokes []bitmap.Part, g ink.Gauge) group {
	const rounds = 12
	walls, h := slices.Clone(seeds), bitmap.NewHull(bitmap.BoxOf(strokes), seeds...)
	others := stat.Filter(strokes, func(s bitmap.Part) bool { return !g.IsSmall(s) && !seeds.has(s) })
	for range rounds {
		before, box := len(walls), walls.box()
		others = slices.DeleteFunc(others, func(s bitmap.Part) bool {
			joins := s.Box.Overlaps(box) && reachesInto(s, h, g)
			if joins {
				walls = append(walls, s)
				h.Add(s)
			}
			return joins
		})
		if len(walls) == before {
			break
		}
	}
	return walls
}

// reachesInto reports whether a stroke lies in a hull, or reaches well into it.
func reachesInto(stroke bitmap.Part, h bitmap.Hull, g ink.Gauge) bool {
	inside := stroke.Count(h.Has)
	return inside*3 > stroke.Area || float64(inside) > 4*g.Corridor*g.Wall
}

// neighbours returns the few longest strokes within a corridor or two of the walls' box.
// One may be a side of the maze that does not interlock with the other.
func (walls group) neighbours(strokes []bitmap.Part, g ink.Gauge) []bitmap.Part {
	const most, reach = 3, 2 // the second in pitches
	box := walls.box()
	near := box.Inset(-int(reach * g.Pitch()))
	return bitmap.MostWinding(stat.Filter(strokes, func(s bitmap.Part) bool {
		return !g.IsSmall(s) && 6*s.Span() >= min(box.Dx(), box.Dy()) && s.Touches(near) &&
			!g.IsBold(s) && !walls.has(s)
	}), most)
}

// missingRim returns a line along each side of the walls' box on which walls end with no
// rim to join them: the maze was drawn without one, or cropped too tightly.
func (walls group) missingRim(picture image.Rectangle) group {
	box := walls.box()
	mask := bitmap.MaskOf(walls, box)
	var rim group
	for i, side := range bitmap.Edges(box, 2) {
		ends, outside := bitmap.Parts(mask.Crop(side), bitmap.ByCorners), side.Add(bitmap.Sides()[i].Mul(2))
		isCropped := !outside.In(picture)
		length, spread := bitmap.Span(side), bitmap.BoxOf(ends)
		isSpread := len(ends) >= 3 && 3*bitmap.Span(spread) > length
		if (isSpread || isCropped) && 3*stat.Sum(ends, bitmap.Part.Span) < 2*length {
			line := bitmap.Where(outside, func(int) bool { return true })
			rim = append(rim, bitmap.Parts(line, bitmap.BySides)...)
		}
	}
	return rim
}

// WallStrokes yields guesses at the strokes that make up the most intricate thing in a drawing,
// leaving out those whose middle lies in a box.
func WallStrokes(d *ink.Drawing, except image.Rectangle) iter.Seq[[]bitmap.Part] {
	return func(yield func([]bitmap.Part) bool) {
		strokes := slices.DeleteFunc(d.Strokes(), func(s bitmap.Part) bool { return bitmap.Centre(s.Box).In(except) })
		for _, seed := range d.Likeliest(strokes, 2) {
			g := d.Measure(seed.Box)
			walls := interlocked(group{seed}, strokes, g)
			if !yield(walls) {
				return
			}
			for _, beside := range walls.neighbours(strokes, g) {
				if !yield(append(slices.Clip(walls), beside)) {
					return
				}
			}
		}
	}
}
