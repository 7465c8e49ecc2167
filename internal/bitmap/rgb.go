package bitmap

import (
	"image"
	"image/color"
	"math"

	"mazebot/internal/stat"
)

// An RGB is an opaque colour, or the difference between two, from 0 to 255 in each channel.
type RGB struct{ R, G, B float32 } // unlike an array, it is kept in registers

// Grey returns the colour that has one level in each channel.
func Grey(level float32) RGB { return RGB{level, level, level} }

// Quantile returns that of each channel of some colours.
func Quantile(colours []RGB, share float64) RGB {
	return RGB{
		stat.QuantileOf(colours, share, func(c RGB) float32 { return c.R }),
		stat.QuantileOf(colours, share, func(c RGB) float32 { return c.G }),
		stat.QuantileOf(colours, share, func(c RGB) float32 { return c.B }),
	}
}

// OnGrey lays a colour on a grey background.
func OnGrey(c color.RGBA, background float32) RGB {
	through := background * float32(^c.A) / 255
	return RGB{float32(c.R) + through, float32(c.G) + through, float32(c.B) + through}
}

// OnWhite returns a pixel of a picture that begins at 0,0. Whatever is transparent is white.
func OnWhite(img *image.RGBA, x, y int) RGB {
	p := img.Pix[y*img.Stride+4*x:][:4]
	return RGB{float32(p[0] + ^p[3]), float32(p[1] + ^p[3]), float32(p[2] + ^p[3])}
}

// ToRGBA gives a colour eight bits in each channel.
func ToRGBA(c color.Color) color.RGBA {
	r, g, b, a := c.RGBA()
	return color.RGBA{uint8(r >> 8), uint8(g >> 8), uint8(b >> 8), uint8(a >> 8)}
}

// ColourAt returns a pixel of any picture. For most kinds it allocates nothing, as their At does.
func ColourAt(img image.Image, x, y int) color.RGBA {
	if direct, ok := img.(image.RGBA64Image); ok {
		c := direct.RGBA64At(x, y)
		return color.RGBA{uint8(c.R >> 8), uint8(c.G >> 8), uint8(c.B >> 8), uint8(c.A >> 8)}
	}
	return ToRGBA(img.At(x, y))
}

// Hex returns a colour as 0xRRGGBB.
func Hex(c color.RGBA) uint32 { return uint32(c.R)<<16 | uint32(c.G)<<8 | uint32(c.B) }

// Plus adds each channel.
func (c RGB) Plus(d RGB) RGB { return RGB{c.R + d.R, c.G + d.G, c.B + d.B} }

// Minus subtracts each channel.
func (c RGB) Minus(d RGB) RGB { return RGB{c.R - d.R, c.G - d.G, c.B - d.B} }

// Times scales each channel.
func (c RGB) Times(f float32) RGB { return RGB{c.R * f, c.G * f, c.B * f} }

// Dot returns the dot product.
func (c RGB) Dot(d RGB) float32 { return c.R*d.R + c.G*d.G + c.B*d.B }

// Sum adds up the channels.
func (c RGB) Sum() float32 { return c.R + c.G + c.B }

// IsNear reports whether two colours are less than a distance apart.
func (c RGB) IsNear(d RGB, distance float32) bool {
	return c.Minus(d).Dot(c.Minus(d)) < distance*distance
}

// Lightness weighs the channels as the eye does.
func (c RGB) Lightness() float32 { return 0.3*c.R + 0.59*c.G + 0.11*c.B }

// Chroma returns how far a colour is from grey.
func (c RGB) Chroma() float32 { return max(c.R, c.G, c.B) - min(c.R, c.G, c.B) }

// Strength measures a darkening much as the eye does, so that one of any colour counts.
func (c RGB) Strength() float32 {
	r, g, b := max(c.R, 0), max(c.G, 0), max(c.B, 0)
	return float32(math.Sqrt(float64(0.3*r*r + 0.59*g*g + 0.11*b*b)))
}
