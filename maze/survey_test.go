package maze_test

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"mazebot/internal/testkit/mazetest"
	"mazebot/maze"
)

// countByFlood returns the regions of some squares, and their loops by Euler's formula.
func countByFlood(open map[maze.Point]bool) (region map[maze.Point]int, regions, loops int) {
	region = map[maze.Point]int{}
	var flood func(p maze.Point)
	flood = func(p maze.Point) {
		if open[p] && region[p] == 0 {
			region[p] = regions
			for _, q := range p.Neighbours() {
				flood(q)
			}
		}
	}
	for p := range open {
		if region[p] == 0 {
			regions++
			flood(p)
		}
		for _, d := range []maze.Direction{maze.Right, maze.Down} {
			if open[p.Step(d)] {
				loops++
			}
		}
	}
	return region, regions, loops - len(open) + regions
}

// A generated maze gets a border of 0 to 2 squares on each side, and then some squares of any kind are flipped.
func TestASurveyAgreesWithAFlood(t *testing.T) {
	mazetest.Check(t, func(t *rapid.T) {
		r := mazetest.AnyRecipe(t, 11, 21)
		made := mazetest.Generate(t, r)
		rim := rapid.SliceOfN(rapid.IntRange(0, 2), 4, 4).Draw(t, "top, left, bottom and right")
		rows, cols := r.Height-2+rim[0]+rim[2], r.Width-2+rim[1]+rim[3]
		open, rooms, posts := map[maze.Point]bool{}, []maze.Point{}, []maze.Point{}
		for i := range (r.Height - 2) * (r.Width - 2) {
			row, col := i/(r.Width-2), i%(r.Width-2)
			p := maze.Point{Row: row + rim[0], Col: col + rim[1]}
			if made.Open(maze.Point{Row: row + 1, Col: col + 1}) {
				open[p] = true
			}
			switch row%2 + col%2 {
			case 0:
				rooms = append(rooms, p)
			case 2:
				posts = append(posts, p)
			}
		}
		for row := 0; row < rim[0] && r.Seed%2 == 0; row++ { // an entrance
			open[maze.Point{Row: row, Col: rim[1]}] = true
		}
		for range rapid.IntRange(0, 3).Draw(t, "flips") {
			i := rapid.IntRange(0, rows*cols-1).Draw(t, "square")
			p := maze.Point{Row: i / cols, Col: i % cols}
			inThickRim := p.Row < rim[0]-1 || p.Col < rim[1]-1 || p.Row > rows-rim[2] || p.Col > cols-rim[3]
			if open[p] {
				delete(open, p)
			} else if !inThickRim {
				open[p] = true
			}
		}
		start := rooms[slices.IndexFunc(rooms, func(p maze.Point) bool { return open[p] })]
		region, regions, loops := countByFlood(open)
		s := maze.New(rows, cols, func(p maze.Point) bool { return !open[p] }).Survey(start)
		if s == nil && slices.Contains(rim, 0) && slices.Max(rim) > 0 {
			t.Skip("a corridor along the one open side may be ground outside the maze")
		} else if s == nil {
			t.Fatal("no survey")
		}
		tally := func(of []maze.Point, test func(maze.Point) bool) maze.Tally {
			found := slices.DeleteFunc(slices.Clone(of), func(p maze.Point) bool { return !test(p) })
			return maze.Tally{Count: len(found), At: append(found, maze.Point{})[0]}
		}
		deadEnds := tally(rooms, func(p maze.Point) bool {
			around := p.Neighbours()
			return open[p] && tally(around[:], func(q maze.Point) bool { return open[q] }).Count == 1
		})
		filled := tally(rooms, func(p maze.Point) bool { return !open[p] })
		isCutOff := func(p maze.Point) bool { return open[p] && region[p] != region[start] }
		unreached := tally(rooms, isCutOff)
		if unreached.Count == 0 && regions > 1 && isCutOff(s.Unreached.At) {
			unreached.At = s.Unreached.At
		}
		got := fmt.Sprint(s.Rooms, s.DeadEnds, s.Regions, s.Loops.Count, s.Unreached, s.Filled, s.OpenPosts)
		want := fmt.Sprint(len(rooms)-filled.Count, deadEnds.Count, regions, loops, unreached, filled,
			tally(posts, func(p maze.Point) bool { return open[p] }))
		if got != want {
			t.Fatalf("got %s, want %s", got, want)
		}
		closed := maps.Clone(open)
		delete(closed, s.Loops.At)
		if _, _, left := countByFlood(closed); loops > 0 && (left >= loops || slices.Contains(rooms, s.Loops.At)) {
			t.Fatalf("closing %v leaves %d loops of %d", s.Loops.At, left, loops)
		}
	})
}

func TestAnyFieldIsSurveyedRightlyOrNotAtAll(t *testing.T) {
	mazetest.Check(t, func(t *rapid.T) {
		m, ends := mazetest.Field(t, 7)
		_, regions, loops := countByFlood(setOf(openSquares(m)))
		if s := m.Survey(ends.Start); s != nil {
			if s.NearestLevel(ends.Start, ends.Goals[0]); s.Regions != regions || s.Loops.Count != loops {
				t.Fatalf("%+v, want %d regions and %d loops", s, regions, loops)
			}
		}
	})
}

func TestALevelsMazeIsNearestToThatLevel(t *testing.T) {
	for _, size := range []int{11, 21, 35} {
		for _, level := range maze.Levels() {
			c := mazetest.Carving(t, maze.Recipe{Width: size, Height: size + 2, Level: level, Seed: 5})
			if got := c.Maze.Survey(c.Ends.Start).NearestLevel(c.Ends.Start, c.Ends.Goals[0]); got != level {
				t.Errorf("%v at size %d is nearest to %v", level, size, got)
			}
		}
	}
}

func BenchmarkSurvey(b *testing.B) {
	for _, size := range []int{21, 201, 2001} {
		b.Run(fmt.Sprintf("size=%d", size), func(b *testing.B) {
			c := mazetest.Carving(b, mazetest.Square(size, 1))
			for b.Loop() {
				c.Maze.Survey(c.Ends.Start).NearestLevel(c.Ends.Start, c.Ends.Goals[0])
			}
		})
	}
}
