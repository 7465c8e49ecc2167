package judge

import (
	"image"
	"math"
	"slices"

	"mazebot/internal/bitmap"
	"mazebot/internal/read/draft"
	"mazebot/internal/read/picture/find"
	"mazebot/internal/read/picture/grid"
	"mazebot/maze"
)

// wallsInGaps returns the open squares of a grid that have a line from the wall on one side to that on the other.
func (o original) wallsInGaps(g *grid.Grid, marked []maze.Point) map[maze.Point]bool {
	isWall := func(p image.Point) bool { return g.Maze.Contains(draft.Square(p)) && !g.Maze.Open(draft.Square(p)) }
	middle := func(p image.Point) bitmap.Vector { return bitmap.VectorTo(g.Middle(draft.Square(p))) }
	var lines []line
	squares := map[line]maze.Point{}
	for p := range draft.Squares(g.Maze) {
		if !g.Maze.Open(p) || g.IsThin && (p.Row+p.Col)%2 == 0 || slices.Contains(marked, p) {
			continue
		}
		for _, step := range []image.Point{{1, 0}, {0, 1}} {
			if a, b := draft.Pixel(p).Sub(step), draft.Pixel(p).Add(step); isWall(a) && isWall(b) {
				l := o.lineInGap(middle(a), middle(b))
				lines, squares[l] = append(lines, l), p
			}
		}
	}
	walls := map[maze.Point]bool{}
	for _, l := range o.wallsAmong(lines) {
		walls[squares[l]] = true
	}
	return walls
}

// lineInGap returns the line between the middles of two posts. A thin one may lie a little off its place.
func (o original) lineInGap(from, to bitmap.Vector) (best line) {
	way := to.Minus(from)
	post, slack := way.Times((o.wall/2+1)/way.Length()), min(max(o.wall/3, 1), o.corridor/8)
	for _, shift := range []float64{0, -slack, slack} {
		off := way.Normal().Times(shift)
		best = stronger(best, o.lineBetween(from.Plus(post).Plus(off), to.Minus(post).Plus(off)))
	}
	return best
}

// linesAcross returns the strongest line that a route crosses in each room.
func (o original) linesAcross(route []image.Point, m *find.Maze) []line {
	pitch := int(o.corridor + o.wall)
	lines := make([]line, len(route)/pitch+1)
	margin := int(0.4 * o.corridor) // the mark at an end may fill its corridor
	for i := margin; i < len(route)-margin; i += max(int(o.wall/4), 1) {
		heading := route[min(i+pitch/4+1, len(route)-1)].Sub(route[max(i-pitch/4-1, 0)])
		lines[i/pitch] = stronger(lines[i/pitch], o.lineAt(route[i], heading, m))
	}
	return lines
}

// lineAcrossOpening returns the strongest line near an opening, which is then none.
func (o original) lineAcrossOpening(opening image.Point, m *find.Maze) (best line) {
	for _, step := range bitmap.Sides() {
		for d := range int(o.wall + o.corridor/4) {
			at := opening.Add(step.Mul(d))
			if float64(m.Clearance.At(m.FromPicture(at))) < m.WallWidth/2*bitmap.Step+bitmap.DiagonalStep {
				break
			}
			if l := o.lineAt(at, step, m); !l.isLoose { // that is an arrow
				best = stronger(best, l)
			}
		}
	}
	return best
}

// lineAt returns the strongest line through a pixel that lies steeply across a heading.
func (o original) lineAt(pixel, heading image.Point, m *find.Maze) (best line) {
	const steep, square = 50 * math.Pi / 180, 25 * math.Pi / 180 // from a right angle
	at, across := bitmap.VectorTo(pixel), bitmap.VectorTo(heading).Normal()
	if heading == (image.Point{}) || o.contrast(at.Minus(across), at.Plus(across), 2) < faintest/2 {
		return best
	}
	var loose line
	for turn := -steep; turn <= steep; turn += max(o.wall/3, 1) / o.corridor {
		sin, cos := math.Sincos(math.Atan2(across.Y, across.X) + turn)
		for _, way := range []bitmap.Vector{{X: cos, Y: sin}, {X: -cos, Y: -sin}} {
			arm := way.Times(o.corridor / 2)
			if o.contrast(at, at.Plus(arm), 2) < faintest/2 {
				continue
			}
			if best = stronger(best, o.lineFromWall(at, way, m)); math.Abs(turn) < square {
				loose = stronger(loose, o.lineBetween(at.Minus(arm), at.Plus(arm)))
			}
		}
	}
	if loose.isLoose = true; best.contrast == 0 && loose.contrast > o.bold {
		return loose
	}
	return best
}

// lineFromWall returns the line through a place from the wall that lies one way from it. It must reach
// the wall on the other side too, unless it continues the first as that fades.
func (o original) lineFromWall(at, way bitmap.Vector, m *find.Maze) line {
	const farthest, widestGap, shortest = 3.5, 2.5, 0.7 // corridors
	isWall := func(d float64) bool { return m.Ground.At(m.FromPicture(at.Plus(way.Times(d)).Pixel())) == find.Wall }
	toWall := func(step float64) (d float64) {
		for math.Abs(d) < farthest*o.corridor && !isWall(d+step) {
			d += step
		}
		return d
	}
	ahead, behind := toWall(1), toWall(-1)
	stub := max(o.corridor/3, 2*o.wall+2) // the least length of a wall that is continued
	switch {
	case ahead-behind < o.corridor/4:
		return line{}
	case ahead-behind < widestGap*o.corridor:
	case isWall(ahead+1) && isWall(ahead+stub/2) && isWall(ahead+stub):
		behind = max(behind, min(ahead-shortest*o.corridor, 0))
	default:
		return line{}
	}
	return o.lineBetween(at.Plus(way.Times(ahead)), at.Plus(way.Times(behind)))
}
