package judge

import (
	"image"
	"slices"

	"mazebot/internal/bitmap"
	"mazebot/internal/read/draft"
	"mazebot/internal/read/picture/grid"
	"mazebot/internal/read/picture/ink"
	"mazebot/internal/stat"
	"mazebot/maze"
)

// restoreWalls adds to a grid the walls that only the original shows. Those that may be marks are kept apart.
func (v *Verdict) restoreWalls(img image.Image) {
	g := v.Grid
	if g == nil || v.IsOwn || g.Corridor() < ink.LeastCorridor {
		return
	}
	o := newOriginal(img, v.Reading)
	lines := o.linesInGaps(g)
	least := o.overRuling(lines)
	var walls []maze.Point
	for _, l := range lines {
		switch {
		case l.contrast <= least:
		case v.isMarked(draft.Square(l.at)):
			v.blocks = append(v.blocks, o.squaresOf(l, g)...)
		default:
			walls = append(walls, o.squaresOf(l, g)...)
		}
	}
	if walls != nil {
		v.unrestored, g.Maze = g.Maze, withWalls(g.Maze, walls)
	}
}

// squaresOf returns the square of a line, and any blocks of its colour that go on from there.
func (o original) squaresOf(l line, g *grid.Grid) []maze.Point {
	const most = 8 // more are a drawn route, or tinted floor
	squares, colour := []maze.Point{draft.Square(l.at)}, o.smoothed(g.Middle(draft.Square(l.at)))
	for i := 0; i < len(squares) && !g.IsThin; i++ {
		for _, step := range bitmap.Sides() {
			p := draft.Square(draft.Pixel(squares[i]).Add(step))
			if g.Maze.Open(p) && !slices.Contains(squares, p) &&
				difference(o.smoothed(g.Middle(p)), colour) < l.contrast/3 {
				squares = append(squares, p)
			}
		}
		if len(squares) > most {
			return squares[:1]
		}
	}
	return squares
}

func (r Reading) isMarked(p maze.Point) bool {
	if m := r.Found; m != nil {
		return m.HasSpotAt(m.FromPicture(r.Grid.Middle(p)))
	}
	return slices.Contains(r.Grid.Spots, p) ||
		slices.ContainsFunc(r.Grid.Marks, func(m draft.Mark) bool { return m.Point == p })
}

func withWalls(m *maze.Maze, walls []maze.Point) *maze.Maze {
	isWall := map[maze.Point]bool{}
	for _, p := range walls {
		isWall[p] = true
	}
	return maze.New(m.Rows(), m.Cols(), func(p maze.Point) bool { return !m.Open(p) || isWall[p] })
}

// shortestRoute goes round the blocks, which may be coloured walls. If it cannot, they are things on the way.
func (v *Verdict) shortestRoute(diagonal bool) []maze.Point {
	from, to := v.Map.Ends.Start, v.Map.Ends.Goals
	route := draft.Shortest(v.Map.Maze, diagonal, from, to...).Route
	blocks := stat.Filter(v.blocks, func(p maze.Point) bool { return p != from && !slices.Contains(to, p) })
	if slices.ContainsFunc(blocks, func(p maze.Point) bool { return slices.Contains(route, p) }) {
		shut := withWalls(v.Map.Maze, blocks)
		if detour := draft.Shortest(shut, diagonal, from, to...).Route; detour != nil {
			v.Map.Maze = shut
			return detour
		}
	}
	return route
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
		// On the rim, the tips of a mark would pass for a crossed line.
		mayBeCrossed := !draft.OnBorder(p, g.Maze.Rows(), g.Maze.Cols())
		for _, step := range []image.Point{{1, 0}, {0, 1}} {
			at, aside := draft.Pixel(p), image.Pt(step.Y, step.X)
			a, b, partsFloors := at.Sub(step), at.Add(step), !isWall(at.Sub(aside)) && !isWall(at.Add(aside))
			if a.In(squares) && b.In(squares) && (isWall(a) || isWall(b)) && partsFloors {
				contrast := o.contrastInGap(middle(a), middle(b), isWall(a) && isWall(b), mayBeCrossed)
				lines = append(lines, line{at: at, contrast: contrast})
			}
		}
	}
	return lines
}

// contrastInGap is that of the line between the middles of two squares. If it joins walls, it may be thin and lie
// a little off its place. If not, it must be as wide as a wall, since a pen's line may run there.
func (o original) contrastInGap(from, to bitmap.Vector, joinsWalls, mayBeCrossed bool) float32 {
	way := to.Minus(from)
	post, slack := way.Times((o.wall/2+1)/way.Length()), min(max(o.wall/3, 1), o.corridor/8)
	at := func(shift float64) float32 {
		off := way.Normal().Times(shift)
		return o.contrast(from.Plus(post).Plus(off), to.Minus(post).Plus(off), mayBeCrossed)
	}
	if joinsWalls {
		return max(at(0), at(-slack), at(slack))
	}
	return min(at(-o.wall/3), at(o.wall/3))
}
