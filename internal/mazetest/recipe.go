package mazetest

import (
	"pgregory.net/rapid"

	"mazebot/maze"
)

// AnyRecipe is Recipe that also draws loops and a placement of the ends.
func AnyRecipe(t *rapid.T, smallest, largest int) maze.Recipe {
	r := Recipe(t, smallest, largest)
	r.Loops = rapid.OneOf(rapid.Just(0), rapid.IntRange(1, 100)).Draw(t, "loops")
	r.Placement = rapid.SampledFrom([]maze.Placement{maze.Corners, maze.Farthest, maze.Centre}).Draw(t, "placement")
	return r
}
