// Package hints reads what a file says about its map: a legend and the ends. A
// hint is a whole line of "key = value" pairs, a line of numbers or a field of
// JSON. Other prose changes nothing.
package hints

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"mazebot/internal/phrase"
	"mazebot/internal/read/draft"
	"mazebot/internal/read/table"
	"mazebot/internal/read/text"
	"mazebot/maze"
)

// Hints are what a file says beside its rows.
type Hints struct {
	Walls, Floors []table.Symbol
	Firm          bool           // those are not just from lines such as "Path: 1", which may be a title
	Start, Goal   []table.Symbol // that mark each end
	Ends          draft.Coordinates
	Notes         phrase.Notes

	unread int // a line that gives walls or an end in a way that is not read
}

// Read collects the hints around a table.
func Read(t *table.Table) Hints {
	h := Hints{Ends: draft.Coordinates{FromOne: t.FromOne}}
	pairs := dropWeakKeys(append(h.fieldPairs(t.Fields), h.linePairs(t.Around)...))
	h.readLegend(t, pairs)
	if slices.ContainsFunc(t.Around, func(l text.Line) bool { return strings.TrimSpace(l.Text) == "type octile" }) {
		h.Walls, h.Floors, h.Firm = []table.Symbol{'@', 'O', 'T', 'W'}, []table.Symbol{'.', 'G', 'S'}, true
		h.Notes.Add("Used the legend of Moving AI maps: trees and water block the way.")
	}
	h.Ends.Start, h.Start = h.readEnd(t, pairs, start)
	h.Ends.Goal, h.Goal = h.readEnd(t, pairs, goal)
	// Several pairs of ends may follow their count, each on a line. The first is used.
	switch n, q := t.Numbers, t.Numbers[len(t.Numbers)%4:]; {
	case (len(n) == 4 || len(n) > 4 && len(n)%4 < 2 && q[0].Line == q[3].Line) && !h.Ends.Any():
		h.Ends.Start, h.Ends.Unsure = &maze.Point{Row: q[0].Value, Col: q[1].Value}, len(n) > 4
		h.Ends.Goal, h.Ends.Line = &maze.Point{Row: q[2].Value, Col: q[3].Value}, q[0].Line
	case len(n) == 2 && t.HasSize && n[0].Line == n[1].Line && !h.Ends.Any():
		h.Ends.Start, h.Ends.Line, h.Ends.Unsure = &maze.Point{Row: n[0].Value, Col: n[1].Value}, n[0].Line, true
	case len(n) >= 2:
		h.Notes.Add("Ignored the numbers on line %d, which are neither the grid's size nor two ends.", n[0].Line)
	}
	if h.unread > 0 {
		h.Notes.Add("Did not use the squares that line %d names. Draw walls in the map, "+
			"and give an end a line such as %s.", h.unread, phrase.Quote("start = 0,1"))
	}
	return h
}

var (
	noValues  = []string{"null", "false", "true", `""`, "[]"}
	weakKeys  = strings.Fields("source src origin from to target meta fin")
	mayBeHint = text.Pattern(`(?i)` + anyKey + `|^\s*[seg][ :=]|\d] ?=`)
	comment   = text.Pattern(`(^|[\s\d)\]},;])(?:#|//|/\*|%) ?(.*?)(?:\*/)?$`)
	// namesSquare matches "start = (n-1, 0)", "the exit is probably at (4,1)", "walls: (0,1) (1,1)" and "m[1][1] = 1".
	namesSquare = text.Pattern(`(?i)\b(?:start|goal|end|exit|finish|entrance)\w* ?` +
		`(?:[=:] ?[(\[{]|[\pL =:]{0,20}[(\[]\d+, ?\d+[)\]])|` +
		`(?:wall|obstacle|block)\w*\W*[(\[{]\s*\d+, ?\d+|\w\[\d+] ?\[\d+] ?= ?[01]`)
)

// fieldPairs reads each field under as few of its keys as give it a meaning. A
// field that is named as an end gives a pair even if its value cannot be read.
func (h *Hints) fieldPairs(fields []table.Field) []pair {
	const maxFields = 2000
	if len(fields) > maxFields {
		h.Notes.Add("Looked for a legend and ends only in the first 2,000 fields.")
	}
	var all []pair
	for _, f := range fields[:min(len(fields), maxFields)] {
		var pairs []pair
		for i := len(f.Path) - 1; i >= 0 && len(pairs) != 1 && len(f.Value) < 200; i-- {
			line := strings.Join(f.Path[i:], " ") + " = " + strings.Trim(f.Value, `"`)
			if mayBeHint().MatchString(line) {
				pairs = slices.DeleteFunc(parsePairs(line, f.Line), func(p pair) bool { return p.key == "" })
			}
		}
		if len(pairs) != 1 && len(f.Path) > 0 && !slices.Contains(noValues, f.Value) {
			key := strings.ToLower(f.Path[len(f.Path)-1])
			if len(key) == 1 && len(f.Path) > 1 { // such as "start": {"a": 1, "b": 2}
				key = strings.ToLower(f.Path[len(f.Path)-2])
			}
			pairs = []pair{{key: key, line: f.Line}}
		}
		for _, p := range pairs {
			p.inField = true
			all = append(all, p)
		}
	}
	return all
}

