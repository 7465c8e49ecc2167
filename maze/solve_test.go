package maze_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"mazebot/internal/mazetest"
	"mazebot/maze"
)

// distances is a search that shares nothing with the package's: it lowers
// distances until none changes.
func distances(m *maze.Maze, from maze.Point) map[maze.Point]int {
	dist := map[maze.Point]int{}
	var lower func(p maze.Point, d int)
	lower = func(p maze.Point, d int) {
		if old, ok := dist[p]; !m.Open(p) || ok && old <= d {
			return
		}
		dist[p] = d
		for _, move := range [][2]int{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
			lower(maze.Point{Row: p.Row + move[0], Col: p.Col + move[1]}, d+1)
		}
	}
	lower(from, 0)
	return dist
}

func TestSolve(t *testing.T) {
	const homework = "1111111111/1111111111/0001111111/1101111111/1101111111/1101111111/1100000011/1101111011/1101111011/1101111111"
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
		if steps, givenUp := len(s.Route)-1, len(slices.Collect(s.GivenUp())); steps != tt.steps || givenUp != tt.givenUp {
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
	for _, ends := range []maze.Ends{mazetest.Between(0, 0, 2, 1), mazetest.Between(0, 1, 3, 1), mazetest.Between(-1, 1, 2, 1)} {
		if _, err := m.Solve(maze.Shortest, ends); err == nil {
			t.Errorf("%v was accepted", ends)
		}
	}
	if _, err := m.Solve("guess", mazetest.Between(0, 1, 2, 1)); err == nil {
		t.Error("an unknown method was accepted")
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
			if s.Route[0] != ends.Start || s.Route[s.Steps()] != ends.Goals[0] || method == maze.Shortest && s.Steps() != want {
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
