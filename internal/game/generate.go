package game

import (
	"math"
	"math/rand/v2"
	"slices"

	"mazebot/maze"
)

// Everything in this file decides which board a seed or a date gives, so no
// number in it and no order of drawing random numbers can ever change.

// Hard is the hardest level of an ice board.
const Hard = maze.Hard

var levels = [...]struct {
	minPar, maxPar   int
	minGems, maxGems int
	needsThought     bool // going for the nearest gem must miss par
}{
	maze.Easy:   {6, 10, 2, 3, false},
	maze.Medium: {11, 16, 3, 4, true},
	maze.Hard:   {17, 26, 4, 5, true},
}

// Levels returns the levels of an ice board, from the easiest.
func Levels() []maze.Level { return []maze.Level{maze.Easy, maze.Medium, maze.Hard} }

const (
	removedWalls    = 35 // the percentage of the maze's inner walls that become ice
	minOpen         = 78 // squares, of the 121 inside the border
	minStops        = 28 // of the 36 cells
	maxWallChanges  = 50 // on each layout
	minApart        = 4  // squares between pieces
	greedyLoss      = 3  // the least that always taking the quickest gem costs over par
	maxLayouts      = 200
	effortPerLayout = 600 // tries at placing the pieces; a try whose par is too low counts extra

	// Each level has its own random streams, and so do the dailies.
	seededStream = 0x69636500
	dailyStream  = 0x64617900
)

// generateIce tries layouts, and places for the pieces on each, until a board
// suits the level.
func generateIce(level maze.Level, seed uint32, stream uint64) IceBoard {
	rng := rand.New(rand.NewPCG(uint64(seed), stream+uint64(level)))
	for range maxLayouts {
		layout, stops := newLayout(rng)
		if stops == nil {
			continue
		}
		layout.Level = level
		// A layout is abandoned sooner if its pars are too low.
		for effort := 0; effort < effortPerLayout; {
			b := layout
			if b.placePieces(rng, stops) && b.suitsLevel() {
				return b
			}
			effort += 1 + max(levels[level].minPar-b.par, 0)
		}
	}
	// Fall back on seed 1, which the tests show to succeed. No seed is known to need this.
	return generateIce(level, 1, seededStream)
}

// newLayout returns a board with no pieces, and the squares on which a slide can
// stop, or none if the layout is poor. Each stop can be reached from every other,
// so there are no traps, and slides between them cover all the ice.
func newLayout(rng *rand.Rand) (IceBoard, []maze.Point) {
	seed := uint32(rng.IntN(math.MaxInt32))
	m, _ := maze.Recipe{Algorithm: maze.Prim, Width: IceSize, Height: IceSize, Seed: seed}.Generate() // it is valid
	var b IceBoard
	var walls []maze.Point
	for _, p := range innerSquares {
		b.open[p.Row][p.Col] = m.Open(p)
		// Slides go from cell to cell, so only the walls between cells matter.
		if !m.Open(p) && p.Row%2 != p.Col%2 {
			walls = append(walls, p)
			b.open[p.Row][p.Col] = rng.IntN(100) < removedWalls
		}
	}

	// Most such boards have traps. Take away or put back one wall at a time, and
	// keep each change that does not lower the number of stops minus traps.
	stops, traps := b.stops()
	for range maxWallChanges {
		changed, p := b, walls[rng.IntN(len(walls))]
		changed.open[p.Row][p.Col] = !b.open[p.Row][p.Col]
		if s, t := changed.stops(); len(s)-t >= len(stops)-traps {
			b, stops, traps = changed, s, t
		}
		if traps == 0 && len(stops) >= minStops {
			if b.keepCovered(stops) < minOpen {
				break
			}
			return b, stops
		}
	}
	return b, nil
}

