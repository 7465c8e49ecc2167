package maze

import (
	"fmt"
	"iter"
	"slices"
)

// A Method is a way to search a maze.
type Method string

// The methods.
const (
	Shortest Method = "shortest" // breadth-first search
	Stack    Method = "stack"    // depth-first search with backtracking
	BFS      Method = "bfs"      // another name for Shortest
	DFS      Method = "dfs"      // another name for Stack
)

// Methods returns the methods, the default first.
func Methods() []Method { return []Method{Shortest, Stack, BFS, DFS} }

// Backtracks reports whether the method follows one route at a time and backs out
// of dead ends, instead of spreading out from the start.
func (m Method) Backtracks() bool { return m == Stack || m == DFS }

// A Search is a method and the rules that it follows.
type Search struct {
	Method Method

	// Diagonal allows all eight moves, also between two walls that touch at a
	// corner. Each counts as one step.
	Diagonal bool

	// Order lists every allowed direction once, in the order in which to try them.
	// If it is empty, the order is that of Directions.
	Order []Direction
}

// A Solution is the outcome of a search. No way through is an outcome too.
type Solution struct {
	Method Method
	Route  []Point // from the start to a goal; empty if there is no way

	maze *Maze
	searcher
}

// A Visit is one event of a search: it reached a square, or backed out of it.
type Visit struct {
	Point
	Back bool
}

// Solve is Search with four moves in the default order.
func (m *Maze) Solve(method Method, ends Ends) (*Solution, error) {
	return m.Search(Search{Method: method}, ends)
}

// Search looks for a route between the ends. It fails if the method is unknown, the
// order leaves out or repeats a direction, or an end is not an open square.
func (m *Maze) Search(how Search, ends Ends) (*Solution, error) {
	for _, p := range append([]Point{ends.Start}, ends.Goals...) {
		if !m.Open(p) {
			return nil, fmt.Errorf("maze: %v is not an open square", p)
		}
	}
	order := Directions(how.Diagonal)
	if len(how.Order) > 0 {
		if !slices.Equal(slices.Sorted(slices.Values(how.Order)), order) {
			return nil, fmt.Errorf("maze: the order must have each of the %d directions once", len(order))
		}
		order = how.Order
	}
	if !slices.Contains(Methods(), how.Method) {
		return nil, fmt.Errorf("maze: unknown method %q", how.Method)
	}
	return m.search(how.Method, order, ends), nil
}

// A searcher marks places as seen, from a start until it steps on a goal. Its methods return
// that goal, or 0 for none.
type searcher struct {
	*Graph
	squares []square // its own copy
	trace   []int32  // each place as it was reached, or its complement as it was given up
	levels  []int32  // of shortest: where each distance from the start ends in the trace
	steps   []int32  // of distances
}

// seenBy marks a square as seen, with the way back from it.
func seenBy(l link) square { return seen | l.back()<<2 }

func (s *searcher) cameFrom(at int32) int32 { return at + s.links(at)[s.squares[at]>>2].move() }

func (m *Maze) search(method Method, order []Direction, ends Ends) *Solution {
	start := m.index(ends.Start)
	if slices.Contains(ends.Goals, ends.Start) {
		return &Solution{Method: method, Route: []Point{ends.Start}, maze: m, searcher: searcher{trace: []int32{start}}}
	}
	s := &searcher{Graph: m.graph(order), squares: slices.Clone(m.squares)}
	for _, p := range ends.Goals {
		s.squares[m.index(p)] = goal
	}
	run := s.shortest
	if method.Backtracks() {
		run = s.stack
	}
	end := run(start)
	found := &Solution{Method: method, maze: m, searcher: *s}
	if end == 0 {
		return found
	}
	steps := 0
	for at := end; at != start; at = s.cameFrom(at) {
		steps++
	}
	found.Route = make([]Point, steps+1)
	for at := end; steps >= 0; at, steps = s.cameFrom(at), steps-1 {
		found.Route[steps] = m.point(at)
	}
	return found
}

// Solved reports whether there is a way through.
func (s *Solution) Solved() bool { return len(s.Route) > 0 }

// Steps returns the number of moves on the route, or 0 if there is none.
func (s *Solution) Steps() int { return max(len(s.Route)-1, 0) }

// Visits yields the events of the search in their order. Only Stack backs out.
func (s *Solution) Visits() iter.Seq[Visit] {
	return func(yield func(Visit) bool) {
		for _, i := range s.trace {
			if !yield(Visit{s.maze.point(max(i, ^i)), i < 0}) {
				return
			}
		}
	}
}

// GivenUp yields the squares that Stack tried and backed out of. With no way
// through it yields, for either method, every square that can be reached.
func (s *Solution) GivenUp() iter.Seq[Point] {
	return func(yield func(Point) bool) {
		solved := s.Solved()
		if solved && !s.Method.Backtracks() {
			return
		}
		for v := range s.Visits() {
			if v.Back == solved && !yield(v.Point) {
				return
			}
		}
	}
}
