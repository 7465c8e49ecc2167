package maze

import (
	"cmp"
	"context"
	"fmt"
	"iter"

	"mazebot/maze/internal/random"
)

// An Algorithm is a way to grow a maze.
type Algorithm string

// The algorithms.
const (
	Prim        Algorithm = "prim"
	PrimCells   Algorithm = "prim-cells"
	Backtracker Algorithm = "backtracker"
)

// Algorithms returns the algorithms, the default first. Stored recipes hold an
// index in this list, so a new one goes last.
func Algorithms() []Algorithm { return []Algorithm{Prim, PrimCells, Backtracker} }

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
)

// A Recipe is all that is needed to make a maze again. It gives the same maze
// on every machine and in every release.
type Recipe struct {
	Algorithm     Algorithm
	Width, Height int
	Seed          uint32
	// Loops is the percentage of dead ends to remove, from 0 to 100. At 0 the
	// maze is perfect: one route joins any two open squares.
	Loops int
	// Placement is where the start and the goal are.
	Placement Placement
}

// Check returns the error that Generate would, without making the maze.
func (r Recipe) Check() error {
	_, err := r.generator()
	return err
}

// Build makes the maze and returns it with its ends.
func (r Recipe) Build() (*Maze, Ends, error) { return r.BuildContext(context.Background()) }

// BuildContext is like Build, but gives up with the context's error once that has ended.
// Only the Farthest ends of a large maze with loops take long.
func (r Recipe) BuildContext(ctx context.Context) (*Maze, Ends, error) {
	b, err := r.build(ctx, false)
	return b.maze, b.ends, err
}

// Generate is Build without the ends.
func (r Recipe) Generate() (*Maze, error) {
	m, _, err := r.Build()
	return m, err
}

// Ends returns the start and the goal of the recipe's maze. For Farthest it has
// to make the maze, so use Build to get both.
func (r Recipe) Ends() Ends {
	if r.Placement == Farthest {
		if _, ends, err := r.Build(); err == nil {
			return ends
		}
	}
	return r.fixedEnds()
}

// BuildInOrder is Build that also returns the open squares in the order in which
// they were opened: by the algorithm, then for loops, and last as gaps.
func (r Recipe) BuildInOrder() (*Maze, Ends, iter.Seq[Point], error) {
	return r.BuildInOrderContext(context.Background())
}

// BuildInOrderContext is like BuildInOrder, but gives up as BuildContext does.
func (r Recipe) BuildInOrderContext(ctx context.Context) (*Maze, Ends, iter.Seq[Point], error) {
	b, err := r.build(ctx, true)
	if err != nil {
		return nil, Ends{}, nil, err
	}
	return b.maze, b.ends, b.opened, nil
}

// Grow is BuildInOrder without the ends.
func (r Recipe) Grow() (*Maze, iter.Seq[Point], error) {
	m, _, order, err := r.BuildInOrder()
	return m, order, err
}

// built is a finished maze with the record of how it was made.
type built struct {
	maze   *Maze
	ends   Ends
	carver *carver
	loops  []int32 // the walls that were opened to make loops
}

func (r Recipe) build(ctx context.Context, keepOrder bool) (built, error) {
	grow, err := r.generator()
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return built{}, err
	}
	rng := random.New(r.Seed)
	b := built{ends: r.fixedEnds()}
	b.maze, b.carver = r.perfectMaze(grow, rng, keepOrder)
	if r.Placement != Farthest {
		b.loops = b.maze.addLoops(r.Loops, rng)
		return b, nil
	}
	b.maze.setGaps(b.ends, wall)
	b.loops = b.maze.addLoops(r.Loops, rng)
	if b.ends, err = b.maze.farthestGaps(ctx, r.Loops == 0); err != nil {
		return built{}, err
	}
	b.maze.setGaps(b.ends, open)
	return b, nil
}

// perfectMaze grows a maze without loops, open at the recipe's fixed ends.
func (r Recipe) perfectMaze(grow func(*carver, int32), rng *random.Source, keepOrder bool) (*Maze, *carver) {
	ends := r.fixedEnds()
	try := func() (*Maze, *carver) {
		c := newCarver(r, rng, keepOrder)
		grow(c, c.plant())
		m := c.maze()
		m.setGaps(ends, open)
		return m, c
	}
	best, bestCarver := try()
	if max(r.Width, r.Height) > smallSize {
		return best, bestCarver
	}
	distances := newDistances(best)
	steps := func(m *Maze) int32 { return distances.from(m, m.index(ends.Start))[m.index(ends.Goals[0])] }
	longest := steps(best)
	for range smallTries - 1 {
		m, c := try()
		if n := steps(m); n > longest {
			best, bestCarver, longest = m, c, n
		}
	}
	return best, bestCarver
}

// opened yields the squares in the order of their opening.
func (b built) opened(yield func(Point) bool) {
	for p := range b.carver.opened {
		if !yield(p) {
			return
		}
	}
	for _, i := range b.loops {
		if !yield(b.maze.point(i)) {
			return
		}
	}
	for _, p := range b.maze.gaps(b.ends) {
		if !yield(p) {
			return
		}
	}
}

// generator checks the recipe and returns its algorithm's function.
func (r Recipe) generator() (func(c *carver, first int32), error) {
	for _, side := range []int{r.Width, r.Height} {
		if side < MinSize || side > MaxSize || side%2 == 0 {
			return nil, fmt.Errorf("maze: a side of %d is not an odd number from %d to %d", side, MinSize, MaxSize)
		}
	}
	if r.Loops < 0 || r.Loops > 100 {
		return nil, fmt.Errorf("maze: loops of %d is not a percentage from 0 to 100", r.Loops)
	}
	if r.Placement > Centre {
		return nil, fmt.Errorf("maze: unknown placement %d", r.Placement)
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
