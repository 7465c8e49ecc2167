package ink

import (
	"image"
	"image/draw"
	"math"

	"github.com/kovidgoyal/imaging"

	"mazebot/internal/bitmap"
	"mazebot/internal/stat"
)

// MaxDrawn is the size in pixels to which a larger picture is reduced. A photograph has no line as fine as
// a pixel, and can be smaller.
const MaxDrawn, maxPhoto = 3_200_000, 1_900_000

// Reduce returns a copy of a picture, made smaller if it is large.
func Reduce(img image.Image) *image.RGBA {
	size := img.Bounds().Size()
	scale := math.Ceil(math.Sqrt(float64(size.X*size.Y) / MaxDrawn))
	if IsPhoto(img) {
		scale = math.Sqrt(float64(size.X*size.Y) / maxPhoto)
	}
	if scale > 1 {
		img = imaging.Resize(img, max(int(float64(size.X)/scale), 1), max(int(float64(size.Y)/scale), 1), imaging.Box)
	}
	reduced := image.NewRGBA(image.Rectangle{Max: img.Bounds().Size()})
	draw.Draw(reduced, reduced.Rect, img, img.Bounds().Min, draw.Src)
	return reduced
}

// sampleMiddle measures evenly spread pixels in the middle half of a picture.
func sampleMiddle[T any](bounds image.Rectangle, measure func(image.Point) T) []T {
	const n = 61
	samples := make([]T, n*n)
	for i := range samples {
		samples[i] = measure(bounds.Min.Add(image.Pt(bounds.Dx()*(n+2*(i%n)), bounds.Dy()*(n+2*(i/n))).Div(4 * n)))
	}
	return samples
}

func middleLightness(img image.Image) []float32 {
	return sampleMiddle(img.Bounds(), func(p image.Point) float32 {
		return bitmap.OnGrey(bitmap.ColourAt(img, p.X, p.Y), 255).Lightness()
	})
}

// IsMostlyDark reports whether most of the middle of a picture is darker than its mean, as it
// is where the walls are light.
func IsMostlyDark(img image.Image) bool {
	var sum float32
	samples := middleLightness(img)
	for _, s := range samples {
		sum += s
	}
	return stat.Quantile(samples, 0.6) < sum/float32(len(samples))
}

// IsPhoto reports a picture with no flat colour. What a program draws has one for its floor.
func IsPhoto(img image.Image) bool {
	const flatShare = 0.3
	var counts [256]int
	samples := middleLightness(img)
	for _, s := range samples {
		counts[int(s)]++
	}
	for level := range 255 {
		if float64(counts[level]+counts[level+1]) > flatShare*float64(len(samples)) {
			return false
		}
	}
	return true
}

// A view shows a picture with its walls dark: as it is, or as a negative. Whatever is
// transparent comes out white, and so is floor.
type view struct {
	*image.RGBA
	negative bool
}

func (v view) colour(x, y int) bitmap.RGB {
	if v.negative {
		p := v.Pix[y*v.Stride+4*x:][:4]
		return bitmap.RGB{R: float32(^p[0]), G: float32(^p[1]), B: float32(^p[2])}
	}
	return bitmap.OnWhite(v.RGBA, x, y)
}
