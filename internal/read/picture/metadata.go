package picture

import (
	"bytes"
	"encoding/binary"
	"image"

	"github.com/kovidgoyal/imaging"
)

// The names of two segments of a JPEG.
const progressiveFrame, exifSegment = "\xC2", "\xE1Exif"

// chunks returns the first chunk of each name in a PNG or a WebP, or the segments of a JPEG up to its pixels.
func chunks(file []byte, format string) map[string][]byte {
	found := map[string][]byte{}
	add := func(name string, body []byte, size uint32) (rest []byte) {
		end := min(uint64(size), uint64(len(body)))
		if found[name] == nil {
			found[name] = body[:end]
		}
		return body[end:]
	}
	const most = 1000 // names; a true file has a dozen
	header := map[string]int{"png": 4, "webp": 12, "jpeg": 2}[format]
	for file = file[min(header, len(file)):]; len(file) >= 12 && len(found) < most; {
		switch marker := file[1]; {
		case format == "png": // each comes after the checksum of the last
			file = add(string(file[8:12]), file[12:], binary.BigEndian.Uint32(file[4:]))
		case format == "webp":
			file = add(string(file[:4]), file[8:], (binary.LittleEndian.Uint32(file[4:])+1)&^1)
		case format != "jpeg", file[0] == 0xFF && marker == 0xDA:
			return found
		case file[0] != 0xFF, marker == 0xFF, marker == 0, marker >= 0xD0 && marker <= 0xD7:
			file = file[1:] // as the decoder does, skip fill bytes and what is no segment
		case hasAt(file, 4, "Exif"):
			file = add(exifSegment, file[4:], uint32(binary.BigEndian.Uint16(file[2:]))-2)
		default:
			file = add(string(file[1:2]), file[2:], uint32(binary.BigEndian.Uint16(file[2:])))
		}
	}
	return found
}

// upright turns a picture the way its EXIF data says that it stands.
func upright(img image.Image, chunks map[string][]byte) image.Image {
	turns := map[uint16]func(image.Image) image.Image{
		2: imaging.FlipH, 3: imaging.Rotate180, 4: imaging.FlipV,
		5: imaging.Transpose, 6: imaging.Rotate270, 7: imaging.Transverse, 8: imaging.Rotate90,
	}
	for _, name := range []string{exifSegment, "eXIf", "EXIF"} {
		if turn := turns[orientation(chunks[name])]; turn != nil {
			return turn(img)
		}
	}
	return img
}

// orientation returns the tag of that name from the first directory of EXIF data, or 0.
// imaging's own parser follows every directory, and never returns if two point at each other.
func orientation(exif []byte) uint16 {
	const tag, entrySize = 0x112, 12
	tiff := bytes.TrimPrefix(exif, []byte("Exif\x00\x00"))
	if len(tiff) < 8 {
		return 0
	}
	var order binary.ByteOrder = binary.BigEndian
	if tiff[0] == 'I' {
		order = binary.LittleEndian
	}
	directory := tiff[min(order.Uint32(tiff[4:]), uint32(len(tiff)-2)):]
	for n, entry := order.Uint16(directory), directory[2:]; n > 0 && len(entry) >= entrySize; n-- {
		if order.Uint16(entry) == tag {
			return order.Uint16(entry[8:])
		}
		entry = entry[entrySize:]
	}
	return 0
}
