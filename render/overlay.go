package render

import (
	"bytes"
	"context"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"io"
	"math"

	"mazebot/render/theme"

	"github.com/fogleman/gg"
	"golang.org/x/image/draw"
)

// An Overlay is somebody's picture of a maze, and the answer to draw on it. All
// measures are in the picture's pixels, counted from its top left.
type Overlay struct {
	Picture   image.Image
	Route     []image.Point // the points to join; empty if there is no way through
	Ends      []image.Point // the start and then, if there is one, the goal
	Corridor  float64       // the usual width of a corridor, which sets that of the line
	Labels    []Label       // places to choose from
	Divisions int           // how many named squares to lay across the picture and down it, for pointing
	Fault     *image.Point  // a place to circle
}

// A Label is a letter that points at a place in an Overlay's picture.
type Label struct {
	Letter string
	At     image.Point
}

// The longer side of a drawing, in pixels. Even uncompressed, the largest is under
// 8 MiB.
const (
	smallestOverlay   = 900
	largestOverlay    = 1600
	largestOverlayGIF = 1000
)

// PNG returns the picture with the route and the ends on it, at a size for a chat.
func (o Overlay) PNG(ctx context.Context) ([]byte, error) {
	return o.encode(ctx, (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode)
}

// JPEG is like PNG, and of a photograph is a tenth of its size.
func (o Overlay) JPEG(ctx context.Context) ([]byte, error) {
	return o.encode(ctx, func(w io.Writer, img image.Image) error { return jpeg.Encode(w, img, nil) })
}

func (o Overlay) encode(ctx context.Context, write func(io.Writer, image.Image) error) ([]byte, error) {
	d := o.newPainter(ctx, largestOverlay)
	d.drawAll()
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	var file bytes.Buffer
	err := write(&file, d.Image())
	return file.Bytes(), err
}

// An overlayPainter draws an Overlay at the size at which it is shown.
type overlayPainter struct {
	*gg.Context
	Overlay
	ctx        context.Context
	scale      float64
	origin     gg.Point   // of the picture
	route      []gg.Point // scaled and smoothed
	lineWidth  float64
	lineColour color.Color
	markRadius float64
}

func (o Overlay) newPainter(ctx context.Context, largest int) *overlayPainter {
	long := float64(max(o.Picture.Bounds().Dx(), o.Picture.Bounds().Dy()))
	if o.Divisions > 0 {
		largest = largestOverlayGIF // the margins add to that
	}
	side := min(max(long, smallestOverlay), float64(largest))
	d := &overlayPainter{Overlay: o, ctx: ctx, scale: side / long}
	picture := o.resizeOnBackground(ctx, d.scale)
	d.Context, d.lineColour = gg.NewContextForRGBA(picture), lineColourFor(picture)
	if o.Divisions > 0 {
		d.addSquares()
	}
	d.lineWidth = min(max(0.55*o.Corridor*d.scale, side/350), side/70)
	d.markRadius = max(1.2*d.lineWidth, side/90)
	for _, p := range o.Route {
		d.route = append(d.route, d.place(p))
	}
	d.route = evenOut(d.route, 3*d.scale, max(d.lineWidth/2, 2))
	return d
}

// place returns where the middle of one of the picture's pixels is drawn.
func (d *overlayPainter) place(p image.Point) gg.Point {
	return gg.Point{X: d.origin.X + (float64(p.X)+0.5)*d.scale, Y: d.origin.Y + (float64(p.Y)+0.5)*d.scale}
}

// resizeOnBackground returns an opaque copy of the picture at a scale.
func (o Overlay) resizeOnBackground(ctx context.Context, scale float64) *image.RGBA {
	small := o.shrinkByAveraging(ctx, max(int(math.Ceil(1/scale/1.5)), 1))
	size := o.Picture.Bounds().Size()
	scaled := func(length int) int { return max(int(float64(length)*scale+0.5), 1) }
	out := image.NewRGBA(image.Rect(0, 0, scaled(size.X), scaled(size.Y)))
	draw.Draw(out, out.Rect, image.NewUniform(backgroundFor(small)), image.Point{}, draw.Src)
	draw.ApproxBiLinear.Scale(out, out.Rect, small, small.Rect, draw.Over, nil)
	return out
}

// shrinkByAveraging makes one pixel of each n×n block. The scalers of x/image either skip
// pixels, which loses thin walls, or need 32 bytes times the result's width times the
// picture's height. imaging's Box filter takes three times the memory, and is slower on a JPEG.
func (o Overlay) shrinkByAveraging(ctx context.Context, n int) *image.RGBA {
	bounds := o.Picture.Bounds()
	nx, ny := min(n, bounds.Dx()), min(n, bounds.Dy())
	out := image.NewRGBA(image.Rect(0, 0, bounds.Dx()/nx, bounds.Dy()/ny))
	band := image.NewRGBA(image.Rect(0, 0, out.Rect.Dx()*nx, ny))
	for y := 0; y < out.Rect.Dy() && ctx.Err() == nil; y++ {
		draw.Draw(band, band.Rect, o.Picture, bounds.Min.Add(image.Pt(0, y*ny)), draw.Src)
		row := out.Pix[y*out.Stride:][:out.Stride]
		for i := range row {
			sum := 0
			for at := i/4*4*nx + i%4; at < len(band.Pix); at += band.Stride {
				for dx := range nx {
					sum += int(band.Pix[at+4*dx])
				}
			}
			row[i] = uint8(sum / (nx * ny))
		}
	}
	return out
}

// backgroundFor returns what to show through a picture's transparent parts: white,
// unless all that is drawn on it is light.
func backgroundFor(picture *image.RGBA) color.Color {
	var dark, light int
	for p := picture.Pix; len(p) >= 4; p = p[4:] {
		switch lightness, alpha := (int(p[0])+int(p[1])+int(p[2]))/3, int(p[3]); {
		case alpha < 64:
		case 4*lightness > 3*alpha:
			light++
		default:
			dark++
		}
	}
	if light > 10*dark {
		return color.Black
	}
	return color.White
}

// lineColourFor returns the route's usual blue, or magenta if much of the picture is blue.
func lineColourFor(picture *image.RGBA) color.Color {
	blue := 0
	for p := picture.Pix; len(p) >= 4; p = p[4:] {
		if int(p[2]) > int(p[0])+80 && p[2] > p[1] {
			blue++
		}
	}
	if 20*blue > len(picture.Pix)/4 {
		return theme.RGB(0xE6198C)
	}
	return theme.Default().Route
}

// evenOut smooths the stair steps in a line of pixels, by averaging each point
// with those within reach, and then drops points that are closer than spacing.
func evenOut(line []gg.Point, reach, spacing float64) []gg.Point {
	var even []gg.Point
	for i, p := range line {
		sum, n := p, 1.0
		for j := 1; j <= min(i, len(line)-1-i, 2); j++ {
			if a, b := line[i-j], line[i+j]; max(a.Distance(p), b.Distance(p)) < reach {
				sum, n = gg.Point{X: sum.X + a.X + b.X, Y: sum.Y + a.Y + b.Y}, n+2
			}
		}
		p = gg.Point{X: sum.X / n, Y: sum.Y / n}
		if i == 0 || i == len(line)-1 || p.Distance(even[len(even)-1]) >= spacing {
			even = append(even, p)
		}
	}
	return even
}

func (d *overlayPainter) drawAll() {
	d.drawRoute(len(d.route))
	d.drawLabels()
	if d.Fault != nil {
		d.drawCircle(d.place(*d.Fault))
	}
}

// drawRoute draws the first n points of the route, and the ends. Its white edge shows it
// on a picture of any colour.
func (d *overlayPainter) drawRoute(n int) {
	d.stroke(d.route[:n], color.White, 1.35*d.lineWidth)
	d.stroke(d.route[:n], d.lineColour, d.lineWidth)
	d.drawEnds()
}

// stroke draws a line in short pieces, because gg's time grows with the square of the
// number of times that a path crosses a row.
func (d *overlayPainter) stroke(line []gg.Point, c color.Color, width float64) {
	const piece = 200
	d.SetColor(c)
	d.SetLineWidth(width)
	for from := 0; from < len(line)-1 && d.ctx.Err() == nil; from += piece {
		for _, p := range line[from:min(from+piece+1, len(line))] {
			d.LineTo(p.X, p.Y)
		}
		d.Stroke()
	}
}

// drawCircle rings a place, widely enough to leave it in view and to show in a preview.
func (d *overlayPainter) drawCircle(at gg.Point) {
	side := float64(max(d.Width(), d.Height()))
	d.DrawCircle(at.X, at.Y, min(max(d.Corridor*d.scale, side/28), side/10))
	d.SetColor(color.White)
	d.SetLineWidth(side / 110)
	d.StrokePreserve()
	d.SetColor(faultOnFloor)
	d.SetLineWidth(side / 180)
	d.Stroke()
}

// drawEnds marks the start with a disc and the goal with a diamond. A mark at the
// picture's edge moves in, so that most of it shows.
func (d *overlayPainter) drawEnds() {
	r := d.markRadius
	for i, end := range d.Ends {
		p := d.place(end)
		x := min(max(p.X, r/2), float64(d.Width())-r/2)
		y := min(max(p.Y, r/2), float64(d.Height())-r/2)
		fill := theme.Default().Start
		if i == 0 {
			d.DrawCircle(x, y, r)
		} else {
			fill = theme.Default().Goal
			d.DrawRegularPolygon(4, x, y, 1.3*r, math.Pi/4)
		}
		d.SetColor(color.White)
		d.SetLineWidth(r / 2)
		d.StrokePreserve()
		d.SetColor(fill)
		d.Fill()
	}
}
