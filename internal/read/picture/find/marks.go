package find

import (
	"image"
	"math"
	"slices"

	"mazebot/internal/bitmap"
	"mazebot/internal/read/picture/ink"
	"mazebot/internal/stat"
)

// collectMarks keeps the marks that are large enough to be meant, and joins the letters of a word.
func (m *Maze) collectMarks(all []ink.Mark) {
	const most = 200 // more are a pattern round the maze, or a photograph
	near := m.Box.Inset(-m.reach())
	all = stat.Filter(all, func(k ink.Mark) bool { return k.Box.Overlaps(near) })
	if len(all) > most {
		all = slices.DeleteFunc(all, func(k ink.Mark) bool { return m.Ground.At(k.Middle) != Floor })
		slices.SortStableFunc(all, func(a, b ink.Mark) int { return b.Area - a.Area })
		all = all[:min(len(all), most)]
	}
	for _, k := range all {
		// A coloured bar marks an opening, and anywhere else is a wall.
		if k.Bar != nil && m.openingBy(k.Middle, m.Corridor) < 0 && m.surrounds(*k.Bar) {
			m.Ink.Paint(*k.Bar, ink.Full)
			m.islands = append(m.islands, *k.Bar)
			continue
		}
		m.marks = addMark(m.marks, k, int(m.WallWidth)+2)
	}
	m.marks = slices.DeleteFunc(m.marks, func(k ink.Mark) bool {
		return float64(bitmap.Span(k.Box)) < max(m.Corridor/10, 3) || k.IsLetter && k.Area < 16
	})
	m.Hidden = stat.Filter(m.marks, m.mayHideWalls)
}

func (m *Maze) mayHideWalls(k ink.Mark) bool {
	const wide, wideOnOpening = 1.5, 2 // pitches
	if m.openingBy(k.Middle, m.Corridor) >= 0 && float64(k.Box.Dx()) < wideOnOpening*m.Pitch() {
		return false
	}
	isPatch := float64(min(k.Box.Dx(), k.Box.Dy())) > wide*m.Pitch() && 5*k.Area > 2*bitmap.Area(k.Box)
	return (k.HidesWalls || isPatch && k.TouchesWalls) && k.Box.Inset(int(m.Corridor/2)).Overlaps(m.floor.Box)
}

// HasSpotAt reports whether a solid mark lies on a pixel.
func (m *Maze) HasSpotAt(p image.Point) bool {
	covers := func(k ink.Mark) bool { return !k.IsLetter && p.In(k.Box) }
	return slices.ContainsFunc(slices.Concat(m.marks, m.dots), covers)
}

// addMark adds a mark to others, joined with those that it belongs with.
func addMark(marks []ink.Mark, k ink.Mark, gap int) []ink.Mark {
	i := slices.IndexFunc(marks, func(other ink.Mark) bool { return belongTogether(k, other, gap) })
	if i < 0 {
		return append(marks, k)
	}
	other := marks[i]
	if other.Area > k.Area {
		k.Hue, k.IsLetter = other.Hue, other.IsLetter
	}
	weight := float64(other.Area) / float64(k.Area+other.Area)
	way := other.Middle.Sub(k.Middle)
	k.Middle = k.Middle.Add(image.Pt(int(math.Round(weight*float64(way.X))), int(math.Round(weight*float64(way.Y)))))
	k.TouchesWalls, k.HidesWalls = k.TouchesWalls || other.TouchesWalls, k.HidesWalls || other.HidesWalls
	k.Box, k.Area = k.Box.Union(other.Box), k.Area+other.Area
	return addMark(slices.Delete(marks, i, i+1), k, gap)
}

