package grade

import (
	"regexp"
	"slices"
	"strings"

	"mazebot/internal/moves"
	"mazebot/internal/phrase"
	"mazebot/maze"
)

var event = regexp.MustCompile(`(?im)^[ \t]*(?:(push|pop|visit)[^\w\n]*(\d{1,9}[, ]+\d{1,9})\b|pop[ \t()]*$)`)

// popTop is the verb of a pop that names no square.
const popTop = ""

// checkEvents judges the listing of a search, as render.Scene.Steps writes one, if the text is that.
func (t Task) checkEvents(source string) (f finding, ok bool, err error) {
	if len(source) > maxListing {
		return f, false, nil
	}
	var verbs []string
	var pairs [][2]int
	for _, match := range event.FindAllStringSubmatch(source, -1) {
		pair, _ := parsePair(match[2])
		verbs, pairs = append(verbs, strings.ToLower(match[1])), append(pairs, pair)
	}
	check := t.checkVisits
	switch {
	case slices.Contains(verbs, "push"):
		check = func(squares []maze.Point, n numbering) finding { return t.checkStack(verbs, squares, n) }
	case !slices.Contains(verbs, "visit"):
		return f, false, nil
	}
	f = t.inBestNumbering(pairs, check)
	if len(pairs) == moves.MaxListed && f.kind == WrongEnd {
		return f, true, phrase.Refuse("The listing was cut short. Send the map with the route marked instead.")
	}
	return f, true, nil
}

// checkStack replays pushes and pops. The route is the stack when the goal is pushed.
func (t Task) checkStack(verbs []string, squares []maze.Point, n numbering) finding {
	var stack []maze.Point
	for i, p := range squares {
		top := len(stack) - 1
		switch {
		case verbs[i] == "push":
			stack = append(stack, p)
			isLegal := t.Map.Maze.Open(p) && (p == t.Map.Ends.Start || top >= 0 && adjacent(stack[top], p, t.Diagonal))
			if !isLegal || slices.Contains(t.Map.Ends.Goals, p) {
				return t.checkWalk(stack, n)
			}
		case verbs[i] == "visit":
		case top < 0 || verbs[i] != popTop && stack[top] != p:
			return finding{route: stack}.fault(Gap, p, "The search pops %s, which is not on top.", n.name(p))
		default:
			stack = stack[:top]
		}
	}
	if len(stack) == 0 {
		return t.checkNoWay()
	}
	return t.checkWalk(stack, n)
}

// checkVisits follows a search that spreads from the start to the goal.
func (t Task) checkVisits(squares []maze.Point, n numbering) finding {
	if squares[0] != t.Map.Ends.Start {
		return t.checkWalk(squares[:1], n)
	}
	visited := map[maze.Point]bool{squares[0]: true}
	for i, p := range squares[1:] {
		besideVisited := slices.ContainsFunc(maze.Directions(t.Diagonal), func(d maze.Direction) bool {
			return visited[p.Step(d)]
		})
		if !besideVisited || !t.Map.Maze.Contains(p) {
			f := finding{marked: squares[:i+1]}
			return f.fault(Gap, p, "The search visits %s, which it has not reached.", n.name(p))
		}
		visited[p] = true
	}
	f, last := t.checkMarks(squares), squares[len(squares)-1]
	if f.isRight() && !f.noWay && !visited[f.route[len(f.route)-1]] {
		return f.fault(WrongEnd, last, "The search stops short of the goal, at %s.", n.name(last))
	}
	return f
}
