package bot

import (
	"github.com/bwmarrin/discordgo"

	"mazebot/commands"
)

// A modalCallback is a first answer that opens a form. discordgo v0.28.1 lacks the
// Label component, so these types are our own.
type modalCallback struct {
	Type discordgo.InteractionResponseType `json:"type"`
	Data struct {
		ID     string  `json:"custom_id"`
		Title  string  `json:"title"`
		Labels []label `json:"components"`
	} `json:"data"`
}

const labelComponent discordgo.ComponentType = 18

type label struct {
	Type        discordgo.ComponentType `json:"type"`
	Label       string                  `json:"label"`
	Description string                  `json:"description,omitempty"`
	Input       textInput               `json:"component"`
}

type textInput struct {
	Type     discordgo.ComponentType  `json:"type"`
	Name     string                   `json:"custom_id"`
	Style    discordgo.TextInputStyle `json:"style"`
	Value    string                   `json:"value,omitempty"`
	Required bool                     `json:"required"`
}

func newModal(form *commands.Form) modalCallback {
	m := modalCallback{Type: discordgo.InteractionResponseModal}
	m.Data.ID, m.Data.Title = form.ID, form.Title
	for _, f := range form.Fields {
		input := textInput{discordgo.TextInputComponent, f.Name, discordgo.TextInputShort, f.Value, f.Required}
		if f.Multiline {
			input.Style = discordgo.TextInputParagraph
		}
		m.Data.Labels = append(m.Data.Labels, label{labelComponent, f.Label, f.Hint, input})
	}
	return m
}

// A formField is part of a form that was sent back: an input, or a label or an
// action row that wraps inputs.
type formField struct {
	Type    discordgo.ComponentType `json:"type"`
	Name    string                  `json:"custom_id"`
	Value   string                  `json:"value"`
	Files   []string                `json:"values"` // the IDs of attachments
	InLabel *formField              `json:"component"`
	InRow   []formField             `json:"components"`
}

func inputsOf(fields []formField) []formField {
	var inputs []formField
	for _, f := range fields {
		if f.InLabel != nil {
			inputs = append(inputs, *f.InLabel)
		}
		inputs = append(inputs, f.InRow...)
	}
	return inputs
}
