package find

import (
	"image"
	"slices"

	"mazebot/maze/mapfile/internal/picture/bitmap"
)

// An rgb is a colour, or the difference between two, from 0 to 255 in each channel.
type rgb [3]float32

func (c rgb) dot(d rgb) float32 { return c[0]*d[0] + c[1]*d[1] + c[2]*d[2] }

func (c rgb) times(f float32) rgb { return rgb{c[0] * f, c[1] * f, c[2] * f} }

func (c rgb) plus(d rgb) rgb { return rgb{c[0] + d[0], c[1] + d[1], c[2] + d[2]} }

func (c rgb) lightness() float32 { return 0.3*c[0] + 0.59*c[1] + 0.11*c[2] }

// paleness ranks colours as candidates for the floor: a vivid one is likelier a mark.
func (c rgb) paleness() float32 { return 0.7*c.lightness() + 0.3*min(c[0], c[1], c[2]) }

// A view shows a picture with its walls dark: as it is, or as a negative. Whatever is
// transparent comes out white, and so is floor.
type view struct {
	*image.RGBA
	negative bool
}

func (v view) colour(x, y int) rgb {
	p := v.Pix[y*v.Stride+4*x:][:4]
	if v.negative {
		return rgb{float32(^p[0]), float32(^p[1]), float32(^p[2])}
	}
	return rgb{float32(p[0] + ^p[3]), float32(p[1] + ^p[3]), float32(p[2] + ^p[3])}
}

// A floorColours holds the colour that bare floor has in each tile of a picture. It
// follows uneven light and tinted paper.
type floorColours struct {
	*bitmap.Plane[rgb]
	tile int // pixels a side
}

// estimateFloor takes a light colour of each tile, and then fills in the tiles that
// walls darken from those around them, by a morphological closing.
func estimateFloor(v view) floorColours {
	const (
		tilesASide   = 64
		thickestWall = 6   // in tiles, from its middle
		deepestShade = 0.7 // of the light close by; anything darker is not a shadow
	)
	size := v.Rect.Size()
	tile := max(max(size.X, size.Y)/tilesASide, 6)
	tiles := bitmap.New[rgb](image.Rect(0, 0, (size.X+tile-1)/tile, (size.Y+tile-1)/tile))
	for i := range tiles.Pix {
		corner := tiles.Point(i).Mul(tile)
		tiles.Pix[i] = lightColour(v, image.Rect(0, 0, tile, tile).Add(corner).Intersect(v.Rect))
	}
	closed := spread(spread(tiles, thickestWall, lighter), thickestWall, darker)
	// A small light thing is no floor either, and the floor reaches into the tiles at its edge.
	floor := spread(spread(closed, 1, darker), 2, lighter)
	for i, nearby := range spread(floor, 2, lighter).Pix {
		if floor.Pix[i].lightness() < deepestShade*nearby.lightness() {
			floor.Pix[i] = nearby
		}
	}
	return floorColours{floor, tile}
}

// lightColour returns the mean colour of the lighter part of an area, without its very lightest.
func lightColour(v view, area image.Rectangle) rgb {
	step := max(area.Dx(), area.Dy())/4 | 1
	samples := make([]uint64, 0, 64) // paleness, then place
	for y := area.Min.Y; y < area.Max.Y; y += step {
		for x := area.Min.X; x < area.Max.X; x += step {
			samples = append(samples, uint64(v.colour(x, y).paleness())<<32|uint64(y)<<16|uint64(x))
		}
	}
	slices.Sort(samples)
	var sum rgb
	chosen := samples[len(samples)*6/10 : len(samples)*17/20+1]
	for _, sample := range chosen {
		sum = sum.plus(v.colour(int(uint16(sample)), int(uint16(sample>>16))))
	}
	return sum.times(1 / float32(len(chosen)))
}

const lighter, darker float32 = 1, -1

// spread gives each tile the lightest or darkest colour within reach of it.
func spread(tiles *bitmap.Plane[rgb], reach int, toward float32) *bitmap.Plane[rgb] {
	width, height := tiles.Rect.Dx(), tiles.Rect.Dy()
	rank := make([]float32, len(tiles.Pix))
	for _, way := range []struct{ step, length int }{{1, width}, {width, height}} {
		for i, c := range tiles.Pix {
			rank[i] = toward * c.paleness()
		}
		out := bitmap.New[rgb](tiles.Rect)
		for i := range tiles.Pix {
			best, at := i, i/way.step%way.length
			for n := max(-reach, -at); n <= min(reach, way.length-1-at); n++ {
				if j := i + n*way.step; rank[j] > rank[best] {
					best = j
				}
			}
			out.Pix[i] = tiles.Pix[best]
		}
		tiles = out
	}
	return tiles
}

// darkening fills row with how much darker than the floor each pixel of row y is, as
// if the floor were well lit.
func (f floorColours) darkening(v view, y int, row []rgb) {
	const dimmest = 80 // dimmer floor would have its noise magnified
	for x := 0; x < len(row); {
		floor := f.At(image.Pt(x/f.tile, y/f.tile))
		gain := 255 / max(floor.lightness(), dimmest)
		for end := min(x+f.tile, len(row)); x < end; x++ {
			c := v.colour(x, y)
			row[x] = rgb{(floor[0] - c[0]) * gain, (floor[1] - c[1]) * gain, (floor[2] - c[2]) * gain}
		}
	}
}
