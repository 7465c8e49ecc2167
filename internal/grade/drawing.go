package grade

import (
	"cmp"
	"maps"
	"slices"

	"mazebot/internal/phrase"
	"mazebot/internal/read/table"
	"mazebot/maze"
)

var errNoMarks = phrase.Refuse("The answer is the map with no route marked: "+
	"its open squares all look alike. %s", forms)

// drawings proposes each copy of the map. Of three or more, the last is the answer and
// those that have not yet reached the goal are frames of an animation, which is never judged wrong.
func (t Task) drawings(copies []table.Drawing) (parts []finding) {
	hasMarks := false
	for i, drawing := range copies {
		k := t.legendOf(drawing, t.Table)
		p, isMarked := t.checkDrawing(drawing, k)
		switch {
		case !isMarked && p.isWrong() && hasMarks:
			p.doubt = phrase.RefuseLine(drawing.Line, "of the answer begins a copy of the map with no route, "+
				"after one with marks. Send one copy, with the whole route marked.")
		case !isMarked && p.isWrong():
			p.doubt = errNoMarks
			fallthrough
		case !isMarked:
			p.rank = strayRank
		case len(copies) > 2 && i < len(copies)-1 && p.Fault == WrongEnd:
			p.rank = searchRank
		case p.isWrong():
			p = t.checkOtherFloors(drawing, k, p)
		}
		if hasMarks = hasMarks || isMarked; len(copies) > 2 && p.isWrong() && p.doubt == nil {
			p.doubt = phrase.RefuseLine(copies[0].Line, "of the answer begins several copies of the map, "+
				"like the frames of an animation. Send one copy, with the whole route marked.")
		}
		for line := drawing.Line; line <= drawing.LastLine; line++ {
			p.lines = append(p.lines, line)
		}
		parts = append(parts, p)
	}
	return parts
}

// checkOtherFloors accepts a drawing in which what was taken as the floor is exactly a route, as is
// one that the map has marked already. Otherwise it returns the other finding.
func (t Task) checkOtherFloors(drawing table.Drawing, k legend, other finding) finding {
	isExact := func(f finding) bool { return f.isSurelyRight() && len(f.Marked) <= f.Steps }
	if k.original != nil && (k.original.Counts['2'] > 0 || slices.Contains(k.original.Names, "🟦")) {
		f, _ := t.checkDrawing(drawing, t.legendOf(drawing, nil))
		if isExact(f) && len(f.Marked) > 0 && markRanks[drawing.Name(f.Marked[0])] > 0 {
			return f
		}
	}
	others := map[string][]string{" ": {"."}, ".": {"-"}}
	if k.walls["1"] == 0 {
		others["0"] = []string{".", " "}
	}
	for _, k.floor = range others[k.floor] {
		if f, _ := t.checkDrawing(drawing, k); isExact(f) {
			return f
		}
	}
	return other
}

// checkDrawing judges a copy of the map, and reports whether it differs from the map at all.
func (t Task) checkDrawing(drawing table.Drawing, k legend) (f finding, isMarked bool) {
	counted := t.countedSquares(drawing)
	marks, differences := t.findMarks(drawing, k, counted)
	switch {
	case counted != nil && (len(differences) == 0 || t.isRouteOnly(drawing, k, differences)):
		f = t.checkMarks(counted)
		f.Notes = slices.Insert(f.Notes, 0, phrase.Sprintf("Took the squares that count the steps as the route."))
		f.doubt = t.markedWall(marks, drawing.Line)
		return f, true
	case len(differences) > 0 && len(marks) < manyMarks:
		return t.checkMatrix(drawing, t.differentDrawing(drawing, differences)), true
	case len(marks) == 0:
		return t.checkMarks(nil), false
	}
	switch f = t.checkSymbols(marks, drawing.Line); {
	case len(differences) > 0 && f.isRight():
		return t.differentDrawing(drawing, differences), true
	case f.Fault == Wall:
		return t.checkMatrix(drawing, f), true
	case f.isSurelyRight() && !f.noWay && !t.arrowsLead(drawing, f.Marked):
		f.doubt = phrase.RefuseLine(drawing.Line, "of the answer begins a drawing whose marks join the ends, but "+
			"whose directions do not lead from one to the other. Fix them, or mark the route with one symbol.")
	case f.Fault == Gap && len(f.Marked) > 2 && !t.touch(f.Marked, f.Marked, true):
		f.doubt = phrase.RefuseLine(drawing.Line, "of the answer begins a drawing whose marks do not touch. "+
			"Mark every square of the route, also those between two rooms.")
	case len(marks) == 1 && len(f.Marked) > f.Steps && !f.noWay && drawing.Count(t.Maze.Open)[k.floor] == 0:
		return t.checkMarks(nil), false // a symbol on every open square is the floor
	}
	return f, true
}

