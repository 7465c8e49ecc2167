package ink_test

import (
	"image"
	"image/color"
	"image/draw"
	"testing"

	"mazebot/internal/bitmap"
	"mazebot/internal/read/picture/ink"
	"mazebot/internal/testkit/mazetest"
	pt "mazebot/internal/testkit/picturetest"
	"mazebot/maze"
)

var (
	recipe = mazetest.Square(21, 1)
	style  = pt.InBlack(4, 20, 30)
)

// drawn returns a maze and a picture of it.
func drawn(t *testing.T) (*maze.Maze, *image.RGBA) {
	m := mazetest.Generate(t, recipe)
	return m, style.Of(m, recipe.Ends())
}

func middle(p maze.Point) image.Point { return bitmap.Centre(style.Square(p)) }

// misread counts the squares whose middle a drawing has wrong.
func misread(d *ink.Drawing, m *maze.Maze) (n int) {
	for at := range bitmap.Points(image.Rect(0, 0, m.Cols(), m.Rows())) {
		if p := (maze.Point{Row: at.Y, Col: at.X}); d.Ink.At(middle(p)) >= d.Least == m.Open(p) {
			n++
		}
	}
	return n
}

// drawRoute draws the first half of the way through.
func drawRoute(t *testing.T, img *image.RGBA, m *maze.Maze, width int, c color.Color) {
	route := mazetest.Solve(t, m, maze.Shortest, recipe.Ends()).Route
	for i, p := range route[1 : len(route)/2] {
		step := image.Rectangle{middle(route[i]), middle(p)}.Canon()
		pt.Fill(img, image.Rectangle{step.Min, step.Max.Add(image.Pt(width, width))}, c)
	}
}

func TestWallsOfAnyColourAreInk(t *testing.T) {
	m := mazetest.Generate(t, recipe)
	for name, tt := range map[string]struct {
		ink, paper color.Color
		isLight    bool
	}{
		"black on white": {color.Black, color.White, false},
		"pale grey":      {color.Gray{190}, color.White, false},
		"green on cream": {pt.Green, color.RGBA{250, 240, 200, 255}, false},
		"transparent":    {color.Black, color.Transparent, false},
		"white on dark":  {color.White, pt.DarkTheme, true},
	} {
		coloured := style
		coloured.Ink, coloured.Paper = tt.ink, tt.paper
		img := coloured.Of(m, recipe.Ends())
		d := ink.Separate(img, tt.isLight)
		if n := misread(d, m); n > 0 || len(d.Marks) > 0 || ink.IsMostlyDark(img) != tt.isLight {
			t.Errorf("%s: %d squares are wrong, with marks %v", name, n, d.Marks)
		}
		if g := d.Measure(img.Rect); g != (ink.Gauge{Corridor: 20, Wall: 4}) {
			t.Errorf("%s: %+v", name, g)
		}
	}
}

func TestBlankPaperHasNoDrawing(t *testing.T) {
	if d := ink.Separate(pt.On(color.White, 50, image.NewRGBA(image.Rectangle{})), false); d != nil {
		t.Errorf("got a drawing with %d strokes", len(d.Strokes()))
	}
}

func TestMarksAreLiftedOff(t *testing.T) {
	m, img := drawn(t)
	green, red := maze.Point{Row: 3, Col: 3}, maze.Point{Row: 15, Col: 9}
	pt.Fill(img, style.Square(green).Inset(3), pt.Green)
	pt.Fill(img, style.Square(red).Inset(3), pt.Red)
	d := ink.Separate(img, false)
	if len(d.Marks) != 2 || misread(d, m) > 0 {
		t.Fatalf("marks %+v, and %d squares wrong", d.Marks, misread(d, m))
	}
	if a, b := d.Marks[0], d.Marks[1]; a.Hue != ink.Green || b.Hue != ink.Red || !b.Middle.In(style.Square(red)) {
		t.Errorf("marks %+v", d.Marks)
	}
}

