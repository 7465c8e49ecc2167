package grade

import (
	"cmp"
	"context"
	"image"
	"math"
	"runtime"
	"slices"

	"github.com/kovidgoyal/imaging"

	"mazebot/internal/bitmap"
	"mazebot/internal/phrase"
	"mazebot/internal/read"
	"mazebot/internal/read/draft"
	"mazebot/internal/read/picture"
	"mazebot/internal/stat"
	"mazebot/maze"
)

var (
	errNoGrid = phrase.Refuse("No square grid can be made out in the picture, and only such a maze is marked. " +
		"If it has one, photograph the whole sheet, flat and in even light. " +
		"For a line from a paint program, give a clean copy as the map, and this picture as the answer.")

	errNoGoal = phrase.Refuse("The map shows no goal for a line to reach. Name it with %s.", phrase.Option("goal"))

	errOtherMaze = phrase.Refuse("The maze in the answer's picture does not look like the map. "+
		"To mark the picture by itself, give it as %s, with no answer.", phrase.Option("map"))
)

// checkPicture judges an answer that is a picture of the map with a route on it.
func (t Task) checkPicture(ctx context.Context, file []byte) (finding, error) {
	if len(t.Ends.Goals) == 0 {
		return finding{}, errNoGoal
	}
	if drawnOn := t.asCopy(ctx, file); drawnOn != nil {
		if f, ok := t.checkColours(drawnOn); ok {
			return f, nil
		}
		sheet := t.sheet(drawnOn, upright)
		sheet.Clean = t.Picture.Image
		return t.checkLine(sheet, drawnOn)
	}
	drawn, err := t.readPicture(ctx, file)
	if err != nil {
		return finding{}, err
	}
	turn, differences, ok := t.align(drawn.Maze)
	if len(differences) == 0 && ok && turn == upright {
		if f, ok := t.checkColours(drawn.Picture); ok {
			return f, nil
		}
	}
	// In a photograph or under a line, a difference may be a misreading.
	isCovered := func(p maze.Point) bool { return !t.Maze.Open(p) && isColoured(drawn.Picture, p, routeColour) }
	switch m := t.Maze; {
	case !ok && !drawn.Picture.Surrounded:
		return t.differentSize(drawn.Maze.Rows(), drawn.Maze.Cols()), nil
	case !drawn.Picture.Surrounded && turn == upright && stat.Count(differences, isCovered) < len(differences):
		return t.differentMap(differences), nil
	case !ok || len(differences) > 1+m.Rows()*m.Cols()/200:
		return finding{}, errOtherMaze
	}
	return t.checkLine(t.sheet(drawn.Picture, turn), drawn.Picture)
}

// readPicture finds the grid in an answer. If its line hides the ends, it takes those of the map.
func (t Task) readPicture(ctx context.Context, file []byte) (*read.Map, error) {
	opts := read.Options{Diagonal: t.Diagonal, PreferGrid: true}
	drawn, question, err := read.Read(ctx, file, opts)
	if err != nil {
		return nil, inAnswer(err)
	}
	if question != nil {
		opts.Start, opts.Goal = &t.Ends.Start, &t.Ends.Goals[0]
		drawn, _, _ = read.Read(ctx, file, opts)
	}
	if drawn == nil || drawn.Picture.Traced {
		return nil, cmp.Or(ctx.Err(), errNoGrid)
	}
	return drawn, nil
}

