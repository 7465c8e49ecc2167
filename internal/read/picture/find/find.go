// Package find picks out the mazes that a drawing may show, whatever is round them and whatever
// their shape: their walls, floor, openings and ends.
//
// It groups the strokes that make the walls, and rolls a disc round them to get their outline.
// Whether the result is a maze is for the judge to say.
package find

import (
	"context"
	"image"
	"iter"
	"sync"

	"mazebot/internal/bitmap"
	"mazebot/internal/read/picture/ink"
)

// A Maze is a maze as it lies in a drawing. Its measures are in the drawing's pixels.
type Maze struct {
	Drawing    image.Rectangle       // the whole of it
	LightWalls bool                  // whether the walls are lighter than the floor
	Ink        *bitmap.Plane[uint8]  // without the marks
	Ground     *bitmap.Plane[uint8]  // Outside, Wall, Floor or SideFloor
	Clearance  *bitmap.Plane[uint16] // the distance to the nearest wall
	Walls      group                 // the strokes that make them
	Box        image.Rectangle       // round the walls
	Rooms      image.Rectangle       // round the floor inside the rim; empty unless that is a rectangle
	Corridor   float64               // the usual width of a corridor
	WallWidth  float64               // the usual width of a wall
	LacksRim   bool                  // on some side, where one was added
	Pencils    []bitmap.Part         // that lie on the paper
	Hidden     []ink.Mark            // marks that may cover walls
	Pieces     int                   // of wall; a maze with no loops has one or two
	Ends       []Place               // the start and the goal, or fewer if the picture does not tell

	// These take a pass over the maze, which is made when they are first called.
	Spokes     func() int     // how many walls meet the rim from inside
	Separation func() float64 // the length, in pitches, of the walls whose two sides are far apart on foot

	size                   image.Point   // of the picture
	beside                 []bitmap.Part // long strokes that are not among the walls
	islands                []bitmap.Part // small strokes that touch no wall
	scraps                 []bitmap.Part // of side floor, too small to be rooms
	floor                  bitmap.Part   // the largest connected floor
	largeFloors            []bitmap.Part // that and any others that are not much smaller
	floorArea              int           // of all floor
	narrow, wide           uint16        // the clearance in the middle of a narrow corridor, and of a wide one
	openings, sideOpenings []image.Point // to the main floor, and to any other
	weakSpots              []image.Point // in the rim, which may be openings that something covers
	gapLength              int           // of all openings together
	marks                  []ink.Mark    // coloured
	dots, icons            []ink.Mark    // of the walls' colour
	drawings               []ink.Mark    // icons that were taken as walls
	centre                 image.Point

	// beyond returns the distance past the rectangle or circle that the floor fills. It is nil if there is none.
	beyond func(image.Point) float64
}

// A Finder finds the mazes in the drawings that are made of one picture.
type Finder struct {
	ctx    context.Context
	size   image.Point
	budget int // how many more pixels may be outlined, which bounds the time that a hopeless picture takes
}

// NewFinder returns a Finder for a picture of some size. It gives up when the context ends.
func NewFinder(ctx context.Context, size image.Point) *Finder { return &Finder{ctx, size, 20_000_000} }

// WithinBudget reports whether the Finder will look at another drawing.
func (f *Finder) WithinBudget() bool { return f.budget > 0 && f.ctx.Err() == nil }

// A search is a Finder at work on one drawing.
type search struct {
	*ink.Drawing
	finder *Finder

	isChequered bool // the latest outline enclosed many small floors, as squared paper does
}

// Mazes yields what may be mazes in a drawing, the most intricate first.
func (f *Finder) Mazes(d *ink.Drawing) iter.Seq[*Maze] {
	return func(yield func(*Maze) bool) {
		f.budget -= len(d.Ink.Pix)
		for m := range (&search{Drawing: d, finder: f}).outlines {
			m.Drawing, m.size, m.LightWalls, m.Pencils = d.Ink.Rect, f.size, d.LightWalls, d.Pencils
			m.Spokes, m.Separation = sync.OnceValue(m.spokes), sync.OnceValue(m.separation)
			m.Ink = d.Ink.Crop(m.Ground.Rect) // a copy, to erase dots and specks from
			m.collectMarks(d.Marks)
			m.classifyIslands()
			m.findIcons(d.Pinholes)
			m.flagWallLikeMarks()
			if m.Ends = m.chooseEnds(); !yield(m) {
				return
			}
		}
	}
}

// ToPicture returns the picture's pixel at the middle of one of the maze's.
func (m *Maze) ToPicture(p image.Point) image.Point { return rescale(p, m.Drawing.Size(), m.size) }

// FromPicture is the reverse of ToPicture.
func (m *Maze) FromPicture(p image.Point) image.Point { return rescale(p, m.size, m.Drawing.Size()) }

// CornerInPicture is like ToPicture for a pixel's top left corner.
func (m *Maze) CornerInPicture(p image.Point) image.Point {
	return image.Pt(p.X*m.size.X/m.Drawing.Dx(), p.Y*m.size.Y/m.Drawing.Dy())
}

// Scale returns how many of the picture's pixels lie along one of the maze's.
func (m *Maze) Scale() float64 { return float64(m.size.X) / float64(m.Drawing.Dx()) }

func rescale(p, from, to image.Point) image.Point {
	along := func(at, from, to int) int { return int((float64(at) + 0.5) * float64(to) / float64(from)) }
	return image.Pt(along(p.X, from.X, to.X), along(p.Y, from.Y, to.Y))
}

// AddWall adds a wall that the drawing had lost, given as pixels of the picture.
func (m *Maze) AddWall(pixels []image.Point) {
	for _, p := range pixels {
		m.Ground.Fill(bitmap.Around(m.FromPicture(p), 0).Intersect(m.Box), Wall)
	}
	m.Clearance = bitmap.Distances(only(Wall, m.Ground))
}
