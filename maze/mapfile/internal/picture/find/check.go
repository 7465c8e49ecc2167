package find

import (
	"mazebot/maze/mapfile/internal/picture/bitmap"
)

// hasCorridors tells a maze from a logo, a chart, a page of text or a photograph. A maze's
// floor is mostly connected, long, narrow and even, and its walls are mostly long strokes.
func (m *Maze) hasCorridors() bool {
	const leastLength = 11 // of all corridors together, in widths
	area := float64(m.floor.Area)
	narrow, wide := quantile(m.halfWidths, 0.3), quantile(m.halfWidths, 0.8)
	inRooms := 0
	roomy := uint16(1.5 * m.Corridor * bitmap.Step)
	for i, c := range m.Clearance.Pix {
		if c > roomy && m.Ground.Pix[i] == Floor {
			inRooms++
		}
	}
	var long, short int
	for _, w := range m.walls {
		long += len(w.Runs)
	}
	for _, island := range m.islands {
		short += len(island.Runs)
	}
	return m.Corridor >= leastCorridor && area > leastLength*m.Corridor*m.Corridor && 5*m.floor.Area > 2*m.floorArea &&
		wide < 3*narrow && float64(inRooms) < area/5 && 2*short < long
}

// isWalledIn reports a maze whose rim is whole but for a few openings.
func (m *Maze) isWalledIn() bool {
	const mostOpenings = 4
	return m != nil && len(m.openings)+len(m.sideOpenings) <= mostOpenings &&
		float64(m.gapLength) < max(0.2*float64(m.Box.Dx()+m.Box.Dy()), 5*m.Corridor)
}

// isWhole reports a maze in which nothing suggests a missing wall or a false one: its floor is
// in one piece, and it has at most two openings, of a usual width.
func (m *Maze) isWhole() bool {
	return m.isWalledIn() && len(m.openings) <= 2 && len(m.sideOpenings) == 0 && m.floorShare() > 0.9 &&
		float64(m.gapLength) <= 2.2*m.Corridor*float64(len(m.openings))
}

// improvesOn reports whether a maze is better than one with fewer walls. A frame adds floor too,
// but shuts the openings.
func (m *Maze) improvesOn(fewer *Maze) bool {
	if !m.isWalledIn() || !fewer.isWalledIn() {
		return m.isWalledIn()
	}
	if fewer.isWhole() && len(fewer.openings) == 2 && !m.isWhole() {
		return false
	}
	return len(m.openings) > 0 && m.gapLength <= fewer.gapLength+int(3*m.Corridor) &&
		20*m.floor.Area > 21*fewer.floor.Area
}

// floorShare returns how much of all floor is the main floor.
func (m *Maze) floorShare() float64 { return float64(m.floor.Area) / float64(m.floorArea) }

// isPuzzle is the last and slowest test of a maze: its walls must make for long walks. A small
// maze has few that do, and must be neatly drawn instead.
func (m *Maze) isPuzzle() bool {
	pitch := m.Corridor + m.WallWidth
	rooms := float64(m.floorArea) / (m.Corridor * pitch)
	isNeat := m.isWhole() && 3*int(quantile(m.halfWidths, 0.8)) < 4*int(quantile(m.halfWidths, 0.3))
	switch separation := m.separation(); {
	case isNeat && (m.isRound || !m.Rooms.Empty()):
		return separation >= max(1, rooms/40)
	case isNeat:
		return separation >= max(4, rooms/25)
	default:
		return separation >= max(12, rooms/25)
	}
}

// separation returns the length of the walls that do a maze's work, in corridor widths: those
// with floor close by on both sides, and a long walk from the one side to the other.
func (m *Maze) separation() float64 {
	walk, width := m.walkingDistances(), m.Ground.Rect.Dx()
	thickest, detour := int(2*m.WallWidth+m.Corridor), int32(3*(m.Corridor+m.WallWidth))
	length := 0
	for _, step := range []int{1, width} {
		for i, here := range walk {
			if here == 0 || walk[i+step] != 0 {
				continue
			}
			for n, j := 0, i+step; n <= thickest && m.Ground.Pix[j] != Outside; n, j = n+1, j+step {
				if there := walk[j]; there != 0 {
					if max(here-there, there-here) > detour {
						length++
					}
					break
				}
			}
		}
	}
	return float64(length) / (m.Corridor + m.WallWidth)
}

// walkingDistances returns one more than the steps to each pixel of the main floor from its first.
func (m *Maze) walkingDistances() []int32 {
	walk, width := make([]int32, len(m.Ground.Pix)), m.Ground.Rect.Dx()
	wave, next := []int{m.Ground.Index(m.floor.First())}, []int(nil)
	for walk[wave[0]] = 1; len(wave) > 0; wave, next = next, wave[:0] {
		for _, i := range wave {
			for _, j := range [...]int{i - 1, i + 1, i - width, i + width} {
				if walk[j] == 0 && m.Ground.Pix[j] == Floor {
					walk[j], next = walk[i]+1, append(next, j)
				}
			}
		}
	}
	return walk
}
