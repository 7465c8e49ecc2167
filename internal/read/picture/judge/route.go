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
	"mazebot/internal/read/picture/ink"
	"mazebot/internal/read/picture/trace"
	"mazebot/internal/stat"
	"mazebot/maze"
)

// solveGrid sets the ends and the route of a reading that has a grid, and judges them.
func (v *Verdict) solveGrid(r Request) (Reason, error) {
	g, given := v.Grid, r.Options
	v.isGuess = endsAtCentre(v.Found, given) || v.Found == nil && !showsEnds(g, given)
	var err error
	isClosed := func(m draft.Mark) bool { return !g.Maze.Open(m.Point) }
	g.Marks = slices.DeleteFunc(g.Marks, isClosed)
	if len(g.Marks) < 2 && v.unrestored != nil && v.Found != nil && !given.HasEnds() {
		return EndsUnknown, nil
	}
	if v.Map, err = ends.Find(g.Map, inSquares(given, g, r.Picture.Bounds().Size())); err != nil {
		if slices.ContainsFunc(given.Squares(), func(p maze.Point) bool { return !g.Maze.Open(p) }) {
			return Invalid, err
		}
		return EndsUnknown, nil
	}
	var squares []image.Point
	for _, p := range v.shortestRoute(given.Diagonal) {
		squares, v.Route = append(squares, draft.Pixel(p)), append(v.Route, g.Middle(p))
	}
	switch {
	case v.Route == nil:
		return v.whyNoWay(given.Diagonal), nil
	case v.IsOwn:
		return Solved, nil
	case v.Found == nil:
		return checkSquares(g, squares, given), nil
	}
	return checkLine(v.Found, trace.Rescale(v.Route, v.Found.FromPicture), given), nil
}

// solveByTracing is solveGrid for a reading that has no grid. Where the route crosses a wall that only the
// original shows, it adds that wall and looks for another way.
func (v *Verdict) solveByTracing(given Request) (Reason, error) {
	const tries = 8
	m, o := v.Found, newOriginal(given.Picture, v.Reading)
	from, err := tracedEnds(m, given)
	if err != nil {
		return Invalid, err
	}
	v.isGuess = endsAtCentre(m, given.Options)
	v.Map.Notes = ends.Note(phrase.Sprintf("%s", from[0].Name), phrase.Sprintf("%s", from[1].Name))
	reason := NoRoute
	for range tries {
		route := trace.Route(m, from[0].At, from[1].At)
		if route == nil {
			break
		}
		whole := o.throughOpenings(trace.Rescale(route, m.ToPicture), from, m)
		route = trace.WithinRim(route, m)
		if v.Route = trace.Rescale(route, m.ToPicture); v.IsOwn {
			return Solved, nil
		}
		walls := o.wallsAcross(whole, m)
		if len(walls) == 0 {
			return checkLine(m, route, given.Options), nil
		}
		reason, v.Fault = Blocked, walls[0].at
		for _, w := range walls {
			for _, end := range from {
				switch isNear := bitmap.Between(m.ToPicture(end.At), w.at) < o.corridor/2+o.wall; {
				case isNear && end.Kind == find.Opening:
					return EndsUnknown, nil
				case isNear && end.Name == "":
					return Blocked, nil // the user's end may lie on either side
				}
			}
			m.AddWall(w.pixels)
		}
	}
	return reason, nil
}

// throughOpenings leads a route on past each end that is an opening, since a faint line may close that.
func (o original) throughOpenings(route []image.Point, ends [2]find.Place, m *find.Maze) []image.Point {
	route = slices.Clone(route)
	for _, end := range slices.Backward(ends[:]) {
		at, inside := m.ToPicture(end.At), route[max(len(route)-1-int(o.corridor/2), 0)]
		if end.Kind == find.Opening && at != inside {
			beyond := 2*o.wall + 4 + o.corridor/3
			past := bitmap.VectorTo(inside).Toward(bitmap.VectorTo(at), 1+beyond/bitmap.Between(inside, at))
			route = trace.Extend(route, past.Pixel())
		}
		slices.Reverse(route)
	}
	return route
}

// hardlyUses reports a route that keeps to a sliver of a maze's box.
func hardlyUses(route []image.Point, box image.Rectangle) bool {
	const sliver = 0.2 // of its width or height
	var used image.Rectangle
	for _, p := range route {
		used = used.Union(bitmap.Around(p, 0))
	}
	return float64(bitmap.Span(used)) < sliver*float64(bitmap.Span(box))
}

// checkSquares judges the route through a whole picture's grid, given with a pixel for each square.
func checkSquares(g *grid.Grid, route []image.Point, given draft.Options) Reason {
	squares := wallsOf(g.Maze)
	all, walls := squares.Rect, bitmap.Box(squares)
	isAmongWalls := func(p image.Point) bool { return p.In(walls) }
	keepsToMargin := walls.In(all.Inset(1)) && !slices.ContainsFunc(route[1:max(len(route)-1, 1)], isAmongWalls)
	switch {
	case keepsToMargin && len(g.Marks) < 2 && given.Start == nil:
		return Outside
	case !given.HasEnds() && hardlyUses(route, all):
		return Trivial
	}
	return Solved
}

