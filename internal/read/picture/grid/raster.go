package grid

import (
	"encoding/binary"
	"image"
	"image/color"
	"image/draw"
	"slices"

	"mazebot/internal/bitmap"
)

// A tone is what a pixel is taken for. Until the walls are known, dark is wall.
type tone uint8

const (
	floorTone tone = iota // so all beyond a raster is floor
	wallTone
	nearFloor // between the two, as at a smooth edge
	nearWall
	green
	red
	otherColour
	tones
)

func (t tone) isWall() bool { return t == wallTone || t == nearWall }

func (t tone) isFloor() bool { return t == floorTone || t == nearFloor }

// A raster is a picture's pixels as tones, counted from its top left.
type raster struct{ *bitmap.Plane[tone] }

// toneCounts are numbers of pixels, by tone.
type toneCounts [tones]int

func (n toneCounts) walls() int { return n[wallTone] + n[nearWall] }

func (n toneCounts) colours() int { return n[green] + n[red] + n[otherColour] }

func (px raster) count(r image.Rectangle) (n toneCounts) {
	r = r.Intersect(px.Rect)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for _, t := range px.Row(y, r.Min.X, r.Max.X) {
			n[t]++
		}
	}
	return n
}

// lined reports whether a line crosses a strip of pixels. It may be too faint to be
// wall in tone, but so is the blurred edge of a colour.
func (px raster) lined(strip image.Rectangle) bool {
	n := px.count(strip)
	return n[wallTone] > 0 || n[nearWall]+n[nearFloor] > 0 && px.count(strip.Inset(-2)).colours() == 0
}

// bounds returns the rectangle around the pixels of the wanted tones.
func (px raster) bounds(wanted ...tone) image.Rectangle { return px.boundsIn(px.Rect, wanted...) }

func (px raster) boundsIn(r image.Rectangle, wanted ...tone) image.Rectangle {
	var want [tones]bool
	for _, t := range wanted {
		want[t] = true
	}
	var box image.Rectangle
	for y := r.Min.Y; y < r.Max.Y; y++ {
		line := px.Row(y, r.Min.X, r.Max.X)
		left, right := 0, len(line)
		for left < right && !want[line[left]] {
			left++
		}
		for left < right && !want[line[right-1]] {
			right--
		}
		if left < right { // the union of two empty boxes is the second, which may lie outside the picture
			box = box.Union(image.Rect(r.Min.X+left, y, r.Min.X+right, y+1))
		}
	}
	return box
}

// swap exchanges wall and floor.
func (px raster) swap() {
	for i, t := range px.Pix {
		if t < green {
			px.Pix[i] = t ^ 1
		}
	}
}

// newRaster gives each pixel of an area its tone.
func newRaster(img image.Image, area image.Rectangle, toneOf func(color.RGBA) tone) raster {
	px := raster{bitmap.New[tone](area.Sub(area.Min))}
	if p, ok := img.(*image.Paletted); ok {
		var table [256]tone
		for i, c := range p.Palette[:min(len(p.Palette), len(table))] {
			table[i] = toneOf(bitmap.ToRGBA(c))
		}
		for y := range area.Dy() {
			line := px.Row(y, 0, area.Dx())
			for x, i := range p.Pix[p.PixOffset(area.Min.X, area.Min.Y+y):][:len(line)] {
				line[x] = table[i]
			}
		}
		return px
	}
	// Most pictures repeat a few colours, so tones are cached by a hash of the colour.
	type entry struct {
		colour uint32
		tone   tone
	}
	cache := slices.Repeat([]entry{{0, toneOf(color.RGBA{})}}, 1<<14)
	tones := px.Pix
	eachRow(img, area, 1, func(row []uint8) {
		for x := range len(row) / 4 {
			colour := binary.LittleEndian.Uint32(row[4*x:])
			e := &cache[colour*0x9E3779B1>>18]
			if e.colour != colour {
				*e = entry{colour, toneOf(color.RGBA{row[4*x], row[4*x+1], row[4*x+2], row[4*x+3]})}
			}
			tones[x] = e.tone
		}
		tones = tones[len(row)/4:]
	})
	return px
}

// eachRow visits every step-th row of an area, as RGBA bytes. A row at a time is converted,
// so that a large picture is never copied.
func eachRow(img image.Image, area image.Rectangle, step int, visit func(row []uint8)) {
	row := image.NewRGBA(image.Rect(0, 0, area.Dx(), 1))
	for y := area.Min.Y; y < area.Max.Y; y += step {
		draw.Draw(row, row.Rect, img, image.Pt(area.Min.X, y), draw.Src)
		visit(row.Pix)
	}
}

// A direction is along a picture's rows or along its columns.
type direction bool

const (
	across direction = false
	down   direction = true
)

// point exchanges x and y for down, so that one loop serves both directions.
func (d direction) point(x, y int) image.Point {
	if d == down {
		return image.Pt(y, x)
	}
	return image.Pt(x, y)
}

func (d direction) orient(r image.Rectangle) image.Rectangle {
	return image.Rectangle{d.point(r.Min.X, r.Min.Y), d.point(r.Max.X, r.Max.Y)}
}

// usualRun returns the commonest length of the runs of pixels that pass a test,
// on a sample of a box's lines.
func (px raster) usualRun(box image.Rectangle, d direction, is func(tone) bool) int {
	const lines = 50
	box = d.orient(box)
	counts, usual := map[int]int{}, 0
	for line := box.Min.Y; line < box.Max.Y; line += box.Dy()/lines | 1 {
		run := 0
		for at := box.Min.X; at <= box.Max.X; at++ {
			if at < box.Max.X && is(px.At(d.point(at, line))) {
				run++
			} else if run > 0 {
				if counts[run]++; counts[run] > counts[usual] || counts[run] == counts[usual] && run < usual {
					usual = run
				}
				run = 0
			}
		}
	}
	return usual
}
