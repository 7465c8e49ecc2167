package maze_test

import (
	"fmt"
	"log"

	"mazebot/maze"
)

func Example() {
	recipe := maze.Recipe{Algorithm: maze.Prim, Width: 21, Height: 21, Seed: 1}
	m, err := recipe.Generate()
	if err != nil {
		log.Fatal(err)
	}
	solution, err := m.Solve(maze.Shortest, recipe.Ends())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(solution.Steps(), "steps from", solution.Route[0])
	// Output: 50 steps from 0,1
}