// asCopy returns the map's picture with the answer's pixels, if the answer is that picture drawn on,
// in any size. Its squares are then known, whatever the line covers. Otherwise it returns nil.
func (t Task) asCopy(ctx context.Context, file []byte) *read.Picture {
	if t.Picture == nil || t.Picture.Traced {
		return nil
	}
	img, err := picture.Decode(ctx, file) // it is not kept for readPicture, so that resizing can free it
	if err != nil {
		return nil
	}
	drawnOn := *t.Picture
	size, want := img.Bounds().Size(), drawnOn.Image.Bounds().Size()
	if math.Abs(float64(size.X*want.Y)/float64(size.Y*want.X)-1) > 0.005 {
		return nil
	}
	if size != want {
		// Each pass makes a copy, which for a scan is 100 MB. So the original is freed between them.
		img = imaging.Resize(img, want.X, size.Y, imaging.Linear)
		runtime.GC()
		img = imaging.Resize(img, want.X, want.Y, imaging.Linear)
	}
	drawnOn.Image = img
	// Two mazes of one size share about three quarters of their walls.
	walls, changed := 0, 0
	for p := range draft.Squares(t.Maze) {
		if !t.Maze.Open(p) {
			at := drawnOn.Middle(p)
			if walls++; math.Abs(float64(colourAt(t.Picture, at).Minus(colourAt(&drawnOn, at)).Sum())) > 150 {
				changed++
			}
		}
	}
	if changed > 1+walls/25 {
		return nil
	}
	return &drawnOn
}

// A rotation is the number of quarter turns by which a picture shows the map.
type rotation int

const upright rotation = 0

// of returns where a square of a maze is, once that is turned.
func (n rotation) of(m *maze.Maze, p maze.Point) maze.Point {
	for rows, cols := m.Rows(), m.Cols(); n > 0; n, rows, cols = n-1, cols, rows {
		p = maze.Point{Row: p.Col, Col: rows - 1 - p.Row}
	}
	return p
}

// align finds the turn at which a maze is most like the map, and the map's squares that differ then. Only
// a close likeness counts as turned. It reports false if the size is another.
func (t Task) align(drawn *maze.Maze) (best rotation, differences []maze.Point, ok bool) {
	m := t.Maze
	for n := range rotation(4) {
		if sides := []int{m.Rows(), m.Cols()}; drawn.Rows() != sides[n%2] || drawn.Cols() != sides[1-n%2] {
			continue
		}
		var differing []maze.Point
		for p := range draft.Squares(m) {
			if drawn.Open(n.of(m, p)) != m.Open(p) {
				differing = append(differing, p)
			}
		}
		if !ok && n == upright || len(differing) <= 1 && (!ok || len(differing) < len(differences)) {
			best, differences, ok = n, differing, true
		}
	}
	return best, differences, ok
}

// How colourful a square of mazebot's own pictures is at least.
const (
	routeColour = 100
	tintColour  = 60 // of the squares that were given up
)

// checkColours accepts a picture in which a program has coloured the squares of a route. Those may be
// single pixels, or touch only at their corners, so that they make no line.
func (t Task) checkColours(p *read.Picture) (finding, bool) {
	least := routeColour
	if !t.isSolvable() {
		least = tintColour // that tint is then the answer
	}
	var marks []maze.Point
	hasPlainFloor := false
	for at := range draft.Squares(t.Maze) {
		switch isOpen := t.Maze.Open(at); {
		case isOpen && isColoured(p, at, least):
			marks = append(marks, at)
		case isOpen:
			hasPlainFloor = true
		}
	}
	f := t.checkMarks(marks)
	return f, f.isRight() && hasPlainFloor && !p.Surrounded
}

// isColoured reports whether the route, or an end's mark that may hide it, colours a
// square. It looks beside the middle too, since a round bend misses that.
func isColoured(p *read.Picture, square maze.Point, least int) bool {
	middle, d := p.Middle(square), int(p.Corridor/7)
	return slices.ContainsFunc([]image.Point{{}, {d, d}, {d, -d}, {-d, d}, {-d, -d}}, func(offset image.Point) bool {
		return int(colourAt(p, middle.Add(offset)).Chroma()) > least
	})
}

func colourAt(p *read.Picture, pixel image.Point) bitmap.RGB {
	pixel = pixel.Add(p.Image.Bounds().Min)
	return bitmap.OnGrey(bitmap.ColourAt(p.Image, pixel.X, pixel.Y), 0)
}
