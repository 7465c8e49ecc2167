package game

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"mazebot/internal/testkit/mazetest"
	"mazebot/maze"
)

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
		if got := (&Game{State: State{At: at}, Goal: maze.Point{Row: 5, Col: 5}}).GoalOffset(); got != want {
			t.Errorf("from %v: %q, want %q", at, got, want)
		}
	}
}

func TestShapesArePlayedFromTheirButtons(t *testing.T) {
	for _, s := range []Shape{{"shape", "heart"}, {"shape", "star"}, {"word", "őőőőőőőőőőőő"}} {
		outline, err := s.outline()
		if err != nil {
			t.Fatal(err)
		}
		p := Puzzle{Recipe: mazetest.Square(outline.DefaultSize, 1), Shape: s}
		p.Recipe.Loops = 50
		g := begin(t, p)
		for _, d := range g.BestWay() {
			id := Button{Arrow: d, State: g.State}.ID()
			b, err := Parse(id)
			if err == nil {
				g, err = b.Pressed()
			}
			if err != nil || len(id) > 100 {
				t.Fatalf("%s has %d characters: %v", id, len(id), err)
			}
		}
		if !g.Finished() || g.Presses != g.Par {
			t.Errorf("%s ended at %v after %s", g.Name(), g.At, g.Score())
		}
	}
}

func BenchmarkPressOnALevel(b *testing.B) {
	for _, level := range []maze.Level{0, maze.Expert} {
		b.Run(level.String(), func(b *testing.B) {
			p := Puzzle{Recipe: mazetest.Square(61, 1)}
			p.Recipe.Level = level
			id := Button{Arrow: maze.Down, State: begin(b, p).State}.ID()
			for b.Loop() {
				button, _ := Parse(id)
				if _, err := button.Pressed(); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestRunsInAMazeWithLoops(t *testing.T) {
	c := corridors{maze: mazetest.Parse("1011111/1000001/1011101/1000001/1111111"), start: maze.Point{Col: 1}}
	fork := position{at: maze.Point{Row: 1, Col: 1}}
	if to, path := c.step(fork, maze.Right, nil); to != fork || len(path) != 12 {
		t.Errorf("a corridor that loops back led to %v by %v", to.at, path)
	}
	c.goal = maze.Point{Row: 3, Col: 3}
	if to, _ := c.step(fork, maze.Right, nil); to.at != c.goal || len(bestWay(c, position{at: c.start})) != 2 {
		t.Errorf("a run passed the goal, to %v", to.at)
	}
}