// checkLine judges a route through a found maze, given as neighbouring pixels.
func checkLine(m *find.Maze, line []image.Point, given draft.Options) Reason {
	const nearlyStraight = 1.05 // times the distance between the ends
	first, last := line[0], line[len(line)-1]
	isPassed := func(pencil bitmap.Part) bool {
		return slices.ContainsFunc(line, func(p image.Point) bool { return pencil.Touches(bitmap.Around(p, 2)) })
	}
	isHidden := func(patch ink.Mark) bool {
		// An end that the user put on an icon is meant to be there.
		if near := patch.Box.Inset(-int(m.Corridor)); given.HasEnds() && (first.In(near) || last.In(near)) {
			return false
		}
		return slices.ContainsFunc(line, func(p image.Point) bool { return p.In(patch.Box) })
	}
	switch {
	case crossesWall(m, line):
		return NoRoute
	case runsRoundTheOutside(m, line):
		return Outside
	case slices.ContainsFunc(m.Hidden, isHidden), slices.ContainsFunc(m.Pencils, isPassed):
		return Hidden
	case given.HasEnds():
		return Solved
	case hardlyUses(line, m.Box), doublesBack(m, line),
		!crossesWall(m, trace.Extend(line[:1:1], last)), // no wall stands between the ends
		float64(len(line)) < nearlyStraight*bitmap.Between(first, last):
		return Trivial
	}
	return Solved
}

// doublesBack reports a route that goes in along one side of a pen's line and out along the other. The
// line has split one opening in two.
func doublesBack(m *find.Maze, line []image.Point) bool {
	const near, squeezed = 2.5, 0.31 // pitches between the ends, and wide corridors from the nearest wall
	return bitmap.Between(line[0], line[len(line)-1]) < near*m.Pitch() &&
		float64(stat.QuantileOf(line, 0.3, m.Clearance.At)) < squeezed*m.Corridor*m.Unevenness()*bitmap.Step
}

func crossesWall(m *find.Maze, line []image.Point) bool {
	return slices.ContainsFunc(line, func(p image.Point) bool { return m.Ground.At(p) == find.Wall })
}

func isNearEnd(m *find.Maze, line []image.Point, p image.Point) bool {
	const near = 1.2 // pitches
	return min(bitmap.Between(p, line[0]), bitmap.Between(p, line[len(line)-1])) < near*m.Pitch()
}

// runsRoundTheOutside reports a route that keeps to the margin between a maze and its frame, or to a
// hollow in its rim.
func runsRoundTheOutside(m *find.Maze, line []image.Point) bool {
	const (
		step  = 4   // pixels
		roomy = 0.7 // corridors from the nearest wall

		some, most, nearlyAll = 0.25, 0.6, 0.9 // of the route
	)
	var exposed, outermost, inTheOpen, all float64
	for i := 0; i < len(line); i += step {
		all++
		walls := wallsToOutside(m, line[i])
		if walls == 0 && !isNearEnd(m, line, line[i]) {
			exposed++
		}
		if walls <= 1 {
			outermost++
		}
		if float64(m.Clearance.At(line[i])) > roomy*m.Corridor*bitmap.Step {
			inTheOpen++
		}
	}
	switch {
	case exposed > some*all:
		return true
	case hasNoLoop(m):
		return false // there is no other way
	case inTheOpen > most*all, outermost > most*all && m.Unevenness() > uneven:
		return true
	case outermost < some*all, wallsToOutside(m, line[0]) > 1, wallsToOutside(m, line[len(line)-1]) > 1:
		return false
	}
	return hasRing(m) || outermost > nearlyAll*all && m.Spokes() < 2
}

// wallsToOutside returns 0 for a pixel with a clear way straight out of the maze, 1 for one with just
// a wall in the way, and otherwise 2.
func wallsToOutside(m *find.Maze, from image.Point) int {
	const reach = 1.5 // corridors
	least := 2
	for _, step := range bitmap.Sides() {
		p, walls := from, 0
		for n := 0; n < int(reach*m.Corridor)+2 && m.Ground.At(p) >= find.Floor; n++ {
			p = p.Add(step)
		}
		for ; m.Ground.At(p) == find.Wall; p = p.Add(step) {
			walls = 1
		}
		if m.Ground.At(p) == find.Outside {
			least = min(least, walls)
		}
	}
	return least
}

// leavesTheMaze reports whether a route in the picture's pixels goes outside a found maze on its way.
func leavesTheMaze(route []image.Point, m *find.Maze) bool {
	isOutside := func(p image.Point) bool { return m.Ground.At(m.FromPicture(p)) == find.Outside }
	return stat.Count(route, isOutside) > 2 // the ends may lie in openings
}
