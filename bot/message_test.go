package bot

import (
	"testing"

	"mazebot/bot/internal/wire"
	"mazebot/commands"
)

func TestNoListIsLeftOutOfAPayload(t *testing.T) {
	const lists = `"allowed_mentions":{"parse":[],"replied_user":false},"components":[],"attachments":[]`
	form := &commands.Form{ID: "f", Title: "T", Fields: []commands.Field{{Name: "n", Label: "L", Multiline: true}}}
	for want, payload := range map[string]any{
		`{"content":"hi",` + lists + `}`:          newMessage(commands.Reply{Text: "hi"}),
		`{"content":"","flags":64,` + lists + `}`: newMessage(commands.Reply{Visibility: commands.Private}),
		`{"choices":[]}`:                          newSuggestions(commands.Reply{}),
		`{"custom_id":"f","title":"T","components":[{"type":18,"label":"L",` +
			`"component":{"type":4,"custom_id":"n","style":2,"required":false}}]}`: newModal(form, false),
	} {
		body := wire.Encode(payload, nil)
		if string(body.Data) != want || body.ContentType != "application/json" || body.HasFiles {
			t.Errorf("got %s, want %s", body.Data, want)
		}
	}
}
