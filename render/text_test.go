package render

import (
	"testing"

	"mazebot/internal/testkit/mazetest"
	"mazebot/maze"
)

func TestSteps(t *testing.T) {
	m, ends := mazetest.Parse("00"), maze.Ends{Goals: []maze.Point{{Col: 1}}}
	solution, err := m.Solve(maze.Stack, ends)
	if err != nil {
		t.Fatal(err)
	}
	for _, tt := range []struct {
		solution *maze.Solution
		limit    int
		want     string
		complete bool
	}{
		{solution, 0, "", false},
		{solution, 1, "push 0,0 depth 1\n", false},
		{solution, 2, "push 0,0 depth 1\npush 0,1 depth 2\n", true},
	} {
		text, complete := Listing(tt.solution.Search(), tt.limit)
		if string(text) != tt.want || complete != tt.complete {
			t.Errorf("up to %d lines: %q, complete: %v", tt.limit, text, complete)
		}
	}
}
