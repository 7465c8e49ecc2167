package generate

import (
	"context"
	"crypto/sha256"
	"slices"
	"strconv"

	"mazebot/commands"
	"mazebot/commands/internal/recipes"
	"mazebot/internal/phrase"
	"mazebot/maze"
)

// A set is the mazes of a worksheet, before their seeds are chosen.
type set struct {
	req             commands.Request
	recipe          recipes.Recipe // with the first seed to try
	firstSize, size int
	count           int
}

// describe returns "heart, sizes 23 to 51".
func (s set) describe() phrase.Text {
	sizes := phrase.Sprintf("size %d", s.size)
	if s.firstSize != s.size {
		sizes = phrase.Sprintf("sizes %d to %d", s.firstSize, s.size)
	}
	switch r := s.recipe; {
	case r.Shape != nil:
		return r.WithLevel(phrase.Sprintf("%s, %s", r.Shape.Title(), sizes))
	case r.Level != 0:
		return phrase.Sprintf("%v, %s", r.Level, sizes)
	}
	return sizes
}

// distinct takes consecutive seeds, but skips any that repeats a maze. Its sizes grow evenly.
func (s set) distinct(ctx context.Context) (sheets []recipes.Maze, err error) {
	const patience = 500 // repeats in a row
	seen := map[[sha256.Size]byte]bool{}
	for r, repeats := s.recipe, 0; len(sheets) < s.count; r.Seed++ {
		size := (s.firstSize + (s.size-s.firstSize)*len(sheets)/max(s.count-1, 1)) | 1
		next, err := r.Sized(size).Build(ctx, s.req)
		if err != nil {
			return nil, err
		}
		if walls := sha256.Sum256(next.Figure(false).JSON(nil)); !seen[walls] {
			sheets, seen[walls], repeats = append(sheets, next), true, 0
			s.req.Report(len(sheets), s.count)
		} else if repeats++; repeats == patience {
			return nil, phrase.Refuse("Size %d gave only %s. Use a larger %s, or %s.", s.size,
				phrase.Count(len(sheets), "different maze"), phrase.Option("size"),
				phrase.OptionValue("count", strconv.Itoa(len(sheets))))
		}
	}
	return sheets, nil
}

// rising spreads the sheets evenly over the sizes. Each has the shortest route on offer that is longer
// than the last, which leaves the most for those to come. A size that runs out passes its sheets on to the next.
func (s set) rising(ctx context.Context) (sheets []recipes.Maze, err error) {
	const offersPerSheet, mostOffers = 8, 32
	r, last, quiet := s.recipe, 0, commands.Request{} // the work is admitted, and only sheets are progress
	for size := s.firstSize; size <= s.size; size += 2 {
		rounds := []maze.Algorithm{maze.Prim}
		if size == s.size { // Prim's routes are too alike for many sheets of one size
			rounds = append(rounds, slices.Repeat([]maze.Algorithm{maze.Backtracker}, 4)...)
		}
		for _, algorithm := range rounds {
			wanted := s.sheetsUpTo(size) - len(sheets)
			if wanted == 0 {
				break
			}
			count := offersPerSheet * wanted
			if algorithm == maze.Prim {
				count = min(2*count, mostOffers)
			}
			r.Algorithm = algorithm
			offers, err := consecutive(ctx, quiet, r.Sized(size), count)
			if err != nil {
				return nil, err
			}
			r.Seed += uint32(len(offers))
			slices.SortStableFunc(offers, bySteps)
			for _, offer := range offers {
				if offer.Steps > last && wanted > 0 {
					sheets, last, wanted = append(sheets, offer), offer.Steps, wanted-1
				}
			}
		}
		s.req.Report(len(sheets), s.count)
	}
	if len(sheets) < s.count {
		return nil, phrase.Refuse("Up to size %d there are too few lengths of route for %d rising mazes. "+
			"Use a larger %s or a lower %s.", s.size, s.count, phrase.Option("size"), phrase.Option("count"))
	}
	return sheets, nil
}

// sheetsUpTo returns how many rising sheets should have a size or less. The first has firstSize, and the last size.
func (s set) sheetsUpTo(size int) int {
	if size == s.size {
		return s.count
	}
	return 1 + (s.count-1)*(size-s.firstSize+1)/(s.size-s.firstSize)
}
