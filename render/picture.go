package render

import (
	"image"
	"math"

	"mazebot/maze"
)

// A chat shows a picture at about 550×350 pixels, so how a maze is drawn depends
// on its span: the number of squares that those 350 pixels must hold.
const (
	markSpan = 41  // above it, the marks of the ends are larger than a square
	fadeSpan = 64  // above it, walls are pale behind a search
	bandSpan = 120 // above it, the route gets a band that is wider than a square
)

// A painter draws the parts of a scene on a canvas.
type painter struct {
	*canvas
	scene Scene
	span  int
	mark  int // the side of an end's mark in pixels
	bends map[bend]*image.Alpha
}

// newPainter sizes a picture to be about long pixels on its longer side, within
// limits on the pixels a square.
func newPainter(s Scene, long, minScale, maxScale int) *painter {
	rows, cols := s.Maze.Rows(), s.Maze.Cols()
	side := max(rows, cols, 1)
	scale := min(max((long+side-1)/side, minScale), maxScale)
	span := max(rows, cols*350/550)
	mark := scale
	if span > markSpan {
		squares := max(float64(span)/22, 2.3)                    // so that a diamond holds its square
		mark += 2 * int(math.Ceil(float64(scale)*(squares-1)/2)) // even, to stay centred
	}
	margin := max(scale/3, (mark-scale)/2+mark/8)
	return &painter{newCanvas(s.Maze, scale, margin), s, span, mark, map[bend]*image.Alpha{}}
}

func newPNGPainter(s Scene) *painter { return newPainter(s, 1000, 2, 96) }

// PNG returns the scene as a picture with at least 2 pixels a square.
func (s Scene) PNG() []byte {
	p := newPNGPainter(s)
	p.paintSquares(s.Maze, inkFloor)
	for at := range s.givenUp {
		p.fill(at, inkTint)
	}
	p.paintRoute(0, len(s.route()))
	p.paintEnds(len(s.route()))
	if s.Solution != nil {
		p.fadeWalls()
	}
	return encodePNG(p.Paletted)
}

func (p *painter) fadeWalls() {
	if p.span > fadeSpan {
		p.Palette[inkWall] = paleWall
	}
}

// paintRoute draws the route's squares from one index up to another.
func (p *painter) paintRoute(from, to int) {
	route := p.scene.route()
	if p.span <= bandSpan {
		for i := from; i < to; i++ {
			p.fill(route[i], inkFloor)
			p.paintBend(i)
		}
		return
	}
	side := max(p.span*p.scale/65, 2*p.scale)
	brush, band := shape(disc).mask(side), newWash(inkMat, inkRouteOnWall, inkRouteOnFloor)
	band[inkRoute] = inkRoute
	last := maze.Point{Row: -side}
	for _, at := range route[from:to] {
		if rows, cols := at.Row-last.Row, at.Col-last.Col; max(rows, -rows, cols, -cols)*p.scale >= side/6 {
			p.wash(at, brush, band)
			last = at
		}
		p.fill(at, inkRoute)
	}
}

func (p *painter) paintBend(i int) {
	route := p.scene.route()
	b := bendAt(route, i)
	if p.bends[b] == nil {
		p.bends[b] = b.shape(min(max(float64(p.span)/110, 0.4), 0.85)).mask(p.scale)
	}
	p.stamp(route[i], p.bends[b], inkRoute)
}

// paintEnds marks the start with a disc and the goal with a diamond, when so
// many squares of the route have been drawn. Each end's square has a colour of
// its own, from which mapfile learns the ends and the size of a square.
func (p *painter) paintEnds(drawn int) {
	type end struct {
		at                             maze.Point
		index                          int // on the route
		shape                          shape
		solid, onWall, onFloor, square ink
	}
	var ends []end
	if goal, ok := p.scene.Goal(); ok {
		ends = append(ends, end{goal, len(p.scene.route()) - 1, diamond, inkGoal, inkGoalOnWall, inkGoalOnFloor, inkGoalSquare})
	}
	ends = append(ends, end{p.scene.Ends.Start, 0, disc, inkStart, inkStartOnWall, inkStartOnFloor, inkStartSquare})
	large := p.span > markSpan
	if large {
		p.Palette[inkStartSquare], p.Palette[inkGoalSquare] = boldStartSquare, boldGoalSquare
		for _, e := range ends {
			p.wash(e.at, e.shape.mask(p.mark), newWash(e.solid, e.onWall, e.onFloor))
		}
	}
	for _, e := range ends {
		p.fill(e.at, e.square)
		if large {
			continue
		}
		if e.index >= 0 && e.index < drawn {
			p.paintBend(e.index)
		}
		p.stamp(e.at, e.shape.mask(p.scale), e.solid)
	}
}
