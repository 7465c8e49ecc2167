package solve

import (
	"context"
	"unicode/utf8"

	"mazebot/commands/internal/core"
	"mazebot/commands/internal/source"
	"mazebot/internal/moves"
	"mazebot/internal/phrase"
)

const pastePrefix = "2:hp"

// pasteForm asks for the map. Its ID keeps the options that were given.
func pasteForm(c core.Call) (*core.Form, error) {
	const longestID = 100
	if err := checkOptions(c); err != nil {
		return nil, err
	}
	how, _ := readSearch(c) // just checked
	id := ids.Pack(pastePrefix, c.With(core.Values{"order": moves.Compass(how.Order)}))
	if utf8.RuneCountInString(id) > longestID {
		return nil, phrase.Refuse("These options are too long for a form to keep. Shorten them, or attach the map.")
	}
	return &core.Form{ID: id, Title: "Solve a map", Fields: []core.Field{{
		Name: "map", Label: "Paste your map", Multiline: true, Required: true,
		Hint: "Rows of 0 and 1 or of symbols, or an array from your code. Over 4,000 characters, attach a file.",
	}}}, nil
}

func solvePasted(ctx context.Context, c core.Call) (*core.Draft, error) {
	c, err := ids.Unpack(pastePrefix, Options(), c.Request)
	if err != nil {
		return nil, err
	}
	c.Attachments = []core.Attachment{source.Pasted(c.Options["map"])}
	return solve(ctx, c)
}
