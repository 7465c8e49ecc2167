package find

import (
	"math"
	"slices"

	"mazebot/internal/bitmap"
	"mazebot/internal/read/picture/ink"
	"mazebot/internal/stat"
)

// outlines yields a maze for each of the most winding strokes, taken as a part of the walls.
func (s *search) outlines(yield func(*Maze) bool) {
	const tries = 4
	strokes := s.Strokes()
	var tried group
	for _, seed := range s.Likeliest(strokes, tries) {
		if tried.has(seed) || s.finder.ctx.Err() != nil {
			continue
		}
		g := s.Measure(seed.Box)
		walls := interlocked(group{seed}, strokes, g)
		if walls.box().Overlaps(tried.box()) && tried.winding() > 4*walls.winding() {
			continue // a fragment of a larger drawing
		}
		m := s.rejectFragment(s.bestOutline(walls, strokes, g), strokes, g)
		if tried = append(tried, walls...); m != nil {
			if m.IsWhole() {
				tried = append(tried, m.Walls...)
			}
			if !yield(m) {
				return
			}
		}
	}
}

// rejectFragment returns a maze with its shape. It returns nil for nil, and for walls that are only
// a part of a larger maze: others like them lie close by along much of their outline.
func (s *search) rejectFragment(m *Maze, strokes []bitmap.Part, g ink.Gauge) *Maze {
	const (
		tooManyRooms            = 100       // for a part of a maze to be closed by chance
		crowded, crowdedIfClean = 0.2, 0.35 // of the outline
	)
	if m == nil {
		return nil
	}
	if m.findShape(); m.IsWhole() && m.RoomCount() > tooManyRooms {
		return m
	}
	reach := int(m.Pitch())
	near := m.Box.Inset(-reach)
	isFrame := func(s bitmap.Part) bool {
		return !g.IsSmall(s) && s.Outline() < 5*(s.Box.Dx()+s.Box.Dy()) || m.IsWhole() && m.Box.In(s.Box.Inset(1))
	}
	crowd := group(stat.Filter(strokes, func(s bitmap.Part) bool {
		return float64(s.Span()) >= m.Corridor/2 && s.Box.Overlaps(near) &&
			!m.Walls.has(s) && !m.surrounds(s) && !isFrame(s)
	}))
	if 5*crowd.winding() < m.Walls.winding() {
		return m
	}
	others := bitmap.Dilate(bitmap.MaskOf(crowd, near), reach)
	var outline, beside float64
	for _, p := range bitmap.NewHull(m.Box, m.Walls...).Outline(1) {
		if p.In(s.Ink.Rect.Inset(reach / 2)) {
			outline, beside = outline+1, beside+float64(others.At(p))
		}
	}
	isClean := m.IsWhole() && m.IsRegular()
	if beside > crowdedIfClean*outline || !isClean && beside > crowded*outline {
		return nil
	}
	return m
}

// bestOutline returns the maze that a group of walls makes, after adding what it lacks.
func (s *search) bestOutline(walls group, strokes []bitmap.Part, g ink.Gauge) *Maze {
	s.isChequered = false
	m := s.outline(walls, strokes)
	if s.isChequered {
		return nil // more walls would not help
	}
	if m = s.withNeighbours(m, walls, strokes, g); m.IsWalledIn() {
		return m
	}
	if sealed := s.withRim(walls, strokes); sealed != nil {
		return sealed
	}
	if m != nil && m.gapShare() < mostGaps {
		return m // it has many openings, so the ends must be marked or given
	}
	return nil
}

// withNeighbours returns a better maze than m, which may be nil, if strokes beside its walls make one.
func (s *search) withNeighbours(m *Maze, walls group, strokes []bitmap.Part, g ink.Gauge) *Maze {
	neighbours := walls.neighbours(strokes, g)
	additions := slices.Collect(slices.Chunk(neighbours, 1))
	if len(neighbours) > 1 {
		additions = append(additions, neighbours[:2]) // both halves of a rim
	}
	var shut *Maze // by a rim with no openings, or else by a frame
	for _, added := range additions {
		isFrame := walls.box().Inset(-int(g.Wall)).In(bitmap.BoxOf(added))
		isClose := bitmap.BoxOf(added).In(walls.box().Inset(-int(2 * g.Pitch())))
		if isFrame && m.IsWhole() && !isClose || slices.ContainsFunc(added, walls.has) {
			continue
		}
		more := interlocked(slices.Concat(walls, added), strokes, g)
		switch wider := s.outline(more, strokes); {
		case isFrame && s.isRimOf(m, wider):
			return wider
		case isFrame && m.IsWhole(), !wider.improvesOn(m):
		case 2*bitmap.Area(walls.box().Intersect(wider.floor.Box)) < bitmap.Area(walls.box()):
			// The first walls were only a drawing beside the maze.
		case len(wider.openings) > 0:
			m, walls = wider, more
		case shut == nil:
			shut = wider
		}
	}
	if shut != nil && !m.IsWalledIn() {
		return shut
	}
	return m
}

// isRimOf tells a rim that is joined to no wall from a frame. It makes one more corridor round the inner
// maze, and is needed: that has too few openings, is in pieces, or has a mark beside it but at no opening.
func (s *search) isRimOf(inner, outer *Maze) bool {
	const widest = 1.7 // corridors
	if inner == nil || !outer.IsWhole() || len(outer.openings) > 0 ||
		float64(outer.floorArea-inner.floorArea) > widest*inner.Corridor*math.Pi*float64(bitmap.Span(outer.Box)) {
		return false
	}
	isBeside := func(k ink.Mark) bool {
		return !k.IsLetter && outer.isFloor(k.Middle) && inner.Ground.At(k.Middle) == Outside &&
			inner.openingBy(k.Middle, 2*inner.Pitch()) < 0
	}
	lacksWay := len(inner.openings) < 2 || len(inner.sideOpenings) > 0
	return lacksWay && !inner.IsCutInTwo() || slices.ContainsFunc(s.Marks, isBeside)
}

// withRim returns the maze that walls make once the sides that they lack are added, or nil.
func (s *search) withRim(walls group, strokes []bitmap.Part) *Maze {
	rim := walls.missingRim(s.Ink.Rect)
	if len(rim) == 0 {
		return nil
	}
	// Any wall that would have joined the missing rim is loose.
	box := walls.box().Inset(-2)
	g := s.Measure(box)
	loose := stat.Filter(strokes, func(s bitmap.Part) bool { return !g.IsSmall(s) && s.Box.In(box) && !walls.has(s) })
	m := s.outline(slices.Concat(walls, loose, rim), strokes)
	if !m.IsWalledIn() {
		return nil
	}
	m.LacksRim = true
	return m
}
