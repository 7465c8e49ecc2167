package maze

// shortest is breadth-first search. It reaches squares in the order of their
// distance from the start, so the first goal that it meets is a nearest one.
func shortest(squares []square, moves []int32, start int32) (end int32, queue []int32) {
	queue = append(make([]int32, 0, len(squares)/2), start) // half of a perfect maze is open
	for head := 0; head < len(queue); head++ {
		at := queue[head]
		for direction, move := range moves {
			next := at + move
			was := squares[next]
			if was >= wall {
				continue
			}
			squares[next] = seen + square(direction)
			queue = append(queue, next)
			if was == goal {
				return next, queue
			}
		}
	}
	return 0, queue
}
