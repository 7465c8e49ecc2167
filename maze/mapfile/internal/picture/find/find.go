// Package find picks out the maze in a picture, whatever is round it and whatever its
// shape: its walls, its floor, its openings and its ends.
//
// It separates ink from floor, lifts off coloured marks, groups the strokes that make the
// walls, and rolls a disc round them to get their outline. What has no corridors is no maze.
package find

import (
	"image"
	"slices"

	"mazebot/maze/mapfile/internal/picture/bitmap"
)

// A Maze is a maze as it lies in a picture.
type Maze struct {
	LightWalls bool                  // whether the walls are lighter than the floor
	Ink        *bitmap.Plane[uint8]  // of the whole picture, without its marks
	Ground     *bitmap.Plane[uint8]  // Outside, Wall, Floor or SideFloor
	Clearance  *bitmap.Plane[uint16] // the distance to a wall, not counting small loose ones
	Box        image.Rectangle       // round the walls
	Rooms      image.Rectangle       // round the floor inside the rim; empty unless that is a rectangle
	Corridor   float64               // the usual width of a corridor
	WallWidth  float64               // the usual width of a wall
	IsPuzzle   bool                  // false if it may only be a logo or a diagram with channels in it
	Ends       []End                 // the start and the goal, or fewer if the picture does not tell

	size                   image.Point // of the picture
	walls                  group
	islands                []bitmap.Part     // small strokes that touch no wall
	floor                  bitmap.Part       // the largest connected floor
	floorArea              int               // of all floor
	halfWidths             []uint16          // a sample of the clearances in the middle of corridors
	openings, sideOpenings []image.Point     // to the main floor, and to any other
	gapLength              int               // of all openings together
	marks, dots            []mark            // coloured, and of the walls' colour
	hidden                 []image.Rectangle // where a mark covers walls
	centre                 image.Point
	isRound                bool
	lacksRim               bool // on some side
	hasLooseRim            bool // no wall joins the rim, so it may only be a frame
}

// In returns the maze in a picture, or nil if it shows none. It takes the walls to be dark, light
// or whichever fits better.
func In(img image.Image, mayBeDark, mayBeLight bool) *Maze {
	reduced := reduce(img)
	var views []view
	if mayBeDark {
		views = append(views, view{reduced, false})
	}
	if mayBeLight {
		views = append(views, view{reduced, true})
	}
	if isMostlyDark(reduced) {
		slices.Reverse(views)
	}
	var best *Maze
	for _, v := range views {
		m := search(v)
		if m == nil {
			continue
		}
		m.IsPuzzle = m.isPuzzle()
		if m.LightWalls = v.negative; best == nil || m.beats(best) {
			best = m
		}
		if best.IsPuzzle && best.merit() >= beyondDoubt {
			break
		}
	}
	if best == nil || mayBeDark && mayBeLight && !best.isPlausible() {
		return nil
	}
	best.size = img.Bounds().Size()
	return best
}

// isMostlyDark reports whether most of the middle of a picture is darker than its mean. That
// only decides which kind of wall is tried first.
func isMostlyDark(img *image.RGBA) bool {
	const n = 61
	var sum float32
	samples, size := make([]float32, n*n), img.Rect.Size()
	for i := range samples {
		samples[i] = view{RGBA: img}.colour(size.X*(n+2*(i%n))/(4*n), size.Y*(n+2*(i/n))/(4*n)).lightness()
		sum += samples[i]
	}
	return quantile(samples, 0.6) < sum/(n*n)
}

// search looks for a maze with dark walls.
func search(v view) *Maze {
	s := newSheet(v)
	if s == nil {
		return nil
	}
	s.fillPinholes()
	seeds := mostWinding(s.strokes(), 1)
	if len(seeds) == 0 {
		return nil
	}
	s.calibrate(seeds[0])
	g := s.measure(seeds[0].Box)
	spots, lines := s.sortColours(seeds[0].Box, g)
	marks := s.lift(spots, g)
	if m := s.withoutRoute(lines, marks); m != nil {
		return m
	}
	return s.withFaintLinesOrNot(marks)
}

// withFaintLinesOrNot takes faint lines as walls, since a wall that is missed gives a wrong answer.
// It leaves them out if they cut up the floor or shut an opening, as graph paper does.
func (s *sheet) withFaintLinesOrNot(marks []mark) *Maze {
	s.least = faintInk
	with := s.findMaze(marks)
	isClear := with.isWhole() && with.joinedEnds() == 2 && len(with.openings) != 1
	if isClear || with != nil && !s.hasFaintLines() {
		return with
	}
	s.least = wallInk
	switch without := s.findMaze(marks); {
	case without == nil:
		return with
	case with == nil, with.joinedEnds() < without.joinedEnds(),
		len(with.openings) == 1 && len(without.openings) == 2, with.floorShare() < 0.9*without.floorShare():
		return without
	}
	return with
}

// withoutRoute returns the maze that is left when long coloured lines are erased, if one of
// them led from end to end. Otherwise they are walls, and it returns nil.
func (s *sheet) withoutRoute(lines []bitmap.Part, marks []mark) *Maze {
	if len(lines) == 0 {
		return nil
	}
	erased := &sheet{s.ink.Crop(s.ink.Rect), s.hues, wallInk, s.effort}
	for _, line := range lines {
		erased.erase(line)
	}
	m := erased.findMaze(marks)
	if !m.isWhole() || m.lacksRim || len(m.Ends) != 2 {
		return nil
	}
	for _, line := range lines {
		reaches := func(e End) bool { return line.Touches(bitmap.Around(e.At, m.reach()/2)) }
		if reaches(m.Ends[0]) && reaches(m.Ends[1]) {
			return m
		}
	}
	return nil
}

// findMaze returns the maze that the sheet's strokes make, with its ends.
func (s *sheet) findMaze(marks []mark) *Maze {
	m := s.chooseWalls(s.strokes())
	if m == nil {
		return nil
	}
	m.Ink = s.ink.Crop(s.ink.Rect) // a copy, to erase dots and specks from
	m.findShape()
	m.takeMarks(marks)
	m.takeIslands()
	m.Ends = m.chooseEnds()
	return m
}
