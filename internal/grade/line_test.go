package grade_test

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"mazebot/internal/grade"
	"mazebot/internal/phrase"
	"mazebot/internal/read"
	"mazebot/internal/testkit/mazetest"
	pt "mazebot/internal/testkit/picturetest"
	"mazebot/maze"
)

var photos = flag.Int("photos", 18, "how many photographs of sheets the long sweep marks")

var (
	blue, red, pencil = color.RGBA{25, 40, 150, 255}, color.RGBA{200, 35, 35, 255}, color.Gray{125}
	pens              = []color.Color{blue, red, pencil}
)

// outcome is right, the fault, or "refused" and the message.
func outcome(v *grade.Verdict, err error) string {
	switch _, isRefusal := errors.AsType[*phrase.Refusal](err); {
	case isRefusal:
		return "refused: " + err.Error()
	case err != nil:
		return "failed: " + err.Error()
	case v.Fault == grade.Unclear:
		return "refused: " + v.Why.Markdown
	case v.Fault != "":
		return string(v.Fault)
	}
	return "right"
}

// mark checks a picture by itself.
func mark(file string) (*grade.Verdict, error) {
	m, question, err := read.Read(context.Background(), []byte(file), read.Options{PreferGrid: true})
	if question != nil {
		return nil, question.Refusal()
	}
	if err != nil {
		return nil, err
	}
	return grade.Task{Map: m}.CheckLine()
}

// An attempt is what a pupil draws on a maze.
type attempt struct {
	want  string
	lines [][]maze.Point
	fault maze.Point
}

var kindsOfAttempt = []string{"right", "wall", "right", "gap", "wrong-end", "refused"}

// newAttempt draws a route with one kind of fault, and tries some dead ends before that. It
// reports false if the maze has no place for the fault.
func newAttempt(t testing.TB, rng *rand.Rand, m *maze.Maze, ends maze.Ends, kind string) (attempt, bool) {
	way := func(from, to maze.Point) []maze.Point {
		return mazetest.Solve(t, m, maze.Shortest, maze.Ends{Start: from, Goals: []maze.Point{to}}).Route
	}
	route := way(ends.Start, ends.Goals[0])
	room := 5 + 2*rng.IntN(len(route)/2-6) // an index in the route
	a := attempt{want: kind, fault: route[room], lines: [][]maze.Point{route[:room+1]}}
	switch kind {
	case "refused":
		return attempt{want: kind}, true
	case "right":
		a.lines[0] = route
	case "gap":
		a.lines, a.fault = append(a.lines, route[room+2:]), route[room+1]
	case "wall":
		for _, d := range maze.Directions(false) {
			wall := route[room].Step(d)
			if beyond := wall.Step(d); !m.Open(wall) && m.Open(beyond) {
				if rest := way(beyond, ends.Goals[0]); !slices.Contains(rest, route[room+2]) {
					a.lines[0], a.fault = slices.Concat(route[:room+1], []maze.Point{wall}, rest), wall
					return a, true
				}
			}
		}
		return a, false
	}
	for i := 1; i < room-2; i += 2 {
		for _, d := range maze.Directions(false) {
			if side := route[i].Step(d); m.Open(side) && !slices.Contains(route, side) && rng.IntN(3) == 0 {
				a.lines = append(a.lines, []maze.Point{route[i], side, side.Step(d), side, route[i]})
			}
		}
	}
	return a, true
}

// worksheet returns a sheet of a size from 15 to 31, with an attempt on it.
func worksheet(t testing.TB, seed int) (pt.Sheet, attempt) {
	rng := rand.New(rand.NewPCG(uint64(seed), 9))
	for {
		r := mazetest.Square(15+2*rng.IntN(9), rng.Uint32())
		m := mazetest.Generate(t, r)
		if a, ok := newAttempt(t, rng, m, r.Ends(), kindsOfAttempt[seed/3%len(kindsOfAttempt)]); ok {
			sway := 0.1 + 0.4*rng.Float64()
			return pt.Sheet{Maze: m, Ends: r.Ends(), Lines: a.lines, Pen: pens[seed%3], Sway: sway}, a
		}
	}
}

func TestPhotographsAreMarkedOrRefused(t *testing.T) {
	t.Parallel()
	drawn, marked := 0, 0
	for seed := range *photos {
		if !pt.InSample(seed, 10) {
			continue
		}
		sheet, a := worksheet(t, seed)
		camera := pt.NewCamera(rand.New(rand.NewPCG(uint64(seed), 10)), image.Pt(960, 1280))
		file := pt.File(camera.Photograph(sheet.Image()), 80)
		v, err := mark(file)
		got := outcome(v, err)
		if a.want != "refused" {
			drawn++
		}
		name := fmt.Sprintf("seed %d, size %d, %s", seed, sheet.Maze.Rows(), a.want)
		switch {
		case strings.HasPrefix(got, "refused"):
			if a.want != "refused" {
				t.Logf("%s: %s", name, got)
			}
		case got != a.want:
			t.Errorf("%s: got %s at %v", name, got, v.At)
		case got != "right" && math.Hypot(float64(v.At.Row-a.fault.Row), float64(v.At.Col-a.fault.Col)) > 1.5:
			t.Errorf("%s: the fault is at %v, not %v", name, a.fault, v.At)
		default:
			marked++
		}
	}
	if t.Logf("marked %d of %d", marked, drawn); 100*marked < 85*drawn {
		t.Error("too few are marked")
	}
}

