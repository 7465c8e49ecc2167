package maze

import "mazebot/maze/internal/random"

// addLoops opens a wall of one random dead end after another, until the given
// percentage of them is gone. It returns the walls in the order of opening, so
// a higher percentage opens the same walls as a lower one, and then more.
func (m *Maze) addLoops(percent int, rng *random.Source) (opened []int32) {
	if percent == 0 {
		return nil
	}
	deadEnds := m.deadEnds()
	for left := (len(deadEnds)*percent + 99) / 100; left > 0; {
		var at int32
		if at, deadEnds = random.Take(rng, deadEnds); m.exits(at) != 1 {
			continue // a neighbour has broken through to it
		}
		move := m.pickWall(at, rng)
		if left--; m.exits(at+2*move) == 1 {
			left--
		}
		m.squares[at+move] = open
		opened = append(opened, at+move)
	}
	return opened
}

// deadEnds returns the cells that have one exit.
func (m *Maze) deadEnds() (cells []int32) {
	for row := 1; row < m.rows; row += 2 {
		for col := 1; col < m.cols; col += 2 {
			if at := m.index(Point{row, col}); m.exits(at) == 1 {
				cells = append(cells, at)
			}
		}
	}
	return cells
}

// exits counts the open neighbours of a square.
func (m *Maze) exits(at int32) (n int) {
	for _, move := range offsets(m.cols + 2) {
		if m.squares[at+move] == open {
			n++
		}
	}
	return n
}

// pickWall returns the move from a cell to one of its inner walls. If it can, it
// avoids a wall that is all that holds a post, because a loop around a lone post
// is a room and no second route:
//
//	#####
//	#...#    opening x would leave the post P alone
//	#.Px#
//	#...#
func (m *Maze) pickWall(cell int32, rng *random.Source) int32 {
	moves, at := offsets(m.cols+2), m.point(cell)
	inner, preferred := make([]int32, 0, 4), make([]int32, 0, 4)
	for direction, p := range at.Neighbours() {
		move, side := moves[direction], moves[(direction+1)%4]
		if m.squares[cell+move] == open || m.onBorder(p) {
			continue
		}
		inner = append(inner, move)
		if m.exits(cell+move+side) < 3 && m.exits(cell+move-side) < 3 {
			preferred = append(preferred, move)
		}
	}
	if len(preferred) == 0 {
		preferred = inner
	}
	return preferred[rng.IntN(len(preferred))]
}
