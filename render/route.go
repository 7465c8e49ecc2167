package render

import (
	"image"

	"mazebot/maze"
)

// A bend is the route's way through one square, as the moves to the squares
// before and after it. At an end of the route, or a jump, one is no move.
type bend struct {
	from, to maze.Point
}

func bendAt(route []maze.Point, i int) bend {
	return bend{from: move(route[i], route[max(i-1, 0)]), to: move(route[i], route[min(i+1, len(route)-1)])}
}

func (b bend) isStraight() bool { return b.from == maze.Point{Row: -b.to.Row, Col: -b.to.Col} }

// move returns the rows and columns from one square to another, or no move if they
// do not touch.
func move(from, to maze.Point) maze.Point {
	rows, cols := to.Row-from.Row, to.Col-from.Col
	if rows < -1 || rows > 1 || cols < -1 || cols > 1 {
		return maze.Point{}
	}
	return maze.Point{Row: rows, Col: cols}
}

func isDiagonal(move maze.Point) bool { return move.Row != 0 && move.Col != 0 }

func hasDiagonal(route []maze.Point) bool {
	for i := 1; i < len(route); i++ {
		if isDiagonal(move(route[i-1], route[i])) {
			return true
		}
	}
	return false
}

// plot draws the bend from one side of a square to another: a right angle as an arc, and any other through the middle.
func (b bend) plot(p plotter, at maze.Point) {
	from, to := middle(at).plus(middle(b.from), 0.5), middle(at).plus(middle(b.to), 0.5)
	switch turn := b.from.Row*b.to.Col - b.from.Col*b.to.Row; {
	case b.isStraight():
		p.path(from, to)
	case turn == 0 || isDiagonal(b.from) || isDiagonal(b.to):
		p.path(from, middle(at), to)
	default:
		p(stroke{from, to, float64(turn) / 2}, true)
	}
}

// paintLine draws the first squares of the route as a smooth line.
func (p *painter) paintLine(squares int) {
	// The answer of a program that is stuck may repeat a few bends a million times.
	type placedBend struct {
		at maze.Point
		bend
	}
	route, painted := p.scene.route(), map[placedBend]bool{}
	p.paint(p.ctx, layer{p.theme.Route, min(routeWidth(p.span, p.wall), 0.85), true, func(move plotter) {
		for i, at := range route[:squares] {
			if b := (placedBend{at, bendAt(route, i)}); !painted[b] && p.square(at).Overlaps(p.Rect) {
				painted[b] = true
				b.plot(move, at)
			}
		}
	}})
}

// paintBand fills the squares of a route, inside a see-through band. The brush is
// put down once in each tile of a coarse grid, so the work is bounded by the area
// of the picture however much of it the route covers.
func (p *painter) paintBand(route []maze.Point) {
	side := max(p.span*p.scale/65, 2*p.scale)
	brush, band := newBrush(side, true), p.newWash(inkGround, inkRouteOnWall, inkRouteOnFloor)
	band[inkRoute] = inkRoute
	m, tile := p.scene.Maze, max(side/5/p.scale, 1) // in squares
	across := m.Cols()/tile + 1
	done := make([]bool, (m.Rows()/tile+1)*across)
	for _, at := range route {
		if !m.Contains(at) {
			continue
		}
		if i := at.Row/tile*across + at.Col/tile; !done[i] {
			if p.ctx.Err() != nil {
				return
			}
			done[i] = true
			p.wash(at, image.Point{}, brush, band)
		}
		p.fillEither(at, inkRoute)
	}
}
