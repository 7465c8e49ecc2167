package recipes

import (
	"strconv"

	"mazebot/commands"
	"mazebot/commands/figure"
	"mazebot/internal/game"
	"mazebot/internal/phrase"
	"mazebot/maze"
	"mazebot/maze/tiling"
)

// LargestWord is the largest size of any printed maze.
const LargestWord = 301

// LargestPrinted returns the size at which a corridor is about 1.5 mm wide, with 1, 2 or 4 mazes on a page.
// A word can be larger, because it lies along the page.
func (r Recipe) LargestPrinted(perPage int) int {
	if r.isWord() {
		return map[int]int{1: LargestWord, 2: 211, 4: 121}[perPage]
	}
	return map[int]int{1: figure.MaxPrintedSide, 2: 141, 4: 101}[perPage]
}

func (r Recipe) isWord() bool { return r.Shape != nil && r.Shape.Option == "word" }

// IsForPlaying reports whether a call asks for a maze that can only be played.
func IsForPlaying(c commands.Call) bool { return c.On("fog") || c.Display == commands.Playing }

// largest returns the lowest of the limits on the recipe's size, and what is wrong with one beyond it.
func (r Recipe) largest(c commands.Call) (most int, fault phrase.Text) {
	most, fault = maze.MaxSize, phrase.Sprintf("too large")
	if r.Shape != nil {
		most = tiling.MaxSize
	}
	if r.Level != 0 {
		most, fault = r.maxLevelSize(), phrase.Sprintf("too large for %s", phrase.Option("level"))
	}
	if IsForPlaying(c) && !r.isWord() {
		most, fault = game.MaxSize, phrase.Sprintf("too large to play")
	}
	out, _ := figure.ReadOutput(c) // the command reports any error
	perPage := c.Int("per-page", 1)
	switch printed := r.LargestPrinted(int(perPage)); {
	case out.Format != figure.PDF || printed >= most:
		return most, fault
	case c.Given("per-page"):
		return printed, phrase.Sprintf("too fine to print with %d on a page", perPage)
	default:
		return printed, phrase.Sprintf("too fine to print, though %s can be enlarged", figure.AskFor(figure.SVG))
	}
}

// withSides gives the recipe the sides that a call asks for, or else its default size, lowered to any limit.
// A refusal gives a range that works with all the call's other options.
func (r Recipe) withSides(c commands.Call) (Recipe, error) {
	least, tooSmall := maze.MinSize, phrase.Sprintf("too small")
	most, tooLarge := r.largest(c)
	if r.Shape != nil {
		least, tooSmall = r.Shape.MinSize, phrase.Sprintf("too small for %s", r.Shape.Typed())
	}
	if least > most {
		return r, phrase.Refuse("%s needs size %d, which is %s. Use a shorter word.", r.Shape.Typed(), least, tooLarge)
	}
	for _, name := range []string{"size", "width", "height"} {
		value, given := c.Values[name]
		n, err := strconv.Atoi(value)
		fault := tooLarge
		switch {
		case !given || n >= maze.MinSize && n|1 >= least && n <= most:
			continue
		case err != nil && n == 0:
			fault = phrase.Sprintf("not a whole number")
		case n < least:
			fault = tooSmall
		}
		return r, phrase.Refuse("%s is %s. Use a %s from %d to %d, or leave it out.",
			phrase.OptionText(name, value), fault, name, min(r.smallestSure(c, least), most), most)
	}
	if !c.Given("size") {
		r = r.Sized(min(r.defaultSize(), most))
	}
	width, height := r.Asked(c.Values)
	r.Width, r.Height = width|1, height|1
	return r, nil
}

// smallestSure returns the first size from least that nothing else refuses: a thin stencil, or
// a worksheet, which needs many different mazes and, if they rise, many lengths of route.
func (r Recipe) smallestSure(c commands.Call, least int) int {
	if c.Given("per-page") {
		least = max(least, 15)
	}
	if c.On("rising") {
		least += int(c.Int("count", 1))
	}
	return r.Shape.firstTiled(least | 1)
}
