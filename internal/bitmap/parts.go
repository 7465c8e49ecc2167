package bitmap

import (
	"encoding/binary"
	"image"
	"iter"
	"slices"

	"mazebot/internal/stat"
)

// A Part is a connected set of pixels with one value.
type Part struct {
	Runs  []Run // in reading order
	Box   image.Rectangle
	Area  int
	Value uint8
}

// A Run is the pixels of row Y from column Left up to Right.
type Run struct{ Y, Left, Right int32 }

// Rect returns the run as a rectangle.
func (r Run) Rect() image.Rectangle {
	return image.Rectangle{image.Pt(int(r.Left), int(r.Y)), image.Pt(int(r.Right), int(r.Y)+1)}
}

// Add adds a run that comes after the others.
func (p *Part) Add(run Run) {
	p.Runs, p.Box, p.Area = append(p.Runs, run), p.Box.Union(run.Rect()), p.Area+int(run.Right-run.Left)
}

// Points yields the part's pixels in reading order.
func (p Part) Points() iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for _, run := range p.Runs {
			for x := run.Left; x < run.Right; x++ {
				if !yield(image.Pt(int(x), int(run.Y))) {
					return
				}
			}
		}
	}
}

// Count returns how many of the part's pixels pass a test.
func (p Part) Count(test func(image.Point) bool) (n int) {
	for at := range p.Points() {
		if test(at) {
			n++
		}
	}
	return n
}

// First returns the part's first pixel in reading order.
func (p Part) First() image.Point { return p.Runs[0].Rect().Min }

// Touches reports whether the part has a pixel in a rectangle.
func (p Part) Touches(r image.Rectangle) bool {
	return p.Box.Overlaps(r) && slices.ContainsFunc(p.Runs, func(run Run) bool { return run.Rect().Overlaps(r) })
}

// Has reports whether a pixel is one of the part's.
func (p Part) Has(at image.Point) bool { return p.Touches(Around(at, 0)) }

// Span returns the longer side of the part's box.
func (p Part) Span() int { return Span(p.Box) }

// Outline returns the length of the part's edges, those of its holes included, in
// sides of pixels.
func (p Part) Outline() int {
	length, above := 2*len(p.Runs)+2*p.Area, 0
	for _, run := range p.Runs {
		for p.Runs[above].Y < run.Y-1 || p.Runs[above].Y < run.Y && p.Runs[above].Right <= run.Left {
			above++
		}
		for i := above; p.Runs[i].Y < run.Y && p.Runs[i].Left < run.Right; i++ {
			length -= 2 * int(min(run.Right, p.Runs[i].Right)-max(run.Left, p.Runs[i].Left))
		}
	}
	return length
}

// A Connectivity says which pixels are neighbours.
type Connectivity int32

// Walls are joined by their corners too, so floor must be joined by its sides.
const (
	BySides Connectivity = iota
	ByCorners
)

// maxRuns bounds the memory that noise can take. A maze with a wall every eight
// pixels has fewer, at the largest size that is traced.
const maxRuns = 500_000

// Parts returns the connected parts of a mask, in reading order. A mask that is too
// fine-grained to be a drawing has none.
func Parts(m *Mask, c Connectivity) []Part {
	runs := runsOf(m)
	value := func(r Run) uint8 { return m.Pix[m.Index(r.Rect().Min)] }
	parent := make([]int32, len(runs)) // a union-find forest, whose roots are first runs
	size := make([]int32, len(runs))   // how many runs each root has
	root := func(i int32) int32 {
		for parent[i] != i {
			parent[i] = parent[parent[i]]
			i = parent[i]
		}
		return i
	}
	above, reach, count := 0, int32(c), len(runs)
	for i, run := range runs {
		parent[i], size[i] = int32(i), 1
		for runs[above].Y < run.Y-1 || runs[above].Y < run.Y && runs[above].Right+reach <= run.Left {
			above++
		}
		for j := above; runs[j].Y < run.Y && runs[j].Left < run.Right+reach; j++ {
			if a, b := root(int32(i)), root(int32(j)); a != b && value(runs[j]) == value(run) {
				parent[max(a, b)], size[min(a, b)] = min(a, b), size[a]+size[b]
				count--
			}
		}
	}
	parts, partOf := make([]Part, 0, count), make([]int32, len(runs)) // partOf is set for the roots
	for i, run := range runs {
		if int(parent[i]) == i {
			partOf[i], parts = int32(len(parts)), append(parts, Part{Runs: make([]Run, 0, size[i]), Value: value(run)})
		}
		parts[partOf[root(int32(i))]].Add(run)
	}
	return parts
}

// PartAt returns the part, joined by its sides, that has a pixel. It is empty if the mask lacks that.
func PartAt(m *Mask, at image.Point) Part {
	for _, part := range Parts(m, BySides) {
		if part.Has(at) {
			return part
		}
	}
	return Part{}
}

// BoxOf returns the rectangle round some parts.
func BoxOf(parts []Part) (box image.Rectangle) {
	for _, p := range parts {
		box = box.Union(p.Box)
	}
	return box
}

// MaskOf returns the pixels of some parts that lie in a rectangle.
func MaskOf(parts []Part, r image.Rectangle) *Mask {
	m := New[uint8](r)
	for _, p := range parts {
		m.Paint(p, 1)
	}
	return m
}

// AreaOf returns how many pixels some parts have.
func AreaOf(parts []Part) int { return stat.Sum(parts, func(p Part) int { return p.Area }) }

func runsOf(m *Mask) []Run {
	var runs []Run
	for y := m.Rect.Min.Y; y < m.Rect.Max.Y; y++ {
		row := m.Row(y, m.Rect.Min.X, m.Rect.Max.X)
		for x := 0; x < len(row); {
			from, value := x, row[x]
			eight := uint64(value) * 0x0101010101010101
			for x+8 <= len(row) && binary.LittleEndian.Uint64(row[x:]) == eight {
				x += 8
			}
			for x < len(row) && row[x] == value {
				x++
			}
			if value != 0 {
				runs = append(runs, Run{int32(y), int32(m.Rect.Min.X + from), int32(m.Rect.Min.X + x)})
			}
		}
		if len(runs) > maxRuns {
			return nil
		}
	}
	return runs
}
