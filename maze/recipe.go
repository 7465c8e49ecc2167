package maze

import (
	"fmt"
	"iter"
	"math/rand/v2"
)

// An Algorithm is a way to grow a maze.
type Algorithm string

// The algorithms.
const (
	Prim        Algorithm = "prim"
	PrimCells   Algorithm = "prim-cells"
	Backtracker Algorithm = "backtracker"
)

// The width and height of a generated maze are odd and lie in this range.
const (
	MinSize = 5
	MaxSize = 2001
)

// Small mazes often have a dull, direct route, so the longest of several tries
// is kept. These numbers decide which maze a seed gives: they can never change.
const (
	smallSize  = 51
	smallTries = 32
	pcgStream  = 0x6d617a65626f74
)

// A Recipe is all that is needed to make a maze again. It gives the same maze
// on every machine and in every release.
type Recipe struct {
	Algorithm     Algorithm
	Width, Height int
	Seed          uint32
}

// Ends returns the two gaps in the border of the recipe's maze.
func (r Recipe) Ends() Ends {
	return Ends{Start: Point{0, 1}, Goals: []Point{{r.Height - 1, r.Width - 2}}}
}

// Check returns the error that Generate would, without making the maze.
func (r Recipe) Check() error {
	_, err := r.generator()
	return err
}

// Generate makes the maze. It is perfect: one route joins any two open squares.
func (r Recipe) Generate() (*Maze, error) {
	m, _, err := r.generate(false)
	return m, err
}

// Grow is Generate that also returns the open squares in the order in which
// the algorithm opened them. The two gaps come last.
func (r Recipe) Grow() (*Maze, iter.Seq[Point], error) {
	m, c, err := r.generate(true)
	if err != nil {
		return nil, nil, err
	}
	return m, c.opened, nil
}

func (r Recipe) generate(keepOrder bool) (*Maze, *carver, error) {
	grow, err := r.generator()
	if err != nil {
		return nil, nil, err
	}
	rng := rand.New(rand.NewPCG(uint64(r.Seed), pcgStream))
	try := func() (*Maze, *carver) {
		c := newCarver(r, rng, keepOrder)
		grow(c, c.plant())
		return c.maze(), c
	}
	best, bestCarver := try()
	if max(r.Width, r.Height) > smallSize {
		return best, bestCarver, nil
	}
	longest := best.search(shortest, r.Ends()).Steps()
	for range smallTries - 1 {
		m, c := try()
		if steps := m.search(shortest, r.Ends()).Steps(); steps > longest {
			best, bestCarver, longest = m, c, steps
		}
	}
	return best, bestCarver, nil
}

// generator checks the recipe and returns its algorithm's function.
func (r Recipe) generator() (func(c *carver, first int32), error) {
	for _, side := range []int{r.Width, r.Height} {
		if side < MinSize || side > MaxSize || side%2 == 0 {
			return nil, fmt.Errorf("maze: a side of %d is not an odd number from %d to %d", side, MinSize, MaxSize)
		}
	}
	switch r.Algorithm {
	case Prim:
		return prim, nil
	case PrimCells:
		return primCells, nil
	case Backtracker:
		return backtracker, nil
	}
	return nil, fmt.Errorf("maze: unknown algorithm %q", r.Algorithm)
}
