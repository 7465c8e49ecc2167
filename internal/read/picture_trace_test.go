package read_test

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/fogleman/gg"
	"golang.org/x/image/draw"

	"mazebot/internal/read"
	"mazebot/internal/read/draft"
	"mazebot/internal/testkit/mazetest"
	pt "mazebot/internal/testkit/picturetest"
	"mazebot/maze"
	"mazebot/render"
)

var pictures = flag.Int("pictures", 24, "how many generated pictures each long sweep tries")

// sweep returns how many pictures to generate: the size of a sample, unless the long sweeps are on.
func sweep(sample int) int {
	if mazetest.Long() {
		return *pictures
	}
	return sample
}

// lineOf returns the answer to a picture, in its pixels.
func lineOf(t mazetest.Failer, m *read.Map) []image.Point {
	if m.Picture.Traced {
		return m.Picture.Pixels(m.Picture.Route)
	}
	return m.Picture.Pixels(mazetest.Solve(t, m.Maze, maze.Shortest, m.Ends).Route)
}

func oneOf[T any](rng *rand.Rand, choices ...T) T { return choices[rng.IntN(len(choices))] }

// A tally counts the pictures of a sweep that were read. None may be misread.
type tally struct{ read, all int }

func (n tally) demand(t *testing.T, percent int) {
	t.Helper()
	t.Logf("read %d of %d", n.read, n.all)
	if 100*n.read < percent*n.all {
		t.Errorf("read %d of %d pictures, want %d%%", n.read, n.all, percent)
	}
}

func TestShapedMazesAreSolvedOrRefused(t *testing.T) {
	t.Parallel()
	shapes := slices.Sorted(maps.Keys(pt.Tilings))
	green, red := color.RGBA{0, 170, 60, 255}, color.RGBA{225, 30, 30, 255}
	blue, orange := color.RGBA{30, 60, 240, 255}, color.RGBA{255, 150, 0, 255}
	var n tally
	for seed := range uint64(sweep(3)) {
		rng := rand.New(rand.NewPCG(seed, 2))
		shape, cells, width := shapes[int(seed)%len(shapes)], 8+rng.IntN(14), 10+rng.Float64()*18
		p := pt.Page{
			Size: int(float64(cells) * width), Margin: 4 + rng.IntN(40), Wall: 1 + rng.Float64()*width/5,
			Around: oneOf(rng, pt.Surroundings...), MarkRadius: width / 5,
		}
		if p.Around != "" {
			p.Margin, p.Turn = p.Margin+40, oneOf(rng, 0, 0, 0.03)
		}
		colours := oneOf(rng, [][2]color.Color{
			{color.Black, color.White}, {color.Black, color.White}, {color.Gray{110}, color.Gray{235}},
			{color.RGBA{70, 40, 10, 255}, color.RGBA{250, 240, 200, 255}}, {color.White, color.RGBA{30, 34, 44, 255}},
		}...)
		p.Ink, p.Paper = colours[0], colours[1]
		ends := oneOf(rng, "openings", "openings", "marks")
		if shape == "round" && rng.IntN(2) == 0 {
			ends = "centre"
		}
		if ends == "marks" {
			p.Marks = oneOf(rng, []color.Color{green, red}, []color.Color{blue, orange})
		}
		m, quality := pt.NewMaze(pt.Tilings[shape](cells), ends, seed), oneOf(rng, 0, 0, 90, 60)
		name := fmt.Sprintf("seed %d: %s, %s, %d cells of %.0f px, walls of %.1f, %q, quality %d",
			seed, shape, ends, cells, width, p.Wall, p.Around, quality)
		file := pt.File(p.Of(m), quality)
		got, err := readString(file, read.Options{})
		if n.all++; err != nil {
			t.Logf("%s: %.40s", name, err)
		} else if fault := p.Fault(m, lineOf(t, got), width); fault != "" {
			t.Errorf("%s: %s", name, fault)
		} else {
			n.read++
		}
	}
	n.demand(t, 90)
}

