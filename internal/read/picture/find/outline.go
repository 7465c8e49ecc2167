package find

import (
	"image"
	"slices"

	"mazebot/internal/bitmap"
	"mazebot/internal/read/picture/ink"
	"mazebot/internal/stat"
)

// What a pixel of Maze.Ground is.
const (
	Outside uint8 = iota
	Wall
	Floor     // of the largest connected part
	SideFloor // cut off from that
)

// outline works out the maze that a group of walls makes. It returns nil if they
// enclose no corridors.
func (s *search) outline(walls group, strokes []bitmap.Part) *Maze {
	box := walls.box()
	g := s.Measure(box)
	if g.Corridor < ink.LeastCorridor || 3*g.Corridor > float64(bitmap.Span(box)) {
		return nil
	}
	if s.finder.budget -= bitmap.Area(box); !s.finder.WithinBudget() {
		return nil
	}
	floors := enclosedFloors(walls, g)
	if len(floors) == 0 {
		return nil
	}
	m := &Maze{Box: box, WallWidth: g.Wall, Pieces: len(walls), Walls: walls}
	// An empty middle, as of a ring, is no part of the maze.
	const hall = 3 // corridors
	isHall := func(f bitmap.Part) bool { return f.Width() > hall*g.Corridor }
	m.floor, _ = stat.Cheapest(slices.Values(floors), func(f bitmap.Part) float64 { return -float64(f.Outline()) })
	m.Ground = bitmap.MaskOf(walls, box.Inset(-2)) // a mask's 1 is Wall
	for _, f := range floors {
		if m.Ground.Paint(f, SideFloor); f.First() != m.floor.First() && isHall(f) {
			continue
		}
		if m.floorArea += f.Area; 10*f.Area > m.floor.Area {
			m.largeFloors = append(m.largeFloors, f)
		} else if float64(f.Area) < g.Corridor*g.Corridor/2 {
			m.scraps = append(m.scraps, f)
		}
	}
	m.Ground.Paint(m.floor, Floor)
	m.Clearance = bitmap.Distances(only(Wall, m.Ground))
	m.measureCorridors(g)
	m.findOpenings()
	m.islands = stat.Filter(strokes, func(stroke bitmap.Part) bool { return g.IsSmall(stroke) && m.surrounds(stroke) })
	m.beside = stat.Filter(strokes, func(stroke bitmap.Part) bool {
		return 2*stroke.Span() > bitmap.Span(box) && !walls.has(stroke)
	})
	if !m.hasCorridors() {
		s.isChequered = 10*m.floor.Area < m.floorArea
		if m.wide/4 > m.narrow {
			s.finder.budget -= 3 * bitmap.Area(box) // as uneven as a photograph, so give up sooner
		}
		return nil
	}
	return m
}

// HasBridges reports whether the most intricate thing in a drawing has winding corridors in many separate
// pieces, as it does where they cross. The cells of a table are straight.
func HasBridges(d *ink.Drawing) bool {
	const long, many, leastShare = 8, 4, 0.25 // widths, pieces, and a share of the box
	for walls := range WallStrokes(d, image.Rectangle{}) {
		box := bitmap.BoxOf(walls)
		g := d.Measure(box)
		pieces := stat.Filter(enclosedFloors(walls, g), func(f bitmap.Part) bool {
			width, isBent := f.Width(), 3*f.Area < 2*bitmap.Area(f.Box)
			return isBent && width >= max(g.Corridor/2, ink.LeastCorridor) && float64(f.Area) > long*width*width
		})
		return 3*g.Wall < 2*g.Corridor && len(pieces) >= many &&
			float64(bitmap.AreaOf(pieces)) > leastShare*float64(bitmap.Area(box))
	}
	return false
}

// enclosedFloors returns the parts of the floor that the walls enclose. The outside is
// wherever a disc three corridors wide can roll from far away. It follows a rim of any
// shape, and cannot get in by an opening.
func enclosedFloors(walls group, g ink.Gauge) []bitmap.Part {
	const disc = 1.5 // corridors, from its middle
	box := walls.box()
	radius := int(min(disc*g.Corridor, float64(min(box.Dx(), box.Dy()))/4)) + 2
	area := box.Inset(-radius - 2)
	free := bitmap.Parts(fartherThan(radius*bitmap.Step, bitmap.MaskOf(walls, area)), bitmap.BySides)
	if len(free) == 0 {
		return nil
	}
	// The first part holds the corner. A little more than the radius leaves no film of floor along the rim.
	floor := bitmap.FartherThan(radius*bitmap.Step+bitmap.DiagonalStep, free[0], box.Inset(-2))
	for _, w := range walls {
		floor.Paint(w, 0)
	}
	return bitmap.Parts(floor, bitmap.BySides)
}

// fartherThan returns the pixels that are more than a distance, in bitmap's steps, from a mask.
func fartherThan(distance int, from *bitmap.Mask) *bitmap.Mask {
	distances := bitmap.Distances(from).Pix
	return bitmap.Where(from.Rect, func(i int) bool { return distances[i] > uint16(distance) })
}

// only returns the pixels of one kind of ground.
func only(kind uint8, ground *bitmap.Mask) *bitmap.Mask {
	kinds := ground.Pix
	return bitmap.Where(ground.Rect, func(i int) bool { return kinds[i] == kind })
}

// measureCorridors takes the corridors' widths from a sample of the clearances along their middle.
func (m *Maze) measureCorridors(g ink.Gauge) {
	c, width := m.Clearance.Pix, m.Clearance.Rect.Dx()
	isRidge := func(i int) bool { // no neighbour is much farther from the walls
		above, below := c[i-width-1:i-width+2], c[i+width-1:i+width+2]
		return max(c[i-1], c[i+1], slices.Max(above), slices.Max(below)) <= c[i]+bitmap.Step/2
	}
	var middles []uint16
	cranny := uint16(g.Corridor / 8 * bitmap.Step) // in a rough wall
	for i, step := 0, m.floor.Area/100_000|1; i < len(c); i += step {
		if c[i] > cranny && m.Ground.Pix[i] == Floor && isRidge(i) {
			middles = append(middles, c[i])
		}
	}
	m.narrow, m.wide = stat.Quantile(middles, 0.3), stat.Quantile(middles, 0.8)
	m.Corridor = max(2*float64(stat.Quantile(middles, 0.5))/bitmap.Step-0.5, 1)
}

// surrounds reports whether a stroke lies on the maze's floor. A letter or an arrow in an opening sticks out.
func (m *Maze) surrounds(stroke bitmap.Part) bool {
	return 10*stroke.Count(func(p image.Point) bool { return m.Ground.At(p) != Outside }) > 9*stroke.Area
}
