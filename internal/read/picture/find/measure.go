package find

import (
	"bytes"
	"image"

	"mazebot/internal/bitmap"
	"mazebot/internal/read/picture/ink"
)

// hasCorridors tells a maze from a logo, a chart, a page of text or a photograph. A maze's
// floor is mostly connected, long, narrow and even, and its walls are mostly long strokes.
func (m *Maze) hasCorridors() bool {
	const (
		leastLength   = 11  // of all corridors together, in widths
		leastJoined   = 0.4 // of all floor
		mostUneven    = 3
		hall, inHalls = 1.5, 0.2 // corridors from any wall, and how much of the floor may be that far
	)
	area, far := float64(m.floor.Area), uint16(hall*m.Corridor*bitmap.Step)
	isInHall := func(p image.Point) bool { return m.Clearance.At(p) > far }
	return m.Corridor >= ink.LeastCorridor && area > leastLength*m.Corridor*m.Corridor &&
		m.floorShare() > leastJoined && m.Unevenness() < mostUneven &&
		2*group(m.islands).runs() < m.Walls.runs() && float64(m.floor.Count(isInHall)) < inHalls*area
}

// FewPieces is the most Pieces of a maze that is taken to have lost no wall.
const FewPieces = 5

// mostGaps is the largest gapShare of a rim.
const mostGaps = 0.2

// gapShare returns the length of all openings, as a share of the maze's width and height together.
func (m *Maze) gapShare() float64 { return float64(m.gapLength) / float64(m.Box.Dx()+m.Box.Dy()) }

// IsWalledIn reports a maze whose rim is whole but for a few openings.
func (m *Maze) IsWalledIn() bool {
	const mostOpenings, shortGaps = 4, 5 // the second in corridors
	return m != nil && len(m.openings)+len(m.sideOpenings) <= mostOpenings &&
		(m.gapShare() < mostGaps || float64(m.gapLength) < shortGaps*m.Corridor)
}

// IsWhole reports a maze in which nothing suggests a missing wall or a false one: its floor is
// in one piece, and it has at most two openings, of a usual width.
func (m *Maze) IsWhole() bool {
	const usualOpening = 2.2 // corridors, at most
	return m.IsWalledIn() && len(m.openings) <= 2 && len(m.sideOpenings) == 0 && m.HasOneFloor() &&
		float64(m.gapLength) <= usualOpening*m.Corridor*float64(len(m.openings))
}

// IsCutInTwo reports a maze that would be whole but for one wall too many.
func (m *Maze) IsCutInTwo() bool {
	return len(m.largeFloors) == 2 && len(m.openings) == 1 && len(m.sideOpenings) == 1
}

// improvesOn reports whether a maze is better than one with fewer walls. A frame adds floor too,
// but shuts the openings.
func (m *Maze) improvesOn(fewer *Maze) bool {
	const (
		moreGap    = 3    // corridors
		moreFloor  = 1.05 // times
		moreUneven = 1.4  // times
	)
	if !m.IsWalledIn() || !fewer.IsWalledIn() {
		return m.IsWalledIn()
	}
	if fewer.IsWhole() && len(fewer.openings) == 2 && !m.IsWhole() {
		return false
	}
	return len(m.openings) > 0 && m.gapLength <= fewer.gapLength+int(moreGap*m.Corridor) &&
		float64(m.floor.Area) > moreFloor*float64(fewer.floor.Area) && m.Unevenness() < moreUneven*fewer.Unevenness()
}

// HasOneFloor reports whether hardly any floor is cut off from the rest.
func (m *Maze) HasOneFloor() bool { return m.floorShare() > 0.9 }

// floorShare returns how much of all floor is the main floor.
func (m *Maze) floorShare() float64 { return float64(m.floor.Area) / float64(m.floorArea) }

// IsBlocks reports walls that are about as wide as the corridors, so that the negative is a maze too.
func (m *Maze) IsBlocks() bool {
	const leastWall = 0.38 // of a pitch
	return m.WallWidth > leastWall*m.Pitch()
}

