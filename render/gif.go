package render

import (
	"bytes"
	"compress/lzw"
	"context"
	"encoding/binary"
	"image"
	"slices"
)

// transparent is the ink of a pixel that a frame leaves as it was.
const transparent ink = 255

// A gifEncoder turns the states of one paletted image into a looping GIF, writing only
// what changed. image/gif would need every frame in memory at once, which is
// over 100 MB for the largest maze.
type gifEncoder struct {
	img    *image.Paletted
	shown  []ink // the pixels as the frames so far have left them
	frames []byte
}

func newGIFEncoder(img *image.Paletted) *gifEncoder {
	return &gifEncoder{img: img, shown: bytes.Repeat([]ink{transparent}, len(img.Pix))}
}

// addFrame adds a frame that stays for so many hundredths of a second.
func (e *gifEncoder) addFrame(delay int) { e.addBelow(0, delay) }

// addBelow is addFrame for the changes from a row down. It ignores lzw's errors: every ink fits 8 bits,
// and a bytes.Buffer never fails.
func (e *gifEncoder) addBelow(top, delay int) {
	r := e.changed(top)
	var packed bytes.Buffer
	z := lzw.NewWriter(&packed, lzw.LSB, 8)
	row, blank := make([]ink, r.Dx()), bytes.Repeat([]ink{transparent}, r.Dx())
	for y := r.Min.Y; y < r.Max.Y; y++ {
		now, shown := e.img.Pix[e.img.PixOffset(r.Min.X, y):], e.shown[e.img.PixOffset(r.Min.X, y):]
		copy(row, blank)
		for x := range differences(now[:len(row)], shown) {
			row[x], shown[x] = now[x], now[x]
		}
		_, _ = z.Write(row)
	}
	_ = z.Close()

	const keepFrameAndUseTransparency = 1<<2 | 1
	e.frames = append(e.frames, 0x21, 0xF9, 4, keepFrameAndUseTransparency)
	e.frames = append(appendShorts(e.frames, delay), transparent, 0, 0x2C)
	e.frames = append(appendShorts(e.frames, r.Min.X, r.Min.Y, r.Dx(), r.Dy()), 0, 8)
	for block := range slices.Chunk(packed.Bytes(), 255) {
		e.frames = append(append(e.frames, byte(len(block))), block...)
	}
	e.frames = append(e.frames, 0)
}

// changed returns a rectangle round the pixels that differ from those shown. A frame
// cannot be empty, so with none it returns one pixel.
func (e *gifEncoder) changed(top int) image.Rectangle {
	const step = 16 // pixels, since comparing many at once is far quicker
	width := e.img.Rect.Dx()
	r := image.Rectangle{Min: e.img.Rect.Max}
	for y := top; y < e.img.Rect.Dy(); y++ {
		now, shown := e.img.Pix[y*e.img.Stride:][:width], e.shown[y*e.img.Stride:][:width]
		if bytes.Equal(now, shown) {
			continue
		}
		for !bytes.Equal(now[:r.Min.X], shown[:r.Min.X]) {
			r.Min.X = max(r.Min.X-step, 0)
		}
		for !bytes.Equal(now[r.Max.X:], shown[r.Max.X:]) {
			r.Max.X = min(r.Max.X+step, width)
		}
		r.Min.Y, r.Max.Y = min(r.Min.Y, y), y+1
	}
	if r.Empty() {
		return image.Rect(0, 0, 1, 1)
	}
	return r
}

// file returns the GIF. The palette goes in last because drawing adds to it.
func (e *gifEncoder) file(ctx context.Context) ([]byte, error) {
	if err := ctx.Err(); err != nil {
		return nil, err // frames may be missing
	}
	const globalPaletteOf256 = 0xF7
	file := appendShorts([]byte("GIF89a"), e.img.Rect.Dx(), e.img.Rect.Dy())
	file = appendRGB(append(file, globalPaletteOf256, 0, 0), e.img.Palette)
	file = append(file, make([]byte, 3*(256-len(e.img.Palette)))...)
	file = append(file, "\x21\xFF\x0BNETSCAPE2.0\x03\x01\x00\x00\x00"...) // loop for ever
	return append(append(file, e.frames...), 0x3B), nil
}

func appendShorts(dst []byte, values ...int) []byte {
	for _, v := range values {
		dst = binary.LittleEndian.AppendUint16(dst, uint16(v))
	}
	return dst
}
