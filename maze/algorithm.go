package maze

import "fmt"

// An Algorithm is a way to grow a maze.
type Algorithm string

// The algorithms.
const (
	Prim        Algorithm = "prim"
	PrimCells   Algorithm = "prim-cells"
	Backtracker Algorithm = "backtracker"
)

// Algorithms returns the algorithms, the default first. Stored recipes hold an
// index in this list, so a new one goes last.
func Algorithms() []Algorithm { return []Algorithm{Prim, PrimCells, Backtracker} }

// generators grow a maze from the cell beyond a door until every cell has joined.
var generators = map[Algorithm]struct {
	grow          func(c *carver, first door)
	list          string // as in a Run
	eventsPerCell int
}{Prim: {prim, "wall list", 2}, PrimCells: {primCells, "room list", 1}, Backtracker: {backtracker, "stack", 2}}

// checkGrowth returns an error unless an algorithm, a percentage of loops and a level are valid together.
func checkGrowth(a Algorithm, loops int, level Level) error {
	switch {
	case level > Expert:
		return fmt.Errorf("maze: unknown level %d", level)
	case level != 0 && (a != Prim && a != "" || loops != 0):
		return fmt.Errorf("maze: a level cannot go with loops, or with any algorithm but %s", Prim)
	case level == 0 && generators[a].grow == nil:
		return fmt.Errorf("maze: unknown algorithm %q", a)
	case loops < 0 || loops > 100:
		return fmt.Errorf("maze: loops of %d is not a percentage from 0 to 100", loops)
	}
	return nil
}
