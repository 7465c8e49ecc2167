package picture

import (
	"image"
	"slices"

	"mazebot/internal/phrase"
	"mazebot/maze"
	"mazebot/maze/mapfile/internal/draft"
	"mazebot/maze/mapfile/internal/picture/bitmap"
	"mazebot/maze/mapfile/internal/picture/find"
	"mazebot/maze/mapfile/internal/picture/grid"
	"mazebot/maze/mapfile/internal/picture/trace"
)

// Tracing cannot prove that a maze has no way through: a blurred gap looks like a wall.
var errNoRoute = askForEnds("No route could be traced between the ends. " +
	"A gap may be blurred, or the ends may lie elsewhere.")

// trace solves a maze that has no grid.
func (r reader) trace(found *find.Maze) (*Reading, error) {
	start, goal, err := r.tracedEnds(found)
	if err != nil {
		return nil, err
	}
	line := trace.Route(found, start.At, goal.At)
	switch {
	case line == nil:
		return nil, errNoRoute
	case slices.ContainsFunc(line, found.IsHidden):
		return nil, grid.ErrHidden
	}
	if fault := trace.Fault(found, line); fault != "" && !r.given.Complete() {
		return nil, askForEnds(fault)
	}
	route := routeInPicture(found, line)
	reading := &Reading{
		Map:   draft.Map{Maze: pixelMaze(found, r.img.Bounds().Size())},
		Ends:  maze.Ends{Start: route[0], Goals: []maze.Point{route[len(route)-1]}},
		Image: r.img, Corridor: found.Corridor * found.Scale(), Route: route,
	}
	sideOf(found).Record(&reading.Map, r.side)
	reading.Notes = append(reading.Notes, endsNote(start, goal)...)
	return reading, nil
}

// tracedEnds returns the ends that the user gave, which have no name, or else those that the picture shows.
func (r reader) tracedEnds(found *find.Maze) (start, goal find.End, err error) {
	if err := r.checkEndsAreKnown(found); err != nil {
		return start, goal, err
	}
	goalPlace := r.given.GoalPlace
	if r.given.LastRow {
		goalPlace = &draft.Place{Down: 100, Across: 50, Name: "bottom"}
	}
	givenStart, err := r.locate(found, "start", r.given.Start, r.given.StartPlace, nil)
	if err != nil {
		return start, goal, err
	}
	givenGoal, err := r.locate(found, "goal", r.given.Goal, goalPlace, givenStart)
	switch {
	case err != nil:
		return start, goal, err
	case givenStart != nil && givenGoal != nil:
		return find.End{At: *givenStart}, find.End{At: *givenGoal}, nil
	case givenStart != nil:
		return find.End{At: *givenStart}, otherEnd(found, *givenStart, 1), nil
	case givenGoal != nil:
		return otherEnd(found, *givenGoal, 0), find.End{At: *givenGoal}, nil
	}
	return found.Ends[0], found.Ends[1], nil
}

// locate returns where the user put an end, or nil. The squares of a traced maze are the picture's pixels.
func (r reader) locate(
	found *find.Maze, end string, square *maze.Point, place *draft.Place, other *image.Point,
) (*image.Point, error) {
	switch size := r.img.Bounds().Size(); {
	case square != nil && !image.Pt(square.Col, square.Row).In(image.Rectangle{Max: size}):
		return nil, phrase.Refuse("The %s %v is outside the picture. It has no grid, so rows count pixels "+
			"from 0 to %d, and columns from 0 to %d.", end, *square, size.Y-1, size.X-1)
	case square != nil:
		return new(found.FromPicture(image.Pt(square.Col, square.Row))), nil
	case place != nil:
		return new(found.Locate(*place, other)), nil
	}
	return nil, nil
}

// otherEnd returns the picture's start (0) or goal (1), unless the user's end is there.
func otherEnd(found *find.Maze, taken image.Point, wanted int) find.End {
	if len(found.Ends) == 1 {
		return found.Ends[0]
	}
	if bitmap.Between(found.Ends[wanted].At, taken) < max(2*found.Corridor, float64(found.Box.Dx())/10) {
		wanted = 1 - wanted
	}
	return found.Ends[wanted]
}

func endsNote(start, goal find.End) []phrase.Text {
	var ways, options []phrase.Text
	if start.Name != "" {
		ways, options = append(ways, phrase.Sprintf("from %s", start.Name)), append(options, phrase.Option("start"))
	}
	if goal.Name != "" {
		ways, options = append(ways, phrase.Sprintf("to %s", goal.Name)), append(options, phrase.Option("goal"))
	}
	if len(ways) == 0 {
		return nil
	}
	note := phrase.Sprintf("Went %s (set %s to change).", phrase.Join(ways, " "), phrase.Join(options, " or "))
	return []phrase.Text{note}
}

// routeInPicture returns a traced line as the picture's own pixels, each beside the one before.
func routeInPicture(found *find.Maze, line []image.Point) []maze.Point {
	pixels := []image.Point{found.ToPicture(line[0])}
	for _, p := range line[1:] {
		pixels = trace.Extend(pixels, found.ToPicture(p))
	}
	route := make([]maze.Point, 0, 2*len(pixels))
	for i, p := range pixels {
		if before := pixels[max(i-1, 0)]; before.X != p.X && before.Y != p.Y {
			route = append(route, maze.Point{Row: before.Y, Col: p.X})
		}
		route = append(route, maze.Point{Row: p.Y, Col: p.X})
	}
	return route
}

// pixelMaze returns the maze whose squares are a picture's pixels. All but the floor is wall.
func pixelMaze(found *find.Maze, size image.Point) *maze.Maze {
	xs := make([]int, size.X)
	for col := range xs {
		xs[col] = found.FromPicture(image.Pt(col, 0)).X
	}
	ground := found.Ground.Crop(found.Ink.Rect)
	return maze.NewByRow(size.Y, size.X, func(row int, walls []bool) {
		line := ground.Row(found.FromPicture(image.Pt(0, row)).Y, 0, ground.Rect.Dx())
		for col, x := range xs {
			walls[col] = line[x] < find.Floor
		}
	})
}
