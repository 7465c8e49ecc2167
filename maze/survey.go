package maze

import (
	"bytes"
	"slices"
)

// A Survey says whether a map is a perfect maze. In the map, walls and corridors alternate:
//
//	#####
//	#a.b#    a and b are rooms, and P is a post
//	#.P##
type Survey struct {
	Rooms    int // that are open
	DeadEnds int // rooms with one open side, which may be a gap in the border
	Regions  int // separate areas of open squares

	Loops     Tally
	Unreached Tally // rooms with no way from the start or, with no count, some other such square
	Filled    Tally // rooms that are wall
	OpenPosts Tally

	maze        *Maze
	first, last Point // rooms
}

// A Tally counts the faults of one kind, and knows where the first is.
type Tally struct {
	Count int
	At    Point
}

func (t *Tally) add(p Point) {
	if t.Count++; t.Count == 1 {
		t.At = p
	}
}

// Faults returns 0 for a perfect maze.
func (s *Survey) Faults() int {
	return s.Loops.Count + s.Regions - 1 + s.Filled.Count + s.OpenPosts.Count
}

// Survey examines a map from an open square. It returns nil unless walls and corridors alternate, with few exceptions.
func (m *Maze) Survey(start Point) *Survey {
	s, squares, stride := &Survey{maze: m}, m.squares, int32(m.cols+2)
	s.findRooms()
	s.eachRoom(func(p Point, at int32) {
		if p.Row < s.last.Row && p.Col < s.last.Col && squares[at+stride+1] == open {
			s.OpenPosts.add(p.Step(DownRight))
		}
		if squares[at] == wall {
			s.Filled.add(p)
			return
		}
		walls := squares[at-1] + squares[at+1] + squares[at-stride] + squares[at+stride]
		s.Rooms, s.DeadEnds = s.Rooms+1, s.DeadEnds+[5]int{3: 1}[walls]
	})
	isUnfinished := s.OpenPosts.Count == 0 && s.Rooms >= max(s.Filled.Count, 12) // too regular for chance
	alternates := s.Rooms >= max(6*(s.Filled.Count+s.OpenPosts.Count), 4) || isUnfinished
	if !alternates || min(m.rows, m.cols) < MinSize || m.HasMargin() { // a margin would pass for rooms and loops
		return nil
	}
	if s.scanRegions(); s.Regions > 1 {
		reached := m.search(Shortest, Directions(false), Ends{Start: start}).squares
		s.Unreached.At = m.point(int32(bytes.IndexByte(reached, open)))
		s.eachRoom(func(p Point, at int32) {
			if reached[at] == open {
				s.Unreached.add(p)
			}
		})
	}
	return s
}

func (s *Survey) eachRoom(do func(p Point, index int32)) {
	for row := s.first.Row; row <= s.last.Row; row += 2 {
		for col := s.first.Col; col <= s.last.Col; col += 2 {
			do(Point{row, col}, s.maze.index(Point{row, col}))
		}
	}
}

// countOpen counts the open squares in a rectangle, from one corner to another.
func (m *Maze) countOpen(from, to Point) (n int) {
	for row := from.Row; row <= to.Row; row++ {
		n += bytes.Count(m.squares[m.index(Point{row, from.Col}):m.index(Point{row, to.Col + 1})], []byte{open})
	}
	return n
}

// findRooms finds the top left and the bottom right room. Rooms may have odd or even rows, and columns:
// they lie where the most are open and the fewest posts are.
func (s *Survey) findRooms() {
	const sampledRows = 100
	m, opens := s.maze, [2][2]int{}
	for row := range min(m.rows, sampledRows) {
		for col, square := range m.squares[m.index(Point{row, 0}):][:m.cols] {
			opens[row%2][col%2] += int(wall - square)
		}
	}
	fit := func(p Point) int { return opens[p.Row][p.Col] - opens[1-p.Row][1-p.Col] }
	s.first = slices.MaxFunc([]Point{{1, 1}, {0, 0}, {0, 1}, {1, 0}}, func(a, b Point) int { return fit(a) - fit(b) })
	corner := Point{m.rows - 1, m.cols - 1}
	s.last = Point{corner.Row - (corner.Row+s.first.Row)%2, corner.Col - (corner.Col+s.first.Col)%2}
	// A border with no more than a gap holds no rooms. An even size often has such a thick one.
	inward := func(line *int, border, by int, from, to Point) {
		if *line == border && m.countOpen(from, to) <= 1 {
			*line += by
		}
	}
	inward(&s.first.Row, 0, 2, Point{}, Point{0, corner.Col})
	inward(&s.first.Col, 0, 2, Point{}, Point{corner.Row, 0})
	inward(&s.last.Row, corner.Row, -2, Point{corner.Row, 0}, corner)
	inward(&s.last.Col, corner.Col, -2, Point{0, corner.Col}, corner)
}

