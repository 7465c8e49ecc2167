package maze_test

import (
	"crypto/sha256"
	"fmt"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"mazebot/internal/testkit/mazetest"
	"mazebot/maze"
)

func exits(m *maze.Maze, p maze.Point) (n int) {
	for _, q := range p.Neighbours() {
		if m.Open(q) {
			n++
		}
	}
	return n
}

func openSquares(m *maze.Maze) (open []maze.Point) {
	for r := range m.Rows() {
		for c := range m.Cols() {
			if p := (maze.Point{Row: r, Col: c}); m.Open(p) {
				open = append(open, p)
			}
		}
	}
	return open
}

func TestMazesArePerfect(t *testing.T) {
	mazetest.Check(t, func(t *rapid.T) {
		r := mazetest.Recipe(t, 5, 61)
		m := mazetest.Generate(t, r)
		open, links := openSquares(m), 0
		var gaps []maze.Point
		for _, p := range open {
			links += exits(m, p)
			if p.Row == 0 || p.Col == 0 || p.Row == r.Height-1 || p.Col == r.Width-1 {
				gaps = append(gaps, p)
			}
		}
		if want := []maze.Point{{Row: 0, Col: 1}, {Row: r.Height - 1, Col: r.Width - 2}}; !slices.Equal(gaps, want) {
			t.Fatalf("gaps = %v, want %v", gaps, want)
		}
		cells := (r.Width / 2) * (r.Height / 2)
		reached := len(distances(m, gaps[0]))
		if len(open) != 2*cells+1 || reached != len(open) || links/2 != len(open)-1 {
			t.Fatalf("not a tree over %d cells: %d open, %d reached, %d links", cells, len(open), reached, links/2)
		}
	})
}

func TestDeadEndsShowTheAlgorithm(t *testing.T) {
	shares := map[maze.Algorithm]float64{maze.Prim: 32.3, maze.PrimCells: 35.6, maze.Backtracker: 10.0}
	for algorithm, want := range shares {
		const seeds, cells = 5, 100 * 100
		deadEnds := 0
		for seed := range uint32(seeds) {
			m := mazetest.Generate(t, maze.Recipe{Algorithm: algorithm, Width: 201, Height: 201, Seed: seed})
			for _, p := range openSquares(m) {
				if p.Row%2 == 1 && p.Col%2 == 1 && exits(m, p) == 1 {
					deadEnds++
				}
			}
		}
		if got := 100 * float64(deadEnds) / (seeds * cells); math.Abs(got-want) > 0.6 {
			t.Errorf("%s: %.1f%% of cells are dead ends, want %.1f%%", algorithm, got, want)
		}
	}
}

// People keep seeds and posted buttons hold them: these hashes must never change.
func TestSeedsAreForEver(t *testing.T) {
	for _, tt := range []struct {
		algorithm     maze.Algorithm
		width, height int
		seed          uint32
		want          string
	}{
		{maze.Prim, 21, 21, 1, "5f12fbd68886bb39"},
		{maze.Prim, 51, 5, 0, "5e4b33e0c9bdf27f"},
		{maze.Prim, 53, 201, math.MaxUint32, "81c9e8052f660030"},
		{maze.PrimCells, 21, 21, 2, "ea22fa688d9ba97b"},
		{maze.PrimCells, 101, 9, 3_000_000_000, "98a8c57f2ce2789f"},
		{maze.Backtracker, 21, 21, 3, "68b9a6ace2c9be88"},
		{maze.Backtracker, 201, 201, 4, "7fb474f1eff7a664"},
	} {
		r := maze.Recipe{Algorithm: tt.algorithm, Width: tt.width, Height: tt.height, Seed: tt.seed}
		sum := sha256.Sum256([]byte(mazetest.Format(mazetest.Generate(t, r))))
		if got := fmt.Sprintf("%x", sum[:8]); got != tt.want {
			t.Errorf("%v: hash %s, want %s", r, got, tt.want)
		}
	}
}

func TestSmallMazesNeedADetour(t *testing.T) {
	direct := 0
	for seed := range uint32(100) {
		r := mazetest.Square(21, seed)
		if mazetest.Solve(t, mazetest.Generate(t, r), maze.Shortest, r.Ends()).Steps() == 20+18 {
			direct++
		}
	}
	if direct > 0 {
		t.Errorf("%d of 100 mazes are solved by going only right and down", direct)
	}
}

func TestACarvingKnowsTheRouteThatASearchFinds(t *testing.T) {
	mazetest.Check(t, func(t *rapid.T) {
		c := mazetest.Carving(t, mazetest.AnyRecipe(t, 5, 61))
		want := mazetest.Solve(t, c.Maze, maze.Shortest, c.Ends)
		if got := c.Solution().Route; !slices.Equal(got, want.Route) || c.Steps() != want.Steps() {
			t.Fatalf("%d steps by %v, want %v", c.Steps(), got, want.Route)
		}
	})
}

func TestBadRecipes(t *testing.T) {
	for _, r := range []maze.Recipe{
		mazetest.Square(3, 0), mazetest.Square(20, 0), mazetest.Square(2003, 0),
		{Algorithm: "kruskal", Width: 5, Height: 5},
		{Algorithm: maze.Prim, Width: 5, Height: 5, Loops: -1},
		{Algorithm: maze.Prim, Width: 5, Height: 5, Loops: 101},
		{Algorithm: maze.Prim, Width: 5, Height: 5, Placement: 3},
	} {
		if _, err := r.Generate(); err == nil {
			t.Errorf("%v was accepted", r)
		}
	}
}

func TestALevelInAGraphNeedsSites(t *testing.T) {
	g := maze.NewGraph(2, 1, slices.All([][2]int32{{0, 1}}))
	if _, err := g.Carve(maze.Plan{Recipe: maze.Recipe{Level: maze.Easy}, Goal: 1}); err == nil {
		t.Error("it carved a level with no sites")
	}
}
