package find

import (
	"bytes"
	"slices"
)

// A picture is read twice, with dark walls and with light. In the wrong reading, its negative, the
// walls are taken for corridors. That seldom has a plausible merit, and hardly ever one beyond doubt.
const plausible, beyondDoubt = 3, 8

// isPlausible reports whether the maze can be told from a negative without the user's word.
func (m *Maze) isPlausible() bool {
	isOff := func(e End) bool { return m.Ground.At(e.At) != Floor }
	return m.merit() >= plausible || len(m.Ends) == 2 && !slices.ContainsFunc(m.Ends, isOff)
}

// beats compares the readings with dark and with light walls. Dark walls are commoner.
func (m *Maze) beats(other *Maze) bool {
	if isGood := m.IsPuzzle && m.isPlausible(); isGood != (other.IsPuzzle && other.isPlausible()) {
		return isGood
	}
	return m.merit() > other.merit() || m.merit() == other.merit() && !m.LightWalls
}

// merit says how much the reading looks like a maze rather than like its negative.
func (m *Maze) merit() int {
	merit, wallShare := 0, m.wallShare()
	for _, sign := range []struct {
		holds  bool
		weight int
	}{
		{m.isWalledIn() && !m.lacksRim, 2},
		{m.isWalledIn() && len(m.openings) > 0, 4},
		{m.floorShare() > 0.9, 1},
		{wallShare < 0.42, 1},
		{wallShare < 0.32, 3},
		{wallShare > 0.6, -4},
		{m.hasLooseRim, -2},
	} {
		if sign.holds {
			merit += sign.weight
		}
	}
	return merit
}

// wallShare returns how much of the ground between the main floor's corridors is wall.
func (m *Maze) wallShare() float64 {
	walls, runs := 0, m.floor.Runs
	for i, run := range runs[1:] {
		if before := runs[i]; before.Y == run.Y {
			walls += bytes.Count(m.Ground.Row(int(run.Y), int(before.Right), int(run.Left)), []byte{Wall})
		}
	}
	return float64(walls) / float64(walls+m.floor.Area)
}
