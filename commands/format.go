package commands

import (
	"fmt"
	"slices"

	"mazebot/internal/phrase"
	"mazebot/maze"
	"mazebot/render"
)

// A Format is a value of the format option.
type Format struct {
	Name      string
	Extension string // of a file in this format, such as ".png"; empty if it has none of its own
	Binary    bool   // a terminal cannot show it

	heavy bool // it needs admission at any size
	show  func(*Reply, figure)
}

// The formats that commands choose by themselves.
const (
	formatEmoji = "emoji"
	formatPNG   = "png"
	formatText  = "text"
	formatGIF   = "gif"
	formatSteps = "steps"
)

// Formats returns every format. A command's format option says which it offers.
func Formats() []Format {
	return []Format{
		{Name: formatEmoji, show: (*Reply).showEmojiOrPNG},
		{Name: formatPNG, Extension: ".png", Binary: true, show: (*Reply).attachPNG},
		{Name: formatText, Extension: ".txt", show: (*Reply).attachText},
		{Name: formatGIF, Extension: ".gif", Binary: true, heavy: true, show: (*Reply).attachGIF},
		{Name: formatSteps, show: (*Reply).showSteps},
	}
}

// formatOption offers all the formats but the named ones.
func formatOption(description string, except ...string) Option {
	o := Option{Name: "format", Description: description}
	for _, f := range Formats() {
		if !slices.Contains(except, f.Name) {
			o.Choices = append(o.Choices, f.Name)
		}
	}
	return o
}

// findFormat returns the format of a name. With no name, a maze is drawn in a
// terminal, and in a chat it is emoji if they fit bare and otherwise a picture.
func findFormat(name string) Format {
	for _, f := range Formats() {
		if f.Name == name {
			return f
		}
	}
	return Format{show: (*Reply).showDefault}
}

const plainText = "text/plain; charset=utf-8"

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

// show adds a figure to the reply, in the format of a name.
func (r *Reply) show(f figure, format string) {
	r.scene = &f.Scene
	findFormat(format).show(r, f)
}

func (r *Reply) showDefault(f figure) {
	switch {
	case r.display != Chat:
		r.Grid = f.Terminal(r.display == ColourTerminal)
	case longSide(f.Maze) <= maxBareEmoji:
		r.showEmoji(f.Scene)
	default:
		r.attachPNG(f)
	}
}

func (r *Reply) showEmojiOrPNG(f figure) {
	switch {
	case r.display != Chat:
		r.Grid = f.Emoji()
	case longSide(f.Maze) <= maxFencedEmoji:
		r.showEmoji(f.Scene)
	default:
		r.note("An emoji grid fits a message only up to %d squares a side, so this is a picture.", maxFencedEmoji)
		r.attachPNG(f)
	}
}

func (r *Reply) attachPNG(f figure) {
	r.Files = append(r.Files, File{f.name + ".png", "image/png", describe(f.Scene), f.PNG()})
}

func (r *Reply) attachGIF(f figure) {
	r.Files = append(r.Files, File{f.name + ".gif", "image/gif", "An animation. " + describe(f.Scene), f.animate()})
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
	r.Files = append(r.Files, File{f.name + ".txt", plainText, description, f.Digits()})
}

// describe returns a picture's alt text.
func describe(s render.Scene) string {
	text := fmt.Sprintf("A maze of %s and %s. A green disc marks the start at %v", phrase.Count(s.Maze.Rows(), "row"), phrase.Count(s.Maze.Cols(), "column"), s.Ends.Start)
	if goal, ok := s.Goal(); ok {
		text += fmt.Sprintf(", and a red diamond the goal at %v", goal)
	}
	switch {
	case s.Solution == nil:
		return text + "."
	case s.Solution.Solved():
		return text + ". A blue route joins them in " + phrase.Count(s.Solution.Steps(), "step") + "."
	}
	return text + ". There is no way through; the area within reach is yellow."
}
