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
	var best *Maze
	if mayBeDark {
		best = search(view{reduced, false})
	}
	if mayBeLight && (best == nil || best.merit() < beyondDoubt) {
		if light := search(view{reduced, true}); light != nil && (best == nil || light.merit() > best.merit()) {
			best, light.LightWalls = light, true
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

// search looks for a maze with dark walls.
func search(v view) *Maze {
	s := newSheet(v)
	if s == nil {
		return nil
	}
	strokes := s.strokes()
	seeds := mostWinding(strokes, 1)
	if len(seeds) == 0 {
		return nil
	}
	box := seeds[0].Box
	g := measure(s.ink, box)
	marks, lines := s.liftMarks(box, g)
	if m := s.withoutRoute(lines, marks); m != nil {
		return m
	}
	if len(marks) > 0 {
		strokes = s.strokes()
	}
	return s.findMaze(strokes, marks)
}

// withoutRoute returns the maze that is left when long coloured lines are erased, if one of
// them led from end to end. Otherwise they are walls, and it returns nil.
func (s *sheet) withoutRoute(lines []bitmap.Part, marks []mark) *Maze {
	if len(lines) == 0 {
		return nil
	}
	erased := &sheet{s.ink.Crop(s.ink.Rect), s.hues}
	for _, line := range lines {
		erased.erase(line)
	}
	m := erased.findMaze(erased.strokes(), marks)
	if m == nil || !m.isWalledIn() || m.lacksRim || len(m.Ends) != 2 {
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

// findMaze tries the most winding strokes in turn as a part of the walls.
func (s *sheet) findMaze(strokes []bitmap.Part, marks []mark) *Maze {
	const tries = 3
	var tried group
	for _, seed := range mostWinding(strokes, tries) {
		if tried.has(seed) {
			continue
		}
		g := measure(s.ink, seed.Box)
		walls := interlocked(group{seed}, strokes, s.ink.Rect, g)
		tried = append(tried, walls...)
		if m := s.bestOutline(walls, strokes, g); m != nil {
			m.Ink = s.ink
			m.findShape()
			m.takeMarks(marks)
			m.takeIslands()
			m.Ends = m.chooseEnds()
			return m
		}
	}
	return nil
}

// bestOutline returns the maze that a group of walls makes, after dropping a frame from it
// or adding the rim that it lacks.
func (s *sheet) bestOutline(walls group, strokes []bitmap.Part, g gauge) *Maze {
	m := s.outline(walls, strokes)
	if !m.isWalledIn() || len(m.openings) == 0 {
		if inner := s.insideFrame(walls, strokes); inner != nil {
			if framed := s.bestOutline(inner, strokes, g); framed.isWalledIn() && !framed.lacksRim && !framed.walls.has(walls[0]) {
				return framed
			}
			if m != nil {
				m.hasLooseRim = true
			}
		}
	}
	if m.isWalledIn() {
		return m
	}
	if more := walls.withNeighbours(strokes, g); len(more) > len(walls) {
		walls = interlocked(more, strokes, s.ink.Rect, g)
		if wider := s.outline(walls, strokes); wider.isWalledIn() {
			wider.hasLooseRim = len(wider.openings) == 0
			return wider
		}
	}
	if rim := walls.missingRim(); len(rim) > 0 {
		if sealed := s.outline(slices.Concat(walls, rim), strokes); sealed.isWalledIn() {
			sealed.lacksRim = true
			return sealed
		}
	}
	if m.hasCorridors() && 5*m.gapLength < m.Box.Dx()+m.Box.Dy() {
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
	inner := interlocked(seeds, strokes, s.ink.Rect, measure(s.ink, seeds[0].Box))
	if inner.has(frame) {
		return nil
	}
	return inner
}
