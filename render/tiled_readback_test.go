package render_test

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"testing"

	"golang.org/x/image/draw"

	"mazebot/internal/mazetest"
	"mazebot/maze"
	"mazebot/maze/mapfile"
	"mazebot/maze/tiling"
	"mazebot/render"
)

var shapeSeeds = flag.Int("shapes", 0, "read back each shape with this many seeds, at every size and in screenshots")

// routeFault says how a line in a maze's PNG, which may have been scaled, fails to follow its links
// from the start to the goal. It is empty if the line is right.
func routeFault(m *tiling.Maze, line []image.Point, bounds image.Rectangle) string {
	margin := render.TiledMargin(render.TiledScene{Maze: m}) / 2
	scale := float64(bounds.Dx()) / (m.Size().X + 2*margin)
	var path []tiling.Point
	for _, p := range line {
		path = append(path, tiling.Point{X: (float64(p.X)+0.5)/scale - margin, Y: (float64(p.Y)+0.5)/scale - margin})
	}
	distance := func(a, b tiling.Point) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }
	if distance(path[0], m.Centre(m.Start())) > 1.5 || distance(path[len(path)-1], m.Centre(m.Goal())) > 1.5 {
		return "it does not join the ends"
	}
	// A line that leaves by one door may come back by the other, with no wall in its way.
	outlines := mazetest.Outlines(m.Tiling)
	for i := 0; i < len(path); i += 8 {
		nearEnd := min(distance(path[i], path[0]), distance(path[i], path[len(path)-1])) < 2
		if !nearEnd && !outlines(path[i]) {
			return fmt.Sprint("it is outside at ", path[i])
		}
	}
	if at, crosses := mazetest.CrossesWall(m, path); crosses {
		return fmt.Sprint("it crosses a wall at ", at)
	}
	return ""
}

// solvePicture returns whether the reader answers a picture of a maze, and fails if it does so wrongly.
func solvePicture(t *testing.T, m *tiling.Maze, file []byte) bool {
	t.Helper()
	read, err := mapfile.Read(bytes.NewReader(file), mapfile.Options{})
	if _, isRefusal := errors.AsType[*mapfile.Error](err); isRefusal {
		return false
	} else if err != nil {
		t.Fatal(err)
	}
	route := read.Picture.Route
	if !read.Picture.Traced {
		if route = mazetest.Solve(t, read.Maze, maze.Shortest, read.Ends).Route; route == nil {
			t.Fatal("no way through")
		}
	}
	if fault := routeFault(m, read.Picture.Pixels(route), read.Picture.Image.Bounds()); fault != "" {
		t.Errorf("the route is wrong: %s (traced: %v)", fault, read.Picture.Traced)
	}
	return true
}

// eachShape tests mazes of every shape, at its smallest and its default size.
func eachShape(t *testing.T, largest bool, test func(t *testing.T, s render.TiledScene)) {
	for i, shape := range mazetest.Shapes(t) {
		sizes := []int{shape.MinSize, shape.DefaultSize}
		if largest && (*shapeSeeds > 0 || shape.Name == "hexagon") { // which has the narrowest doors
			sizes = append(sizes, tiling.MaxSize)
		}
		for j, size := range sizes {
			for seed := range max(*shapeSeeds, 1) {
				n := i + j + seed
				algorithm, loops := maze.Algorithms()[n%3], []int{0, 0, 30, 100}[n%4]
				t.Run(fmt.Sprint(i, shape.Name, ",", size, ",", seed, ",", algorithm, ",", loops), func(t *testing.T) {
					t.Parallel()
					m := mazetest.Carve(t, shape, size, algorithm, uint32(seed), loops)
					test(t, render.TiledScene{Maze: m, Solved: n%5 == 4})
				})
			}
		}
	}
}

func TestTiledPNGsAreSolved(t *testing.T) {
	eachShape(t, true, func(t *testing.T, s render.TiledScene) {
		if !solvePicture(t, s.Maze, s.PNG()) {
			t.Error("refused")
		}
	})
}

func edited(t *testing.T, file []byte, width int, scaler draw.Scaler, edit func(*image.RGBA)) []byte {
	t.Helper()
	from, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	size := from.Bounds().Size()
	width = min(width, size.X)
	to := image.NewRGBA(image.Rect(0, 0, width, (size.Y*width+size.X/2)/size.X))
	scaler.Scale(to, to.Rect, from, from.Bounds(), draw.Src, nil)
	edit(to)
	var out bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&out, to); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func TestShrunkTiledPNGsAreSolvedOrRefused(t *testing.T) {
	widths := []int{500}
	if *shapeSeeds > 0 {
		widths = []int{350, 550, 900}
	}
	eachShape(t, false, func(t *testing.T, s render.TiledScene) {
		for _, width := range widths {
			t.Log(width, "solved:", solvePicture(t, s.Maze, edited(t, s.PNG(), width, draw.BiLinear, func(*image.RGBA) {})))
		}
	})
}

// Exact colours prove nothing if whole walls may be gone.
func TestDamagedTiledPNGsAreNotTakenAsExact(t *testing.T) {
	m := mazetest.Carve(t, tiling.Shapes()[0], 121, maze.Backtracker, 1, 0)
	file := render.TiledScene{Maze: m}.PNG()
	for _, width := range []int{250, 350, 450} {
		solvePicture(t, m, edited(t, file, width, draw.NearestNeighbor, func(*image.RGBA) {}))
	}
	solvePicture(t, m, edited(t, file, math.MaxInt, draw.NearestNeighbor, func(img *image.RGBA) {
		draw.Draw(img, image.Rect(480, 150, 520, 450), image.NewUniform(color.RGBA{230, 120, 250, 255}), image.Point{}, draw.Src)
	}))
}
