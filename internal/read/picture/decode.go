package picture

import (
	"bytes"
	"context"
	"image"
	"image/color"
	_ "image/gif" // for image.Decode
	"io"

	_ "golang.org/x/image/bmp" // for image.Decode
	_ "golang.org/x/image/webp"

	"mazebot/internal/phrase"
)

const (
	maxPixels       = 25_000_000
	maxPixelSide    = 32768
	maxCostlyPixels = 10_000_000 // for what takes two to four times the usual memory to decode
)

// formats spells the formats that are read. Imported packages register others, whose files may be text maps.
var formats = map[string]string{"png": "PNG", "gif": "GIF", "jpeg": "JPEG", "webp": "WebP", "bmp": "BMP"}

// Is reports whether a file starts like a picture, in a format that Decode knows.
func Is(data []byte) bool {
	_, format, _ := decodeConfig(data)
	return formats[format] != ""
}

// decodeConfig is image.DecodeConfig, but also names a PNG or a WebP whose signature is damaged.
func decodeConfig(data []byte) (image.Config, string, error) {
	config, format, err := image.DecodeConfig(newReader(data))
	switch {
	case hasAt(data, 0, "\x89PNG"):
		format = "png"
	case hasAt(data, 0, "RIFF") && hasAt(data, 8, "WEBP"):
		format = "webp"
	}
	return config, format, err
}

// newReader blanks a BMP's reserved bytes. Some programs fill them, and package image then does not know it.
func newReader(data []byte) io.Reader {
	if !hasAt(data, 0, "BM") || !hasAt(data, 15, "\x00\x00\x00") { // text may start with BM too
		return bytes.NewReader(data)
	}
	return io.MultiReader(bytes.NewReader(data[:6]), bytes.NewReader(make([]byte, 4)), bytes.NewReader(data[10:]))
}

func hasAt(data []byte, at int, magic string) bool {
	return len(data) > at && bytes.HasPrefix(data[at:], []byte(magic))
}

// Pixels returns how many pixels Decode would hold for a file. That is 0 for one that it refuses unread.
func Pixels(data []byte) int {
	pixels, _ := checkHeader(data)
	return pixels
}

// Decode returns the picture in a file, upright.
func Decode(ctx context.Context, data []byte) (image.Image, error) {
	if _, err := checkHeader(data); err != nil {
		return nil, err
	}
	img, format, err := image.Decode(contextReader{ctx, newReader(data)})
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if err != nil || img.Bounds().Empty() {
		return nil, errDamaged(format)
	}
	return upright(img, chunks(data, format)), nil
}

func errDamaged(format string) error {
	return phrase.Refuse("The %s is damaged, cut off, or of a kind that cannot be read. "+
		"Save it again as a PNG and send that.", formats[format])
}

// checkHeader returns how many pixels a picture has, or refuses one that is past a limit.
func checkHeader(data []byte) (pixels int, err error) {
	config, format, err := decodeConfig(data)
	switch w, h := config.Width, config.Height; {
	case formats[format] == "":
		return 0, phrase.Refuse("That file is not a PNG, JPEG, GIF, BMP or WebP picture. Save it as a PNG.")
	case err != nil || w <= 0 || h <= 0:
		return 0, errDamaged(format)
	case chunks(data, format)["ANMF"] != nil:
		return 0, phrase.Refuse("That WebP is an animation, which cannot be read. Send a screenshot of it.")
	case int64(w)*int64(h) > maxPixels:
		return 0, phrase.Refuse("The picture is %d×%d, over the limit of 25 million pixels. "+
			"Scale it down and send it again.", w, h)
	case w*h > maxCostlyPixels && (isDeep(config.ColorModel) || chunks(data, format)[progressiveFrame] != nil):
		return 0, phrase.Refuse("The picture is %d×%d, over the limit of 10 million pixels "+
			"for a 16-bit PNG or a progressive JPEG. Save it as an ordinary PNG.", w, h)
	case max(w, h) > maxPixelSide:
		return 0, phrase.Refuse("The picture is %d×%d, over the limit of 32,768 pixels a side. "+
			"Scale it down and send it again.", w, h)
	}
	return config.Width * config.Height, nil
}

// A contextReader stops a decoder, by failing once the context has ended.
type contextReader struct {
	ctx context.Context
	r   io.Reader
}

func (c contextReader) Read(p []byte) (int, error) {
	if err := c.ctx.Err(); err != nil {
		return 0, err
	}
	return c.r.Read(p)
}

func isDeep(m color.Model) bool { return m == color.RGBA64Model || m == color.NRGBA64Model }
