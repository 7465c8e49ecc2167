// Package judge holds each reading of a picture against its pixels, and decides what may be said:
// an answer, a question or a refusal. Nothing else gives a verdict on a picture.
//
// It asks of each reading: is it a maze (maze.go), where are its ends (ends.go), and does the route
// stay inside and use it (route.go)? Then it weighs the readings against each other (weigh.go).
package judge

import (
	"errors"
	"image"
	"iter"
	"slices"

	"mazebot/internal/bitmap"
	"mazebot/internal/read/draft"
	"mazebot/internal/read/ends"
	"mazebot/internal/read/picture/find"
	"mazebot/internal/read/picture/grid"
	"mazebot/maze"
)

// A Request is what is known of a picture before it is read.
type Request struct {
	draft.Options
	Picture image.Image
}

// A Reading is one way to see a maze in a picture. It has a Grid, a Found maze or both.
type Reading struct {
	Grid  *grid.Grid // nil if the maze is to be traced
	Found *find.Maze // nil if the whole picture is the grid
	Err   error      // why a grid cannot be read, or the ends cannot be used

	IsSwapped   bool // it is the less likely side of a whole picture
	IsOwn       bool // mazebot drew the picture, which is read by its exact colours
	IsPerfect   bool // it is a straightened grid with just one way between any two rooms
	MayBeShaded bool // it is of a photograph of wide walls, which a shadow may have erased or added to
	IsLenient   bool // some ink that may be wall is taken as floor
}

// Side returns the tone that a reading takes as wall.
func (r Reading) Side() grid.Side {
	if r.Found != nil && r.Found.LightWalls || r.Grid != nil && r.Grid.Wall == string(grid.Light) {
		return grid.Light
	}
	return grid.Dark
}

// Corridor returns the usual width of a corridor, in the picture's pixels.
func (r Reading) Corridor() float64 {
	if r.Grid != nil {
		return r.Grid.Corridor()
	}
	return r.Found.Corridor * r.Found.Scale()
}

// wallWidth is like Corridor, for a wall.
func (r Reading) wallWidth() float64 {
	if r.Found != nil {
		return r.Found.WallWidth * r.Found.Scale()
	}
	pitch := 2 * float64(r.box().Dx()) / float64(max(r.Grid.Maze.Cols()-1, 1))
	return max(pitch-r.Corridor(), 1)
}

// box returns where a reading lies in the picture.
func (r Reading) box() image.Rectangle {
	if m := r.Found; m != nil {
		return image.Rectangle{m.CornerInPicture(m.Box.Min), m.CornerInPicture(m.Box.Max)}
	}
	last := maze.Point{Row: r.Grid.Maze.Rows() - 1, Col: r.Grid.Maze.Cols() - 1}
	return image.Rectangle{r.Grid.Middle(maze.Point{}), r.Grid.Middle(last)}
}

// A Reason says why a verdict is what it is. Of two readings of one maze, the later reason wins.
type Reason int

// The reasons.
const (
	NoMaze       Reason = iota
	Shaded              // a shadow may have changed the walls
	NoRoute             // none can be traced, though a blurred gap may look like a wall
	Blocked             // by a line that the reading had missed
	ShutOut             // an end that was given lies in a corridor that is not the maze's
	Outside             // the route runs round the outside of the maze
	Hidden              // the route may pass walls that a patch of colour covers
	Trivial             // the route between what look like the ends hardly uses the maze
	EndsUnknown         // the picture does not show them
	Invalid             // Err says what is wrong
	NoWay               // a grid has no way through
	Solved              // there is a route, and it has passed every check
	UnclearWalls        // it matters which tone is wall, and nothing tells
)

// A Verdict is what may be said of a picture.
type Verdict struct {
	Reason Reason
	Reading

	Map   draft.Map     // of a grid, with its ends and all its notes; of a trace, only the notes
	Route []image.Point // in the picture's pixels: the middles of a grid's squares, or every one of a trace

	Fault image.Point // where the route is Blocked

	unrestored *maze.Maze   // the grid without the walls that only the original shows; nil if there are none
	blocks     []maze.Point // marks that fill a gap between walls
	agreeing   []Verdict    // on all readings of the same maze, once they are weighed
	isGuess    bool         // a rule of thumb chose an end
	merit      int          // see merit.go
}

// Decide gives the verdict on a picture. Each group has the readings of one way to prepare it, the
// strictest first. A group is looked at only if those before it leave a doubt.
//
// The walls are chosen without the ends that the user gave, so those cannot change which ink is wall.
func Decide(given Request, groups ...iter.Seq[Reading]) Verdict {
	var all []Verdict
	for _, readings := range groups {
		for r := range readings {
			v := examine(r, given)
			if all = append(all, v); v.isFinal() {
				return weigh(all, given)
			}
			if v.leavesNothingOut() {
				break
			}
		}
		if slices.ContainsFunc(all, Verdict.settlesTheWalls) {
			break
		}
	}
	return weigh(all, given)
}

