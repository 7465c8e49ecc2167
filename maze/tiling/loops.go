package tiling

import "mazebot/maze/internal/random"

// addLoops opens a wall of one random dead end after another, until the given percentage of
// them is gone. A cell with just one neighbour, as at the tip of a star, does not count.
func (m *Maze) addLoops(percent int, rng *random.Source) {
	var deadEnds []int32
	for cell := range int32(m.Cells()) {
		if m.isDeadEnd(cell) {
			deadEnds = append(deadEnds, cell)
		}
	}
	for left := (len(deadEnds)*percent + 99) / 100; left > 0; {
		var at int32
		if at, deadEnds = random.Take(rng, deadEnds); !m.isDeadEnd(at) {
			continue // a neighbour has broken through to it
		}
		wall := m.pickWall(at)
		if left--; m.isDeadEnd(m.borders[wall].beyond(at)) {
			left--
		}
		m.open[wall] = true
	}
}

func (m *Maze) isDeadEnd(cell int32) bool {
	exits := 0
	for _, side := range m.sidesOf(cell) {
		if m.open[side] {
			exits++
		}
	}
	return exits == 1 && len(m.sidesOf(cell)) > 1
}

// pickWall returns the wall of a cell whose two sides differ most in their distance from the
// start. A short loop would be a room, and no second route.
func (m *Maze) pickWall(cell int32) (wall int32) {
	most := int32(-1)
	for _, side := range m.sidesOf(cell) {
		d := m.distances[cell] - m.distances[m.borders[side].beyond(cell)]
		if d = max(d, -d); !m.open[side] && d > most {
			wall, most = side, d
		}
	}
	return wall
}
