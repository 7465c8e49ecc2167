package read_test

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"testing"

	"mazebot/internal/bitmap"
	"mazebot/internal/read"
	"mazebot/internal/read/draft"
	"mazebot/internal/testkit/mazetest"
	pt "mazebot/internal/testkit/picturetest"
	"mazebot/maze"
)

// bestShortCut returns the wall that a route would gain the most by crossing.
func bestShortCut(route []maze.Point) (wall maze.Point) {
	most := 0
	for i, a := range route {
		for j, b := range route[i:] {
			apart := draft.Pixel(b).Sub(draft.Pixel(a))
			if isRoom := a.Row%2 == 1 && a.Col%2 == 1; isRoom && apart.X*apart.X+apart.Y*apart.Y == 4 && j > most {
				wall, most = maze.Point{Row: (a.Row + b.Row) / 2, Col: (a.Col + b.Col) / 2}, j
			}
		}
	}
	return wall
}

func TestAWallOfAnyColourIsNotCrossed(t *testing.T) {
	t.Parallel()
	paper := color.Gray{215}
	for seed, c := range []color.Color{color.Gray{195}, color.White, pt.Blue, pt.Green, color.RGBA{170, 100, 40, 255}} {
		for _, wall := range []int{3, 16} {
			t.Run(fmt.Sprint(c, wall), func(t *testing.T) {
				r := mazetest.Square(21, uint32(seed))
				r.Algorithm = maze.Backtracker
				m := mazetest.Generate(t, r)
				route := mazetest.Solve(t, m, maze.Shortest, r.Ends()).Route
				g := pt.Grid{Wall: wall, Room: 16, Margin: 20, Ink: color.Black, Paper: paper}
				img := g.Of(m, r.Ends())
				pt.Fill(img, g.Square(bestShortCut(route)), c)
				got, err := readString(pt.File(img, 0), read.Options{Start: &route[0], Goal: &route[len(route)-1]})
				if err != nil {
					t.Fatal(err)
				}
				if n := len(mazetest.Solve(t, got.Maze, maze.Shortest, got.Ends).Route); n != len(route) {
					t.Errorf("the route has %d squares, want %d", n, len(route))
				}
			})
		}
	}
}

func TestPaleWallsInABoldRim(t *testing.T) {
	t.Parallel()
	r := mazetest.Square(21, 3)
	m := mazetest.Generate(t, r)
	g := pt.Grid{Wall: 2, Room: 20, Margin: 20, Ink: color.Gray{220}, Paper: color.White}
	img := g.Of(m, r.Ends())
	for _, p := range draft.Border(m.Rows(), m.Cols()) {
		if !m.Open(p) {
			pt.Fill(img, g.Square(p).Inset(-1), color.Black)
		}
	}
	var want []image.Point
	for _, p := range mazetest.Solve(t, m, maze.Shortest, r.Ends()).Route {
		want = append(want, bitmap.Centre(g.Square(p)))
	}
	if s, ok := solve(t, pt.File(img, 0), read.Options{}); !ok || !s.agreesWith(want) {
		t.Errorf("solved: %t, by %v", ok, s.route)
	}
}

func TestWallsUnderAVeilAreNotCrossed(t *testing.T) {
	t.Parallel()
	for seed := range uint64(4) {
		page, m := pt.Plain, pt.NewMaze(pt.Tilings["hexagonal"](14), "openings", seed)
		page.Size, page.Wall = 350, 2.5
		img := page.Of(m)
		veil := image.NewUniform(color.NRGBA{255, 255, 255, 215})
		draw.Draw(img, bitmap.Around(bitmap.Centre(img.Rect), 70), veil, image.Point{}, draw.Over)
		got, err := readString(pt.File(img, 0), read.Options{})
		if err != nil {
			t.Errorf("seed %d: %v", seed, err)
		} else if fault := page.Fault(m, lineOf(t, got), 25); fault != "" {
			t.Errorf("seed %d: %s", seed, fault)
		}
	}
}
