package maze

// distances measures how far apart the squares of generated mazes are. It keeps
// its buffers from one search to the next, for mazes of one size.
type distances struct {
	squares      []square
	steps, queue []int32
}

func newDistances(m *Maze) distances {
	n := len(m.squares)
	return distances{make([]square, n), make([]int32, n), make([]int32, n+1)}
}

// from returns the steps from start to each square that it can reach, by index.
// The result is valid until the next call.
func (d distances) from(m *Maze, start int32) []int32 {
	squares, steps, queue, moves := d.squares, d.steps, d.queue, offsets(m.cols+2)
	copy(squares, m.squares)
	squares[start], queue[0] = seen, start
	for head, tail, level := 0, 1, int32(0); head < tail; level++ {
		for end := tail; head < end; head++ {
			at := queue[head]
			steps[at] = level
			// Every neighbour is written and only open ones are kept, because a
			// branch on random walls is slow.
			for _, move := range moves {
				kept := 0
				if squares[at+move] == open {
					kept = 1
				}
				squares[at+move], queue[tail] = seen, at+move
				tail += kept
			}
		}
	}
	return steps
}
