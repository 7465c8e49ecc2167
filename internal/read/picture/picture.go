// Package picture reads the maze in a picture: as a grid of squares if it has one, and
// otherwise by tracing it pixel by pixel. A proposer offers readings, the cheapest and strictest
// first, until the judge has no doubt left. The steps are packages:
//
//	grid        reads mazebot's exact colours, or fits a lattice and holds each square against its pixels
//	ink         evens out the light, takes what differs from the floor as ink, and lifts off the marks
//	find        groups the strokes of one maze, and finds its outline, openings and ends
//	straighten  recovers the grid of a photograph
//	trace       searches the floor of a maze that has no grid
//	judge       holds each reading against the pixels, and gives the verdict
package picture

import (
	"bytes"
	"image"
	"image/jpeg"
	"image/png"

	"mazebot/internal/bitmap"
	"mazebot/internal/read/draft"
	"mazebot/internal/read/picture/ink"
	"mazebot/internal/read/picture/judge"
	"mazebot/internal/read/picture/straighten"
	"mazebot/maze"
)

// A Picture is a picture of a maze, and where that lies in it.
type Picture struct {
	Image    image.Image // upright; pixels are counted from its top left
	Corridor float64     // the usual width of a corridor, in pixels

	// Traced is set if the maze has no square grid. The map's squares are then the
	// picture's pixels, and all that is outside the maze is wall.
	Traced bool
	// Route is the way through a traced maze, which always has one. It keeps to the
	// middle of the corridors, where a search of the map would hug the walls.
	Route []maze.Point
	// Surrounded is set if the maze is a grid that was picked out from other things,
	// such as a title or a window.
	Surrounded bool

	verdict  judge.Verdict
	proposer proposer
}

// Middle returns the pixel in the middle of a square.
func (p *Picture) Middle(square maze.Point) image.Point {
	if p.Traced {
		return draft.Pixel(square)
	}
	return p.verdict.Grid.Middle(square)
}

// Pixels returns the line through the middle of some squares. Where a traced route goes by stairs,
// the line goes diagonally.
func (p *Picture) Pixels(route []maze.Point) []image.Point {
	line := make([]image.Point, 0, len(route))
	for _, square := range route {
		pixel := p.Middle(square)
		if n := len(line); p.Traced && n >= 2 {
			if d := pixel.Sub(line[n-2]); d.X*d.X == 1 && d.Y*d.Y == 1 {
				line = line[:n-1]
			}
		}
		line = append(line, pixel)
	}
	return line
}

// HasOtherMaze reports whether the picture shows a second square maze, beside the one that was read.
func (p *Picture) HasOtherMaze() bool {
	return p.Surrounded && p.proposer.hasOtherGrid(p.verdict.Found)
}

// WhyNoGrid says why a line on a traced maze cannot be marked.
func (p *Picture) WhyNoGrid() string {
	if !straighten.HasFourSides(p.verdict.Found.Walls) {
		return "Only square mazes can be marked, and this one has another shape."
	}
	return "Only square mazes can be marked, and no square grid can be made out in this picture. " +
		"If it has one, photograph it flat and in even light."
}

// File returns the picture as a new file that reads the same, and has none of the old one's metadata,
// such as where it was taken. It may be smaller, so give places in it as percentages.
func (p *Picture) File() []byte {
	const (
		smallPhoto = 500_000 // pixels
		largestPNG = 8 << 20 // bytes; a larger file may be over the upload limit
	)
	// Every pixel counts in a picture that is nothing but a grid, and in mazebot's own.
	img, isExact := p.Image, p.verdict.Found == nil || p.verdict.IsOwn
	if !isExact {
		img = ink.Reduce(img)
	}
	// A JPEG would turn whatever is transparent black.
	o, ok := img.(interface{ Opaque() bool })
	mustBePNG := !ok || !o.Opaque()
	var file bytes.Buffer // it never fails, and the picture is not empty
	if mustBePNG || isExact || bitmap.Area(img.Bounds()) < smallPhoto || !ink.IsPhoto(img) {
		encoder := png.Encoder{CompressionLevel: png.BestSpeed}
		if _ = encoder.Encode(&file, img); mustBePNG || file.Len() <= largestPNG {
			return file.Bytes()
		}
		file.Reset()
	}
	_ = jpeg.Encode(&file, img, &jpeg.Options{Quality: 93})
	return file.Bytes()
}
