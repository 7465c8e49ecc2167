package judge

import (
	"cmp"
	"slices"

	"mazebot/internal/bitmap"
	"mazebot/internal/read/picture/grid"
	"mazebot/internal/stat"
)

// weigh chooses among the verdicts on all readings of a picture. Of those that are about the leading
// maze, the one that gets furthest wins, unless another casts doubt on it.
func weigh(all []Verdict, given Request) Verdict {
	all = stat.Filter(all, func(v Verdict) bool {
		return v.Reason != NoMaze && !slices.ContainsFunc(all, v.isDiscreditedBy)
	})
	if len(all) == 0 {
		return Verdict{Reason: NoMaze}
	}
	lead := leader(all)
	agreeing := stat.Filter(all, func(v Verdict) bool { return v.agreesWith(lead) })
	grids := stat.Filter(agreeing, func(v Verdict) bool { return v.Grid != nil })
	if (given.Start != nil || given.Goal != nil || given.PreferGrid) && len(grids) > 0 {
		agreeing = grids // the user counts squares, which a trace would take for pixels
	}
	best := slices.MaxFunc(agreeing, byOutcome)
	if given.HasStart() || given.HasGoal() {
		best = withGivenEnds(best, agreeing, given)
		for i, v := range all {
			if v.Side() != best.Side() {
				all[i] = v.between(given)
			}
		}
	}
	findsNoWay := func(v Verdict) bool { return v.Reason == NoWay && v.Found != nil }
	switch {
	case given.Wall == "" && best.Reason != Invalid && best.Reason != Shaded && areWallsUnclear(best, all):
		best.Reason = UnclearWalls
	case best.Reason == Solved && best.IsLenient && slices.ContainsFunc(agreeing, findsNoWay):
		best.Reason = NoRoute // the ink that it left out may be the wall that closes the way
	case best.Reason == Solved && !given.HasEnds() && slices.ContainsFunc(agreeing, best.endsElsewhere):
		best.Reason = EndsUnknown
	}
	best.agreeing = agreeing
	return best
}

// withGivenEnds solves the walls of the best verdict between the user's ends: on their grid, or else by tracing.
// If the best has no answer, the walls are those of the strictest reading whose floor is in one piece.
func withGivenEnds(best Verdict, agreeing []Verdict, given Request) Verdict {
	if best.Reason < NoWay {
		best = slices.MaxFunc(agreeing, func(a, b Verdict) int { return a.soundness() - b.soundness() })
	}
	v := best.between(given)
	if v.Reason < Invalid && v.Grid != nil && v.Found != nil && len(given.Squares()) == 0 && !given.PreferGrid {
		best.Grid = nil
		return slices.MaxFunc([]Verdict{v, best.between(given)}, byOutcome)
	}
	return v
}

func (v Verdict) soundness() (n int) {
	switch {
	case v.Err != nil || v.Reason == Shaded:
		return -1
	case v.Found == nil:
		return 2
	case v.Found.HasOneFloor():
		n = 4
	}
	if !v.IsLenient {
		n++
	}
	return n
}

// leader returns the verdict that says which tone is wall and where the maze lies. The most merit
// settles the tone. A found maze says where, if there is one, since a whole grid takes in everything.
func leader(all []Verdict) Verdict {
	first := slices.MaxFunc(all, byMerit)
	found := stat.Filter(all, func(v Verdict) bool { return v.Found != nil && v.Side() == first.Side() })
	if len(found) == 0 {
		return first
	}
	return slices.MaxFunc(found, byMerit)
}

func byMerit(a, b Verdict) int {
	switch {
	case a.merit != b.merit:
		return a.merit - b.merit
	case a.Found != nil && b.Found != nil:
		return cmp.Compare(b.Side(), a.Side()) // dark walls are commoner
	case a.Found == nil && b.Found == nil && a.merit > 0:
		return bitmap.Area(a.box()) - bitmap.Area(b.box()) // of two rims, the outer is the true one
	}
	return 0
}

// byOutcome prefers the verdict that gets further, then the one that assumes less, and among lenient
// readings the one that makes the better maze.
func byOutcome(a, b Verdict) int {
	lenientMerit := func(v Verdict) int {
		if v.IsLenient {
			return v.merit
		}
		return 0
	}
	return cmp.Or(int(a.Reason-b.Reason), int(b.assumption()-a.assumption()), lenientMerit(a)-lenientMerit(b))
}

// An assumption is the boldest thing that a verdict takes on trust.
type assumption int

const (
	nothingAssumed assumption = iota
	inkIsNoWall
	goalIsTheCentre
	endsAsForText
)

func (v Verdict) assumption() assumption {
	switch {
	case v.isGuess && v.Found == nil:
		return endsAsForText
	case v.isGuess:
		return goalIsTheCentre
	case v.IsLenient:
		return inkIsNoWall
	}
	return nothingAssumed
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
		return 2*bitmap.Area(a.Intersect(b)) > bitmap.Area(a.Union(b))
	}
	// A whole picture's grid may have taken in the surroundings, or left out walls of another colour.
	m, walls, squares := lead.Found, lead.box(), v.box()
	pitch := int(m.Pitch() * m.Scale())
	return v.Grid.Corridor() >= grid.LeastRoom*m.Corridor*m.Scale() &&
		walls.Inset(pitch).In(squares) && squares.In(walls.Inset(-pitch/4)) && !leavesTheMaze(v.Route, m)
}
