package judge_test

import (
	"context"
	"image"
	"iter"
	"slices"
	"testing"

	"mazebot/internal/bitmap"
	"mazebot/internal/read/picture/find"
	"mazebot/internal/read/picture/grid"
	"mazebot/internal/read/picture/ink"
	"mazebot/internal/read/picture/judge"
	"mazebot/internal/testkit/mazetest"
	pt "mazebot/internal/testkit/picturetest"
	"mazebot/maze"
)

var (
	recipe  = mazetest.Square(21, 1)
	request = judge.Request{Picture: image.NewGray(image.Rect(0, 0, 304, 304))}
)

// reading returns the reading of a maze with some squares changed from wall to floor or back.
func reading(t *testing.T, changed ...maze.Point) judge.Reading {
	t.Helper()
	base := mazetest.Generate(t, recipe)
	m := maze.New(21, 21, func(p maze.Point) bool { return base.Open(p) == slices.Contains(changed, p) })
	return readingOf(t, m)
}

func readingOf(t *testing.T, m *maze.Maze) judge.Reading {
	t.Helper()
	img := pt.InBlack(4, 20, 30).Of(m, maze.Ends{})
	for found := range find.NewFinder(context.Background(), img.Rect.Size()).Mazes(ink.Separate(img, false)) {
		return judge.Reading{Found: found, Grid: grid.Of(found)}
	}
	t.Fatal("no maze was found")
	return judge.Reading{}
}

func lenient(r judge.Reading) judge.Reading {
	r.IsLenient = true
	return r
}

func traced(r judge.Reading) judge.Reading {
	r.Grid = nil
	return r
}

func TestReadingsAreWeighedAgainstEachOther(t *testing.T) {
	start, goal := recipe.Ends().Start, recipe.Ends().Goals[0]
	route := mazetest.Solve(t, mazetest.Generate(t, recipe), maze.Shortest, recipe.Ends()).Route
	open, blocked, closed := reading(t), reading(t, route[20]), reading(t, start, goal)
	otherExit := reading(t, goal, maze.Point{Row: 20, Col: 1})
	var holes []maze.Point // in three walls
	for p := (maze.Point{Row: 10, Col: 1}); len(holes) < 3; p.Col += 2 {
		if !mazetest.Generate(t, recipe).Open(p) {
			holes = append(holes, p)
		}
	}
	holed, negative, pencilled := traced(reading(t, holes...)), traced(reading(t)), reading(t, route[20])
	negative.Found.LightWalls = true
	pencil := bitmap.Where(image.Rect(100, 100, 200, 110), func(int) bool { return true })
	pencilled.Found.Pencils = bitmap.Parts(pencil, bitmap.BySides)
	large := mazetest.Generate(t, mazetest.Square(61, 1))
	largeAndClosed := readingOf(t, maze.New(61, 61, func(p maze.Point) bool { return p.Row%60 == 0 || !large.Open(p) }))
	type all = []judge.Reading
	for name, tt := range map[string]struct {
		readings all
		want     judge.Reason
	}{
		"none":                          {nil, judge.NoMaze},
		"a grid":                        {all{open}, judge.Solved},
		"a trace":                       {all{traced(open)}, judge.Solved},
		"a blocked grid":                {all{blocked}, judge.NoWay},
		"a blocked trace":               {all{traced(blocked)}, judge.NoRoute},
		"blocked under a pencil":        {all{pencilled}, judge.NoRoute},
		"no ends":                       {all{closed}, judge.EndsUnknown},
		"hidden":                        {all{{Err: grid.ErrHidden}}, judge.Hidden},
		"shaded, with no loop":          {all{{Found: open.Found, MayBeShaded: true}}, judge.Solved},
		"shaded, with loops":            {all{{Found: holed.Found, MayBeShaded: true}}, judge.Shaded},
		"either tone":                   {all{lenient(open), negative}, judge.UnclearWalls},
		"a logo beside the maze":        {all{lenient(open), largeAndClosed}, judge.EndsUnknown},
		"openings that may be walls":    {all{closed, lenient(open)}, judge.EndsUnknown},
		"a wall that may be a pen's":    {all{blocked, lenient(open)}, judge.NoRoute},
		"two answers with other ends":   {all{lenient(open), lenient(otherExit)}, judge.EndsUnknown},
		"a strict answer and a lenient": {all{lenient(otherExit), open}, judge.Solved},
		"an exit in a lenient reading":  {all{traced(blocked), lenient(otherExit)}, judge.EndsUnknown},
	} {
		if got := judge.Decide(request, slices.Values(tt.readings)); got.Reason != tt.want {
			t.Errorf("%s: reason %d, want %d", name, got.Reason, tt.want)
		}
	}
}

// The frame is joined to the maze by one wall, and so is taken for its rim.
func TestARouteBetweenAMazeAndItsFrameIsOutside(t *testing.T) {
	inner := mazetest.Generate(t, recipe)
	framed := maze.New(25, 25, func(p maze.Point) bool {
		q := maze.Point{Row: p.Row - 2, Col: p.Col - 2}
		isFrame := p.Row%24 == 0 || p.Col%24 == 0 || p == maze.Point{Row: 12, Col: 23}
		return isFrame || inner.Contains(q) && !inner.Open(q)
	})
	given := request
	given.Start, given.Goal = &maze.Point{Row: 1, Col: 1}, &maze.Point{Row: 23, Col: 9}
	if got := judge.Decide(given, slices.Values([]judge.Reading{readingOf(t, framed)})); got.Reason != judge.Outside {
		t.Errorf("reason %d", got.Reason)
	}
}

func TestAClearAnswerSavesTheOtherReadings(t *testing.T) {
	m := mazetest.Generate(t, recipe)
	whole, err := grid.Whole(pt.InBlack(10, 10, 0).Of(m, recipe.Ends()), grid.Either)
	if err != nil {
		t.Fatal(err)
	}
	for name, r := range map[string]judge.Reading{"a plain grid": {Grid: whole}, "thin walls": reading(t)} {
		var more iter.Seq[judge.Reading] = func(func(judge.Reading) bool) { t.Errorf("%s: more were asked for", name) }
		if got := judge.Decide(request, slices.Values([]judge.Reading{r}), more); got.Reason != judge.Solved {
			t.Errorf("%s: reason %d", name, got.Reason)
		}
	}
}

func TestAtMostTwelvePlacesWithTheCentreAndCorners(t *testing.T) {
	base := mazetest.Generate(t, recipe)
	leaky := maze.New(21, 21, func(p maze.Point) bool {
		return !base.Open(p) && (p.Row*p.Col > 0 || (p.Row+p.Col)%4 != 3)
	})
	whole, err := grid.Whole(pt.InBlack(10, 10, 0).Of(leaky, maze.Ends{}), grid.Dark)
	if err != nil {
		t.Fatal(err)
	}
	counts := map[find.Kind]int{}
	places := judge.Decide(request, slices.Values([]judge.Reading{{Grid: whole}})).Places()
	for _, p := range places {
		counts[p.Kind]++
	}
	if len(places) != 12 || counts[find.Centre] != 1 || counts[find.Corner] == 0 || counts[find.Opening] < 7 {
		t.Errorf("places %v", counts)
	}
}
