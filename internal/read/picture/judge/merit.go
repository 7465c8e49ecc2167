package judge

import (
	"image"
	"slices"

	"mazebot/internal/bitmap"
	"mazebot/internal/read/draft"
	"mazebot/internal/read/picture/find"
	"mazebot/internal/read/picture/grid"
	"mazebot/internal/stat"
	"mazebot/maze"
)

// A picture is read with dark walls and with light. In the wrong reading, its negative, the walls are
// taken for corridors. Merit tells the two apart: a negative's is seldom plausible, and hardly ever
// beyond doubt.
const plausible, convincing, beyondDoubt = 1, 4, 9

// score returns the merit of a verdict.
func (v Verdict) score() (score int) {
	switch {
	case v.IsPerfect && v.Reason == Solved:
		score = max(merit(v.Found), beyondDoubt)
	case v.Found != nil:
		if score = merit(v.Found); v.IsLenient {
			score--
		}
	case v.Grid != nil && hasRim(v.Grid.Maze):
		if v.Reason == Solved && !v.isGuess {
			score += 2
		}
		if hasSpokes(v.Grid.Maze) {
			score += convincing + 1
		}
	}
	return score
}

// merit says how much a found maze looks like one rather than like its negative.
func merit(m *find.Maze) (merit int) {
	const thinWalls, slimWalls, thickWalls = 0.32, 0.42, 0.6 // of a pitch
	wallShare := max(m.WallShare(), m.WallWidth/m.Pitch())
	for _, sign := range []struct {
		holds  bool
		weight int
	}{
		{m.IsWalledIn() && !m.LacksRim, 2},
		{m.IsWalledIn() && m.Openings() > 0, 2},
		{len(m.Ends) == 2, 2},
		{m.HasOneFloor(), 2},
		{m.Openings()+m.SideOpenings() > 2 && m.IsBlocks(), -3},
		{wallShare < slimWalls, 1},
		{wallShare < thinWalls, 3},
		{wallShare > thickWalls, -4},
		{hasRing(m) || m.IsBlocks() && m.Spokes() <= 2, -3},
		{m.IsBlocks() && m.Spokes() <= 4, -1},
		{m.Unevenness() > uneven, -2},
	} {
		if sign.holds {
			merit += sign.weight
		}
	}
	return merit
}

// hasRing reports a closed maze whose outermost corridor runs all round it. That corridor is
// likelier the margin inside a frame, or the rim in a negative.
func hasRing(m *find.Maze) bool { return m.Openings() == 0 && m.Spokes() <= 2 }

// hasRim reports whether nearly all of a grid's border is wall.
func hasRim(m *maze.Maze) bool { return draft.HasRim(m, 85) }

// hasSpokes reports whether walls meet a grid's border, so that the next squares in are no ring of floor.
func hasSpokes(m *maze.Maze) bool {
	ring := draft.Border(max(m.Rows()-2, 1), max(m.Cols()-2, 1))
	isOpen := func(p maze.Point) bool { return m.Open(maze.Point{Row: p.Row + 1, Col: p.Col + 1}) }
	return len(ring)-stat.Count(ring, isOpen) > max(2, len(ring)/30)
}

// isPlain reports a whole picture's grid that needs no second look: it has no stray colour, and its
// border is a rim and not a background.
func isPlain(g *grid.Grid) bool {
	return !g.HasOtherColours && hasRim(g.Maze) && hasSpokes(g.Maze) && !isPadded(g.Maze)
}

// isPadded reports a side whose two outermost lines of squares are all wall or all open.
func isPadded(m *maze.Maze) bool {
	sides := bitmap.Edges(image.Rect(0, 0, m.Cols(), m.Rows()), 2)
	return slices.ContainsFunc(sides[:], func(side image.Rectangle) bool {
		for p := range bitmap.Points(side) {
			if m.Open(draft.Square(p)) != m.Open(draft.Square(side.Min)) {
				return false
			}
		}
		return true
	})
}
