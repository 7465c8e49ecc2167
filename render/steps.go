package render

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"mazebot/maze"
)

// summarise names an event: "skip 3,4" or "push 0,1".
func summarise(e maze.Event) string {
	verb := [...]string{
		maze.Start: "start", maze.Open: "open", maze.Skip: "skip", maze.Join: "open", maze.Take: "take",
		maze.Push: "push", maze.Pop: "pop", maze.Loop: "loop",
	}[e.Action]
	if e.Action.OnStack() {
		return verb + " " + e.Cell.String()
	}
	return verb + " " + e.At.String()
}

// Listing lists a run, one event a line, up to a limit on the lines. Each ends with the length of the list
// afterwards, as in "skip 3,4 list 6" or "push 0,1 depth 1". A queue gives "visit 1,1 distance 1" for each
// square that joins it.
func Listing(run maze.Run, limit int) (text []byte, complete bool) {
	lines := 0
	add := func(format string, args ...any) {
		if lines++; lines <= limit {
			text = fmt.Appendf(text, format, args...)
		}
	}
	for e := range run.Events {
		switch {
		case lines > limit:
			return text, false
		case e.Action.OnStack():
			add("%s depth %d\n", summarise(e), e.Length)
		case !run.Grows:
			for i := e.Length - e.Added; i < e.Length; i++ {
				add("visit %v distance %d\n", e.Item(i), e.Distance)
			}
		case e.Action != maze.Start && e.Action != maze.End:
			add("%s list %d\n", summarise(e), e.Length)
		}
	}
	return text, true
}

// apply gives squares the looks that an event leaves behind.
func apply(e maze.Event, set func(maze.Point, look)) {
	l := lookFloor
	switch e.Action {
	case maze.Skip, maze.End:
		return
	case maze.Push:
		l = lookRoute
	case maze.Pop, maze.Take:
		l = lookTried
	}
	if set(e.At, l); e.Cell != e.At {
		set(e.Cell, l)
	}
}

// highlight gives squares the looks that they have only until the next event.
func highlight(e maze.Event, set func(maze.Point, look)) {
	for i := 0; i < e.Length && !e.Action.OnStack(); i++ {
		set(e.Item(i), lookRoute)
	}
	switch {
	case e.Action == maze.Skip:
		set(e.At, lookTried)
	case e.Action == maze.Join:
		set(e.Cell, lookPlayer)
	case e.Action.OnStack() && e.Length > 0:
		set(e.Item(e.Length-1), lookPlayer)
	case e.Action == maze.Open, e.Action == maze.Take, e.Action == maze.Loop:
		set(e.At, lookPlayer)
	}
}

// isListSolid reports whether the squares on a run's list are still wall, and so must not look open.
func isListSolid(run maze.Run) bool { return run.Grows && run.List != "stack" }

// legends explain some looks, by the name of a run's list.
var (
	legendLooks = []look{lookRoute, lookPlayer, lookTried}
	legends     = map[string][]string{
		"wall list": {"on the list", "just opened", "skipped"}, "room list": {"on the list", "just taken"},
		"stack": {"on the stack", "top", "popped"}, "queue": {"in the queue", "just taken", "done"},
	}
)

// seek applies a run's events up to one, counted from 0, and calls show with that.
func seek(run maze.Run, step int, set func(maze.Point, look), show func(maze.Event)) {
	for e := range run.Events {
		if apply(e, set); step == 0 {
			show(e)
			return
		}
		step--
	}
}

// StepPNG returns a picture of one step of the scene's growth or search, counted from 0. It is that frame of the GIF.
func (s Scene) StepPNG(ctx context.Context, run maze.Run, step int) ([]byte, error) {
	a := newAnimation(ctx, s, run, 2)
	a.paintBeginning()
	seek(run, step, a.set, a.paintEvent)
	return encodePNG(ctx, a.Paletted)
}

// StepText is StepPNG in a terminal's characters.
func (s Scene) StepText(run maze.Run, step int, colour bool) string {
	grid, g := newTextGrid(s.Maze, maze.Point{}, s.Maze.Rows(), s.Maze.Cols()), terminalGlyphs(colour)
	for i := 0; run.Grows && i < grid.rows*grid.cols; i++ {
		grid.set(maze.Point{Row: i / grid.cols, Col: i % grid.cols}, lookWall)
	}
	if isListSolid(run) {
		g[lookRoute], g[lookTried] = blocks[lookFog], g[lookFault]
	}
	if goal, ok := s.Goal(); ok && !run.Grows {
		grid.set(goal, lookGoal)
	}
	seek(run, step, grid.set, func(e maze.Event) {
		if highlight(e, grid.set); e.Action == maze.End {
			grid = s.markedTextGrid()
		}
	})
	header, rows, keys := "   ", "", ""
	for col := 0; col < grid.cols; col += 1 + col/10 { // two digits fill a square, so every other one is left out
		header += fmt.Sprintf("%-*d", 2+col/10*2, col)
	}
	for row, line := range slices.Collect(strings.Lines(grid.spell(g))) {
		rows += fmt.Sprintf("%2d %s", row, line)
	}
	for i, meaning := range legends[run.List] {
		keys += "   " + g[legendLooks[i]] + " " + meaning
	}
	return header + "\n" + rows + keys + "\n"
}
