package maze

import "slices"

// A rewirer changes a perfect maze until it meets a level's targets. It opens a wall, and closes
// another on the loop that this makes, so the maze stays perfect:
//
//	a-b-c      a-b c
//	|   |  ->  |   |    opening d-e makes a loop, and closing b-c breaks it
//	d e-f      d-e-f
//
// By simulated annealing it keeps every change for the better, and fewer and fewer for the worse.
// Only the cells on the loop, and those between it and the route, are measured again.
// Every number here decides which maze a seed gives, so none can change.
type rewirer struct {
	measuredTree
	rng      *random
	walls    []wallSite // every place for one between two cells
	straight int        // the cost of long straight runs, less that at the start

	sides   [2][]int32 // of the loop: the cells from each side of the new opening up to where they meet
	visited []int      // the last try on which findLoop came to each cell
	changes []change   // of this try
}

// A wallSite is a cell and the index of one of its links.
type wallSite struct {
	at    int32
	index uint8
}

type change struct {
	at  int32
	old node
}

// rewire gives a carver's maze a level.
func (c *carver) rewire(level Level, sites []Site, start, goal int32) {
	w := newRewirer(c, c.exits(), level, sites, start, goal)
	tries := min(10_000+80*len(sites), 200_000)
	for try := 1; try <= tries; try++ {
		left := (tries - try) * unit / tries
		heat := 6 * left * left / unit // how much worse a change may make it: 6 cells at first
		w.try(try, w.cost()+w.rng.IntN(heat+1))
	}
	for at, n := range w.nodes {
		if c.cells[at] != outside {
			c.cells[at] = joined + cell(n.up)
		}
	}
	c.cells[start], c.effort, c.grow, c.origin = root, w.effort(), c.spread, start
}

// spread opens the doors of a rewired maze from its root outwards. No algorithm grew that maze, so it shows no list.
func (c *carver) spread(again *carver, d door) {
	var doors []door
	for action := Start; ; action = Open {
		again.tell(action, d, nil)
		for _, l := range c.links(d.beyond()) {
			if next := newDoor(d.beyond(), l); c.cells[next.beyond()] == joined+cell(l.back()) {
				doors = append(doors, next)
			}
		}
		if len(doors) == 0 {
			return
		}
		d, doors = takeAny(again.rng, doors)
	}
}

func newRewirer(c *carver, doors []exits, level Level, sites []Site, start, goal int32) *rewirer {
	w := &rewirer{rng: c.rng, visited: make([]int, len(sites)), measuredTree: measuredTree{
		Graph: c.Graph, sites: sites, zones: c.zones(sites, start, goal), headings: c.headings(sites, start, goal),
		start: start, goal: goal, nodes: make([]node, len(sites)),
	}}
	w.zonesMissed = slices.Max(w.zones)
	cells, onRim := 0, 0
	for at, open := range doors {
		if c.cells[at] == outside {
			continue
		}
		if cells++; sites[at].OnRim {
			onRim++
		}
		w.nodes[at].open = open
		for i, l := range c.links(int32(at)) {
			if l.move() > 0 && c.cells[int32(at)+l.move()] != outside {
				w.walls = append(w.walls, wallSite{int32(at), uint8(i)})
			}
		}
	}
	w.targets, w.routeInZone = level.targets(cells, onRim, w.zonesMissed), make([]int, w.zonesMissed+1)
	w.measureFrom(start, noLink)
	return w
}

// cost says how far the maze is from its targets, in units.
func (w *rewirer) cost() int {
	distance := func(a, b int) int { return max(a-b, b-a) }
	forward, back := int(w.total.waste[0]), int(w.total.waste[1])
	waste := distance(forward, w.waste) + distance(back, w.waste) + distance(forward, back)/2 + int(w.total.excess)
	route := distance(w.routeCells, w.route) + 3*max(w.routeOnRim-w.rim, 0) + 16*w.zonesMissed
	return waste + route*unit + w.straight
}

