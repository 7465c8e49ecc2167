package read_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"math"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	pt "mazebot/internal/testkit/picturetest"

	"mazebot/internal/phrase"
	"mazebot/internal/read"
	"mazebot/internal/read/picture"
	"mazebot/internal/testkit/mazetest"
)

// outsideData returns a file of the outside test data, and skips the test without it.
func outsideData(t *testing.T, name string) []byte {
	t.Helper()
	if mazetest.Data(name) == "" {
		t.Skip("MAZEBOT_TEST_DATA is not set")
	}
	data, err := os.ReadFile(mazetest.Data(name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// A labelledPicture is a public picture, with the answer that a model gave for it.
type labelledPicture struct {
	File   string
	Ends   [][2]int // as x, y; none if it must be refused
	Box    [4]int
	Length float64  // of the tightest route
	Avoid  [][2]int // places on walls

	data []byte
}

// isRight applies the manifest's rule: the same ends, within the box, and about as long.
func (l labelledPicture) isRight(line []image.Point) bool {
	if len(l.Ends) == 0 || len(line) == 0 {
		return false
	}
	distance := func(a, b image.Point) float64 { return math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)) }
	box, length := image.Rect(l.Box[0], l.Box[1], l.Box[2]+1, l.Box[3]+1), 0.0
	for i, p := range line {
		isOn := func(wall [2]int) bool { return distance(p, image.Pt(wall[0], wall[1])) < 3 }
		if length += distance(p, line[max(i-1, 0)]); !p.In(box) || slices.ContainsFunc(l.Avoid, isOn) {
			return false
		}
	}
	a, b := image.Pt(l.Ends[0][0], l.Ends[0][1]), image.Pt(l.Ends[1][0], l.Ends[1][1])
	first, last := line[0], line[len(line)-1]
	off := min(max(distance(first, a), distance(last, b)), max(distance(first, b), distance(last, a)))
	return off < 0.08*distance(box.Min, box.Max) && length > 0.85*l.Length && length < 1.8*l.Length
}

// percent returns a labelled end as a place in a picture.
func percent(t *testing.T, end [2]int, img image.Image) *read.Place {
	size := img.Bounds().Size()
	down, across := 100*float64(end[1])/float64(size.Y), 100*float64(end[0])/float64(size.X)
	return place(t, fmt.Sprintf("%.1f%%,%.1f%%", down, across))
}

// labelledPictures returns the public pictures, and our own that once failed.
func labelledPictures(t *testing.T) (all []labelledPicture) {
	for _, manifest := range []string{
		"pictures/manifest.json", "pictures/more/manifest.json", "pictures/third/manifest.json",
		"cases/third/pictures.json",
	} {
		var some []labelledPicture
		if err := json.Unmarshal(outsideData(t, manifest), &some); err != nil {
			t.Fatal(err)
		}
		for _, l := range some {
			l.data = outsideData(t, path.Join(path.Dir(manifest), l.File))
			all = append(all, l)
		}
	}
	return all
}

// tallies count the right answers with no options, with the squares of the ends, and with them as percentages.
type tallies struct{ alone, pointed, withEnds tally }

func (n *tallies) try(t *testing.T, l labelledPicture) {
	var refusal error
	answer := func(count *tally, opts read.Options) {
		got, asked, err := read.Read(t.Context(), l.data, opts)
		if refusal = err; asked != nil {
			err = asked.Refusal()
		}
		count.all++
		if _, isRefusal := errors.AsType[*phrase.Refusal](err); isRefusal {
			t.Logf("%s: %.60s", l.File, err)
		} else if count.read++; err != nil || !l.isRight(lineOf(t, got)) {
			t.Errorf("%s: the answer is wrong, with options %+v (%v)", l.File, opts, err)
		}
	}
	if len(l.Ends) == 0 {
		answer(new(tally), read.Options{})
		if isMaze := l.Box != [4]int{}; isMaze != (refusal == nil) {
			t.Errorf("%s: asked for the ends: %t", l.File, !isMaze)
		} else if !isMaze {
			wantRefusal(t, refusal, 0, "No maze was found")
		}
		return
	}
	if answer(&n.alone, read.Options{}); strings.Contains(l.File, "weave") {
		wantRefusal(t, refusal, 0, "bridges")
	}
	img, err := picture.Decode(t.Context(), l.data)
	if err != nil {
		t.Fatal(err)
	}
	start, goal := percent(t, l.Ends[0], img), percent(t, l.Ends[1], img)
	answer(&n.withEnds, read.Options{StartPlace: start, GoalPlace: goal})
	answer(&n.pointed, read.Options{StartPlace: place(t, start.Square()), GoalPlace: place(t, goal.Square())})
}

func TestPublicPictures(t *testing.T) {
	pt.Slow(t)
	t.Parallel()
	var n tallies
	for _, l := range labelledPictures(t) {
		n.try(t, l)
	}
	n.alone.demand(t, 75)
	n.pointed.demand(t, 95)
	n.withEnds.demand(t, 95)
}

func TestAnyTwoPlacesInAClosedMazeAreJoined(t *testing.T) {
	t.Parallel()
	file := outsideData(t, "pictures/more/327-round-transparent-closed.png")
	_, q, err := read.Read(t.Context(), file, read.Options{})
	if q == nil || len(q.Choices) < 5 {
		t.Fatalf("no places were offered (%v)", err)
	}
	for i, start := range q.Choices {
		for _, goal := range q.Choices[:i] {
			opts := read.Options{StartPlace: &start.Place, GoalPlace: &goal.Place}
			if _, err := readString(string(file), opts); err != nil {
				t.Errorf("from %v to %v: %v", start.Place, goal.Place, err)
			}
		}
	}
}
