package render

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"

	"mazebot/maze"
	"mazebot/render/theme"
)

// A canvas is a paletted picture of a maze's squares inside a margin.
type canvas struct {
	*image.Paletted
	layout
	isWall [256]bool                 // the inks that are only used on walls
	onWall [256]ink                  // what an ink of a route or a mark becomes on a wall
	roles  map[color.RGBA]theme.Role // no blend may have one
	blends map[uint32]ink
	made   [256]blend // what each blended ink is made of
}

// A layout places squares in a picture. The reader knows saved pictures by it.
type layout struct {
	scale  int // pixels from the middle of one square to the middle of the next
	thin   int // pixels of an even row or column; an odd one has the rest of two scales
	margin int
}

func (l layout) wide() int { return 2*l.scale - l.thin }

// edge returns the first pixel of a row or column.
func (l layout) edge(i int) int { return l.margin + i/2*2*l.scale + i%2*l.thin }

// square returns the pixels of a square.
func (l layout) square(p maze.Point) image.Rectangle {
	return image.Rectangle{image.Pt(l.edge(p.Col), l.edge(p.Row)), image.Pt(l.edge(p.Col+1), l.edge(p.Row+1))}
}

// around returns a box of the given side, centred on a square.
func (l layout) around(p maze.Point, side int) image.Rectangle {
	offset := l.margin + (l.thin-side)>>1
	corner := image.Pt(offset+p.Col*l.scale, offset+p.Row*l.scale)
	return image.Rectangle{corner, corner.Add(image.Pt(side, side))}
}

// A blend is one ink laid over another, in eighths.
type blend struct {
	over, under ink
	eighths     uint8
}

// newCanvas returns a canvas that is all ground.
func newCanvas(m *maze.Maze, l layout, t theme.Theme) *canvas {
	bounds := image.Rect(0, 0, l.edge(m.Cols())+l.margin, l.edge(m.Rows())+l.margin)
	return &canvas{
		Paletted: image.NewPaletted(bounds, paletteOf(t)), layout: l, roles: t.Roles(), blends: map[uint32]ink{},
		isWall: [256]bool{inkWall: true, inkRouteOnWall: true, inkStartOnWall: true, inkGoalOnWall: true},
		onWall: [256]ink{
			inkRoute: inkRouteOnWall, inkActive: inkRouteOnWall, inkStart: inkStartOnWall, inkGoal: inkGoalOnWall,
			inkStartSquare: inkStartOnWall, inkGoalSquare: inkGoalOnWall,
		},
	}
}

func (c *canvas) line(r image.Rectangle, y int) []ink { return c.Pix[y*c.Stride+r.Min.X:][:r.Dx()] }

// group is how many squares paintSquares copies at once: one for each bit of a byte.
const group = 8

// paintSquares paints the walls and the floor.
func (c *canvas) paintSquares(m *maze.Maze) {
	inBands(m.Rows(), c.scale*c.Rect.Dx(), func(from, to int) (none struct{}) {
		c.paintRows(m, from, to)
		return none
	})
}

// paintRows copies from a table of the pixels for each way that a group of squares can be.
func (c *canvas) paintRows(m *maze.Maze, from, to int) {
	var patterns [1 << group][]ink
	walls := make([]byte, m.Cols()+group)
	for row := from; row < to; row++ {
		m.AppendRow(walls[:0], row)
		r := c.square(maze.Point{Row: row})
		r.Max.X = c.edge(m.Cols())
		first := c.line(r, r.Min.Y)
		for col := 0; col < m.Cols(); col += group {
			const gather = 0x0102040810204080 // multiplies the low bit of each byte into the top byte
			bits := binary.LittleEndian.Uint64(walls[col:]) * gather >> 56
			if patterns[bits] == nil {
				patterns[bits] = c.pattern(walls[col:][:group])
			}
			copy(first[col*c.scale:], patterns[bits])
		}
		for y := r.Min.Y + 1; y < r.Max.Y; y++ {
			copy(c.line(r, y), first)
		}
	}
}

// pattern returns a row of pixels across a group of squares.
func (c *canvas) pattern(walls []byte) []ink {
	pixels := bytes.Repeat([]ink{inkFloor}, group*c.scale)
	for col, wall := range walls {
		for x := c.edge(col); wall == 1 && x < c.edge(col+1); x++ {
			pixels[x-c.margin] = inkWall
		}
	}
	return pixels
}

// fill paints a square of the maze.
func (c *canvas) fill(p maze.Point, i ink) { c.fillRect(c.square(p), i) }

func (c *canvas) fillRect(r image.Rectangle, i ink) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		line := c.line(r, y)
		for x := range line {
			line[x] = i
		}
	}
}

// cover lays some eighths of an ink on a pixel. A blend of two others counts as the stronger of them.
// Walls get an ink of their own and no smooth edges, so that the reader can tell the walls under any mark.
func (c *canvas) cover(pixel *ink, with ink, eighths int) {
	switch under, old := *pixel, c.made[*pixel]; {
	case c.isWall[under]:
		if eighths >= 4 {
			*pixel = c.onWall[with]
		}
	case eighths >= 8:
		*pixel = with
	case eighths == 0, under == with:
	case old.eighths == 0, old.over == with:
		*pixel = c.mix(blend{with, under, uint8(eighths)})
	default:
		if *pixel = old.under; old.eighths >= 4 {
			*pixel = old.over
		}
		c.cover(pixel, with, eighths)
	}
}

func (c *canvas) colourOf(i ink) color.RGBA { return c.Palette[i].(color.RGBA) }

// addInk puts a colour in the palette. If that is full, it returns the nearest.
func (c *canvas) addInk(colour color.RGBA) ink {
	if len(c.Palette) == int(transparent) {
		return ink(c.Palette.Index(colour))
	}
	c.Palette = append(c.Palette, colour)
	return ink(len(c.Palette) - 1)
}

func (c *canvas) addWallInk(colour color.RGBA) ink {
	i := c.addInk(colour)
	c.isWall[i] = true
	return i
}

// mix returns the ink for a blend, and adds it to the palette when it is new.
// Going over an edge again does not darken it.
func (c *canvas) mix(b blend) ink {
	if old := c.made[b.under]; old.eighths > 0 && old.over == b.over {
		b = blend{b.over, old.under, max(b.eighths, old.eighths)}
	}
	key := uint32(b.over)<<16 | uint32(b.under)<<8 | uint32(b.eighths) // far quicker to look up than a struct
	if i, ok := c.blends[key]; ok {
		return i
	}
	if len(c.Palette) == int(transparent) {
		return b.over
	}
	colour := theme.Blend(c.colourOf(b.under), c.colourOf(b.over), b.eighths)
	for c.roles[colour] != theme.None {
		colour = theme.Twin(colour, 1)
	}
	i := c.addInk(colour)
	c.blends[key], c.made[i] = i, b
	return i
}
