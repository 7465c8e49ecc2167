package picture

import (
	"image"
	"slices"

	"mazebot/maze"
	"mazebot/maze/mapfile/internal/draft"
	"mazebot/maze/mapfile/internal/ends"
	"mazebot/maze/mapfile/internal/picture/find"
	"mazebot/maze/mapfile/internal/picture/grid"
)

// isPlain reports a whole picture's grid that needs no second look: it shows two ends, and has
// no stray colour and no background that was read as squares.
func isPlain(g *grid.Grid) bool {
	border, openings := draft.Border(g.Maze.Rows(), g.Maze.Cols()), 0
	for i, p := range border {
		if g.Maze.Open(p) && !g.Maze.Open(border[(i+1)%len(border)]) {
			openings++
		}
	}
	return !g.HasOtherColours && (openings == 2 || len(g.Marks) == 2 && !isPadded(g.Maze))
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
// to be wrong: that grid holds only a part of it, or leads to another answer. inner is the found
// maze's own grid, or nil.
func isMisread(whole *grid.Grid, found *find.Maze, inner *grid.Grid) bool {
	walls := found.Box.Inset(int(found.Corridor + found.WallWidth))
	if box := (image.Rectangle{found.ToPicture(walls.Min), found.ToPicture(walls.Max)}); !box.In(whole.Box()) && whole.HasOtherColours {
		return true
	}
	return inner != nil && len(inner.Marks) == 2 && steps(whole) != steps(inner)
}

// steps returns the length of a grid's shortest route with no options, or 0.
func steps(g *grid.Grid) int {
	e, _, err := ends.Find(g.Map, ends.Request{})
	if err != nil {
		return 0
	}
	solution, err := g.Maze.Solve(maze.Shortest, e)
	if err != nil {
		return 0
	}
	return solution.Steps()
}
