package read_test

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
	"slices"
	"strings"
	"testing"

	"github.com/fogleman/gg"
	"golang.org/x/image/bmp"
	"golang.org/x/image/draw"
	"pgregory.net/rapid"

	"mazebot/internal/read"
	"mazebot/internal/read/picture"
	"mazebot/internal/testkit/mazetest"
	pt "mazebot/internal/testkit/picturetest"
	"mazebot/maze"
	"mazebot/render"
)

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

func TestDrawnMazesReadBack(t *testing.T) {
	t.Parallel()
	mazetest.Check(t, func(t *rapid.T) {
		r := mazetest.Recipe(t, 7, 21)
		m, ends := mazetest.Generate(t, r), r.Ends()
		margin := rapid.SampledFrom([]int{0, 1, 7, 20}).Draw(t, "margin")
		d := pt.InBlack(rapid.IntRange(1, 8).Draw(t, "wall"), 0, margin)
		d.Room = rapid.SampledFrom([]int{d.Wall, d.Wall + 7, 3 * d.Wall}).Draw(t, "room")
		if d.Marks = rapid.Bool().Draw(t, "marks"); d.Marks {
			ends = mazetest.Between(r.Height-2, 1, 1, r.Width-2)
		}
		format := pick(t, "format", "png", "gif", "bmp", "jpeg")
		if format == "jpeg" && (d.Wall < 4 || d.Room < 6) {
			format = "png"
		}
		switch pick(t, "colours", "plain", "tinted", "transparent") {
		case "tinted":
			d.Ink, d.Paper = color.RGBA{20, 40, 110, 255}, color.RGBA{250, 240, 210, 255}
		case "transparent":
			d.Paper, format = color.Transparent, "png"
		}
		wantMap(t, encode(t, d.Of(m, ends), format), read.Options{}, m, ends)
	})
}

func TestSpoiltPicturesAreReadRightOrRefused(t *testing.T) {
	t.Parallel()
	var n tally
	mazetest.Check(t, func(t *rapid.T) {
		r := mazetest.Recipe(t, 9, 21)
		m := mazetest.Generate(t, r)
		d := pt.InBlack(rapid.IntRange(1, 6).Draw(t, "wall"), 0, rapid.IntRange(0, 9).Draw(t, "margin"))
		d.Room = rapid.SampledFrom([]int{d.Wall, d.Wall + 9}).Draw(t, "room")
		scaler := []draw.Scaler{draw.NearestNeighbor, draw.BiLinear}[rapid.IntRange(0, 1).Draw(t, "smooth")]
		// Shrunk to less than a pixel, a wall may vanish without a trace, and blocks
		// of one or two pixels cannot be told from a map with a pixel a square.
		factor := float64(rapid.IntRange(max(100/d.Wall+1, 250/d.Room, 40), 250).Draw(t, "percent")) / 100
		d.Marks = factor*float64(d.Wall) >= 4 && rapid.Bool().Draw(t, "marks")
		file := encode(t, pt.Scaled(d.Of(m, r.Ends()), factor, scaler), pick(t, "format", "png", "jpeg"))
		got, err := readString(file, read.Options{})
		switch n.all++; {
		case err != nil:
		case got.Picture.Traced:
			// The only way through a perfect maze passes each square of its solution.
			line, reach := lineOf(t, got), factor*float64(d.Room)+2
			for _, square := range mazetest.Solve(t, m, maze.Shortest, r.Ends()).Route {
				x, y := d.Middle(square.Col)*factor, d.Middle(square.Row)*factor
				isNear := func(p image.Point) bool { return math.Hypot(float64(p.X)-x, float64(p.Y)-y) < reach }
				if !slices.ContainsFunc(line, isNear) {
					t.Fatalf("the traced route misses %v", square)
				}
			}
		default:
			wantMap(t, file, read.Options{}, m, r.Ends())
			n.read++
		}
	})
	n.demand(t, 75)
}

