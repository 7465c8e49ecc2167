package judge

import (
	"image"
	"math"
	"slices"

	"mazebot/internal/bitmap"
	"mazebot/internal/read/picture/find"
)

// Each function here is a way in which one reading casts doubt on another.

// areWallsUnclear reports whether the other tone could as well be wall.
func areWallsUnclear(best Verdict, all []Verdict) bool {
	most := slices.MaxFunc(all, byMerit).merit
	if best.Found != nil && !best.IsOwn && best.Found.IsBlocks() && most < convincing &&
		merit(best.Found) < convincing {
		return true
	}
	return slices.ContainsFunc(all, func(v Verdict) bool {
		switch {
		case v.Reason < NoWay || v.isGuess || v.Side() == best.Side():
			return false
		case best.Reason == NoWay && v.Reason == Solved: // it takes less to withhold "No way through"
			return v.merit >= most-2 && (v.Found != nil || v.merit > 0 || len(v.Grid.Marks) == 2)
		}
		return v.merit >= most-1 && v.Found != nil && best.Found != nil
	})
}

// endsElsewhere reports whether a maze has other ends in another reading, which is as good or takes more
// ink as wall. Leaving out ink may open a gap in the rim.
func (v Verdict) endsElsewhere(other Verdict) bool {
	const apartFrom = 3 // corridors
	if v.IsLenient && other.IsPerfect && v.Found.Openings() > other.Found.Openings() {
		return true
	}
	isAsGood := other.Reason == v.Reason && other.assumption() == v.assumption()
	isStricter := v.IsLenient && !other.IsLenient && other.merit >= beyondDoubt
	isNoGuess := v.assumption() == goalIsTheCentre && other.merit >= beyondDoubt
	if other.Found == nil || len(other.Found.Ends) < 2 || !isAsGood && !isStricter && !isNoGuess {
		return false
	}
	a, b := v.shownEnds(), other.shownEnds()
	apart := func(i, j int) bool { return bitmap.Between(a[i], b[j]) > apartFrom*v.Corridor() }
	return (apart(0, 0) || apart(1, 1)) && (apart(0, 1) || apart(1, 0))
}

// shownEnds returns the picture's pixels at the ends of the route, or else at the ends that the maze shows.
func (v Verdict) shownEnds() [2]image.Point {
	if len(v.Route) == 0 {
		return [2]image.Point{v.Found.ToPicture(v.Found.Ends[0].At), v.Found.ToPicture(v.Found.Ends[1].At)}
	}
	return [2]image.Point{v.Route[0], v.Route[len(v.Route)-1]}
}

// isDiscreditedBy reports whether another found maze shows this one to be a logo, a fragment, or the
// result of leaving out true walls.
func (v Verdict) isDiscreditedBy(other Verdict) bool {
	const (
		farMore      = 4    // times
		moreUneven   = 1.4  // times
		mostlyWall   = 0.6  // of the ground
		alikeInWidth = 0.25 // corridors
	)
	a, b := v.Found, other.Found
	if a == nil || b == nil || v.IsOwn {
		return false
	}
	isSameSide, isLaxer := v.Side() == other.Side(), v.IsLenient && !other.IsLenient
	hasThinnedWalls := isLaxer && 2*a.WallWidth+2 < b.WallWidth
	isFragment := a.Box.In(b.Box) && 4*bitmap.Area(a.Box) < 3*bitmap.Area(b.Box)
	switch {
	case isSameSide && hasThinnedWalls && b.WallShare() > mostlyWall:
		return true
	case isSameSide && isLaxer && isFragment && len(b.Ends) == 2 && b.Openings() == 2:
		return true // without its pale walls, a maze may fall apart, as a word does into letters
	case isSameSide && isLaxer && b.IsCutInTwo() && a.Pieces > b.Pieces+find.FewPieces:
		return true // it has lost more than the one line that closes the way
	case other.Reason == NoMaze: // a corner of a pattern, such as a QR code, may look like a maze
		return isSameSide && a.Box.In(b.Box) && 3*a.RoomCount() < b.RoomCount() &&
			math.Abs(a.Corridor-b.Corridor) < alikeInWidth*a.Corridor && b.Unevenness() < uneven
	case !isSameSide:
		return farMore*a.Separation() < b.Separation() && farMore*bitmap.Area(v.box()) < bitmap.Area(other.box())
	}
	return farMore*a.Separation() < b.Separation() || hasThinnedWalls ||
		isLaxer && a.Unevenness() > moreUneven*b.Unevenness()
}
