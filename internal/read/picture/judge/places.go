package judge

import (
	"slices"

	"mazebot/internal/bitmap"
	"mazebot/internal/read/ends"
	"mazebot/internal/read/picture/find"
	"mazebot/internal/stat"
	"mazebot/maze"
)

// Places returns where any reading of the maze may start and end, in the picture's pixels. The centre
// and the corners are always among them, unless another place lies there.
func (v Verdict) Places() []find.Place {
	const (
		maxPlaces        = 12 // that a question offers
		centreAndCorners = 5
		samePlace        = 1.5 // corridors
	)
	var all, places []find.Place
	for _, r := range v.agreeing {
		all = append(all, r.allPlaces()...)
	}
	usual := stat.Filter(all, isUsual)
	shown := slices.DeleteFunc(all, isUsual)
	add := func(more []find.Place, most int) {
		for _, p := range more {
			isSame := func(other find.Place) bool { return bitmap.Between(other.At, p.At) < samePlace*v.Corridor() }
			if len(places) < most && !slices.ContainsFunc(places, isSame) {
				places = append(places, p)
			}
		}
	}
	add(shown, maxPlaces-centreAndCorners)
	slices.SortStableFunc(places, func(a, b find.Place) int { return a.At.X + a.At.Y - b.At.X - b.At.Y })
	add(usual[:min(len(usual), centreAndCorners)], maxPlaces)
	add(shown, maxPlaces)
	return places
}

func isUsual(p find.Place) bool { return p.Kind == find.Centre || p.Kind == find.Corner }

// allPlaces returns where one reading may start and end.
func (r Reading) allPlaces() (places []find.Place) {
	g := r.Grid
	if r.Found != nil {
		return r.Found.Places()
	} else if g == nil {
		return nil
	}
	add := func(kind find.Kind, near maze.Point) {
		if p, ok := g.NearestOpen(g.Middle(near), g.Maze.Open); ok {
			places = append(places, find.Place{At: g.Middle(p), Kind: kind})
		}
	}
	for _, mark := range g.Marks {
		add(find.Mark, mark.Point)
	}
	for _, spot := range g.Spots {
		add(find.Mark, spot)
	}
	for _, squares := range ends.Openings(g.Maze) {
		add(find.Opening, squares[len(squares)/2])
	}
	last := maze.Point{Row: g.Maze.Rows() - 1, Col: g.Maze.Cols() - 1}
	add(find.Centre, maze.Point{Row: last.Row / 2, Col: last.Col / 2})
	for _, corner := range []maze.Point{{}, {Col: last.Col}, {Row: last.Row}, last} {
		add(find.Corner, corner)
	}
	return places
}