// belongTogether reports whether two marks are parts of one: letters side by side, or colours
// that touch or have only a wall between them.
func belongTogether(a, b ink.Mark, gap int) bool {
	if a.IsLetter && b.IsLetter {
		gap = max(gap, min(a.Box.Dy(), b.Box.Dy())*3/2, 6)
	} else if a.Hue != b.Hue && !a.IsLetter && !b.IsLetter {
		gap = 2
	}
	return a.Box.Inset(-gap).Overlaps(b.Box)
}

// classifyIslands sorts the small strokes inside the maze. A solid spot that is thicker than any wall
// is a dot, and a stroke that curls within one room is a letter or part of an icon. Neither blocks
// the way. The rest are walls.
func (m *Maze) classifyIslands() {
	const (
		speck    = 0.4 // of the square of a wall's width
		leastDot = 1.5 // wall widths
	)
	hasWall := false
	for _, island := range m.islands {
		k := ink.Mark{Box: island.Box, Middle: island.Centroid(), Area: island.Area}
		isInMark := slices.ContainsFunc(m.marks, func(k ink.Mark) bool { return island.Box.In(k.Box.Inset(-4)) })
		side := float64(min(island.Box.Dx(), island.Box.Dy()))
		isRound := float64(island.Span()) < 1.4*side && island.Thickest() > 0.6*side
		switch {
		case isInMark, float64(island.Area) < speck*m.WallWidth*m.WallWidth:
		case isRound && side >= max(leastDot*m.WallWidth, m.Corridor/4, 7):
			m.dots = append(m.dots, k)
		case island.IsCurled() && float64(island.Span()) < m.Corridor && side > m.Corridor/4:
			k.IsLetter = true
			m.icons = addMark(m.icons, k, int(m.Corridor/3))
		default:
			if hasWall = true; float64(island.Span()) > m.Corridor/2 {
				m.Pieces++
			}
			if m.Ground.Paint(island, Wall); island.IsCurled() && side > m.Corridor/4 {
				k.IsLetter = true
				m.drawings = addMark(m.drawings, k, int(m.Corridor/3))
			}
			continue
		}
		m.Ink.Paint(island, 0)
		for p := range island.Points() {
			for q := range bitmap.Points(bitmap.Around(p, 1)) {
				if m.Ground.At(q) != Wall {
					m.Ink.Set(q, 0) // its blurred edge
				}
			}
		}
	}
	if hasWall {
		m.Clearance = bitmap.Distances(only(Wall, m.Ground))
	}
}

// findIcons takes several scraps of floor that lie close together as the inside of a drawing.
func (m *Maze) findIcons(pinholes []bitmap.Part) {
	const leastScraps, mostScraps = 4, 2000
	scraps := slices.Concat(m.scraps, pinholes)
	var clusters []ink.Mark
	for _, scrap := range scraps[:min(len(scraps), mostScraps)] {
		if scrap.Area > 4 && scrap.Box.In(m.Box) && !slices.Contains(m.Ground.Crop(scrap.Box.Inset(-1)).Pix, Outside) {
			k := ink.Mark{Box: scrap.Box, Middle: scrap.Centroid(), Area: 1}
			clusters = addMark(clusters, k, int(m.Corridor/2))
		}
	}
	for _, k := range clusters {
		if k.Area >= leastScraps && 2*bitmap.Span(k.Box) < bitmap.Span(m.Box) {
			k.Area, k.IsLetter = bitmap.Area(k.Box), true
			m.drawings = append(m.drawings, k)
		}
	}
}

// flagWallLikeMarks takes marks as hiding walls if many of them fill a corridor: they may be walls themselves.
func (m *Maze) flagWallLikeMarks() {
	const mostMarks, tile = 6, 0.75 // the second in corridors
	tiles := stat.Filter(slices.Concat(m.marks, m.dots), func(k ink.Mark) bool {
		return !k.IsLetter && float64(bitmap.Span(k.Box)) > tile*m.Corridor && m.isFloor(k.Middle)
	})
	if len(tiles) > mostMarks {
		m.Hidden = append(m.Hidden, tiles...)
	}
}
