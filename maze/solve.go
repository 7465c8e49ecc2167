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
)

// A Solution is the outcome of a search. No way through is an outcome too.
type Solution struct {
	Method Method
	Route  []Point // from the start to a goal; empty if there is no way

	maze  *Maze
	trace []int32 // each square as it was reached, or its complement as it was given up
}

// A Visit is one event of a search: it reached a square, or backed out of it.
type Visit struct {
	Point
	Back bool
}

// Solve searches for a route between the ends. It fails if the method is
// unknown or an end is not an open square.
func (m *Maze) Solve(method Method, ends Ends) (*Solution, error) {
	for _, p := range append([]Point{ends.Start}, ends.Goals...) {
		if !m.Open(p) {
			return nil, fmt.Errorf("maze: %v is not an open square", p)
		}
	}
	var s *Solution
	switch method {
	case Shortest:
		s = m.search(shortest, ends)
	case Stack:
		s = m.search(stack, ends)
	default:
		return nil, fmt.Errorf("maze: unknown method %q", method)
	}
	s.Method = method
	return s, nil
}

// A searcher marks squares as seen, from start until it steps on a goal. It
// returns that goal, or 0 for none, and its trace.
type searcher func(squares []square, moves [4]int32, start int32) (end int32, trace []int32)

func (m *Maze) search(run searcher, ends Ends) *Solution {
	start := m.index(ends.Start)
	if slices.Contains(ends.Goals, ends.Start) {
		return &Solution{Route: []Point{ends.Start}, maze: m, trace: []int32{start}}
	}
	squares, moves := slices.Clone(m.squares), offsets(m.cols+2)
	for _, p := range ends.Goals {
		squares[m.index(p)] = goal
	}
	squares[start] = seen
	end, trace := run(squares, moves, start)
	s := &Solution{maze: m, trace: trace}
	if end == 0 {
		return s
	}
	steps := 0
	for at := end; at != start; at -= moves[squares[at]-seen] {
		steps++
	}
	s.Route = make([]Point, steps+1)
	for at := end; steps >= 0; at, steps = at-moves[squares[at]-seen], steps-1 {
		s.Route[steps] = m.point(at)
	}
	return s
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
		if solved && s.Method != Stack {
			return
		}
		for v := range s.Visits() {
			if v.Back == solved && !yield(v.Point) {
				return
			}
		}
	}
}
