package grade

import (
	"regexp"
	"slices"
	"strings"

	"mazebot/maze"
)

var event = regexp.MustCompile(`(?im)^[ \t]*(push|pop|visit)[^\w\n]*(\d{1,9}[, ]+\d{1,9})\b`)

// checkEvents judges the listing of a search, as render.Scene.Steps writes one, if the text is that.
func (t Task) checkEvents(text string) (finding, bool) {
	var verbs []string
	var pairs [][2]int
	for _, match := range event.FindAllStringSubmatch(text, -1) {
		pair, _ := parsePair(match[2])
		verbs, pairs = append(verbs, strings.ToLower(match[1])), append(pairs, pair)
	}
	if len(pairs) == 0 {
		return finding{}, false
	}
	return t.inBestNumbering(pairs, func(squares []maze.Point, n numbering) finding {
		if slices.Contains(verbs, "push") {
			return t.checkStack(verbs, squares, n)
		}
		return t.checkVisits(squares, n)
	}), true
}

// checkStack replays pushes and pops. What is left on the stack is the route.
func (t Task) checkStack(verbs []string, squares []maze.Point, n numbering) finding {
	var stack []maze.Point
	for i, p := range squares {
		top := len(stack) - 1
		switch {
		case verbs[i] == "push":
			stack = append(stack, p)
			if !t.Map.Maze.Open(p) || top >= 0 && !adjacent(stack[top], p, t.Diagonal) {
				return t.checkWalk(stack, n)
			}
		case verbs[i] != "pop":
		case top < 0 || stack[top] != p:
			return finding{route: stack}.fault(Gap, p, "The search pops %s, which is not on top of the stack.",
				n.name(p))
		default:
			stack = stack[:top]
		}
	}
	if len(stack) == 0 {
		return t.checkMarks(squares)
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
			return finding{marked: squares[:i+1]}.fault(Gap, p, "The search visits %s, which it has not reached.",
				n.name(p))
		}
		visited[p] = true
	}
	return t.checkMarks(squares)
}
