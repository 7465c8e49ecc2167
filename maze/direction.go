package maze

// A Direction is a move from a square to one beside it.
type Direction uint8

// The directions, in the order in which a search tries them by default.
const (
	Right Direction = iota
	Up
	Left
	Down
	UpRight
	UpLeft
	DownLeft
	DownRight
)

var directions = [...]struct {
	name       string
	rows, cols int
}{
	{"right", 0, 1}, {"up", -1, 0}, {"left", 0, -1}, {"down", 1, 0},
	{"up-right", -1, 1}, {"up-left", -1, -1}, {"down-left", 1, -1}, {"down-right", 1, 1},
}

// Directions returns the four straight directions and, if asked, the four diagonal ones.
func Directions(diagonal bool) []Direction {
	all := []Direction{Right, Up, Left, Down, UpRight, UpLeft, DownLeft, DownRight}
	if diagonal {
		return all
	}
	return all[:UpRight]
}

// String returns a name such as "up" or "down-left".
func (d Direction) String() string { return directions[d].name }

// Step returns the square beside p in a direction.
func (p Point) Step(d Direction) Point {
	return Point{p.Row + directions[d].rows, p.Col + directions[d].cols}
}