func TestAwkwardPictures(t *testing.T) {
	pt.Slow(t)
	t.Parallel()
	r := mazetest.Square(21, 7)
	m := mazetest.Generate(t, r)
	blocks := pt.InBlack(10, 10, 13).Of(m, r.Ends())
	thin := pt.InBlack(2, 18, 5).Of(m, r.Ends())
	scene := render.Scene{Maze: m, Ends: r.Ends(), Solution: mazetest.Solve(t, m, maze.Stack, r.Ends())}
	own, err := png.Decode(bytes.NewReader(mazetest.File(t, scene.PNG)))
	if err != nil {
		t.Fatal(err)
	}
	painted := func(wall, room, margin int, ink, paper color.Color) *image.RGBA {
		return pt.Grid{Wall: wall, Room: room, Margin: margin, Ink: ink, Paper: paper}.Of(m, r.Ends())
	}
	purple, yellow := color.RGBA{68, 1, 84, 255}, color.RGBA{253, 231, 37, 255}
	for name, img := range map[string]image.Image{
		"blocks, shrunk":        pt.Scaled(blocks, 0.63, draw.BiLinear),
		"blocks, enlarged":      pt.Scaled(blocks, 1.37, draw.NearestNeighbor),
		"thin walls, shrunk":    pt.Scaled(thin, 0.8, draw.BiLinear),
		"thin walls, enlarged":  pt.Scaled(thin, 1.7, draw.CatmullRom),
		"ours, as a chat shows": pt.Scaled(own, 0.34, draw.BiLinear),
		"screenshot":            pt.On(pt.DarkTheme, 30, blocks),
		"tight screenshot":      pt.On(pt.DarkTheme, 30, pt.InBlack(10, 10, 0).Of(m, r.Ends())),
		"plot":                  pt.On(color.White, 30, painted(10, 10, 0, purple, yellow)),
		"light blocks":          painted(6, 6, 0, color.White, color.Black),
		"light in a margin":     painted(6, 6, 6, color.White, color.Black),
		"light lines":           painted(2, 12, 9, color.White, color.Black),
		"light on transparent":  painted(2, 12, 9, color.White, color.Transparent),
		"hedges":                painted(6, 6, 0, color.RGBA{0, 128, 0, 255}, color.White),
	} {
		for _, format := range []string{"png", "jpeg"} {
			if format == "jpeg" && name == "light on transparent" {
				continue
			}
			got, err := readString(encode(t, img, format), read.Options{})
			if err != nil || mazetest.Format(got.Maze) != mazetest.Format(m) || got.Ends.Start != r.Ends().Start {
				t.Errorf("%s, %s: misread or refused (%v)", name, format, err)
			}
		}
	}
}

func TestPicturesWithNoFrame(t *testing.T) {
	t.Parallel()
	for _, text := range []string{
		"01000/01010/00010/01110/00010", "00000/11110/00000/01111/00000",
		"000000/011110/000010/111010/000000", "000/111/000",
	} {
		for _, side := range []int{1, 20} {
			m := mazetest.Parse(text)
			got, err := readString(encode(t, pt.InBlack(side, side, 0).Of(m, maze.Ends{}), "png"), read.Options{})
			if err != nil || mazetest.Format(got.Maze) != text {
				t.Errorf("%s at %d pixels a square: misread or refused (%v)", text, side, err)
			}
		}
	}
}

// A grid that is alone in its picture follows the rules for text, whatever its ends.
func TestPlainGridsReadAsTheirText(t *testing.T) {
	t.Parallel()
	perfect := mazetest.Generate(t, mazetest.Square(15, 2))
	for name, isWall := range map[string]func(maze.Point) bool{
		"closed":         func(p maze.Point) bool { return p.Row%14 == 0 || !perfect.Open(p) },
		"one opening":    func(p maze.Point) bool { return p.Row == 14 || !perfect.Open(p) },
		"three openings": func(p maze.Point) bool { return p != maze.Point{Row: 3} && !perfect.Open(p) },
		"no way through": func(p maze.Point) bool { return p.Row == 6 || !perfect.Open(p) },
	} {
		m := maze.New(15, 15, isWall)
		want, wantErr := readString(lines(mazetest.Format(m)), read.Options{})
		got, err := readString(encode(t, pt.InBlack(8, 8, 0).Of(m, maze.Ends{}), "png"), read.Options{})
		if isAsked := name == "one opening"; (err != nil) != isAsked || (wantErr != nil) != isAsked ||
			!isAsked && summary(t, got) != summary(t, want) {
			t.Errorf("%s: the picture and the text differ (%v, %v)", name, err, wantErr)
		}
	}
}

// The files in testdata were made by earlier releases or by other programs, and
// must always read the same.
func TestSavedPictures(t *testing.T) {
	t.Parallel()
	for file, want := range map[string]string{
		"own-21-stack.png":   "21×21 0,1 20,19 50",
		"own-201-solved.png": "201×201 0,1 200,199 518",
		"blocks-21.webp":     "21×21 0,1 20,19 50",
		"own-on-black.png":   "41×41 0,1 40,39 102",
		"on-its-side.jpg":    "11×21 0,1 10,19 40",
	} {
		data, err := os.ReadFile("testdata/" + file)
		if err != nil {
			t.Fatal(err)
		}
		if m, err := readString(string(data), read.Options{}); err != nil {
			t.Errorf("%s: %v", file, err)
		} else if got := summary(t, m); got != want {
			t.Errorf("%s: %s, want %s", file, got, want)
		}
	}
}

