package game

import (
	"fmt"
	"slices"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"

	"mazebot/internal/stat"
	"mazebot/maze"
)

// corridors are the rules of a maze: an arrow runs along the corridor, round
// bends, to the next fork, dead end, start or goal.
type corridors struct {
	maze        *maze.Maze
	start, goal maze.Point
	par         int
}

// recentCorridors saves each press from making its maze again, which for a level takes up to a
// quarter of a second. They follow from their puzzle alone and never change, so all its games share them.
var recentCorridors, _ = lru.New[Puzzle, func() (corridors, error)](256) // the size is valid

// corridorsOf makes a maze once, however many players ask for it at the same time.
func corridorsOf(p Puzzle) (corridors, error) {
	build, found := recentCorridors.Get(p)
	if !found {
		build = sync.OnceValues(p.buildCorridors)
		if earlier, found, _ := recentCorridors.PeekOrAdd(p, build); found {
			build = earlier
		}
	}
	return build()
}

func (p Puzzle) buildCorridors() (corridors, error) {
	m, ends, err := p.Shape.build(p.Recipe)
	if err != nil {
		return corridors{}, err
	}
	c := corridors{maze: m, start: ends.Start, goal: ends.Goals[0]}
	c.par = len(bestWay(c, position{at: c.start}))
	return c, nil
}

func (c corridors) step(p position, d maze.Direction, path []maze.Point) (position, []maze.Point) {
	from, at := p.at, p.at.Step(d)
	if !c.maze.Open(at) {
		return p, path
	}
	for path = append(path, at); !c.stopsAt(at); path = append(path, at) {
		around := at.Neighbours()
		onward := slices.IndexFunc(around[:], func(q maze.Point) bool { return q != from && c.maze.Open(q) })
		from, at = at, around[onward]
	}
	return position{at: at}, path
}

func (c corridors) finished(p position) bool { return p.at == c.goal }

func (c corridors) size() (rows, cols int) { return c.maze.Rows(), c.maze.Cols() }

func (c corridors) stopsAt(p maze.Point) bool {
	around := p.Neighbours()
	return stat.Count(around[:], c.maze.Open) != 2 || p == c.start || p == c.goal
}

// record keeps the whole way from the start as the trail. Stepping onto the trail cuts it back to that square.
func (c corridors) record(g *Game, _ maze.Direction, path []maze.Point) {
	for _, p := range path {
		if i := slices.Index(g.trail, p); i >= 0 {
			g.trail = g.trail[:i]
		}
		g.trail = append(g.trail, p)
	}
	if g.Recipe.Loops > 0 {
		g.WayBack = c.wayBack(g.trail)
	}
}

func (c corridors) restore(g *Game, s State) error {
	if !g.Maze.Open(s.At) {
		return fmt.Errorf("game: %v is not an open square", s.At)
	}
	g.State = s
	if s.Recipe.Loops > 0 {
		g.trail = c.trail(s.At, s.WayBack)
		return nil
	}
	// With no loops there is only one way here.
	way, err := g.Maze.Solve(maze.Shortest, maze.Ends{Start: g.Start, Goals: []maze.Point{s.At}})
	if err == nil {
		g.trail = way.Route
	}
	return err
}

// maxWayBack is how many presses of a trail fit in a button.
const maxWayBack = 160

// wayBack returns the presses that lead back along a trail from its end.
func (c corridors) wayBack(trail []maze.Point) string {
	var way []byte
	for i := len(trail) - 1; i > 0 && len(way) < maxWayBack; i-- {
		if around := trail[i].Neighbours(); c.stopsAt(trail[i]) {
			way = append(way, letters[slices.Index(around[:], trail[i-1])])
		}
	}
	return string(way)
}

// trail is the reverse of wayBack.
func (c corridors) trail(end maze.Point, wayBack string) []maze.Point {
	p, trail := position{at: end}, []maze.Point{end}
	for _, d := range Arrows(wayBack) {
		p, trail = c.step(p, d, trail)
	}
	slices.Reverse(trail)
	return trail
}
