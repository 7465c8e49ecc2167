package commands

import (
	"image"
	"slices"

	"mazebot/internal/phrase"
	"mazebot/maze"
	"mazebot/maze/mapfile"
	"mazebot/render"
)

// A Result is the outcome of solving a map.
type Result struct {
	Rows, Cols int
	Start      maze.Point
	Goal       *maze.Point  // nil if the goal is a row that has no open square
	Route      []maze.Point // empty if there is no way through

	Pixels []image.Point // the route in the upright picture; nil if the map is not a picture
	Traced bool          // the picture has no grid, so the squares are its pixels
}

func result(s render.Scene, picture *mapfile.Picture) *Result {
	r := &Result{
		Rows: s.Maze.Rows(), Cols: s.Maze.Cols(), Start: s.Ends.Start, Goal: oneGoal(s), Route: s.Solution.Route,
	}
	if picture != nil {
		r.Pixels, r.Traced = picture.Pixels(r.Route), picture.Traced
	}
	return r
}

// oneGoal returns the goal that was reached, or else the first, or nil if there is none.
func oneGoal(s render.Scene) *maze.Point {
	if goal, ok := s.Goal(); ok {
		return &goal
	}
	if len(s.Ends.Goals) > 0 {
		return &s.Ends.Goals[0]
	}
	return nil
}

// headline is the first line of an answer, and for some a second.
func headline(s render.Scene) phrase.Text {
	givenUp := 0
	for range s.Solution.GivenUp() {
		givenUp++
	}
	squares := phrase.Count(givenUp, "square")
	if !s.Solution.Solved() {
		return phrase.Sprintf("%s · %s\n%s can be reached from the start.", phrase.Bold("No way through"), facts(s),
			squares)
	}
	text := phrase.Sprintf("%s · %s", phrase.Bold("Solved in %s", phrase.Count(s.Solution.Steps(), "step")), facts(s))
	if s.Solution.Method.Backtracks() {
		return phrase.Sprintf("%s\nThe stack search gave up %s on the way.", text, squares)
	}
	return text
}

// facts gives a map's size and ends: "21×21 · from 0,1 to 20,19".
func facts(s render.Scene) phrase.Text {
	rows, goal := "", "any of "+phrase.Count(len(s.Ends.Goals), "goal")
	if s.Maze.Cols() != s.Maze.Rows() {
		rows = " (" + phrase.Count(s.Maze.Rows(), "row") + ")"
	}
	if p, ok := s.Goal(); ok {
		goal = p.String()
	} else if endsInLastRow(s) {
		goal = "the last row"
	}
	return phrase.Sprintf("%d×%d%s · from %v to %s", s.Maze.Cols(), s.Maze.Rows(), rows, s.Ends.Start, goal)
}

// endsInLastRow reports whether the goal is the bottom row rather than some marked squares.
func endsInLastRow(s render.Scene) bool {
	above := func(p maze.Point) bool { return p.Row < s.Maze.Rows()-1 }
	return len(s.Ends.Goals) != 1 && !slices.ContainsFunc(s.Ends.Goals, above)
}
