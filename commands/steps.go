package commands

import (
	"bytes"

	"mazebot/internal/moves"
)

// maxStepsInMessage is the longest listing of a search that goes in a chat message, in lines.
const maxStepsInMessage = 40

// showSteps adds the events of the search. A short list goes in the chat message
// itself, since a phone shows no preview of a text file.
func (r *Reply) showSteps(f figure) {
	text, complete := f.Steps(moves.MaxListed)
	if !complete {
		r.note("The listing is cut at the limit of 100,000 lines.")
	}
	if r.display == Chat && bytes.Count(text, []byte("\n")) <= maxStepsInMessage {
		r.Grid, r.fenced = string(text), true
		return
	}
	r.Files = append(r.Files, File{"steps.txt", plainText, "The search, one event a line.", text})
}
