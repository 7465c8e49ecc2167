// Package hints reads what a file says about its map: a legend, the ends and the
// size. A hint is a whole line of "key = value" pairs, a line of numbers or a
// field of JSON. Other prose changes nothing.
package hints

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"mazebot/internal/phrase"
	"mazebot/maze"
	"mazebot/maze/mapfile/internal/draft"
	"mazebot/maze/mapfile/internal/table"
	"mazebot/maze/mapfile/internal/text"
)

// Hints are what a file says beside its rows.
type Hints struct {
	Walls, Floors []table.Symbol
	// Loose is set if those come only from lines such as "Path: 1", which could as
	// well be a title or a counter.
	Loose       bool
	Start, Goal []table.Symbol // the symbol that marks each end, if any
	Ends        draft.Coordinates
	Notes       []phrase.Text
}

// An entry is a pair and where it stands.
type entry struct {
	pair
	line  int
	alone bool // on its line
	field bool // of JSON
}

// Read collects the hints around a table.
func Read(t *table.Table) (Hints, error) {
	var h Hints
	entries := slices.Concat(h.fieldEntries(t.Fields), h.lineEntries(t.Around))
	entries = dropWeakKeys(entries)
	h.readLegend(t, entries)
	h.readEnds(t, entries)
	h.readNumbers(t.Numbers)
	return h, checkSize(t, entries)
}

func (h *Hints) note(format string, args ...any) {
	h.Notes = append(h.Notes, phrase.Sprintf(format, args...))
}

var (
	endKey      = regexp.MustCompile(`(?i)^(?:start|goals?|end|exits?|finish|entrance|entry|target)(?:_?(?:pos\w*|point|cell|x|y|row|col))?$`)
	mentionsEnd = regexp.MustCompile(`(?i)\b(?:start|goal|end|exit|finish|entrance)\w* ?(?:[=:] ?[(\[{]|[\pL =:]{0,20}[(\[]\d+, ?\d+[)\]])`)
	mayBeHint   = regexp.MustCompile(`(?i)` + anyKey + `|^\s*[seg][ :=]`)
	comment     = regexp.MustCompile(`(?:^|\s)(?:#|//|/\*|%|--) ?(\pL.*?|\S+ ?[=:-].*?)(?:\*/)?$`)
)

// fieldEntries reads each field under as few of its keys as give it a meaning.
func (h *Hints) fieldEntries(fields []table.Field) []entry {
	var entries []entry
	for _, f := range fields {
		var pairs []pair
		for i := len(f.Path) - 1; i >= 0 && pairs == nil && len(f.Value) < 100; i-- {
			if line := strings.Join(f.Path[i:], " ") + " = " + quoteSymbol(f.Value); mayBeHint.MatchString(line) {
				pairs = slices.DeleteFunc(parsePairs(line), func(p pair) bool { return p.key == "" })
			}
			if len(pairs) != 1 {
				pairs = nil
			}
		}
		if pairs != nil {
			entries = append(entries, entry{pairs[0], f.Line, true, true})
		} else if i := slices.IndexFunc(f.Path, endKey.MatchString); i >= 0 && !isAbsent(f.Value) &&
			(i == len(f.Path)-1 || slices.Contains([]string{"i", "j", "0", "1"}, f.Path[i+1])) {
			entries = append(entries, entry{pair{key: keyOf(f.Path[i])}, f.Line, true, true})
		}
	}
	return entries
}

func quoteSymbol(value string) string {
	if len([]rune(value)) == 1 && (value < "0" || value > "9") {
		return "'" + value + "'"
	}
	return value
}

func isAbsent(value string) bool { return value == "" || value == "null" || value == "false" }

func keyOf(name string) string {
	if name = strings.ToLower(name); strings.HasPrefix(name, "start") || strings.HasPrefix(name, "entr") {
		return "start"
	}
	return "goal"
}

// lineEntries reads the lines that are hints. Those in comments come last, so
// that they count only if nothing else gives the same key.
func (h *Hints) lineEntries(lines []text.Line) []entry {
	const maxLines, maxLength = 2000, 300
	var entries, inComments []entry
	unread := 0
	add := func(to *[]entry, line string, number int) bool {
		pairs := parsePairs(line)
		for _, p := range pairs {
			*to = append(*to, entry{pair: p, line: number, alone: len(pairs) == 1})
		}
		return pairs != nil
	}
	for _, l := range lines[:min(len(lines), maxLines)] {
		line := strings.TrimRight(l.Text, ",;\t ")
		if len(line) > maxLength || !mayBeHint.MatchString(line) || add(&entries, line, l.Number) {
			continue
		}
		read := false
		if at := comment.FindStringSubmatchIndex(line); at != nil {
			read = add(&entries, line[:at[0]], l.Number) || add(&inComments, line[at[2]:at[3]], l.Number)
		}
		if !read && unread == 0 && mentionsEnd.MatchString(line) {
			unread = l.Number
		}
	}
	h.Ends.Mentioned = unread
	return append(entries, inComments...)
}

