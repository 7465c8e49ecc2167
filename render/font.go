package render

import (
	"image"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

var boldFont = sync.OnceValue(func() *opentype.Font {
	f, _ := opentype.Parse(gobold.TTF) // the font is built in
	return f
})

// boldFace returns a new face each time, because goroutines cannot share one.
func boldFace(pixels float64) font.Face {
	face, _ := opentype.NewFace(boldFont(), &opentype.FaceOptions{Size: pixels, DPI: 72}) // it never fails
	return face
}

// write draws a text from the left end of its baseline, and returns where that ends.
func (c *canvas) write(text string, face font.Face, at image.Point, with ink, hard bool) image.Point {
	dot := fixed.P(at.X, at.Y)
	for _, r := range text {
		box, mask, _, advance, _ := face.Glyph(dot, r)
		for i, alpha := range mask.(*image.Alpha).Pix {
			eighths := (int(alpha) + 16) / 32
			if hard {
				eighths = int(alpha) / 0x80 * 8
			}
			if p := box.Min.Add(image.Pt(i%box.Dx(), i/box.Dx())); p.In(c.Rect) {
				c.cover(&c.Pix[c.PixOffset(p.X, p.Y)], with, eighths)
			}
		}
		dot.X += advance
	}
	return image.Pt(dot.X.Round(), at.Y)
}
