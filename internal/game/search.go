package game

import (
	"slices"

	"mazebot/maze"
)

// A position is where a player stands, and what they have collected.
type position struct {
	at    maze.Point
	taken gemSet
}

// A gemSet has one bit for each gem of a board.
type gemSet uint8

// A visit is a position that a search reached, and the last press on the way.
type visit struct {
	position
	presses int
	parent  int // the index of the visit before that press
	arrow   maze.Direction
}

// search is a breadth-first search over presses. It returns the reachable positions,
// nearest first, and stops after the depth at which it first finds a wanted one.
func search(b rules, from position, wanted func(position) bool) []visit {
	rows, cols := b.size()
	seen := make([]uint32, rows*cols) // for each square, one bit for each gemSet
	seen[from.at.Row*cols+from.at.Col] = 1 << from.taken
	visits := append(make([]visit, 0, 64), visit{position: from})
	path := make([]maze.Point, 0, IceSize)
	found := wanted(from)
	for i := 0; i < len(visits); i++ {
		v := visits[i]
		if found && v.presses == visits[len(visits)-1].presses {
			break
		}
		for d := range directions {
			var next position
			next, path = b.step(v.position, d, path[:0])
			if sets := &seen[next.at.Row*cols+next.at.Col]; *sets&(1<<next.taken) == 0 {
				*sets |= 1 << next.taken
				visits = append(visits, visit{next, v.presses + 1, i, d})
				found = found || wanted(next)
			}
		}
	}
	return visits
}

// bestWay returns the fewest presses that finish, or none if there is no way.
func bestWay(b rules, from position) []maze.Direction {
	visits := search(b, from, b.finished)
	var way []maze.Direction
	end := slices.IndexFunc(visits, func(v visit) bool { return b.finished(v.position) })
	for i := end; i > 0; i = visits[i].parent {
		way = append(way, visits[i].arrow)
	}
	slices.Reverse(way)
	return way
}