// Pitch returns the usual distance from one wall to the next.
func (m *Maze) Pitch() float64 { return m.Corridor + m.WallWidth }

// RoomCount returns about how many rooms the floor has.
func (m *Maze) RoomCount() float64 { return float64(m.floorArea) / (m.Corridor * m.Pitch()) }

// Unevenness returns how many times wider the wide corridors are than the narrow ones.
func (m *Maze) Unevenness() float64 { return float64(m.wide) / float64(max(m.narrow, 1)) }

// SideOpenings returns how many openings lead to floor that is cut off.
func (m *Maze) SideOpenings() int { return len(m.sideOpenings) }

// Openings returns how many openings lead to the main floor.
func (m *Maze) Openings() int { return len(m.openings) }

// WallShare returns how much of the ground between the main floor's corridors is wall.
func (m *Maze) WallShare() float64 {
	walls, runs := 0, m.floor.Runs
	for i, run := range runs[1:] {
		if before := runs[i]; before.Y == run.Y {
			walls += bytes.Count(m.Ground.Row(int(run.Y), int(before.Right), int(run.Left)), []byte{Wall})
		}
	}
	return float64(walls) / float64(walls+m.floor.Area)
}

// spokes returns how many walls meet the rim from inside. A frame round a maze has none.
func (m *Maze) spokes() int {
	// A disc rolls round the floor, over the ends of the walls. Spokes cut a line a little way inside its track.
	const disc = 0.6 // pitches, from its middle
	radius := int(disc*m.Pitch()) + 1
	floor := bitmap.MaskOf(m.largeFloors, m.Box.Inset(-radius-1))
	toDisc := bitmap.Distances(fartherThan(radius*bitmap.Step, floor)).Pix
	reach := uint16(radius*bitmap.Step) + uint16((m.Corridor/4+1)*bitmap.Step)
	line := bitmap.Where(floor.Rect, func(i int) bool {
		return floor.Pix[i] == 0 && reach <= toDisc[i] && toDisc[i] <= reach+bitmap.DiagonalStep
	})
	return len(bitmap.Parts(line, bitmap.ByCorners))
}

// separation returns the length, in pitches, of the walls whose two sides are far apart on foot.
// The walks start from one pixel, whose distance to both sides of a wall may happen to be the same.
// So if few walls are found from the top of the floor, it tries from the bottom too.
func (m *Maze) separation() float64 {
	floors := []bitmap.Part{m.floor}
	if len(m.largeFloors) == 2 {
		floors = m.largeFloors // as in a maze with no way through
	}
	var tops, bottoms []image.Point
	for _, f := range floors {
		tops, bottoms = append(tops, f.First()), append(bottoms, f.Runs[len(f.Runs)-1].Rect().Min)
	}
	length := m.separationFrom(tops)
	if length < m.RoomCount()/4 {
		length = max(length, m.separationFrom(bottoms))
	}
	return length
}

func (m *Maze) separationFrom(origins []image.Point) float64 {
	const farApart = 3 // pitches
	ground := m.Ground.Pix
	floor := bitmap.Where(m.Ground.Rect, func(i int) bool { return ground[i] >= Floor })
	walk, width := bitmap.Walk(floor, bitmap.BySides, origins...).Pix, m.Ground.Rect.Dx()
	thickest, detour := int(2*m.WallWidth+m.Corridor), int32(farApart*m.Pitch())
	length := 0
	for _, step := range []int{1, width} {
		for i, here := range walk {
			if here == 0 || walk[i+step] != 0 {
				continue
			}
			for n, j := 0, i+step; n <= thickest && ground[j] != Outside; n, j = n+1, j+step {
				if there := walk[j]; there != 0 {
					if max(here-there, there-here) > detour {
						length++
					}
					break
				}
			}
		}
	}
	return float64(length) / m.Pitch()
}
