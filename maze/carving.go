package maze

import (
	"cmp"
	"context"
	"slices"
	"sync"
)

// A Carving is the maze of a Recipe, with what is known from making it.
type Carving struct {
	Maze *Maze
	Ends Ends

	recipe Recipe
	tree   *carver
	loops  []door
	route  []int32          // its cells, if there are no loops
	search func() *Solution // if there are
}

// Carve makes the maze. It gives up with the context's error once that has ended,
// but only the Farthest ends of a large maze with loops take long.
func (r Recipe) Carve(ctx context.Context) (Carving, error) {
	err := cmp.Or(r.Check(), ctx.Err())
	if err != nil {
		return Carving{}, err
	}
	c := Carving{Ends: r.fixedEnds(), recipe: r, tree: r.growTree()}
	if r.Loops > 0 {
		c.addLoops()
	}
	c.Maze = c.squares()
	if r.Placement == Farthest {
		if c.Ends, err = c.Maze.farthestGaps(ctx, r.Loops == 0); err != nil {
			return Carving{}, err
		}
	}
	for _, p := range c.Maze.gaps(c.Ends) {
		c.Maze.squares[c.Maze.index(p)] = open
	}
	if c.loops == nil {
		c.route = c.tree.route(r.cellAt(c.Ends.Start), r.cellAt(c.Ends.Goals[0]))
	} else {
		c.search = sync.OnceValue(func() *Solution { return c.Maze.search(Shortest, Directions(false), c.Ends) })
	}
	return c, nil
}

// The cells of a grid are the squares with an odd row and column. A carver numbers them row by row,
// inside a ring of outside.
//
//	#####
//	#a.b#    a and b are cells, and the wall between them is open
//	#####
func (r *Recipe) stride() int { return r.Width/2 + 2 }

// cellAt returns the cell on a square, or just inside a gap.
func (r Recipe) cellAt(p Point) int32 {
	return int32(min(p.Row/2+1, r.Height/2)*r.stride() + min(p.Col/2+1, r.Width/2))
}

func (r *Recipe) squareOf(cell int32) Point {
	stride := int32(r.stride())
	return Point{int(cell/stride*2 - 1), int(cell%stride*2 - 1)}
}

// wallOf returns the square of a door.
func (r Recipe) wallOf(d door) Point { return r.squareOf(d.beyond()).Step(Direction(link(d).back())) }

// sites returns where the cells lie.
func (r Recipe) sites() []Site {
	sites := make([]Site, (r.Height/2+2)*r.stride())
	for i := range sites {
		p := r.squareOf(int32(i))
		onRim := p.Row == 1 || p.Col == 1 || p.Row == r.Height-2 || p.Col == r.Width-2
		sites[i] = Site{X: p.Col * SiteScale / 2, Y: p.Row * SiteScale / 2, OnRim: onRim}
	}
	return sites
}

// newCarver returns one in which all the recipe's cells are fresh.
func (r Recipe) newCarver(graph *Graph, rng *random) *carver {
	rows, stride := r.Height/2+2, r.stride()
	c := &carver{Graph: graph, rng: rng, cells: slices.Repeat([]cell{outside}, rows*stride)}
	for row := 1; row < rows-1; row++ {
		clear(c.cells[row*stride+1:][:stride-2])
	}
	return c
}

// growTree makes the recipe's maze, without loops, as cells.
func (r Recipe) growTree() *carver {
	stride, ends := r.stride(), r.fixedEnds()
	graph, rng := gridGraph(stride, Directions(false)), newRandom(r.Seed)
	isSmall := max(r.Width, r.Height) <= smallSize
	start, goal := r.cellAt(ends.Start), r.cellAt(ends.Goals[0])
	tree := bestTry(isSmall, start, goal, func() *carver {
		// Growing from the corner instead of a random cell would make half of all small mazes
		// solvable by going only right and down.
		row := rng.IntN(r.Height/2) + 1
		return r.newCarver(graph, rng).growFrom(int32(row*stride+rng.IntN(r.Width/2)+1), r.Algorithm)
	})
	if r.Level != 0 {
		tree.rewire(r.Level, r.sites(), start, goal)
	}
	return tree
}

func (c *Carving) addLoops() {
	r, open := c.recipe, c.tree.exits()
	// A gap is an exit too, but the Farthest ones are not yet known.
	if r.Placement != Farthest {
		open[r.cellAt(c.Ends.Start)] |= 1 << Up
	}
	if r.Placement == Corners {
		open[r.cellAt(c.Ends.Goals[0])] |= 1 << Down
	}
	c.loops = c.tree.addLoops(open, r.Loops, func(at int32) int { return c.tree.pickInGrid(open, at) })
}

// squares turns the cells into squares, inside an unbroken border.
func (c *Carving) squares() *Maze {
	m, stride := solid(c.recipe.Height, c.recipe.Width), c.recipe.stride()
	var toDoor [256]int32 // by a cell's state: to the door that it was entered by
	for i, l := range m.graph(Directions(false)).all {
		toDoor[joined+cell(i)] = l.move()
	}
	for row := range m.rows / 2 {
		at, squares := m.index(Point{2*row + 1, 1}), m.squares
		for _, state := range c.tree.cells[(row+1)*stride+1:][:m.cols/2] {
			squares[at], squares[at+toDoor[state]] = open, open
			at += 2
		}
	}
	for _, d := range c.loops {
		m.squares[m.index(c.recipe.wallOf(d))] = open
	}
	return m
}

// Steps returns the number of moves on a shortest route.
func (c Carving) Steps() int {
	if c.loops != nil {
		return c.search().Steps()
	}
	return 2*(len(c.route)-1) + len(c.Maze.gaps(c.Ends))
}

// Effort returns the cells that a solver can expect to walk through in a maze with a Level, and 0 in any other.
func (c Carving) Effort() float64 { return float64(c.tree.effort) / unit }

// Solution returns a shortest route. Without loops that takes no search, so it has no Visits.
func (c Carving) Solution() *Solution {
	if c.loops != nil {
		return c.search()
	}
	cells := c.route
	route := append(make([]Point, 0, 2*len(cells)+1), c.Ends.Start, c.recipe.squareOf(cells[0]))
	for _, cell := range cells[1:] {
		from, to := route[len(route)-1], c.recipe.squareOf(cell)
		route = append(route, Point{(from.Row + to.Row) / 2, (from.Col + to.Col) / 2}, to)
	}
	if goal := c.Ends.Goals[0]; c.Maze.onBorder(goal) {
		route = append(route, goal)
	}
	return &Solution{Method: Shortest, Route: route}
}
