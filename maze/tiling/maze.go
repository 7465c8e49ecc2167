package tiling

import (
	"iter"
	"math"
	"slices"

	"mazebot/maze"
)

// A Maze is a tiling in which some borders are open, so that a route joins any two cells.
// It never changes, so goroutines may share it.
type Maze struct {
	*Tiling
	passages *maze.Passages
}

// Carve makes a maze of the cells. loops is the percentage of dead ends to open, as in a maze.Recipe.
func (t *Tiling) Carve(algorithm maze.Algorithm, seed uint32, loops int) (*Maze, error) {
	return t.CarveRecipe(maze.Recipe{Algorithm: algorithm, Seed: seed, Loops: loops})
}

// CarveRecipe is Carve for the algorithm or the level of a recipe, its seed and its loops.
// The tiling has its own size and ends.
func (t *Tiling) CarveRecipe(r maze.Recipe) (*Maze, error) {
	plan := maze.Plan{Recipe: r, Start: t.ends[0].cell, Goal: t.ends[1].cell}
	if r.Level != 0 {
		plan.Sites = t.sites()
	}
	passages, err := t.graph.Carve(plan)
	if err != nil {
		return nil, err
	}
	return &Maze{t, passages}, nil
}

// Effort returns the cells that a solver can expect to walk through in a maze with a level, and 0 in any other.
func (m *Maze) Effort() float64 { return m.passages.Effort }

// Growth returns the cells in the order in which they joined the maze.
func (m *Maze) Growth() []int32 { return m.passages.Growth() }

// Steps returns the number of moves from cell to cell on a shortest route.
func (m *Maze) Steps() int { return len(m.passages.Route) - 1 }

// Route returns the cells of a shortest route, from the start to the goal.
func (m *Maze) Route() []int32 { return slices.Clone(m.passages.Route) }

// Crossing returns the open border that the route passes in one of its steps.
func (m *Maze) Crossing(step int) Border { return m.border(int(m.passages.Crossed[step])) }

// Links yields each open border between two cells.
func (m *Maze) Links() iter.Seq[Border] {
	return func(yield func(Border) bool) {
		for i, isOpen := range m.passages.Open {
			if isOpen && !yield(m.border(i)) {
				return
			}
		}
	}
}

// Walls yields the closed borders on the rim, or the others. One that continues another is merged
// into it, and has the first one's cells.
func (m *Maze) Walls(onRim bool) iter.Seq[Border] {
	return func(yield func(Border) bool) {
		var run Border
		for i, isOpen := range m.passages.Open {
			if isOpen || m.borders[i].onRim() != onRim || int32(i) == m.ends[0].door || int32(i) == m.ends[1].door {
				continue
			}
			switch b := m.border(i); {
			case run.From == run.To:
				run = b
			case b.continues(&run) && m.BesideJoin(b) == m.BesideJoin(run):
				run.To = b.To
			case !yield(run):
				return
			default:
				run = b
			}
		}
		if run.From != run.To {
			yield(run)
		}
	}
}

// BesideJoin reports whether a border is on the rim of a corridor that joins two letters of a word.
func (t *Tiling) BesideJoin(b Border) bool {
	return min(b.Left, b.Right) == Outside && t.IsJoin(int(max(b.Left, b.Right)))
}

// continues reports whether b and the run before it can be drawn as one border.
func (b *Border) continues(run *Border) bool {
	if b.From != run.To || b.Radius != run.Radius {
		return false
	}
	dx, dy := b.To.X-run.From.X, b.To.Y-run.From.Y
	if b.Radius > 0 {
		return dx*dx+dy*dy < 0.9*b.Radius*b.Radius // under a sixth of a turn, which one Bézier curve follows closely
	}
	return math.Abs(dx*(b.To.Y-b.From.Y)-dy*(b.To.X-b.From.X)) < 1e-6
}
