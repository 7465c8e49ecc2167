package source

import (
	"errors"
	"fmt"

	"mazebot/commands"
	"mazebot/internal/phrase"
	"mazebot/internal/read"
)

// Ask puts a *read.Doubt to a chat, with a button for each reading. The reply carries copies of the files,
// so the buttons only have to run the command again. Any other error is returned as it is.
func Ask(c commands.Call, err error, ids commands.IDLayout, prefix string, files ...[]byte) (*commands.Reply, error) {
	doubt, ok := errors.AsType[*read.Doubt](err)
	if !ok || c.Display != commands.Chat {
		return nil, err
	}
	r := &commands.Reply{Display: c.Display, Text: doubt.Error()}
	for _, choice := range doubt.Choices {
		label, v := "Wall is "+phrase.Quote(choice.Wall).Plain, commands.Values{"wall": choice.Wall}
		if choice.Start != "" {
			label, v = choice.Start+" to "+choice.Goal, commands.Values{"start": choice.Start, "goal": choice.Goal}
		}
		id, fits := PackOptions(c, ids, prefix, v)
		if !fits {
			return nil, err
		}
		r.Offer(commands.Button{ID: id, Label: label, Primary: true})
	}
	for i, file := range files {
		r.Attach(fmt.Sprintf("copy-%d.dat", i+1), "application/octet-stream", "A copy, for the buttons.", file)
	}
	r.Fallback = func(r *commands.Reply) phrase.Text {
		r.Buttons = nil // the text names the options to type
		return phrase.Text{}
	}
	return r, nil
}
