package tiling_test

import (
	"fmt"
	"log"

	"mazebot/maze"
	"mazebot/maze/tiling"
)

func Example() {
	shape, err := tiling.Word("Zoë")
	if err != nil {
		log.Fatal(err)
	}
	cells, err := shape.Tile(shape.DefaultSize)
	if err != nil {
		log.Fatal(err)
	}
	m, err := cells.Carve(maze.Prim, 7, 0)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(m.Cells(), "cells,", m.Steps(), "steps")
	// Output: 544 cells, 129 steps
}