// HasMargin reports open ground outside an outer wall, which has floor within it and at most two gaps.
func (m *Maze) HasMargin() bool {
	from, to := 0, m.rows*m.cols-1
	square := func(i int) Point { return Point{i / m.cols, i % m.cols} }
	for from < to && m.Open(square(from)) {
		from++
	}
	for from < to && m.Open(square(to)) {
		to--
	}
	a, b := square(from), square(to)
	ground := m.rows*m.cols - (b.Row-a.Row+1)*(b.Col-a.Col+1) // outside the first wall and the last
	if ground == 0 || min(b.Row-a.Row, b.Col-a.Col) < MinSize-1 {
		return false
	}
	box, within := m.countOpen(a, b), m.countOpen(a.Step(DownRight), b.Step(UpLeft))
	return within > 0 && box-within <= 2 && m.countOpen(Point{}, Point{m.rows - 1, m.cols - 1})-box == ground
}

// scanRegions counts the regions and the loops by union-find, in half the time of a search. In reading order,
// a square joins the region on its left or above it. If both are open it unites them, or closes a loop.
func (s *Survey) scanRegions() {
	m := s.maze
	parents, above := make([]int32, 1, len(m.squares)/8+1), make([]int32, m.cols) // region 0 is wall
	find := func(r int32) int32 {
		for ; parents[r] != r; r = parents[r] {
			parents[r] = parents[parents[r]]
		}
		return r
	}
	for row := range m.rows {
		left := int32(0)
		for col, square := range m.squares[m.index(Point{row, 0}):][:len(above)] {
			up, ifOpen := above[col], int32(square)-1 // a mask, because a branch on random walls is slow
			if min(left, up)&ifOpen != 0 {
				if a, b := find(left), find(up); a != b {
					parents[max(a, b)] = min(a, b)
					s.Regions--
				} else { // name the square that lies between rooms
					s.Loops.add(Point{row, col - (row+col+s.first.Row+s.first.Col+1)%2})
				}
			}
			if left = max(left, up) & ifOpen; left|int32(square) == 0 {
				left = int32(len(parents))
				parents = append(parents, left)
			}
			above[col] = left
		}
	}
	s.Regions += len(parents) - 1
}

// NearestLevel measures the maze between two squares as rewiring does, and compares its waste with each level's.
// It returns 0 unless the maze is perfect, and small enough to have a level.
func (s *Survey) NearestLevel(start, goal Point) Level {
	m, first, last := s.maze, s.first, s.last
	if s.Faults() > 0 || max(m.rows, m.cols) > MaxLevelSize {
		return 0
	}
	r := Recipe{Width: last.Col - first.Col + 3, Height: last.Row - first.Row + 3}
	cellAt := func(p Point) int32 { return r.cellAt(Point{max(p.Row-first.Row, 0), max(p.Col-first.Col, 0)}) }
	c := r.newCarver(gridGraph(r.stride(), Directions(false)), nil)
	doors := make([]exits, len(c.cells))
	s.eachRoom(func(p Point, _ int32) {
		for d, l := range c.all {
			if at := cellAt(p); c.cells[at+l.move()] != outside && m.Open(p.Step(Direction(d))) {
				c.connect(doors, at, d)
			}
		}
	})
	w := newRewirer(c, doors, Easy, r.sites(), cellAt(start), cellAt(goal))
	percent := int(min(w.total.waste[0], w.total.waste[1])) * wastePercent[Easy] / w.waste
	level := Easy
	for level < Expert && 2*percent > wastePercent[level]+min(wastePercent[level+1], expertReaches) {
		level++
	}
	return level
}
