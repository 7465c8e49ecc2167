package mapfile_test

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/fogleman/gg"
)

// A cell is a room of a tiling: its sides, each a line through points between 0 and 1.
type cell [][]gg.Point

func polygon(corners ...gg.Point) (c cell) {
	for i, p := range corners {
		c = append(c, []gg.Point{p, corners[(i+1)%len(corners)]})
	}
	return c
}

func (c cell) middle() (middle gg.Point) {
	for _, side := range c {
		p := side[(len(side)-1)/2].Interpolate(side[len(side)/2], 0.5)
		middle = gg.Point{X: middle.X + p.X/float64(len(c)), Y: middle.Y + p.Y/float64(len(c))}
	}
	return middle
}

func polar(centre gg.Point, radius, turn float64) gg.Point {
	return gg.Point{X: centre.X + radius*math.Cos(2*math.Pi*turn), Y: centre.Y + radius*math.Sin(2*math.Pi*turn)}
}

var centre = gg.Point{X: 0.5, Y: 0.5}

// tilings make cells that are about 1/n wide.
var tilings = map[string]func(n int) []cell{
	"square": squares,
	"round":  rings,
	"hexagonal": func(n int) (cells []cell) {
		step := 1 / (float64(n) + 0.5)
		for i := range n * n {
			row, col := float64(i/n), float64(i%n)+float64(i/n%2)/2
			at, corners := gg.Point{X: (col + 0.5) * step, Y: (row*math.Sqrt(3)/2 + 0.6) * step}, []gg.Point{}
			for k := range 6 {
				corners = append(corners, polar(at, step/math.Sqrt(3), (float64(k)+0.5)/6))
			}
			cells = append(cells, polygon(corners...))
		}
		return cells
	},
	"triangular": func(n int) (cells []cell) {
		at := func(row, i int) gg.Point {
			x, y := float64(i)-float64(row)/2, float64(row)*math.Sqrt(3)/2
			return gg.Point{X: 0.5 + x/float64(n), Y: y / float64(n)}
		}
		for row := range n {
			for i := range row + 1 {
				cells = append(cells, polygon(at(row, i), at(row+1, i), at(row+1, i+1)))
				if i < row {
					cells = append(cells, polygon(at(row, i), at(row+1, i+1), at(row, i+1)))
				}
			}
		}
		return cells
	},
	"heart": func(n int) []cell {
		return slices.DeleteFunc(squares(n), func(c cell) bool {
			x, y := 2.4*(c.middle().X-0.5), 2.4*(0.55-c.middle().Y)
			beyond := x*x + y*y - 1
			return beyond*beyond*beyond > x*x*y*y*y
		})
	},
	"freehand": func(n int) []cell {
		cells := squares(n)
		for _, c := range cells {
			for i, side := range c {
				c[i] = nil
				for k := range 5 {
					p, sway := side[0].Interpolate(side[1], float64(k)/4), 0.25/float64(n)
					x, y := p.X+sway*math.Sin(p.Y*float64(n)*1.3+3*p.X), p.Y+sway*math.Sin(p.X*float64(n)*1.1)
					c[i] = append(c[i], gg.Point{X: 0.03 + 0.94*x, Y: 0.03 + 0.94*y})
				}
			}
		}
		return cells
	},
}

func squares(n int) (cells []cell) {
	at := func(row, col int) gg.Point {
		return gg.Point{X: float64(col) / float64(n), Y: float64(row) / float64(n)}
	}
	for i := range n * n {
		row, col := i/n, i%n
		cells = append(cells, polygon(at(row, col), at(row, col+1), at(row+1, col+1), at(row+1, col)))
	}
	return cells
}

// rings returns a round maze's cells, the centre first.
func rings(n int) []cell {
	const steps = 384
	count := max(n/2, 4)
	arc := func(ring, from, to int) (line []gg.Point) {
		for i := from; i <= to; i++ {
			line = append(line, polar(centre, float64(ring)/float64(2*count), float64(i)/steps))
		}
		return line
	}
	cells, sectors := []cell{{arc(1, 0, steps/2), arc(1, steps/2, steps)}}, 6
	for ring := 1; ring < count; ring++ {
		if 2*math.Pi*float64(ring)/float64(sectors) > 2 {
			sectors *= 2
		}
		for from := 0; from < steps; from += steps / sectors {
			inner, outer := arc(ring, from, from+steps/sectors), arc(ring+1, from, from+steps/sectors)
			cells = append(cells, cell{inner, outer, {inner[0], outer[0]}, {inner[len(inner)-1], outer[len(outer)-1]}})
		}
	}
	return cells
}

// A segment is a straight piece of a side, and the cells on its two sides. On the rim, the second is -1.
type segment struct {
	from, to gg.Point
	cells    [2]int
	side     int // of the first cell
}