func TestAPhotographOfAMazeWithLoops(t *testing.T) {
	pt.Slow(t)
	t.Parallel()
	r := mazetest.Square(23, 1)
	r.Loops = 30
	sheet := solvedSheet(t, r, blue)
	photo := pt.Camera{Size: image.Pt(960, 1280), Turn: 5, Tilt: 10, Grain: 4}.Photograph(sheet.Image())
	if got := outcome(mark(pt.File(photo, 85))); got != "right" {
		t.Error(got)
	}
}

// solvedSheet returns a sheet with its route drawn on it.
func solvedSheet(t testing.TB, r maze.Recipe, pen color.Color) pt.Sheet {
	m := mazetest.Generate(t, r)
	route := mazetest.Solve(t, m, maze.Shortest, r.Ends()).Route
	return pt.Sheet{Maze: m, Ends: r.Ends(), Pen: pen, Lines: [][]maze.Point{route}}
}

func TestARuledLineIsNoWall(t *testing.T) {
	t.Parallel()
	for _, size := range []int{7, 9, 11, 13, 17} {
		if !pt.InSample(size, 9) {
			continue
		}
		sheet := solvedSheet(t, mazetest.Square(size, 2), color.Black)
		sheet.Sway = 0.001
		got := outcome(mark(pt.File(sheet.Image(), 0)))
		if isTooSmall := size < 9 && strings.HasPrefix(got, "refused"); got != "right" && !isTooSmall {
			t.Errorf("size %d: %s", size, got)
		}
	}
}

func TestPhotographsOfSmallMazesAreMarked(t *testing.T) {
	pt.Slow(t)
	t.Parallel()
	for i := range 12 {
		sheet := solvedSheet(t, mazetest.Square(9+i%2*2, uint32(i)), pens[i%3])
		photo := pt.Camera{Size: image.Pt(720, 960), Turn: 5, Tilt: 10, Grain: 4}.Photograph(sheet.Image())
		if got := outcome(mark(pt.File(photo, 85))); got != "right" {
			t.Errorf("%d: %s", i, got)
		}
	}
}

// The walls on one side of this route enclose a smaller maze, which has two openings of its own.
func TestACornerOfAMazeIsNotTakenForTheWhole(t *testing.T) {
	pt.Slow(t)
	t.Parallel()
	sheet := solvedSheet(t, mazetest.Square(13, 4613), red)
	sheet.Lines[0] = sheet.Lines[0][:len(sheet.Lines[0])-3]
	photo := pt.Camera{Size: image.Pt(960, 1280), Turn: 2, Grain: 4}.Photograph(sheet.Image())
	if got := outcome(mark(pt.File(photo, 85))); got != "wrong-end" {
		t.Error(got)
	}
}

func TestSimulatedPhotographs(t *testing.T) {
	pt.Slow(t)
	t.Parallel()
	if mazetest.Data("") == "" {
		t.Skip("MAZEBOT_TEST_DATA is not set")
	}
	read := func(name string) []byte {
		data, err := os.ReadFile(mazetest.Data("cases/" + name))
		if err != nil {
			t.Fatal(err)
		}
		return data
	}
	var all []struct{ File, Check string }
	if err := json.Unmarshal(read("photos/photos.json"), &all); err != nil {
		t.Fatal(err)
	}
	want := map[string]string{"third/faded-wall-crossed.jpg": "wall", "third/faded-wall-blank.jpg": "refused"}
	for _, p := range all {
		want["photos/"+p.File] = p.Check
	}
	for file, verdict := range want {
		if got := outcome(mark(string(read(file)))); !strings.HasPrefix(got, verdict) {
			t.Errorf("%s: got %s, want %s", file, got, verdict)
		}
	}
}

// BenchmarkMarkAPhotograph reads and marks what a phone with 12 million pixels sends.
func BenchmarkMarkAPhotograph(b *testing.B) {
	for _, seed := range []int{0, 4, 14} {
		sheet, a := worksheet(b, seed)
		camera := pt.NewCamera(rand.New(rand.NewPCG(uint64(seed), 10)), image.Pt(3000, 4000))
		file := pt.File(camera.Photograph(sheet.Image()), 85)
		b.Run(a.want, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if got := outcome(mark(file)); got != a.want {
					b.Fatal(got)
				}
			}
		})
	}
}
