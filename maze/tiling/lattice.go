package tiling

import (
	"cmp"
	"image"
	"slices"
)

// A lattice collects cells that are polygons with whole coordinates, and finds their shared sides.
type lattice struct {
	unit    Point // the length of a step across, and of one down
	centres []Point
	edges   []edge
	bounds  image.Rectangle
}

// An edge is a side of one cell. It points right or else down, whichever cell it belongs to.
type edge struct {
	key      uint64 // the same for the two cells that share it; it sorts the edges of a line into a run
	from, to image.Point
	cell     int32
	isLeft   bool // the cell is on its left
}

// A door is the side of a cell that begins at one of its corners.
type door struct{ cell, corner int }

// add adds a cell by its corners, in clockwise order.
func (l *lattice) add(corners ...image.Point) {
	var sum image.Point
	for i, from := range corners {
		e := edge{from: from, to: corners[(i+1)%len(corners)], cell: int32(len(l.centres))}
		if e.isLeft = cmp.Or(e.to.X-from.X, e.to.Y-from.Y) < 0; e.isLeft {
			e.from, e.to = e.to, e.from
		}
		way := e.to.Sub(e.from)
		for _, field := range [...]int{way.X<<3 + way.Y, e.from.Y*way.X - e.from.X*way.Y, e.from.X, e.from.Y} {
			e.key = e.key<<16 | uint64(field+1<<15)
		}
		l.edges, sum = append(l.edges, e), sum.Add(from)
		l.bounds = l.bounds.Union(image.Rectangle{from, from.Add(image.Pt(1, 1))})
	}
	n := float64(len(corners))
	l.centres = append(l.centres, Point{float64(sum.X) / n, float64(sum.Y) / n})
}

// tiling returns the cells so far, with the doors of the start and the goal.
func (l *lattice) tiling(start, goal door) *Tiling {
	place := func(x, y float64) Point {
		return Point{(x - float64(l.bounds.Min.X)) * l.unit.X, (y - float64(l.bounds.Min.Y)) * l.unit.Y}
	}
	corner := func(p image.Point) Point { return place(float64(p.X), float64(p.Y)) }
	t := &Tiling{size: corner(l.bounds.Max.Sub(image.Pt(1, 1))), centres: l.centres}
	for i, c := range t.centres {
		t.centres[i] = place(c.X, c.Y)
	}
	sides := len(l.edges) / len(l.centres)
	doors := [2]edge{l.edges[start.cell*sides+start.corner], l.edges[goal.cell*sides+goal.corner]}
	slices.SortFunc(l.edges, func(a, b edge) int { return cmp.Compare(a.key, b.key) })
	for i, e := range l.edges {
		if i == 0 || e.key != l.edges[i-1].key {
			t.borders = append(t.borders, Border{corner(e.from), corner(e.to), 0, Outside, Outside})
		}
		last := len(t.borders) - 1
		if e.isLeft {
			t.borders[last].Left = e.cell
		} else {
			t.borders[last].Right = e.cell
		}
		if n := slices.Index(doors[:], e); n >= 0 {
			t.ends[n] = end{e.cell, int32(last)}
		}
	}
	return t
}
