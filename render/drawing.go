package render

import (
	"image/color"
	"math"
	"strconv"

	"mazebot/render/theme"
)

// A drawing is a maze of any shape as lines and polygons. SVG and PDF spell it, and a raster paints it.
// Its lengths are in squares, of which a cell and its wall have two.
type drawing struct {
	title    string
	extent   vertex  // from the middle of the top left wall to that of the bottom right one
	overhang float64 // how far the maze reaches past those
	margin   float64 // the room round it on a screen
	ground   color.RGBA
	labels   []label // for paper

	thickness Thickness

	layers func(line float64) []layer // given the width of walls that are drawn as lines
}

// A medium is what a drawing is made for.
type medium int

const (
	onScreen medium = iota
	onPaper
)

func (s Scene) drawing(m medium) (d drawing) {
	if s.Tiled != nil {
		d = newTiledPlan(s, m).drawing()
	} else {
		d = newGridPlan(s, m).drawing()
	}
	if m == onPaper && d.ground != theme.White() {
		d.overhang = max(d.overhang+0.5, d.margin/2) // for the panel
	}
	return d
}

// panel returns the ground as it is printed behind a maze.
func (d drawing) panel() layer {
	over := d.overhang
	return pathLayer(d.ground, 0, false, rectangle(-over, -over, d.extent.x+over, d.extent.y+over)...)
}

// isWide reports whether the drawing is printed on a page that lies on its side.
func (d drawing) isWide() bool { return (d.extent.x+1)*10 > (d.extent.y+1)*14 }

// A vertex is a place in a drawing, in squares from the middle of the top left one.
type vertex struct{ x, y float64 }

func (v vertex) plus(direction vertex, distance float64) vertex {
	return vertex{v.x + direction.x*distance, v.y + direction.y*distance}
}

func (v vertex) dot(w vertex) float64 { return v.x*w.x + v.y*w.y }

func (v vertex) length() float64 { return math.Sqrt(v.dot(v)) }

// rounded is to a hundredth, so that moves from one vertex to the next are short and exact.
func (v vertex) rounded() vertex {
	return vertex{math.Floor(v.x*100+0.5) / 100, math.Floor(v.y*100+0.5) / 100}
}

// A layer is the lines or areas that have one colour. SVG and PDF spell the same layers, and a raster paints them.
type layer struct {
	colour color.RGBA
	width  float64 // of the line along each path; at 0 the paths are filled instead
	round  bool    // the line's ends and corners; otherwise they are square
	plot   func(plotter)
}

// isBlank reports a layer that SVG and PDF leave out, since paper is white already and a cutter
// would follow its edge.
func (l layer) isBlank() bool { return l.colour == theme.White() }

// A plotter follows the moves of a pen. If drawn is false, the pen is lifted and only s.to matters.
type plotter func(s stroke, drawn bool)

// path lifts the pen to the first corner, and draws straight lines through the rest.
func (move plotter) path(corners ...vertex) {
	for i, to := range corners {
		move(stroke{from: corners[max(i-1, 0)], to: to}, i > 0)
	}
}

func rectangle(left, top, right, bottom float64) []vertex {
	return []vertex{{left, top}, {right, top}, {right, bottom}, {left, bottom}}
}

// pathLayer returns a layer that is one path.
func pathLayer(c color.RGBA, width float64, round bool, corners ...vertex) layer {
	return layer{c, width, round, func(p plotter) { p.path(corners...) }}
}

// dot is the length of a line that is all ends. Viewers disagree on one of no length.
const dot = 0.001

// discShare makes a disc look as large as a diamond of the same side.
const discShare = 0.84

func discLayer(at vertex, side float64, c color.RGBA) layer {
	return pathLayer(c, side*discShare, true, at, vertex{at.x + dot, at.y})
}

func diamondLayer(at vertex, side float64, c color.RGBA) layer {
	r := side / 2
	corners := []vertex{{at.x - r, at.y}, {at.x, at.y - r}, {at.x + r, at.y}, {at.x, at.y + r}}
	return pathLayer(c, 0, false, corners...)
}

// appendNumber spells a number to three decimal places, in as few digits as it can.
// It is several times as fast as strconv.AppendFloat.
func appendNumber(dst []byte, n float64) []byte {
	thousandths := uint32(math.Abs(n)*1000 + 0.5)
	if n < 0 && thousandths > 0 {
		dst = append(dst, '-')
	}
	if whole := thousandths / 1000; whole < 10 {
		dst = append(dst, '0'+byte(whole))
	} else {
		dst = strconv.AppendUint(dst, uint64(whole), 10)
	}
	if thousandths%1000 != 0 {
		dst = append(dst, '.')
	}
	for rest := thousandths % 1000; rest != 0; rest = rest % 100 * 10 {
		dst = append(dst, '0'+byte(rest/100))
	}
	return dst
}
