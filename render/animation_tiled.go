package render

import (
	"context"
	"slices"
)

// TiledGIF returns an animation in which the cells of a Tiled maze appear in the order in which they
// were reached. Like any growth, it starts and ends on the finished picture.
func (s Scene) TiledGIF(ctx context.Context) ([]byte, error) {
	plan := newTiledPlan(s, onScreen)
	r := newRaster(plan.drawing(), 560)
	paint := func(layers []layer) []ink {
		clear(r.Pix)
		r.paint(ctx, layers...)
		return slices.Clone(r.Pix)
	}
	finished := paint(plan.layers(r.wall))
	gif := newGIFEncoder(r.Paletted)
	gif.addFrame(coverTime)
	grown := finished
	if plan.TiledRoute {
		plan.TiledRoute = false
		grown = paint(plan.layers(r.wall))
	}
	paint([]layer{{colour: ungrownCell(plan.theme), plot: plan.floor}})
	r.paint(ctx, plan.outerLayers(r.wall)...)
	floor, active := r.inkOf(plan.theme.Floor), r.inkOf(activeSquare(plan.theme))
	frames := r.pixelsByFrame(plan, min(framesFor(len(r.Pix)), s.Tiled.Cells()))
	for i := 0; i < len(frames) && ctx.Err() == nil; i++ {
		for _, at := range frames[i] {
			if r.Pix[at] = grown[at]; grown[at] == floor {
				r.Pix[at] = active
			}
		}
		gif.addFrame(min(workTime/len(frames), slowFrame))
		for _, at := range frames[i] {
			r.Pix[at] = grown[at]
		}
		s.reportProgress(i+1, len(frames))
	}
	copy(r.Pix, finished)
	gif.addFrame(holdTime)
	return gif.file(ctx)
}

// pixelsByFrame shares out the cells among some frames, and returns the offsets of their pixels.
// A pixel belongs to the cell with the nearest centre.
func (r raster) pixelsByFrame(plan tiledPlan, frames int) [][]int32 {
	const reach = 2 // squares: the radius of the largest cell, which is the hub of a circle
	type owner struct {
		nearness float32 // 0 for none
		frame    uint8
	}
	owners := make([]owner, len(r.Pix))
	for i, cell := range plan.Tiled.Growth() {
		centre, frame := r.inPixels(plan.centre(int(cell))), uint8(i*frames/plan.Tiled.Cells())
		box, farthest := r.boxOf(centre, centre, reach*r.unit), reach*reach*r.unit*r.unit
		for y := box.Min.Y; y < box.Max.Y; y++ {
			for x := box.Min.X; x < box.Max.X; x++ {
				dx, dy := float64(x)+0.5-centre.x, float64(y)+0.5-centre.y
				if o, nearness := &owners[y*r.Stride+x], float32(farthest-dx*dx-dy*dy); nearness > o.nearness {
					*o = owner{nearness, frame}
				}
			}
		}
	}
	pixels := make([][]int32, frames)
	for at, o := range owners {
		if o.nearness > 0 {
			pixels[o.frame] = append(pixels[o.frame], int32(at))
		}
	}
	return pixels
}
