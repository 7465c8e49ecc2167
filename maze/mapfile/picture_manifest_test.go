package mapfile_test

import (
	"encoding/json"
	"fmt"
	"image"
	"math"
	"os"
	"strings"
	"testing"

	"mazebot/internal/mazetest"

	"mazebot/maze/mapfile"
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
	Length float64 // of the tightest route
}

// isRight applies the manifest's rule: the same ends, within the box, and about as long.
func (l labelledPicture) isRight(line []image.Point) bool {
	if len(l.Ends) == 0 || len(line) == 0 {
		return false
	}
	distance := func(a, b image.Point) float64 { return math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)) }
	box, length := image.Rect(l.Box[0], l.Box[1], l.Box[2]+1, l.Box[3]+1), 0.0
	for i, p := range line {
		if length += distance(p, line[max(i-1, 0)]); !p.In(box) {
			return false
		}
	}
	a, b := image.Pt(l.Ends[0][0], l.Ends[0][1]), image.Pt(l.Ends[1][0], l.Ends[1][1])
	first, last := line[0], line[len(line)-1]
	off := min(max(distance(first, a), distance(last, b)), max(distance(first, b), distance(last, a)))
	return off < 0.08*distance(box.Min, box.Max) && length > 0.85*l.Length && length < 1.8*l.Length
}

func TestPublicPictures(t *testing.T) {
	var labelled []labelledPicture
	if err := json.Unmarshal(outsideData(t, "pictures/manifest.json"), &labelled); err != nil {
		t.Fatal(err)
	}
	var alone, withEnds tally
	for _, l := range labelled {
		file := string(outsideData(t, "pictures/"+l.File))
		try := func(n *tally, opts mapfile.Options) {
			n.all += len(l.Ends) / 2
			got, err := read(file, opts)
			if err != nil {
				t.Logf("%s: %v", l.File, err)
			} else if n.read++; !l.isRight(lineOf(t, got)) {
				t.Errorf("%s: the answer is wrong, with options %+v", l.File, opts)
			}
		}
		if try(&alone, mapfile.Options{}); len(l.Ends) == 0 {
			continue
		}
		size, _, err := image.DecodeConfig(strings.NewReader(file))
		if err != nil {
			t.Fatal(err)
		}
		percent := func(end [2]int) *mapfile.Place {
			down, across := 100*float64(end[1])/float64(size.Height), 100*float64(end[0])/float64(size.Width)
			return place(t, fmt.Sprintf("%.1f%%,%.1f%%", down, across))
		}
		try(&withEnds, mapfile.Options{StartPlace: percent(l.Ends[0]), GoalPlace: percent(l.Ends[1])})
	}
	alone.demand(t, 88)
	withEnds.demand(t, 92)
}
