package tiling

import (
	"iter"
	"math"
	"slices"
)

// A Maze is a tiling in which some borders are open, so that a route joins any two cells.
// It never changes, so goroutines may share it.
type Maze struct {
	*Tiling
	open      []bool  // by border
	distances []int32 // by cell: the fewest steps from the start
}

// measure finds the distances, by breadth-first search.
func (m *Maze) measure() {
	m.distances = slices.Repeat([]int32{-1}, m.Cells())
	m.distances[m.Start()] = 0
	queue := append(make([]int32, 0, m.Cells()), m.ends[0].cell)
	for head := 0; head < len(queue); head++ {
		at := queue[head]
		for _, side := range m.sidesOf(at) {
			if !m.open[side] {
				continue
			}
			if next := m.borders[side].beyond(at); m.distances[next] < 0 {
				m.distances[next], queue = m.distances[at]+1, append(queue, next)
			}
		}
	}
}

// Steps returns the number of moves from cell to cell on a shortest route.
func (m *Maze) Steps() int { return int(m.distances[m.Goal()]) }

// Route returns the cells of a shortest route, from the start to the goal, and the open borders between them.
func (m *Maze) Route() (cells []int, crossed []Border) {
	cells, crossed = make([]int, m.Steps()+1), make([]Border, m.Steps())
	cells[m.Steps()] = m.Goal()
	for step := m.Steps() - 1; step >= 0; step-- {
		at := int32(cells[step+1])
		for _, side := range m.sidesOf(at) {
			if before := m.borders[side].beyond(at); m.open[side] && int(m.distances[before]) == step {
				cells[step], crossed[step] = int(before), m.borders[side]
			}
		}
	}
	return cells, crossed
}

// Links yields each open border between two cells.
func (m *Maze) Links() iter.Seq[Border] {
	return func(yield func(Border) bool) {
		for i, isOpen := range m.open {
			if isOpen && !yield(m.borders[i]) {
				return
			}
		}
	}
}

// Walls yields the closed borders. One that continues another is merged into it, and has the first one's cells.
func (m *Maze) Walls() iter.Seq[Border] {
	return func(yield func(Border) bool) {
		var run Border
		for i, b := range m.borders {
			switch {
			case m.open[i], int32(i) == m.ends[0].door, int32(i) == m.ends[1].door:
			case run == Border{}:
				run = b
			case b.continues(run):
				run.To = b.To
			case !yield(run):
				return
			default:
				run = b
			}
		}
		yield(run)
	}
}

// continues reports whether b and the run before it can be drawn as one border.
func (b Border) continues(run Border) bool {
	if b.From != run.To || b.Radius != run.Radius || b.OnRim() != run.OnRim() {
		return false
	}
	dx, dy := b.To.X-run.From.X, b.To.Y-run.From.Y
	if b.Radius > 0 {
		return dx*dx+dy*dy < 0.9*b.Radius*b.Radius // under a sixth of a turn, which one Bézier curve follows closely
	}
	return math.Abs(dx*(b.To.Y-b.From.Y)-dy*(b.To.X-b.From.X)) < 1e-6
}
