package figure

import (
	"bytes"

	"mazebot/commands/internal/core"
	"mazebot/internal/moves"
	"mazebot/internal/phrase"
	"mazebot/render"
)

// The longest sides of emoji grids in a chat.
const (
	MaxBareEmoji   = 13 // outside a code block, where core.MaxElements is the limit
	maxFencedEmoji = 31 // in a code block, where the width of a screen is
)

// writeDefault draws a grid in a terminal's characters, or in a chat as emoji if they fit
// outside a code block. Anything else is a PNG.
func writeDefault(r *core.Draft, name string, f Figure) {
	switch g, isGrid := f.(*Grid); {
	case isGrid && r.Display != core.Chat:
		r.Grid = g.Terminal(r.Display == core.ColourTerminal)
	case isGrid && longSide(g) <= MaxBareEmoji:
		setEmoji(r, g)
	default:
		findFormat(PNG).add(r, name, f)
	}
}

// writeEmoji draws a grid as emoji, or as a PNG if they do not fit a chat message.
func writeEmoji(r *core.Draft, name string, g *Grid) {
	switch {
	case r.Display != core.Chat:
		r.Grid = g.Emoji()
	case longSide(g) <= maxFencedEmoji:
		setEmoji(r, g)
	default:
		r.Note("An emoji grid fits a message only up to %d squares a side, so this is a picture.", maxFencedEmoji)
		findFormat(PNG).add(r, name, g)
	}
}

func setEmoji(r *core.Draft, g *Grid) {
	if r.Grid = g.Emoji(); longSide(g) > MaxBareEmoji {
		r.Fenced = true
		r.Note("Discord shows only %d emoji outside a code block. A phone may wrap these rows.", core.MaxElements)
	}
}

// emojiFallback shows a scene as emoji if it is small enough. It keeps no reference to a
// larger one, which would stay in memory for as long as an upload stalls.
func emojiFallback(s render.Scene) core.Fallback {
	g := &Grid{Scene: s}
	if longSide(g) > maxFencedEmoji {
		return func(*core.Draft) phrase.Text {
			return phrase.Sprintf(" Up to %d squares a side, %s needs no file.",
				maxFencedEmoji, phrase.OptionValue("format", Emoji))
		}
	}
	return func(r *core.Draft) phrase.Text {
		setEmoji(r, g)
		return phrase.Text{}
	}
}

// maxStepsInMessage is the longest listing of a search that goes in a chat message, in lines.
const maxStepsInMessage = 40

// writeSteps lists the events of the search. A short list goes in the chat message
// itself, since a phone shows no preview of a text file.
func writeSteps(r *core.Draft, _ string, g *Grid) {
	text, complete := g.Steps(moves.MaxListed)
	if !complete {
		r.Note("The listing is cut at the limit of 100,000 lines.")
	}
	if r.Display == core.Chat && bytes.Count(text, []byte("\n")) <= maxStepsInMessage {
		r.Grid, r.Fenced = string(text), true
		return
	}
	r.Attach("steps.txt", PlainText, "The search, one event a line.", text)
}
