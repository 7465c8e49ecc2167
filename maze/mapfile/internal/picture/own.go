package picture

import (
	"image"
	"image/color"

	"mazebot/internal/phrase"
	"mazebot/maze"
	"mazebot/maze/mapfile/internal/draft"
)

// ownTone sorts the exact colours of mazebot's pictures, whose marks and route may
// be larger than a square but keep wall and floor apart beneath them. People keep
// these pictures, so no colour may ever leave this list.
func ownTone(c color.RGBA) tone {
	switch uint32(c.R)<<16 | uint32(c.G)<<8 | uint32(c.B) {
	case 0x2E3A4E, 0x8E9AAD, 0x123F8C, 0x008561, 0xC23C14:
		return wallTone
	case 0xCDEFE0, 0x2CC59A:
		return green // the start's square
	case 0xFBDDD0, 0xF77F50:
		return red // the goal's square
	case 0xDDE3EA, 0x009E73, 0xDC4A1E:
		return otherColour // the margin, and the marks where they reach into it
	}
	return floorTone
}

// readOwnPicture reads one of mazebot's pictures. The margin gives the grid's
// edges even if no wall does, and the start's square gives the size of all.
func readOwnPicture(img image.Image) (*draft.Map, error) {
	corner := img.Bounds().Min
	if ownTone(toRGBA(img.At(corner.X, corner.Y))) != otherColour {
		return nil, errNoGrid
	}
	px := newRaster(img, img.Bounds(), ownTone)
	box, start, goal := px.bounds(wallTone, floorTone, green, red), px.bounds(green), px.bounds(red)
	scale := start.Dx()
	if scale == 0 && !box.Empty() && px.count(box)[wallTone] == box.Dx()*box.Dy() {
		return nil, phrase.Refuse("This animation starts before its maze has grown. Make the maze again from its recipe with %s.", phrase.OptionValue("format", "png"))
	}
	if scale == 0 || box.Dx()%scale != 0 || box.Dy()%scale != 0 {
		return nil, errNoGrid
	}
	rows, cols := box.Dy()/scale, box.Dx()/scale
	if err := draft.CheckSquares(rows, cols); err != nil {
		return nil, err
	}
	pixels := func(p maze.Point) image.Rectangle {
		return image.Rect(0, 0, scale, scale).Add(box.Min).Add(image.Pt(p.Col, p.Row).Mul(scale))
	}
	agree := true
	m := maze.New(rows, cols, func(p maze.Point) bool {
		walls := px.count(pixels(p))[wallTone]
		agree = agree && (walls == 0 || walls == scale*scale)
		return walls > 0
	})
	var marks []draft.Mark
	for i, spot := range []image.Rectangle{start, goal} {
		if !spot.Empty() {
			p := maze.Point{Row: (spot.Min.Y - box.Min.Y) / scale, Col: (spot.Min.X - box.Min.X) / scale}
			agree = agree && spot == pixels(p)
			marks = append(marks, []draft.Mark{
				{Point: p, Name: phrase.Sprintf("the disc"), Role: draft.Start},
				{Point: p, Name: phrase.Sprintf("the diamond"), Role: draft.Goal},
			}[i])
		}
	}
	if !agree {
		return nil, errNoGrid
	}
	return &draft.Map{Maze: m, Marks: marks, Wall: "dark"}, nil
}