func TestOwnPicturesInScreenshots(t *testing.T) {
	t.Parallel()
	var n tally
	for seed := range uint32(sweep(1)) {
		rng := rand.New(rand.NewPCG(uint64(seed), 3))
		size := oneOf(rng, 11, 15, 21, 21, 31, 41, 51)
		r := maze.Recipe{Algorithm: oneOf(rng, maze.Prim, maze.Backtracker), Width: size, Height: size, Seed: seed}
		scene := render.Scene{Maze: mazetest.Generate(t, r), Ends: r.Ends()}
		scene.Style = oneOf(rng, render.Blocks, render.Blocks, render.Lines)
		if rng.IntN(3) == 0 {
			scene.Solution = mazetest.Solve(t, scene.Maze, maze.Shortest, scene.Ends)
		}
		own, err := png.Decode(bytes.NewReader(mazetest.File(t, scene.PNG)))
		if err != nil {
			t.Fatal(err)
		}
		side, quality := oneOf(rng, 350, 350, 500), oneOf(rng, 0, 0, 85)
		theme := oneOf(rng, [][2]color.Color{
			{color.RGBA{49, 51, 56, 255}, color.White}, {color.Black, color.White}, {color.White, color.Black},
		}...)
		shrunk := pt.Scaled(own, float64(side)/float64(own.Bounds().Dx()), draw.BiLinear)
		file := pt.File(pt.OnScreen(shrunk, theme[0], theme[1]), quality)
		name := fmt.Sprintf("seed %d: size %d, %v, solved %t, %d px on %v, quality %d",
			seed, size, scene.Style, scene.Solution != nil, side, theme[0], quality)
		got, err := readString(file, read.Options{})
		if n.all++; err != nil || got.Picture.Traced {
			t.Logf("%s: no grid (%.40v)", name, err)
			continue
		}
		want := &read.Map{Map: draft.Map{Maze: scene.Maze, Ends: scene.Ends}}
		if mazetest.Format(got.Maze) != mazetest.Format(want.Maze) || summary(t, got) != summary(t, want) {
			t.Errorf("%s: misread as %s", name, summary(t, got))
		}
		n.read++
	}
	n.demand(t, 98)
}

func place(t *testing.T, text string) *read.Place {
	t.Helper()
	p, ok := draft.ParsePlace(text)
	if !ok {
		t.Fatal("not a place: ", text)
	}
	return &p
}

func TestEndsOfTracedMazes(t *testing.T) {
	t.Parallel()
	hexagons, top, bottom := pt.Tilings["hexagonal"](12), place(t, "top"), place(t, "bottom")
	closed, open := pt.NewMaze(hexagons, "", 1), pt.NewMaze(hexagons, "openings", 1)
	round := pt.NewMaze(pt.Tilings["round"](12), "centre", 1)
	dotted, coloured := pt.Plain, pt.Plain
	dotted.Marks = []color.Color{color.Black, color.Black}
	coloured.Marks = []color.Color{color.RGBA{230, 0, 0, 255}, color.RGBA{0, 160, 0, 255}}
	percent := func(end int) *read.Place {
		at := pt.Plain.Place(closed.Ends[end])
		return place(t, fmt.Sprintf("%.1f%%,%.1f%%", at.Y/4, at.X/4))
	}
	first := pt.Plain.Place(closed.Ends[0])
	pixel := at(int(first.Y), int(first.X))
	for name, tt := range map[string]struct {
		maze  pt.Maze
		page  pt.Page
		opts  read.Options
		start int // which of the maze's ends
		note  string
	}{
		"openings":     {open, pt.Plain, read.Options{}, 0, "from the first opening to the other opening"},
		"green to red": {closed, coloured, read.Options{}, 1, "from the green mark to the red mark"},
		"dots":         {closed, dotted, read.Options{}, 0, "from a dot to another"},
		"centre":       {round, pt.Plain, read.Options{}, 0, "to the centre"},
		"sides":        {open, pt.Plain, read.Options{StartPlace: bottom, GoalPlace: top}, 1, ""},
		"one side":     {open, pt.Plain, read.Options{GoalPlace: top}, 1, "(set `start` to change)"},
		"last row":     {open, pt.Plain, read.Options{LastRow: true}, 0, "from the first opening"},
		"percentages":  {closed, pt.Plain, read.Options{StartPlace: percent(1), GoalPlace: percent(0)}, 1, ""},
		"a pixel":      {closed, pt.Plain, read.Options{Start: pixel, GoalPlace: percent(1)}, 0, ""},
	} {
		t.Run(name, func(t *testing.T) {
			got, err := readString(pt.File(tt.page.Of(tt.maze), 0), tt.opts)
			if err != nil {
				t.Fatal(err)
			}
			line := lineOf(t, got)
			if fault := tt.page.Fault(tt.maze, line, 25); fault != "" {
				t.Error(fault)
			}
			start := gg.Point{X: float64(line[0].X), Y: float64(line[0].Y)}
			if tt.page.Place(tt.maze.Ends[tt.start]).Distance(start) > 30 {
				t.Errorf("started at %v", line[0])
			}
			if notes := notes(got); !strings.Contains(notes, tt.note) {
				t.Errorf("notes %q lack %q", notes, tt.note)
			}
		})
	}
}

