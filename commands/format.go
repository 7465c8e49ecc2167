package commands

import (
	"fmt"

	"mazebot/maze"
	"mazebot/render"
)

// The values of the format option.
const (
	formatEmoji = "emoji"
	formatPNG   = "png"
	formatText  = "text"
	formatGIF   = "gif"
)

func formatOption(description string) Option {
	return Option{Name: "format", Description: description, Choices: []string{formatEmoji, formatPNG, formatText, formatGIF}}
}

// The longest sides of emoji grids in a chat. A bare one is held by maxElements,
// and one in a code block by the width of a screen.
const (
	maxBareEmoji   = 13
	maxFencedEmoji = 31
)

func longSide(m *maze.Maze) int { return max(m.Rows(), m.Cols()) }

// A figure is a scene and the ways to put it in a file.
type figure struct {
	render.Scene
	name    string // of its files, less the extension
	animate func() []byte
}

// show adds a figure to the reply. With no format, it is drawn in a terminal, and
// in a chat it is emoji if they fit bare and otherwise a picture.
func (r *Reply) show(f figure, format string, display Display) {
	r.scene = &f.Scene
	side := longSide(f.Maze)
	switch {
	case format == formatText:
		r.attachText(f)
	case format == formatGIF:
		r.Files = append(r.Files, File{f.name + ".gif", "image/gif", "An animation. " + describe(f.Scene), f.animate()})
	case format == "" && display != Chat:
		r.Grid = f.Terminal(display == ColourTerminal)
	case format == formatEmoji && display != Chat:
		r.Grid = f.Emoji()
	case format == "" && side <= maxBareEmoji, format == formatEmoji && side <= maxFencedEmoji:
		r.showEmoji(f.Scene)
	default:
		if format == formatEmoji {
			r.note("An emoji grid fits a message only up to %d squares a side, so this is a picture.", maxFencedEmoji)
		}
		r.Files = append(r.Files, File{f.name + ".png", "image/png", describe(f.Scene), f.PNG()})
	}
}

func (r *Reply) showEmoji(s render.Scene) {
	r.Grid, r.fenced = s.Emoji(), longSide(s.Maze) > maxBareEmoji
	if r.fenced {
		r.note("Discord shows only %d emoji outside a code block. A phone may wrap these rows.", maxElements)
	}
}

func (r *Reply) attachText(f figure) {
	description := "The maze as text: 0 is open and 1 is wall."
	if f.Solution != nil {
		description += " 2 is the route, and 3 was tried and given up."
	}
	r.Files = append(r.Files, File{f.name + ".txt", "text/plain; charset=utf-8", description, f.Digits()})
}

// describe returns a picture's alt text.
func describe(s render.Scene) string {
	text := fmt.Sprintf("A maze of %s and %s. A green disc marks the start at %v", count(s.Maze.Rows(), "row"), count(s.Maze.Cols(), "column"), s.Ends.Start)
	if goal, ok := s.Goal(); ok {
		text += fmt.Sprintf(", and a red diamond the goal at %v", goal)
	}
	switch {
	case s.Solution == nil:
		return text + "."
	case s.Solution.Solved():
		return text + ". A blue route joins them in " + count(s.Solution.Steps(), "step") + "."
	}
	return text + ". There is no way through; the area within reach is yellow."
}
