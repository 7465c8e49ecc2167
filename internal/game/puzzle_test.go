package game

import (
	"slices"
	"strings"
	"testing"

	"mazebot/internal/date"
	"mazebot/internal/testkit/mazetest"
	"mazebot/maze"
)

func TestTheDailyIsHardAtWeekends(t *testing.T) {
	var got []string
	for day := range date.Day(7) {
		p := DailyIce(date.Of(noon) + day) // from a Friday
		got = append(got, p.Ice.Level.String())
	}
	if want := strings.Fields("medium hard hard medium medium medium medium"); !slices.Equal(got, want) {
		t.Errorf("the levels are %v", got)
	}
}

func TestName(t *testing.T) {
	recipe := maze.Recipe{Algorithm: maze.Prim, Width: 9, Height: 7, Seed: 1}
	for name, puzzle := range map[string]Puzzle{
		"a 9×7 maze":          {Recipe: recipe},
		"a 9×7 fog maze":      {Recipe: recipe, Fog: true},
		"an 11×11 maze":       {Recipe: mazetest.Square(11, 1)},
		"an 81×81 maze":       {Recipe: mazetest.Square(81, 1)},
		"the easy ice maze 1": NewIce(maze.Easy, 1),
		"Daily #359":          DailyIce(date.Of(noon)),
		"Daily #359 (fog)":    DailyFog(date.Of(noon)),
	} {
		if puzzle.Name() != name {
			t.Errorf("%s is called %s", name, puzzle.Name())
		}
	}
}