func TestTracedMazesThatAreRefused(t *testing.T) {
	t.Parallel()
	cut := pt.NewMaze(pt.Tilings["round"](12), "openings", 1)
	cut.Walls = append(cut.Walls, pt.Segment{From: gg.Point{X: 0.5}, To: gg.Point{X: 0.5, Y: 1}})
	cut.Walls = append(cut.Walls, pt.Segment{From: gg.Point{Y: 0.5}, To: gg.Point{X: 1, Y: 0.5}})
	closed, blotted := pt.NewMaze(pt.Tilings["hexagonal"](12), "", 1), pt.Plain
	closed.Ends[0] = gg.Point{X: 0.5, Y: 0.5}
	blotted.Marks, blotted.MarkRadius = []color.Color{color.RGBA{0, 160, 0, 255}, color.RGBA{230, 0, 0, 255}}, 20
	for name, tt := range map[string]struct {
		img   image.Image
		opts  read.Options
		words string
	}{
		"no ends":        {pt.Plain.Of(closed), read.Options{}, "not where it starts"},
		"one end":        {pt.Plain.Of(closed), read.Options{StartPlace: place(t, "top")}, "not where it starts"},
		"no way through": {pt.Plain.Of(cut), read.Options{}, "maze"},
		"blots":          {blotted.Of(closed), read.Options{}, "covers"},
		"outside":        {pt.Plain.Of(closed), read.Options{Start: at(400, 0), Goal: at(9, 9)}, "from 0 to 399"},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := readString(pt.File(tt.img, 0), tt.opts)
			wantRefusal(t, err, 0, tt.words)
		})
	}
}

// The squares of a traced maze are the picture's pixels, even if it was read at a smaller size.
func TestTracedRouteIsARouteOfItsMaze(t *testing.T) {
	pt.Slow(t)
	t.Parallel()
	m := pt.NewMaze(pt.Tilings["round"](10), "centre", 2)
	for _, size := range []int{300, 1801} {
		p := pt.Plain
		p.Size, p.Wall = size, float64(size)/100
		got, err := readString(pt.File(p.Of(m), 80), read.Options{})
		if err != nil {
			t.Fatal(err)
		}
		route := got.Picture.Route
		if got.Maze.Rows() != size+100 || got.Ends.Start != route[0] || got.Ends.Goals[0] != route[len(route)-1] {
			t.Errorf("%d rows and ends %v, for a picture of %d", got.Maze.Rows(), got.Ends, size+100)
		}
		for i, square := range route[1:] {
			if beside := route[i].Neighbours(); !got.Maze.Open(square) || !slices.Contains(beside[:], square) {
				t.Fatalf("step %d goes from %v to %v", i, route[i], square)
			}
		}
		if fault := p.Fault(m, lineOf(t, got), float64(size)/10); fault != "" {
			t.Error(fault)
		}
	}
}