// dropWeakKeys removes words such as "source" and "to", which name an end only if
// the other end is named too.
func dropWeakKeys(entries []entry) []entry {
	named := func(m meaning) bool {
		return slices.ContainsFunc(entries, func(e entry) bool { return e.meaning() == m })
	}
	if named(start) && named(goal) {
		return entries
	}
	weak := []string{"source", "src", "origin", "from", "to", "target", "meta", "fin"}
	return slices.DeleteFunc(entries, func(e entry) bool { return !e.field && slices.Contains(weak, e.key) })
}

func lookUp(t *table.Table, name string) (table.Symbol, bool) {
	if lower := strings.ToLower(name); strings.HasPrefix(lower, "space") || strings.HasPrefix(lower, "blank") {
		name = " "
	}
	return t.Lookup(name)
}

func (h *Hints) readLegend(t *table.Table, entries []entry) {
	h.Loose = true
	for _, e := range entries {
		s, inMap := lookUp(t, e.symbol)
		if e.symbol == "" || !inMap || e.alone && !e.separated {
			continue
		}
		switch e.meaning() {
		case wall:
			h.Walls = append(h.Walls, s)
		case floor:
			h.Floors = append(h.Floors, s)
		default:
			continue
		}
		h.Loose = h.Loose && e.alone && e.keyFirst && e.key != "wall"
	}
}

func (h *Hints) readEnds(t *table.Table, entries []entry) {
	h.Ends.Start, h.Start = h.readEnd(t, entries, start)
	h.Ends.Goal, h.Goal = h.readEnd(t, entries, goal)
}

// readEnd returns the first point and the first symbol that are given for an end.
func (h *Hints) readEnd(t *table.Table, entries []entry, end meaning) (at *maze.Point, symbols []table.Symbol) {
	const maxMarks = 8
	var half *entry // one coordinate, until the other comes
	fault := 0
	for _, e := range entries {
		if e.meaning() != end || e.symbol != "" && e.alone && !e.separated {
			continue
		}
		if len(e.numbers) == 1 && half != nil && isAcross(half.axis) != isAcross(e.axis) {
			e.numbers, e.axis, half = []string{half.numbers[0], e.numbers[0]}, half.axis, nil
		}
		s, inMap := lookUp(t, e.symbol)
		switch p, ok := e.point(); {
		case len(e.numbers) == 1 && half == nil:
			half = &e
		case ok && at == nil:
			at, h.Ends.Line = &p, e.line
			h.Ends.Order = max(h.Ends.Order, orderOf(e.axis))
		case ok && p != *at && e.field && len(h.Notes) == 0:
			h.note("The file names more than one start or goal; took the first.")
		case e.symbol != "" && inMap && t.Counts[s] <= maxMarks && (t.Counts[s] == 1 || end == goal && e.symbol > "1"):
			symbols = append(symbols, s)
		case !ok && (e.field || len(e.numbers) == 2):
			fault = e.line
		}
	}
	switch {
	case at != nil || symbols != nil:
	case fault > 0:
		h.Ends.Unreadable = fault
	case half != nil:
		h.Ends.Mentioned = half.line
	}
	return at, symbols
}

func isAcross(axis string) bool { return axis == "x" || strings.HasPrefix(axis, "c") }

func orderOf(axis string) draft.Order {
	switch axis {
	case "":
		return draft.Unnamed
	case "x", "y":
		return draft.XY
	}
	return draft.RowCol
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
	if isAcross(p.axis) {
		slices.Reverse(n)
	}
	return maze.Point{Row: n[0], Col: n[1]}, true
}

// readNumbers takes four numbers as the ends.
func (h *Hints) readNumbers(n []table.Number) {
	point := func(i int) *maze.Point { return &maze.Point{Row: n[i].Value, Col: n[i+1].Value} }
	switch {
	case len(n) == 4 && !h.Ends.Any():
		h.Ends = draft.Coordinates{Start: point(0), Goal: point(2), Line: n[0].Line}
	case len(n) >= 2:
		h.note("Ignored the numbers on line %d, which are neither the grid's size nor two ends.", n[0].Line)
	}
}

// checkSize refuses a map that has its stated width, but less than its stated height.
func checkSize(t *table.Table, entries []entry) error {
	stated := func(m meaning) (value, line int) {
		if i := slices.IndexFunc(entries, func(e entry) bool { return e.meaning() == m }); i >= 0 {
			value, _ = strconv.Atoi(entries[i].symbol) // 0 if it is no number
			line = entries[i].line
		}
		return value, line
	}
	cols, _ := stated(width)
	if rows, line := stated(height); cols == t.Cols() && rows > len(t.Rows) {
		return table.MissingRows(line, rows, len(t.Rows))
	}
	return nil
}
