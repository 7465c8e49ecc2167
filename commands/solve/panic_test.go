package solve

import (
	"errors"
	"testing"

	"mazebot/commands"
	"mazebot/commands/figure"
	"mazebot/commands/internal/source"
	"mazebot/internal/read"
	"mazebot/internal/read/draft"
	"mazebot/maze"
)

// The survey has a goroutine of its own, where a panic would end the whole program.
func TestAPanicInTheSurveyIsAnError(t *testing.T) {
	onlyPosts := maze.New(9, 9, func(p maze.Point) bool { return p.Row%2 == 0 && p.Col%2 == 0 })
	ends := maze.Ends{Start: maze.Point{Row: 1, Col: 1}, Goals: []maze.Point{{Row: 7, Col: 7}}}
	m := &read.Map{Map: draft.Map{Maze: onlyPosts, Ends: ends}}
	m.Rivals = []draft.Map{{Wall: "with no maze"}}
	_, err := solveGrid(t.Context(), commands.Call{}, source.Map{Map: m}, maze.Search{Method: maze.Shortest},
		figure.Output{})
	if !errors.Is(err, commands.ErrPanic) {
		t.Errorf("got %v", err)
	}
}
