package render

import (
	"cmp"
	"context"
	"image"
	"image/color"
	"slices"

	"mazebot/render/theme"
)

// GIF returns an animation of the route being drawn on the picture. It opens on the
// whole answer, for clients that show only the first frame.
func (o Overlay) GIF(ctx context.Context) ([]byte, error) {
	const (
		frames                 = 40
		opening, step, closing = 80, 8, 220 // hundredths of a second
	)
	d := o.newPainter(ctx, largestOverlayGIF)
	picture := d.Image().(*image.RGBA)
	bare := slices.Clone(picture.Pix)
	d.drawAll()
	colours, nearest := reduceColours(picture, d.lineColour)
	frame := image.NewPaletted(picture.Rect, colours)
	gif := newGIFEncoder(frame)
	addFrame := func(delay int) {
		for i := range frame.Pix {
			frame.Pix[i] = nearest[colourBin(picture.Pix[4*i:4*i+3])]
		}
		gif.addFrame(delay)
	}
	addFrame(opening)
	if len(d.route) == 0 {
		return gif.file(ctx)
	}
	for i := 0; i <= frames && ctx.Err() == nil; i++ {
		copy(picture.Pix, bare)
		d.drawRoute(len(d.route) * i / frames)
		addFrame(step)
	}
	gif.addFrame(closing)
	return gif.file(ctx)
}

// colourBin takes colours that agree in the top four bits of each channel as one.
func colourBin(p []uint8) int { return int(p[0]>>4)<<8 | int(p[1]>>4)<<4 | int(p[2]>>4) }

// reduceColours returns the colours that a picture uses most, and the nearest of them for each bin.
func reduceColours(picture *image.RGBA, line color.Color) (colours color.Palette, nearest [1 << 12]ink) {
	type bin struct{ pixels, r, g, b int }
	bins := make([]bin, len(nearest))
	for p := picture.Pix; len(p) >= 4; p = p[4:] {
		b := &bins[colourBin(p)]
		*b = bin{b.pixels + 1, b.r + int(p[0]), b.g + int(p[1]), b.b + int(p[2])}
	}
	slices.SortStableFunc(bins, func(a, b bin) int { return cmp.Compare(b.pixels, a.pixels) })
	colours = color.Palette{line, theme.Default().Start, theme.Default().Goal}
	for _, b := range bins[:int(transparent)-len(colours)] {
		if n := b.pixels; n > 0 {
			colours = append(colours, color.RGBA{uint8(b.r / n), uint8(b.g / n), uint8(b.b / n), 0xFF})
		}
	}
	for i := range nearest {
		middle := color.RGBA{uint8(i>>8<<4 | 8), uint8(i>>4<<4 | 8), uint8(i<<4 | 8), 0xFF}
		nearest[i] = ink(colours.Index(middle))
	}
	return colours, nearest
}