// findMarks returns the squares of each symbol that the student added, and those where wall and
// floor differ from the map. It leaves out the ends, and squares that count the steps.
func (t Task) findMarks(drawing table.Drawing, k legend, counted []maze.Point) (markSets, []maze.Point) {
	isCounted := newSquareSet(t.Maze, counted)
	marks, unchanged := markSets{}, markSets{}
	var differences []maze.Point
	walls := make([]bool, len(drawing.Names)) // quicker than the legend
	for id, symbol := range drawing.Names {
		walls[id] = k.walls[symbol] > 0
	}
	for p, symbol := range drawing.Squares {
		switch isWall := walls[drawing.At(p)]; {
		case isCounted.has(p), t.isFixedEnd(p) && (counted != nil || !isWall):
		case isWall || symbol == k.floor:
			if isWall == t.Maze.Open(p) {
				differences = append(differences, p)
			}
		case k.original != nil && k.original.Name(p) == symbol:
			unchanged.add(symbol, p)
		default:
			marks.add(symbol, p)
		}
	}
	for name := range marks { // the route may pass a square that had its symbol already
		marks[name] = append(marks[name], unchanged[name]...)
	}
	if marks["•"] != nil {
		delete(marks, ".") // floor on the border, in mazebot's terminal drawing
	}
	return marks, differences
}

// manyMarks is more symbols than a route, the squares tried and an end have. They count the steps.
const manyMarks = 4

// isRouteOnly reports whether a drawing has one symbol for both walls and floor. One or two
// squares of a usual wall are a change to the map instead.
func (t Task) isRouteOnly(drawing table.Drawing, k legend, differences []maze.Point) bool {
	symbol := drawing.Name(differences[0])
	return len(k.walls) == 1 && !slices.ContainsFunc(differences, t.isClosed) &&
		(len(differences) > 2 || symbol != "1" && symbol != "#")
}

// checkMatrix judges a drawing that is not of the map as a solution matrix: 1, or a symbol that is
// no usual floor, on the route, and one other everywhere else. If it is none, it returns the other finding.
func (t Task) checkMatrix(drawing table.Drawing, other finding) finding {
	mark, background := drawing.Name(t.Ends.Start), ""
	var marks []maze.Point
	for p, symbol := range drawing.Squares {
		if symbol == mark {
			marks = append(marks, p)
		} else if background = cmp.Or(background, symbol); symbol != background {
			return other
		}
	}
	f := t.checkMarks(marks)
	isFaulty := f.isWrong() && f.Fault != Gap && mark+background == "10" && (t.Wall != "0" || other.doubt != nil)
	if isFaulty || f.isRight() && !f.noWay && (mark == "1" || !slices.Contains(usualFloors, mark)) {
		f.Notes.Add("Read the answer as a matrix with %s on the route.", phrase.Quote(mark))
		return f
	}
	return other
}

// isFixedEnd reports whether a square is the start or the map's only goal. These may
// show any symbol.
func (t Task) isFixedEnd(p maze.Point) bool {
	return p == t.Ends.Start || len(t.Ends.Goals) == 1 && p == t.Ends.Goals[0]
}

// A legend tells the walls and the marks of a drawing from its plain floor.
type legend struct {
	walls    map[string]int // each symbol for wall, and how often it stands on one
	floor    string
	original *table.Table // the map's own file, if the drawing uses its symbols
}

// usualFloors are the likeliest floors of a drawing that does not use the map's own.
var usualFloors = []string{"0", "⬜", "□", " ", ".", "_", "1", "-"}

// legendOf works out the legend of a drawing, which may use the symbols of the map's own
// file or, as mazebot's answers do, others.
func (t Task) legendOf(drawing table.Drawing, original *table.Table) legend {
	isInside := func(p maze.Point) bool { return t.Maze.Open(p) && !t.isFixedEnd(p) }
	onWalls, onFloor := drawing.Count(t.isClosed), drawing.Count(isInside)
	wall := commonest(onWalls)
	k := legend{walls: map[string]int{wall: onWalls[wall]}}
	if original != nil {
		floors := original.Count(isInside)
		if slices.ContainsFunc(usualFloors, func(s string) bool { return floors[s] > 1 }) {
			maps.DeleteFunc(floors, func(s string, _ int) bool { return markRanks[s] != 0 }) // of an earlier search
		}
		// A symbol that is as much on the floor is a mark that runs through walls.
		if own := original.Count(t.isClosed); own[wall] > 0 || onFloor[wall] >= onWalls[wall] {
			k = legend{own, commonest(floors), original}
		}
	}
	if k.floor == "." && onFloor[" "] > 0 { // dots on blanks, although the map's own floor is dots
		return legend{walls: k.walls, floor: " "}
	}
	allVisited := k.original != nil && len(onFloor) == 1 && onFloor["."] > 0
	if onFloor[k.floor] > 0 || allVisited {
		return k
	}
	if i := slices.IndexFunc(usualFloors, func(s string) bool { return onFloor[s] > 0 && k.walls[s] == 0 }); i >= 0 {
		k.floor = usualFloors[i]
	} else if s := commonest(onFloor); k.original == nil && len(onFloor) == 1 && markRanks[s] == 0 && s != "*" {
		k.floor = s
	}
	return k
}

// commonest returns the most frequent symbol, the least of those that tie, or "" if there is none.
func commonest(counts map[string]int) string {
	symbols := append(slices.Collect(maps.Keys(counts)), "")
	return slices.MaxFunc(symbols, func(a, b string) int { return cmp.Or(counts[a]-counts[b], cmp.Compare(b, a)) })
}
