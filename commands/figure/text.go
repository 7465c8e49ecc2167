package figure

import (
	"bytes"

	"mazebot/commands"
	"mazebot/internal/moves"
	"mazebot/internal/phrase"
	"mazebot/render"
)

// The longest sides of emoji grids in a chat.
const (
	MaxBareEmoji   = 13 // outside a code block, where commands.MaxElements is the limit
	maxFencedEmoji = 31 // in a code block, where the width of a screen is
)

// writeDefault draws a grid in a terminal's characters, or in a chat as emoji if they fit outside a code block.
func writeDefault(r *commands.Reply, f Figure) bool {
	switch {
	case f.kind() != Grid, r.Display == commands.Chat && f.longSide() > MaxBareEmoji:
		return false
	case r.Display == commands.Chat:
		setEmoji(r, f)
	default:
		r.Grid = f.Terminal(r.Display == commands.ColourTerminal)
	}
	return true
}

// writeEmoji draws a grid as emoji, unless they do not fit a chat message.
func writeEmoji(r *commands.Reply, f Figure) bool {
	switch {
	case r.Display != commands.Chat:
		r.Grid = f.Emoji()
	case f.longSide() <= maxFencedEmoji:
		setEmoji(r, f)
	default:
		r.Note("An emoji grid fits a message only up to %d squares a side, so this is a picture.", maxFencedEmoji)
		return false
	}
	return true
}

func setEmoji(r *commands.Reply, f Figure) {
	if r.Grid = f.Emoji(); f.longSide() > MaxBareEmoji {
		r.Fenced = true
		r.Note("Discord shows only %d emoji outside a code block. A phone may wrap these rows.", commands.MaxElements)
	}
}

// emojiFallback shows a scene as emoji if it is small enough. It keeps no reference to a
// larger one, which would stay in memory for as long as an upload stalls.
func emojiFallback(s render.Scene) commands.Fallback {
	f := Figure{Scene: s}
	if f.longSide() > maxFencedEmoji {
		return func(*commands.Reply) phrase.Text {
			return phrase.Sprintf(" Up to %d squares a side, %s needs no file.",
				maxFencedEmoji, phrase.OptionValue("format", Emoji))
		}
	}
	return func(r *commands.Reply) phrase.Text {
		setEmoji(r, f)
		return phrase.Text{}
	}
}

// maxStepsInMessage is the longest listing that goes in a chat message, in lines.
const maxStepsInMessage = 40

// writeSteps lists the events of the growth or the search. A short list goes in the chat message
// itself, since a phone shows no preview of a text file.
func writeSteps(r *commands.Reply, f Figure) bool {
	text, complete := render.Listing(f.run(), moves.MaxListed)
	if !complete {
		r.Note("The listing is cut at the limit of 100,000 lines.")
	}
	if r.Display == commands.Chat && bytes.Count(text, []byte("\n")) <= maxStepsInMessage {
		r.Grid, r.Fenced = string(text), true
	} else {
		r.Attach("steps.txt", PlainText, "The algorithm's steps, one a line.", text)
	}
	return true
}
