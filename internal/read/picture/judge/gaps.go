package judge

import (
	"image"
	"slices"

	"mazebot/internal/bitmap"
	"mazebot/internal/read/draft"
	"mazebot/internal/read/picture/grid"
	"mazebot/internal/read/picture/ink"
	"mazebot/maze"
)

// restoreWalls adds to a grid the walls that only the original shows.
func (v *Verdict) restoreWalls(img image.Image) {
	g := v.Grid
	if g == nil || v.IsOwn || g.Corridor() < ink.LeastCorridor {
		return
	}
	isMarked := func(p maze.Point) bool { // a mark may fill its square
		if m := v.Found; m != nil {
			return m.HasSpotAt(m.FromPicture(g.Middle(p)))
		}
		return slices.Contains(g.Spots, p) ||
			slices.ContainsFunc(g.Marks, func(m draft.Mark) bool { return m.Point == p })
	}
	o, read, walls := newOriginal(img, v.Reading), g.Maze, map[maze.Point]bool{}
	lines := o.linesInGaps(g)
	least := o.overRuling(lines)
	for _, l := range lines {
		if l.contrast > least && !isMarked(draft.Square(l.at)) {
			walls[draft.Square(l.at)] = true
		}
	}
	if len(walls) > 0 {
		v.unrestored = read
		g.Maze = maze.New(read.Rows(), read.Cols(), func(p maze.Point) bool { return !read.Open(p) || walls[p] })
	}
}

// whyNoWay tells a grid that has no way through from one in which a restored wall closes it.
func (v *Verdict) whyNoWay(diagonal bool) Reason {
	if v.unrestored != nil {
		for _, p := range draft.Shortest(v.unrestored, diagonal, v.Map.Ends.Start, v.Map.Ends.Goals...).Route {
			if !v.Grid.Maze.Open(p) {
				v.Fault = v.Grid.Middle(p)
				return Blocked
			}
		}
	}
	return NoWay
}

// linesInGaps measures each open square that a wall could go on through. The place of a line is its square.
func (o original) linesInGaps(g *grid.Grid) (lines []line) {
	middle := func(p image.Point) bitmap.Vector { return bitmap.VectorTo(g.Middle(draft.Square(p))) }
	squares := image.Rect(0, 0, g.Maze.Cols(), g.Maze.Rows())
	isWall := func(p image.Point) bool { return p.In(squares) && !g.Maze.Open(draft.Square(p)) }
	for p := range draft.Squares(g.Maze) {
		if !g.Maze.Open(p) || g.IsThin && (p.Row+p.Col)%2 == 0 {
			continue
		}
		for _, step := range []image.Point{{1, 0}, {0, 1}} {
			at, aside := draft.Pixel(p), image.Pt(step.Y, step.X)
			a, b, partsFloors := at.Sub(step), at.Add(step), !isWall(at.Sub(aside)) && !isWall(at.Add(aside))
			if a.In(squares) && b.In(squares) && (isWall(a) || isWall(b)) && partsFloors {
				lines = append(lines, line{at: at, contrast: o.contrastInGap(middle(a), middle(b))})
			}
		}
	}
	return lines
}

// contrastInGap is that of the line between the middles of two posts. A thin one may lie a little off its place.
func (o original) contrastInGap(from, to bitmap.Vector) (most float32) {
	way := to.Minus(from)
	post, slack := way.Times((o.wall/2+1)/way.Length()), min(max(o.wall/3, 1), o.corridor/8)
	for _, shift := range []float64{0, -slack, slack} {
		off := way.Normal().Times(shift)
		most = max(most, o.contrast(from.Plus(post).Plus(off), to.Minus(post).Plus(off)))
	}
	return most
}