// Reconsider replaces a verdict that may have lost walls, as to glare, if readings that take paler ink as wall
// make a whole maze of it. Squared paper or a pen's line would cut the floor into pieces instead.
func (v Verdict) Reconsider(given Request, paler iter.Seq[Reading]) Verdict {
	m := v.Found
	switch {
	case v.Reason == NoMaze:
		return Decide(given, paler)
	case m == nil, v.IsOwn, v.IsPerfect, v.Grid != nil && v.Reason == Solved,
		m.IsWhole() && m.Pieces <= find.FewPieces:
		return v
	}
	other := Decide(given, paler)
	if whole := other.Found; whole != nil && whole.IsWhole() && whole.Box.Overlaps(m.Box) &&
		whole.Pieces <= find.FewPieces && (whole.Pieces < m.Pieces-1 || !m.IsWhole()) {
		return other
	}
	return v
}

// examine gives the verdict on one reading, with the ends that it shows, as if there were no other.
func examine(r Reading, given Request) Verdict {
	v := Verdict{Reading: r}
	switch {
	case errors.Is(r.Err, grid.ErrHidden):
		v.Reason = Hidden
	case r.Err != nil:
		v.Reason = Invalid
	case !isMaze(r, given):
		return v
	case r.MayBeShaded && !hasNoLoop(r.Found):
		v.Reason = Shaded
	default:
		v.restoreWalls(given.Picture)
		given.Options = draft.Options{Diagonal: given.Diagonal, PreferGrid: given.PreferGrid}
		v.solve(given)
	}
	if !v.IsOwn || v.Found == nil { // nothing is weighed against one of our shapes
		v.merit = v.score()
	}
	return v.earned()
}

// solve sets the ends and the route, and the reason that they give.
func (v *Verdict) solve(given Request) {
	v.Route = nil
	switch {
	case v.Found != nil && !knowsEnds(v.Reading, given.Options):
		v.Reason = EndsUnknown
	case v.Grid != nil:
		v.Reason, v.Err = v.solveGrid(given)
	default:
		v.Reason, v.Err = v.solveByTracing(given)
	}
}

// between returns the verdict on the same walls with the user's ends.
func (v Verdict) between(given Request) Verdict {
	if v.Err != nil || v.Reason == Shaded {
		return v
	}
	var ok bool
	for _, place := range []**draft.Place{&given.StartPlace, &given.GoalPlace} {
		if *place, ok = v.onFloor(*place, given.Picture.Bounds().Size()); !ok {
			v.Reason = ShutOut
			return v
		}
	}
	v.solve(given)
	return v.earned()
}

// earned withholds an answer that rests on too little.
func (v Verdict) earned() Verdict {
	switch {
	case v.Found != nil && v.Reason == NoWay && !v.provesNoWay():
		v.Reason = NoRoute
	case v.Found != nil && v.Reason == NoWay && v.isGuess:
		v.Reason = EndsUnknown
	case v.Found != nil || v.Reason < NoWay || !v.isGuess:
	case v.Grid.HasOtherColours, isOpenField(v.Grid.Maze),
		len(v.Grid.Marks) == 1 && len(ends.Openings(v.Grid.Maze)) == 2:
		v.Reason = EndsUnknown // the colours may show the true ends, or something else
	}
	return v
}

// provesNoWay reports whether a found grid with no route is surely the maze, and not a piece of it or
// its negative, and has nothing on it that may have passed for a wall.
func (v Verdict) provesNoWay() bool {
	m := v.Found
	liesOnIt := func(pencil bitmap.Part) bool { return pencil.Touches(m.FloorBox().Inset(int(m.Pitch()))) }
	return v.merit >= convincing && isPuzzle(m) && hasRim(v.Grid.Maze) && m.Openings()+m.SideOpenings() <= 2 &&
		(!v.IsLenient || !m.IsBlocks()) && !slices.ContainsFunc(m.Pencils, liesOnIt)
}

// isFinal reports a verdict on a whole picture that no other reading could change.
func (v Verdict) isFinal() bool {
	if v.Grid == nil {
		return v.IsOwn || v.Found == nil && v.Reason == Invalid
	}
	return v.IsOwn || v.Found == nil && v.Reason == Solved && !v.isGuess && isPlain(v.Grid)
}

// settlesTheWalls reports a verdict that leaves no doubt about which tone is wall.
func (v Verdict) settlesTheWalls() bool { return v.merit >= beyondDoubt && v.Reason >= EndsUnknown }

// leavesNothingOut reports a strict reading on which leaving out ink could not improve. That would
// only open gaps in its rim.
func (v Verdict) leavesNothingOut() bool {
	return v.Found != nil && !v.IsLenient && (v.Reason == Solved && !v.isGuess ||
		v.Reason >= EndsUnknown && v.Reason != NoWay && v.merit >= convincing && v.Found.IsWhole())
}
