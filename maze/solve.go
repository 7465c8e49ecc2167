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

// Methods returns the methods, the default first.
func Methods() []Method { return []Method{Shortest, Stack} }

// Backtracks reports whether the method follows one route at a time and backs out
// of dead ends, instead of spreading out from the start.
func (m Method) Backtracks() bool { return m == Stack }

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

	maze  *Maze
	moves []int32 // what each allowed move adds to a square's index
	trace []int32 // each square as it was reached, or its complement as it was given up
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
	run, ok := map[Method]searcher{Shortest: shortest, Stack: stack}[how.Method]
	if !ok {
		return nil, fmt.Errorf("maze: unknown method %q", how.Method)
	}
	s := m.search(run, order, ends)
	s.Method = how.Method
	return s, nil
}

// A searcher marks squares as seen, from start until it steps on a goal. It
// returns that goal, or 0 for none, and its trace.
type searcher func(squares []square, moves []int32, start int32) (end int32, trace []int32)

func (m *Maze) search(run searcher, order []Direction, ends Ends) *Solution {
	start := m.index(ends.Start)
	if slices.Contains(ends.Goals, ends.Start) {
		return &Solution{Route: []Point{ends.Start}, maze: m, trace: []int32{start}}
	}
	squares, moves := slices.Clone(m.squares), make([]int32, len(order))
	for i, d := range order {
		moves[i] = m.index(ends.Start.Step(d)) - start
	}
	for _, p := range ends.Goals {
		squares[m.index(p)] = goal
	}
	squares[start] = seen
	end, trace := run(squares, moves, start)
	s := &Solution{maze: m, moves: moves, trace: trace}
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

// Depths is Visits with a number for each event. For Stack that is how many squares
// are on the stack afterwards, and for Shortest the square's distance from the start.
func (s *Solution) Depths() iter.Seq2[Visit, int] {
	return func(yield func(Visit, int) bool) {
		depth, distances := 0, map[int32]int{}
		for v := range s.Visits() {
			switch {
			case v.Back:
				depth--
			case s.Method.Backtracks():
				depth++
			default:
				depth = s.distance(s.maze.index(v.Point), distances)
			}
			if !yield(v, depth) {
				return
			}
		}
	}
}

// distance records and returns a square's distance from the start: one more than
// that of its nearest neighbour among the squares recorded before it.
func (s *Solution) distance(at int32, distances map[int32]int) int {
	least := len(distances)
	for _, move := range s.moves {
		if d, ok := distances[at+move]; ok {
			least = min(least, d+1)
		}
	}
	distances[at] = least
	return least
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
