package mapfile_test

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"image/png"
	"math"
	"math/rand/v2"
	"os"
	"testing"

	"github.com/fogleman/gg"
	"golang.org/x/image/bmp"
	"golang.org/x/image/draw"
	"pgregory.net/rapid"

	"mazebot/internal/mazetest"
	"mazebot/maze"
	"mazebot/maze/mapfile"
	"mazebot/render"
)

// A drawing is how some other program might draw a maze.
type drawing struct {
	wall, room, margin int // pixels
	ink, paper         color.Color
	marks              bool
}

func (d drawing) of(m *maze.Maze, ends maze.Ends) *image.NRGBA {
	cut := func(i int) int { return d.margin + i/2*(d.wall+d.room) + i%2*d.wall }
	img := image.NewNRGBA(image.Rect(0, 0, cut(m.Cols())+d.margin, cut(m.Rows())+d.margin))
	fill := func(r image.Rectangle, c color.Color) {
		draw.Draw(img, r, image.NewUniform(c), image.Point{}, draw.Src)
	}
	square := func(p maze.Point) image.Rectangle {
		return image.Rect(cut(p.Col), cut(p.Row), cut(p.Col+1), cut(p.Row+1))
	}
	fill(img.Rect, d.paper)
	for r := range m.Rows() {
		for c := range m.Cols() {
			if p := (maze.Point{Row: r, Col: c}); !m.Open(p) {
				fill(square(p), d.ink)
			}
		}
	}
	if d.marks {
		fill(square(ends.Start), color.RGBA{0, 200, 0, 255})
		fill(square(ends.Goals[0]), color.RGBA{230, 20, 20, 255})
	}
	return img
}