// linePairs reads the lines that are hints. Those in comments come last, so that
// they count only if nothing else gives the same key.
func (h *Hints) linePairs(lines []text.Line) (pairs []pair) {
	const maxLength, maxSeen, maxParsed = 300, 200_000, 40_000 // in bytes
	var inComments []pair
	seen, parsed := 0, 0
	for _, l := range lines {
		line := strings.TrimRight(l.Text, ",;\t ")
		if len(line) > maxLength {
			continue
		}
		if seen += len(line); seen > maxSeen || parsed > maxParsed {
			h.Notes.Add("Looked for a legend and ends only above line %d.", l.Number)
			break
		}
		if !mayBeHint().MatchString(line) {
			continue
		}
		parsed += len(line)
		found := parsePairs(line, l.Number)
		var commented []pair
		if at := comment().FindStringSubmatchIndex(line); at != nil && found == nil {
			found, commented = parsePairs(line[:at[3]], l.Number), parsePairs(line[at[4]:at[5]], l.Number)
		}
		pairs, inComments = append(pairs, found...), append(inComments, commented...)
		namesEnd := slices.ContainsFunc(slices.Concat(found, commented), pair.isEnd)
		if h.unread == 0 && !namesEnd && namesSquare().MatchString(line) {
			h.unread = l.Number
		}
	}
	return append(pairs, inComments...)
}

// dropWeakKeys removes words such as "source" and "to", which name an end only if
// the other end is named too.
func dropWeakKeys(pairs []pair) []pair {
	named := func(m meaning) bool {
		return slices.ContainsFunc(pairs, func(p pair) bool { return p.meaning() == m && len(p.numbers) > 0 })
	}
	both := named(start) && named(goal)
	return slices.DeleteFunc(pairs, func(p pair) bool {
		return slices.Contains(weakKeys, p.key) && (!both || p.numbers == nil)
	})
}

func (h *Hints) readLegend(t *table.Table, pairs []pair) {
	for _, p := range pairs {
		switch s, inMap := t.Lookup(p.symbol); {
		case p.meaning() == wall && len(p.numbers) == 2:
			h.unread = p.line
			continue
		case p.symbol == "" || !inMap:
			continue
		case p.meaning() == wall:
			h.Walls = append(h.Walls, s)
		case p.meaning() == floor:
			h.Floors = append(h.Floors, s)
		default:
			continue
		}
		h.Firm = h.Firm || !p.loose || p.key == "wall"
	}
}

// readEnd returns the first point that is given for an end, and the symbols.
func (h *Hints) readEnd(t *table.Table, pairs []pair, end meaning) (at *maze.Point, symbols []table.Symbol) {
	const maxMarks = 8
	var half pair // one coordinate, until the other comes
	unreadable := 0
	for _, p := range pairs {
		if p.meaning() != end {
			continue
		}
		if len(p.numbers) == 1 && half.numbers != nil && p.isAcross() != half.isAcross() {
			p.numbers, p.axis = append(half.numbers, p.numbers...), half.axis
		}
		s, inMap := t.Lookup(p.symbol)
		switch point, ok := p.point(); {
		case ok && at == nil:
			at, h.Ends.Line, h.Ends.Axis = &point, p.line, cmp.Or(h.Ends.Axis, p.axis)
		case p.symbol != "" && inMap && (t.Counts[s] == 1 || end == goal && t.Counts[s] <= maxMarks && s > '1'):
			symbols = append(symbols, s)
		case len(p.numbers) == 1:
			half, unreadable = p, p.line
		case p.inField || p.numbers != nil:
			unreadable = p.line
		}
	}
	if at == nil && symbols == nil {
		h.Ends.Unreadable = max(h.Ends.Unreadable, unreadable)
	}
	return at, symbols
}

// point returns a pair's two whole numbers, with y or the row first if they are named.
func (p pair) point() (maze.Point, bool) {
	var n []int
	for _, digits := range p.numbers {
		if f, err := strconv.ParseFloat(digits, 64); err == nil && f == math.Trunc(f) && math.Abs(f) < 1e9 {
			n = append(n, int(f))
		}
	}
	if len(n) != 2 {
		return maze.Point{}, false
	}
	if p.isAcross() {
		slices.Reverse(n)
	}
	return maze.Point{Row: n[0], Col: n[1]}, true
}
