// Package judge holds each reading of a picture against its pixels, and decides what may be said:
// an answer, a question or a refusal. Nothing else gives a verdict on a picture.
//
// It asks of each reading: is it a maze (maze.go), where are its ends (ends.go), and does the
// route stay inside and use it (route.go)? Then it weighs the readings against each other.
package judge

import (
	"image"
	"iter"
	"slices"

	"mazebot/maze"
	"mazebot/maze/mapfile/internal/draft"
	"mazebot/maze/mapfile/internal/ends"
	"mazebot/maze/mapfile/internal/picture/find"
	"mazebot/maze/mapfile/internal/picture/grid"
)

// A Reading is one way to see a maze in a picture. It has a Grid, a Found maze or both.
type Reading struct {
	Grid  *grid.Grid // nil if the maze is to be traced
	Found *find.Maze // nil if the whole picture is the grid
	Err   error      // instead of both: why a grid cannot be read

	Size image.Point // of the picture

	IsWallGiven bool // the user said which tone is wall
	IsSwapped   bool // it is the less likely side of a whole picture
	IsOwn       bool // mazebot drew the picture, which is read by its exact colours
	IsLenient   bool // some ink that may be wall is taken as floor
}

// A Reason says why a verdict is what it is. Of two readings of one maze, the later reason wins.
type Reason int

// The reasons.
const (
	NoMaze       Reason = iota
	NoRoute             // none can be traced, though a blurred gap may look like a wall
	Outside             // the route runs round the outside of the maze
	Hidden              // the route may pass walls that a patch of colour covers
	Trivial             // the route between what look like the ends hardly uses the maze
	EndsUnknown         // the picture does not show them
	Invalid             // Verdict.Err says what is wrong
	NoWay               // a grid has no way through
	Solved              //
	UnclearWalls        // it matters which tone is wall, and nothing tells
)

// A Verdict is what may be said of a picture.
type Verdict struct {
	Reason Reason
	Reading
	Err error // for Invalid

	Map   draft.Map     // of a grid, with all its notes
	Ends  maze.Ends     // of a grid
	Route []image.Point // in the picture's pixels for a grid, and in Found's for a trace
	From  [2]find.Place // the start and goal of a trace; one that the user gave has no name

	// Places returns where the maze may start and end, in the picture's pixels. It is nil for NoMaze.
	Places func() []find.Place

	isGuess bool // a rule of thumb chose an end
	merit   int  // of a Found maze
}

// Decide gives the verdict on a picture. Each group has the readings of one way to prepare it, the
// strictest first. A group is looked at only if those before it leave a doubt.
func Decide(given ends.Request, groups ...iter.Seq[Reading]) Verdict {
	var all []Verdict
	for _, readings := range groups {
		for r := range readings {
			v := examine(r, given)
			if all = append(all, v); v.isFinal() {
				return weigh(all)
			}
			if v.Reason == Solved && v.Found != nil && !v.isGuess && !v.IsLenient {
				break // leaving out more ink would not improve on that
			}
		}
		if slices.ContainsFunc(all, Verdict.settlesTheWalls) {
			break
		}
	}
	return weigh(all)
}

func examine(r Reading, given ends.Request) Verdict {
	v := Verdict{Reading: r}
	switch {
	case r.Err == grid.ErrHidden:
		v.Reason = Hidden
	case r.Err != nil:
		v.Reason, v.Err = Invalid, r.Err
	case !isMaze(r, given):
	case r.Grid != nil:
		v.solveGrid(given)
	default:
		v.solveByTracing(given)
	}
	if r.Found != nil && v.Reason != NoMaze {
		v.merit = merit(r.Found)
		if r.IsLenient {
			v.merit--
		}
	} else if v.Reason != NoMaze && v.Grid != nil && hasRim(v.Grid.Maze) {
		if v.Reason == Solved && !v.isGuess {
			v.merit += 2
		}
		if hasSpokes(v.Grid.Maze) {
			v.merit += convincing + 1
		}
	}
	if m := r.Found; m != nil && v.Reason == NoWay && (v.merit < convincing || !isPuzzle(m) || m.Openings()+m.SideOpenings() > 2) {
		v.Reason = NoRoute
	}
	if v.isGuess && v.Reason >= NoWay && (r.Found != nil && v.Reason == NoWay || r.Found == nil && r.Grid.HasOtherColours) {
		v.Reason = EndsUnknown
	}
	return v
}

// Side returns the tone that a reading takes as wall.
func (r Reading) Side() grid.Side {
	if r.Found != nil && r.Found.LightWalls || r.Grid != nil && r.Grid.Wall == string(grid.Light) {
		return grid.Light
	}
	return grid.Dark
}

// isFinal reports a verdict on a whole picture that no other reading could change.
func (v Verdict) isFinal() bool {
	if v.Grid == nil {
		return v.Found == nil && v.Reason == Invalid
	}
	return v.IsOwn || v.Found == nil && v.Reason == Solved && !v.isGuess && isPlain(v.Grid)
}

// settlesTheWalls reports a verdict that leaves no doubt about which tone is wall.
func (v Verdict) settlesTheWalls() bool { return v.merit >= beyondDoubt && v.Reason >= EndsUnknown }
