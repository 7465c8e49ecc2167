package game

import (
	"strings"

	"mazebot/maze"
)

// letters spell a list of presses. An arrow is one of the four straight directions,
// and its value is an index here and in maze.Point.Neighbours.
const (
	letters    = "RULD"
	directions = maze.Direction(len(letters))
)

// Arrows returns the presses that letters such as "RRDL" spell, up to any other character.
func Arrows(moves string) []maze.Direction {
	arrows := make([]maze.Direction, 0, len(moves))
	for _, letter := range moves {
		i := strings.IndexRune(letters, letter)
		if i < 0 {
			break
		}
		arrows = append(arrows, maze.Direction(i))
	}
	return arrows
}
