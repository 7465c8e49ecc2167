package maze_test

import (
	"slices"
	"testing"

	"mazebot/maze"
)

func TestZeroValuesAreEmptyOrRefused(t *testing.T) {
	for _, m := range []*maze.Maze{{}, maze.New(0, 0, nil), maze.NewByRow(0, 0, nil)} {
		m.ReadRow(0, nil)
		_, err := m.Search(maze.Search{}, maze.Ends{})
		if err == nil || m.Open(maze.Point{}) || m.Rows()+m.Cols() != 0 {
			t.Errorf("%v is not an empty maze", m)
		}
	}
	var s maze.Solution
	for range s.Depths() {
		t.Error("an empty solution has a visit")
	}
	if s.Solved() || s.Steps() != 0 || slices.Collect(s.GivenUp()) != nil {
		t.Error("an empty solution has a route")
	}
	var r maze.Recipe
	_, _, buildErr := r.Build()
	_, _, _, orderErr := r.BuildInOrder()
	_, generateErr := r.Generate()
	_, _, growErr := r.Grow()
	if slices.Contains([]error{r.Check(), buildErr, orderErr, generateErr, growErr}, nil) {
		t.Error("an empty recipe made a maze")
	}
}

func TestSequencesCanBeReadTwice(t *testing.T) {
	m, ends, order, err := maze.Recipe{Algorithm: maze.Prim, Width: 11, Height: 11, Loops: 50}.BuildInOrder()
	if err != nil {
		t.Fatal(err)
	}
	s, err := m.Solve(maze.Stack, ends)
	if err != nil {
		t.Fatal(err)
	}
	visits, opened := s.Visits(), slices.Collect(order)
	first := slices.Collect(visits)
	if !slices.Equal(first, slices.Collect(visits)) || !slices.Equal(opened, slices.Collect(order)) {
		t.Error("the second reading differs")
	}
}
