// Package find picks out the maze in a picture, whatever is round it and whatever its
// shape: its walls, its floor, its openings and its ends.
//
// It separates ink from floor, lifts off coloured marks, groups the strokes that make the
// walls, and rolls a disc round them to get their outline. What has no corridors is no maze.
package find

import (
	"image"
	"image/draw"
	"math"
	"slices"

	"github.com/kovidgoyal/imaging"

	"mazebot/maze/mapfile/internal/picture/bitmap"
)

// maxPixels is the size to which a larger picture is reduced. All of a Maze's measures are
// in the pixels of the reduced picture.
const maxPixels = 3_200_000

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

// ToPicture returns the picture's pixel at the middle of one of the maze's.
func (m *Maze) ToPicture(p image.Point) image.Point { return rescale(p, m.Ink.Rect.Size(), m.size) }

// FromPicture is the reverse of ToPicture.
func (m *Maze) FromPicture(p image.Point) image.Point { return rescale(p, m.size, m.Ink.Rect.Size()) }

// CornerInPicture is like ToPicture for a pixel's top left corner.
func (m *Maze) CornerInPicture(p image.Point) image.Point {
	return image.Pt(p.X*m.size.X/m.Ink.Rect.Dx(), p.Y*m.size.Y/m.Ink.Rect.Dy())
}

// Scale returns how many of the picture's pixels lie along one of the maze's.
func (m *Maze) Scale() float64 { return float64(m.size.X) / float64(m.Ink.Rect.Dx()) }

func rescale(p, from, to image.Point) image.Point {
	along := func(at, from, to int) int { return int((float64(at) + 0.5) * float64(to) / float64(from)) }
	return image.Pt(along(p.X, from.X, to.X), along(p.Y, from.Y, to.Y))
}

func reduce(img image.Image) *image.RGBA {
	size := img.Bounds().Size()
	if scale := int(math.Ceil(math.Sqrt(float64(size.X*size.Y) / maxPixels))); scale > 1 {
		img = imaging.Resize(img, max(size.X/scale, 1), max(size.Y/scale, 1), imaging.Box)
	}
	reduced := image.NewRGBA(image.Rectangle{Max: img.Bounds().Size()})
	draw.Draw(reduced, reduced.Rect, img, img.Bounds().Min, draw.Src)
	return reduced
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
	marks, lines := s.liftMarks(seeds[0].Box, s.measure(seeds[0].Box))
	if m := s.withoutRoute(lines, marks); m != nil {
		return m
	}
	// A wall that is missed gives a wrong answer, so faint lines are walls unless they cut up the floor.
	s.least = faintInk
	cautious := s.findMaze(marks)
	if cautious.isWhole() && len(cautious.Ends) == 2 && len(cautious.openings) != 1 {
		return cautious
	}
	s.least = wallInk
	m := s.findMaze(marks)
	if m == nil || cautious != nil && len(cautious.Ends) >= len(m.Ends) && (len(cautious.openings) != 1 || len(m.openings) != 2) && 10*cautious.floorShare() > 9*m.floorShare() {
		return cautious
	}
	return m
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
	m.Ink = s.ink
	m.findShape()
	m.takeMarks(marks)
	m.takeIslands()
	m.Ends = m.chooseEnds()
	return m
}
