package straighten

import (
	"image"
	"math"
	"slices"

	"mazebot/internal/bitmap"
	"mazebot/internal/read/picture/ink"
	"mazebot/internal/stat"
)

// A mesh has a post at each corner of each room. A wall may stand between two neighbouring posts.
type mesh struct {
	ink        *bitmap.Plane[uint8]
	rows, cols int       // of rooms
	posts      [][]point // by row and column
	wall       float64   // its width in pixels
	pitch      float64   // the usual distance between posts
}

const inked = ink.Full * 45 / 100

// transposed returns the mesh with its rows as columns. The two share no posts.
func (m *mesh) transposed() *mesh {
	t := *m
	t.rows, t.cols, t.posts = m.cols, m.rows, make([][]point, m.cols+1)
	for _, row := range m.posts {
		for col, p := range row {
			t.posts[col] = append(t.posts[col], p)
		}
	}
	return &t
}

// down returns the way from a post to the one below it.
func (m *mesh) down(row, col int) point {
	row = min(row, m.rows-1)
	return m.posts[row+1][col].Minus(m.posts[row][col])
}

// followWalls moves each post as the walls near it lie, since paper is never flat.
func (m *mesh) followWalls() {
	const rounds = 3
	for range 2 * rounds { // down, then across
		m.followLevelWalls()
		*m = *m.transposed()
	}
}

func (m *mesh) followLevelWalls() {
	offsets := bitmap.New[float64](image.Rect(0, 0, m.cols, m.rows+1))
	for p := range bitmap.Points(offsets.Rect) {
		offsets.Set(p, m.wallOffset(p.Y, p.X))
	}
	for row, posts := range m.posts {
		for col := range posts {
			near := offsets.Crop(image.Rect(col-2, row-1, col+2, row+2).Intersect(offsets.Rect)).Pix
			offset := stat.Quantile(slices.DeleteFunc(near, math.IsNaN), 0.5)
			posts[col] = posts[col].Plus(m.down(row, col).Times(offset))
		}
	}
}

// wallOffset returns how far below its place the wall to the right of a post lies, in pitches.
// It returns NaN if there is none.
func (m *mesh) wallOffset(row, col int) float64 {
	const reach, stations = 0.3, 5
	from, to, down := m.posts[row][col], m.posts[row][col+1], m.down(row, col)
	var sum, n float64
	for offset := -reach; offset <= reach; offset += 1 / down.Length() {
		isWall := true
		for i := range stations {
			at := from.Toward(to, 0.3+0.4*float64(i)/(stations-1)).Plus(down.Times(offset))
			isWall = isWall && m.ink.At(at.Pixel()) >= inked
		}
		if isWall {
			sum, n = sum+offset, n+1
		}
	}
	return sum / n
}

// goesOn reports whether walls run on past the left or the right side, which is then no rim.
func (m *mesh) goesOn() bool {
	byChance := m.rows / 5
	if m.rows <= mostSmallRooms {
		byChance = 0 // a room is then too long for lettering to cover
	}
	goesPast := func(last, before int) bool {
		n := 0
		for row, posts := range m.posts {
			if m.coverage(row, last, posts[last].Toward(posts[before], -1), inked) >= wallCoverage {
				n++
			}
		}
		// If all of them do, the background has the colour of the walls.
		return n > byChance && n <= m.rows
	}
	return goesPast(0, 1) || goesPast(m.cols, m.cols-1)
}

// coverage returns how much of the way from a post to a point beside it is inked. A wall
// covers all of it, and a pen that crosses it only a little.
func (m *mesh) coverage(row, col int, to point, least uint8) float64 {
	const stations, slack = 16, 0.09 // pitches
	from, down := m.posts[row][col], m.down(row, col)
	post, covered := min((m.wall/2+1)/to.Minus(from).Length(), 0.4), 0.0
	for i := range stations {
		at := from.Toward(to, post+(1-2*post)*(float64(i)+0.5)/stations)
		for offset := -slack; offset <= slack; offset += min(1/down.Length(), slack) {
			if m.ink.At(at.Plus(down.Times(offset)).Pixel()) >= least {
				covered++
				break
			}
		}
	}
	return covered / stations
}