func encode(t mazetest.Failer, img image.Image, format string) string {
	var file bytes.Buffer
	var err error
	switch format {
	case "png":
		err = png.Encode(&file, img)
	case "bmp":
		err = bmp.Encode(&file, img)
	case "gif":
		err = gif.Encode(&file, img, &gif.Options{NumColors: 256, Drawer: draw.Src})
	case "jpeg":
		err = jpeg.Encode(&file, img, &jpeg.Options{Quality: 80})
	}
	if err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func scaled(img image.Image, factor float64, scaler draw.Scaler) image.Image {
	out := image.NewRGBA(image.Rect(0, 0, int(float64(img.Bounds().Dx())*factor), int(float64(img.Bounds().Dy())*factor)))
	scaler.Scale(out, out.Rect, img, img.Bounds(), draw.Src, nil)
	return out
}

func TestDrawnMazesReadBack(t *testing.T) {
	mazetest.Check(t, func(t *rapid.T) {
		r := mazetest.Recipe(t, 7, 21)
		m, ends := mazetest.Generate(t, r), r.Ends()
		d := drawing{wall: rapid.IntRange(1, 8).Draw(t, "wall"), margin: rapid.SampledFrom([]int{0, 1, 7, 20}).Draw(t, "margin"), ink: color.Black, paper: color.White}
		d.room = rapid.SampledFrom([]int{d.wall, d.wall + 7, 3 * d.wall}).Draw(t, "room")
		if d.marks = rapid.Bool().Draw(t, "marks"); d.marks {
			ends = mazetest.Between(r.Height-2, 1, 1, r.Width-2)
		}
		format := pick(t, "format", "png", "gif", "bmp", "jpeg")
		if format == "jpeg" && (d.wall < 4 || d.room < 6) {
			format = "png"
		}
		switch pick(t, "colours", "plain", "tinted", "transparent") {
		case "tinted":
			d.ink, d.paper = color.RGBA{20, 40, 110, 255}, color.RGBA{250, 240, 210, 255}
		case "transparent":
			d.paper, format = color.Transparent, "png"
		}
		wantMap(t, encode(t, d.of(m, ends), format), mapfile.Options{}, m, ends)
	})
}

func TestSpoiltPicturesAreReadRightOrRefused(t *testing.T) {
	mazetest.Check(t, func(t *rapid.T) {
		r := mazetest.Recipe(t, 9, 21)
		m := mazetest.Generate(t, r)
		d := drawing{wall: rapid.IntRange(1, 6).Draw(t, "wall"), margin: rapid.IntRange(0, 9).Draw(t, "margin"), ink: color.Black, paper: color.White}
		d.room = rapid.SampledFrom([]int{d.wall, d.wall + 9}).Draw(t, "room")
		scaler := []draw.Scaler{draw.NearestNeighbor, draw.BiLinear}[rapid.IntRange(0, 1).Draw(t, "smooth")]
		// Shrunk to less than a pixel, a wall may vanish without a trace, and blocks
		// of one or two pixels cannot be told from a map with a pixel a square.
		factor := float64(rapid.IntRange(max(100/d.wall+1, 250/d.room, 40), 250).Draw(t, "percent")) / 100
		d.marks = factor*float64(d.wall) >= 4 && rapid.Bool().Draw(t, "marks")
		file := encode(t, scaled(d.of(m, r.Ends()), factor, scaler), pick(t, "format", "png", "jpeg"))
		if got, err := read(file, mapfile.Options{}); err == nil && !got.Picture.Traced {
			wantMap(t, file, mapfile.Options{}, m, r.Ends())
		}
	})
}

func TestAwkwardPictures(t *testing.T) {
	r := mazetest.Square(21, 7)
	m := mazetest.Generate(t, r)
	blocks := drawing{wall: 10, room: 10, margin: 13, ink: color.Black, paper: color.White}.of(m, r.Ends())
	thin := drawing{wall: 2, room: 18, margin: 5, ink: color.Black, paper: color.White}.of(m, r.Ends())
	own, err := png.Decode(bytes.NewReader(render.Scene{Maze: m, Ends: r.Ends(), Solution: mazetest.Solve(t, m, maze.Stack, r.Ends())}.PNG()))
	if err != nil {
		t.Fatal(err)
	}
	on := func(background color.Color, img *image.NRGBA) image.Image {
		out := image.NewRGBA(img.Rect.Inset(-30))
		draw.Draw(out, out.Rect, image.NewUniform(background), image.Point{}, draw.Src)
		draw.Draw(out, img.Rect, img, image.Point{}, draw.Src)
		return out
	}
	darkTheme := color.RGBA{49, 51, 56, 255}
	for name, img := range map[string]image.Image{
		"blocks, shrunk":        scaled(blocks, 0.63, draw.BiLinear),
		"blocks, enlarged":      scaled(blocks, 1.37, draw.NearestNeighbor),
		"thin walls, shrunk":    scaled(thin, 0.8, draw.BiLinear),
		"thin walls, enlarged":  scaled(thin, 1.7, draw.CatmullRom),
		"ours, as a chat shows": scaled(own, 0.34, draw.BiLinear),
		"screenshot":            on(darkTheme, blocks),
		"tight screenshot":      on(darkTheme, drawing{wall: 10, room: 10, ink: color.Black, paper: color.White}.of(m, r.Ends())),
		"plot":                  on(color.White, drawing{wall: 10, room: 10, ink: color.RGBA{68, 1, 84, 255}, paper: color.RGBA{253, 231, 37, 255}}.of(m, r.Ends())),
		"light blocks":          drawing{wall: 6, room: 6, ink: color.White, paper: color.Black}.of(m, r.Ends()),
		"light in a margin":     drawing{wall: 6, room: 6, margin: 6, ink: color.White, paper: color.Black}.of(m, r.Ends()),
		"light lines":           drawing{wall: 2, room: 12, margin: 9, ink: color.White, paper: color.Black}.of(m, r.Ends()),
		"light on transparent":  drawing{wall: 2, room: 12, margin: 9, ink: color.White, paper: color.Transparent}.of(m, r.Ends()),
		"hedges":                drawing{wall: 6, room: 6, ink: color.RGBA{0, 128, 0, 255}, paper: color.White}.of(m, r.Ends()),
	} {
		for _, format := range []string{"png", "jpeg"} {
			if format == "jpeg" && name == "light on transparent" {
				continue
			}
			got, err := read(encode(t, img, format), mapfile.Options{})
			if err != nil || mazetest.Format(got.Maze) != mazetest.Format(m) || got.Ends.Start != r.Ends().Start {
				t.Errorf("%s, %s: misread or refused (%v)", name, format, err)
			}
		}
	}
}

func TestPicturesWithNoFrame(t *testing.T) {
	for _, text := range []string{"01000/01010/00010/01110/00010", "00000/11110/00000/01111/00000", "000000/011110/000010/111010/000000", "000/111/000"} {
		for _, side := range []int{1, 20} {
			m := mazetest.Parse(text)
			got, err := read(encode(t, drawing{wall: side, room: side, ink: color.Black, paper: color.White}.of(m, maze.Ends{}), "png"), mapfile.Options{})
			if err != nil || mazetest.Format(got.Maze) != text {
				t.Errorf("%s at %d pixels a square: misread or refused (%v)", text, side, err)
			}
		}
	}
}

// The files in testdata were made by earlier releases or by other programs, and
// must always read the same.
func TestSavedPictures(t *testing.T) {
	for file, want := range map[string]string{
		"own-21-stack.png":   "21×21 0,1 20,19 50",
		"own-201-solved.png": "201×201 0,1 200,199 518",
		"blocks-21.webp":     "21×21 0,1 20,19 50",
	} {
		data, err := os.ReadFile("testdata/" + file)
		if err != nil {
			t.Fatal(err)
		}
		if m, err := read(string(data), mapfile.Options{}); err != nil {
			t.Errorf("%s: %v", file, err)
		} else if got := summary(t, m); got != want {
			t.Errorf("%s: %s, want %s", file, got, want)
		}
	}
}

func TestOwnPicturesReadBack(t *testing.T) {
	check := func(scene render.Scene) {
		t.Helper()
		for _, method := range []maze.Method{"", maze.Shortest, maze.Stack} {
			if method != "" {
				scene.Solution = mazetest.Solve(t, scene.Maze, method, scene.Ends)
			}
			got, err := read(string(scene.PNG()), mapfile.Options{})
			if err != nil || mazetest.Format(got.Maze) != mazetest.Format(scene.Maze) || got.Ends.Start != scene.Ends.Start || got.Ends.Goals[0] != scene.Ends.Goals[0] {
				t.Errorf("%d×%d, %q: misread or refused (%v)", scene.Maze.Cols(), scene.Maze.Rows(), method, err)
			}
		}
	}
	for _, size := range [][2]int{{5, 5}, {41, 41}, {43, 43}, {101, 9}, {119, 119}, {201, 201}, {5, 2001}, {501, 301}} {
		r := maze.Recipe{Algorithm: maze.Backtracker, Width: size[0], Height: size[1], Seed: 1}
		check(render.Scene{Maze: mazetest.Generate(t, r), Ends: r.Ends()})
	}
	room := maze.New(140, 40, func(maze.Point) bool { return false })
	check(render.Scene{Maze: room, Ends: mazetest.Between(0, 1, 0, 0)})
	check(render.Scene{Maze: mazetest.Parse("000/111/000"), Ends: mazetest.Between(2, 2, 0, 0)})
}

func TestPicturesWithNoGrid(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	photo, noise := image.NewRGBA(image.Rect(0, 0, 200, 150)), image.NewGray(image.Rect(0, 0, 200, 150))
	for y := range 150 {
		for x := range 200 {
			photo.Set(x, y, color.RGBA{uint8(x + rng.IntN(30)), uint8(y), uint8(128 + 100*math.Sin(float64(x*y)/900)), 255})
			noise.SetGray(x, y, color.Gray{uint8(255 * rng.IntN(2))})
		}
	}
	sketch := func(paint func(*gg.Context)) image.Image {
		dc := gg.NewContext(240, 240)
		dc.SetColor(color.White)
		dc.Clear()
		dc.SetColor(color.Black)
		paint(dc)
		return dc.Image()
	}
	for name, tt := range map[string]struct {
		img   image.Image
		words string
	}{
		"photograph": {photo, "No maze"},
		"blank":      {sketch(func(*gg.Context) {}), "No maze"},
		"noise":      {noise, "No maze"},
		"writing": {sketch(func(dc *gg.Context) {
			dc.DrawStringWrapped(string(bytes.Repeat([]byte("no maze here "), 30)), 5, 5, 0, 0, 230, 1, gg.AlignLeft)
		}), "No maze"},
		"rings": {sketch(func(dc *gg.Context) {
			for radius := 20.0; radius < 120; radius += 15 {
				dc.DrawArc(120, 120, radius, 0.3, 6)
				dc.SetLineWidth(3)
				dc.Stroke()
			}
		}), "maze"},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := read(encode(t, tt.img, "png"), mapfile.Options{})
			wantRefusal(t, err, 0, tt.words)
		})
	}
}

