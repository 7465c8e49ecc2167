package grade

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"mazebot/internal/moves"
	"mazebot/internal/phrase"
	"mazebot/maze"
)

var (
	// aside matches what a program prints beside its moves: a label such as "Path:",
	// "Step 2:" or "2.", a square, or a measurement such as "0.01 s".
	aside = regexp.MustCompile(`\pL[\pL\d ]*(?::|=[^>])|\d+\.\d+\s*\pL*|^\s*\d+[.):]|\(\d+, ?\d+\)`)
	// countFirst matches a line whose counts come before their moves.
	countFirst = regexp.MustCompile(`^\s*\d|\b\d+\pL`)
	fillers    = []string{"go", "move", "then", "and", "x", "dir", "direction"}
)

// checkMoves judges text as moves from the start. Numbers among them are counts, as in
// "3D 2R", unless the moves are right without them: then they only number the steps.
func (t Task) checkMoves(source string) ([]finding, error) {
	var readings []finding
	var firstErr error
	for _, counted := range []bool{true, false} {
		route, err := t.follow(source, counted)
		if firstErr = cmp.Or(firstErr, err); len(route) > 1 {
			f := t.checkWalk(route, numbering{})
			f.note("Read %s from the start, with up as north.", phrase.Count(len(route)-1, "move"))
			f.fit = t.fit(route)
			if counted || f.isRight() {
				readings = append(readings, f)
			}
		}
	}
	return readings, firstErr
}

// follow returns the squares that moves lead over. Lines of prose may come before and after them.
func (t Task) follow(source string, counted bool) ([]maze.Point, error) {
	route := []maze.Point{t.Map.Ends.Start}
	var between error // of a line that is no moves, which matters if more moves follow
	for i, line := range strings.Split(source, "\n") {
		directions, unknown := t.movesOnLine(aside.ReplaceAllString(line, " "), counted)
		if len(unknown) > 0 {
			err := phrase.RefuseLine(i+1, "of the answer has %s, which is not a move. "+
				"Write moves like DDRRU or down, right.", phrase.Quote(unknown[0]))
			if len(directions) > len(unknown) {
				return nil, err
			}
			if len(route) > 1 {
				between = cmp.Or(between, err)
			}
			continue
		}
		if len(directions) > 0 && between != nil {
			return nil, between
		}
		if len(route)+len(directions) > maxMoves {
			return nil, errTooLong
		}
		for _, d := range directions {
			route = append(route, route[len(route)-1].Step(d))
		}
	}
	return route, nil
}

// movesOnLine reads moves, each with or without a count: "DDR", "2D R" or "down 2, right".
func (t Task) movesOnLine(line string, counted bool) (directions []maze.Direction, unknown []string) {
	words := slices.DeleteFunc(moves.Words(line), func(w string) bool {
		return slices.Contains(fillers, strings.ToLower(w))
	})
	countAt := 1 // from a move to its count
	if countFirst.MatchString(line) {
		countAt = -1
	}
	for i, w := range words {
		named, ok := t.movesInWord(w)
		if !ok && !isNumber(w) {
			unknown = append(unknown, w)
		}
		if at := i + countAt; counted && len(named) == 1 && at >= 0 && at < len(words) && isNumber(words[at]) {
			times, _ := strconv.Atoi(words[at]) // the largest int if it is too long
			named = slices.Repeat(named, min(times, max(maxMoves-len(directions), 1)))
		}
		directions = append(directions, named...)
	}
	return directions, unknown
}

func isNumber(word string) bool { return word[0] >= '0' && word[0] <= '9' }

// movesInWord reads one direction or several letters. DR is a diagonal move only
// where those are allowed, and otherwise down and then right.
func (t Task) movesInWord(word string) ([]maze.Direction, bool) {
	packed, isPacked := moves.Packed(word)
	if d, ok := moves.Named(word); ok && (t.Diagonal || !isPacked) {
		return []maze.Direction{d}, true
	}
	return packed, isPacked
}
