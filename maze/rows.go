package maze

// ReadRow is a quicker Open for large mazes, and the reverse of NewByRow: it sets
// walls, which has an item for each column, to the squares of a row.
func (m *Maze) ReadRow(row int, walls []bool) {
	walls = walls[:m.cols]
	for col, s := range m.squares[m.index(Point{row, 0}):][:len(walls)] {
		walls[col] = s != open
	}
}
