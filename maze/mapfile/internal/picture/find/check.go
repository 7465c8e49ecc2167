package find

import (
	"slices"

	"mazebot/maze/mapfile/internal/picture/bitmap"
)

// hasCorridors tells a maze from a logo, a chart, a page of text or a photograph. A maze's
// floor is mostly connected, long, narrow and even, and its walls are mostly long strokes.
func (m *Maze) hasCorridors() bool {
	if m == nil {
		return false
	}
	const leastLength = 14 // of all corridors together, in widths
	area := float64(m.floor.Area)
	narrow, wide := quantile(m.halfWidths, 0.3), quantile(m.halfWidths, 0.8)
	inRooms := 0
	for i, c := range m.Clearance.Pix {
		if m.Ground.Pix[i] == Floor && float64(c) > 1.5*m.Corridor*bitmap.Step {
			inRooms++
		}
	}
	var long, short int
	for _, w := range m.walls {
		long += len(w.Runs)
	}
	for _, island := range m.islands {
		short += len(island.Runs)
	}
	return m.Corridor >= leastCorridor && area > leastLength*m.Corridor*m.Corridor && 5*m.floor.Area > 2*m.floorArea &&
		wide < 3*narrow && float64(inRooms) < area/5 && 2*short < long
}

// isWalledIn reports a maze whose rim is whole but for a few openings.
func (m *Maze) isWalledIn() bool {
	const mostOpenings = 4
	return m != nil && len(m.allOpenings()) <= mostOpenings &&
		float64(m.gapLength) < max(0.2*float64(m.Box.Dx()+m.Box.Dy()), 3*m.Corridor) && m.hasCorridors()
}

// A negative seldom has a merit that is plausible, and never one that is beyond doubt.
const plausible, beyondDoubt = 3, 7

// isPlausible reports whether the maze can be told from a negative without the user's word.
func (m *Maze) isPlausible() bool {
	isOff := func(e End) bool { return m.Ground.At(e.At) != Floor }
	return m.merit() >= plausible || len(m.Ends) == 2 && !slices.ContainsFunc(m.Ends, isOff)
}

// merit says how much the reading looks like a maze rather than like its negative, in which
// the walls would be the corridors.
func (m *Maze) merit() int {
	merit := 0
	for _, sign := range []struct {
		holds  bool
		weight int
	}{
		{m.isWalledIn() && !m.lacksRim, 2},
		{m.isWalledIn() && len(m.openings) > 0, 4},
		{10*m.floor.Area > 9*m.floorArea, 1},
		{1.5*m.WallWidth < m.Corridor, 4},
		{m.WallWidth > 1.5*m.Corridor, -4},
		{m.hasLooseRim, -2},
	} {
		if sign.holds {
			merit += sign.weight
		}
	}
	return merit
}
