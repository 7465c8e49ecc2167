package render

import (
	"fmt"
	"image/color"

	"mazebot/maze"
	"mazebot/render/theme"
)

func middle(p maze.Point) vertex { return vertex{float64(p.Col), float64(p.Row)} }

// A gridPlan lays out the drawing of a square grid.
type gridPlan struct {
	Scene
	theme   theme.Theme
	medium  medium
	isLines bool
	wall    float64 // the thickness of an even row or column: 1 in Blocks
}

func newGridPlan(s Scene, m medium) gridPlan {
	d := gridPlan{s, s.colours(m), m, s.DrawnStyle() == Lines, 1}
	if d.isLines {
		d.wall = s.Thickness.width()
	} else if m == onPaper && !d.theme.IsDark() { // half of the page is wall
		d.theme.Wall = theme.Mix(d.theme.Wall, theme.White(), 67)
		d.theme.Route = theme.Mix(d.theme.Route, printedLine, 30)
	}
	return d
}

func (d gridPlan) drawing() drawing {
	margin := 1.5
	if d.span() > markSpan {
		margin = marginFor(largeMark(d.span()), d.wall)
	}
	return drawing{
		title:    fmt.Sprintf("A maze of %d×%d squares", d.Maze.Cols(), d.Maze.Rows()),
		extent:   vertex{float64(d.Maze.Cols() - 1), float64(d.Maze.Rows() - 1)},
		overhang: max(d.markSide(), d.wall) / 2, margin: margin, ground: d.theme.Ground,
		labels: d.labels(), thickness: d.Thickness, layers: d.layers,
	}
}

func (d gridPlan) layers(line float64) []layer {
	if d.isLines {
		d.wall = line
	}
	t, isRound := d.theme, d.isLines || d.hasRoundBlocks()
	layers := []layer{{colour: t.Floor, plot: d.floor(isRound)}, {colour: t.Tint, plot: d.givenUpAreas}}
	if !isWalledIn(d.Maze) {
		layers = append(layers, layer{t.FadedWall(), 0.03, false, d.floor(false)}) // it shows where the map ends
	}
	var marks []layer
	mark := func(end maze.Point, shape func(vertex, float64, color.RGBA) layer, c color.RGBA) {
		const haloSpan = 81 // above it, an inner end is hard to find without a patch of colour under the walls
		at, side, outward, large := middle(end), d.markSide(), outwardFrom(d.Maze, end), largeMark(d.span())
		if isInner := !isOnBorder(d.Maze, end); isInner && d.span() > haloSpan {
			paleness := 55 // percent
			if d.medium == onPaper && !d.isLines {
				paleness = 80 // in black and white, a strong patch would look like blocks
			}
			layers = append(layers, shape(at, 2*large, theme.Mix(c, t.Floor, paleness)))
		} else if !isInner && d.medium == onScreen && d.span() > markSpan {
			at, side = at.plus(outward, outsideBy(large, d.wall)).rounded(), large
		}
		marks = append(marks, shape(at, side, c))
	}
	if goal, ok := d.Goal(); ok {
		mark(goal, diamondLayer, t.Goal)
	}
	mark(d.Ends.Start, discLayer, t.Start)
	layers = append(layers,
		layer{t.Wall, d.wall, isRound, d.wallRuns}, layer{t.Route, routeWidth(d.span(), d.wall), true, d.plotRoute})
	return append(layers, marks...)
}

// floor reaches to the middle of the outer walls, or to their edge if they are square.
func (d gridPlan) floor(isRound bool) func(plotter) {
	first, right, bottom := d.edge(0), d.edge(d.Maze.Cols()), d.edge(d.Maze.Rows())
	if isRound {
		first, right, bottom = 0, right+first, bottom+first
	}
	return func(p plotter) { p.path(append(rectangle(first, first, right, bottom), vertex{first, first})...) }
}

