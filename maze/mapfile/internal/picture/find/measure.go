package find

import (
	"bytes"
	"image"
	"slices"

	"mazebot/maze/mapfile/internal/picture/bitmap"
	"mazebot/maze/mapfile/internal/picture/ink"
)

// hasCorridors tells a maze from a logo, a chart, a page of text or a photograph. A maze's
// floor is mostly connected, long, narrow and even, and its walls are mostly long strokes.
func (m *Maze) hasCorridors() bool {
	const leastLength = 11 // of all corridors together, in widths
	area := float64(m.floor.Area)
	narrow, wide := bitmap.Quantile(m.halfWidths, 0.3), bitmap.Quantile(m.halfWidths, 0.8)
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
	return m.Corridor >= ink.LeastCorridor && area > leastLength*m.Corridor*m.Corridor && 5*m.floor.Area > 2*m.floorArea &&
		wide < 3*narrow && float64(inRooms) < area/5 && 2*short < long
}

// IsWalledIn reports a maze whose rim is whole but for a few openings.
func (m *Maze) IsWalledIn() bool {
	const mostOpenings = 4
	return m != nil && len(m.openings)+len(m.sideOpenings) <= mostOpenings &&
		float64(m.gapLength) < max(0.2*float64(m.Box.Dx()+m.Box.Dy()), 5*m.Corridor)
}

// IsWhole reports a maze in which nothing suggests a missing wall or a false one: its floor is
// in one piece, and it has at most two openings, of a usual width.
func (m *Maze) IsWhole() bool {
	return m.IsWalledIn() && len(m.openings) <= 2 && len(m.sideOpenings) == 0 && m.FloorShare() > 0.9 &&
		float64(m.gapLength) <= 2.2*m.Corridor*float64(len(m.openings))
}

// improvesOn reports whether a maze is better than one with fewer walls. A frame adds floor too,
// but shuts the openings.
func (m *Maze) improvesOn(fewer *Maze) bool {
	if !m.IsWalledIn() || !fewer.IsWalledIn() {
		return m.IsWalledIn()
	}
	if fewer.IsWhole() && len(fewer.openings) == 2 && !m.IsWhole() {
		return false
	}
	return len(m.openings) > 0 && m.gapLength <= fewer.gapLength+int(3*m.Corridor) &&
		20*m.floor.Area > 21*fewer.floor.Area && m.Unevenness() < 1.4*fewer.Unevenness()
}

// FloorShare returns how much of all floor is the main floor.
func (m *Maze) FloorShare() float64 { return float64(m.floor.Area) / float64(m.floorArea) }

// Pitch returns the usual distance from one wall to the next.
func (m *Maze) Pitch() float64 { return m.Corridor + m.WallWidth }

// RoomCount returns about how many rooms the floor has.
func (m *Maze) RoomCount() float64 { return float64(m.floorArea) / (m.Corridor * m.Pitch()) }

// Pieces returns how many separate pieces of wall there are. A maze with no loops has one or two.
func (m *Maze) Pieces() int { return len(m.walls) + m.looseWalls }

// Unevenness returns how many times wider the wide corridors are than the narrow ones.
func (m *Maze) Unevenness() float64 {
	return float64(bitmap.Quantile(m.halfWidths, 0.8)) / float64(max(bitmap.Quantile(m.halfWidths, 0.3), 1))
}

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
	radius := int(0.6*m.Pitch()) + 1
	floor := bitmap.New[uint8](m.Box.Inset(-radius - 1))
	for _, part := range m.largeFloors {
		floor.Paint(part, 1)
	}
	toFloor, reach := bitmap.Distances(floor).Pix, uint16(radius*bitmap.Step)
	toDisc := bitmap.Distances(bitmap.Where(floor.Rect, func(i int) bool { return toFloor[i] > reach })).Pix
	reach += uint16((m.Corridor/4 + 1) * bitmap.Step)
	line := bitmap.Where(floor.Rect, func(i int) bool {
		return floor.Pix[i] == 0 && reach <= toDisc[i] && toDisc[i] <= reach+bitmap.DiagonalStep
	})
	return len(bitmap.Parts(line, bitmap.ByCorners))
}

// isFragment reports walls that are only a part of a larger maze: others like them lie close by
// along much of their outline.
func (m *Maze) isFragment(strokes []bitmap.Part, g gauge, drawing image.Rectangle) bool {
	const tooManyRooms = 100 // for a part of a maze to be closed by chance
	mostCrowded := 0.2       // of the outline
	if m.IsWhole() {
		if m.RoomCount() > tooManyRooms {
			return false
		}
		if m.IsRegular() {
			mostCrowded = 0.35
		}
	}
	reach := int(m.Pitch())
	others := bitmap.New[uint8](m.Box.Inset(-reach))
	isFrame := func(s bitmap.Part) bool {
		return !g.isSmall(s) && s.Outline() < 5*(s.Box.Dx()+s.Box.Dy()) || m.IsWhole() && m.Box.In(s.Box.Inset(1))
	}
	crowd := group(slices.DeleteFunc(slices.Clone(strokes), func(s bitmap.Part) bool {
		return float64(s.Span()) < m.Corridor/2 || !s.Box.Overlaps(others.Rect) || m.walls.has(s) || m.surrounds(s) || isFrame(s)
	}))
	if 5*crowd.winding() < m.walls.winding() {
		return false
	}
	for _, s := range crowd {
		others.Paint(s, 1)
	}
	others = bitmap.Dilate(others, reach)
	var outline, crowded float64
	for _, p := range newHull(m.Box, m.walls...).outline() {
		if p.In(drawing.Inset(reach / 2)) {
			outline, crowded = outline+1, crowded+float64(others.At(p))
		}
	}
	return crowded > mostCrowded*outline
}

// separation returns the length, in pitches, of the walls whose two sides are far apart on foot.
// The walks start from one pixel, whose distance to both sides of a wall may happen to be the same.
// So if few walls are found from the top of the floor, it tries from the bottom too.
func (m *Maze) separation() float64 {
	length := m.separationFrom(m.floor.First())
	if length < m.RoomCount()/4 {
		length = max(length, m.separationFrom(m.floor.Runs[len(m.floor.Runs)-1].Rect().Min))
	}
	return length
}

func (m *Maze) separationFrom(origin image.Point) float64 {
	walk, width := m.walkingDistances(origin), m.Ground.Rect.Dx()
	thickest, detour := int(2*m.WallWidth+m.Corridor), int32(3*m.Pitch())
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
	return float64(length) / m.Pitch()
}

// walkingDistances returns one more than the steps to each pixel of the main floor from one of them.
func (m *Maze) walkingDistances(origin image.Point) []int32 {
	walk, width := make([]int32, len(m.Ground.Pix)), m.Ground.Rect.Dx()
	wave, next := []int{m.Ground.Index(origin)}, []int(nil)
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
