package grid

import (
	"image"
	"slices"

	"mazebot/internal/bitmap"
	"mazebot/internal/phrase"
	"mazebot/internal/read/draft"
	"mazebot/internal/stat"
	"mazebot/maze"
)

// readColours takes a green and a red spot as the ends, and decides what lies
// under any colour.
func (s *sampler) readColours(g *Grid) error {
	var spots []image.Rectangle
	for _, c := range []struct {
		tone tone
		name string
		role draft.Role
	}{{green, "the green mark", draft.Start}, {red, "the red mark", draft.Goal}} {
		spot := s.bounds(c.tone)
		reach := max(2.2*s.x.period, 0.08*float64(bitmap.Span(s.box)))
		if spot.Empty() || float64(bitmap.Span(spot)) > reach {
			continue // none, or a drawn route
		}
		p, ok := s.markedSquare(spot)
		if !ok || len(g.Marks) > 0 && g.Marks[0].Point == p {
			return ErrNone
		}
		s.squares.Set(draft.Pixel(p), seenFloor)
		g.Marks = append(g.Marks, draft.Mark{Point: p, Name: phrase.Sprintf("%s", c.name), Role: c.role})
		spots = append(spots, spot)
	}
	marked := stat.Sum(spots, func(spot image.Rectangle) int { return s.count(spot.Inset(-2)).colours() })
	if g.HasOtherColours = s.count(s.Rect).colours() > marked; g.HasOtherColours {
		s.readOtherSpots(g)
	}
	return s.uncover(g, spots)
}

// readOtherSpots finds the spots of other colours, and takes them as marks if they make up two.
func (s *sampler) readOtherSpots(g *Grid) {
	const most = 12
	coloured := bitmap.Where(s.Rect, func(i int) bool { return s.Pix[i] == otherColour })
	for _, part := range bitmap.Parts(coloured, bitmap.ByCorners) {
		p, ok := s.markedSquare(part.Box)
		isMarked := slices.ContainsFunc(g.Marks, func(m draft.Mark) bool { return m.Point == p })
		switch room := s.x.period - s.x.wall; {
		case float64(part.Area) < room*room/16 || isMarked || slices.Contains(g.Spots, p): // a fringe
		case !ok || float64(part.Span()) > 1.5*s.x.period || len(g.Spots) == most:
			g.Spots = nil
			return
		default:
			g.Spots = append(g.Spots, p)
		}
	}
	if len(g.Marks)+len(g.Spots) > 2 {
		return
	}
	for _, p := range g.Spots {
		g.Marks = append(g.Marks, draft.Mark{Point: p, Name: phrase.Sprintf("a coloured mark")})
		if g.Marks[0].Role == draft.Goal {
			slices.Reverse(g.Marks)
		}
	}
}

// markedSquare returns the open square that a spot lies on or, from the margin,
// points at.
func (s *sampler) markedSquare(spot image.Rectangle) (maze.Point, bool) {
	middle := bitmap.Centre(spot)
	p := s.SquareAt(middle)
	// A spot in a door is much wider than a thin rim, and its middle may be a pixel off that.
	for _, step := range bitmap.Sides() {
		door := s.SquareAt(middle.Add(step.Mul(bitmap.Span(spot) / 4)))
		isDoor := draft.OnBorder(door, s.y.squares, s.x.squares) && s.squares.At(draft.Pixel(door)) != seenWall
		if s.x.thin() && isDoor && !draft.OnBorder(p, s.y.squares, s.x.squares) {
			p = door
		}
	}
	near := middle.In(s.box.Inset(-2 * int(s.x.period)))
	isWall := s.x.thin() && float64(min(spot.Dx(), spot.Dy())) < min(1.5*s.x.wall+2, float64(bitmap.Span(spot))/2) &&
		!draft.OnBorder(p, s.y.squares, s.x.squares) // only in the rim is a coloured bar a mark
	return p, near && !isWall && s.squares.At(draft.Pixel(p)) != seenWall
}

// uncover opens the squares under a line of colour, as of a drawn route. A patch
// could hide anything, and is refused.
func (s *sampler) uncover(g *Grid, spots []image.Rectangle) error {
	if 3*stat.Count(s.squares.Pix, func(k squareKind) bool { return k == covered }) > len(s.squares.Pix) {
		return ErrNone
	}
	isCovered := func(row, col int) bool { return s.squares.At(image.Pt(col, row)) == covered }
	opened, underSpots := false, 0
	for i, seen := range s.squares.Pix {
		if seen != covered {
			continue
		}
		p := draft.Square(s.squares.Point(i))
		inSpot := slices.ContainsFunc(spots, s.Middle(p).In)
		switch {
		case isCovered(p.Row+1, p.Col) && isCovered(p.Row, p.Col+1) && isCovered(p.Row+1, p.Col+1),
			inSpot && !s.x.thin():
			return ErrHidden
		case inSpot && draft.OnBorder(p, s.y.squares, s.x.squares):
			s.squares.Pix[i] = seenWall
		case inSpot && (p.Row+p.Col)%2 == 1:
			if underSpots++; underSpots > len(spots) {
				return ErrHidden // a mark covers more than the way out of its room
			}
			fallthrough
		default:
			opened = true
		}
	}
	if opened {
		g.Notes.Add("Took what lies under the picture's colours as open.")
	}
	return nil
}
