package straighten

import (
	"math"
	"slices"

	"mazebot/internal/bitmap"
	"mazebot/internal/read/picture/ink"
	"mazebot/internal/stat"
)

const (
	leastRooms     = 4 // a side
	mostSmallRooms = 7 // a side, in a small maze
	leastPitch     = 5 // pixels
)

// A rim is the middle line of a maze's outer wall.
type rim struct {
	quad
	ink  *bitmap.Plane[uint8]
	wall float64 // its width in pixels
}

func newRim(plane *bitmap.Plane[uint8], outer quad) rim {
	wall := (rimWidth(plane, outer) + rimWidth(plane, outer.transposed())) / 2
	x, y := wall/2/outer.width(), wall/2/outer.transposed().width()
	return rim{quad{outer.at(x, y), outer.at(1-x, y), outer.at(1-x, 1-y), outer.at(x, 1-y)}, plane, wall}
}

// divide returns a mesh of equal rooms.
func (r rim) divide(rows, cols int) *mesh {
	m := &mesh{ink: r.ink, rows: rows, cols: cols, wall: r.wall, posts: make([][]point, rows+1)}
	m.pitch = min(r.width()/float64(cols), r.transposed().width()/float64(rows))
	for row := range m.posts {
		for col := range cols + 1 {
			m.posts[row] = append(m.posts[row], r.at(float64(col)/float64(cols), float64(row)/float64(rows)))
		}
	}
	return m
}

// guesses returns meshes of about square rooms with thin walls, for when a count may be wrong. A ruled line
// down the corridors doubles it, and a small maze has too few walls to count by.
func (r rim) guesses(countedRows, countedCols int) (meshes []*mesh) {
	const longestRoom, thickestWall = 1.25, 0.27 // of a room's width
	likely := func(counted int) []int {
		rooms := slices.DeleteFunc([]int{counted, counted / 2}, func(n int) bool { return n <= mostSmallRooms })
		return append(rooms, mostSmallRooms, 6, 5, leastRooms)
	}
	for _, rows := range likely(countedRows) {
		for _, cols := range likely(countedCols) {
			width, height := r.width()/float64(cols), r.transposed().width()/float64(rows)
			short, long := min(width, height), max(width, height)
			fits := long < longestRoom*short && max(r.wall, 2) < thickestWall*short
			if fits && (rows != countedRows || cols != countedCols) {
				meshes = append(meshes, r.divide(rows, cols))
			}
		}
	}
	return meshes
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
				if plane.At(rim.at(at, down).Pixel()) >= inked {
					width++
				} else if width > 0 {
					break
				}
			}
			widths = append(widths, width)
		}
	}
	return stat.Quantile(widths, 0.4)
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
			columns[x] += float64(min(plane.At(top.Toward(bottom, (float64(i)+0.5)/stations).Pixel()), ink.Full))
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
