package recipes

import (
	"math"

	"mazebot/commands/figure"
	"mazebot/internal/game"
	"mazebot/internal/phrase"
	"mazebot/maze"
	"mazebot/maze/tiling"
)

// levelSizes are those of a square maze when none is given. A recipe without a size depends on them.
var levelSizes = [...]int{maze.Easy: 13, maze.Medium: 21, maze.Hard: 35, maze.Expert: 61}

// sizeFor returns the size that a level picks. A shape gets about as many cells as a square, but
// stays near enough to its usual size to be recognised, and small enough to be played.
func (r Recipe) sizeFor(level maze.Level) int {
	s := r.Shape
	if s == nil {
		return levelSizes[level]
	}
	usual, err := s.tile(s.DefaultSize)
	if err != nil {
		return s.DefaultSize // building it says why
	}
	size := int(float64(s.DefaultSize*(levelSizes[level]/2)) / math.Sqrt(float64(usual.Cells())))
	size = min(max(size, s.MinSize, s.DefaultSize*int(level+1)/5), r.maxLevelSize())
	if !r.isWord() {
		size = min(size, game.MaxSize)
	}
	return s.firstTiled(size | 1)
}

// maxLevelSize is larger for a word, which has few cells for its length.
func (r Recipe) maxLevelSize() int {
	if r.isWord() {
		return tiling.MaxSize
	}
	return maze.MaxLevelSize
}

// checkLevel refuses what cannot go with the recipe's level.
func (r Recipe) checkLevel() error {
	level := phrase.Option("level")
	switch {
	case r.Level == 0:
	case r.Algorithm != maze.Prim:
		return figure.Conflict(level, "rewires Prim's maze", phrase.OptionValue("algorithm", string(r.Algorithm)))
	case r.Loops > 0:
		return figure.Conflict(level, "makes a maze with one route", phrase.Option("loops"))
	case r.Placement == maze.Farthest:
		return figure.Conflict(level, "builds the maze round its ends", phrase.OptionValue("ends", "farthest"))
	}
	return nil
}

// hasHarder reports whether Harder has anything to offer.
func (r Recipe) hasHarder() bool {
	side := max(r.Width, r.Height)
	return side < game.MaxSize || r.Level != maze.Expert && side <= r.maxLevelSize()
}

// Harder returns the recipe of the next level, at that level's size unless this one is larger. With no
// level it takes the first that has a larger size. An expert maze grows for as long as it can be played.
func (r Recipe) Harder() Recipe {
	if r.Level == maze.Expert {
		grow := func(side int) int { return max(side, min(side+20, game.MaxSize)) }
		r.Width, r.Height = grow(r.Width), grow(r.Height)
		return r
	}
	level := r.Level + 1
	for r.Level == 0 && level < maze.Expert && (level == maze.Easy || r.sizeFor(level) <= max(r.Width, r.Height)) {
		level++
	}
	size := r.sizeFor(level)
	r.Width, r.Height, r.Level = max(r.Width, size), max(r.Height, size), level
	if r.Algorithm, r.Loops = maze.Prim, 0; r.Placement == maze.Farthest {
		r.Placement = maze.Corners
	}
	return r
}
