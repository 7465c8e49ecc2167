package mapfile_test

import (
	"fmt"
	"log"
	"strings"

	"mazebot/maze/mapfile"
)

func ExampleRead() {
	const homework = `Exercise 4
#####
#S#E#
#...#
#####`
	m, err := mapfile.Read(strings.NewReader(homework), mapfile.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(m.Maze.Rows(), m.Maze.Cols(), m.Ends.Start, m.Ends.Goals)
	// Output: 4 5 1,1 [1,3]
}
