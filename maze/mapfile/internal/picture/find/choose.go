package find

import (
	"slices"

	"mazebot/maze/mapfile/internal/picture/bitmap"
)

// chooseWalls tries the most winding strokes in turn as a part of the walls.
func (s *sheet) chooseWalls(strokes []bitmap.Part) *Maze {
	const tries = 3
	var tried group
	for _, seed := range mostWinding(strokes, tries) {
		if tried.has(seed) {
			continue
		}
		g := s.measure(seed.Box)
		walls := interlocked(group{seed}, strokes, g)
		if walls.box().Overlaps(tried.box()) && tried.winding() > 4*walls.winding() {
			continue // a fragment of a larger drawing
		}
		if m := s.bestOutline(walls, strokes, g); m != nil {
			return m
		}
		if len(tried) == 0 {
			// Without a rim to hold them together, the walls may be loose all over the picture.
			if m := s.withRim(slices.DeleteFunc(slices.Clone(strokes), g.isSmall), strokes); m != nil {
				return m
			}
		}
		tried = append(tried, walls...)
	}
	return nil
}

// bestOutline returns the maze that a group of walls makes, after dropping a frame from it
// or adding what it lacks.
func (s *sheet) bestOutline(walls group, strokes []bitmap.Part, g gauge) *Maze {
	m := s.outline(walls, strokes)
	if !m.isWalledIn() || len(m.openings) == 0 {
		if inner := s.insideFrame(walls, strokes); inner != nil {
			frame := walls[:1]
			framed := s.bestOutline(inner, slices.DeleteFunc(slices.Clone(strokes), frame.has), g)
			if framed.isWalledIn() && !framed.lacksRim {
				return framed
			}
			if m != nil {
				m.hasLooseRim = true
			}
		}
	}
	if m = s.withNeighbours(m, walls, strokes, g); m.isWalledIn() {
		return m
	}
	if sealed := s.withRim(walls, strokes); sealed != nil {
		return sealed
	}
	if m != nil && 5*m.gapLength < m.Box.Dx()+m.Box.Dy() {
		return m // it has many openings, so the ends must be marked or given
	}
	return nil
}

// insideFrame returns the walls without the first, if that only surrounds the others.
func (s *sheet) insideFrame(walls group, strokes []bitmap.Part) group {
	frame, seeds := walls[0], mostWinding(walls[1:], 1)
	if len(seeds) == 0 || !seeds[0].Box.In(frame.Box) {
		return nil
	}
	inner := interlocked(seeds, strokes, s.measure(seeds[0].Box))
	if inner.has(frame) || walls[1:].winding() > 3*inner.winding() {
		return nil
	}
	return inner
}

// withNeighbours returns a better maze than m, which may be nil, if strokes beside its walls make one.
func (s *sheet) withNeighbours(m *Maze, walls group, strokes []bitmap.Part, g gauge) *Maze {
	neighbours := walls.neighbours(strokes, g)
	additions := slices.Collect(slices.Chunk(neighbours, 1))
	if len(neighbours) > 1 {
		additions = append(additions, neighbours[:2]) // both halves of a rim
	}
	var shut *Maze // by a rim with no openings, or else by a frame
	for _, added := range additions {
		isFrame := walls.box().Inset(-int(g.wall)).In(group(added).box())
		if isFrame && m.isWhole() || slices.ContainsFunc(added, walls.has) {
			continue
		}
		more := interlocked(slices.Concat(walls, added), strokes, g)
		switch wider := s.outline(more, strokes); {
		case !wider.improvesOn(m):
		case len(wider.openings) > 0:
			m, walls = wider, more
		case shut == nil:
			shut, wider.hasLooseRim = wider, true
		}
	}
	if shut != nil && !m.isWalledIn() {
		return shut
	}
	return m
}

// withRim returns the maze that walls make once the sides that they lack are added, or nil.
func (s *sheet) withRim(walls group, strokes []bitmap.Part) *Maze {
	rim := walls.missingRim()
	if len(rim) == 0 {
		return nil
	}
	m := s.outline(slices.Concat(walls, rim), strokes)
	if !m.isWalledIn() {
		return nil
	}
	m.lacksRim = true
	return m
}
