package render

import (
	"bytes"
	"context"
	"encoding/binary"
	"hash/adler32"
	"hash/crc32"
	"image"
	"image/color"
	"iter"
	"sync"

	"github.com/klauspost/compress/flate"
)

// PNG returns the scene as a picture with at least 2 pixels a square, on average.
// A painter fills in a grid. Any other shape is a drawing, as in an SVG, that is rasterized.
func (s Scene) PNG(ctx context.Context) ([]byte, error) {
	if s.Tiled != nil {
		d := s.drawing(onScreen)
		r := newRaster(d, 1000)
		r.paint(ctx, d.layers(r.wall)...)
		return encodePNG(ctx, r.Paletted)
	}
	p := newPNGPainter(ctx, s)
	p.paintScene()
	if s.Solution != nil {
		p.fadeWalls()
	}
	return encodePNG(ctx, p.Paletted)
}

// encodePNG writes an opaque paletted image. image/png never filters the rows of
// one, yet most rows here repeat the row above. The Up filter turns those into
// zeros, which cost almost nothing to compress.
func encodePNG(ctx context.Context, img *image.Paletted) ([]byte, error) {
	if err := ctx.Err(); err != nil {
		return nil, err // parts of the picture may be missing
	}
	depth := byte(8)
	if len(img.Palette) <= 16 {
		depth = 4
	}
	header := binary.BigEndian.AppendUint32(nil, uint32(img.Rect.Dx()))
	header = binary.BigEndian.AppendUint32(header, uint32(img.Rect.Dy()))
	header = append(header, depth, 3, 0, 0, 0) // paletted, deflated, not interlaced

	file := []byte("\x89PNG\r\n\x1a\n")
	file = appendChunk(file, "IHDR", header)
	file = appendChunk(file, "PLTE", appendRGB(nil, img.Palette))
	file = appendChunk(file, "IDAT", compressRows(img, depth))
	return appendChunk(file, "IEND", nil), nil
}

// compressors are reused, because making one costs as much as using it on a small picture.
var compressors = sync.Pool{New: func() any {
	z, _ := flate.NewWriter(nil, flate.BestSpeed) // the level is valid
	return z
}}

// compressRows returns a zlib stream. It frames the stream itself, so that it can compress the bands
// of a large picture at the same time, and sum a repeated row only once.
func compressRows(img *image.Paletted, depth byte) []byte {
	const zlibHeader, lastBlock = "\x78\x01", "\x03\x00"
	compress := func(from, to int) *band { return compressBand(img, depth, from, to) }
	stream, sum := []byte(zlibHeader), adler32.Checksum(nil)
	for _, b := range inBands(img.Rect.Dy(), img.Rect.Dx(), compress) {
		stream, sum = append(stream, b.deflated.Bytes()...), joinChecksums(sum, b.sum, b.length)
	}
	return binary.BigEndian.AppendUint32(append(stream, lastBlock...), sum)
}

// A band is some rows of a picture.
type band struct {
	deflated bytes.Buffer
	sum      uint32 // the Adler-32 of the filtered rows
	length   int    // of those
}

// compressBand filters and compresses some rows. A bytes.Buffer never fails, so neither does flate.
func compressBand(img *image.Paletted, depth byte, from, to int) *band {
	const filterUp = 2 // a row starts with its filter, or 0 for none
	width := img.Rect.Dx()
	size := 1 + (width*int(depth)+7)/8
	fresh, repeat := make([]byte, size), make([]byte, size)
	repeat[0] = filterUp
	repeatSum := adler32.Checksum(repeat)
	b := &band{sum: adler32.Checksum(nil), length: (to - from) * size}

	z := compressors.Get().(*flate.Writer)
	defer compressors.Put(z)
	z.Reset(&b.deflated)
	defer z.Reset(nil) // let go of the buffer
	above := make([]byte, width)
	if from > 0 {
		above = img.Pix[(from-1)*img.Stride:][:width]
	}
	for y := from; y < to; y++ {
		line, row, rowSum := img.Pix[y*img.Stride:][:width], repeat, repeatSum
		switch {
		case bytes.Equal(line, above):
		case depth == 4: // a large maze, whose rows have little in common
			packNibbles(fresh[1:], line)
			row, rowSum = fresh, adler32.Checksum(fresh)
		default: // only the few bytes that are not zero add to the checksum
			low, high := uint64(repeatSum&0xFFFF), uint64(repeatSum>>16)
			row = fresh[:copy(fresh, repeat)]
			for x := range differences(line, above) {
				row[1+x] = line[x] - above[x]
				low, high = low+uint64(row[1+x]), high+uint64(row[1+x])*uint64(width-x)
			}
			rowSum = checksumOf(low, high)
		}
		_, _ = z.Write(row)
		above, b.sum = line, joinChecksums(b.sum, rowSum, size)
	}
	_ = z.Flush()
	return b
}

// checksumOf returns an Adler-32. Its low half is 1 plus the sum of the bytes, and its
// high half the sum of the low half after each byte.
func checksumOf(low, high uint64) uint32 { return uint32(high%adlerModulus<<16 | low%adlerModulus) }

const adlerModulus = 65521

// joinChecksums returns the Adler-32 of two texts in a row, from that of each and the length of the second.
func joinChecksums(first, second uint32, length int) uint32 {
	carried := uint64(first&0xFFFF) + adlerModulus - 1
	return checksumOf(uint64(second&0xFFFF)+carried, uint64(first>>16)+uint64(second>>16)+carried*uint64(length))
}

// differences yields where two rows differ. It is quickest if they seldom do.
func differences(a, b []byte) iter.Seq[int] {
	const part = 32
	return func(yield func(int) bool) {
		for from := 0; from < len(a); from += part {
			to := min(from+part, len(a))
			if bytes.Equal(a[from:to], b[from:to]) {
				continue
			}
			for x := from; x < to; x++ {
				if a[x] != b[x] && !yield(x) {
					return
				}
			}
		}
	}
}

func packNibbles(dst, pixels []byte) {
	for ; len(pixels) >= 8; dst, pixels = dst[4:], pixels[8:] {
		v := binary.BigEndian.Uint64(pixels) // 0a0b0c0d0e0f0g0h becomes abcdefgh
		v = (v | v>>4) & 0x00FF00FF00FF00FF
		v = (v | v>>8) & 0x0000FFFF0000FFFF
		binary.BigEndian.PutUint32(dst, uint32(v|v>>16))
	}
	clear(dst)
	for i, p := range pixels {
		dst[i/2] |= p << (4 - i%2*4)
	}
}

func appendChunk(file []byte, kind string, data []byte) []byte {
	file = binary.BigEndian.AppendUint32(file, uint32(len(data)))
	start := len(file)
	file = append(append(file, kind...), data...)
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file[start:]))
}

func appendRGB(dst []byte, colours color.Palette) []byte {
	for _, c := range colours {
		r, g, b, _ := c.RGBA()
		dst = append(dst, byte(r>>8), byte(g>>8), byte(b>>8))
	}
	return dst
}
