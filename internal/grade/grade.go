// Package grade checks a student's answer to a maze: the map with the route marked,
// a list of squares, moves, or the listing of a search.
//
// Each line of an answer in text is a row of a drawing, squares, moves, an event, a "label: value"
// or prose. Lines that are written alike make a part, each part is judged by itself, and all the routes
// must agree. Prose is left out.
//
//	text ─┬─ copies of the map ────────────┬─ parts ── Verdict
//	      └─ tokens ── fields ── outline ──┘
package grade

import (
	"bytes"
	"context"
	"image"

	"mazebot/internal/phrase"
	"mazebot/internal/read"
	"mazebot/internal/read/picture"
	"mazebot/maze"
)

// A Task is a map and the rules by which it is to be solved.
type Task struct {
	*read.Map
	Diagonal bool // all eight moves are allowed

	// Search, if set, is the search that the answer should follow. A note then says
	// where the two part; the verdict is the same. Its Diagonal is taken from the task.
	Search *maze.Search
}

// A Verdict is the judgement of an answer.
type Verdict struct {
	Fault Fault        // empty if the answer is right
	At    maze.Point   // where the fault is
	Why   phrase.Text  // the fault, in a sentence
	Notes phrase.Notes // how the answer was read

	Comparison phrase.Text // with the task's search, if it has one; it is among the notes too

	Steps    int // of a right answer's route; -1 if it rightly finds no way through, or is wrong
	Shortest int // the steps of a shortest route; -1 if the map has no way through

	// A right answer has a length only if it shows one route. If one of these is set,
	// Steps is that of the shortest route along its marks, or of its first route.
	Spare   int  // how many of its marked squares the shortest route along them leaves out
	Several bool // it has routes of different lengths

	Route  []maze.Point // the answer's squares in their order, as far as that is known
	Marked []maze.Point // its squares that have no order

	Picture *read.Picture // what the answer is drawn on, if it is a line on a picture
	Pixel   image.Point   // where the fault is in that picture
}

// A Fault is a way in which an answer is wrong.
type Fault string

// The faults, each with the square that Verdict.At then gives.
const (
	WrongStart   Fault = "wrong-start"   // the route's first square
	Wall         Fault = "wall"          // the wall that it enters
	Outside      Fault = "outside"       // its last square inside the map
	Gap          Fault = "gap"           // the last square before it breaks off
	WrongEnd     Fault = "wrong-end"     // its last square
	DifferentMap Fault = "different-map" // the first square that differs

	// Unclear is no verdict, but asks the user to look at a place where a drawn line cannot be followed.
	Unclear Fault = "unclear"
)

// Check judges the answer in a file. The error is a *phrase.Refusal, or the context's once that has ended.
func (t Task) Check(ctx context.Context, file []byte) (*Verdict, error) {
	switch {
	case picture.Is(file):
		return t.verdict(t.checkPicture(ctx, file))
	case bytes.HasPrefix(file, []byte("<svg")):
		return nil, phrase.Refuse("The answer is an SVG, which cannot be read. Send a PNG or a screenshot of it.")
	}
	return t.verdict(t.checkText(ctx, file))
}

// verdict completes a finding.
func (t Task) verdict(f finding, err error) (*Verdict, error) {
	if err != nil {
		return nil, err
	}
	if f.noWay || f.isWrong() {
		f.Steps = -1
	}
	if f.Shortest == 0 { // not yet known
		f.Shortest = len(t.Shortest(t.Diagonal).Route) - 1
	}
	if f.Shortest < 0 && f.isWrong() {
		f.Notes.Add("The map has no way through.")
	}
	return &f.Verdict, nil
}

func (t Task) isSolvable() bool { return t.Shortest(t.Diagonal).Solved() }

// A finding is a Verdict in the making.
type finding struct {
	Verdict
	noWay bool // it rightly finds no way through

	// The rest is about one reading of a part of an answer in text: a drawing, a list, moves or a claim.
	fit       int   // how well it fits the map
	doubt     error // the refusal to give instead of a verdict, if the reading is not enough for one
	rank      rank
	numbering numbering
	events    list // of a search

	lines   []int
	label   string
	role    role
	style   style // if it is nothing but moves
	isClaim bool
}

func (f finding) isRight() bool { return f.Fault == "" }

func (f finding) isWrong() bool { return !f.isRight() }

func (f finding) isSurelyRight() bool { return f.isRight() && f.doubt == nil }

// isOrdered reports whether the answer itself gives the order of the route's squares.
func (f finding) isOrdered() bool { return f.Route != nil && f.Marked == nil }

func (f finding) fitting(fit int) finding {
	f.fit = fit
	return f
}

func (f finding) fault(kind Fault, at maze.Point, format string, args ...any) finding {
	f.Fault, f.At, f.Why = kind, at, phrase.Sprintf(format, args...)
	return f
}
