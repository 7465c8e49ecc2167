package figure

import (
	"fmt"
	"slices"

	"mazebot/internal/phrase"
	"mazebot/maze"
	"mazebot/render"
	"mazebot/render/theme"
)

// describe returns a picture's alt text.
func describe(f Figure) string {
	colour := theme.Find(f.Theme).Words
	switch {
	case f.kind() == Grid:
		return describeGrid(f.Scene, colour)
	case f.kind() == Tiled:
		text := fmt.Sprintf("A maze in the shape of %s. A %s disc marks the start, and a %s diamond the goal.",
			f.Shape, colour.Start, colour.Goal)
		if f.TiledRoute {
			text += " A " + colour.Route + " route joins them in " + phrase.Count(f.Tiled.Steps(), "step") + "."
		}
		return text
	case f.Overlay.Fault != nil:
		return "Your picture, with a magenta circle round the place that the message names."
	case f.Overlay.Route == nil:
		return "Your picture."
	}
	return "Your picture, with a blue route from a green disc at the start to a red diamond at the goal."
}

func describeGrid(s render.Scene, colour theme.Words) string {
	text := fmt.Sprintf("A maze of %s and %s. A %s disc marks the start at %v",
		phrase.Count(s.Maze.Rows(), "row"), phrase.Count(s.Maze.Cols(), "column"), colour.Start, s.Ends.Start)
	if goal, ok := s.Goal(); ok {
		text += fmt.Sprintf(", and a %s diamond the goal at %v", colour.Goal, goal)
	}
	switch {
	case s.Fault != nil:
		return fmt.Sprintf("%s. The answer is in blue, and a magenta cross marks its fault at %v.", text, *s.Fault)
	case s.Solution == nil, !s.Solution.Solved() && countGivenUp(s.Solution) == 0: // no search is shown
		return text + "."
	case s.Solution.Solved():
		return text + ". A " + colour.Route + " route joins them in " + phrase.Count(s.Solution.Steps(), "step") + "."
	}
	return text + ". There is no way through; the area within reach is yellow."
}

// describeDigits returns the alt text of a maze in digits, which explains only the digits used.
func describeDigits(s Figure) string {
	const text = "The maze as text: 0 is open and 1 is wall."
	switch {
	case s.Solution == nil:
		return text
	case !s.Solution.Solved():
		return text + " 3 can be reached from the start."
	case countGivenUp(s.Solution) > 0:
		return text + " 2 is the route, and 3 was tried and given up."
	}
	return text + " 2 is the route."
}

func describeJSON(f Figure) string {
	const text = "The maze as JSON, with its start and goal. "
	if f.kind() == Grid {
		return text + "In its grid, 0 is open and 1 is wall."
	}
	return text + "It lists the cells and the links between them."
}

// describeRoute returns the line that is printed over a solved map.
func describeRoute(s render.Scene) string {
	if !s.Solution.Solved() {
		return "There is no way through. The shaded area can be reached from the circle."
	}
	text := "From the circle to the diamond in " + phrase.Count(s.Solution.Steps(), "step") + "."
	if countGivenUp(s.Solution) > 0 {
		text += " The tinted squares were tried and given up."
	}
	return text
}

func countGivenUp(s *maze.Solution) (squares int) {
	for range s.GivenUp() {
		squares++
	}
	return squares
}

// Headline gives the outcome of a scene's search, in one or two lines.
func Headline(s render.Scene) phrase.Text {
	squares := phrase.Count(countGivenUp(s.Solution), "square")
	if !s.Solution.Solved() {
		return phrase.Sprintf("%s · %s\n%s can be reached from the start.", phrase.Bold("No way through"), Facts(s),
			squares)
	}
	text := phrase.Sprintf("%s · %s", phrase.Bold("Solved in %s", phrase.Count(s.Solution.Steps(), "step")), Facts(s))
	if s.Solution.Method.Backtracks() {
		return phrase.Sprintf("%s\nThe stack search gave up %s on the way.", text, squares)
	}
	return text
}

// Facts gives a map's size and ends: "21×21 · from 0,1 to 20,19".
func Facts(s render.Scene) phrase.Text {
	rows, goal := "", "any of "+phrase.Count(len(s.Ends.Goals), "goal")
	if s.Maze.Cols() != s.Maze.Rows() {
		rows = " (" + phrase.Count(s.Maze.Rows(), "row") + ")"
	}
	if p, ok := s.Goal(); ok {
		goal = p.String()
	} else if EndsInLastRow(s) {
		goal = "the last row"
	}
	return phrase.Sprintf("%d×%d%s · from %v to %s", s.Maze.Cols(), s.Maze.Rows(), rows, s.Ends.Start, goal)
}

// EndsInLastRow reports whether the goal is the bottom row rather than some marked squares.
func EndsInLastRow(s render.Scene) bool {
	above := func(p maze.Point) bool { return p.Row < s.Maze.Rows()-1 }
	return len(s.Ends.Goals) != 1 && !slices.ContainsFunc(s.Ends.Goals, above)
}
