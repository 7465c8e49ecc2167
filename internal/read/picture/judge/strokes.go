package judge

import (
	"image"
	"slices"

	"mazebot/internal/bitmap"
	"mazebot/internal/read/picture/find"
)

// pale is the share of bold under which a line is too faint for any reading.
const pale = 0.45

// wallsAcross returns the walls that a route through a found maze crosses in the original.
func (o original) wallsAcross(route []image.Point, m *find.Maze) []line {
	const hall = 0.8 // corridors from the nearest wall
	pitch := int(o.corridor + o.wall)
	colours, darkness := make([]bitmap.RGB, len(route)), make([]float32, len(route))
	for i, p := range route {
		colours[i] = o.smoothed(p)
	}
	floors := make([]bitmap.RGB, len(route)/pitch+1) // of each room
	for room := range floors {
		near := slices.Clone(around(colours, room*pitch+pitch/2, pitch))
		slices.SortFunc(near, func(a, b bitmap.RGB) int { return int(a.Sum() - b.Sum()) })
		floors[room] = near[len(near)/2]
	}
	for i, c := range colours {
		darkness[i] = difference(floors[i/pitch], c)
	}
	var peaks []int
	strongest := make([]line, len(floors))
	for i, d := range darkness {
		isLighter := func(other float32) bool { return other < d/2 }
		if d >= grain && d == slices.Max(around(darkness, i, int(o.wall)+1)) && (i == 0 || d != darkness[i-1]) &&
			slices.ContainsFunc(darkness[max(i-pitch, 0):i], isLighter) &&
			slices.ContainsFunc(darkness[i:min(i+pitch, len(route))], isLighter) {
			peaks, strongest[i/pitch].contrast = append(peaks, i), max(strongest[i/pitch].contrast, d)
		}
	}
	var walls []line
	standsOut := o.overRuling(strongest)
	isRuled := max(o.ruling, usualContrast(strongest)) > 2*grain
	for _, i := range peaks {
		d, at, fromEnd := darkness[i], m.FromPicture(route[i]), min(i, len(route)-i)
		if d <= standsOut || fromEnd < 3*pitch && m.HasSpotAt(at) { // too faint, or an end's mark
			continue
		}
		isInked := func(p image.Point) bool { return difference(floors[i/pitch], o.smoothed(p)) > d/2 }
		stroke, tips := o.follow(route[i], isInked, m)
		width := o.widthAcross(around(route, i, 2*pitch), stroke, tips, d)
		// Where many walls are lost, they join up and run beside the route too. The reading has a hall there.
		isInHall := float64(m.Clearance.At(at)) > hall*m.Corridor*bitmap.Step
		if isInHall && len(tips) > 0 && d < pale*o.bold && fromEnd > pitch {
			width = o.wall
		}
		// Among other lines, a thin one has to be the darker to stand out.
		if width > 0 && (!isRuled || d*float32(width/o.wall) > standsOut) {
			walls = append(walls, line{route[i], d, stroke})
		}
	}
	return walls
}

func difference(a, b bitmap.RGB) float32 { return max(a.Minus(b).Strength(), b.Minus(a).Strength()) }

// around returns the items that are at most some places from one.
func around[T any](items []T, i, reach int) []T {
	return items[max(i-reach, 0):min(i+reach+1, len(items))]
}

// smoothed returns a pixel's colour with less of the grain.
func (o original) smoothed(p image.Point) bitmap.RGB {
	sum := o.colour(p).Times(2)
	for _, step := range bitmap.Sides() {
		sum = sum.Plus(o.colour(p.Add(step)))
	}
	return sum.Times(1.0 / 6)
}

// follow returns the stroke that a pixel is on, and its tips: where it meets a wall, or leads far away.
// It returns none if that is a patch.
func (o original) follow(from image.Point, isInked func(image.Point) bool, m *find.Maze) (stroke, tips []image.Point) {
	const farthest, longest = 2, 16 // pitches
	pitch, halo := o.corridor+o.wall, uint16((1.5+m.WallWidth/6)*bitmap.Step)
	seen := bitmap.New[uint8](bitmap.Around(from, int(farthest*pitch)))
	stroke = []image.Point{from}
	for i := 0; i < len(stroke); i++ {
		if float64(len(stroke)) > longest*pitch*(o.wall+2) {
			return nil, nil
		}
		p := stroke[i]
		if at := m.FromPicture(p); at.In(m.Ground.Rect) && m.Clearance.At(at) <= halo || !p.In(seen.Rect.Inset(1)) {
			tips = append(tips, p)
			continue
		}
		for q := range bitmap.Points(bitmap.Around(p, 1)) {
			if seen.At(q) == 0 && isInked(q) {
				stroke = append(stroke, q)
			}
			seen.Set(q, 1)
		}
	}
	return stroke, tips
}

// widthAcross returns about how wide a stroke is that bars a stretch of route, or 0 if it is no wall. A pen's
// line goes along with the route, an icon is broad, and a letter is loose. A stroke that is too pale for any
// reading need meet a wall on only one side.
func (o original) widthAcross(route, stroke, tips []image.Point, contrast float32) float64 {
	const beside, longest = 0.45, 1.7 // corridors
	nearest := func(p image.Point) (best int) {
		for i := 0; i < len(route); i += int(o.corridor/8) + 1 {
			if bitmap.Between(p, route[i]) < bitmap.Between(p, route[best]) {
				best = i
			}
		}
		return best
	}
	var left, right bool
	for _, p := range tips {
		near := around(route, nearest(p), int(o.corridor/4)+1)
		aside := bitmap.VectorTo(near[len(near)-1].Sub(near[0])).Cross(bitmap.VectorTo(p.Sub(near[len(near)/2])))
		left, right = left || aside < 0, right || aside > 0
	}
	if isPale := contrast < pale*o.bold; !left && !right || left != right && !isPale {
		return 0
	}
	first, last, width := len(route), 0, 0.0
	for _, p := range stroke {
		if i := nearest(p); bitmap.Between(p, route[i]) < beside*o.corridor {
			first, last, width = min(first, i), max(last, i), width+1/(2*beside*o.corridor)
		}
	}
	if float64(last-first) > longest*o.corridor+o.wall || width > 2.2*(o.wall+2) ||
		float64(len(stroke)) < o.corridor/2 {
		return 0
	}
	return width
}
