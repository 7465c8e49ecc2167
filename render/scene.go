// Package render draws a maze with what lies on it, as text, emoji, a PNG or an
// animated GIF.
package render

import "mazebot/maze"

// A Scene is a maze with its ends and, optionally, the outcome of a search.
type Scene struct {
	Maze     *maze.Maze
	Ends     maze.Ends
	Solution *maze.Solution // nil to draw no route
}

// Goal returns the square on which the route ends or, without a route, the only
// goal. There is none if the search could have ended on several squares.
func (s Scene) Goal() (p maze.Point, ok bool) {
	if route := s.route(); len(route) > 0 {
		return route[len(route)-1], true
	}
	if len(s.Ends.Goals) != 1 {
		return p, false
	}
	return s.Ends.Goals[0], true
}

func (s Scene) route() []maze.Point {
	if s.Solution == nil {
		return nil
	}
	return s.Solution.Route
}

func (s Scene) givenUp(yield func(maze.Point) bool) {
	if s.Solution != nil {
		s.Solution.GivenUp()(yield)
	}
}
