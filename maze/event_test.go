package maze_test

import (
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"mazebot/internal/testkit/mazetest"
	"mazebot/maze"
)

func listOf(e maze.Event) []maze.Point {
	list := []maze.Point{}
	for i := range e.Length {
		list = append(list, e.Item(i))
	}
	return list
}

func setOf(squares []maze.Point) map[maze.Point]bool {
	set := map[maze.Point]bool{}
	for _, p := range squares {
		set[p] = true
	}
	return set
}

// The model follows each algorithm as a textbook states it, and takes only the random choices from the events.
func TestGrowthFollowsTheTextbookAndEndsInTheMaze(t *testing.T) {
	mazetest.Check(t, func(t *rapid.T) {
		r := mazetest.AnyRecipe(t, 5, 25)
		c := mazetest.Carving(t, r)
		grown, listed, stack := map[maze.Point]bool{}, map[maze.Point]bool{}, []maze.Point{}
		newRooms := func(from maze.Point) map[maze.Point]maze.Point { // by the wall to each
			rooms := map[maze.Point]maze.Point{}
			for _, d := range maze.Directions(false) {
				if room := from.Step(d).Step(d); c.Maze.Contains(room) && !grown[room] {
					rooms[from.Step(d)] = room
				}
			}
			return rooms
		}
		for e := range c.Growth().Events {
			taken, isFirst := e.At, len(grown) == 0
			if r.Algorithm == maze.PrimCells {
				taken = e.Cell
			}
			isRight := isFirst || e.Action == maze.Loop || e.Action == maze.End
			switch e.Action {
			case maze.Open, maze.Join, maze.Skip:
				from := maze.Point{Row: 2*e.At.Row - e.Cell.Row, Col: 2*e.At.Col - e.Cell.Col}
				isRight = listed[taken] && grown[from] && grown[e.Cell] == (e.Action == maze.Skip)
				delete(listed, taken)
			case maze.Push:
				isRight = isFirst || newRooms(stack[len(stack)-1])[e.At] == e.Cell
				stack = append(stack, e.Cell)
			case maze.Pop:
				isRight = stack[len(stack)-1] == e.Cell && len(newRooms(e.Cell)) == 0
				stack = stack[:len(stack)-1]
			}
			before := len(listed)
			if e.Action != maze.Skip && e.Action != maze.End {
				grown[e.At], grown[e.Cell] = true, true
				for wall, room := range newRooms(e.Cell) {
					listed[map[bool]maze.Point{true: wall, false: room}[r.Algorithm == maze.Prim]] = true
				}
			}
			if r.Algorithm == maze.Backtracker {
				isRight = isRight && slices.Equal(listOf(e), stack)
			} else {
				isRight = isRight && maps.Equal(setOf(listOf(e)), listed) && e.Length == len(listed) &&
					e.Added == len(listed)-before
			}
			if !isRight {
				t.Fatalf("%+v is out of turn, or has the wrong list %v", e, listOf(e))
			}
		}
		grown[c.Ends.Start], grown[c.Ends.Goals[0]] = true, true
		if !maps.Equal(grown, setOf(openSquares(c.Maze))) {
			t.Fatal("the events make another maze")
		}
	})
}

func TestALevelSpreadsWithNoList(t *testing.T) {
	c := mazetest.Carving(t, maze.Recipe{Width: 15, Height: 15, Level: maze.Hard})
	grown := setOf([]maze.Point{c.Ends.Start, c.Ends.Goals[0]})
	for e := range c.Growth().Events {
		if e.Action != maze.End {
			grown[e.At], grown[e.Cell] = true, true
		}
		if e.Length > 0 || c.Growth().List != "" {
			t.Fatalf("%+v has a list", e)
		}
	}
	if !maps.Equal(grown, setOf(openSquares(c.Maze))) {
		t.Error("the events make another maze")
	}
}

func TestTheQueueIsThatOfATextbookSearch(t *testing.T) {
	mazetest.Check(t, func(t *rapid.T) {
		m, ends := mazetest.Field(t, 8)
		diagonal := rapid.Bool().Draw(t, "diagonal")
		order := rapid.Permutation(maze.Directions(diagonal)).Draw(t, "order")
		s, err := m.Search(maze.Search{Method: maze.BFS, Diagonal: diagonal, Order: order}, ends)
		if err != nil {
			t.Fatal(err)
		}
		queue, seen, goal := []maze.Point{ends.Start}, map[maze.Point]bool{ends.Start: true}, ends.Goals[0]
		for e := range s.Search().Events {
			if isOver := seen[goal] || len(queue) == 0; e.Action != maze.Start && isOver != (e.Action == maze.End) {
				t.Fatalf("%+v with the queue %v", e, queue)
			} else if e.Action == maze.End {
				return
			}
			front := queue[0]
			if e.Action == maze.Take {
				queue = queue[1:]
				for _, d := range order {
					if next := front.Step(d); m.Open(next) && !seen[next] && !seen[goal] {
						queue, seen[next] = append(queue, next), true
					}
				}
			}
			if e.At != front || !slices.Equal(listOf(e), queue) {
				t.Fatalf("took %v and left %v, want %v and %v", e.At, listOf(e), front, queue)
			}
		}
		t.Fatal("it has no end")
	})
}
