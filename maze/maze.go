// Package maze generates and solves mazes on a grid of squares. It does no I/O.
//
// A square is wall or open, and moves go to its four neighbours, or to all eight
// if a Search allows that. Rows and columns count from 0 at the top left.
package maze

import "strconv"

// A Point is the place of a square.
type Point struct{ Row, Col int }

// String returns "row,col".
func (p Point) String() string { return strconv.Itoa(p.Row) + "," + strconv.Itoa(p.Col) }

// Neighbours returns the squares to the right of p, above it, to its left and
// below it, in that order.
func (p Point) Neighbours() [4]Point {
	return [4]Point{{p.Row, p.Col + 1}, {p.Row - 1, p.Col}, {p.Row, p.Col - 1}, {p.Row + 1, p.Col}}
}

// Ends are where a route starts and the squares on which it may finish.
type Ends struct {
	Start Point
	Goals []Point
}

// A Maze is a rectangle of squares. It never changes, so goroutines may share it.
type Maze struct {
	rows, cols int
	// squares holds the rows inside an extra ring of wall, so that a search
	// needs no test for the edge.
	squares []square
}

// A square is open or wall. A search adds the other values to its own copy.
type square uint8

const (
	open square = iota
	goal
	wall
	seen // plus the index of the move by which the search stepped onto it
)

// New returns a maze of the given size whose walls are where isWall says.
func New(rows, cols int, isWall func(Point) bool) *Maze {
	return NewByRow(rows, cols, func(row int, walls []bool) {
		for col := range walls {
			walls[col] = isWall(Point{row, col})
		}
	})
}

// NewByRow is a quicker New for large mazes: fill sets every square of a row.
func NewByRow(rows, cols int, fill func(row int, walls []bool)) *Maze {
	m, walls := solid(rows, cols), make([]bool, cols)
	for r := range rows {
		fill(r, walls)
		row := m.squares[m.index(Point{r, 0}):][:cols]
		for c, isWall := range walls {
			var bit square // a product, because a branch on random walls is slow
			if isWall {
				bit = 1
			}
			row[c] = bit * wall
		}
	}
	return m
}

func solid(rows, cols int) *Maze {
	squares := make([]square, (rows+2)*(cols+2))
	squares[0] = wall
	for done := 1; done < len(squares); done *= 2 {
		copy(squares[done:], squares[:done])
	}
	return &Maze{rows, cols, squares}
}

// Rows returns the height in squares.
func (m *Maze) Rows() int { return m.rows }

// Cols returns the width in squares.
func (m *Maze) Cols() int { return m.cols }

// Contains reports whether p is one of the maze's squares.
func (m *Maze) Contains(p Point) bool {
	return uint(p.Row) < uint(m.rows) && uint(p.Col) < uint(m.cols)
}

// Open reports whether p is in the maze and not wall.
func (m *Maze) Open(p Point) bool { return m.Contains(p) && m.squares[m.index(p)] == open }

// ReadRow is a quicker Open for large mazes, and the reverse of NewByRow: it sets
// walls, which has an item for each column, to the squares of a row.
func (m *Maze) ReadRow(row int, walls []bool) {
	if m.cols == 0 {
		return
	}
	walls = walls[:m.cols]
	for col, s := range m.squares[m.index(Point{row, 0}):][:len(walls)] {
		walls[col] = s != open
	}
}

func (m *Maze) index(p Point) int32 { return int32((p.Row+1)*(m.cols+2) + p.Col + 1) }

func (m *Maze) point(i int32) Point {
	stride := int32(m.cols + 2)
	return Point{int(i/stride - 1), int(i%stride - 1)}
}

// offsets returns what a move right, up, left and down adds to an index in a
// grid whose rows are stride apart.
func offsets(stride int) [4]int32 { return [4]int32{1, int32(-stride), -1, int32(stride)} }
