package grid

import (
	"cmp"
	"errors"
	"image"
	"image/color"

	"mazebot/internal/bitmap"
	"mazebot/internal/phrase"
	"mazebot/internal/read/draft"
	"mazebot/maze"
	"mazebot/render/theme"
)

// The colours of the margin in pictures from before there were themes, which tell their style.
const (
	blocksMargin = 0xDDE3EA
	linesMargin  = 0xFEFEFD
)

// firstTone sorts the exact colours of those pictures, and those that show a fault in any.
// People keep pictures, so no colour may ever leave this list.
func firstTone(c color.RGBA) tone {
	switch bitmap.Hex(c) {
	case 0x2E3A4E, 0x8E9AAD, 0x123F8C, 0x008561, 0xC23C14, 0x1F6FE1, 0xFF7AD9:
		return wallTone
	case 0xCDEFE0, 0x2CC59A:
		return green // the start's square
	case 0xFBDDD0, 0xF77F50:
		return red // the goal's square
	case blocksMargin, 0x009E73, 0xDC4A1E, 0xC2108F, 0x4A5568:
		return otherColour // the margin, its numbers, and the marks where they reach into it
	}
	return floorTone
}

// ownTones returns what sorts the exact colours of a picture whose corner has a colour, or nil if it is
// not mazebot's.
func ownTones(corner color.RGBA) func(color.RGBA) tone {
	t, isThemed := theme.WithGround(corner)
	if !isThemed {
		if firstTone(corner) == otherColour || bitmap.Hex(corner) == linesMargin {
			return firstTone
		}
		return nil
	}
	roles := t.Roles()
	return func(c color.RGBA) tone {
		return [...]tone{
			theme.None: cmp.Or(firstTone(c), nearFloor), theme.Floor: floorTone, theme.Wall: wallTone,
			theme.Margin: otherColour, theme.StartSquare: green, theme.GoalSquare: red,
		}[roles[c]]
	}
}

// Own reads one of mazebot's pictures, by its exact colours. The start's square gives the size of all.
func Own(img image.Image) (*Grid, error) {
	const widestRoom = 200 // pixels; more than mazebot draws
	corner := img.Bounds().Min
	toneOf := ownTones(bitmap.ColourAt(img, corner.X, corner.Y))
	if toneOf == nil {
		return nil, ErrNone
	}
	px := newRaster(img, img.Bounds(), toneOf)
	room, walls := bitmap.Span(px.bounds(green)), px.bounds(wallTone)
	box := px.bounds(wallTone, floorTone, green, red) // the margin shows the edges even if no wall does
	if room == 0 && !box.Empty() && px.count(box)[wallTone] == bitmap.Area(box) {
		return nil, phrase.Refuse("This animation starts before its maze has grown. "+
			"Make the maze again from its recipe with %s.", phrase.OptionValue("format", "png"))
	}
	// Squares this small have no smooth edges. In a shrunken picture, one blend may have the start's colour.
	if room <= 2 && 100*px.count(px.Rect)[nearFloor] > len(px.Pix) {
		return nil, ErrNone
	}
	g, err := px.readOwn(box, room, room) // blocks, and then lines of each width
	for wall := 1; wall <= room && room <= widestRoom && errors.Is(err, ErrNone); wall++ {
		g, err = px.readOwn(walls, wall, room)
	}
	return g, err
}

// readOwn reads a box whose even and odd squares have the given widths. It returns ErrNone
// if the pixels disagree.
func (px raster) readOwn(box image.Rectangle, even, odd int) (*Grid, error) {
	l := straightLayout{alternate(box.Min.X, box.Max.X, even, odd), alternate(box.Min.Y, box.Max.Y, even, odd)}
	if len(l.xs) < 2 || len(l.ys) < 2 {
		return nil, ErrNone
	}
	g := &Grid{Map: draft.Map{Wall: string(Dark)}, Layout: l}
	for _, end := range []struct {
		tone tone
		name string
		role draft.Role
	}{{green, "the disc", draft.Start}, {red, "the diamond", draft.Goal}} {
		spot := px.bounds(end.tone)
		if spot.Empty() {
			continue
		}
		p := l.SquareAt(spot.Min)
		if spot != l.Pixels(p) {
			return nil, ErrNone
		}
		g.Marks = append(g.Marks, draft.Mark{Point: p, Name: phrase.Sprintf("%s", end.name), Role: end.role})
	}
	rows, cols := len(l.ys)-1, len(l.xs)-1
	if err := draft.CheckSquares(rows, cols); err != nil {
		return nil, err
	}
	agree := true
	g.Maze = maze.New(rows, cols, func(p maze.Point) bool {
		r := l.Pixels(p)
		if p.Row%2 == 0 && p.Col%2 == 0 {
			r = r.Inset(r.Dx() / 4) // a post may be round
		}
		walls := px.count(r)[wallTone]
		agree = agree && (walls == 0 || walls == bitmap.Area(r))
		return walls > 0
	})
	if !agree {
		return nil, ErrNone
	}
	return g, nil
}

// alternate cuts a stretch into squares of two widths in turn. It returns nil unless they fill it.
func alternate(from, to, even, odd int) []int {
	cuts := []int{from}
	for at := from; even > 0 && at < to; even, odd = odd, even {
		at += even
		cuts = append(cuts, at)
	}
	if cuts[len(cuts)-1] != to {
		return nil
	}
	return cuts
}
