package judge_test

import (
	"image"
	"iter"
	"slices"
	"testing"

	"mazebot/internal/mazetest"
	pt "mazebot/internal/picturetest"
	"mazebot/maze"
	"mazebot/maze/mapfile/internal/picture/find"
	"mazebot/maze/mapfile/internal/picture/grid"
	"mazebot/maze/mapfile/internal/picture/ink"
	"mazebot/maze/mapfile/internal/picture/judge"
)

var (
	recipe  = mazetest.Square(21, 1)
	request = judge.Request{Size: image.Pt(304, 304)}
)

// reading returns the reading of a maze with some squares changed from wall to floor or back.
func reading(t *testing.T, changed ...maze.Point) judge.Reading {
	t.Helper()
	base := mazetest.Generate(t, recipe)
	m := maze.New(21, 21, func(p maze.Point) bool { return base.Open(p) == slices.Contains(changed, p) })
	img := pt.InBlack(4, 20, 30).Of(m, maze.Ends{})
	for found := range find.NewFinder(request.Size).Mazes(ink.Separate(img, false)) {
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
	for name, tt := range map[string]struct {
		readings []judge.Reading
		want     judge.Reason
	}{
		"none":                          {nil, judge.NoMaze},
		"a grid":                        {[]judge.Reading{open}, judge.Solved},
		"a trace":                       {[]judge.Reading{traced(open)}, judge.Solved},
		"a blocked grid":                {[]judge.Reading{blocked}, judge.NoWay},
		"a blocked trace":               {[]judge.Reading{traced(blocked)}, judge.NoRoute},
		"no ends":                       {[]judge.Reading{closed}, judge.EndsUnknown},
		"hidden":                        {[]judge.Reading{{Err: grid.ErrHidden}}, judge.Hidden},
		"openings under a pen's line":   {[]judge.Reading{closed, lenient(open)}, judge.Solved},
		"a wall that may be a pen's":    {[]judge.Reading{blocked, lenient(open)}, judge.NoRoute},
		"two answers with other ends":   {[]judge.Reading{lenient(open), lenient(otherExit)}, judge.EndsUnknown},
		"a strict answer and a lenient": {[]judge.Reading{lenient(otherExit), open}, judge.Solved},
		"an exit that only a lenient reading has": {[]judge.Reading{traced(blocked), lenient(otherExit)}, judge.EndsUnknown},
	} {
		if got := judge.Decide(request, slices.Values(tt.readings)); got.Reason != tt.want {
			t.Errorf("%s: reason %d, want %d", name, got.Reason, tt.want)
		}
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
