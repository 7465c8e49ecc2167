package render_test

import (
	"fmt"
	"log"

	"mazebot/maze"
	"mazebot/render"
)

func ExampleScene() {
	recipe := maze.Recipe{Algorithm: maze.Prim, Width: 5, Height: 5, Seed: 1}
	m, err := recipe.Generate()
	if err != nil {
		log.Fatal(err)
	}
	solution, err := m.Solve(maze.Shortest, recipe.Ends())
	if err != nil {
		log.Fatal(err)
	}
	scene := render.Scene{Maze: m, Ends: recipe.Ends(), Solution: solution}
	fmt.Print(scene.Emoji(), string(scene.Digits()))
	// Output:
	// ⬛🟩⬛⬛⬛
	// ⬛🟦🟦🟦⬛
	// ⬛⬜⬛🟦⬛
	// ⬛⬜⬛🟦⬛
	// ⬛⬛⬛🟥⬛
	// 12111
	// 12221
	// 10121
	// 10121
	// 11121
}
