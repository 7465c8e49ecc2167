package render

import (
	"image"
	"image/color"
	"math"
	"strconv"

	"github.com/fogleman/gg"
	"golang.org/x/image/draw"
)

// addSquares lays a light grid over the picture, and names its columns and rows in a margin all round.
// The names keep their size, so where the squares are narrow they take turns in several lanes.
func (d *overlayPainter) addSquares() {
	const mostLanes = 4
	picture, n := d.Image(), float64(d.Divisions)
	width, height := float64(d.Width()), float64(d.Height())
	size := max(width, height) / n * 0.8
	lanes := func(length float64) int { return min(int(math.Ceil(0.9*size*n/length)), mostLanes) }
	margin := image.Pt(int(1.35*size)*lanes(height), int(1.1*size)*lanes(width))
	d.origin = gg.Point{X: float64(margin.X), Y: float64(margin.Y)}
	d.Context = gg.NewContext(d.Width()+2*margin.X, d.Height()+2*margin.Y)
	d.SetColor(color.White)
	d.Clear()
	draw.Draw(d.Image().(*image.RGBA), picture.Bounds().Add(margin), picture, image.Point{}, draw.Src)
	d.SetFontFace(boldFace(size))
	for i := range d.Divisions + 1 {
		x, y := d.origin.X+float64(i)*width/n, d.origin.Y+float64(i)*height/n
		d.DrawLine(x, d.origin.Y, x, d.origin.Y+height)
		d.DrawLine(d.origin.X, y, d.origin.X+width, y)
		d.SetRGBA255(0xF0, 0x70, 0, 0x90)
		d.SetLineWidth(size / 16)
		d.Stroke()
		if i == d.Divisions {
			break
		}
		d.SetRGB255(0xA0, 0x40, 0)
		x, y = x+width/n/2, y+height/n/2
		laneX, laneY := 1.35*size*(float64(i%lanes(height))+0.5), 1.1*size*(float64(i%lanes(width))+0.5)
		for _, far := range []float64{0, 1} {
			d.DrawStringAnchored(string(rune('A'+i)), x, laneY+far*(d.origin.Y+height), 0.5, 0.32)
			d.DrawStringAnchored(strconv.Itoa(i+1), laneX+far*(d.origin.X+width), y, 0.5, 0.32)
		}
	}
}

// drawLabels puts a dot on each place, and its letter beside it, large enough for a phone.
func (d *overlayPainter) drawLabels() {
	if len(d.Labels) == 0 {
		return
	}
	radius := float64(max(d.Width(), d.Height())) / 36
	d.SetFontFace(boldFace(1.35 * radius))
	var taken []gg.Point // first the places, and then the letters so far
	for _, l := range d.Labels {
		taken = append(taken, d.place(l.At))
	}
	for i, at := range taken {
		badge := d.roomBeside(at, radius, taken)
		taken = append(taken, badge)
		for _, layer := range []struct {
			colour color.Color
			edge   float64
		}{{color.White, radius / 8}, {d.lineColour, 0}} {
			d.stroke([]gg.Point{at, badge}, layer.colour, radius/6+2*layer.edge)
			d.DrawCircle(at.X, at.Y, radius/4+layer.edge)
			d.DrawCircle(badge.X, badge.Y, radius+layer.edge)
			d.Fill()
		}
		d.SetColor(color.White)
		d.DrawStringAnchored(d.Labels[i].Letter, badge.X, badge.Y, 0.5, 0.32)
	}
}

// roomBeside returns where a disc beside a point has the most room. If there is enough, that is
// on the side away from the middle of the picture.
func (d *overlayPainter) roomBeside(at gg.Point, radius float64, taken []gg.Point) (best gg.Point) {
	const directions = 12
	width, height := float64(d.Width()), float64(d.Height())
	edge := gg.Point{X: d.origin.X + radius, Y: d.origin.Y + radius} // it must not cover the squares' names
	outward, most := math.Atan2(at.Y-height/2, at.X-width/2), -1.0
	for i := range directions {
		sin, cos := math.Sincos(outward + 2*math.Pi*float64(i)/directions)
		p := gg.Point{
			X: max(min(at.X+2*radius*cos, width-edge.X), edge.X),
			Y: max(min(at.Y+2*radius*sin, height-edge.Y), edge.Y),
		}
		room := 1.99 * radius
		for _, other := range taken {
			room = min(room, p.Distance(other))
		}
		if room > most {
			best, most = p, room
		}
	}
	return best
}
