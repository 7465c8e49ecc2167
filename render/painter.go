package render

import (
	"context"
	"image"
	"image/color"
	"math"
	"strconv"

	"golang.org/x/image/font"

	"mazebot/maze"
	"mazebot/render/theme"
)

// A painter fills in the squares of a grid on a canvas, which is far quicker than to rasterize its walls.
// The route and the marks are layers on top, as in any drawing.
type painter struct {
	raster
	ctx     context.Context // of the one picture that it paints
	scene   Scene
	style   Style
	theme   theme.Theme
	isRound bool // the ends and corners of walls are
	span    int
	mark    int // the side of an end's mark in pixels
}

// newPainter sizes a picture to be about long pixels on its longer side, within
// limits on the pixels a square.
func newPainter(ctx context.Context, s Scene, long, minScale, maxScale int) *painter {
	const leastRound = 6 // pixels across a wall
	p := &painter{ctx: ctx, scene: s, style: s.DrawnStyle(), theme: s.colours(onScreen), span: s.span()}
	side := s.side() + 2
	scale := min(max((long+side-1)/side, minScale), maxScale)
	l := layout{scale: scale, thin: scale, margin: scale * 5 / 6}
	p.mark = scale
	if p.style == Lines {
		scale = max(scale, 2)
		thin := max(1, int(math.Round(s.Thickness.width()*float64(scale))))
		l = layout{scale: scale, thin: thin, margin: scale + (scale-thin)/2}
		p.mark = min(l.wide()-l.wide()/8*2, scale*27/20)
	}
	p.isRound = l.thin >= leastRound && (p.style == Lines || s.hasRoundBlocks())
	if p.span > markSpan {
		p.mark = scale + 2*int(math.Ceil(float64(scale)*(largeMark(p.span)-1)/2)) // centred on a square of Blocks
		l.margin = p.mark + p.mark/16 + scale
	}
	if s.numbered {
		l.margin = max(l.margin, scale+scale/8+(scale-l.thin)/2)
	}
	unit, wall := float64(scale), float64(l.thin)/float64(scale)
	origin := float64(l.margin)/unit + wall/2
	p.raster = raster{newCanvas(s.Maze, l, p.theme), vertex{origin, origin}, unit, wall}
	if p.span <= bandSpan && hasDiagonal(s.route()) { // it crosses the corners of walls
		p.onWall[inkRoute] = p.addWallInk(p.theme.RouteOverCorner())
	}
	return p
}

func newPNGPainter(ctx context.Context, s Scene) *painter {
	const numberedSide = 31 // past it, the numbers that help to find a fault cannot be read in a preview
	s.numbered = s.Fault != nil && s.side() <= numberedSide
	return newPainter(ctx, s, 920, 2, 96)
}

func (p *painter) paintScene() {
	s := p.scene
	if s.Fault != nil {
		fault := p.addInk(faultOnFloor) // before blends can fill the palette
		if p.onWall[fault] = p.addWallInk(faultOnWall); s.numbered {
			p.paintNumbers(p.addInk(numberColour), fault, *s.Fault, true)
		}
	}
	p.paintSquares(s.Maze)
	for at := range s.givenUp {
		p.fill(at, inkTint)
	}
	for _, at := range s.Marked {
		p.fillEither(at, inkActive)
	}
	p.roundPosts()
	p.paintRoute(0, len(s.route()))
	if s.Fault != nil {
		p.paintFault(*s.Fault)
	}
}

// fillEither paints a square that may be a wall, or outside the maze.
func (p *painter) fillEither(at maze.Point, with ink) {
	if p.scene.Maze.Open(at) {
		p.fill(at, with)
	} else if p.scene.Maze.Contains(at) {
		p.fill(at, p.onWall[with])
	}
}

// roundPosts rounds off each corner of a post at which no wall goes on. It looks at the pixels,
// so that it also suits a frame of an animation.
func (p *painter) roundPosts() {
	if !p.isRound {
		return
	}
	outside := cornerCut(p.thin)
	for row := 0; row < p.scene.Maze.Rows(); row += 2 {
		for col := 0; col < p.scene.Maze.Cols(); col += 2 {
			r := p.square(maze.Point{Row: row, Col: col})
			if p.ColorIndexAt(r.Min.X+p.thin/2, r.Min.Y+p.thin/2) != inkWall {
				continue
			}
			p.roundCorner(r.Min.X, r.Min.Y, 1, 1, outside)
			p.roundCorner(r.Max.X-1, r.Min.Y, -1, 1, outside)
			p.roundCorner(r.Min.X, r.Max.Y-1, 1, -1, outside)
			p.roundCorner(r.Max.X-1, r.Max.Y-1, -1, -1, outside)
		}
	}
}

// roundCorner lets what lies round a corner show in it. The post lies from there in the directions dx and dy.
func (p *painter) roundCorner(x, y, dx, dy int, cut [][]uint8) {
	if p.isWall[p.ColorIndexAt(x-dx, y)] || p.isWall[p.ColorIndexAt(x, y-dy)] {
		return
	}
	around := p.ColorIndexAt(x-dx, y-dy)
	blends := [8]ink{around}
	for eighths := uint8(1); eighths < 8; eighths++ {
		blends[eighths] = p.mix(blend{inkWall, around, eighths})
	}
	for down, row := range cut {
		first := p.PixOffset(x, y+dy*down)
		for across, eighths := range row {
			p.Pix[first+dx*across] = blends[eighths]
		}
	}
}

