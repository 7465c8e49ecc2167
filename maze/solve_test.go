package maze_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"mazebot/internal/testkit/mazetest"
	"mazebot/maze"
)

var compass = map[string][2]int{
	"down": {1, 0}, "right": {0, 1}, "up": {-1, 0}, "left": {0, -1},
	"down-right": {1, 1}, "down-left": {1, -1}, "up-right": {-1, 1}, "up-left": {-1, -1},
}

// distances is a search that shares nothing with the package's: it lowers
// distances until none changes.
func distances(m *maze.Maze, from maze.Point) map[maze.Point]int {
	return distancesBy(m, from, false)
}

func distancesBy(m *maze.Maze, from maze.Point, diagonal bool) map[maze.Point]int {
	dist := map[maze.Point]int{}
	var lower func(p maze.Point, d int)
	lower = func(p maze.Point, d int) {
		if old, ok := dist[p]; !m.Open(p) || ok && old <= d {
			return
		}
		dist[p] = d
		for name, move := range compass {
			if diagonal || !strings.Contains(name, "-") {
				lower(maze.Point{Row: p.Row + move[0], Col: p.Col + move[1]}, d+1)
			}
		}
	}
	lower(from, 0)
	return dist
}

func TestSolve(t *testing.T) {
	const homework = "1111111111/1111111111/0001111111/1101111111/1101111111/" +
		"1101111111/1100000011/1101111011/1101111011/1101111111"
	for _, tt := range []struct {
		name, text     string
		method         maze.Method
		ends           maze.Ends
		steps, givenUp int
	}{
		{"homework", homework, maze.Shortest, mazetest.Between(2, 0, 9, 2), 9, 0},
		{"homework by stack", homework, maze.Stack, mazetest.Between(2, 0, 9, 2), 9, 7},
		{"fork under a dead end", "00/01", maze.Stack, mazetest.Between(0, 0, 1, 0), 1, 1},
		{"room", "111111/000011/100011/110000/111111", maze.Shortest, mazetest.Between(1, 0, 3, 5), 7, 0},
		{"no border", "00010/11000", maze.Shortest, mazetest.Between(0, 0, 1, 4), 5, 0},
		{"right, up, left, down", "000/000/000", maze.Stack, mazetest.Between(1, 1, 2, 1), 7, 0},
		{"no diagonal move", "001/010/100", maze.Shortest, mazetest.Between(0, 0, 2, 2), -1, 3},
		{"already there", "0", maze.Stack, mazetest.Between(0, 0, 0, 0), 0, 0},
	} {
		s := mazetest.Solve(t, mazetest.Parse(tt.text), tt.method, tt.ends)
		steps, givenUp := len(s.Route)-1, len(slices.Collect(s.GivenUp()))
		if steps != tt.steps || givenUp != tt.givenUp {
			t.Errorf("%s: %d steps and %d given up, want %d and %d", tt.name, steps, givenUp, tt.steps, tt.givenUp)
		}
	}
}

func TestLongCorridor(t *testing.T) {
	m := maze.New(501, 501, func(p maze.Point) bool {
		return p.Row%4 == 1 && p.Col != 500 || p.Row%4 == 3 && p.Col != 0
	})
	for _, method := range []maze.Method{maze.Shortest, maze.Stack} {
		if got := mazetest.Solve(t, m, method, mazetest.Between(0, 0, 500, 500)).Steps(); got != 126_000 {
			t.Errorf("%s: %d steps, want 126000", method, got)
		}
	}
}

func TestSolveRefusesBadInput(t *testing.T) {
	m := mazetest.Parse("101/101/101")
	for _, ends := range []maze.Ends{
		mazetest.Between(0, 0, 2, 1), mazetest.Between(0, 1, 3, 1), mazetest.Between(-1, 1, 2, 1),
	} {
		if _, err := m.Solve(maze.Shortest, ends); err == nil {
			t.Errorf("%v was accepted", ends)
		}
	}
	if _, err := m.Solve("guess", mazetest.Between(0, 1, 2, 1)); err == nil {
		t.Error("an unknown method was accepted")
	}
	twice := maze.Search{Method: maze.Stack, Order: []maze.Direction{maze.Up, maze.Up, maze.Left, maze.Down}}
	if _, err := m.Search(twice, mazetest.Between(0, 1, 2, 1)); err == nil {
		t.Error("an order with a repeated direction was accepted")
	}
}

