package mapfile

import (
	"fmt"
	"strings"

	"mazebot/maze"
)

// A chooser fills in whichever ends the user did not give.
type chooser struct {
	*reader
	maze        *maze.Maze
	start, goal *maze.Point
	lastRow     bool
	openings    [][]maze.Point
	framed      bool
	reasons     []string
}

func (r *reader) goalGiven() bool { return r.opts.Goal != nil || r.opts.LastRow }

// findEnds tries the rules in order until it has both ends. docs/maps.md lists them.
func (r *reader) findEnds(m *maze.Maze) (maze.Ends, error) {
	c := &chooser{reader: r, maze: m, start: r.opts.Start, goal: r.opts.Goal, lastRow: r.opts.LastRow}
	if err := c.checkGiven("start", c.start); err != nil {
		return maze.Ends{}, err
	}
	if err := c.checkGiven("goal", c.goal); err != nil {
		return maze.Ends{}, err
	}
	c.openings, c.framed = openings(m)
	c.byTwoMarks()
	if err := c.byCoordinates(); err != nil {
		return maze.Ends{}, err
	}
	for _, rule := range []func(){c.byOneMark, c.byCorners, c.byOpenings, c.byInnerCorners} {
		if !c.done() {
			rule()
		}
	}
	if !c.done() {
		return maze.Ends{}, c.ask()
	}
	c.noteReasons()
	if c.goal != nil {
		return maze.Ends{Start: *c.start, Goals: []maze.Point{*c.goal}}, nil
	}
	ends := maze.Ends{Start: *c.start}
	for col := range m.Cols() {
		if p := (maze.Point{Row: m.Rows() - 1, Col: col}); m.Open(p) {
			ends.Goals = append(ends.Goals, p)
		}
	}
	return ends, nil
}

func (c *chooser) hasGoal() bool { return c.goal != nil || c.lastRow }

func (c *chooser) done() bool { return c.start != nil && c.hasGoal() }

func (c *chooser) checkGiven(end string, p *maze.Point) error {
	switch {
	case p == nil || c.maze.Open(*p):
		return nil
	case !c.maze.Contains(*p):
		return refuse("The %s %v is outside the map. Rows go from 0 to %d and columns from 0 to %d.", end, *p, c.maze.Rows()-1, c.maze.Cols()-1)
	}
	return refuse("The %s %v is in a wall. Pick an open square, as `row,col` counted from 0.%s", end, *p, c.swapHint())
}

func (c *chooser) swapHint() string {
	if c.otherWall == "" {
		return ""
	}
	return " If wall and floor are the other way round, add " + c.wallOption() + "."
}

func (c *chooser) setStart(p maze.Point, reason string) {
	if c.start == nil && c.maze.Open(p) && (c.goal == nil || *c.goal != p) {
		c.start, c.reasons = &p, append([]string{"from " + reason}, c.reasons...)
	}
}

func (c *chooser) setGoal(p maze.Point, reason string) {
	if !c.hasGoal() && c.maze.Open(p) && (c.start == nil || *c.start != p) {
		c.goal, c.reasons = &p, append(c.reasons, "to "+reason)
	}
}

// setPair uses two ends in their order, or the other way round if the user has
// named one of them as the other.
func (c *chooser) setPair(a, b mark) {
	c.setStart(a.Point, a.name)
	c.setGoal(b.Point, b.name)
	c.setStart(b.Point, b.name)
	c.setGoal(a.Point, a.name)
}

func (c *chooser) noteReasons() {
	var options []string
	if c.opts.Start == nil {
		options = append(options, "`start`")
	}
	if !c.goalGiven() {
		options = append(options, "`goal`")
	}
	if len(options) > 0 {
		c.note("Went %s (set %s to change).", strings.Join(c.reasons, " "), strings.Join(options, " or "))
	}
}

func (c *chooser) byTwoMarks() {
	if len(c.marks) == 2 {
		c.setPair(c.marks[0], c.marks[1])
	}
}

