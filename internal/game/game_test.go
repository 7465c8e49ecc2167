package game

import (
	"encoding/base64"
	"errors"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"mazebot/internal/mazetest"
	"mazebot/maze"
)

var noon = time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC)

func begin(t mazetest.Failer, p Puzzle) *Game {
	g, err := Resume(p.Begin(noon))
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestPress(t *testing.T) {
	g := begin(t, Puzzle{Recipe: mazetest.Square(5, 1)})
	if got := mazetest.Format(g.Maze); got != "10111/10001/10101/10101/11101" || g.Par != 2 {
		t.Fatalf("the maze is %s, with par %d", got, g.Par)
	}
	for _, step := range []struct {
		press               Direction
		at                  string
		ran, presses, trail int
	}{
		{Left, "0,1", 0, 0, 1},  // a wall
		{Down, "1,1", 1, 1, 2},  // a fork
		{Down, "3,1", 2, 2, 4},  // a dead end
		{Up, "1,1", 2, 3, 2},    // backing out erases the trail
		{Right, "4,3", 5, 4, 7}, // round a bend, to the goal
		{Up, "4,3", 0, 4, 7},    // and that is the end
	} {
		if g.Press(step.press); g.At.String() != step.at || g.Ran != step.ran || g.Presses != step.presses || len(g.Trail()) != step.trail {
			t.Fatalf("at %v after %d presses, ran %d, trail %v; want %+v", g.At, g.Presses, g.Ran, g.Trail(), step)
		}
	}
}

func TestParIsTheFewestPresses(t *testing.T) {
	mazetest.Check(t, func(t *rapid.T) {
		start := begin(t, Puzzle{Recipe: mazetest.Recipe(t, 5, MaxSize)})
		g, route := *start, start.Solution().Route
		for !g.Finished() {
			around := g.At.Neighbours()
			g.Press(Direction(slices.Index(around[:], route[slices.Index(route, g.At)+1])))
		}
		if g.Presses != g.Par {
			t.Fatalf("the route took %d presses, and par is %d", g.Presses, g.Par)
		}
		seen := map[maze.Point]bool{}
		for queue := []Game{*start}; len(queue) > 0; queue = queue[1:] {
			for d := range Down + 1 {
				next := queue[0]
				if next.Press(d); next.Finished() && next.Presses < g.Par {
					t.Fatalf("finished in %d presses, under par %d", next.Presses, g.Par)
				}
				if !seen[next.At] {
					seen[next.At], queue = true, append(queue, next)
				}
			}
		}
	})
}

// Buttons with these IDs are in people's channels: they must always mean the same.
var posted = map[string]Button{
	"1:BQAAABUAFQAAAAEAAAAAAAAAAAAAAAAAAOUNLOs": {Play, State{Puzzle: Puzzle{Recipe: mazetest.Square(21, 1)}}},
	"1:BgIAB9EABf____8AAAAAAAAAAAAAAAAAAIr0bE4": {ShowSolution, State{Puzzle: Puzzle{Recipe: maze.Recipe{Algorithm: maze.Backtracker, Width: 2001, Height: 5, Seed: 4294967295}}}},
	"1:AgEBAGUAHwAAAAcAAB1jASwAAAGirRJ-AEYLEbw": {Action(Left), State{Puzzle{Recipe: maze.Recipe{Algorithm: maze.PrimCells, Width: 101, Height: 31, Seed: 7}, Fog: true}, maze.Point{Row: 29, Col: 99}, 300, 1798200000000}},
	"1:BAABAB8AHwAAAABRTAABAAAAAAGirRJ-AFI0vjA": {GiveUp, State{Puzzle{mazetest.Square(31, 1230973588), true, 20812}, maze.Point{Col: 1}, 0, 1798200000000}},
}

func TestPostedButtons(t *testing.T) {
	for id, want := range posted {
		if got, err := Parse(id); err != nil || got != want || want.ID() != id {
			t.Errorf("%s: got %+v (%v), want %+v, which is now %s", id, got, err, want, want.ID())
		}
	}
}

func TestDamagedIDs(t *testing.T) {
	for id := range posted {
		bad := []string{"", id[:len(id)-1], id + "A", id + "\n", "2" + id[1:], id[2:]}
		for i := 2; i < len(id); i++ {
			bad = append(bad, id[:i]+string(id[i]^1)+id[i+1:])
		}
		for _, damaged := range bad {
			if _, err := Parse(damaged); !errors.Is(err, ErrBadID) {
				t.Errorf("%q was accepted", damaged)
			}
		}
	}
}

func TestIDsOutOfRange(t *testing.T) {
	small := Puzzle{Recipe: mazetest.Square(5, 1)}
	for name, b := range map[string]Button{
		"unknown action":  {actions, State{Puzzle: small}},
		"even size":       {Play, State{Puzzle: Puzzle{Recipe: mazetest.Square(6, 1)}}},
		"too large":       {Play, State{Puzzle: Puzzle{Recipe: mazetest.Square(103, 1)}}},
		"outside":         {GiveUp, State{Puzzle: small, At: maze.Point{Row: 5}}},
		"solution in fog": {ShowSolution, State{Puzzle: Daily(noon)}},
	} {
		if _, err := Parse(b.ID()); err == nil {
			t.Errorf("%s was accepted", name)
		}
	}
}

func FuzzParse(f *testing.F) {
	for id := range posted {
		data, _ := base64.RawURLEncoding.DecodeString(id[2:])
		f.Add(id, data[:len(data)-4])
	}
	f.Fuzz(func(t *testing.T, text string, record []byte) {
		// A fuzzer cannot guess a checksum, so it also gets to write under a good one.
		for _, id := range []string{text, seal(record)} {
			b, err := Parse(id)
			if err != nil || b.Action == ShowSolution {
				continue
			}
			if g, err := Resume(b.State); err == nil {
				if g.Press(Direction(b.Action % 4)); !g.Maze.Open(g.At) || len(g.Trail()) == 0 {
					t.Fatalf("%s led to %v", id, g.At)
				}
			}
		}
	})
}
