package grade

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"mazebot/internal/moves"
	"mazebot/internal/phrase"
	"mazebot/maze"
)

// label matches what a program prints before its moves: "Path:", "Step 2:" or "2.".
var label = regexp.MustCompile(`^.*(?::|=[^>])|^\s*\d+[.)]`)

var fillers = []string{"go", "move", "then", "and", "x"}

// checkMoves judges moves from the start, if the text has any. Lines of prose may
// come before and after them.
func (t Task) checkMoves(text string) (f finding, ok bool, err error) {
	route := []maze.Point{t.Map.Ends.Start}
	var between error // of a line that is no moves, which matters if more moves follow
	for i, line := range strings.Split(text, "\n") {
		directions, unknown := t.movesOnLine(label.ReplaceAllString(line, ""))
		if len(unknown) > 0 {
			err := phrase.RefuseLine(i+1, "of the answer has %s, which is not a move. "+
				"Write moves like DDRRU or down, right.", phrase.Quote(unknown[0]))
			if len(directions) > len(unknown) {
				return f, true, err
			}
			if len(route) > 1 && between == nil {
				between = err
			}
			continue
		}
		if len(directions) > 0 && between != nil {
			return f, true, between
		}
		if len(route)+len(directions) > maxMoves {
			return f, true, errTooLong
		}
		for _, d := range directions {
			route = append(route, route[len(route)-1].Step(d))
		}
	}
	if len(route) == 1 {
		return f, false, nil
	}
	f = t.checkWalk(route, numbering{})
	f.note("Read %s from the start, with up as north.", phrase.Count(len(route)-1, "move"))
	return f, true, nil
}

// movesOnLine reads moves, each with or without a count: "DDR", "2D R" or "down 2, right".
func (t Task) movesOnLine(line string) (directions []maze.Direction, unknown []string) {
	words := slices.DeleteFunc(moves.Words(line), func(w string) bool {
		return slices.Contains(fillers, strings.ToLower(w))
	})
	countsFirst := len(words) > 0 && isCount(words[0])
	times := 1
	for _, w := range words {
		count, err := strconv.Atoi(w)
		count = min(count, maxMoves-len(directions)+1)
		named, ok := t.movesInWord(w)
		switch {
		case err == nil && countsFirst:
			times = count
		case err == nil && len(directions) > 0:
			last := len(directions) - 1
			directions = append(directions[:last], slices.Repeat(directions[last:], max(count, 0))...)
		case ok:
			directions = append(append(directions, slices.Repeat(named[:1], max(times, 0))...), named[1:]...)
			times = 1
		default:
			unknown = append(unknown, w)
		}
	}
	return directions, unknown
}

func isCount(word string) bool { return word[0] >= '0' && word[0] <= '9' }

// movesInWord reads one direction or several letters. DR is a diagonal move only
// where those are allowed, and otherwise down and then right.
func (t Task) movesInWord(word string) ([]maze.Direction, bool) {
	packed, isPacked := moves.Packed(word)
	if d, ok := moves.Named(word); ok && (t.Diagonal || !isPacked) {
		return []maze.Direction{d}, true
	}
	return packed, isPacked
}
