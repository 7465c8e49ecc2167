package straighten

import (
	"math"

	"mazebot/maze/mapfile/internal/picture/bitmap"
	"mazebot/maze/mapfile/internal/picture/ink"
)

// A mesh has a post at each corner of each room. A wall may stand between two neighbouring posts.
type mesh struct {
	ink        *bitmap.Plane[uint8]
	rows, cols int       // of rooms
	posts      [][]point // by row and column
	wall       float64   // its width in pixels
	pitch      float64   // the usual distance between posts
}

const (
	leastRooms = 4 // a side
	leastPitch = 5 // pixels
	inked      = ink.Full * 45 / 100
)

// newMesh divides a rim evenly. It returns nil if no even division fits the walls.
func newMesh(plane *bitmap.Plane[uint8], rim quad) *mesh {
	m := &mesh{ink: plane, wall: (rimWidth(plane, rim) + rimWidth(plane, rim.transposed())) / 2}
	across, down := m.wall/2/rim.width(), m.wall/2/rim.transposed().width()
	middle := quad{rim.at(across, down), rim.at(1-across, down), rim.at(1-across, 1-down), rim.at(across, 1-down)}
	m.rows, m.cols = countRooms(plane, middle.transposed()), countRooms(plane, middle)
	if min(m.rows, m.cols) < leastRooms {
		return nil
	}
	m.pitch = min(middle.width()/float64(m.cols), middle.transposed().width()/float64(m.rows))
	m.posts = make([][]point, m.rows+1)
	for row := range m.posts {
		for col := range m.cols + 1 {
			m.posts[row] = append(m.posts[row], middle.at(float64(col)/float64(m.cols), float64(row)/float64(m.rows)))
		}
	}
	return m
}

// rimWidth returns the usual width of the left and right sides of the rim.
func rimWidth(plane *bitmap.Plane[uint8], rim quad) float64 {
	const stations = 40
	var widths []float64
	pixel := 1 / rim.width()
	for i := range stations {
		down := (float64(i) + 0.5) / stations
		for _, side := range []struct{ from, step float64 }{{-0.02, pixel}, {1.02, -pixel}} {
			width := 0.0
			for at := side.from; math.Abs(at-side.from) < 0.25; at += side.step {
				if plane.At(rim.at(at, down).pixel()) >= inked {
					width++
				} else if width > 0 {
					break
				}
			}
			widths = append(widths, width)
		}
	}
	return bitmap.Quantile(widths, 0.4)
}

// countRooms returns how many rooms lie side by side: the lowest strong frequency of the
// columns' ink.
func countRooms(plane *bitmap.Plane[uint8], q quad) int {
	const stations = 120
	columns, total := make([]float64, int(q.width())), 0.0
	for x := range columns {
		across := (float64(x) + 0.5) / float64(len(columns))
		top, bottom := q.at(across, 0), q.at(across, 1)
		for i := range stations {
			columns[x] += float64(min(plane.At(top.toward(bottom, (float64(i)+0.5)/stations).pixel()), ink.Full))
		}
		total += columns[x]
	}
	strengths, best := make([]float64, len(columns)/leastPitch+1), 0
	for n := 2; n < len(strengths); n++ {
		for x, sum := range columns {
			// The rim has every frequency, so the first and last half room are left out.
			if turns := float64(n) * (float64(x) + 0.5) / float64(len(columns)); turns > 0.5 && turns < float64(n)-0.5 {
				strengths[n] += (sum - total/float64(len(columns))) * math.Cos(2*math.Pi*turns)
			}
		}
		if strengths[n] > strengths[best] {
			best = n
		}
	}
	for n := 2; n < best; n++ {
		if best%n == 0 && strengths[n] > strengths[best]/2 {
			return n // thin walls have strong overtones
		}
	}
	return best
}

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
	return m.posts[row+1][col].minus(m.posts[row][col])
}

// followWalls moves each post up or down as the level walls near it lie, since paper is never flat.
func (m *mesh) followWalls() {
	offsets := make([][]float64, m.rows+1)
	for row := range offsets {
		for col := range m.cols {
			offsets[row] = append(offsets[row], m.wallOffset(row, col))
		}
	}
	for row := range m.posts {
		for col := range m.posts[row] {
			var near []float64
			for _, line := range offsets[max(row-1, 0):min(row+2, m.rows+1)] {
				for _, offset := range line[max(col-2, 0):min(col+2, m.cols)] {
					if !math.IsNaN(offset) {
						near = append(near, offset)
					}
				}
			}
			m.posts[row][col] = m.posts[row][col].plus(m.down(row, col).times(bitmap.Quantile(near, 0.5)))
		}
	}
}

// wallOffset returns how far below its place the wall to the right of a post lies, in pitches.
// It returns NaN if there is none.
func (m *mesh) wallOffset(row, col int) float64 {
	const reach, stations = 0.3, 5
	from, to, down := m.posts[row][col], m.posts[row][col+1], m.down(row, col)
	var sum, n float64
	for offset := -reach; offset <= reach; offset += 1 / down.length() {
		isWall := true
		for i := range stations {
			at := from.toward(to, 0.3+0.4*float64(i)/(stations-1)).plus(down.times(offset))
			isWall = isWall && m.ink.At(at.pixel()) >= inked
		}
		if isWall {
			sum, n = sum+offset, n+1
		}
	}
	return sum / n
}

// coverage returns how much of the way from a post to the one on its right is inked. A wall
// covers all of it, and a pen that crosses it only a little.
func (m *mesh) coverage(row, col int, least uint8) float64 {
	return m.coverageBetween(m.posts[row][col], m.posts[row][col+1], m.down(row, col), least)
}

// goesOn reports whether walls run on past the left or the right side, which is then no rim.
func (m *mesh) goesOn() bool {
	var left, right int
	for row, posts := range m.posts {
		beyond := func(last, before int) int {
			past := posts[last].toward(posts[before], -1)
			if m.coverageBetween(posts[last], past, m.down(row, last), inked) < wallCoverage {
				return 0
			}
			return 1
		}
		left, right = left+beyond(0, 1), right+beyond(m.cols, m.cols-1)
	}
	// If all of them do, the background has the colour of the walls.
	isSome := func(n int) bool { return n > max(1, m.rows/5) && n <= m.rows }
	return isSome(left) || isSome(right)
}

func (m *mesh) coverageBetween(from, to, down point, least uint8) float64 {
	const stations, slack = 16, 0.09 // pitches
	post, covered := min((m.wall/2+1)/to.minus(from).length(), 0.4), 0.0
	for i := range stations {
		at := from.toward(to, post+(1-2*post)*(float64(i)+0.5)/stations)
		for offset := -slack; offset <= slack; offset += min(1/down.length(), slack) {
			if m.ink.At(at.plus(down.times(offset)).pixel()) >= least {
				covered++
				break
			}
		}
	}
	return covered / stations
}

// middle returns the middle of a square, where posts, walls and rooms each count as one.
func (m *mesh) middle(row, col int) point {
	top, bottom, left, right := m.posts[row/2], m.posts[(row+1)/2], col/2, (col+1)/2
	return mean([]point{top[left], top[right], bottom[left], bottom[right]})
}
