// Package grid recovers a maze square for square from a picture of blocks or of thin walls.
// Every square is held against its pixels, and a grid that they disagree with is not used.
package grid

import (
	"errors"
	"image"
	"slices"
	"sort"

	"mazebot/internal/phrase"
	"mazebot/maze"
	"mazebot/maze/mapfile/internal/draft"
)

var (
	// ErrNone is the failure of one attempt to find a grid; another may succeed.
	ErrNone = errors.New("no grid")
	// ErrHidden refuses a picture whose walls cannot all be seen.
	ErrHidden = phrase.Refuse("A patch of colour hides some of the picture's walls. " +
		"Send the maze without it, or as text.")
)

// A Grid is a map, and where its squares lie in a picture.
type Grid struct {
	draft.Map
	Layout

	// HasOtherColours is set if the picture has colour besides a green and a red mark. It was
	// read as floor, but may be walls or marks.
	HasOtherColours bool
}

// A Layout holds the pixel on which each column and row begins, and that after the last.
type Layout struct{ xs, ys []int }

// Pixels returns the pixels of a square.
func (l Layout) Pixels(p maze.Point) image.Rectangle {
	return image.Rectangle{image.Pt(l.xs[p.Col], l.ys[p.Row]), image.Pt(l.xs[p.Col+1], l.ys[p.Row+1])}
}

// Middle returns the pixel at the middle of a square.
func (l Layout) Middle(p maze.Point) image.Point {
	// The squares of a missing rim have no pixels, and may begin just past the picture.
	middle := func(cuts []int, i int) int { return min((cuts[i]+cuts[i+1])/2, cuts[len(cuts)-1]-1) }
	return image.Pt(middle(l.xs, p.Col), middle(l.ys, p.Row))
}

// Box returns the pixels of all the squares.
func (l Layout) Box() image.Rectangle {
	return image.Rect(l.xs[0], l.ys[0], l.xs[len(l.xs)-1], l.ys[len(l.ys)-1])
}

// Corridor returns the width in pixels of a block, or of a room between thin walls.
func (l Layout) Corridor() float64 {
	return float64(l.Pixels(maze.Point{Row: min(1, len(l.ys)-2), Col: min(1, len(l.xs)-2)}).Dx())
}

// SquareAt returns the square nearest to a pixel.
func (l Layout) SquareAt(p image.Point) maze.Point {
	index := func(cuts []int, at int) int { return min(max(sort.SearchInts(cuts, at+1)-1, 0), len(cuts)-2) }
	return maze.Point{Row: index(l.ys, p.Y), Col: index(l.xs, p.X)}
}

// moved returns the layout with each of its corners put through a function.
func (l Layout) moved(move func(image.Point) image.Point) Layout {
	out := Layout{slices.Clone(l.xs), slices.Clone(l.ys)}
	for i, x := range l.xs {
		out.xs[i] = move(image.Pt(x, 0)).X
	}
	for i, y := range l.ys {
		out.ys[i] = move(image.Pt(0, y)).Y
	}
	return out
}

// fit returns the first lattice in a box that the pixels agree with.
func (px *raster) fit(box image.Rectangle) (*Grid, error) {
	for _, l := range px.lattices(box) {
		s, err := px.sample(l)
		if errors.Is(err, ErrNone) {
			continue
		}
		if err != nil {
			return nil, err
		}
		return &Grid{
			Map:             draft.Map{Maze: s.maze, Marks: s.marks, Notes: s.notes},
			Layout:          s.Layout,
			HasOtherColours: s.hasOtherColours,
		}, nil
	}
	return nil, ErrNone
}

// A Side says which of a picture's two tones is wall. It is a value of the wall option.
type Side string

// The sides.
const (
	Either Side = ""
	Dark   Side = "dark"
	Light  Side = "light"
)

// Record sets a map's wall to this side, with a note unless the user gave it.
func (s Side) Record(m *draft.Map, given Side) {
	m.Wall, m.OtherWall = string(s), string(Light)
	if s == Light {
		m.OtherWall = string(Dark)
	}
	if given == Either {
		swap := phrase.OptionValue("wall", m.OtherWall)
		m.Notes = append(m.Notes, phrase.Sprintf("Took the picture's %s parts as wall (%s swaps).", m.Wall, swap))
	}
}
