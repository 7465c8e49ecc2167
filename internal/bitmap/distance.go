package bitmap

import (
	"bytes"
	"image"
	"math"
	"slices"
)

// Distances are whole numbers, in which a step to the next pixel has these lengths.
const (
	Step         = 5
	DiagonalStep = 7
)

// Distances returns how far each pixel is from the nearest pixel of a mask, as a
// chamfer distance: within 8% of the true one, and found in two passes.
func Distances(m *Mask) *Plane[uint16] {
	const far = math.MaxUint16 - DiagonalStep
	d, width := New[uint16](m.Rect), m.Rect.Dx()
	// The first pass spreads the distances down and to the right, and the second up and to the left.
	before := slices.Repeat([]uint16{far}, width)
	for at := 0; at < len(d.Pix); at += width {
		row, set := d.Pix[at:][:width], m.Pix[at:][:width]
		last, behind, over := far, far, int(before[0])
		for x, ahead := range before[1:width] {
			fromAbove := min(over+Step, min(behind, int(ahead))+DiagonalStep, far)
			if set[x] != 0 {
				fromAbove = 0
			}
			last = min(fromAbove, last+Step)
			row[x], behind, over = uint16(last), over, int(ahead)
		}
		if before = row; set[width-1] == 0 {
			row[width-1] = uint16(min(over+Step, behind+DiagonalStep, last+Step, far))
		}
	}
	for at := len(d.Pix) - width; at >= 0 && width > 0; at -= width {
		row := d.Pix[at:][:width]
		last, behind, over := far, far, int(before[width-1])
		for x := width - 1; x > 0; x-- {
			ahead := int(before[x-1])
			last = min(int(row[x]), over+Step, min(behind, ahead)+DiagonalStep, last+Step)
			row[x], behind, over = uint16(last), over, ahead
		}
		row[0], before = uint16(min(int(row[0]), over+Step, behind+DiagonalStep, last+Step)), row
	}
	return d
}

// FartherThan returns the pixels of a rectangle that are more than a distance from a part. For a part with
// few runs, that is far quicker than Distances.
func FartherThan(distance int, from Part, r image.Rectangle) *Mask {
	far := &Mask{r, bytes.Repeat([]byte{1}, Area(r))}
	for dy := -distance / Step; dy <= distance/Step; dy++ {
		const extra = DiagonalStep - Step
		down := max(dy, -dy)
		dx := min((distance-extra*down)/Step, (distance-Step*down)/extra)
		for _, run := range from.Runs {
			if y := int(run.Y) + dy; r.Min.Y <= y && y < r.Max.Y {
				left := min(max(int(run.Left)-dx, r.Min.X), r.Max.X)
				clear(far.Row(y, left, max(min(int(run.Right)+dx, r.Max.X), left)))
			}
		}
	}
	return far
}

// Walk returns one more than the steps to each pixel of a mask from the nearest origin, or 0 if
// none reaches it. Neither the mask nor an origin may lie on the plane's edge.
func Walk(open *Mask, c Connectivity, origins ...image.Point) *Plane[int32] {
	walk, width := New[int32](open.Rect), open.Rect.Dx()
	moves := []int{-1, 1, -width, width}
	if c == ByCorners {
		moves = append(moves, -width-1, -width+1, width-1, width+1)
	}
	var wave, next []int
	for _, p := range origins {
		walk.Pix[walk.Index(p)], wave = 1, append(wave, walk.Index(p))
	}
	for ; len(wave) > 0; wave, next = next, wave[:0] {
		for _, i := range wave {
			for _, move := range moves {
				if j := i + move; open.Pix[j] != 0 && walk.Pix[j] == 0 {
					walk.Pix[j], next = walk.Pix[i]+1, append(next, j)
				}
			}
		}
	}
	return walk
}

// CheapestRoute returns the cheapest route over open pixels, or nil. It is Dijkstra's search,
// with a ring of buckets for a queue because costs are small whole numbers.
// The mask's edge must be closed.
func CheapestRoute(open *Mask, cost func(i int) uint32, start, goal image.Point) []image.Point {
	const buckets = 1 << 12             // more than the dearest step
	if !PartAt(open, start).Has(goal) { // far quicker than a search that fails
		return nil
	}
	width := open.Rect.Dx()
	moves := [...]struct{ across, down int }{
		{1, 0}, {-1, 0}, {0, width}, {0, -width}, {1, width}, {1, -width}, {-1, width}, {-1, -width},
	}
	total := make([]uint32, len(open.Pix)) // of the cheapest known way, or 0
	cameBy := make([]uint8, len(open.Pix))
	first, last := open.Index(start), open.Index(goal)
	queue := make([][]int32, buckets)
	total[first], queue[1] = 1, []int32{int32(first)}
	for now := uint32(1); total[last] == 0 || now < total[last]; now++ {
		for _, entry := range queue[now%buckets] {
			i := int(entry)
			if total[i] != now {
				continue // a cheaper way was found after this one was queued
			}
			here := cost(i)
			for n, move := range moves {
				next, sum := i+move.across+move.down, now+here*Step
				if n >= 4 {
					sum = now + here*DiagonalStep
				}
				isClear := open.Pix[next]&open.Pix[i+move.across]&open.Pix[i+move.down] != 0
				if isClear && (total[next] == 0 || sum < total[next]) {
					total[next], cameBy[next] = sum, uint8(n)
					queue[sum%buckets] = append(queue[sum%buckets], int32(next))
				}
			}
		}
		queue[now%buckets] = queue[now%buckets][:0]
	}
	route := []image.Point{goal}
	for i := last; i != first; {
		i -= moves[cameBy[i]].across + moves[cameBy[i]].down
		route = append(route, open.Point(i))
	}
	slices.Reverse(route)
	return route
}
