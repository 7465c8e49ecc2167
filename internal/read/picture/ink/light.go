package ink

import (
	"image"
	"slices"

	"mazebot/internal/bitmap"
	"mazebot/internal/stat"
)

// SeparatePhoto is like Separate, for a photograph of dark lines on paper under any light.
func SeparatePhoto(photo *image.RGBA) *Drawing { return separate(evenLight(photo), false, true) }

// evenLight returns a photograph of dark lines on paper as if it had been scanned. Shadows, the
// tint of the light and the desk round the paper all become white.
func evenLight(photo *image.RGBA) *image.RGBA {
	const dimmest = 40 // dimmer paper would have its grain magnified
	v := view{RGBA: photo}
	paper, out := estimatePaper(v), image.NewRGBA(photo.Rect)
	grain := grainOf(v, paper)
	lit := func(level, bare float32) uint8 {
		return uint8(min(max(int(255-255*(bare-level)/max(bare, dimmest)), 0), 255))
	}
	for at := range bitmap.Points(paper.tiles.Rect) {
		bare := unpacked(paper.tiles.At(at))
		bare = bare.Minus(bitmap.Grey(grain * max(bare.Lightness(), dimmest)))
		tile := image.Rect(0, 0, paper.tile, paper.tile).Add(at.Mul(paper.tile))
		for p := range bitmap.Points(tile.Intersect(v.Rect)) {
			c, pixel := v.colour(p.X, p.Y), out.Pix[out.PixOffset(p.X, p.Y):][:4]
			pixel[0], pixel[1], pixel[2], pixel[3] = lit(c.R, bare.R), lit(c.G, bare.G), lit(c.B, bare.B), 255
		}
	}
	return out
}

// grainOf returns by what share darker than its estimate bare paper may be.
func grainOf(v view, paper floorColours) float32 {
	darkenings := sampleMiddle(v.Rect, func(p image.Point) float32 {
		return 1 - v.colour(p.X, p.Y).Lightness()/max(paper.at(p.X, p.Y).Lightness(), 1)
	})
	// Walls darken up to half of the pixels, so the spread is measured among the lighter ones.
	usual := stat.Quantile(darkenings, 0.35)
	return min(max(usual+2*(usual-stat.Quantile(darkenings, 0.08)), 0), 0.2)
}

// estimatePaper returns the colour that bare paper has at each place. A morphological closing fills
// in whatever is dark and narrow, and leaves the edge of a shadow where it is. One just wider than
// the walls keeps even a finger's shadow. A mark is wider than that, but darker or more colourful
// than a shadow, and is filled in from a much wider closing.
func estimatePaper(v view) floorColours {
	const (
		tile          = 4
		widestMark    = 0.12 // of the picture
		deepestShadow = 0.3  // of the light beside it
		shadowTint    = 1.4  // the most by which a shadow dims one channel more than another
	)
	tiles := tileColours(v, tile, meanColour)
	_, wallWidth := usualWall(v, estimateFloor(v))
	reach := min(wallWidth*5/4, wallWidth/2+4)/tile + 1 // thick walls need little to spare
	// Eroding by one tile more puts the tiles that a shadow's edge crosses in the shadow.
	fine := bitmap.Erode(bitmap.Dilate(tiles, reach), reach+1)
	reach = max(reach, int(widestMark/2*float64(bitmap.Span(v.Rect))/tile))
	wide := bitmap.Erode(bitmap.Dilate(tiles, reach), reach+1)
	for i := range fine.Pix {
		near, far := unpacked(fine.Pix[i]), unpacked(wide.Pix[i])
		r, g, b := (near.R+1)/(far.R+1), (near.G+1)/(far.G+1), (near.B+1)/(far.B+1)
		isShadow := near.Lightness() >= deepestShadow*far.Lightness() && max(r, g, b) <= shadowTint*min(r, g, b)
		if !isShadow {
			fine.Pix[i] = wide.Pix[i]
		}
	}
	return floorColours{fine, tile}
}

func meanColour(v view, area image.Rectangle) (sum bitmap.RGB) {
	for p := range bitmap.Points(area) {
		sum = sum.Plus(v.colour(p.X, p.Y))
	}
	return sum.Times(1 / float32(bitmap.Area(area)))
}

// restoreFaded darkens the strokes that reach into a maze's box, wherever all ink near them is pale, as under glare.
func (d *Drawing) restoreFaded(box image.Rectangle) {
	const (
		near          = 4     // sixths of a pitch; every place in a maze is that near a wall
		palest, faded = 4, 60 // ink; less may be grain
	)
	g, all := d.Measure(box), *d
	all.Least = palest
	strokes := slices.DeleteFunc(all.Strokes(), func(s bitmap.Part) bool {
		return float64(s.Span()) < g.Corridor/2 || !s.Box.Overlaps(box) || !s.Box.In(d.Ink.Rect.Inset(1))
	})
	tile := max(int(g.Pitch()/6), 2)
	peaks := bitmap.New[uint8](image.Rectangle{Max: d.Ink.Rect.Max.Div(tile)}.Inset(-1))
	for _, s := range strokes {
		for p := range s.Points() {
			peaks.Set(p.Div(tile), max(peaks.At(p.Div(tile)), d.Ink.At(p)))
		}
	}
	peaks = bitmap.Dilate(peaks, near)
	for _, s := range strokes {
		for p := range s.Points() {
			if peak := int(peaks.At(p.Div(tile))); peak <= faded {
				d.Ink.Set(p, uint8(int(d.Ink.At(p))*Full/peak))
			}
		}
	}
}
