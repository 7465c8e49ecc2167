package mapfile

import (
	"image"

	"mazebot/maze"
	"mazebot/maze/mapfile/internal/picture"
)

// MaxPixels is the limit on a picture's size.
const MaxPixels = picture.MaxPixels

// A Picture is what a Map knows about the picture that it was read from.
type Picture struct {
	Image    image.Image // upright; pixels are counted from its top left
	Corridor float64     // the usual width of a corridor, in pixels

	// Traced is set if the maze has no square grid. The Map's squares are then the
	// picture's pixels, and all that is outside the maze is wall.
	Traced bool
	// Route is the way through a traced maze, which always has one. It keeps to the
	// middle of the corridors, where a search of the Map's Maze would hug the walls.
	Route []maze.Point
	// Surrounded is set if the maze is a grid that was picked out from other things,
	// such as a title or a window.
	Surrounded bool

	reading *picture.Reading
}

// Pixels returns the line through the middle of some squares, in the picture's pixels.
// Where a traced route goes by stairs, the line goes diagonally.
func (p *Picture) Pixels(route []maze.Point) []image.Point {
	line := make([]image.Point, 0, len(route))
	for _, square := range route {
		if !p.Traced {
			line = append(line, p.reading.Layout.Middle(square))
			continue
		}
		pixel := image.Pt(square.Col, square.Row)
		if n := len(line); n >= 2 {
			if d := pixel.Sub(line[n-2]); d.X*d.X == 1 && d.Y*d.Y == 1 {
				line = line[:n-1]
			}
		}
		line = append(line, pixel)
	}
	return line
}

// IsPicture reports whether Read would take a file that starts with these bytes
// as a picture, which costs more time and memory than text.
func IsPicture(data []byte) bool { return picture.Is(data) }

func readPicture(data []byte, opts Options) (*Map, error) {
	r, err := picture.Read(data, opts.Wall, opts.request())
	if err != nil {
		return nil, err
	}
	m := newMap(r.Map, r.Ends, r.Notes, opts)
	m.Picture = &Picture{
		Image: r.Image, Corridor: r.Corridor,
		Traced: r.Layout == nil, Route: r.Route, Surrounded: r.Surrounded, reading: r,
	}
	return m, nil
}
