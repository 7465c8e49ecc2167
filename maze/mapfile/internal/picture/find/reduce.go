package find

import (
	"image"
	"image/draw"
	"math"

	"github.com/kovidgoyal/imaging"
)

// maxPixels is the size to which a larger picture is reduced. All of a Maze's measures are
// in the pixels of the reduced picture.
const maxPixels = 3_200_000

// ToPicture returns the picture's pixel at the middle of one of the maze's.
func (m *Maze) ToPicture(p image.Point) image.Point { return rescale(p, m.Ink.Rect.Size(), m.size) }

// FromPicture is the reverse of ToPicture.
func (m *Maze) FromPicture(p image.Point) image.Point { return rescale(p, m.size, m.Ink.Rect.Size()) }

// CornerInPicture is like ToPicture for a pixel's top left corner.
func (m *Maze) CornerInPicture(p image.Point) image.Point {
	return image.Pt(p.X*m.size.X/m.Ink.Rect.Dx(), p.Y*m.size.Y/m.Ink.Rect.Dy())
}

// Scale returns how many of the picture's pixels lie along one of the maze's.
func (m *Maze) Scale() float64 { return float64(m.size.X) / float64(m.Ink.Rect.Dx()) }

func rescale(p, from, to image.Point) image.Point {
	along := func(at, from, to int) int { return int((float64(at) + 0.5) * float64(to) / float64(from)) }
	return image.Pt(along(p.X, from.X, to.X), along(p.Y, from.Y, to.Y))
}

func reduce(img image.Image) *image.RGBA {
	size := img.Bounds().Size()
	if scale := int(math.Ceil(math.Sqrt(float64(size.X*size.Y) / maxPixels))); scale > 1 {
		img = imaging.Resize(img, max(size.X/scale, 1), max(size.Y/scale, 1), imaging.Box)
	}
	reduced := image.NewRGBA(image.Rectangle{Max: img.Bounds().Size()})
	draw.Draw(reduced, reduced.Rect, img, img.Bounds().Min, draw.Src)
	return reduced
}
