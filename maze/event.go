package maze

import "iter"

// A Run is a growth or a search, to be watched step by step.
type Run struct {
	Grows  bool
	List   string // where it keeps its work: "wall list", "room list", "stack" or "queue"; empty for a Level
	Size   int    // about how many events it has
	Events iter.Seq[Event]
}

// An Event is one step of a Run.
type Event struct {
	Action Action
	At     Point // in a search the square, and in a growth the wall, or else the first cell
	Cell   Point // the cell beyond that wall; in a search it is At

	Length   int               // of the list afterwards
	Item     func(i int) Point // one of the list, until the next event; a stack's top and a queue's back are last
	Added    int               // how many at the end of a list or a queue are new
	Distance int               // of those from the start, in a queue
}

// An Action is what happens in an Event.
type Action uint8

// The actions.
const (
	Start Action = iota // a list or a queue gets its first items
	Open                // a wall is taken from the list, and opened
	Skip                // a wall is taken from the list, and left
	Join                // a cell is taken from the list, and a wall to it is opened
	Take                // a square is taken from the queue
	Push
	Pop
	Loop // a wall is opened after the algorithm has ended
	End
)

// OnStack reports a Push or a Pop.
func (a Action) OnStack() bool { return a == Push || a == Pop }

// Growth returns the run of the algorithm that grew the maze.
func (c Carving) Growth() Run {
	r, run := c.recipe, Run{Grows: true, Size: (c.recipe.Width / 2) * (c.recipe.Height / 2)}
	if g := generators[r.Algorithm]; r.Level == 0 {
		run.List, run.Size = g.list, run.Size*g.eventsPerCell+len(c.loops)
	}
	run.Events = func(yield func(Event) bool) {
		var list []door
		item := func(i int) Point { return r.squareOf(list[i].beyond()) }
		if r.Algorithm == Prim {
			item = func(i int) Point { return r.wallOf(list[i]) }
		}
		more := true
		watch := func(a Action, d door, now []door) {
			cell := r.squareOf(d.beyond())
			e := Event{Action: a, At: cell, Cell: cell, Length: len(now), Item: item}
			if d.beyond() != c.tree.origin || a == Loop {
				e.At = cell.Step(Direction(link(d).back()))
			}
			e.Added, list = len(now)-max(len(list)-1, 0), now
			more = more && yield(e)
		}
		c.tree.replay(watch)
		for _, d := range c.loops {
			watch(Loop, d, nil)
		}
		_ = more && yield(Event{Action: End})
	}
	return run
}

// Search returns the run of the search that found the solution.
func (s *Solution) Search() Run {
	if s.Method.Backtracks() {
		return Run{List: "stack", Size: len(s.trace), Events: s.stackEvents}
	}
	return Run{List: "queue", Size: len(s.trace), Events: s.queueEvents}
}

func (s *Solution) stackEvents(yield func(Event) bool) {
	var stack []int32
	e := Event{Item: func(i int) Point { return s.maze.point(stack[i]) }}
	for _, at := range s.trace {
		if at >= 0 {
			e.Action, stack = Push, append(stack, at)
		} else {
			e.Action, stack, at = Pop, stack[:len(stack)-1], ^at
		}
		e.At, e.Length = s.maze.point(at), len(stack)
		if e.Cell = e.At; !yield(e) {
			return
		}
	}
	yield(Event{Action: End})
}

// queueEvents reads the queue in the trace. The squares that one added lie together, and lead back to it.
func (s *Solution) queueEvents(yield func(Event) bool) {
	head, tail := 0, 1
	e := Event{Action: Start, Added: 1, Item: func(i int) Point { return s.maze.point(s.trace[head+i]) }}
	for len(s.trace) > 0 {
		e.At, e.Length = s.maze.point(s.trace[max(head-1, 0)]), tail-head
		if e.Cell = e.At; !yield(e) {
			return
		}
		if head == tail || s.Solved() && tail == len(s.trace) {
			break
		}
		if head == 0 || head == int(s.levels[e.Distance-1]) {
			e.Distance++
		}
		for e.Added = 0; tail < len(s.trace) && s.cameFrom(s.trace[tail]) == s.trace[head]; tail++ {
			e.Added++
		}
		e.Action, head = Take, head+1
	}
	yield(Event{Action: End})
}
