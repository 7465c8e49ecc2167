package judge

import (
	"image"
	"slices"

	"mazebot/internal/bitmap"
	"mazebot/internal/phrase"
	"mazebot/internal/read/draft"
	"mazebot/internal/read/ends"
	"mazebot/internal/read/picture/find"
	"mazebot/internal/read/picture/grid"
	"mazebot/internal/stat"
	"mazebot/maze"
)

// knowsEnds reports whether the user and a found maze have two ends between them. They are never
// guessed from its corners, since a label or an arrow may have hidden an opening.
func knowsEnds(r Reading, given draft.Options) bool {
	m := r.Found
	isIcon := func(p find.Place) bool { return p.Kind == find.Icon }
	if r.IsLenient && m.Pieces > find.FewPieces && slices.ContainsFunc(m.Ends, isIcon) {
		return given.HasEnds() // it may be what is left of a pen's line
	}
	if !r.IsOwn && !given.PreferGrid && !fitsGrid(r) && !isPuzzle(m) {
		return given.HasEnds()
	}
	return len(m.Ends) == 2 || given.HasEnds() || len(m.Ends) == 1 && (given.HasStart() || given.HasGoal())
}

// endsAtCentre reports a goal that was taken for want of a second opening, which a lenient reading may find.
func endsAtCentre(m *find.Maze, given draft.Options) bool {
	return m != nil && !given.HasEnds() && len(m.Ends) == 2 && m.Ends[1].Kind == find.Centre
}

// showsEnds reports whether a whole picture's grid has just two marks or openings, less those given.
func showsEnds(g *grid.Grid, given draft.Options) bool {
	isInside := func(m draft.Mark) bool { return !draft.OnBorder(m.Point, g.Maze.Rows(), g.Maze.Cols()) }
	openings, inside := len(ends.Openings(g.Maze)), stat.Count(g.Marks, isInside)
	return given.HasEnds() || len(g.Marks) == 2 && len(g.Spots) == 0 || openings > 0 && openings+inside == 2
}

// onFloor returns the floor that a place in the picture stands for. For a square such as C4, that is a
// mark or an opening in it, if there is one. It reports false if that would take it across a wall.
func (v Verdict) onFloor(place *draft.Place, size image.Point) (*draft.Place, bool) {
	if place == nil || place.Name != "" {
		return place, true
	}
	at := place.In(image.Rectangle{Max: size})
	if reach := size.Div(2 * draft.Divisions); place.IsSquare {
		square := image.Rectangle{at.Sub(reach), at.Add(reach)}.Inset(-int(v.Corridor() / 3))
		within := stat.Filter(v.allPlaces(), func(p find.Place) bool { return !isUsual(p) && p.At.In(square) })
		away := func(p find.Place) float64 { return bitmap.Between(p.At, at) }
		if p, ok := stat.Cheapest(slices.Values(within), away); ok {
			at = p.At
		}
	}
	if m := v.Found; m != nil {
		if m.IsShutOut(m.FromPicture(at)) {
			return nil, false
		}
		at = m.ToPicture(m.NearestFloor(m.FromPicture(at)))
	}
	return new(draft.PlaceOf(at, size)), true
}

// inSquares returns a request with its percentages of the picture turned into squares of a grid.
func inSquares(given draft.Options, g *grid.Grid, size image.Point) draft.Options {
	locate := func(square **maze.Point, place *draft.Place, other *maze.Point) {
		if *square != nil || place == nil || place.Name != "" {
			return
		}
		at := place.In(image.Rectangle{Max: size})
		if p, ok := g.NearestOpen(at, func(p maze.Point) bool { return other == nil || p != *other }); ok {
			*square = &p
		}
	}
	locate(&given.Start, given.StartPlace, given.Goal)
	if !given.LastRow {
		locate(&given.Goal, given.GoalPlace, given.Start)
	}
	return given
}

// tracedEnds returns the ends that the user gave, which have no name, or else those that the picture shows.
// The squares of a traced maze are the picture's pixels.
func tracedEnds(m *find.Maze, given Request) (from [2]find.Place, err error) {
	names, places := [2]string{"start", "goal"}, [2]*draft.Place{given.StartPlace, given.GoalPlace}
	if given.LastRow {
		places[1] = &draft.Place{Down: 100, Across: 50, Name: "bottom"}
	}
	var taken *image.Point
	size := given.Picture.Bounds().Size()
	for i, square := range [2]*maze.Point{given.Start, given.Goal} {
		switch {
		case square != nil && !draft.Pixel(*square).In(image.Rectangle{Max: size}):
			return from, phrase.Refuse("The %s %v is outside the picture. It has no grid, so rows count pixels "+
				"from 0 to %d, and columns from 0 to %d.", names[i], *square, size.Y-1, size.X-1)
		case square != nil:
			from[i].At, taken = m.FromPicture(draft.Pixel(*square)), &from[i].At
		case places[i] != nil:
			from[i].At, taken = m.Locate(*places[i], taken), &from[i].At
		}
	}
	switch {
	case taken == nil:
		from = [2]find.Place(m.Ends)
	case !given.HasGoal():
		from[1] = otherEnd(m, *taken, 1)
	case !given.HasStart():
		from[0] = otherEnd(m, *taken, 0)
	}
	return from, nil
}

// otherEnd returns the picture's start (0) or goal (1), unless the user's end is there.
func otherEnd(m *find.Maze, taken image.Point, wanted int) find.Place {
	if len(m.Ends) == 1 {
		return m.Ends[0]
	}
	if near := max(2*m.Corridor, float64(m.Box.Dx())/10); bitmap.Between(m.Ends[wanted].At, taken) < near {
		wanted = 1 - wanted
	}
	return m.Ends[wanted]
}
