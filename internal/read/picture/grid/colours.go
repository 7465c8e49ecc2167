package grid

import (
	"cmp"
	"image"
	"image/color"
	"slices"

	"mazebot/internal/bitmap"
)

func isVivid(c bitmap.RGB) bool { return c.Chroma() > 70 }

// markShare is the most of a picture that a vivid colour can take and be a mark.
const markShare = 0.15

// twoTones finds the colours of wall and floor in an area and sorts its pixels by them. onBlack is set
// if the walls are light and the floor is transparent. It fails unless the area is mostly of two colours.
func twoTones(img image.Image, area image.Rectangle) (px raster, onBlack, ok bool) {
	for _, try := range []struct {
		background float32
		vividShare float64
	}{{255, markShare}, {0, markShare}, {255, 0}} {
		if dark, light, ok := extremes(histogram(img, area, try.background), try.vividShare); ok {
			px = newRaster(img, area, func(c color.RGBA) tone {
				return toneBetween(bitmap.OnGrey(c, try.background), dark, light)
			})
			n := px.count(px.Rect)
			return px, try.background == 0, (n[wallTone]+n[floorTone])*10 >= len(px.Pix)*7
		}
	}
	return px, false, false
}

// A shade is the mean of similar colours, and their share of the picture.
type shade struct {
	bitmap.RGB
	share float64
}

func histogram(img image.Image, area image.Rectangle, background float32) []shade {
	const enough = 1 << 17
	var bins [8 * 8 * 8]struct{ r, g, b, pixels int }
	total, white := 0, int(background)/255
	// An odd step does not keep missing the walls of an even pitch.
	eachRow(img, area, bitmap.Area(area)/enough|1, func(row []uint8) {
		total += len(row) / 4
		for ; len(row) >= 4; row = row[4:] {
			through := white * int(^row[3])
			r, g, b := int(row[0])+through, int(row[1])+through, int(row[2])+through
			bin := &bins[min(r>>5, 7)<<6|min(g>>5, 7)<<3|min(b>>5, 7)]
			bin.r, bin.g, bin.b, bin.pixels = bin.r+r, bin.g+g, bin.b+b, bin.pixels+1
		}
	})
	var shades []shade
	for _, bin := range bins {
		if n := float32(bin.pixels); n > 0 {
			sum := bitmap.RGB{R: float32(bin.r), G: float32(bin.g), B: float32(bin.b)}
			shades = append(shades, shade{sum.Times(1 / n), float64(n) / float64(total)})
		}
	}
	return shades
}

// extremes returns the darkest and the lightest of the colours that a picture uses
// much. It fails if they are too alike, or the picture has many colours.
func extremes(shades []shade, vividShare float64) (dark, light bitmap.RGB, ok bool) {
	shades = slices.DeleteFunc(shades, func(s shade) bool { return isVivid(s.RGB) && s.share < vividShare })
	var first, second float64
	for _, s := range shades {
		first, second = max(first, s.share), max(second, min(first, s.share))
	}
	if first < 0.2 {
		return dark, light, false
	}
	shades = slices.DeleteFunc(shades, func(s shade) bool { return s.share < max(second/8, 0.002) })
	byLightness := func(a, b shade) int { return cmp.Compare(a.Lightness(), b.Lightness()) }
	dark, light = slices.MinFunc(shades, byLightness).RGB, slices.MaxFunc(shades, byLightness).RGB
	return dark, light, light.Lightness()-dark.Lightness() >= 20 && !dark.IsNear(light, 60)
}

// toneBetween places a colour on the line from dark to light, or names its hue
// if it lies far from that line.
func toneBetween(c, dark, light bitmap.RGB) tone {
	axis, from := light.Minus(dark), c.Minus(dark)
	along := from.Dot(axis) / axis.Dot(axis)
	var offLine float32 = 65
	switch {
	case along < 0.15:
		offLine = 95 // JPEG bleeds a mark's hue into the wall beside it,
	case along < 0.7:
		offLine = 40 // and drains it from a narrow line
	}
	if from.Dot(from)-along*along*axis.Dot(axis) > offLine*offLine {
		r, g, b := c.R, c.G, c.B
		switch {
		case g > r+50 && g > b+15:
			return green
		case r > g+70 && r > b+70 && g-b < (r-b)/2:
			return red
		case !isVivid(c):
			return nearFloor // a third shade, which is no mark
		}
		return otherColour
	}
	switch {
	case along < 0.3:
		return wallTone
	case along < 0.5:
		return nearWall
	case along < 0.7:
		return nearFloor
	}
	return floorTone
}

// alike is the distance within which two colours are the same but for noise.
const alike = 40

func cornerOf(img image.Image, area image.Rectangle) bitmap.RGB {
	return bitmap.OnGrey(bitmap.ColourAt(img, area.Min.X, area.Min.Y), 255)
}

// hasOwnMargin reports whether the margin around inner has a colour that is
// neither the wall's nor the floor's, and so must not be taken for either.
func hasOwnMargin(img image.Image, area, inner image.Rectangle) bool {
	dark, light, ok := extremes(histogram(img, inner, 255), markShare)
	corner := cornerOf(img, area)
	return ok && !corner.IsNear(dark, alike) && !corner.IsNear(light, alike)
}

// cropMargin returns what lies inside a margin of the colour of the area's corner,
// or the area itself if there is no such margin.
func cropMargin(img image.Image, area image.Rectangle) image.Rectangle {
	corner := cornerOf(img, area)
	toneOf := func(c color.RGBA) tone {
		if bitmap.OnGrey(c, 255).IsNear(corner, alike) {
			return floorTone
		}
		return wallTone
	}
	if top := bitmap.Edges(area, 1)[0]; slices.Contains(newRaster(img, top, toneOf).Pix, wallTone) {
		return area // without a pass over the whole picture
	}
	px := newRaster(img, area, toneOf)
	inner := px.bounds(wallTone)
	if inner.Empty() || !inner.In(px.Rect.Inset(1)) {
		return area
	}
	// JPEG leaves specks in the margin, up to a block away from the picture.
	for range 8 {
		next := inner
		for i, edge := range bitmap.Edges(inner, 1) {
			if px.count(edge)[floorTone]*4 > bitmap.Area(edge)*3 {
				next = next.Intersect(inner.Sub(bitmap.Sides()[i]))
			}
		}
		if next.Dx() < 32 || next.Dy() < 32 {
			break
		}
		inner = next
	}
	return inner.Add(area.Min)
}