func (c *chooser) byCoordinates() error {
	if c.done() {
		return nil
	}
	if n := c.numbers; len(n) >= 2 && len(n) != 4 {
		c.note("Ignored the numbers on line %d, which are neither the grid's size nor two ends.", n[0].line)
	}
	ends := c.writtenEnds()
	if ends.none() {
		return nil
	}
	start, goal, how, ok := ends.fit(c.maze)
	if !ok {
		const why = "gives ends that are not open squares, as row,col or x,y, from 0 or from 1. Correct them, or give `start` and `goal`.%s"
		if len(c.numbers) == 4 {
			return refuseLine(c.numbers[0].line, why, c.swapHint())
		}
		return refuse("The text around the map "+why, c.swapHint())
	}
	if start != nil {
		c.setStart(*start, "the file's start")
	}
	if goal != nil {
		c.setGoal(*goal, "the file's goal")
	}
	c.note("Read the file's coordinates as %s.", how)
	return nil
}

// byOneMark uses a lone mark as one end, and finds the other if a later rule
// would not know to go from the mark.
func (c *chooser) byOneMark() {
	if len(c.marks) != 1 {
		return
	}
	m := c.marks[0]
	exits := without(c.openings, m.Point)
	switch {
	case c.start != nil && m.role == startEnd, c.hasGoal() && m.role == goalEnd:
	case c.start != nil:
		c.setGoal(m.Point, m.name)
	case c.hasGoal(), m.role == startEnd, m.role == eitherEnd && len(exits) > 0:
		c.setStart(m.Point, m.name)
		if len(exits) > 0 {
			c.setGoal(nearest(c.maze, m.Point, exits), "the nearest opening")
		}
	default:
		c.setGoal(m.Point, m.name)
		if len(exits) > 0 {
			c.setStart(nearest(c.maze, m.Point, exits), "the nearest opening")
		}
		c.setStart(maze.Point{}, "the top left corner")
	}
}

func (c *chooser) byCorners() {
	c.useCorners(maze.Point{}, maze.Point{Row: c.maze.Rows() - 1, Col: c.maze.Cols() - 1}, "", c.framed)
}

// useCorners sets the ends that are missing. Unless it must have both corners, one
// that is open will do for the only missing end.
func (c *chooser) useCorners(first, last maze.Point, inner string, needBoth bool) {
	a, b := mark{Point: first, name: "the " + inner + "top left corner"}, mark{Point: last, name: "the " + inner + "bottom right corner"}
	switch {
	case first != last && c.maze.Open(first) && c.maze.Open(last):
		c.setPair(a, b)
	case needBoth:
	case c.start != nil:
		c.setGoal(b.Point, b.name)
	case c.hasGoal():
		c.setStart(a.Point, a.name)
	}
}

func (c *chooser) byOpenings() {
	runs := c.openings
	if c.goal != nil {
		runs = without(runs, *c.goal)
	}
	if len(runs) == 0 {
		return
	}
	c.setStart(runs[0][0], "the first opening")
	switch exits := without(runs, *c.start); {
	case c.hasGoal():
	case len(exits) > 0 && len(runs) <= 2:
		c.setGoal(nearest(c.maze, *c.start, exits), "the other opening")
	case len(exits) > 0:
		c.setGoal(nearest(c.maze, *c.start, exits), fmt.Sprintf("the nearest of %d others", len(exits)))
	case runs[0][len(runs[0])-1].Row < c.maze.Rows()-1:
		c.lastRow, c.reasons = true, append(c.reasons, "to the last row")
	}
}

func (c *chooser) byInnerCorners() {
	if c.framed && (len(c.openings) == 0 || c.start == nil) {
		first, last := innerCorners(c.maze)
		c.useCorners(first, last, "inner ", false)
	}
}

func (c *chooser) ask() error {
	switch first, last := innerCorners(c.maze); {
	case readingOrder(first, last) >= 0:
		return refuse("The map has fewer than two open squares, so there is nowhere to go. Check its symbols.%s", c.swapHint())
	case c.start != nil && len(c.openings) == 1:
		return refuse("The map's only opening is in the last row, so the goal is unknown. Give `goal` as `row,col`, counted from 0.")
	case c.start != nil:
		return refuse("Nothing in the map shows where the goal is. Give `goal` as `row,col` counted from 0, or as `last-row`.")
	case c.hasGoal():
		return refuse("Nothing in the map shows where the start is. Give `start` as `row,col`, counted from 0.")
	}
	why := "no frame with openings, and a wall in its top left or bottom right corner"
	if c.framed {
		why = "a closed border, and its inner corners are not two open squares"
	}
	return refuse("The ends are unknown: the map has no marks, %s. Give `start` and `goal` as `row,col` counted from 0, or mark them S and E.%s", why, c.swapHint())
}