func segmentsOf(cells []cell) []segment {
	var segments []segment
	seen := map[image.Point]int{}
	for i, c := range cells {
		for n, side := range c {
			for k := range len(side) - 1 {
				middle := side[k].Interpolate(side[k+1], 0.5)
				key := image.Pt(int(middle.X*1e5+0.3183), int(middle.Y*1e5+0.3183))
				if other, ok := seen[key]; ok {
					segments[other].cells[1] = i
					continue
				}
				seen[key] = len(segments)
				segments = append(segments, segment{side[k], side[k+1], [2]int{i, -1}, n})
			}
		}
	}
	return segments
}

// A shapedMaze has just one way between any two cells.
type shapedMaze struct {
	walls []segment
	gaps  []segment  // in the rim
	doors []gg.Point // the middle of each gap
	ends  [2]gg.Point
}

// newShapedMaze carves a tiling. Its ends are "openings", "centre" (with one opening), or else two
// cells within a closed rim.
func newShapedMaze(cells []cell, ends string, seed uint64) shapedMaze {
	rng := rand.New(rand.NewPCG(seed, 1))
	segments := segmentsOf(cells)
	neighbours := make([][]int, len(cells))
	var rim []segment
	for _, s := range segments {
		if a, b := s.cells[0], s.cells[1]; b < 0 {
			rim = append(rim, s)
		} else if !slices.Contains(neighbours[a], b) {
			neighbours[a], neighbours[b] = append(neighbours[a], b), append(neighbours[b], a)
		}
	}
	joined, visited := map[[2]int]bool{}, make([]bool, len(cells))
	var carve func(int)
	carve = func(here int) {
		visited[here] = true
		for _, i := range rng.Perm(len(neighbours[here])) {
			if next := neighbours[here][i]; !visited[next] {
				joined[[2]int{min(here, next), max(here, next)}] = true
				carve(next)
			}
		}
	}
	carve(0)
	doors := []segment{rim[rng.IntN(len(rim)/4)], rim[len(rim)-1-rng.IntN(len(rim)/4)]}
	if isRound := len(cells[0]) == 2; isRound {
		doors[1] = rim[(slices.Index(rim, doors[0])+len(rim)/2)%len(rim)]
	}
	m := shapedMaze{ends: [2]gg.Point{cells[doors[0].cells[0]].middle(), cells[doors[1].cells[0]].middle()}}
	switch ends {
	case "openings":
	case "centre":
		doors, m.ends[1] = doors[:1], centre
	default:
		doors = nil
	}
	for _, d := range doors {
		m.doors = append(m.doors, cell{cells[d.cells[0]][d.side]}.middle())
	}
	for _, s := range segments {
		switch {
		case slices.ContainsFunc(doors, func(d segment) bool { return d.cells == s.cells && d.side == s.side }):
			m.gaps = append(m.gaps, s)
		case !joined[s.cells]:
			m.walls = append(m.walls, s)
		}
	}
	return m
}

// A page is how a shaped maze is drawn.
type page struct {
	size, margin int // of the maze, and of the paper round it
	wall         float64
	ink, paper   color.Color
	marks        []color.Color // at the ends
	markRadius   float64
	around       string  // one of surroundings
	turn         float64 // of the maze about its centre, in radians
}

var surroundings = []string{
	"", "title", "frame", "chat", "shade", "arrows", "letters", "figures", "graph paper", "banner", "rainbow",
}

func (p page) place(at gg.Point) gg.Point {
	x, y := gg.Rotate(p.turn).TransformPoint(at.X-0.5, at.Y-0.5)
	return gg.Point{X: float64(p.margin) + (x+0.5)*float64(p.size), Y: float64(p.margin) + (y+0.5)*float64(p.size)}
}

func (p page) of(m shapedMaze) image.Image {
	dc := gg.NewContext(p.size+2*p.margin, p.size+2*p.margin)
	dc.SetColor(p.paper)
	dc.Clear()
	if p.around == "graph paper" {
		dc.SetRGBA255(90, 140, 200, 50)
		for at := 0.0; at < float64(dc.Width()); at += 13 {
			dc.DrawRectangle(at, 0, 1, float64(dc.Width()))
			dc.Fill()
			dc.DrawRectangle(0, at, float64(dc.Width()), 1)
			dc.Fill()
		}
	}
	dc.SetLineWidth(p.wall)
	for i, walls := range slices.Collect(slices.Chunk(m.walls, len(m.walls)/4+1)) {
		for _, s := range walls {
			from, to := p.place(s.from), p.place(s.to)
			dc.DrawLine(from.X, from.Y, to.X, to.Y)
		}
		if dc.SetColor(p.ink); p.around == "rainbow" && len(p.marks) == 0 {
			dc.SetHexColor([]string{"E02020", "20A040", "3070F0", "C040C0"}[i])
		}
		dc.Stroke()
	}
	dc.SetColor(p.ink)
	p.surround(dc)
	for i, door := range m.doors {
		p.label(dc, i, p.place(door), p.place(m.ends[i]))
	}
	for i, c := range p.marks {
		at := p.place(m.ends[i])
		dc.SetColor(c)
		dc.DrawCircle(at.X, at.Y, p.markRadius)
		dc.Fill()
	}
	return dc.Image()
}

