package picture

import (
	"image"
	"math"
	"slices"

	"mazebot/maze"
	"mazebot/maze/mapfile/internal/draft"
	"mazebot/maze/mapfile/internal/ends"
	"mazebot/maze/mapfile/internal/picture/bitmap"
	"mazebot/maze/mapfile/internal/picture/find"
	"mazebot/maze/mapfile/internal/picture/grid"
	"mazebot/maze/mapfile/internal/picture/trace"
)

// isPlain reports a whole picture's grid that needs no second look: it shows two ends and a way
// between them, and has no stray colour and no background that was read as squares.
func isPlain(g *grid.Grid) bool {
	border, openings := draft.Border(g.Maze.Rows(), g.Maze.Cols()), 0
	for i, p := range border {
		if g.Maze.Open(p) && !g.Maze.Open(border[(i+1)%len(border)]) {
			openings++
		}
	}
	return !g.HasOtherColours && (openings == 2 || len(g.Marks) == 2 && !isPadded(g.Maze)) && len(routeOf(g)) > 0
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
		for row := side.Min.Y; row < side.Max.Y; row++ {
			for col := side.Min.X; col < side.Max.X; col++ {
				if m.Open(maze.Point{Row: row, Col: col}) != first {
					return false
				}
			}
		}
		return true
	})
}

// isMisread reports whether the maze that was found in a picture shows the whole picture's grid
// to be wrong. inner is the found maze's own grid, or nil. A grid that is true to the picture
// keeps its reading, even where the two would choose other openings.
func isMisread(whole *grid.Grid, found *find.Maze, inner *grid.Grid) bool {
	corridor := found.Corridor * found.Scale()
	walls := image.Rectangle{found.CornerInPicture(found.Box.Min), found.CornerInPicture(found.Box.Max)}
	isFine := whole.Corridor() < 0.6*corridor // such a lattice fits almost any drawing
	switch {
	case whole.HasOtherColours && !walls.Inset(int(2*corridor)).In(whole.Box()):
		return true // it left out walls of another colour
	case isFine && !whole.Box().In(walls.Inset(-int(corridor))):
		return true // it took in the maze's surroundings
	case len(found.Ends) < 2:
		return false
	case inner != nil && isStretched(whole) && !isStretched(inner):
		return true // its squares were stretched to cover a background
	}
	route := routeOf(whole)
	if len(route) == 0 {
		// A frame that was read as squares shuts the openings.
		isFramed := inner != nil && inner.Box().In(whole.Box().Inset(int(corridor/2)))
		return (isFine || isFramed) && trace.Route(found, found.Ends[0].At, found.Ends[1].At) != nil
	}
	isOutside := func(p maze.Point) bool { return !whole.Middle(p).In(walls) }
	borderWalls, border := draft.BorderWalls(whole.Maze)
	if (isPadded(whole.Maze) || borderWalls == border) && slices.ContainsFunc(route, isOutside) {
		return true // it goes round the maze, through a margin or inside a frame
	}
	return len(whole.Marks) < 2 && slices.ContainsFunc(found.Ends, func(end find.End) bool {
		distance := func(p maze.Point) float64 { return bitmap.Between(whole.Middle(p), found.ToPicture(end.At)) }
		isMissed := min(distance(route[0]), distance(route[len(route)-1])) > 2*corridor
		return isMissed && (isFine || !end.IsOpening || whole.HasOtherColours)
	})
}

// isStretched reports a grid whose squares are not square.
func isStretched(g *grid.Grid) bool {
	box := g.Box()
	ratio := float64(box.Dx()*g.Maze.Rows()) / float64(box.Dy()*g.Maze.Cols())
	return math.Abs(ratio-1) > 0.04
}

// routeOf returns a grid's shortest route when no options are given, or nil.
func routeOf(g *grid.Grid) []maze.Point {
	e, _, err := ends.Find(g.Map, ends.Request{})
	if err != nil {
		return nil
	}
	solution, err := g.Maze.Solve(maze.Shortest, e)
	if err != nil {
		return nil
	}
	return solution.Route
}