func TestPictureLimits(t *testing.T) {
	// header is a PNG that states a size and holds no pixels.
	dot := image.Rect(0, 0, 1, 1)
	header := func(kind image.Image, w, h uint32) string {
		file := []byte(encode(t, kind, "png"))[:33]
		binary.BigEndian.PutUint32(file[16:], w)
		binary.BigEndian.PutUint32(file[20:], h)
		binary.BigEndian.PutUint32(file[29:], crc32.ChecksumIEEE(file[12:29]))
		return string(file)
	}
	r := maze.Recipe{Algorithm: maze.Prim, Width: 101, Height: 9, Seed: 1}
	tile := mazetest.Generate(t, r)
	wide := maze.New(9, 4101, func(p maze.Point) bool { return !tile.Open(maze.Point{Row: p.Row, Col: p.Col % 100}) })
	for words, file := range map[string]string{
		"25 million pixels": header(image.NewGray(dot), 5001, 5000),
		"32,768 pixels":     header(image.NewGray(dot), 40_000, 10),
		"damaged":           header(image.NewGray(dot), 10, 10),
		"16-bit":            header(image.NewRGBA64(dot), 4000, 4000),
		"4,096 squares":     encode(t, drawing{wall: 1, room: 1, ink: color.Black, paper: color.White}.of(wide, r.Ends()), "png"),
	} {
		_, err := read(file, mapfile.Options{})
		wantRefusal(t, err, 0, words)
	}
}
