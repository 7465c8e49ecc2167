package game

import (
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"mazebot/internal/mazetest"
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
		best, route := start.AtPar(), start.Solution().Route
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

func TestRunsInAMazeWithLoops(t *testing.T) {
	c := corridors{mazetest.Parse("1011111/1000001/1011101/1000001/1111111"), maze.Point{Col: 1}, maze.Point{}}
	fork := position{at: maze.Point{Row: 1, Col: 1}}
	if to, path := c.step(fork, maze.Right, nil); to != fork || len(path) != 12 {
		t.Errorf("a corridor that loops back led to %v by %v", to.at, path)
	}
	c.goal = maze.Point{Row: 3, Col: 3}
	if to, _ := c.step(fork, maze.Right, nil); to.at != c.goal || len(bestWay(c, position{at: c.start})) != 2 {
		t.Errorf("a run passed the goal, to %v", to.at)
	}
}

// In fog, a trail over squares that the player never walked would give the maze away.
func TestTheTrailIsWhereThePlayerWalked(t *testing.T) {
	mazetest.Check(t, func(t *rapid.T) {
		g := begin(t, Puzzle{Recipe: mazetest.AnyRecipe(t, 5, 21), Fog: true})
		for _, d := range rapid.SliceOfN(rapid.ByteMax(3), 10, 30).Draw(t, "presses") {
			g.Press(maze.Direction(d))
			if again := reloaded(t, g); !slices.Equal(again.trail, g.trail) {
				t.Fatalf("the trail %v was read back as %v", g.trail, again.trail)
			}
		}
	})
}

func TestAButtonKeepsTheEndOfALongTrail(t *testing.T) {
	recipe := mazetest.Square(MaxSize, 1)
	recipe.Loops = 100
	g := begin(t, Puzzle{Recipe: recipe})
	for _, v := range depthFirstWalk(g) {
		if g.Press(v); len(g.WayBack) == maxWayBack && g.trail[1] != reloaded(t, g).trail[1] {
			again := reloaded(t, g)
			kept := again.trail
			if !slices.Equal(kept, g.trail[len(g.trail)-len(kept):]) || !again.View(1, 1).HideStart {
				t.Fatalf("the trail was read back as %v", kept)
			}
			return
		}
	}
	t.Fatal("the trail never grew too long")
}

// depthFirstWalk returns the longest series of presses on a depth-first search.
func depthFirstWalk(g *Game) (longest []maze.Direction) {
	seen := map[position]bool{{at: g.Goal}: true}
	var walk func(position, []maze.Direction)
	walk = func(p position, way []maze.Direction) {
		if seen[p] = true; len(way) > len(longest) {
			longest = slices.Clone(way)
		}
		for d := range directions {
			if next, _ := g.rules.step(p, d, nil); !seen[next] {
				walk(next, append(way, d))
			}
		}
	}
	walk(g.position(), nil)
	return longest
}

func TestBearing(t *testing.T) {
	for want, at := range map[string]maze.Point{
		"4 down, 2 right": {Row: 1, Col: 3}, "2 up, 4 left": {Row: 7, Col: 9}, "1 up": {Row: 6, Col: 5},
	} {
		if got := (&Game{State: State{At: at}, Goal: maze.Point{Row: 5, Col: 5}}).Bearing(); got != want {
			t.Errorf("from %v: %q, want %q", at, got, want)
		}
	}
}
