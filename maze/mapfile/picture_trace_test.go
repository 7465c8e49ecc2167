package mapfile_test

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/fogleman/gg"
	"golang.org/x/image/draw"

	"mazebot/internal/mazetest"
	"mazebot/maze"
	"mazebot/maze/mapfile"
	"mazebot/render"
)

var pictures = flag.Int("pictures", 48, "how many generated pictures each sweep tries")

// lineOf returns the answer to a picture, in its pixels.
func lineOf(t mazetest.Failer, m *mapfile.Map) []image.Point {
	if m.Picture.Traced {
		return m.Picture.Pixels(m.Picture.Route)
	}
	return m.Picture.Pixels(mazetest.Solve(t, m.Maze, maze.Shortest, m.Ends).Route)
}

func oneOf[T any](rng *rand.Rand, choices ...T) T { return choices[rng.IntN(len(choices))] }

// saved returns a picture as a JPEG of some quality, or as a PNG for 0.
func saved(t mazetest.Failer, img image.Image, quality int) string {
	if quality == 0 {
		return encode(t, img, "png")
	}
	var file bytes.Buffer
	if err := jpeg.Encode(&file, img, &jpeg.Options{Quality: quality}); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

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
	shapes := slices.Sorted(maps.Keys(tilings))
	green, red := color.RGBA{0, 170, 60, 255}, color.RGBA{225, 30, 30, 255}
	blue, orange := color.RGBA{30, 60, 240, 255}, color.RGBA{255, 150, 0, 255}
	var n tally
	for seed := range uint64(*pictures) {
		rng := rand.New(rand.NewPCG(seed, 2))
		shape, cells, width := shapes[int(seed)%len(shapes)], 8+rng.IntN(14), 10+rng.Float64()*18
		p := page{
			size: int(float64(cells) * width), margin: 4 + rng.IntN(40), wall: 1 + rng.Float64()*width/5,
			around: oneOf(rng, "", "title", "frame", "chat", "shade"), markRadius: width / 5,
		}
		if p.around != "" {
			p.margin += 40
		}
		colours := oneOf(rng, [][2]color.Color{
			{color.Black, color.White}, {color.Black, color.White}, {color.Gray{110}, color.Gray{235}},
			{color.RGBA{70, 40, 10, 255}, color.RGBA{250, 240, 200, 255}}, {color.White, color.RGBA{30, 34, 44, 255}},
		}...)
		p.ink, p.paper = colours[0], colours[1]
		ends := oneOf(rng, "openings", "openings", "marks")
		if shape == "round" && rng.IntN(2) == 0 {
			ends = "centre"
		}
		if ends == "marks" {
			p.marks = oneOf(rng, []color.Color{green, red}, []color.Color{blue, orange})
		}
		m, quality := newShapedMaze(tilings[shape](cells), ends, seed), oneOf(rng, 0, 0, 90, 60)
		name := fmt.Sprintf("seed %d: %s, %s, %d cells of %.0f px, quality %d, %+v", seed, shape, ends, cells, width, quality, p)
		file := saved(t, p.of(m), quality)
		got, err := read(file, mapfile.Options{})
		if n.all++; err != nil {
			t.Logf("%s: %.40s", name, err)
		} else if fault := p.fault(m, lineOf(t, got), width); fault != "" {
			t.Errorf("%s: WRONG %s", name, fault)
		} else {
			n.read++
		}
	}
	n.demand(t, 90)
}

// onScreen puts a picture in a chat's window, with a line of text above it and one below.
func onScreen(img image.Image, background, text color.Color) image.Image {
	size := img.Bounds().Size()
	dc := gg.NewContext(size.X+170, size.Y+130)
	dc.SetColor(background)
	dc.Clear()
	dc.SetColor(text)
	dc.DrawString("mazebot  APP  Today at 12:01", 72, 30)
	dc.DrawString("Find the way from the disc to the diamond.", 72, 52)
	dc.DrawString("Play    Solution    Another", 72, float64(size.Y)+100)
	dc.DrawImage(img, 72, 64)
	dc.SetRGB255(88, 101, 242)
	dc.DrawCircle(36, 36, 20)
	dc.Fill()
	return dc.Image()
}

func TestOwnPicturesInScreenshots(t *testing.T) {
	var n tally
	for seed := range uint32(*pictures) {
		rng := rand.New(rand.NewPCG(uint64(seed), 3))
		size := oneOf(rng, 11, 15, 21, 21, 31, 41, 51)
		r := maze.Recipe{Algorithm: oneOf(rng, maze.Prim, maze.Backtracker), Width: size, Height: size, Seed: seed}
		scene := render.Scene{Maze: mazetest.Generate(t, r), Ends: r.Ends(), Style: oneOf(rng, render.Blocks, render.Blocks, render.Lines)}
		if rng.IntN(3) == 0 {
			scene.Solution = mazetest.Solve(t, scene.Maze, maze.Shortest, scene.Ends)
		}
		own, err := png.Decode(bytes.NewReader(scene.PNG()))
		if err != nil {
			t.Fatal(err)
		}
		side, quality := oneOf(rng, 350, 350, 500), oneOf(rng, 0, 0, 85)
		theme := oneOf(rng, [][2]color.Color{
			{color.RGBA{49, 51, 56, 255}, color.White}, {color.Black, color.White}, {color.White, color.Black},
		}...)
		shrunk := scaled(own, float64(side)/float64(own.Bounds().Dx()), draw.BiLinear)
		file := saved(t, onScreen(shrunk, theme[0], theme[1]), quality)
		name := fmt.Sprintf("seed %d: size %d, %v, solved %t, %d px on %v, quality %d", seed, size, scene.Style, scene.Solution != nil, side, theme[0], quality)
		got, err := read(file, mapfile.Options{})
		if n.all++; err != nil || got.Picture.Traced {
			t.Logf("%s: no grid (%.40v)", name, err)
			continue
		}
		if mazetest.Format(got.Maze) != mazetest.Format(scene.Maze) || summary(t, got) != summary(t, &mapfile.Map{Maze: scene.Maze, Ends: scene.Ends}) {
			t.Errorf("%s: WRONG as %s", name, summary(t, got))
		}
		n.read++
	}
	n.demand(t, 90)
}