// stops returns the stops that can be reached from the top left corner and lead
// back to it, and the number that can be reached and do not.
func (b *IceBoard) stops() (stops []maze.Point, traps int) {
	reached := search(b, position{at: maze.Point{Row: 1, Col: 1}}, func(position) bool { return false })
	var leadsBack [IceSize][IceSize]bool
	leadsBack[1][1], stops = true, append(make([]maze.Point, 0, len(reached)), reached[0].at)
	path := make([]maze.Point, 0, IceSize)
	for known := 0; known < len(stops); {
		known = len(stops)
		for _, v := range reached {
			for d := maze.Right; d < directions && !leadsBack[v.at.Row][v.at.Col]; d++ {
				if to, _ := b.step(v.position, d, path); leadsBack[to.at.Row][to.at.Col] {
					leadsBack[v.at.Row][v.at.Col], stops = true, append(stops, v.at)
				}
			}
		}
	}
	return stops, len(reached) - len(stops)
}

// keepCovered turns the ice that no slide from the stops crosses into wall, which
// changes none of those slides. It returns the number of open squares left.
func (b *IceBoard) keepCovered(stops []maze.Point) (open int) {
	var covered []maze.Point
	for _, stop := range stops {
		for d := range directions {
			_, covered = b.step(position{at: stop}, d, covered)
		}
	}
	b.open = [IceSize][IceSize]bool{}
	for _, p := range covered {
		if !b.open[p.Row][p.Col] {
			b.open[p.Row][p.Col] = true
			open++
		}
	}
	return open
}

// placePieces puts the player, the flag and the gems on stops that are apart. It
// reports whether there was room.
func (b *IceBoard) placePieces(rng *rand.Rand, stops []maze.Point) bool {
	level := levels[b.Level]
	count := 2 + level.minGems + rng.IntN(level.maxGems-level.minGems+1)
	var places []maze.Point
	for free := slices.Clone(stops); len(places) < count; {
		if len(free) == 0 {
			return false
		}
		p := free[rng.IntN(len(free))]
		places = append(places, p)
		free = slices.DeleteFunc(free, func(q maze.Point) bool { return distance(p, q) < minApart })
	}
	b.start, b.flag = places[0], places[1]
	// Gems are numbered row by row, as when they are read from a button.
	for _, p := range innerSquares {
		if slices.Contains(places[2:], p) {
			b.addGem(p)
		}
	}
	return true
}

// suitsLevel works out par, and reports whether the board is worth playing.
func (b *IceBoard) suitsLevel() bool {
	level, start := levels[b.Level], position{at: b.start}
	b.par = len(bestWay(b, start))
	if b.par < level.minPar || b.par > level.maxPar {
		return false
	}
	if level.needsThought && (b.greedy(start, b.par+greedyLoss-1, b.anyGem) || b.greedy(start, b.par, b.closestGems)) {
		return false
	}
	// Every gem matters: without it, par would be lower.
	for gem := gemSet(1); gem <= b.allGems; gem <<= 1 {
		if len(bestWay(b, position{b.start, gem})) == b.par {
			return false
		}
	}
	return true
}

// greedy reports whether a player who always takes a quickest way to the next gem
// can finish within the given presses, if every tie goes their way. aims returns the
// sets of gems that the player may go for next; taking any gem of a set will do.
func (b *IceBoard) greedy(from position, presses int, aims func(position) []gemSet) bool {
	if from.taken == b.allGems {
		return len(bestWay(b, from)) <= presses
	}
	for _, aim := range aims(from) {
		hit := func(p position) bool { return p.taken&aim != 0 }
		for _, v := range search(b, from, hit) {
			if hit(v.position) && v.presses <= presses && b.greedy(v.position, presses-v.presses, aims) {
				return true
			}
		}
	}
	return false
}

// anyGem aims at whichever gem is the fewest presses away.
func (b *IceBoard) anyGem(p position) []gemSet { return []gemSet{b.allGems &^ p.taken} }

// closestGems aims at the gems that look nearest: the fewest squares away.
func (b *IceBoard) closestGems(p position) []gemSet {
	var aims []gemSet
	least := math.MaxInt32
	for _, at := range b.gemsLeft(p.taken) {
		switch gem, d := b.gemAt[at.Row][at.Col], distance(p.at, at); {
		case d < least:
			aims, least = []gemSet{gem}, d
		case d == least:
			aims = append(aims, gem)
		}
	}
	return aims
}

// distance counts the rows and the columns between two squares.
func distance(p, q maze.Point) int {
	return max(p.Row-q.Row, q.Row-p.Row) + max(p.Col-q.Col, q.Col-p.Col)
}