// isWalledIn reports whether a maze's border is wall, but for a way in and a way out.
func isWalledIn(m *maze.Maze) bool {
	gaps := 0
	for i := range max(m.Rows(), m.Cols()) {
		for _, p := range []maze.Point{{Row: i}, {Row: i, Col: m.Cols() - 1}, {Col: i}, {Row: m.Rows() - 1, Col: i}} {
			if m.Open(p) {
				gaps++
			}
		}
	}
	return gaps <= 2
}

// markSide returns the width of an end's mark, which touches no wall.
func (d gridPlan) markSide() float64 { return min(1.35, 0.95*(2-d.wall)) }

// eachRun calls do with the first and last index of each run for which in is true.
func eachRun(n int, in func(int) bool, do func(first, last int)) {
	for i := 0; i < n; i++ {
		first := i
		for i < n && in(i) {
			i++
		}
		if i > first {
			do(first, i-1)
		}
	}
}

// wallRuns plots a line for each straight run of wall, and a dot for a wall that
// touches no other.
func (d gridPlan) wallRuns(p plotter) {
	m := d.Maze
	isWall := func(row, col int) bool {
		at := maze.Point{Row: row, Col: col}
		return m.Contains(at) && !m.Open(at)
	}
	for row := range m.Rows() {
		eachRun(m.Cols(), func(col int) bool { return isWall(row, col) }, func(first, last int) {
			if first < last || !isWall(row-1, first) && !isWall(row+1, first) {
				left, y := float64(first), float64(row)
				p.path(vertex{left, y}, vertex{max(float64(last), left+dot), y})
			}
		})
	}
	for col := range m.Cols() {
		eachRun(m.Rows(), func(row int) bool { return isWall(row, col) }, func(first, last int) {
			if first < last {
				p.path(vertex{float64(col), float64(first)}, vertex{float64(col), float64(last)})
			}
		})
	}
}

// givenUpAreas plots a rectangle for each row's runs of squares that were given up.
func (d gridPlan) givenUpAreas(p plotter) {
	cols := d.Maze.Cols()
	givenUp := make([]bool, d.Maze.Rows()*cols)
	for at := range d.givenUp {
		givenUp[at.Row*cols+at.Col] = true
	}
	for row := range d.Maze.Rows() {
		eachRun(cols, func(col int) bool { return givenUp[row*cols+col] }, func(first, last int) {
			p.path(rectangle(d.edge(first), d.edge(row), d.edge(last+1), d.edge(row+1))...)
		})
	}
}

// edge returns where a row or column begins.
func (d gridPlan) edge(i int) float64 {
	if i%2 == 0 {
		return float64(i) - d.wall/2
	}
	return float64(i-1) + d.wall/2
}

func (d gridPlan) plotRoute(p plotter) {
	corners := d.routeCorners()
	if d.span() > bandSpan {
		p.path(corners...)
		return
	}
	var strokes []stroke
	for i := 1; i < len(corners); i++ {
		strokes = append(strokes, stroke{from: corners[i-1], to: corners[i]})
	}
	p.curve(strokes)
}

// routeCorners returns the route without the squares where it goes straight on.
func (d gridPlan) routeCorners() (corners []vertex) {
	route := d.route()
	for i, p := range route {
		if !bendAt(route, i).isStraight() {
			corners = append(corners, middle(p))
		}
	}
	return corners
}

func (d gridPlan) labels() []label {
	labelAt := func(p maze.Point) label { return label{at: middle(p), outward: outwardFrom(d.Maze, p)} }
	var finish label
	if goal, ok := d.Goal(); ok {
		finish = labelAt(goal)
	}
	return nameLabels(labelAt(d.Ends.Start), finish)
}

func isOnBorder(m *maze.Maze, p maze.Point) bool { return outwardFrom(m, p) != vertex{} }

// outwardFrom returns the way out of the maze from a square, or none from an inner one.
func outwardFrom(m *maze.Maze, p maze.Point) vertex {
	switch {
	case p.Row == 0:
		return vertex{0, -1}
	case p.Row == m.Rows()-1:
		return vertex{0, 1}
	case p.Col == 0:
		return vertex{-1, 0}
	case p.Col == m.Cols()-1:
		return vertex{1, 0}
	}
	return vertex{}
}
