package ink

import (
	"image"
	"slices"

	"mazebot/internal/bitmap"
)

// A floorColours holds the colour that bare floor has in each tile of a picture. It
// follows uneven light and tinted paper.
type floorColours struct {
	tiles *bitmap.Plane[uint32] // packed
	tile  int                   // pixels a side
}

func (f floorColours) at(x, y int) bitmap.RGB {
	return unpacked(f.tiles.At(image.Pt(x, y).Div(f.tile)))
}

// estimateFloor takes a light colour of each tile, and then fills in the tiles that
// walls darken from those around them, by a morphological closing.
func estimateFloor(v view) floorColours {
	const (
		tilesASide   = 64
		thickestWall = 6   // in tiles, from its middle
		deepestShade = 0.7 // of the light close by; anything darker is not a shadow
	)
	tile := max(bitmap.Span(v.Rect)/tilesASide, 6)
	tiles := tileColours(v, tile, lightColour)
	// A small light thing is no floor either, and the floor reaches into the tiles at its edge.
	tiles = bitmap.Dilate(bitmap.Erode(bitmap.Dilate(tiles, thickestWall), thickestWall+1), 2)
	for i, nearby := range bitmap.Dilate(tiles, 2).Pix {
		if lightness(tiles.Pix[i]) < deepestShade*lightness(nearby) {
			tiles.Pix[i] = nearby
		}
	}
	return floorColours{tiles, tile}
}

// tileColours returns a packed colour for each tile of a picture.
func tileColours(v view, tile int, colourOf func(view, image.Rectangle) bitmap.RGB) *bitmap.Plane[uint32] {
	size := v.Rect.Size()
	tiles := bitmap.New[uint32](image.Rect(0, 0, (size.X+tile-1)/tile, (size.Y+tile-1)/tile))
	for i := range tiles.Pix {
		corner := tiles.Point(i).Mul(tile)
		tiles.Pix[i] = packed(colourOf(v, image.Rect(0, 0, tile, tile).Add(corner).Intersect(v.Rect)))
	}
	return tiles
}

// lightColour returns the mean colour of the lighter part of an area, without its very lightest.
func lightColour(v view, area image.Rectangle) bitmap.RGB {
	step := bitmap.Span(area)/4 | 1
	samples := make([]uint64, 0, 64) // paleness, then place
	for y := area.Min.Y; y < area.Max.Y; y += step {
		for x := area.Min.X; x < area.Max.X; x += step {
			samples = append(samples, uint64(paleness(v.colour(x, y)))<<32|uint64(y)<<16|uint64(x))
		}
	}
	slices.Sort(samples)
	var sum bitmap.RGB
	chosen := samples[len(samples)*6/10 : len(samples)*17/20+1]
	for _, sample := range chosen {
		sum = sum.Plus(v.colour(int(uint16(sample)), int(uint16(sample>>16))))
	}
	return sum.Times(1 / float32(len(chosen)))
}

// darkenings visits each run of one colour in every step-th row, with how much darker than the floor it
// is, as if the floor were well lit.
func (f floorColours) darkenings(v view, step int, visit func(bitmap.Run, bitmap.RGB)) {
	const dimmest = 80 // dimmer floor would have its noise magnified
	for y := 0; y < v.Rect.Dy(); y += step {
		row := v.Pix[y*v.Stride:]
		for x := 0; x < v.Rect.Dx(); {
			floor := f.at(x, y)
			gain := 255 / max(floor.Lightness(), dimmest)
			for end := min(x+f.tile, v.Rect.Dx()); x < end; {
				from, pixel := x, [4]uint8(row[4*x:])
				for x < end && [4]uint8(row[4*x:]) == pixel {
					x++
				}
				run := bitmap.Run{Y: int32(y), Left: int32(from), Right: int32(x)}
				visit(run, floor.Minus(v.colour(from, y)).Times(gain))
			}
		}
	}
}

// paleness ranks colours as candidates for the floor: a vivid one is likelier a mark.
func paleness(c bitmap.RGB) float32 { return 0.7*c.Lightness() + 0.3*min(c.R, c.G, c.B) }

// packed returns a colour as a number that is higher for a paler one.
func packed(c bitmap.RGB) uint32 {
	return uint32(paleness(c))<<24 | uint32(c.R)<<16 | uint32(c.G)<<8 | uint32(c.B)
}

func unpacked(c uint32) bitmap.RGB {
	return bitmap.RGB{R: float32(uint8(c >> 16)), G: float32(uint8(c >> 8)), B: float32(uint8(c))}
}

func lightness(packed uint32) float32 { return unpacked(packed).Lightness() }