func TestWallsShowOnlyThroughATranslucentMark(t *testing.T) {
	for _, opacity := range []uint8{150, 255} {
		m, img := drawn(t)
		patch := bitmap.Around(middle(maze.Point{Row: 3, Col: 3}), 20)
		draw.Draw(img, patch, image.NewUniform(color.NRGBA{255, 40, 40, opacity}), image.Point{}, draw.Over)
		d := ink.Separate(img, false)
		if isOpaque := opacity == 255; len(d.Marks) != 1 || d.Marks[0].HidesWalls != isOpaque {
			t.Errorf("opacity %d: marks %+v", opacity, d.Marks)
		} else if !isOpaque && misread(d, m) > 0 {
			t.Errorf("%d squares under the mark are wrong", misread(d, m))
		}
	}
}

func TestAWallDrawnAsAMeshIsSolid(t *testing.T) {
	m := mazetest.Generate(t, recipe)
	blocks := pt.InBlack(16, 16, 32)
	solid, mesh := blocks.Of(m, recipe.Ends()), blocks.Of(m, recipe.Ends())
	for p := range bitmap.Points(image.Rect(0, 0, 100, 100)) {
		pt.Fill(mesh, image.Rect(1, 1, 3, 3).Add(p.Mul(4)), color.White)
	}
	got, want := ink.Separate(mesh, false).Strokes(), ink.Separate(solid, false).Strokes()
	if len(got) != len(want) || got[0].Area != want[0].Area {
		t.Errorf("the first of %d strokes has %d pixels, want %d", len(got), got[0].Area, want[0].Area)
	}
}

func TestEachVersionLeavesOutItsKindOfInk(t *testing.T) {
	for name, tt := range map[string]struct {
		width   int
		pen     color.Color
		without func(*ink.Drawing) *ink.Drawing
	}{
		"a coloured route": {4, pt.Blue, (*ink.Drawing).WithoutLines},
		"a fine pen":       {1, color.Black, func(d *ink.Drawing) *ink.Drawing { return d.WithoutThin(4) }},
	} {
		m, img := drawn(t)
		if tt.without(ink.Separate(img, false)) != nil {
			t.Errorf("%s: a clean maze has such a version", name)
		}
		drawRoute(t, img, m, tt.width, tt.pen)
		d := ink.Separate(img, false)
		if misread(d, m) == 0 {
			t.Errorf("%s: the strictest version does not take it as wall", name)
		}
		if version := tt.without(d); version == nil || misread(version, m) > 0 {
			t.Errorf("%s: it is not left out, or walls are", name)
		}
	}
}

func TestAShadowIsNoInk(t *testing.T) {
	m, img := drawn(t)
	for p := range bitmap.Points(img.Rect) {
		light := 0.9 - 0.001*float64(p.X)
		if p.X+p.Y > 330 {
			light /= 2
		}
		grey := uint8(20 + light*0.9*float64(img.RGBAAt(p.X, p.Y).R))
		img.Set(p.X, p.Y, color.Gray{grey})
	}
	if !ink.IsPhoto(img) {
		t.Error("it is not taken for a photograph")
	}
	if n := misread(ink.SeparatePhoto(img), m); n > 0 {
		t.Errorf("%d squares are wrong", n)
	}
}

func TestWallsUnderGlareAreFullInk(t *testing.T) {
	m, img := drawn(t)
	for p := range bitmap.Points(img.Rect) {
		glare := min(max(1.6-bitmap.Between(p, image.Pt(150, 150))/70, 0), 0.88)
		grey := float64(img.RGBAAt(p.X, p.Y).R)
		img.Set(p.X, p.Y, color.Gray{uint8(grey + glare*(255-grey))})
	}
	if n := misread(ink.SeparatePhoto(img), m); n > 0 {
		t.Errorf("%d squares are wrong", n)
	}
}

func TestAPencilIsToldFromARoute(t *testing.T) {
	m, img := drawn(t)
	drawRoute(t, img, m, 10, pt.Blue)
	pt.Fill(img, image.Rect(100, 230, 290, 242), pt.Red)
	if got := ink.Separate(img, false).Pencils; len(got) != 1 || got[0].Value != ink.Red {
		t.Errorf("%d pencils", len(got))
	}
}

func TestOnlyALargePictureIsReduced(t *testing.T) {
	for side, want := range map[int]int{1500: 1500, 2000: 1000} {
		got := ink.Reduce(image.NewGray(image.Rect(5, 5, side+5, side+5))).Rect
		if got != image.Rect(0, 0, want, want) {
			t.Errorf("%d pixels a side become %v", side, got)
		}
	}
}
