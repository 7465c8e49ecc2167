package render

import (
	"cmp"
	"context"

	"mazebot/internal/testkit/mazetest"
	"mazebot/maze"
)

// Margin lets a test find a tiled maze's cells in its PNG.
func Margin(s Scene) float64 { return s.drawing(onScreen).margin }

// Growth returns the function that animates the growth of a scene's maze.
func Growth(t mazetest.Failer, s Scene, r maze.Recipe) func(context.Context) ([]byte, error) {
	return func(ctx context.Context) ([]byte, error) { return s.GIF(ctx, mazetest.Carving(t, r).Growth()) }
}

// Search returns the function that animates a scene's search.
func Search(s Scene) func(context.Context) ([]byte, error) {
	solution := cmp.Or(s.Solution, &maze.Solution{})
	return func(ctx context.Context) ([]byte, error) { return s.GIF(ctx, solution.Search()) }
}
