package grid

import (
	"errors"
	"image"
	"math"
	"slices"

	"mazebot/internal/bitmap"
	"mazebot/internal/phrase"
	"mazebot/internal/read/draft"
	"mazebot/maze"
)

// A sampler reads a picture's squares through a lattice, and holds each against
// the pixels. Where they disagree the lattice is wrong, and nothing is guessed.
type sampler struct {
	raster
	lattice
	straightLayout
	box     image.Rectangle
	squares *bitmap.Plane[squareKind] // one pixel for each
}

// A squareKind is what a square's pixels show.
type squareKind uint8

const (
	seenFloor squareKind = iota
	seenWall
	covered // by a colour
	seenBoth
)

// fit reads a box through the first lattice that the pixels agree with. toPicture says where the
// corner of each pixel lies.
func (px raster) fit(box image.Rectangle, toPicture func(image.Point) image.Point) (*Grid, error) {
	const leastTelling = 11 // squares; fewer may fit by chance
	finest := math.MaxInt
	for _, l := range px.lattices(box) {
		// Where the edges are those of rooms and walls, finer blocks fit too, but count each room several times.
		if l.x.thin() && min(l.x.squares, l.y.squares) >= leastTelling {
			finest = min(finest, l.x.squares)
		} else if !l.x.thin() && l.x.squares > finest {
			continue
		}
		layout := straightLayout{l.x.cuts(box.Min.X, box.Max.X), l.y.cuts(box.Min.Y, box.Max.Y)}
		s := &sampler{raster: px, lattice: l, straightLayout: layout, box: box}
		if g, err := s.read(); !errors.Is(err, ErrNone) {
			layout.move(toPicture)
			return g, err
		}
	}
	return nil, ErrNone
}

func (s *sampler) read() (*Grid, error) {
	g := &Grid{Layout: s.straightLayout, IsThin: s.x.thin()}
	rows, cols, look := s.y.squares, s.x.squares, s.block
	if g.IsThin {
		look = s.thinSquare
	} else if !s.looksLikeMaze() {
		return nil, ErrNone
	}
	if err := draft.CheckSquares(rows, cols); err != nil {
		return nil, err
	}
	s.squares = bitmap.New[squareKind](image.Rect(0, 0, cols, rows))
	for i := range s.squares.Pix {
		if s.squares.Pix[i] = look(draft.Square(s.squares.Point(i))); s.squares.Pix[i] == seenBoth {
			return nil, ErrNone
		}
	}
	if !slices.Contains(s.squares.Pix, seenWall) || !slices.Contains(s.squares.Pix, seenFloor) ||
		!g.IsThin && !s.seamsAgree() {
		return nil, ErrNone
	}
	if err := s.readColours(g); err != nil {
		return nil, err
	}
	g.Maze = maze.New(rows, cols, func(p maze.Point) bool { return s.squares.Pix[p.Row*cols+p.Col] == seenWall })
	if g.IsThin {
		if isHalved(g.Maze) {
			return nil, ErrNone
		}
		g.Notes = append(g.Notes, thinWallsNote)
	}
	if s.Pixels(maze.Point{}).Empty() || s.Pixels(maze.Point{Row: rows - 1, Col: cols - 1}).Empty() {
		g.Notes.Add("Took the picture's edge as wall where it has no outer wall.")
	}
	return g, nil
}

// looksLikeMaze guards against lattices that are too fine, since those fit any
// drawing at all. On the right one, some wall or corridor is just a square wide.
// Where squares are tiny, many must lie in corridors and few touch only at corners.
func (s *sampler) looksLikeMaze() bool {
	const lines = 100 // of each direction, that are looked at
	middle := func(cuts []int, i int) int { return (cuts[i] + cuts[i+1]) / 2 }
	wall := func(row, col int) bool {
		return row >= 0 && col >= 0 && row < s.y.squares && col < s.x.squares &&
			s.Pix[middle(s.ys, row)*s.Rect.Max.X+middle(s.xs, col)] == wallTone
	}
	var open, narrow, corridors, diagonals int
	for r := 0; r < s.y.squares; r += s.y.squares/lines | 1 {
		for c := 0; c < s.x.squares; c += s.x.squares/lines | 1 {
			here := wall(r, c)
			between := wall(r-1, c) != here && wall(r+1, c) != here || wall(r, c-1) != here && wall(r, c+1) != here
			if between {
				narrow++
			}
			if here {
				continue
			}
			open++
			if between {
				corridors++
			}
			if wall(r+1, c) && (wall(r, c+1) && !wall(r+1, c+1) || wall(r, c-1) && !wall(r+1, c-1)) {
				diagonals++
			}
		}
	}
	if narrow*100 > open && (s.x.period >= 4 || isIcon(s.box) || corridors*5 > open && diagonals*10 < open) {
		return true
	}
	// An open field passes if it has two marks of just a square each.
	one := func(t tone) bool {
		b := s.bounds(t)
		return !b.Empty() && bitmap.Span(b) <= int(math.Ceil(s.x.period))
	}
	return one(green) && one(red)
}

