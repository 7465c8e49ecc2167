// Package straighten recovers the grid of a rectangular maze from a photograph: turned, at an
// angle, on paper that is not flat, and perhaps written on.
//
// It fits four lines to the rim, divides them into rooms in perspective, and moves the corners of
// the rooms onto the walls. A wall is then ink all the way from one corner to the next.
package straighten

import (
	"cmp"
	"image"

	"mazebot/internal/bitmap"
	"mazebot/internal/read/draft"
	"mazebot/internal/read/picture/ink"
	"mazebot/maze"
)

// A Grid is a maze as it lies in a drawing.
type Grid struct {
	Maze     *maze.Maze
	Corridor float64 // in pixels
	IsThin   bool    // the walls are lines, and not blocks

	// IsPerfect is set if there is just one way between any two rooms. A wall that was missed would
	// make a second, so all other ink must be somebody's writing.
	IsPerfect bool
	// Drawing has the grid's walls drawn cleanly, with the marks and any ink that may be a wall too.
	Drawing *ink.Drawing

	posts [][]point
}

// Middle returns the pixel at the middle of a square, where posts, walls and rooms each count as one.
func (g *Grid) Middle(p maze.Point) image.Point {
	top, bottom, left, right := g.posts[p.Row/2], g.posts[(p.Row+1)/2], p.Col/2, (p.Col+1)/2
	return mean([]point{top[left], top[right], bottom[left], bottom[right]}).Pixel()
}

// How much of its length a wall covers, and the most that a pen covers in crossing a gap.
const wallCoverage, penCoverage = 0.85, 0.55

// HasFourSides reports whether some strokes have the outline that a grid has from any angle.
func HasFourSides(strokes []bitmap.Part) bool {
	_, ok := rimOf(strokes)
	return ok
}

// Walls returns the grid that some strokes of a drawing make, or nil.
func Walls(d *ink.Drawing, strokes []bitmap.Part) *Grid {
	outer, ok := rimOf(strokes)
	if !ok {
		return nil
	}
	r := newRim(d.Ink, outer)
	rows, cols := countRooms(d.Ink, r.transposed()), countRooms(d.Ink, r.quad)
	var counted *Grid
	if min(rows, cols) >= leastRooms {
		if counted = fit(d, r.divide(rows, cols), false); counted != nil && counted.IsPerfect {
			return counted
		}
	}
	for _, m := range r.guesses(rows, cols) {
		m.followWalls()
		if rough, _ := m.read(); !isPerfect(rough) {
			continue
		}
		if g := fit(d, m, true); g != nil {
			return g
		}
	}
	return counted
}

// fit returns the grid on a mesh, or nil. A guess may be perfect by chance, so it must also account for all heavy ink.
func fit(d *ink.Drawing, m *mesh, isGuess bool) *Grid {
	const leastSpot = 1.75 // wall widths; where two walls cross there is room for 1.4
	g := &Grid{Corridor: m.pitch - m.wall, IsThin: m.wall < m.pitch/3}
	if g.IsThin {
		// A mark that is printed in black would pass for a wall across its opening.
		d = d.WithoutSpots(max(leastSpot*m.wall, m.pitch/3), m.pitch)
		m.ink = d.Ink
	} else {
		m.wall, g.Corridor = m.pitch/2, m.pitch/2
	}
	m.followWalls()
	var doubts int
	g.Maze, doubts = m.read()
	hasRim := draft.HasRim(g.Maze, 75) && !m.goesOn() && !m.transposed().goesOn()
	g.IsPerfect = isPerfect(g.Maze)
	isProved := g.IsPerfect && !isGuess
	if !hasRim || doubts > 0 && !isProved {
		return nil
	}
	g.posts, g.Drawing = m.posts, g.redraw(d, m)
	if !isProved && !g.weighBoldInk(d, m) {
		return nil
	}
	return g
}

// read returns the maze on a mesh, and how many walls are neither clearly there nor clearly not.
func (m *mesh) read() (read *maze.Maze, doubts int) {
	rows, cols, turned := 2*m.rows+1, 2*m.cols+1, m.transposed()
	read = maze.New(rows, cols, func(p maze.Point) bool {
		if p.Row%2 == p.Col%2 {
			return p.Row%2 == 0 // a post, or else a room
		}
		side, row, col := m, p.Row/2, p.Col/2
		if p.Row%2 == 1 {
			side, row, col = turned, col, row
		}
		next := side.posts[row][col+1]
		dark := side.coverage(row, col, next, inked)
		if dark < wallCoverage && (dark > penCoverage || side.coverage(row, col, next, inked/2) >= wallCoverage) {
			doubts++
		}
		return dark >= wallCoverage
	})
	return read, doubts
}

// isPerfect reports whether the rooms are all joined, with no loop.
func isPerfect(m *maze.Maze) bool {
	inside := draft.Mask(m, func(p maze.Point) bool { return m.Open(p) && !draft.OnBorder(p, m.Rows(), m.Cols()) })
	joined := bitmap.PartAt(inside, image.Pt(1, 1))
	rooms, gaps := (m.Rows()/2)*(m.Cols()/2), joined.Count(func(p image.Point) bool { return (p.X+p.Y)%2 == 1 })
	return joined.Area-gaps == rooms && gaps == rooms-1
}

func (g *Grid) redraw(d *ink.Drawing, m *mesh) *ink.Drawing {
	clean := d.Blank(m.pitch / 5)
	for p := range draft.Squares(g.Maze) {
		if p.Row%2 == p.Col%2 || g.Maze.Open(p) {
			continue
		}
		from, to := m.posts[p.Row/2][p.Col/2], m.posts[(p.Row+1)/2][(p.Col+1)/2]
		along := to.Minus(from).Times(1 / to.Minus(from).Length())
		for s := -m.wall / 2; s <= to.Minus(from).Length()+m.wall/2; s += 0.5 {
			for t := -m.wall / 2; t <= m.wall/2; t += 0.5 {
				clean.Ink.Set(from.Plus(along.Times(s)).Plus(along.Normal().Times(t)).Pixel(), ink.Full)
			}
		}
	}
	return clean
}

// weighBoldInk reports whether little of the ink among a grid's rooms is as heavy as a wall. Unless
// the grid is perfect, it copies that ink to its drawing.
func (g *Grid) weighBoldInk(d *ink.Drawing, m *mesh) bool {
	const mostStray = 0.1 // of the walls' ink
	bold := cmp.Or(d.WithoutThin(int(m.wall)), d)
	near := bitmap.Dilate(g.Drawing.Ink, int(m.pitch/8)+1)
	rim := quad{m.posts[0][0], m.posts[0][m.cols], m.posts[m.rows][m.cols], m.posts[m.rows][0]}
	var walls, stray float64
	for i, amount := range bold.Ink.Pix {
		switch {
		case amount < inked:
		case near.Pix[i] > 0:
			walls++
		case rim.contains(near.Point(i)):
			if stray++; !g.IsPerfect {
				g.Drawing.Ink.Pix[i] = amount
			}
		}
	}
	return stray < mostStray*walls
}
