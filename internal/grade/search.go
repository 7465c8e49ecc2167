package grade

import (
	"cmp"
	"slices"

	"mazebot/internal/phrase"
	"mazebot/internal/stat"
	"mazebot/maze"
)

// compareWithSearch adds a note on where the answer parts from the task's search, if it has one.
func (t Task) compareWithSearch(f finding, parts []finding) (finding, error) {
	if t.Search == nil {
		return f, nil
	}
	how := maze.Search{Method: cmp.Or(t.Search.Method, maze.Shortest), Diagonal: t.Diagonal, Order: t.Search.Order}
	s, err := t.Maze.Search(how, t.Ends)
	name := "the " + string(how.Method) + " search"
	switch i := slices.IndexFunc(parts, func(p finding) bool { return p.events != nil }); {
	case err != nil:
		return f, err
	case i >= 0:
		f.Comparison = compareEvents(parts[i], s, name)
	case s.Solved() && len(f.Route)+len(f.Marked) > 0 && f.Fault != DifferentMap:
		f.Comparison = t.compareRoute(f, s.Route, name)
	default:
		return f, nil
	}
	f.Notes = append(f.Notes, f.Comparison)
	return f, nil
}

// compareEvents holds a listing against a search. Pops count only if both backtrack.
func compareEvents(listing finding, s *maze.Solution, name string) phrase.Text {
	hasPushes := listing.events.has(push)
	withPops := hasPushes && s.Method.Backtracks()
	events := stat.Filter(listing.events, func(e entry) bool {
		return e.verb == push || e.verb == pop && withPops || e.verb != pop && !hasPushes
	})
	for v := range s.Visits() {
		does := "visits"
		if v.Back {
			does = "pops"
		} else if s.Method.Backtracks() {
			does = "pushes"
		}
		switch {
		case v.Back && !withPops:
		case len(events) == 0:
			return phrase.Sprintf("The listing ends on line %d, after which %s %s %s.",
				listing.events[len(listing.events)-1].line, name, does, listing.numbering.name(v.Point))
		case (events[0].verb == pop) != v.Back || listing.numbering.square(events[0].pair(0)) != v.Point:
			return phrase.Sprintf("The listing parts from %s on line %d, where that %s %s.",
				name, events[0].line, does, listing.numbering.name(v.Point))
		default:
			events = events[1:]
		}
	}
	if len(events) > 0 {
		return phrase.Sprintf("The listing agrees with %s until that ends, but goes on at line %d.",
			name, events[0].line)
	}
	return phrase.Sprintf("The listing agrees with %s.", name)
}

// compareRoute says where a route first leaves the one that a search finds.
func (t Task) compareRoute(f finding, want []maze.Point, name string) phrase.Text {
	route := slices.Clone(f.Route)
	if f.isOrdered() && t.isBackwards(route) {
		slices.Reverse(route)
	}
	marked := newSquareSet(t.Maze, f.Marked)
	for i, p := range want {
		switch {
		case f.isOrdered() && i < len(route) && route[i] == p, !f.isOrdered() && (marked.has(p) || t.isEnd(p)):
		case i == 0:
			return phrase.Sprintf("The route of %s begins at %s.", name, f.numbering.name(p))
		default:
			return phrase.Sprintf("The route leaves that of %s after %s, at %s, where that goes on to %s.",
				name, phrase.Count(i-1, "step"), f.numbering.name(want[i-1]), f.numbering.name(p))
		}
	}
	if f.isOrdered() && len(route) == len(want) {
		return phrase.Sprintf("The route is the one that %s finds.", name)
	}
	return phrase.Sprintf("The answer includes the route that %s finds.", name)
}
