package trace

import (
	"image"
	"slices"

	"mazebot/maze/mapfile/internal/picture/bitmap"
	"mazebot/maze/mapfile/internal/picture/find"
)

// Fault says why a route between the ends that a picture shows is no answer to a maze, so that the
// ends or the walls must have been misread. It returns "" for a sound route.
func Fault(m *find.Maze, route []image.Point) string {
	const step = 8
	var box image.Rectangle
	outermost := 0
	for i, p := range route {
		box = box.Union(bitmap.Around(p, 0))
		if i%step == 0 && isOutermost(m, p) {
			outermost += step
		}
	}
	switch {
	case 5*max(box.Dx(), box.Dy()) < max(m.Box.Dx(), m.Box.Dy()):
		return "The route between what look like the ends uses only a sliver of the maze."
	case keepsToFloor(Extend(route[:1:1], route[len(route)-1]), m):
		return "No wall stands between what look like the ends."
	case 100*outermost > 97*len(route):
		return "The route between what look like the ends only runs round the outside of the maze."
	}
	return ""
}

// isOutermost reports a pixel that has no other corridor between it and the outside, in some direction.
func isOutermost(m *find.Maze, from image.Point) bool {
	return slices.ContainsFunc([]image.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}}, func(step image.Point) bool {
		p := from
		for range int(m.Corridor) + 2 {
			if m.Ground.At(p) >= find.Floor {
				p = p.Add(step)
			}
		}
		for m.Ground.At(p) == find.Wall {
			p = p.Add(step)
		}
		return m.Ground.At(p) == find.Outside
	})
}
