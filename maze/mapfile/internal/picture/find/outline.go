package find

import (
	"image"
	"slices"

	"mazebot/maze/mapfile/internal/picture/bitmap"
	"mazebot/maze/mapfile/internal/picture/ink"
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
	g := s.measure(box)
	if g.Corridor < ink.LeastCorridor || 3*g.Corridor > float64(max(box.Dx(), box.Dy())) {
		return nil
	}
	if *s.effort -= box.Dx() * box.Dy(); *s.effort < 0 {
		return nil
	}
	m := &Maze{Box: box, WallWidth: g.Wall, walls: walls, Ground: enclose(walls, g)}
	for _, w := range walls {
		m.Ground.Paint(w, Wall)
	}
	ground := m.Ground.Pix
	open := bitmap.Where(m.Ground.Rect, func(i int) bool { return ground[i] == SideFloor })
	floors := bitmap.Parts(open, bitmap.BySides)
	if len(floors) == 0 {
		return nil
	}
	m.floor = slices.MaxFunc(floors, func(a, b bitmap.Part) int { return a.Area - b.Area })
	m.Ground.Paint(m.floor, Floor)
	for _, f := range floors {
		if m.floorArea += f.Area; 10*f.Area > m.floor.Area {
			m.largeFloors = append(m.largeFloors, f)
		} else if float64(f.Area) < g.Corridor*g.Corridor/2 {
			m.scraps = append(m.scraps, f)
		}
	}
	m.measureClearance()
	m.halfWidths = m.middleClearances(g)
	m.Corridor = max(2*float64(bitmap.Quantile(m.halfWidths, 0.5))/bitmap.Step-0.5, 1)
	m.findOpenings()
	for _, stroke := range strokes {
		if g.isSmall(stroke) && m.surrounds(stroke) {
			m.islands = append(m.islands, stroke)
		}
	}
	if !m.hasCorridors() {
		s.isChequered = 10*m.floor.Area < m.floorArea
		if narrow := bitmap.Quantile(m.halfWidths, 0.3); bitmap.Quantile(m.halfWidths, 0.8)/4 > narrow {
			*s.effort -= 3 * box.Dx() * box.Dy() // as uneven as a photograph, so give up sooner
		}
		return nil
	}
	return m
}

// enclose returns the ground that the walls enclose, all as SideFloor. The outside is
// wherever a disc three corridors wide can roll from far away. It follows a rim of any
// shape, and cannot get in by an opening.
func enclose(walls group, g gauge) *bitmap.Mask {
	box := walls.box()
	radius := int(min(1.5*g.Corridor, float64(min(box.Dx(), box.Dy()))/4)) + 2
	mask := bitmap.New[uint8](box.Inset(-radius - 2))
	for _, w := range walls {
		mask.Paint(w, 1)
	}
	reach, toWall := uint16(radius*bitmap.Step), bitmap.Distances(mask).Pix
	free := bitmap.Parts(bitmap.Where(mask.Rect, func(i int) bool { return toWall[i] > reach }), bitmap.BySides)
	clear(mask.Pix)
	if len(free) > 0 {
		mask.Paint(free[0], 1) // the first part holds the corner
	}
	for i, toDisc := range bitmap.Distances(mask).Pix {
		mask.Pix[i] = Outside
		if toDisc > reach+bitmap.DiagonalStep { // a little more leaves no film of floor along the rim
			mask.Pix[i] = SideFloor
		}
	}
	return mask.Crop(box.Inset(-2))
}

func (m *Maze) measureClearance() {
	ground := m.Ground.Pix
	m.Clearance = bitmap.Distances(bitmap.Where(m.Ground.Rect, func(i int) bool { return ground[i] == Wall }))
}

// middleClearances returns a sample of the clearances along the middle of the corridors.
func (m *Maze) middleClearances(g gauge) []uint16 {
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
	return middles
}

// surrounds reports whether a stroke lies on the maze's floor. A letter or an arrow in an opening sticks out.
func (m *Maze) surrounds(stroke bitmap.Part) bool {
	inside := 0
	for p := range stroke.Points() {
		if m.Ground.At(p) != Outside {
			inside++
		}
	}
	return 10*inside > 9*stroke.Area
}

// Passable returns the least clearance, in bitmap's steps, of a passage that was drawn
// as one. Anything narrower is likelier a crack in a wall.
func (m *Maze) Passable() uint16 { return uint16(0.4 * (m.Corridor + 1) / 2 * bitmap.Step) }

// findOpenings finds where corridors meet the outside.
func (m *Maze) findOpenings() {
	ground, clearance, least := m.Ground.Pix, m.Clearance.Pix, m.Passable()
	width := m.Ground.Rect.Dx()
	wide := bitmap.Where(m.Ground.Rect, func(i int) bool { return ground[i] >= Floor && clearance[i] >= least })
	corridors := bitmap.Parts(wide, bitmap.BySides)
	mouths := wide
	clear(mouths.Pix)
	for _, part := range corridors {
		var mouth []int
		for _, run := range part.Runs {
			first := mouths.Index(run.Rect().Min)
			for i := first; i < first+int(run.Right-run.Left); i++ {
				if min(ground[i-1], ground[i+1], ground[i-width], ground[i+width]) == Outside {
					mouth = append(mouth, i)
				}
			}
		}
		// A dent in the rim is floor too, but shallow.
		area := float64(part.Area)
		isDeep := area > 2*float64(len(mouth)*len(mouth)) && area > m.Corridor*m.Corridor
		if isDeep || 10*part.Area > m.floorArea {
			for _, i := range mouth {
				mouths.Pix[i] = 1
			}
		}
	}
	for _, mouth := range bitmap.Parts(mouths, bitmap.ByCorners) {
		m.gapLength += mouth.Span()
		m.addOpening(middleOf(mouth))
	}
}

// addOpening counts gaps that are side by side as one.
func (m *Maze) addOpening(at image.Point) {
	switch {
	case m.Ground.At(at) != Floor:
		m.sideOpenings = append(m.sideOpenings, at)
	case !slices.ContainsFunc(m.openings, func(o image.Point) bool { return bitmap.Between(o, at) < m.Corridor }):
		m.openings = append(m.openings, at)
	}
}

// middleOf returns the pixel of a part that is nearest to the middle of its box.
func middleOf(part bitmap.Part) image.Point {
	middle, best := bitmap.Centre(part.Box), part.First()
	for p := range part.Points() {
		if bitmap.Between(p, middle) < bitmap.Between(best, middle) {
			best = p
		}
	}
	return best
}
