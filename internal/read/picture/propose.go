package picture

import (
	"context"
	"errors"
	"image"
	"iter"
	"slices"
	"sync"

	"mazebot/internal/bitmap"
	"mazebot/internal/read/picture/find"
	"mazebot/internal/read/picture/grid"
	"mazebot/internal/read/picture/ink"
	"mazebot/internal/read/picture/judge"
	"mazebot/internal/read/picture/straighten"
)

// A proposer makes the readings of one picture. Each is made only when the judge asks for it.
type proposer struct {
	ctx     context.Context // once it has ended, no more readings are made
	img     image.Image
	side    grid.Side // that the user gave
	reduced func() *image.RGBA
	photo   func() *ink.Drawing // of a photograph, with its light evened out
	finder  *find.Finder

	separated map[bool]func() *ink.Drawing // by whether the walls are light
}

func newProposer(ctx context.Context, img image.Image, side grid.Side) proposer {
	reduced := sync.OnceValue(func() *image.RGBA { return ink.Reduce(img) })
	photo := sync.OnceValue(func() *ink.Drawing { return ink.SeparatePhoto(reduced()) })
	separated := map[bool]func() *ink.Drawing{}
	for _, isLight := range []bool{false, true} {
		separated[isLight] = sync.OnceValue(func() *ink.Drawing { return ink.Separate(reduced(), isLight) })
	}
	return proposer{ctx, img, side, reduced, photo, find.NewFinder(ctx, img.Bounds().Size()), separated}
}

// own reads one of mazebot's pictures. A grid comes first, since a grey one would also pass for a shape.
func (p proposer) own(yield func(judge.Reading) bool) {
	if p.side == grid.Light {
		return
	}
	if g, err := grid.Own(p.img); !errors.Is(err, grid.ErrNone) {
		yield(judge.Reading{Grid: g, Err: err, IsOwn: true})
	} else if m := find.Own(p.img); m != nil {
		yield(judge.Reading{Found: m, IsOwn: true})
	}
}

// wholeGrids reads a picture that is nothing but a grid.
func (p proposer) wholeGrids(yield func(judge.Reading) bool) {
	const largePhoto = 1_000_000 // pixels; looking for a grid in one is slow, and in vain
	if bitmap.Area(p.img.Bounds()) > largePhoto && ink.IsPhoto(p.img) {
		return
	}
	img := p.img
	if _, isJPEG := img.(*image.YCbCr); isJPEG && bitmap.Area(img.Bounds()) <= ink.MaxDrawn {
		img = p.reduced() // it is read several times, and converting it is slow
	}
	g, err := grid.Whole(img, p.side)
	if errors.Is(err, grid.ErrNone) || !yield(judge.Reading{Grid: g, Err: err}) {
		return
	}
	if err == nil && p.side == grid.Either {
		if swapped, err := grid.Whole(img, grid.Side(g.Wall).Other()); err == nil {
			yield(judge.Reading{Grid: swapped, IsSwapped: true})
		}
	}
}

// photograph reads dark lines on paper, under any light.
func (p proposer) photograph(yield func(judge.Reading) bool) {
	if p.finder.WithinBudget() && p.side != grid.Light && ink.IsPhoto(p.img) {
		p.readings(p.photo(), true, yield)
	}
}

// drawn reads a picture as it is, with the likelier tone as wall or else with the other.
func (p proposer) drawn(likelier bool) iter.Seq[judge.Reading] {
	return func(yield func(judge.Reading) bool) {
		isLight := ink.IsMostlyDark(p.img) == likelier
		if p.finder.WithinBudget() && (p.side == grid.Either || isLight == (p.side == grid.Light)) {
			p.readings(p.separated[isLight](), false, yield)
		}
	}
}

// pale reads walls that are lost beside a bold rim, and a rim that is lost beside bold walls.
func (p proposer) pale(yield func(judge.Reading) bool) {
	if d := p.likeliest(); d != nil && (p.side == grid.Either || d.LightWalls == (p.side == grid.Light)) {
		for m := range p.finder.Mazes(d.WithPale()) {
			if !yield(judge.Reading{Found: m, Grid: grid.Of(m)}) {
				return
			}
		}
	}
}

