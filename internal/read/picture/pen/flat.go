package pen

import (
	"image"
	"math"

	"mazebot/internal/bitmap"
	"mazebot/internal/read/draft"
	"mazebot/internal/read/picture/ink"
	"mazebot/maze"
)

// square is the side of a square, in the dots that a line is followed on.
const square = 12

// A flat is a Sheet as if it had been scanned, with light floor and a margin of half a square.
// Each dot has several pixels, so that a fine line keeps its contrast.
type flat struct {
	Sheet
	middles []image.Point        // of the squares, row by row
	zoom    int                  // pixels across a dot
	blur    float64              // pixels across one pixel of the picture
	tone    *bitmap.Plane[uint8] // the darkest channel, once the floor is grey: all pens are dark in it
	colour  *bitmap.Plane[uint8] // how far a pixel's hue is from the floor's
	clean   *flat                // of Sheet.Clean, or nil

	faces []face
	even  float64 // half of the width of an even row or column, in squares; odd ones may be wider
}

// flatten returns nil if the sheet is past the limits.
func flatten(s Sheet) *flat {
	const largest = 1250 // pixels a side
	rows, cols := s.Maze.Rows(), s.Maze.Cols()
	if min(rows, cols) < 2 || max(rows, cols) > MaxSide {
		return nil
	}
	f := &flat{Sheet: s}
	for p := range draft.Squares(s.Maze) {
		f.middles = append(f.middles, s.Middle(p))
	}
	picture := ink.Reduce(s.Image)
	scale := float64(picture.Rect.Dx()) / float64(s.Image.Bounds().Dx())
	side := scale * bitmap.Between(f.middles[0], f.middles[rows*cols-1]) /
		math.Hypot(float64(rows-1), float64(cols-1))
	if side < LeastSquare {
		return nil
	}
	f.zoom = max(min(int(math.Round(side/square)), largest/square/(max(rows, cols)+1)), 1)
	f.blur = float64(f.zoom*square) / side
	if s.Clean != nil {
		clean := *f
		clean.sample(ink.Reduce(s.Clean))
		f.clean = &clean
	}
	f.sample(picture)
	return f
}

// middle returns the dot at the middle of a square.
func middle(p maze.Point) image.Point { return image.Pt(p.Col+1, p.Row+1).Mul(square) }

// locate returns where a place lies in the Sheet's picture. It is given in squares from the middle of the first.
func (f *flat) locate(col, row float64) (x, y float64) {
	cols := f.Maze.Cols()
	left, top := min(max(int(col), 0), cols-2), min(max(int(row), 0), f.Maze.Rows()-2)
	across, down := col-float64(left), row-float64(top)
	blend := func(a, b, c, d int) float64 {
		return (float64(a)*(1-across)+float64(b)*across)*(1-down) + (float64(c)*(1-across)+float64(d)*across)*down
	}
	above, below := f.middles[top*cols+left:], f.middles[(top+1)*cols+left:]
	return blend(above[0].X, above[1].X, below[0].X, below[1].X) + 0.5,
		blend(above[0].Y, above[1].Y, below[0].Y, below[1].Y) + 0.5
}

// inPicture returns the pixel of the Sheet's picture that a dot shows.
func (f *flat) inPicture(dot image.Point) image.Point {
	x, y := f.locate((float64(dot.X)+0.5)/square-1, (float64(dot.Y)+0.5)/square-1)
	return image.Pt(int(x), int(y))
}

// sample fills the planes from a copy of the Sheet's picture, in any size.
func (f *flat) sample(picture *image.RGBA) {
	size := f.Image.Bounds().Size()
	scaleX, scaleY := float64(picture.Rect.Dx())/float64(size.X), float64(picture.Rect.Dy())/float64(size.Y)
	colourAt := func(col, row float64) bitmap.RGB {
		x, y := f.locate(col, row)
		return blendAt(picture, x*scaleX, y*scaleY)
	}
	floor, wall := usualColours(f.Maze, colourAt)
	isNegative, white := wall.Sum() > floor.Sum(), bitmap.Grey(255)
	if isNegative {
		floor = white.Minus(floor)
	}
	side, grey := float64(f.zoom*square), min(floor.Sum()/3, 240)
	gain := bitmap.RGB{R: grey / max(floor.R, 16), G: grey / max(floor.G, 16), B: grey / max(floor.B, 16)}
	area := image.Rectangle{Max: middle(maze.Point{Row: f.Maze.Rows(), Col: f.Maze.Cols()}).Mul(f.zoom)}
	f.tone, f.colour = bitmap.New[uint8](area), bitmap.New[uint8](area)
	for p := range bitmap.Points(area) {
		c := colourAt((float64(p.X)+0.5)/side-1, (float64(p.Y)+0.5)/side-1)
		if isNegative {
			c = white.Minus(c)
		}
		r, g, b := c.R*gain.R, c.G*gain.G, c.B*gain.B
		low, high, i := min(r, g, b), max(r, g, b), f.tone.Index(p)
		f.tone.Pix[i], f.colour.Pix[i] = uint8(min(low, 255)), uint8(255*(high-low)/max(high, grey/2))
	}
}

// blendAt mixes the four pixels round a point. Whatever is transparent is white.
func blendAt(picture *image.RGBA, x, y float64) (c bitmap.RGB) {
	last := picture.Rect.Max.Sub(image.Pt(1, 1))
	x, y = min(max(x-0.5, 0), float64(last.X)), min(max(y-0.5, 0), float64(last.Y))
	left, top := int(x), int(y)
	across, down := float32(x)-float32(left), float32(y)-float32(top)
	add := func(x, y int, weight float32) { c = c.Plus(bitmap.OnWhite(picture, x, y).Times(weight)) }
	right, bottom := min(left+1, last.X), min(top+1, last.Y)
	add(left, top, (1-across)*(1-down))
	add(right, top, across*(1-down))
	add(left, bottom, (1-across)*down)
	add(right, bottom, across*down)
	return c
}

// usualColours returns the colours of the floor and of the walls. A route may cover half of the floor,
// so that is seen beside the middles of its squares, and where it is least like the walls.
func usualColours(m *maze.Maze, colourAt func(col, row float64) bitmap.RGB) (floor, wall bitmap.RGB) {
	const aside = 0.35 // squares
	var floors, walls []bitmap.RGB
	for at := range draft.Squares(m) {
		if col, row := float64(at.Col), float64(at.Row); m.Open(at) {
			floors = append(floors, colourAt(col+aside, row+aside))
		} else {
			walls = append(walls, colourAt(col, row))
		}
	}
	if wall = bitmap.Quantile(walls, 0.5); wall.Sum() > bitmap.Quantile(floors, 0.5).Sum() {
		return bitmap.Quantile(floors, 0.2), wall
	}
	return bitmap.Quantile(floors, 0.8), wall
}