// block reads a square by its pixels away from the edges.
func (s *sampler) block(p maze.Point) squareKind {
	r := s.Pixels(p)
	dx, dy := min(s.x.inset(), (r.Dx()-1)/2), min(s.y.inset(), (r.Dy()-1)/2)
	n := s.count(image.Rect(r.Min.X+dx, r.Min.Y+dy, r.Max.X-dx, r.Max.Y-dy))
	walls, floors, colours := n.walls(), n[floorTone]+n[nearFloor], n.colours()
	if colours*4 > walls+floors {
		// A colour's blurred edge may pass for a shade of either tone.
		walls, floors, n[nearWall], n[nearFloor] = n[wallTone], n[floorTone], 0, 0
	}
	switch {
	case colours > 2*(walls+floors):
		return covered
	case (n[nearWall]+n[nearFloor])*2 > walls+floors+colours, min(walls, floors)*10 > walls+floors+colours:
		return seenBoth
	case walls > floors:
		return seenWall
	}
	return seenFloor
}

// seamsAgree checks the lines that block leaves out. Between two squares of floor
// a line may be a grid line, but only if it is there between all of them.
func (s *sampler) seamsAgree() bool {
	var lined, bare int
	for i, seen := range s.squares.Pix {
		if seen != seenFloor {
			continue
		}
		p := s.squares.Point(i)
		from := s.Middle(draft.Square(p))
		for _, step := range bitmap.Sides() {
			var to image.Point
			switch next := p.Add(step); {
			case !next.In(s.squares.Rect):
				to = from.Add(step.Mul(bitmap.Span(s.box)))
			case step.X+step.Y > 0 && s.squares.At(next) == seenFloor:
				to = s.Middle(draft.Square(next))
			default:
				continue
			}
			path := image.Rectangle{from, to}.Canon()
			path.Max = path.Max.Add(image.Pt(1, 1))
			if n := s.count(path.Intersect(s.box)); n[wallTone] > n.colours() {
				lined++
			} else if to.In(s.box) {
				bare++
			}
		}
	}
	return lined == 0 || lined > 1 && bare == 0
}

// thinSquare reads a post, a room, or the wall between two rooms.
func (s *sampler) thinSquare(p maze.Point) squareKind {
	r := s.Pixels(p)
	switch {
	case p.Row%2 == 1 && p.Col%2 == 1:
		return s.block(p)
	case p.Row%2 == 0 && p.Col%2 == 0, r.Empty():
		return seenWall
	}
	// d crosses the wall. Its line may lie a little off its place.
	d, reach, trim := across, s.x.inset(), s.y.inset()
	if p.Row%2 == 0 {
		d, reach, trim = down, trim, reach
	}
	r, box := d.orient(r), d.orient(s.box)
	trim = min(trim, (r.Dy()-1)/2)
	var walled, open int
	for line := r.Min.Y + trim; line < r.Max.Y-trim; line++ {
		switch {
		case s.lined(d.orient(image.Rect(r.Min.X-reach, line, r.Max.X+reach, line+1).Intersect(box))):
			walled++
		case s.At(d.point((r.Min.X+r.Max.X)/2, line)).isFloor():
			open++
		}
	}
	switch {
	case walled+open == 0:
		return covered
	case min(walled, open)*4 > walled+open:
		return seenBoth
	case walled > open:
		return seenWall
	}
	return seenFloor
}

// isHalved reports a grid of thin walls whose rooms are quarters of the true ones. That is how a straight
// line down the middle of the corridors is read. Every other line of the grid then has only walls and
// gaps that are two rooms long.
func isHalved(m *maze.Maze) bool {
	const leastSide = 13 // a smaller maze may be like that by chance
	if min(m.Rows(), m.Cols()) < leastSide || m.Rows()%4 != 1 || m.Cols()%4 != 1 {
		return false
	}
	isOpen := func(row, col int) bool { return m.Open(maze.Point{Row: row, Col: col}) }
	for row := 0; row < m.Rows(); row += 4 {
		for col := 0; col < m.Cols(); col += 4 {
			if isOpen(row, col+1) != isOpen(row, col+3) || isOpen(row+1, col) != isOpen(row+3, col) {
				return false
			}
		}
	}
	return true
}

var thinWallsNote = phrase.Sprintf("Counted the picture's thin walls as squares, so a room is two steps from the next.")