// try makes one random change, and takes it back if the cost is then over a limit.
func (w *rewirer) try(number, limit int) {
	opening := w.walls[w.rng.IntN(len(w.walls))]
	if w.isOpen(opening) {
		return
	}
	w.findLoop(number, opening.at, w.other(opening).at)
	near, far := w.sides[0], w.sides[1]
	cut := w.rng.IntN(len(near) + len(far) - 2)
	if cut >= len(near)-1 {
		cut, near, far, opening = cut-(len(near)-1), far, near, w.other(opening)
	}
	straight := w.straight
	w.changes = w.changes[:0]
	w.move(opening, near, far, cut)
	if w.cost() > limit {
		w.straight = straight
		for _, c := range slices.Backward(w.changes) {
			w.set(c.at, c.old)
		}
	}
}

// other returns a wall as the cell beyond it has it.
func (w *rewirer) other(s wallSite) wallSite {
	l := w.links(s.at)[s.index]
	return wallSite{s.at + l.move(), l.back()}
}

// findLoop climbs from two cells in turn, until one comes to where the other has been.
func (w *rewirer) findLoop(try int, a, b int32) {
	w.sides[0], w.sides[1] = append(w.sides[0][:0], a), append(w.sides[1][:0], b)
	w.visited[a], w.visited[b] = try, try
	for side := 0; ; side ^= 1 {
		at := w.sides[side][len(w.sides[side])-1]
		if at == w.start {
			continue
		}
		at = w.parent(at)
		if w.sides[side] = append(w.sides[side], at); w.visited[at] == try {
			w.sides[side^1] = w.sides[side^1][:slices.Index(w.sides[side^1], at)+1]
			return
		}
		w.visited[at] = try
	}
}

// move closes the wall above near[cut], and hangs what that cuts off from the opening.
func (w *rewirer) move(opening wallSite, near, far []int32, cut int) {
	isRerouted := w.nodes[near[cut]].onRoute
	w.toggle(wallSite{near[cut], w.nodes[near[cut]].up})
	w.toggle(opening)
	up := opening.index
	for _, at := range near[:cut+1] { // each becomes the parent of the next
		n := w.nodes[at]
		n.up, up = up, w.other(wallSite{at, n.up}).index
		w.change(at, n)
	}
	for _, at := range slices.Backward(near[:cut+1]) {
		w.change(at, w.measure(at))
	}
	for _, side := range [2][]int32{near[cut+1:], far} {
		for _, at := range side[:len(side)-1] {
			if w.change(at, w.measure(at)); !isRerouted && w.nodes[at].onRoute {
				break // nothing above depends on it
			}
		}
	}
	for at := far[len(far)-1]; ; at = w.parent(at) {
		if w.change(at, w.measure(at)); w.nodes[at].onRoute {
			return
		}
	}
}

func (w *rewirer) change(at int32, n node) {
	w.changes = append(w.changes, change{at, w.nodes[at]})
	w.set(at, n)
}

// toggle opens a wall that is closed, or closes one that is open.
func (w *rewirer) toggle(s wallSite) {
	for _, side := range [2]wallSite{s, w.other(s)} {
		n := w.nodes[side.at]
		n.open ^= 1 << side.index
		w.change(side.at, n)
	}
	ahead, behind := w.straightOn(s), w.straightOn(w.other(s))
	if joining := runCost(ahead+1+behind) - runCost(ahead) - runCost(behind); w.isOpen(s) {
		w.straight += joining
	} else {
		w.straight -= joining
	}
}

// straightOn returns the steps that can be taken beyond a wall without a turn.
func (w *rewirer) straightOn(s wallSite) (steps int) {
	const most = 32 // or it could go round a ring for ever
	for ; steps < most; steps++ {
		next := w.headings[s.at][s.index].straight
		if s = (wallSite{w.other(s).at, next}); next == noLink || !w.isOpen(s) {
			break
		}
	}
	return steps
}

// runCost is that of a straight run of some steps, which the eye takes in at once.
func runCost(steps int) int {
	over := max(steps-3, 0)
	return over * over * unit * 3 / 16
}

func (w *rewirer) isOpen(s wallSite) bool { return w.nodes[s.at].open.has(int(s.index)) }
