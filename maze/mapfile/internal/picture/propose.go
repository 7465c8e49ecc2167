package picture

import (
	"errors"
	"image"
	"iter"
	"slices"
	"sync"

	"mazebot/maze/mapfile/internal/picture/bitmap"
	"mazebot/maze/mapfile/internal/picture/find"
	"mazebot/maze/mapfile/internal/picture/grid"
	"mazebot/maze/mapfile/internal/picture/ink"
	"mazebot/maze/mapfile/internal/picture/judge"
	"mazebot/maze/mapfile/internal/picture/straighten"
)

// A proposer makes the readings of one picture. Each is made only when the judge asks for it.
type proposer struct {
	img     image.Image
	side    grid.Side // that the user gave
	reduced func() *image.RGBA
	finder  *find.Finder
}

func newProposer(img image.Image, side grid.Side) proposer {
	reduced := sync.OnceValue(func() *image.RGBA { return ink.Reduce(img) })
	return proposer{img, side, reduced, find.NewFinder(img.Bounds().Size())}
}

// groups returns the ways to read a picture, the cheapest first.
func (p proposer) groups() []iter.Seq[judge.Reading] {
	return []iter.Seq[judge.Reading]{p.wholeGrids, p.photograph, p.drawn(true), p.drawn(false)}
}

// wholeGrids reads a picture that is nothing but a grid.
func (p proposer) wholeGrids(yield func(judge.Reading) bool) {
	size := p.img.Bounds().Size()
	if p.side != grid.Light {
		if g, err := grid.Own(p.img); !errors.Is(err, grid.ErrNone) {
			yield(judge.Reading{Grid: g, Err: err, Size: size, IsOwn: true})
			return
		}
	}
	if size.X*size.Y > 1_000_000 && ink.IsPhoto(p.img) {
		return
	}
	g, err := grid.Whole(p.img, p.side)
	if errors.Is(err, grid.ErrNone) || !yield(judge.Reading{Grid: g, Err: err, Size: size, IsWallGiven: p.side != grid.Either}) || err != nil || p.side != grid.Either {
		return
	}
	if g, err := grid.Whole(p.img, grid.Side(g.Wall).Other()); err == nil {
		yield(judge.Reading{Grid: g, Size: size, IsSwapped: true})
	}
}

// photograph reads dark lines on paper, under any light.
func (p proposer) photograph(yield func(judge.Reading) bool) {
	if p.side != grid.Light && ink.IsPhoto(p.img) {
		p.readings(ink.Separate(ink.EvenLight(p.reduced()), false), true, yield)
	}
}

// drawn reads a picture as it is, with the likelier tone as wall or else with the other.
func (p proposer) drawn(likelier bool) iter.Seq[judge.Reading] {
	return func(yield func(judge.Reading) bool) {
		isLight := ink.IsMostlyDark(p.img) == likelier
		if p.finder.HasEffort() && (p.side == grid.Either || isLight == (p.side == grid.Light)) {
			p.readings(ink.Separate(p.reduced(), isLight), false, yield)
		}
	}
}

// readings yields the mazes in each version of a drawing: as a grid if they have one, and to be traced.
func (p proposer) readings(d *ink.Drawing, isPhoto bool, yield func(judge.Reading) bool) {
	hasGrid := false
	for version, isLenient := range versions(d) {
		if !p.finder.HasEffort() {
			return
		}
		straighten := func() bool {
			if hasGrid {
				return true
			}
			var r judge.Reading
			r, hasGrid = p.straightened(version)
			return !hasGrid || yield(r)
		}
		if isPhoto && !straighten() {
			return
		}
		for m := range p.finder.Mazes(version) {
			r := judge.Reading{Found: m, Size: p.img.Bounds().Size(), IsWallGiven: p.side != grid.Either}
			r.IsLenient = isLenient && !(version.Lines() == nil && joinsEnds(d.Lines(), m))
			if r.Grid = grid.Of(m); r.Grid != nil {
				if hasGrid = true; !yield(r) {
					return
				}
			} else if !isPhoto && !straighten() {
				return
			}
			if r.Grid = nil; !yield(r) {
				return
			}
		}
	}
}

// straightened reads a grid that is turned, bent or written on.
func (p proposer) straightened(d *ink.Drawing) (judge.Reading, bool) {
	for strokes := range find.WallStrokes(d) {
		s := straighten.Walls(d, strokes)
		if s == nil {
			continue
		}
		for m := range p.finder.Mazes(s.Drawing) {
			g := grid.Straightened(s, m)
			return judge.Reading{Grid: g, Found: m, IsWallGiven: p.side != grid.Either, Size: p.img.Bounds().Size(), IsLenient: !s.IsPerfect}, g != nil
		}
	}
	return judge.Reading{}, false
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
		if version := d.WithoutFaint(); version != nil && !yield(version, true) {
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
	return len(m.Ends) == 2 && m.IsWhole() && slices.ContainsFunc(lines, func(line bitmap.Part) bool {
		reaches := func(p find.Place) bool { return line.Touches(bitmap.Around(p.At, int(1.5*m.Pitch()))) }
		return reaches(m.Ends[0]) && reaches(m.Ends[1])
	})
}