func TestGridsAmongOtherThings(t *testing.T) {
	t.Parallel()
	r := mazetest.Square(21, 3)
	m := mazetest.Generate(t, r)
	blocks, thin := pt.InBlack(9, 9, 0), pt.InBlack(1, 14, 0).Of(m, r.Ends())
	pale := pt.Grid{Wall: 9, Room: 9, Margin: 9, Ink: color.Gray{190}, Paper: color.White}
	for name, img := range map[string]image.Image{
		"thin walls under a title":   pt.OnScreen(thin, color.White, color.Black),
		"pale walls under a title":   pt.OnScreen(pale.Of(m, r.Ends()), color.White, color.Black),
		"a rim lost in a dark theme": pt.OnScreen(blocks.Of(m, r.Ends()), color.Black, color.White),
		"a rim cropped off":          pt.OnScreen(thin.SubImage(image.Rect(1, 0, 151, 151)), color.White, color.Black),
	} {
		got, err := readString(pt.File(img, 0), read.Options{})
		if err != nil || !got.Picture.Surrounded || mazetest.Format(got.Maze) != mazetest.Format(m) {
			t.Errorf("%s: misread or refused (%v)", name, err)
		}
	}
	blocked := mazetest.Solve(t, m, maze.Shortest, r.Ends()).Route[30]
	cut := maze.New(21, 21, func(p maze.Point) bool { return p == blocked || !m.Open(p) })
	got, err := readString(pt.File(pt.OnScreen(blocks.Of(cut, r.Ends()), color.White, color.Black), 0), read.Options{})
	if err != nil || summary(t, got) != "21×21 0,1 none" {
		t.Errorf("a grid with no way through is misread or refused (%v)", err)
	}
	// Pixels and percentages count from the corner of the whole picture, which is 359×319.
	opts := read.Options{StartPlace: place(t, "24.3%,23.9%"), GoalPlace: place(t, "75%,69%")}
	got, err = readString(pt.File(pt.OnScreen(blocks.Of(m, r.Ends()), color.White, color.Black), 0), opts)
	if err != nil {
		t.Fatal(err)
	}
	want := []image.Point{{72 + 9 + 4, 64 + 9 + 4}, {72 + 19*9 + 4, 64 + 19*9 + 4}}
	if ends := got.Picture.Pixels([]maze.Point{got.Ends.Start, got.Ends.Goals[0]}); !slices.Equal(ends, want) {
		t.Errorf("ends at %v, want %v", ends, want)
	}
}

// With -update, this draws the README's picture.
func TestPictureInTheREADME(t *testing.T) {
	t.Parallel()
	p := pt.Page{Size: 820, Margin: 40, Wall: 6}
	p.Ink, p.Paper = color.RGBA{46, 58, 78, 255}, color.RGBA{251, 249, 244, 255}
	m := pt.NewMaze(pt.Tilings["round"](22), "centre", 5)
	got, err := readString(pt.File(p.Of(m), 0), read.Options{})
	if err != nil {
		t.Fatal(err)
	}
	line := lineOf(t, got)
	if fault := p.Fault(m, line, 40); fault != "" {
		t.Fatal(fault)
	}
	ends := []image.Point{line[0], line[len(line)-1]}
	overlay := render.Overlay{Picture: got.Picture.Image, Route: line, Ends: ends, Corridor: got.Picture.Corridor}
	golden := mazetest.Golden(t, "../../../docs/images/traced.png", mazetest.File(t, overlay.PNG))
	shown, err := png.Decode(bytes.NewReader(golden))
	if err != nil {
		t.Fatal(err)
	}
	for _, at := range line[30 : len(line)-30] {
		if r, _, b, _ := shown.At(at.X, at.Y).RGBA(); b < 2*r {
			t.Fatalf("the picture has no route at %v; if this is right, run with -update", at)
		}
	}
}
