// Package picture reads the maze in a picture: as a grid of squares if it has one, and
// otherwise by tracing it pixel by pixel. docs/pictures.md describes the steps.
package picture

import (
	"errors"
	"image"
	"slices"
	"strings"

	"mazebot/internal/phrase"
	"mazebot/maze"
	"mazebot/maze/mapfile/internal/draft"
	"mazebot/maze/mapfile/internal/ends"
	"mazebot/maze/mapfile/internal/picture/find"
	"mazebot/maze/mapfile/internal/picture/grid"
)

// A Reading is the maze in a picture, with its ends.
type Reading struct {
	draft.Map
	Ends     maze.Ends
	Image    image.Image // upright
	Corridor float64     // the usual width of one, in pixels

	Layout     *grid.Layout // where the squares lie; nil if the maze was traced, and they are pixels
	Surrounded bool         // the grid was picked out from other things
	Route      []maze.Point // of a traced maze
}

// Read finds the maze in a file that Is a picture. wall is "dark", "light", or ""
// to work it out.
func Read(file []byte, wall string, given ends.Request) (*Reading, error) {
	side, err := parseSide(wall)
	if err != nil {
		return nil, err
	}
	img, err := decode(file)
	if err != nil {
		return nil, err
	}
	return reader{img, side, given}.read()
}

func parseSide(option string) (grid.Side, error) {
	switch strings.ToLower(option) {
	case "":
		return grid.Either, nil
	case "dark", "black", "1", "#":
		return grid.Dark, nil
	case "light", "white", "0":
		return grid.Light, nil
	}
	return "", phrase.Refuse("A picture has no symbol %s. Give %s or %s, or leave it out.",
		phrase.Quote(option), phrase.OptionValue("wall", "dark"), phrase.OptionValue("wall", "light"))
}

// A reader holds a picture and what the user said about it.
type reader struct {
	img   image.Image
	side  grid.Side
	given ends.Request
}

// read tries the strictest way of reading first.
func (r reader) read() (*Reading, error) {
	if r.side != grid.Light {
		if own, err := grid.Own(r.img); err == nil {
			return r.chooseEnds(own)
		} else if !errors.Is(err, grid.ErrNone) {
			return nil, err
		}
	}
	whole, err := grid.Whole(r.img, r.side)
	switch {
	case err == nil && isPlain(whole):
		return r.chooseEnds(whole)
	case err != nil && !errors.Is(err, grid.ErrNone) && !errors.Is(err, grid.ErrHidden):
		return nil, err
	}
	found, inner := r.find()
	if whole != nil && (found == nil || !isMisread(whole, found, inner)) {
		// If the grid does not show its ends, the maze that was found may.
		reading, err := r.chooseEnds(whole)
		if err == nil || found == nil || len(found.Ends) < 2 || r.given.HasStart() || r.given.HasGoal() {
			return reading, err
		}
	}
	switch {
	case inner != nil:
		return r.readFoundGrid(found, inner)
	case found != nil:
		return r.trace(found)
	case errors.Is(err, grid.ErrHidden):
		return nil, err
	}
	return nil, phrase.Refuse("No maze was found in the picture. Send a sharp, flat picture " +
		"in which the walls stand out from the floor, or the map as text.")
}

// find returns the maze in the picture and its grid. Either may be nil.
func (r reader) find() (*find.Maze, *grid.Grid) {
	found := find.In(r.img, r.side != grid.Light, r.side != grid.Dark)
	if found == nil {
		return nil, nil
	}
	// A maze with few walls may look like a logo, but no logo fits a grid square for square.
	const leastSide = 7
	g := grid.Of(found)
	if found.IsPuzzle || g != nil && len(g.Marks) == 2 && min(g.Maze.Rows(), g.Maze.Cols()) >= leastSide {
		return found, g
	}
	return nil, nil
}

// chooseEnds finishes the reading of a grid.
func (r reader) chooseEnds(g *grid.Grid) (*Reading, error) {
	given := r.given
	given.StartPlace, given.GoalPlace = r.inGrid(given.StartPlace, g), r.inGrid(given.GoalPlace, g)
	e, notes, err := ends.Find(g.Map, given)
	if err != nil {
		return nil, err
	}
	g.Notes = notes
	return &Reading{Map: g.Map, Ends: e, Image: r.img, Corridor: g.Corridor(), Layout: &g.Layout}, nil
}

// inGrid turns percentages of the picture into percentages of a grid's rows and columns.
func (r reader) inGrid(place *draft.Place, g *grid.Grid) *draft.Place {
	if place == nil || place.Name != "" {
		return place
	}
	size := r.img.Bounds().Size()
	x, y := place.Across/100*float64(size.X), place.Down/100*float64(size.Y)
	square := g.SquareAt(image.Pt(int(x), int(y)))
	pixels := g.Pixels(square)
	percent := func(square, squares int, at float64, from, to int) float64 {
		within := (at - float64(from)) / float64(max(to-from, 1))
		return 100 * (float64(square) + min(max(within, 0.01), 0.99)) / float64(squares)
	}
	return &draft.Place{
		Down:   percent(square.Row, g.Maze.Rows(), y, pixels.Min.Y, pixels.Max.Y),
		Across: percent(square.Col, g.Maze.Cols(), x, pixels.Min.X, pixels.Max.X),
	}
}

// readFoundGrid finishes the reading of a grid that lies among other things. Its ends are
// never guessed from its corners, since a label or an arrow may have hidden an opening.
func (r reader) readFoundGrid(found *find.Maze, g *grid.Grid) (*Reading, error) {
	if err := r.checkEndsAreKnown(found); err != nil {
		return nil, err
	}
	sideOf(found).Record(&g.Map, r.side)
	reading, err := r.chooseEnds(g)
	if err != nil {
		return nil, err
	}
	solution, err := g.Maze.Solve(maze.Shortest, reading.Ends)
	if err != nil {
		return nil, err
	}
	isHidden := func(p maze.Point) bool { return found.IsHidden(found.FromPicture(g.Middle(p))) }
	if slices.ContainsFunc(solution.Route, isHidden) {
		return nil, grid.ErrHidden
	}
	if !solution.Solved() && r.given.Start == nil && r.given.Goal == nil {
		// "No way through" needs the pixels to agree, and the edge of a mark may pass for walls round it.
		if traced, err := r.trace(found); !errors.Is(err, errNoRoute) || hasShutInMark(g) {
			return traced, err
		}
	}
	reading.Surrounded = true
	return reading, nil
}

func hasShutInMark(g *grid.Grid) bool {
	return slices.ContainsFunc(g.Marks, func(m draft.Mark) bool {
		beside := m.Neighbours()
		return !slices.ContainsFunc(beside[:], g.Maze.Open)
	})
}

func sideOf(found *find.Maze) grid.Side {
	if found.LightWalls {
		return grid.Light
	}
	return grid.Dark
}

func (r reader) checkEndsAreKnown(found *find.Maze) error {
	switch {
	case len(found.Ends) == 2, r.given.Complete(), len(found.Ends) == 1 && (r.given.HasStart() || r.given.HasGoal()):
		return nil
	}
	return askForEnds("The picture shows a maze, but not where it starts and ends.")
}

func askForEnds(cause string) error {
	return phrase.Refuse("%s Give %s and %s, each as a side or a corner such as %s, as %s, "+
		"or as percentages down and across the picture such as %s.", cause, phrase.Option("start"),
		phrase.Option("goal"), phrase.Quote("top-left"), phrase.Quote("centre"), phrase.Quote("40%,75%"))
}
