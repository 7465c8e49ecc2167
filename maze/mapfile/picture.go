package mapfile

import (
	"mazebot/maze/mapfile/internal/ends"
	"mazebot/maze/mapfile/internal/picture"
)

// MaxPixels is the limit on a picture's size.
const MaxPixels = picture.MaxPixels

// A Picture is what a Map knows about the picture that it was read from.
type Picture struct{}

// IsPicture reports whether Read would take a file that starts with these bytes
// as a picture, which costs more time and memory than text.
func IsPicture(data []byte) bool { return picture.Is(data) }

func readPicture(data []byte, opts Options) (*Map, error) {
	d, err := picture.Read(data, opts.Wall)
	if err != nil {
		return nil, err
	}
	e, notes, err := ends.Find(*d, opts.request())
	if err != nil {
		return nil, err
	}
	m := newMap(*d, e, notes, opts)
	m.Picture = &Picture{}
	return m, nil
}
