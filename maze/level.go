package maze

import (
	"math"
	"strconv"
)

// A Level says how hard a maze is. With one, Prim's maze is rewired until it wastes about as much
// of a solver's time as the level asks. Stored recipes hold these numbers, so they never change.
type Level uint8

// The levels. The zero Level leaves a maze as its algorithm grew it.
const (
	Easy Level = iota + 1
	Medium
	Hard
	Expert
)

// MaxLevelSize is the longest side of a grid that has a Level.
const MaxLevelSize = 201

// Levels returns the levels, the easiest first.
func Levels() []Level { return []Level{Easy, Medium, Hard, Expert} }

// String returns "easy", "medium", "hard" or "expert".
func (l Level) String() string {
	if l < Easy || l > Expert {
		return "Level(" + strconv.Itoa(int(l)) + ")"
	}
	return [...]string{"easy", "medium", "hard", "expert"}[l-Easy]
}

// wastePercent is each level's share of the waste that can be had in any shape. An expert gets all that rewiring finds.
var wastePercent = [...]int{Easy: 17, Medium: 37, Hard: 59, Expert: 125}

const expertReaches = 75 // percent, in a grid

// targets are what rewiring aims at. They decide which maze a seed gives, so they can never change.
type targets struct {
	waste  int // in units, from either end
	route  int // cells
	rim    int // the most cells of the route on the rim
	branch int // the most cells that are worth seeing in one wrong branch
}

func (l Level) targets(cells, onRim, zones int) targets {
	routePercent := [...]int{Easy: 90, Medium: 100, Hard: 105, Expert: 115}[l]
	width := squareRoot(cells)
	route := squareRoot(cells*width) + zones // the cells to the power of 3/4, and more to reach into parts
	// About this much waste can be had in any shape. The rim is poor in wrong turns.
	plenty := max((cells-route)*unit*3/4-onRim*unit/3, (cells-route)*unit/4, unit)
	route = route * routePercent / 100
	return targets{
		waste:  plenty * wastePercent[l] / 100,
		route:  route,
		rim:    route/4 + 2*zones,
		branch: width + 2, // more would buy one huge decoy, and leave an obvious route
	}
}

// squareRoot rounds down. IEEE 754 fixes every bit of a square root, so all machines agree.
func squareRoot(n int) int { return int(math.Sqrt(float64(n))) }
