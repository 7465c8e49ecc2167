package find

import (
	"image"
	"image/color"

	"mazebot/internal/bitmap"
	"mazebot/internal/read/picture/ink"
	"mazebot/internal/stat"
	"mazebot/render/theme"
)

// While a picture is read, its marks are two more kinds of ground.
const startMark, goalMark = SideFloor + 1, SideFloor + 2

// A paint is a colour in one of mazebot's pictures of shaped mazes, and the ground that it shows.
type paint struct {
	colour color.RGBA
	ground uint8
}

// ownPaints returns those of a picture whose corner has a colour, from the lowest layer up, or nil.
func ownPaints(corner color.RGBA) []paint {
	if t, ok := theme.WithGround(corner); ok {
		word := t.ForWord()
		return []paint{
			{t.Ground, Outside}, {t.Floor, SideFloor}, {word.Floor, SideFloor}, {word.JoinFloor(), SideFloor},
			{t.Route, SideFloor}, {t.Goal, goalMark}, {t.Start, startMark}, {word.JoinWall(), Wall}, {t.Wall, Wall},
		}
	}
	// People keep pictures from before there were themes. Those have a second pair of marks outside.
	if rgb := theme.RGB; corner == rgb(0xFFFEFE) {
		return []paint{
			{corner, Outside}, {rgb(0xFFF3D6), SideFloor}, {rgb(0xF77F50), SideFloor}, {rgb(0x2CC59A), SideFloor},
			{rgb(0x1F6FE0), SideFloor}, {rgb(0xDC4A1E), goalMark}, {rgb(0x009E73), startMark}, {rgb(0x2E3A4E), Wall},
		}
	}
	return nil
}

// groundByColour returns the ground for each colour that a picture can have: a paint, or a blend of two.
func groundByColour(paints []paint) map[color.RGBA]uint8 {
	ground := map[color.RGBA]uint8{}
	for i, over := range paints {
		for _, under := range paints[:i] {
			for eighths := uint8(1); eighths < 8; eighths++ {
				kind := under.ground
				if eighths >= 4 {
					kind = over.ground
				}
				blend := theme.Blend(under.colour, over.colour, eighths)
				if other, isTaken := ground[blend]; isTaken && (other == Wall) != (kind == Wall) {
					if kind = SideFloor; blend.G < 0x80 { // among greys, two blends may be the same
						kind = Wall
					}
				}
				ground[blend] = min(kind, SideFloor)
			}
		}
	}
	for _, p := range paints {
		ground[p.colour] = p.ground
	}
	return ground
}

// readOwnGround returns nil at the first colour that is not mazebot's, such as that of a pen.
func readOwnGround(img image.Image) *bitmap.Mask {
	const mostPixels = 6_000_000 // more than mazebot draws
	box := img.Bounds()
	last, kind := bitmap.ColourAt(img, box.Min.X, box.Min.Y), Outside
	paints := ownPaints(last)
	if paints == nil || bitmap.Area(box) > mostPixels {
		return nil
	}
	ground, byColour := bitmap.New[uint8](box.Sub(box.Min)), groundByColour(paints)
	for p := range bitmap.Points(box) {
		if colour := bitmap.ColourAt(img, p.X, p.Y); colour != last {
			var isOwn bool
			if kind, isOwn = byColour[colour]; !isOwn {
				return nil
			}
			last = colour
		}
		ground.Set(p.Sub(box.Min), kind)
	}
	return ground
}

// takeMark turns one end's mark into floor, and returns its middle. So it does with the outside round the
// mark, which joins that to its door: the nearest floor may lie behind the rim. Walls may cut the mark into
// pieces. It fails if there is none, or they are scattered.
func takeMark(ground *bitmap.Mask, kind uint8) (middle image.Point, ok bool) {
	const leastShare = 0.2 // of its box; a whole diamond has half
	pieces := bitmap.Parts(only(kind, ground), bitmap.ByCorners)
	for _, piece := range pieces {
		ground.Paint(piece, SideFloor)
	}
	box := bitmap.BoxOf(pieces)
	middle, span := bitmap.Centre(box), bitmap.Span(box)
	for p := range bitmap.Points(bitmap.Around(middle, span).Intersect(ground.Rect.Inset(1))) {
		if ground.At(p) == Outside {
			ground.Set(p, SideFloor)
		}
	}
	return middle, float64(bitmap.AreaOf(pieces)) > leastShare*float64(span*span)
}

// Own reads one of mazebot's pictures of a shaped maze by its exact colours, whatever its outline
// and however fine it is. It returns nil for any other picture, and for one that has been drawn on or shrunk.
func Own(img image.Image) *Maze {
	const leastWall = 1.5 // pixels; slanting walls of 2 measure 1.6
	ground := readOwnGround(img)
	if ground == nil {
		return nil
	}
	start, hasStart := takeMark(ground, startMark)
	goal, hasGoal := takeMark(ground, goalMark)
	wallPixels := only(Wall, ground)
	walls := group(bitmap.Parts(wallPixels, bitmap.ByCorners))
	wallWidth := 2 * float64(bitmap.AreaOf(walls)) / float64(stat.Sum(walls, bitmap.Part.Outline))
	if !hasStart || !hasGoal || len(walls) == 0 || wallWidth < leastWall {
		return nil
	}
	m := &Maze{
		Drawing: ground.Rect, Ink: bitmap.New[uint8](ground.Rect), Ground: ground, Box: walls.box(), Walls: walls,
		Clearance: bitmap.Distances(wallPixels), WallWidth: wallWidth,
		Ends: []Place{{At: start, Kind: Mark, Name: "the disc"}, {At: goal, Kind: Mark, Name: "the diamond"}},
		size: ground.Rect.Size(), centre: bitmap.Centre(walls.box()),
	}
	for _, floor := range bitmap.Parts(only(SideFloor, ground), bitmap.BySides) {
		if floor.Area > m.floor.Area {
			m.floor = floor
		}
	}
	if !m.floor.Box.In(ground.Rect.Inset(1)) {
		return nil // the picture was cropped
	}
	ground.Paint(m.floor, Floor)
	m.measureCorridors(ink.Gauge{})
	for _, end := range m.Ends {
		if m.NearestFloor(end.At) != end.At {
			return nil // it is walled in so closely that it would be moved to the floor beyond
		}
	}
	return m
}
