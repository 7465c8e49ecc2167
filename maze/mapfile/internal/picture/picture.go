// Package picture finds the walls and marks of a maze in a picture.
package picture

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"strings"

	"golang.org/x/image/bmp"
	"golang.org/x/image/webp"

	"mazebot/internal/phrase"
	"mazebot/maze/mapfile/internal/draft"
)

// MaxPixels is the limit on a picture's size.
const MaxPixels = 25_000_000

const (
	maxPixelSide    = 32768
	maxCostlyPixels = 10_000_000
)

type codec struct {
	name   string
	config func(io.Reader) (image.Config, error)
	decode func(io.Reader) (image.Image, error)
}

func codecOf(data []byte) *codec {
	has := func(at int, magic string) bool { return len(data) > at && bytes.HasPrefix(data[at:], []byte(magic)) }
	switch {
	case has(0, "\x89PNG"):
		return &codec{"PNG", png.DecodeConfig, png.Decode}
	case has(0, "GIF87a"), has(0, "GIF89a"):
		return &codec{"GIF", gif.DecodeConfig, gif.Decode}
	case has(0, "\xFF\xD8\xFF"):
		return &codec{"JPEG", jpeg.DecodeConfig, jpeg.Decode}
	case has(0, "RIFF") && has(8, "WEBP"):
		return &codec{"WebP", webp.DecodeConfig, webp.Decode}
	case has(0, "BM") && has(15, "\x00\x00\x00"): // text may start with BM too
		return &codec{"BMP", bmp.DecodeConfig, bmp.Decode}
	}
	return nil
}

// Is reports whether a file starts like a picture in a format that Read knows.
func Is(data []byte) bool { return codecOf(data) != nil }

func decodePicture(data []byte) (image.Image, error) {
	c := codecOf(data)
	damaged := phrase.Refuse("The %s is damaged, cut off, or of a kind that cannot be read. Save it again as a PNG and send that.", c.name)
	config, err := c.config(bytes.NewReader(data))
	switch w, h := config.Width, config.Height; {
	case err != nil || w <= 0 || h <= 0:
		return nil, damaged
	case int64(w)*int64(h) > MaxPixels:
		return nil, phrase.Refuse("The picture is %d×%d, over the limit of 25 million pixels. Scale it down and send it again.", w, h)
	case w*h > maxCostlyPixels && isCostly(data, config):
		return nil, phrase.Refuse("The picture is %d×%d, over the limit of 10 million pixels for a 16-bit PNG or a progressive JPEG. Save it as an ordinary PNG.", w, h)
	case max(w, h) > maxPixelSide:
		return nil, phrase.Refuse("The picture is %d×%d, over the limit of 32,768 pixels a side. Scale it down and send it again.", w, h)
	}
	img, err := c.decode(bytes.NewReader(data))
	if err != nil || img.Bounds().Empty() {
		return nil, damaged
	}
	return img, nil
}

// isCostly reports a picture that takes two to four times the usual memory to decode.
func isCostly(data []byte, config image.Config) bool {
	const progressiveFrame = "\xFF\xC2"
	switch config.ColorModel {
	case color.RGBA64Model, color.NRGBA64Model:
		return true
	}
	return codecOf(data).name == "JPEG" && bytes.Contains(data, []byte(progressiveFrame))
}

// errNoGrid is the failure of one attempt to find a grid; another may succeed.
var errNoGrid = errors.New("no grid")

// Read finds the maze in a file that Is a picture. wall is "dark", "light", or ""
// to work it out.
func Read(data []byte, wall string) (*draft.Map, error) {
	side, err := wallSide(wall)
	if err != nil {
		return nil, err
	}
	img, err := decodePicture(data)
	if err != nil {
		return nil, err
	}
	if side != lightWalls {
		if m, err := readOwnPicture(img); !errors.Is(err, errNoGrid) {
			return m, err
		}
	}
	// A screenshot may have a margin or two of other colours around the picture.
	const margins = 2
	twoTone := false
	area := img.Bounds()
	for range margins + 1 {
		inner := cropMargin(img, area)
		if !hasOwnMargin(img, area, inner) {
			if px := twoTones(img, area); px != nil {
				twoTone = true
				if m, err := readTwoTones(px, side); !errors.Is(err, errNoGrid) {
					return m, err
				}
			}
		}
		if inner == area {
			break
		}
		area = inner
	}
	if !twoTone {
		return nil, phrase.Refuse("The picture looks like a photograph or a blank: it has no two flat colours for wall and floor. Send a screenshot of the maze, or the map as text.")
	}
	return nil, phrase.Refuse("No square grid fits the picture's pixels. Send a sharp, upright picture of just the maze, or the map as text.")
}

// A side says which of a picture's two tones is wall.
type side int

const (
	eitherWalls side = iota
	darkWalls
	lightWalls
)

func wallSide(option string) (side, error) {
	switch strings.ToLower(option) {
	case "":
		return eitherWalls, nil
	case "dark", "black", "1", "#":
		return darkWalls, nil
	case "light", "white", "0":
		return lightWalls, nil
	}
	return 0, phrase.Refuse("A picture has no symbol %s. Give %s or %s, or leave it out.",
		phrase.Quote(option), phrase.OptionValue("wall", "dark"), phrase.OptionValue("wall", "light"))
}

func readTwoTones(px *raster, s side) (*draft.Map, error) {
	if s != lightWalls && px.hasTwoMargins() {
		return nil, errNoGrid
	}
	wall, otherWall := "dark", "light"
	if s == lightWalls || s == eitherWalls && (px.onBlack || px.wallsAreLight()) {
		px.swap()
		wall, otherWall = otherWall, wall
	}
	for i, box := range px.gridBoxes() {
		for _, l := range px.lattices(box) {
			found, err := px.sample(l)
			if errors.Is(err, errNoGrid) {
				continue
			}
			if err != nil {
				return nil, err
			}
			m := &draft.Map{Maze: found.maze, Marks: found.marks, Notes: found.notes, Wall: wall, OtherWall: otherWall}
			if i > 0 && !px.In(box.Inset(-int(l.x.period*0.8))) {
				m.Notes = append(m.Notes, phrase.Sprintf("Took the blank around the walls as a margin. If it has open squares, crop the picture to the grid."))
			}
			if s == eitherWalls {
				m.Notes = append(m.Notes, phrase.Sprintf("Took the picture's %s parts as wall (%s swaps).", wall, phrase.OptionValue("wall", otherWall)))
			}
			return m, nil
		}
	}
	return nil, errNoGrid
}