func (p page) surround(dc *gg.Context) {
	side, margin := float64(dc.Width()), float64(p.margin)
	switch p.around {
	case "frame":
		dc.DrawRectangle(margin/3, margin/3, side-margin*2/3, side-margin*2/3)
		dc.Stroke()
	case "title":
		dc.DrawStringAnchored("Help the mouse find the cheese!", side/2, margin/3, 0.5, 0.5)
		dc.DrawString("Name: ______________", margin, side-margin/3)
	case "banner":
		dc.SetRGB255(230, 60, 120)
		dc.DrawRectangle(0, 0, side, margin*0.6)
		dc.Fill()
		dc.SetRGB255(255, 230, 0)
		dc.DrawStringAnchored("AMAZING MAZES", side/2, margin*0.3, 0.5, 0.5)
	case "chat":
		dc.SetRGB255(49, 51, 56)
		dc.SetLineWidth(margin * 1.4)
		dc.DrawRectangle(0, 0, side, side)
		dc.Stroke()
		dc.SetColor(color.White)
		dc.DrawString("sam  Today at 12:01  can anyone solve this?", margin/2, margin/2)
	case "shade":
		shade := gg.NewRadialGradient(side/3, side/3, 0, side/3, side/3, side)
		shade.AddColorStop(0, color.Transparent)
		shade.AddColorStop(1, color.RGBA{A: 150})
		dc.SetFillStyle(shade)
		dc.DrawRectangle(0, 0, side, side)
		dc.Fill()
	}
}

// label draws what a worksheet has at the nth opening, which leads to a room.
func (p page) label(dc *gg.Context, n int, door, room gg.Point) {
	outside := func(pixels float64) gg.Point { return door.Interpolate(room, -pixels/door.Distance(room)) }
	switch p.around {
	case "arrows":
		head, tail := outside(3), outside(30)
		dc.DrawLine(head.X, head.Y, tail.X, tail.Y)
		dc.SetLineWidth(2)
		dc.Stroke()
		dc.DrawRegularPolygon(3, head.X, head.Y, 4, math.Atan2(room.Y-door.Y, room.X-door.X)+math.Pi/2)
		dc.Fill()
	case "letters":
		at := outside(5)
		dc.DrawStringAnchored("SF"[n:n+1], at.X, at.Y, 0.5, 0.35)
	case "figures":
		at := outside(24)
		dc.SetRGB255(240, 190, 60-40*n)
		dc.DrawEllipse(at.X, at.Y, 16, 14)
		dc.FillPreserve()
		dc.SetColor(p.ink)
		dc.DrawCircle(at.X-6, at.Y-3, 2)
		dc.DrawCircle(at.X+6, at.Y-3, 2)
		dc.SetLineWidth(1.5)
		dc.Stroke()
	}
}

// fault says what is wrong with a line through a maze on this page, or returns "". One that joins
// the ends, crosses no wall and does not leave by a gap is the only way through.
func (p page) fault(m shapedMaze, line []image.Point, cellWidth float64) string {
	if len(line) == 0 {
		return "no way through"
	}
	at := func(i int) gg.Point { return gg.Point{X: float64(line[i].X) + 0.501, Y: float64(line[i].Y) + 0.502} }
	first, last, a, b := at(0), at(len(line)-1), p.place(m.ends[0]), p.place(m.ends[1])
	if min(max(first.Distance(a), last.Distance(b)), max(first.Distance(b), last.Distance(a))) > 1.5*cellWidth {
		return "the wrong ends"
	}
	turn := func(a, b, c gg.Point) float64 { return (b.X-a.X)*(c.Y-a.Y) - (b.Y-a.Y)*(c.X-a.X) }
	for n, s := range slices.Concat(m.walls, m.gaps) {
		from, to := p.place(s.from), p.place(s.to)
		for i := range len(line) - 1 {
			a, b := at(i), at(i+1)
			if turn(from, to, a)*turn(from, to, b) >= 0 || turn(a, b, from)*turn(a, b, to) >= 0 {
				continue
			}
			if n < len(m.walls) {
				return "crosses a wall"
			}
			if 4*i > len(line) && 4*i < 3*len(line) {
				return "runs outside"
			}
		}
	}
	return ""
}
