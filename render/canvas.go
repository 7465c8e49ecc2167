package render

import (
	"image"
	"image/color"

	"mazebot/maze"
)

// A canvas is a paletted picture of a maze's squares inside a margin.
type canvas struct {
	*image.Paletted
	scale  int // pixels a square
	margin int
	blends map[blend]ink
}

// A blend is one ink laid over another, in eighths.
type blend struct {
	over, under ink
	eighths     uint8
}

// newCanvas returns a canvas that is all margin.
func newCanvas(m *maze.Maze, scale, margin int) *canvas {
	bounds := image.Rect(0, 0, m.Cols()*scale+2*margin, m.Rows()*scale+2*margin)
	return &canvas{image.NewPaletted(bounds, newPalette()), scale, margin, map[blend]ink{}}
}

// square returns the pixels of a square.
func (c *canvas) square(p maze.Point) image.Rectangle {
	corner := image.Pt(c.margin+p.Col*c.scale, c.margin+p.Row*c.scale)
	return image.Rectangle{corner, corner.Add(image.Pt(c.scale, c.scale))}
}

func (c *canvas) line(r image.Rectangle, y int) []ink { return c.Pix[y*c.Stride+r.Min.X:][:r.Dx()] }

// paintSquares paints the maze, with the given ink on its open squares.
func (c *canvas) paintSquares(m *maze.Maze, floor ink) {
	scale, squares := c.scale, make([]ink, m.Cols())
	for row := range m.Rows() {
		for col := range squares {
			var open ink // a product, because a branch on random walls is slow
			if m.Open(maze.Point{Row: row, Col: col}) {
				open = 1
			}
			squares[col] = inkWall + open*(floor-inkWall)
		}
		r := c.square(maze.Point{Row: row})
		r.Max.X = c.margin + len(squares)*scale
		first := c.line(r, r.Min.Y)
		for x := range scale {
			for col, i := range squares {
				first[col*scale+x] = i
			}
		}
		for y := r.Min.Y + 1; y < r.Max.Y; y++ {
			copy(c.line(r, y), first)
		}
	}
}

func (c *canvas) fill(p maze.Point, i ink) {
	r := c.square(p)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		line := c.line(r, y)
		for x := range line {
			line[x] = i
		}
	}
}

// stamp lays ink on a square through a mask of that size, with smooth edges.
func (c *canvas) stamp(p maze.Point, mask *image.Alpha, over ink) {
	r := c.square(p)
	for y := range c.scale {
		line := c.line(r, r.Min.Y+y)
		for x, alpha := range mask.Pix[y*mask.Stride:][:c.scale] {
			switch eighths := uint8((int(alpha) + 16) / 32); eighths {
			case 0:
			case 8:
				line[x] = over
			default:
				line[x] = c.mix(blend{over, line[x], eighths})
			}
		}
	}
}

// mix returns the ink for a blend, and adds it to the palette when it is new.
func (c *canvas) mix(b blend) ink {
	if i, ok := c.blends[b]; ok {
		return i
	}
	r0, g0, b0, _ := c.Palette[b.under].RGBA()
	r1, g1, b1, _ := c.Palette[b.over].RGBA()
	part := func(under, over uint32) uint8 {
		return uint8((under*uint32(8-b.eighths) + over*uint32(b.eighths)) / 8 >> 8)
	}
	mixed := color.RGBA{part(r0, r1), part(g0, g1), part(b0, b1), 0xFF}
	if len(c.Palette) == int(transparent) {
		return b.over
	}
	c.Palette = append(c.Palette, mixed)
	c.blends[b] = ink(len(c.Palette) - 1)
	return c.blends[b]
}

// wash lays a wash through a mask of any size, centred on a square.
func (c *canvas) wash(p maze.Point, mask *image.Alpha, w *wash) {
	offset := (c.scale - mask.Rect.Dx()) / 2
	corner := c.square(p).Min.Add(image.Pt(offset, offset))
	r := mask.Rect.Add(corner).Intersect(c.Rect)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		line, alphas := c.line(r, y), mask.Pix[mask.PixOffset(r.Min.X-corner.X, y-corner.Y):]
		for x, under := range line {
			if alphas[x] >= 0x80 {
				line[x] = w[under]
			}
		}
	}
}
