package judge

import (
	"image"

	"mazebot/internal/bitmap"
	"mazebot/internal/read/draft"
	"mazebot/internal/read/picture/find"
	"mazebot/internal/read/picture/grid"
	"mazebot/internal/stat"
	"mazebot/maze"
)

// isMaze tells a maze from a logo, a diagram, a table or a QR code.
func isMaze(r Reading, given Request) bool {
	m := r.Found
	switch {
	case r.IsOwn:
		return true
	case m == nil:
		return isMap(r.Grid, given.Options) && (!r.IsSwapped || showsEnds(r.Grid, draft.Options{}))
	case given.PreferGrid && r.Grid != nil && len(r.Grid.Marks) == 2:
		return true // one with many loops is in many pieces too
	case r.IsLenient && hasLostWalls(m), given.Wall == "" && merit(m) < plausible:
		return false
	}
	return fitsGrid(r) || isPuzzle(m) || mayBePuzzle(r)
}

// fitsGrid reports a maze that fits a grid square for square, as no logo does.
func fitsGrid(r Reading) bool {
	const leastSide = 7
	return r.Grid != nil && len(r.Grid.Marks) == 2 && min(r.Grid.Maze.Rows(), r.Grid.Maze.Cols()) >= leastSide
}

// Below the first of these a maze's corridors are neat, and from the second on they are uneven.
// Both are values of Unevenness.
const neat, uneven = 4.0 / 3, 2.0

// hasLostWalls reports a maze that has fallen into pieces or has wide rooms, as one does when the ink
// that was left out is wall.
func hasLostWalls(m *find.Maze) bool {
	const roomsPerPiece = 15
	return float64(m.Pieces) > find.FewPieces+m.RoomCount()/roomsPerPiece || m.Unevenness() >= uneven
}

// hasNoLoop reports a maze that can have lost no wall, since the gap would make a loop.
func hasNoLoop(m *find.Maze) bool { return m.IsWhole() && m.Pieces <= max(m.Openings(), 1) }

// isPuzzle reports whether enough of a maze's walls make for long walks. A small maze has few that
// do, and must be neatly drawn instead.
func isPuzzle(m *find.Maze) bool {
	leastWalls, roomsPerWall := 12.0, 25.0
	switch isNeat := (m.IsWhole() || m.IsCutInTwo()) && m.Unevenness() < neat; {
	case isNeat && m.IsRegular() && m.Openings() == 2:
		leastWalls, roomsPerWall = 0, 40
	case isNeat && m.IsRegular():
		leastWalls, roomsPerWall = 1, 40
	case isNeat:
		leastWalls = 4
	}
	return m.Separation() >= max(leastWalls, m.RoomCount()/roomsPerWall)
}

// mayBePuzzle reports a maze so small that only the user can tell it from a logo, by giving its ends.
func mayBePuzzle(r Reading) bool {
	m := r.Found
	return !r.IsLenient && merit(m) > convincing && m.SideOpenings() == 0 && m.Unevenness() < neat &&
		m.Separation() >= max(1.5, m.RoomCount()/25)
}

// isMap reports whether a whole picture's grid is a map. Unlike a found maze it may be an open
// field, but not a pattern whose floor is in many pieces.
func isMap(g *grid.Grid, given draft.Options) bool {
	const mostPieces, leastShare = 8, 0.6
	walls := wallsOf(g.Maze)
	walls = walls.Crop(bitmap.Box(walls)) // a margin is no part of the floor
	floor := bitmap.Where(walls.Rect, func(i int) bool { return walls.Pix[i] == 0 })
	pieces, all, largest := bitmap.Parts(floor, bitmap.BySides), 0, 0
	for _, piece := range pieces {
		all, largest = all+piece.Area, max(largest, piece.Area)
	}
	isField := !g.IsThin && (len(g.Marks) == 2 || given.HasEnds())
	return (isField || len(pieces) < mostPieces || float64(largest) > leastShare*float64(all)) && !isTooFine(g)
}

// isTooFine reports a grid of thin walls in which a third of the posts touch no wall, or all those inside
// the rim, or in which a third of the rooms are wall. Its lattice has just happened to fit some lines.
func isTooFine(g *grid.Grid) bool {
	isWall := func(p maze.Point) bool { return g.Maze.Contains(p) && !g.Maze.Open(p) }
	posts, lone, filled := 0, 0, 0
	for row := 0; g.IsThin && row < g.Maze.Rows(); row += 2 {
		for col := 0; col < g.Maze.Cols(); col += 2 {
			posts++
			if !draft.AnyNeighbour(maze.Point{Row: row, Col: col}, isWall) {
				lone++
			}
			if isWall(maze.Point{Row: row + 1, Col: col + 1}) {
				filled++
			}
		}
	}
	inner := (g.Maze.Rows()/2 - 1) * (g.Maze.Cols()/2 - 1)
	return 3*lone > posts || lone >= max(inner, 1) || 3*filled > posts
}

// isOpenField reports a grid in which much of the floor is far from any wall. A diagram may be one,
// so its corners are not taken for its ends.
func isOpenField(m *maze.Maze) bool {
	const far, much = 3, 0.25 // squares, and a share of them all
	distances := bitmap.Distances(wallsOf(m)).Pix
	return stat.Quantile(distances, 1-much) > far*bitmap.Step
}

// wallsOf returns a mask with a pixel for each square.
func wallsOf(m *maze.Maze) *bitmap.Mask {
	return draft.Mask(m, func(p maze.Point) bool { return !m.Open(p) }).Crop(image.Rect(0, 0, m.Cols(), m.Rows()))
}
