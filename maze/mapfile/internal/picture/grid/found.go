package grid

import (
	"image"
	"math"

	"mazebot/internal/phrase"
	"mazebot/maze"
	"mazebot/maze/mapfile/internal/draft"
	"mazebot/maze/mapfile/internal/picture/bitmap"
	"mazebot/maze/mapfile/internal/picture/find"
)

// Of returns the grid of a maze that was found in a picture, with its ends as marks. It returns
// nil if the maze has none.
func Of(m *find.Maze) *Grid {
	areas := []image.Rectangle{m.Box}
	if !m.Rooms.Empty() {
		// The walls' own box is too large if the rim runs into a background or a decoration.
		areas = []image.Rectangle{m.Rooms.Inset(-int(m.WallWidth)), m.Box}
	}
	for _, area := range areas {
		area = area.Intersect(m.Ink.Rect)
		px := inkRaster(m, area)
		walls := px.bounds(wallTone, nearWall)
		if walls.Empty() {
			continue
		}
		// A lattice much finer than the corridors fits any drawing, and a coarser one misses walls.
		if g, err := px.fit(walls); err == nil && g.Corridor() > 0.6*m.Corridor && g.Corridor() < 1.3*m.Corridor+2 {
			g.Layout = g.moved(area.Min.Add)
			if g.markEnds(m) {
				g.Layout = g.moved(m.CornerInPicture)
				return g
			}
		}
	}
	return nil
}

// inkRaster gives the tones of an area, without the ink that is no part of the maze.
func inkRaster(m *find.Maze, area image.Rectangle) *raster {
	px := &raster{Rectangle: area.Sub(area.Min), tones: make([]tone, area.Dx()*area.Dy())}
	ground := m.Ground.Crop(area).Pix
	for i, ink := range m.Ink.Crop(area).Pix {
		switch {
		case ground[i] != find.Wall:
			px.tones[i] = floorTone
		case ink < 50:
			px.tones[i] = nearFloor
		case ink < 70:
			px.tones[i] = nearWall
		default:
			px.tones[i] = wallTone
		}
	}
	return px
}

// markEnds puts a mark on the open square at each of the maze's ends. It reports whether each has one.
func (g *Grid) markEnds(m *find.Maze) bool {
	for _, end := range m.Ends {
		var square maze.Point
		least, near := math.Inf(1), g.SquareAt(end.At)
		for offset := range bitmap.Points(bitmap.Around(image.Point{}, 2)) {
			p := maze.Point{Row: near.Row + offset.Y, Col: near.Col + offset.X}
			if !g.Maze.Open(p) || end.IsOpening && !g.onBorder(p) {
				continue
			}
			if d := bitmap.Between(g.Middle(p), end.At); d < least {
				square, least = p, d
			}
		}
		if least > 1.5*m.Corridor+m.WallWidth || len(g.Marks) > 0 && g.Marks[0].Point == square {
			return false
		}
		g.Marks = append(g.Marks, draft.Mark{Point: square, Name: phrase.Sprintf("%s", end.Name)})
	}
	return true
}

func (l Layout) onBorder(p maze.Point) bool {
	return p.Row == 0 || p.Col == 0 || p.Row == len(l.ys)-2 || p.Col == len(l.xs)-2
}
