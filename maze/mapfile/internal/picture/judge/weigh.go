package judge

import (
	"cmp"
	"image"
	"math"
	"slices"

	"mazebot/maze"
	"mazebot/maze/mapfile/internal/picture/bitmap"
	"mazebot/maze/mapfile/internal/picture/find"
)

// weigh chooses among the verdicts on all readings of a picture. The one with the most merit says which
// tone is wall, and the best found maze of that tone says where the maze is. Of the readings that
// agree, the one that gets furthest wins, and of those the strictest.
func weigh(all []Verdict) Verdict {
	all = slices.DeleteFunc(slices.Clone(all), func(v Verdict) bool {
		return v.Reason == NoMaze || slices.ContainsFunc(all, v.isDiscreditedBy)
	})
	if len(all) == 0 {
		return Verdict{Reason: NoMaze}
	}
	first := slices.MaxFunc(all, byMerit)
	lead := slices.MaxFunc(all, func(a, b Verdict) int {
		leads := func(v Verdict) bool { return v.Found != nil && v.Side() == first.Side() }
		if leads(a) != leads(b) {
			return map[bool]int{true: 1, false: -1}[leads(a)]
		}
		return byMerit(a, b)
	})
	agreeing := slices.DeleteFunc(slices.Clone(all), func(v Verdict) bool { return !v.agreesWith(lead) })
	best := slices.MaxFunc(agreeing, func(a, b Verdict) int { return cmp.Or(a.rank()-b.rank(), a.tieBreak()-b.tieBreak()) })
	isRival := func(v Verdict) bool { return v.rivals(best, first.merit) }
	switch isDoubtful := best.Reason == Solved && best.IsLenient; {
	case !best.IsWallGiven && best.Reason != Invalid && (best.Found != nil && isBlocks(best.Found) && first.merit < convincing || slices.ContainsFunc(all, isRival)):
		best.Reason = UnclearWalls
	case isDoubtful && slices.ContainsFunc(agreeing, func(v Verdict) bool { return v.Reason == NoWay && v.Found != nil }):
		best.Reason = NoRoute
	case best.Reason == Solved && slices.ContainsFunc(agreeing, best.endsElsewhere):
		best.Reason = EndsUnknown
	}
	if best.Grid != nil || best.Found != nil {
		best.Places = func() []find.Place { return placesOf(agreeing, best.Corridor()) }
	}
	return best
}

// byMerit prefers dark walls, which are commoner. Of two whole grids with rims, the outer rim is the true one.
func byMerit(a, b Verdict) int {
	if a.merit == b.merit && a.merit > 0 && a.Found == nil && b.Found == nil {
		return area(a.box()) - area(b.box())
	}
	if a.merit == b.merit && a.Found != nil && b.Found != nil {
		return cmp.Compare(b.Side(), a.Side())
	}
	return a.merit - b.merit
}

// rank puts a guess behind an answer between ends that the picture shows. A whole picture's guess
// also goes behind a question if it has colours, since those may be the ends.
func (v Verdict) rank() int {
	switch {
	case v.isGuess && v.Found == nil:
		return 4*int(v.Reason) - 3
	case v.isGuess:
		return 4*int(v.Reason) - 2
	case v.IsLenient:
		return 4*int(v.Reason) - 1
	}
	return 4 * int(v.Reason)
}

// tieBreak prefers, among lenient readings, the one that makes the better maze.
func (v Verdict) tieBreak() int {
	if v.IsLenient {
		return v.merit
	}
	return 0
}

// agreesWith reports whether a verdict is about the same maze as the leading one.
func (v Verdict) agreesWith(lead Verdict) bool {
	switch {
	case v.Grid == nil && v.Found == nil:
		return true
	case v.Side() != lead.Side():
		return false
	case lead.Found == nil:
		return true
	case v.Found != nil:
		a, b := v.Found.Box, lead.Found.Box
		return 2*area(a.Intersect(b)) > area(a.Union(b))
	}
	// A whole picture's grid may have taken in the surroundings, or left out walls of another colour.
	m := lead.Found
	corridor := m.Corridor * m.Scale()
	walls := lead.box()
	squares := v.box()
	slack := int(m.Pitch() * m.Scale())
	isFine := v.Grid.Corridor() < 0.6*corridor // such a lattice fits almost any drawing
	return !isFine && walls.Inset(slack).In(squares) && squares.In(walls.Inset(-slack/4)) && !leavesTheMaze(v.Route, m)
}

func area(r image.Rectangle) int { return r.Dx() * r.Dy() }

// rivals reports whether a verdict with the other tone as wall is about as believable as the best, and
// solves the picture. Against "no way through" it need only be plausible.
func (v Verdict) rivals(best Verdict, merit int) bool {
	switch {
	case v.Reason < NoWay || v.isGuess || v.Side() == best.Side():
		return false
	case best.Reason == NoWay && v.Reason == Solved:
		return v.merit >= merit-2 && (v.Found != nil || v.merit > 0 || len(v.Grid.Marks) == 2)
	}
	return v.Found != nil && v.merit >= merit-1 && best.Found != nil
}

// endsElsewhere reports whether another answer is as good, but has other ends.
func (v Verdict) endsElsewhere(other Verdict) bool {
	if other.rank() != v.rank() || other.Found == nil {
		return false
	}
	a, b, far := v.routeEnds(), other.routeEnds(), 3*v.Corridor()
	apart := func(i, j int) bool { return bitmap.Between(a[i], b[j]) > far }
	return (apart(0, 0) || apart(1, 1)) && (apart(0, 1) || apart(1, 0))
}

// routeEnds returns the first and the last pixel of the route, in the picture.
func (v Verdict) routeEnds() [2]image.Point {
	first, last := v.Route[0], v.Route[len(v.Route)-1]
	if v.Grid == nil {
		first, last = v.Found.ToPicture(first), v.Found.ToPicture(last)
	}
	return [2]image.Point{first, last}
}

// box returns where a reading lies in the picture.
func (r Reading) box() image.Rectangle {
	if m := r.Found; m != nil {
		return image.Rectangle{m.CornerInPicture(m.Box.Min), m.CornerInPicture(m.Box.Max)}
	}
	last := maze.Point{Row: r.Grid.Maze.Rows() - 1, Col: r.Grid.Maze.Cols() - 1}
	return image.Rectangle{r.Grid.Middle(maze.Point{}), r.Grid.Middle(last)}
}

// isDiscreditedBy reports a found maze that is far less of a maze than another, as a logo or a
// fragment is, or that has lost walls which a stricter reading shows to be part of an even pattern.
func (v Verdict) isDiscreditedBy(other Verdict) bool {
	switch {
	case v.Found == nil || other.Found == nil:
		return false
	case v.IsLenient && !other.IsLenient && v.Side() == other.Side() && 2*v.Found.WallWidth+2 < other.Found.WallWidth && other.Found.WallShare() > 0.6:
		return true
	case other.Reason == NoMaze:
		a, b := v.Found, other.Found
		return v.Side() == other.Side() && a.Box.In(b.Box) && 3*a.RoomCount() < b.RoomCount() &&
			math.Abs(a.Corridor-b.Corridor) < a.Corridor/4 && b.Unevenness() < 2
	case v.Side() != other.Side():
		return 4*v.Found.Separation() < other.Found.Separation() && 4*area(v.box()) < area(other.box())
	}
	return 4*v.Found.Separation() < other.Found.Separation() ||
		v.IsLenient && !other.IsLenient &&
			(v.Found.Unevenness() > 1.4*other.Found.Unevenness() || 2*v.Found.WallWidth+2 < other.Found.WallWidth)
}
