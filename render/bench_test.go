package render

import (
	"bytes"
	"fmt"
	"testing"

	"github.com/fogleman/gg"

	"mazebot/internal/testkit/mazetest"
	"mazebot/maze"
)

// BenchmarkPicture holds our whole job against the usual way to draw with gg.
// The baseline runs first, and each job reports how many times faster it is.
func BenchmarkPicture(b *testing.B) {
	for _, size := range []int{21, 201, 501, 2001} {
		recipe := mazetest.Square(size, 1)
		var baseline float64
		b.Run(fmt.Sprintf("size=%d/baseline", size), func(b *testing.B) {
			m := mazetest.Generate(b, recipe)
			scale := newPNGPainter(b.Context(), Scene{Maze: m}).scale
			baseline = measure(b, func() []byte { return drawWallByWall(b, m, scale) })
			b.ReportMetric(float64(scale), "px/square")
		})
		b.Run(fmt.Sprintf("size=%d/mazebot", size), func(b *testing.B) {
			ours := measure(b, func() []byte { return mazetest.File(b, solved(b, recipe, maze.Shortest).PNG) })
			if baseline > 0 {
				b.ReportMetric(baseline/ours, "×faster")
			}
		})
		b.Run(fmt.Sprintf("size=%d/compression", size), func(b *testing.B) {
			p := newPNGPainter(b.Context(), solved(b, recipe, maze.Shortest))
			p.paintScene()
			measure(b, func() []byte { return encoded(b, p.Paletted) })
		})
	}
}

// BenchmarkOpenField draws the longest kind of route: the stack search covers a field
// that has no walls. The time for a square should not grow with the size.
func BenchmarkOpenField(b *testing.B) {
	for _, size := range []int{649, 2049} {
		b.Run(fmt.Sprintf("size=%d", size), func(b *testing.B) {
			m, ends := maze.NewByRow(size, size, func(int, []bool) {}), mazetest.Between(0, 0, size-1, size-1)
			seconds := measure(b, func() []byte {
				return mazetest.File(
					b,
					Scene{Maze: m, Ends: ends, Solution: mazetest.Solve(b, m, maze.Stack, ends)}.PNG,
				)
			})
			b.ReportMetric(seconds*1e9/float64(size*size), "ns/square")
		})
	}
}

func BenchmarkSVG(b *testing.B) {
	for _, size := range []int{21, 201, 2001} {
		b.Run(fmt.Sprintf("size=%d", size), func(b *testing.B) {
			measure(b, func() []byte {
				s := solved(b, mazetest.Square(size, 1), maze.Shortest)
				s.Style = Lines
				return mazetest.File(b, s.SVG)
			})
		})
	}
}

func BenchmarkAnimation(b *testing.B) {
	for _, size := range []int{21, 51, 201, 501, 2001} {
		b.Run(fmt.Sprintf("size=%d", size), func(b *testing.B) {
			measure(
				b,
				func() []byte { return mazetest.File(b, Search(solved(b, mazetest.Square(size, 1), maze.Shortest))) },
			)
		})
	}
}

func BenchmarkGrowth(b *testing.B) {
	for _, size := range []int{13, 21, 201, 2001} {
		b.Run(fmt.Sprintf("size=%d", size), func(b *testing.B) {
			c := mazetest.Carving(b, mazetest.Square(size, 1))
			s := Scene{Maze: c.Maze, Ends: c.Ends}
			measure(b, func() []byte {
				file, _ := s.GIF(b.Context(), c.Growth())
				return file
			})
		})
	}
}

// measure benchmarks the making of a file, and returns the seconds for one.
func measure(b *testing.B, makeFile func() []byte) float64 {
	b.ReportAllocs()
	size := 0
	for b.Loop() {
		size = len(makeFile())
	}
	b.ReportMetric(float64(size)/1000, "file-KB")
	return b.Elapsed().Seconds() / float64(b.N)
}

func drawWallByWall(b *testing.B, m *maze.Maze, scale int) []byte {
	dc := gg.NewContext(m.Cols()*scale, m.Rows()*scale)
	dc.SetRGB(1, 1, 1)
	dc.Clear()
	dc.SetRGB(0, 0, 0)
	for r := range m.Rows() {
		for c := range m.Cols() {
			if !m.Open(maze.Point{Row: r, Col: c}) {
				dc.DrawRectangle(float64(c*scale), float64(r*scale), float64(scale), float64(scale))
				dc.Fill()
			}
		}
	}
	var file bytes.Buffer
	if err := dc.EncodePNG(&file); err != nil {
		b.Fatal(err)
	}
	return file.Bytes()
}

func solved(t mazetest.Failer, r maze.Recipe, method maze.Method) Scene {
	m := mazetest.Generate(t, r)
	return Scene{Maze: m, Ends: r.Ends(), Solution: mazetest.Solve(t, m, method, r.Ends())}
}