// cornerCut returns the pixels in the top left of a square that its disc does not fill, row by row,
// as the eighths that it does cover.
func cornerCut(side int) [][]uint8 {
	radius, rows := float64(side)/2, make([][]uint8, side/2)
	for y := range rows {
		for x := range side / 2 {
			covered := radius + 0.5 - math.Hypot(radius-0.5-float64(x), radius-0.5-float64(y))
			if eighths := math.Round(8 * covered); eighths < 8 {
				rows[y] = append(rows[y], uint8(max(eighths, 0)))
			}
		}
	}
	return rows
}

func (p *painter) fadeWalls() {
	if p.span > markSpan && p.style == Blocks {
		p.Palette[inkWall] = p.theme.FadedWall()
	}
}

// An end is the start or the goal, and how to draw it.
type end struct {
	at                     maze.Point
	shape                  func(vertex, float64, color.RGBA) layer
	solid, onFloor, square ink
	role                   theme.Role
}

// ends returns the goal, if there is just one, and then the start.
func (s Scene) ends() (ends []end) {
	if goal, ok := s.Goal(); ok {
		ends = append(ends, end{goal, diamondLayer, inkGoal, inkGoalOnFloor, inkGoalSquare, theme.GoalSquare})
	}
	return append(ends, end{s.Ends.Start, discLayer, inkStart, inkStartOnFloor, inkStartSquare, theme.StartSquare})
}

// paintRoute draws the route up to an index, given how much of it is there already, and marks its ends.
// Each end's square has a colour of its own, from which the reader learns the ends and the size of a square.
func (p *painter) paintRoute(from, to int) {
	ends := p.scene.ends()
	if p.span > bandSpan {
		p.paintBand(p.scene.route()[from:to])
	}
	if p.span > markSpan {
		p.paintLargeMarks(ends)
	}
	for _, e := range ends {
		p.fillEither(e.at, e.square)
	}
	if p.span <= bandSpan {
		p.paintLine(to)
	}
	for _, e := range ends {
		if r := p.square(e.at); p.span <= markSpan {
			p.paint(p.ctx, e.shape(middle(e.at), float64(p.mark)/p.unit, p.colourOf(e.solid)))
		} else if p.scene.Maze.Open(e.at) { // so wide a line could hide the square's size
			p.SetColorIndex(r.Min.X, r.Min.Y, e.square)
			p.SetColorIndex(r.Max.X-1, r.Max.Y-1, e.square)
		}
	}
}

// paintLargeMarks puts each outside its door, or else over the walls round its end, which show through.
func (p *painter) paintLargeMarks(ends []end) {
	by := outsideBy(float64(p.mark)/p.unit, p.wall) * p.unit
	for _, e := range ends {
		out, b := vertex{}.plus(outwardFrom(p.scene.Maze, e.at), by), newBrush(p.mark, e.solid == inkStart)
		p.wash(e.at, image.Pt(int(out.x), int(out.y)), b, p.newWash(e.solid, p.onWall[e.solid], e.onFloor))
		if !isOnBorder(p.scene.Maze, e.at) {
			p.Palette[e.square] = e.role.Twin(p.colourOf(e.solid))
		}
	}
}

// paintFault crosses out a square, or the nearest one if it is outside the maze,
// and draws a ring around it that shows in a preview.
func (p *painter) paintFault(at maze.Point) {
	at.Row = min(max(at.Row, 0), p.scene.Maze.Rows()-1)
	at.Col = min(max(at.Col, 0), p.scene.Maze.Cols()-1)
	c, radius, cross := middle(at), max(0.8, float64(p.span)/22), max(1, float64(p.span)/20)
	left, right := c.plus(vertex{1, 0}, -radius), c.plus(vertex{1, 0}, radius)
	p.paint(p.ctx, layer{faultOnFloor, 0.18 * radius, true, func(move plotter) {
		move(stroke{left, right, radius}, true)
		move(stroke{right, left, radius}, true)
	}})
	for _, arm := range []vertex{{0.32, 0.32}, {0.32, -0.32}} {
		p.paint(p.ctx, pathLayer(faultOnFloor, 0.2*cross, true, c.plus(arm, -cross), c.plus(arm, cross)))
	}
}

// paintNumbers writes those of the rows and columns in the left and top margins, and one square's in another ink.
// In a picture that is to be read back their edges must be hard, since the reader would take blends for floor.
func (p *painter) paintNumbers(plain, special ink, of maze.Point, hard bool) {
	face := boldFace(0.68 * float64(p.scale))
	write := func(n, specialAt int, corner image.Point) {
		text, with := strconv.Itoa(n), plain
		if n == specialAt {
			with = special
		}
		inset := image.Pt((p.scale-font.MeasureString(face, text).Round())/2, p.scale*3/4)
		p.write(text, face, corner.Add(inset), with, hard)
	}
	for row := range p.scene.Maze.Rows() {
		write(row, of.Row, image.Pt(0, p.around(maze.Point{Row: row}, p.scale).Min.Y))
	}
	for col := range p.scene.Maze.Cols() {
		write(col, of.Col, image.Pt(p.around(maze.Point{Col: col}, p.scale).Min.X, 0))
	}
}
