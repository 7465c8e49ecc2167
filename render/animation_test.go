package render

import (
	"bytes"
	"cmp"
	"image"
	"image/draw"
	"image/gif"
	"maps"
	"slices"
	"testing"

	"mazebot/internal/testkit/mazetest"
	"mazebot/maze"
)

// A still is the ink in the middle of each square, once a frame has been shown.
type still map[maze.Point]ink

// stills decodes an animation, and returns its delays too.
func stills(t *testing.T, s Scene, run maze.Run) ([]still, []int) {
	t.Helper()
	file, _ := s.GIF(t.Context(), run)
	g, err := gif.DecodeAll(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	if g.Delay[len(g.Delay)-1] < 200 || slices.Min(g.Delay) < 2 {
		t.Errorf("the delays are %v", g.Delay)
	}
	layout := newAnimation(t.Context(), s, run, 1)
	var all []still
	shown := still{}
	for _, frame := range g.Image {
		now := still{}
		for r := range s.Maze.Rows() {
			for c := range s.Maze.Cols() {
				p := maze.Point{Row: r, Col: c}
				middle := layout.square(p).Min.Add(image.Pt(layout.scale/2, layout.scale/2))
				if now[p] = shown[p]; middle.In(frame.Rect) && frame.ColorIndexAt(middle.X, middle.Y) != transparent {
					now[p] = frame.ColorIndexAt(middle.X, middle.Y)
				}
			}
		}
		all, shown = append(all, now), now
	}
	return all, g.Delay
}

// with returns the squares that have an ink.
func (s still) with(i ink) []maze.Point {
	return sorted(slices.DeleteFunc(slices.Collect(maps.Keys(s)), func(p maze.Point) bool { return s[p] != i }))
}

func sorted(squares []maze.Point) []maze.Point {
	slices.SortFunc(squares, func(a, b maze.Point) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) })
	return squares
}

func listOf(e maze.Event) (list []maze.Point) {
	for i := range e.Length {
		list = append(list, e.Item(i))
	}
	return list
}

func TestASmallSearchHasASlowFrameForEachEvent(t *testing.T) {
	for _, method := range []maze.Method{maze.Shortest, maze.Stack} {
		s := solved(t, mazetest.Square(13, 1), method)
		frames, delays := stills(t, s, s.Solution.Search())
		inner := func(squares []maze.Point) []maze.Point { // the ends have marks
			return sorted(slices.DeleteFunc(squares, func(p maze.Point) bool { return isOnBorder(s.Maze, p) }))
		}
		var left []maze.Point
		i := 0
		for e := range s.Solution.Search().Events {
			if i++; e.Action == maze.End {
				break
			}
			list, current := listOf(e), e.At
			if method == maze.Stack {
				list, current = list[:len(list)-1], list[len(list)-1]
			}
			if e.Action == maze.Pop {
				left = append(left, e.At)
			}
			wanted := map[ink][]maze.Point{inkActive: list, inkRoute: {current}, inkTint: slices.Clone(left)}
			for ink, want := range wanted {
				if got, want := frames[i].with(ink), inner(want); !slices.Equal(got, want) || delays[i] < 40 {
					t.Fatalf("%s, frame %d of delay %d: %v have ink %d, want %v", method, i, delays[i], got, ink, want)
				}
			}
			if e.Action == maze.Take {
				left = append(left, e.At)
			}
		}
		for p, got := range frames[len(frames)-1] {
			// The route cuts the corner of a square in which it bends.
			i := slices.Index(s.Solution.Route, p)
			straight := i >= 0 && !isOnBorder(s.Maze, p) && bendAt(s.Solution.Route, i).isStraight()
			if straight && got != inkRoute || i < 0 && got == inkRoute {
				t.Errorf("%s: %v has ink %d in the last frame", method, p, got)
			}
		}
	}
}

func TestTheGreysOfAPrintedAnimationAreFarApart(t *testing.T) {
	s := solved(t, mazetest.Square(13, 1), maze.Stack)
	s.Theme = "print"
	a := newAnimation(t.Context(), s, s.Solution.Search(), 1)
	lightestFirst := []ink{inkFloor, a.inks[lookTried], a.inks[lookRoute], a.inks[lookPlayer], inkWall}
	for i, darker := range lightestFirst[1:] {
		if light, dark := a.colourOf(lightestFirst[i]), a.colourOf(darker); int(light.G)-int(dark.G) < 25 {
			t.Errorf("%v is too like %v", light, dark)
		}
	}
}

