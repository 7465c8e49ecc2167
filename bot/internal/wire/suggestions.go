package wire

import "github.com/bwmarrin/discordgo"

// A Suggestion is a value for the option that is being typed.
type Suggestion struct {
	Label string `json:"name"`
	Value string `json:"value"`
}

// suggestionsJSON always has its list. Discord needs an empty one, which discordgo would leave out.
type suggestionsJSON struct {
	Choices []Suggestion `json:"choices"`
}

// Suggestions are the answer to an option that is being typed.
type Suggestions []Suggestion

// EncodeCallback returns the body of that answer.
func (all Suggestions) EncodeCallback() (Body, error) {
	data := suggestionsJSON{append([]Suggestion{}, all...)}
	return encode(callback[suggestionsJSON]{discordgo.InteractionApplicationCommandAutocompleteResult, data}, nil)
}