func TestMethodsAgreeWithAnIndependentSearch(t *testing.T) {
	mazetest.Check(t, func(t *rapid.T) {
		m, ends := mazetest.Field(t, 12)
		dist := distances(m, ends.Start)
		want, reachable := dist[ends.Goals[0]]
		for _, method := range []maze.Method{maze.Shortest, maze.Stack} {
			s := mazetest.Solve(t, m, method, ends)
			if s.Solved() != reachable {
				t.Fatalf("%s: solved = %v", method, s.Solved())
			}
			if !reachable {
				if got := len(slices.Collect(s.GivenUp())); got != len(dist) {
					t.Fatalf("%s reached %d squares of %d", method, got, len(dist))
				}
				continue
			}
			joinsEnds := s.Route[0] == ends.Start && s.Route[s.Steps()] == ends.Goals[0]
			if !joinsEnds || method == maze.Shortest && s.Steps() != want {
				t.Fatalf("%s: route %v, want %d steps between %v", method, s.Route, want, ends)
			}
			for i, p := range s.Route[1:] {
				if around := s.Route[i].Neighbours(); !m.Open(p) || !slices.Contains(around[:], p) {
					t.Fatalf("%s: illegal move to %v", method, p)
				}
			}
		}
	})
}

func TestTheStackIsTheRoute(t *testing.T) {
	mazetest.Check(t, func(t *rapid.T) {
		m, ends := mazetest.Field(t, 12)
		s := mazetest.Solve(t, m, maze.Stack, ends)
		var stack []maze.Point
		for v := range s.Visits() {
			switch {
			case !v.Back:
				stack = append(stack, v.Point)
			case stack[len(stack)-1] == v.Point:
				stack = stack[:len(stack)-1]
			default:
				t.Fatalf("backed out of %v, which is not the top of %v", v.Point, stack)
			}
		}
		if !slices.Equal(stack, s.Route) {
			t.Fatalf("stack %v, route %v", stack, s.Route)
		}
	})
}

func TestAnyRulesAgreeWithNaiveSearches(t *testing.T) {
	type event struct {
		maze.Visit
		depth int
	}
	mazetest.Check(t, func(t *rapid.T) {
		m, ends := mazetest.Field(t, 8)
		diagonal := rapid.Bool().Draw(t, "diagonal")
		order := rapid.Permutation(maze.Directions(diagonal)).Draw(t, "order")
		search := func(method maze.Method) (*maze.Solution, []event) {
			s, err := m.Search(maze.Search{Method: method, Diagonal: diagonal, Order: order}, ends)
			if err != nil {
				t.Fatal(err)
			}
			var events []event
			for e := range s.Search().Events {
				if e.Action == maze.Push || e.Action == maze.Pop {
					events = append(events, event{maze.Visit{Point: e.At, Back: e.Action == maze.Pop}, e.Length})
				}
				for i := e.Length - e.Added; i < e.Length; i++ {
					events = append(events, event{maze.Visit{Point: e.Item(i)}, e.Distance})
				}
			}
			return s, events
		}

		var want []event
		seen := map[maze.Point]bool{}
		var recurse func(p maze.Point, depth int) bool
		recurse = func(p maze.Point, depth int) bool {
			if !m.Open(p) || seen[p] {
				return false
			}
			seen[p], want = true, append(want, event{maze.Visit{Point: p}, depth})
			if p == ends.Goals[0] || slices.ContainsFunc(order, func(d maze.Direction) bool {
				move := compass[d.String()]
				return recurse(maze.Point{Row: p.Row + move[0], Col: p.Col + move[1]}, depth+1)
			}) {
				return true
			}
			want = append(want, event{maze.Visit{Point: p, Back: true}, depth - 1})
			return false
		}
		solvable := recurse(ends.Start, 1)
		if s, got := search(maze.Stack); !slices.Equal(got, want) || s.Solved() != solvable {
			t.Fatalf("stack: %v, want %v", got, want)
		}

		dist := distancesBy(m, ends.Start, diagonal)
		s, got := search(maze.Shortest)
		if s.Solved() != solvable || s.Steps() != dist[ends.Goals[0]] {
			t.Fatalf("shortest: %d steps, want %d", s.Steps(), dist[ends.Goals[0]])
		}
		for _, e := range got {
			if e.depth != dist[e.Point] {
				t.Fatalf("shortest: %v at distance %d, want %d", e.Point, e.depth, dist[e.Point])
			}
		}
	})
}