func TestAGrowthShowsTheWallListAndTheWallJustDrawn(t *testing.T) {
	c := mazetest.Carving(t, mazetest.Square(13, 1))
	s := Scene{Maze: c.Maze, Ends: c.Ends}
	frames, delays := stills(t, s, c.Growth())
	if !maps.Equal(frames[0], frames[len(frames)-1]) {
		t.Error("the first frame is not the finished maze")
	}
	inks, opened, i := newAnimation(t.Context(), s, c.Growth(), 1).inks, 0, 0
	for e := range c.Growth().Events {
		if i++; e.Action == maze.End {
			break
		}
		if got, want := frames[i].with(inks[lookRoute]), sorted(listOf(e)); !slices.Equal(got, want) || delays[i] < 40 {
			t.Fatalf("frame %d of delay %d lists %v, want %v", i, delays[i], got, want)
		}
		drawn := map[maze.Action]ink{maze.Start: inkFloor, maze.Open: inkRoute, maze.Skip: inks[lookTried]}[e.Action]
		if got := frames[i].with(drawn); !slices.Equal(got, []maze.Point{e.At}) {
			t.Fatalf("frame %d highlights %v, want %v", i, got, e.At)
		}
		if e.Action == maze.Open {
			opened++
		}
		if got := len(frames[i].with(inkFloor)) + len(frames[i].with(inkRoute)); got != 2*opened+1 {
			t.Fatalf("frame %d has %d open squares after %d walls", i, got, opened)
		}
	}
	if len(frames) != i+1 {
		t.Errorf("%d frames for %d events", len(frames), i)
	}
}

func TestOnlyTheFirstFrameHasNoNumbersOrLegend(t *testing.T) {
	s := solved(t, mazetest.Square(9, 1), maze.Stack)
	g, err := gif.DecodeAll(bytes.NewReader(mazetest.File(t, Search(s))))
	if err != nil {
		t.Fatal(err)
	}
	a := newAnimation(t.Context(), s, s.Solution.Search(), 1)
	for name, r := range map[string]image.Rectangle{
		"row numbers":    image.Rect(0, 0, a.scale, a.Rect.Dy()-3*a.em),
		"column numbers": image.Rect(0, 0, a.Rect.Dx(), a.scale),
		"caption":        image.Rect(0, a.Rect.Dy()-3*a.em, a.Rect.Dx(), a.Rect.Dy()-2*a.em),
		"legend":         image.Rect(0, a.Rect.Dy()-3*a.em/2, a.Rect.Dx(), a.Rect.Dy()),
	} {
		for i, frame := range g.Image[:2] {
			part := image.NewPaletted(r, frame.Palette)
			draw.Draw(part, r, frame, r.Min, draw.Src)
			if slices.Contains(part.Pix, a.text) != (i == 1) {
				t.Errorf("frame %d is wrong about its %s", i, name)
			}
		}
	}
}

// Each step of a large maze is two frames, of which the first changes only the caption.
func TestALargeGrowthOpensItsSquaresInOrder(t *testing.T) {
	c := mazetest.Carving(t, mazetest.Square(31, 1))
	frames, _ := stills(t, Scene{Maze: c.Maze, Ends: c.Ends}, c.Growth())
	var order []maze.Point
	for e := range c.Growth().Events {
		if e.Action == maze.Start || e.Action == maze.Open {
			order = slices.Compact(append(order, e.At, e.Cell))
		}
	}
	n := 0
	for i := 2; i < len(frames)-1; i += 2 {
		open := sorted(append(frames[i].with(inkFloor), frames[i].with(inkRoute)...))
		if n = len(open); !slices.Equal(open, sorted(slices.Clone(order[:n]))) {
			t.Fatalf("frame %d does not show the first %d squares", i, n)
		}
	}
	if n < len(order)*9/10 || len(frames) > 120 {
		t.Errorf("%d frames open %d squares of %d", len(frames), n, len(order))
	}
}

// Prim's mazes spread in many places at once, so theirs are the largest files.
func TestAnimationsAreSmall(t *testing.T) {
	for size, limit := range map[int]int{5: 100_000, 21: 300_000, 51: 200_000, 131: 1 << 20} {
		r := mazetest.Square(size, 3)
		s := solved(t, r, maze.Shortest)
		for _, file := range [][]byte{
			mazetest.File(t, Search(s)), mazetest.File(t, Search(solved(t, r, maze.Stack))),
			mazetest.File(t, Growth(t, s, r)),
		} {
			g, err := gif.DecodeAll(bytes.NewReader(file))
			if err != nil || len(g.Image) < 7 || len(file) > limit {
				t.Errorf("%v: %d bytes, too few frames, or %v", r, len(file), err)
			}
		}
	}
}
