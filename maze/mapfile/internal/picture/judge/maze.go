package judge

import (
	"slices"

	"image"

	"mazebot/maze"
	"mazebot/maze/mapfile/internal/draft"
	"mazebot/maze/mapfile/internal/ends"
	"mazebot/maze/mapfile/internal/picture/bitmap"
	"mazebot/maze/mapfile/internal/picture/find"
	"mazebot/maze/mapfile/internal/picture/grid"
)

// isMaze tells a maze from a logo, a diagram, a table or a QR code.
func isMaze(r Reading, given ends.Request) bool {
	switch {
	case r.IsOwn:
		return true
	case r.Found == nil:
		return isMap(r.Grid, given) && (!r.IsSwapped || showsEnds(r.Grid, ends.Request{}))
	}
	// A maze with few walls may look like a logo, but no logo fits a grid square for square.
	const leastSide = 7
	fitsGrid := r.Grid != nil && len(r.Grid.Marks) == 2 && min(r.Grid.Maze.Rows(), r.Grid.Maze.Cols()) >= leastSide
	m := r.Found
	return (fitsGrid || isPuzzle(m)) && !(r.IsLenient && hasLostWalls(m)) && (r.IsWallGiven || merit(m) >= plausible)
}

// hasLostWalls reports a maze that has fallen into pieces or has wide rooms, as one does when the ink
// that was left out is wall.
func hasLostWalls(m *find.Maze) bool {
	return float64(m.Pieces()) > 5+m.RoomCount()/15 || m.Unevenness() >= 2
}

// isPuzzle reports whether a maze's walls make for long walks. A small maze has few that do, and
// must be neatly drawn instead.
func isPuzzle(m *find.Maze) bool {
	rooms, isNeat := m.RoomCount(), m.IsWhole() && m.Unevenness() < 4.0/3
	switch separation := m.Separation(); {
	case isNeat && m.IsRegular() && m.Openings() == 2:
		return separation >= rooms/40
	case isNeat && m.IsRegular():
		return separation >= max(1, rooms/40)
	case isNeat:
		return separation >= max(4, rooms/25)
	default:
		return separation >= max(12, rooms/25)
	}
}

// A picture is read with dark walls and with light. In the wrong reading, its negative, the walls
// are taken for corridors. That seldom has a plausible merit, and hardly ever one beyond doubt.
const plausible, convincing, beyondDoubt = 1, 4, 9

// merit says how much a maze looks like one rather than like its negative.
func merit(m *find.Maze) int {
	merit, wallShare := 0, max(m.WallShare(), m.WallWidth/m.Pitch())
	for _, sign := range []struct {
		holds  bool
		weight int
	}{
		{m.IsWalledIn() && !m.LacksRim, 2},
		{m.IsWalledIn() && m.Openings() > 0, 2},
		{len(m.Ends) == 2, 2},
		{m.FloorShare() > 0.9, 2},
		{m.Openings()+m.SideOpenings() > 2 && isBlocks(m), -3},
		{wallShare < 0.42, 1},
		{wallShare < 0.32, 3},
		{wallShare > 0.6, -4},
		{hasRing(m) || m.Spokes() <= 2 && isBlocks(m), -3},
		{m.Spokes() <= 4 && isBlocks(m), -1},
		{m.Unevenness() > 2, -2},
	} {
		if sign.holds {
			merit += sign.weight
		}
	}
	return merit
}

// isBlocks reports walls that are about as wide as the corridors, so that the negative is a maze too.
func isBlocks(m *find.Maze) bool { return m.WallWidth > 0.38*m.Pitch() }

// hasRing reports a closed maze whose outermost corridor runs all round it. That corridor is
// likelier the margin inside a frame, or the rim in a negative.
func hasRing(m *find.Maze) bool { return m.Openings() == 0 && m.Spokes() <= 2 }

// isMap reports whether a whole picture's grid is a map. Unlike a found maze it may be an open
// field, but not a pattern whose floor is in many pieces.
func isMap(g *grid.Grid, given ends.Request) bool {
	const mostPieces, leastShare = 8, 0.6
	m := g.Maze
	floor := bitmap.Where(image.Rect(0, 0, m.Cols(), m.Rows()), func(i int) bool {
		return m.Open(maze.Point{Row: i / m.Cols(), Col: i % m.Cols()})
	})
	pieces, all, largest := bitmap.Parts(floor, bitmap.BySides), 0, 0
	for _, piece := range pieces {
		all, largest = all+piece.Area, max(largest, piece.Area)
	}
	isField := !g.IsThin && (len(g.Marks) == 2 || given.Complete())
	return (isField || len(pieces) < mostPieces || float64(largest) > leastShare*float64(all)) && !isTooFine(g)
}

// isTooFine reports a grid of thin walls in which many posts touch no wall, or many rooms are wall. Its lattice has just
// happened to fit some lines.
func isTooFine(g *grid.Grid) bool {
	posts, lone, filled := 0, 0, 0
	for row := 0; g.IsThin && row < g.Maze.Rows(); row += 2 {
		for col := 0; col < g.Maze.Cols(); col += 2 {
			beside := maze.Point{Row: row, Col: col}.Neighbours()
			if posts++; !slices.ContainsFunc(beside[:], func(p maze.Point) bool { return g.Maze.Contains(p) && !g.Maze.Open(p) }) {
				lone++
			}
			if room := (maze.Point{Row: row + 1, Col: col + 1}); g.Maze.Contains(room) && !g.Maze.Open(room) {
				filled++
			}
		}
	}
	return 3*lone > posts || 3*filled > posts
}

// hasRim reports whether nearly all of a grid's border is wall.
func hasRim(m *maze.Maze) bool {
	walls, all := draft.BorderWalls(m)
	return 100*walls >= 85*all
}

// hasSpokes reports whether walls meet a grid's border, so that the next squares in are no ring of floor.
func hasSpokes(m *maze.Maze) bool {
	ring := draft.Border(max(m.Rows()-2, 1), max(m.Cols()-2, 1))
	walls := len(slices.DeleteFunc(slices.Clone(ring), func(p maze.Point) bool { return m.Open(maze.Point{Row: p.Row + 1, Col: p.Col + 1}) }))
	return walls > max(2, len(ring)/30)
}

// isPlain reports a whole picture's grid that needs no second look: it has no stray colour, and its
// border is a rim and not a background.
func isPlain(g *grid.Grid) bool {
	return !g.HasOtherColours && hasRim(g.Maze) && hasSpokes(g.Maze) && !isPadded(g.Maze)
}

// isPadded reports a side whose two outermost lines of squares are all wall or all open.
func isPadded(m *maze.Maze) bool {
	rows, cols := m.Rows(), m.Cols()
	sides := []image.Rectangle{
		image.Rect(0, 0, cols, 2), image.Rect(0, rows-2, cols, rows),
		image.Rect(0, 0, 2, rows), image.Rect(cols-2, 0, cols, rows),
	}
	return slices.ContainsFunc(sides, func(side image.Rectangle) bool {
		first := m.Open(maze.Point{Row: side.Min.Y, Col: side.Min.X})
		for p := range bitmap.Points(side) {
			if m.Open(maze.Point{Row: p.Y, Col: p.X}) != first {
				return false
			}
		}
		return true
	})
}
