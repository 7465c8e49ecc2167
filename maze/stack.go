package maze

// stack is the textbook search with backtracking. It tries the moves in their
// order, steps to the first open square not yet seen and pushes it. At a dead
// end it pops, and goes on from the new top. The stack is the route.
//
// A common version reads the top before it pops, and so never returns to the
// fork under a dead end. From S it goes right, and then misses the way down:
//
//	S.
//	.#
func stack(squares []square, moves []int32, start int32) (end int32, trace []int32) {
	route := []int32{start}
	trace = append(make([]int32, 0, len(squares)/2), start)
search:
	for len(route) > 0 {
		top := route[len(route)-1]
		for direction, move := range moves {
			next := top + move
			was := squares[next]
			if was >= wall {
				continue
			}
			squares[next] = seen + square(direction)
			route, trace = append(route, next), append(trace, next)
			if was == goal {
				return next, trace
			}
			continue search
		}
		route, trace = route[:len(route)-1], append(trace, ^top)
	}
	return 0, trace
}
