package maze

import (
	"errors"
	"slices"
)

// Passages are a maze in a Graph.
type Passages struct {
	Open    []bool  // by the number of a wall
	Route   []int32 // the cells of a shortest route, from the start to the goal
	Crossed []int32 // the open walls between those
	Effort  float64 // as that of a Carving

	tree *carver
}

// A Plan says how to carve a maze in a Graph.
type Plan struct {
	Recipe      // its sides and its Placement are not used
	Start, Goal int32
	Sites       []Site // of every cell, if there is a Level
}

// Carve makes a maze in a graph from NewGraph.
func (g *Graph) Carve(plan Plan) (*Passages, error) {
	if err := checkGrowth(plan.Algorithm, plan.Loops, plan.Level); err != nil {
		return nil, err
	}
	if plan.Level != 0 && len(plan.Sites) != len(g.first)-1 {
		return nil, errors.New("maze: a level needs the site of every cell")
	}
	rng, cells, start, goal := newRandom(plan.Seed), len(g.first)-1, plan.Start, plan.Goal
	c := bestTry(cells <= smallCells, start, goal, func() *carver {
		c := &carver{Graph: g, rng: rng, cells: make([]cell, cells)}
		return c.growFrom(int32(rng.IntN(cells)), plan.Algorithm)
	})
	if plan.Level != 0 {
		c.rewire(plan.Level, plan.Sites, start, goal)
	}
	open, p := c.exits(), &Passages{Open: make([]bool, g.wallCount), Effort: float64(c.effort) / unit, tree: c}
	if plan.Loops == 0 {
		p.Route = c.route(start, goal)
	} else {
		distances := g.distancesThrough(open, start)
		c.addLoops(open, plan.Loops, func(at int32) int { return c.pickFarApart(open, distances, at) })
		p.Route = g.routeTo(goal, open, g.distancesThrough(open, start))
	}
	for at, exits := range open {
		for i, wall := range g.walls[g.first[at]:g.first[at+1]] {
			p.Open[wall] = exits.has(i)
		}
	}
	for step, to := range p.Route[1:] {
		from := p.Route[step]
		i := slices.IndexFunc(g.links(from), func(l link) bool { return from+l.move() == to })
		p.Crossed = append(p.Crossed, g.walls[int(g.first[from])+i])
	}
	return p, nil
}

// Growth returns the cells in the order in which they joined the maze.
func (p *Passages) Growth() (cells []int32) {
	p.tree.replay(func(a Action, d door, _ []door) {
		if a != Skip && a != Pop {
			cells = append(cells, d.beyond())
		}
	})
	return cells
}

// distancesThrough returns the steps from the start to each cell, through the open links.
func (g *Graph) distancesThrough(open []exits, start int32) []int32 {
	carved := &Graph{all: slices.Clone(g.all), first: g.first}
	for at, exits := range open {
		links := carved.links(int32(at))
		for i := range links {
			if !exits.has(i) {
				links[i] = 0 // it leads nowhere
			}
		}
	}
	return (&searcher{Graph: carved}).distances(make([]square, len(open)), start)
}

// routeTo follows the distances from the goal down to the start.
func (g *Graph) routeTo(goal int32, open []exits, distances []int32) []int32 {
	route := append(make([]int32, distances[goal]), goal)
	for step := distances[goal] - 1; step >= 0; step-- {
		at := route[step+1]
		for i, l := range g.links(at) {
			if open[at].has(i) && distances[at+l.move()] == step {
				route[step] = at + l.move()
			}
		}
	}
	return route
}
