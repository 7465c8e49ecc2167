package render

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"

	"github.com/klauspost/compress/zlib"
)

// encodePNG writes an opaque paletted image. image/png never filters the rows of
// one, yet most rows here repeat the row above. The Up filter turns those into
// zeros, which cost almost nothing to compress.
func encodePNG(img *image.Paletted) []byte {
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
	return appendChunk(file, "IEND", nil)
}

// compressRows ignores zlib's errors: its level is valid, and a bytes.Buffer
// never fails.
func compressRows(img *image.Paletted, depth byte) []byte {
	const filterNone, filterUp = 0, 2
	width := img.Rect.Dx()
	size := 1 + (width*int(depth)+7)/8
	fresh, repeat := make([]byte, size), make([]byte, size)
	fresh[0], repeat[0] = filterNone, filterUp

	var out bytes.Buffer
	z, _ := zlib.NewWriterLevel(&out, zlib.BestSpeed)
	var above []byte
	for y := range img.Rect.Dy() {
		line, row := img.Pix[y*img.Stride:][:width], fresh
		switch {
		case bytes.Equal(line, above):
			row = repeat
		case depth == 4:
			packNibbles(row[1:], line)
		default:
			copy(row[1:], line)
		}
		_, _ = z.Write(row)
		above = line
	}
	_ = z.Close()
	return out.Bytes()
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

func appendRGB(dst []byte, palette color.Palette) []byte {
	for _, c := range palette {
		r, g, b, _ := c.RGBA()
		dst = append(dst, byte(r>>8), byte(g>>8), byte(b>>8))
	}
	return dst
}
