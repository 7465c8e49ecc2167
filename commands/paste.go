package commands

import (
	"context"
	"unicode/utf8"

	"mazebot/internal/moves"
	"mazebot/internal/phrase"
)

const pastePrefix = "2:hp"

// pasteForm asks for the map. Its ID keeps the options that were given.
func pasteForm(c call) (*Form, error) {
	const longestID = 100
	if err := c.checkSolveOptions(); err != nil {
		return nil, err
	}
	how, _ := c.search() // just checked
	id := solveIDs.pack(pastePrefix, c.with(values{"order": moves.Compass(how.Order)}))
	if utf8.RuneCountInString(id) > longestID {
		return nil, phrase.Refuse("These options are too long for a form to keep. Shorten them, or attach the map.")
	}
	return &Form{ID: id, Title: "Solve a map", Fields: []Field{{
		Name: "map", Label: "Paste your map", Multiline: true, Required: true,
		Hint: "Rows of 0 and 1 or of symbols, or an array from your code. Over 4,000 characters, attach a file.",
	}}}, nil
}

func (h *Handler) solvePasted(ctx context.Context, req Request) (Reply, error) {
	c, err := solveIDs.unpack(pastePrefix, solveCommand(), req)
	if err != nil {
		return Reply{}, err
	}
	c.Attachments = []Attachment{pasted(req.Options["map"])}
	return h.solve(ctx, c)
}