// readings yields the mazes in each version of a drawing: as a grid if they have one, and to be traced.
// Until there is a grid, it also tries to straighten one, and for a photograph does that first.
func (p proposer) readings(d *ink.Drawing, isPhoto bool, yield func(judge.Reading) bool) {
	hasGrid := false
	offerGrid := func(r judge.Reading) bool {
		hasGrid = hasGrid || r.Grid != nil
		return r.Grid == nil || yield(r)
	}
	for version, isLenient := range versions(d) {
		if !p.finder.WithinBudget() || isPhoto && !hasGrid && !offerGrid(p.straightened(version)) {
			return
		}
		for m := range p.finder.Mazes(version) {
			isRouteLifted := version.Lines == nil && joinsEnds(d.Lines, m)
			traced := judge.Reading{Found: m, IsLenient: isLenient && !isRouteLifted}
			onGrid := traced
			onGrid.Grid = grid.Of(m)
			if onGrid.Grid == nil && !isPhoto && !hasGrid && straighten.HasFourSides(m.Walls) {
				onGrid = p.straightened(version)
			}
			traced.MayBeShaded = m.IsBlocks() && ink.IsPhoto(p.img)
			if !offerGrid(onGrid) || !yield(traced) {
				return
			}
		}
	}
}

// straightened reads a grid that is turned, bent or written on. The reading has no Grid if there is none.
func (p proposer) straightened(d *ink.Drawing) judge.Reading {
	for strokes := range find.WallStrokes(d, image.Rectangle{}) {
		if p.ctx.Err() != nil {
			break
		}
		if s := straighten.Walls(d, strokes); s != nil {
			for m := range p.finder.Mazes(s.Drawing) {
				g := grid.Straightened(s, m)
				return judge.Reading{Grid: g, Found: m, IsPerfect: s.IsPerfect, IsLenient: !s.IsPerfect}
			}
		}
	}
	return judge.Reading{}
}

// drawing returns the likeliest drawing with walls of some tone, or nil.
func (p proposer) drawing(lightWalls bool) *ink.Drawing {
	if ink.IsPhoto(p.img) {
		return p.photo()
	}
	return p.separated[lightWalls]()
}

func (p proposer) likeliest() *ink.Drawing { return p.drawing(ink.IsMostlyDark(p.img)) }

func (p proposer) hasBridges() bool {
	d := p.likeliest()
	return d != nil && find.HasBridges(d)
}

// hasOtherGrid reports whether the picture shows a second square maze beside one that was found.
func (p proposer) hasOtherGrid(m *find.Maze) bool {
	d := p.drawing(m.LightWalls)
	// Only the lines on the first maze are known as lines, so those on the others go by their colour.
	return d != nil && slices.ContainsFunc([]*ink.Drawing{d.WithoutColour(), d}, func(version *ink.Drawing) bool {
		for strokes := range find.WallStrokes(version, m.Box) {
			if s := straighten.Walls(version, strokes); s != nil && s.IsPerfect {
				return true
			}
		}
		return false
	})
}

// versions yields a drawing with more and more of its ink left out, and whether any is.
func versions(d *ink.Drawing) iter.Seq2[*ink.Drawing, bool] {
	return func(yield func(*ink.Drawing, bool) bool) {
		if d == nil {
			return
		}
		// A drawn route comes off first, since it would hide the grid.
		if version := d.WithoutLines(); version != nil && !yield(version, true) || !yield(d, false) {
			return
		}
		for _, width := range d.BoldWidths() {
			if version := d.WithoutThin(width); version != nil && !yield(version, true) {
				return
			}
		}
	}
}

// joinsEnds reports whether a coloured line leads from one end of a maze to the other, as a drawn route does.
func joinsEnds(lines []bitmap.Part, m *find.Maze) bool {
	const near = 1.5 // pitches
	joins := func(line bitmap.Part) bool {
		reaches := func(p find.Place) bool { return line.Touches(bitmap.Around(p.At, int(near*m.Pitch()))) }
		return reaches(m.Ends[0]) && reaches(m.Ends[1])
	}
	return len(m.Ends) == 2 && m.IsWhole() && m.Pieces <= find.FewPieces && slices.ContainsFunc(lines, joins)
}
