package game

import (
	"testing"
	"time"

	"pgregory.net/rapid"

	"mazebot/internal/testkit/mazetest"
	"mazebot/maze"
)

var noon = time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC)

func begin(t mazetest.Failer, p Puzzle) *Game {
	g, err := p.Begin(noon)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// reloaded returns a game as its next press finds it: read back from a button.
func reloaded(t mazetest.Failer, g *Game) *Game {
	t.Helper()
	id := Button{Action: GiveUp, State: g.State}.ID()
	b, err := Parse(id)
	if err != nil || len(id) > 100 {
		t.Fatal(id, err)
	}
	again, err := Resume(b.State)
	if err != nil {
		t.Fatal(err)
	}
	if again.State != g.State || again.taken != g.taken || again.Par != g.Par {
		t.Fatal("read back as ", again.State, ", not ", g.State)
	}
	return again
}

func TestPress(t *testing.T) {
	g := begin(t, Puzzle{Recipe: mazetest.Square(5, 1)})
	if got := mazetest.Format(g.Maze); got != "10111/10001/10101/10101/11101" || g.Par != 2 {
		t.Fatalf("the maze is %s, with par %d", got, g.Par)
	}
	for _, step := range []struct {
		press               maze.Direction
		at                  string
		ran, presses, trail int
	}{
		{maze.Left, "0,1", 0, 0, 1},  // a wall
		{maze.Down, "1,1", 1, 1, 2},  // a fork
		{maze.Down, "3,1", 2, 2, 4},  // a dead end
		{maze.Up, "1,1", 2, 3, 2},    // backing out erases the trail
		{maze.Right, "4,3", 5, 4, 7}, // round a bend, to the goal
		{maze.Up, "4,3", 0, 4, 7},    // and that is the end
	} {
		g = reloaded(t, g)
		g.Press(step.press)
		if g.At.String() != step.at || g.Ran != step.ran || g.Presses != step.presses || len(g.trail) != step.trail {
			t.Fatalf("at %v after %d presses, ran %d, trail %v; want %+v", g.At, g.Presses, g.Ran, g.trail, step)
		}
	}
}

func TestParIsTheFewestPresses(t *testing.T) {
	mazetest.Check(t, func(t *rapid.T) {
		start := begin(t, Puzzle{Recipe: mazetest.AnyRecipe(t, 5, 41)})
		best, route := start.AtPar(), start.Solved().Solution.Route
		if !best.Finished() || best.Presses != start.Par ||
			route[0] != start.Start || route[len(route)-1] != start.Goal {
			t.Fatalf("the route %v took %d presses, and par is %d", route, best.Presses, start.Par)
		}
		seen := map[maze.Point]bool{}
		for queue := []Game{*start}; len(queue) > 0; queue = queue[1:] {
			for d := range directions {
				next := queue[0]
				next.trail = nil
				if next.Press(d); next.Finished() && next.Presses < start.Par {
					t.Fatalf("finished in %d presses, under par %d", next.Presses, start.Par)
				}
				if !seen[next.At] {
					seen[next.At], queue = true, append(queue, next)
				}
			}
		}
	})
}