func TestOwnPicturesReadBack(t *testing.T) {
	t.Parallel()
	check := func(scene render.Scene) {
		t.Helper()
		for _, method := range []maze.Method{"", maze.Shortest, maze.Stack} {
			if method != "" {
				scene.Solution = mazetest.Solve(t, scene.Maze, method, scene.Ends)
			}
			got, err := readString(string(mazetest.File(t, scene.PNG)), read.Options{})
			if err != nil || mazetest.Format(got.Maze) != mazetest.Format(scene.Maze) ||
				got.Ends.Start != scene.Ends.Start || got.Ends.Goals[0] != scene.Ends.Goals[0] {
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

func sketch(paint func(*gg.Context)) image.Image {
	dc := gg.NewContext(240, 240)
	dc.SetColor(color.White)
	dc.Clear()
	dc.SetColor(color.Black)
	dc.SetLineWidth(3)
	paint(dc)
	return dc.Image()
}

func TestPicturesWithNoMaze(t *testing.T) {
	t.Parallel()
	rng := rand.New(rand.NewPCG(1, 2))
	photo, noise := image.NewRGBA(image.Rect(0, 0, 200, 150)), image.NewGray(image.Rect(0, 0, 200, 150))
	for y := range 150 {
		for x := range 200 {
			ripple := uint8(128 + 100*math.Sin(float64(x*y)/900))
			photo.Set(x, y, color.RGBA{uint8(x + rng.IntN(30)), uint8(y), ripple, 255})
			noise.SetGray(x, y, color.Gray{uint8(255 * rng.IntN(2))})
		}
	}
	dots := func(dc *gg.Context) {
		for i, c := range []string{"00A040", "E02020"} {
			dc.SetHexColor(c)
			dc.DrawCircle(45+150*float64(i), 47+150*float64(i), 5)
			dc.Fill()
		}
	}
	for name, img := range map[string]image.Image{
		"photograph": photo,
		"noise":      noise,
		"blank":      sketch(func(*gg.Context) {}),
		"writing": sketch(func(dc *gg.Context) {
			dc.DrawStringWrapped(strings.Repeat("no maze here ", 30), 5, 5, 0, 0, 230, 1, gg.AlignLeft)
		}),
		"logo": sketch(func(dc *gg.Context) {
			for radius := 40.0; radius < 120; radius += 35 {
				dc.DrawArc(120, 120, radius, 0.3, 6)
				dc.SetLineWidth(12)
				dc.Stroke()
			}
		}),
		"chart": sketch(func(dc *gg.Context) {
			dc.DrawRectangle(20, 20, 200, 200)
			for x := 30.0; x < 210; x += 23 {
				height := 20 + 130*rng.Float64()
				dc.DrawRectangle(x, 220-height, 11, height)
			}
			dc.Stroke()
			dots(dc)
		}),
		"diagram": sketch(func(dc *gg.Context) {
			for range 14 {
				dc.LineTo(20+200*rng.Float64(), 20+200*rng.Float64())
			}
			dc.Stroke()
			dots(dc)
		}),
	} {
		t.Run(name, func(t *testing.T) {
			if name == "photograph" {
				pt.Slow(t)
			}
			_, err := readString(encode(t, img, "png"), read.Options{})
			if name == "logo" { // rings with a gap are a maze of sorts
				wantRefusal(t, err, 0, "hardly any of it between")
				return
			}
			wantRefusal(t, err, 0, "No maze was found")
		})
	}
}

// webpOf returns a WebP of some chunks, given as names and bodies.
func webpOf(chunks ...string) string {
	sized := func(name, body string) string {
		return name + string(binary.LittleEndian.AppendUint32(nil, uint32(len(body)))) + body + "\x00"[:len(body)%2]
	}
	body := "WEBP"
	for chunk := range slices.Chunk(chunks, 2) {
		body += sized(chunk[0], chunk[1])
	}
	return sized("RIFF", body)
}

// exifOf returns EXIF data whose only directory names itself as the next.
func exifOf(orientation byte) string {
	return "MM\x00\x2A\x00\x00\x00\x08" + "\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00" +
		string(orientation) + "\x00\x00" + "\x00\x00\x00\x08"
}

// withOrientation returns files of a picture with EXIF data.
func withOrientation(t *testing.T, img image.Image, orientation byte) map[string]string {
	const pngHeader = 33 // bytes
	jpeg, png := pt.WithMetadata(encode(t, img, "jpeg"), exifOf(orientation)), encode(t, img, "png")
	body := []byte("eXIf" + exifOf(orientation))
	chunk := append(binary.BigEndian.AppendUint32(nil, uint32(len(body)-4)), body...)
	chunk = binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(body))
	return map[string]string{
		"JPEG": jpeg, "JPEG with fill bytes": jpeg[:2] + "\xFF\xFF\xFF" + jpeg[2:],
		"PNG": png[:pngHeader] + string(chunk) + png[pngHeader:],
	}
}

func TestWebPIsTurnedOrElseNamedAsAnAnimation(t *testing.T) {
	const (
		twoByOne     = "\x00\x00\x00" + "\x01\x00\x00" + "\x00\x00\x00"
		losslessData = "\x2F\x01\x00\x00\x00\x07\xD0\xFF\xFE\xF7\xBF\xFF\x81\x88\xE8\x7F\x00"
	)
	turned := webpOf("VP8X", "\x08"+twoByOne, "VP8L", losslessData, "EXIF", exifOf(6))
	if img, err := picture.Decode(t.Context(), []byte(turned)); err != nil || img.Bounds().Size() != image.Pt(1, 2) {
		t.Errorf("it was not turned (%v)", err)
	}
	animated := webpOf("VP8X", "\x02"+twoByOne, "ANIM", "\x00\x00\x00\x00\x00\x00", "ANMF", losslessData)
	_, err := readString(animated, read.Options{})
	wantRefusal(t, err, 0, "animation")
}

func TestOrientation(t *testing.T) {
	t.Parallel()
	r := maze.Recipe{Algorithm: maze.Prim, Width: 15, Height: 9, Seed: 1}
	m := mazetest.Generate(t, r)
	last := maze.Point{Row: m.Rows() - 1, Col: m.Cols() - 1}
	// For each orientation: whether rows are stored as columns, and which of them run backwards.
	for orientation, stored := range map[byte]struct{ turned, upwards, leftwards bool }{
		1: {}, 2: {leftwards: true}, 3: {upwards: true, leftwards: true}, 4: {upwards: true},
		5: {turned: true}, 6: {turned: true, leftwards: true},
		7: {turned: true, upwards: true, leftwards: true}, 8: {turned: true, upwards: true},
	} {
		rows, cols := m.Rows(), m.Cols()
		if stored.turned {
			rows, cols = cols, rows
		}
		turned := maze.New(rows, cols, func(p maze.Point) bool {
			if stored.turned {
				p.Row, p.Col = p.Col, p.Row
			}
			if stored.upwards {
				p.Row = last.Row - p.Row
			}
			if stored.leftwards {
				p.Col = last.Col - p.Col
			}
			return !m.Open(p)
		})
		for format, file := range withOrientation(t, pt.InBlack(8, 8, 0).Of(turned, maze.Ends{}), orientation) {
			got, err := readString(file, read.Options{})
			if err != nil || mazetest.Format(got.Maze) != mazetest.Format(m) ||
				got.Picture.Image.Bounds().Dx() != 8*15 {
				t.Errorf("%s, orientation %d: misread or refused (%v)", format, orientation, err)
			}
		}
	}
}

func TestPicturesOfExtremeShapes(t *testing.T) {
	t.Parallel()
	rng := rand.New(rand.NewPCG(1, 5))
	for _, size := range []image.Point{{1, 1}, {1, 5000}, {5000, 1}, {2, 3}, {17, 4000}, {4000, 17}} {
		palette := color.Palette{color.White, color.Black, color.RGBA{B: 255, A: 255}}
		img := image.NewPaletted(image.Rectangle{Max: size}, palette)
		for i := range img.Pix {
			img.Pix[i] = uint8(rng.IntN(14) / 6)
		}
		checkRead(t, encode(t, img, "png"), read.Options{})
	}
}

func TestPictureLimits(t *testing.T) {
	t.Parallel()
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
		"4,096 squares":     encode(t, pt.InBlack(1, 1, 0).Of(wide, r.Ends()), "png"),
	} {
		_, err := readString(file, read.Options{})
		wantRefusal(t, err, 0, words)
	}
}
