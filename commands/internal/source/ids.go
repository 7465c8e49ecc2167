package source

import (
	"unicode/utf8"

	"mazebot/commands"
	"mazebot/internal/moves"
	"mazebot/internal/phrase"
)

// PackOptions returns the ID that keeps a call's checked options with some changed, and whether it is short enough.
func PackOptions(c commands.Call, ids commands.IDLayout, prefix string, changed commands.Values) (string, bool) {
	const longestID = 100 // characters
	_, how, _ := ReadOptions(c)
	id := ids.Pack(prefix, c.With(commands.Values{"order": moves.Compass(how.Order)}).With(changed))
	return id, utf8.RuneCountInString(id) <= longestID
}

// Form returns a form with a box for the map, and any others. Its ID keeps a call's options, so it
// refuses bad ones before anything is pasted.
func Form(
	c commands.Call, ids commands.IDLayout, prefix, title string, others ...commands.Field,
) (*commands.Form, error) {
	if _, _, err := ReadOptions(c); err != nil {
		return nil, err
	}
	id, fits := PackOptions(c, ids, prefix, nil)
	if !fits {
		return nil, phrase.Refuse("These options are too long for a form to keep. Shorten them, or attach the map.")
	}
	return &commands.Form{ID: id, Title: title, Fields: append([]commands.Field{{
		Name: "map", Label: "Paste your map", Multiline: true, Required: true,
		Hint: "Rows of 0 and 1 or of symbols, or an array from your code. Over 4,000 characters, attach a file.",
	}}, others...)}, nil
}
