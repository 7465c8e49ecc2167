package wire

import "github.com/bwmarrin/discordgo"

// A Modal is a form that opens as the first answer to an interaction.
type Modal struct {
	ID, Title string
	Inputs    []TextInput
}

// A TextInput is a labelled text box.
type TextInput struct {
	Name, Label, Hint, Value string
	Multiline, Required      bool
}

type modalJSON struct {
	ID     string      `json:"custom_id"`
	Title  string      `json:"title"`
	Labels []labelJSON `json:"components"`
}

const labelComponent discordgo.ComponentType = 18

type labelJSON struct {
	Type        discordgo.ComponentType `json:"type"`
	Label       string                  `json:"label"`
	Description string                  `json:"description,omitempty"`
	Input       textInputJSON           `json:"component"`
}

type textInputJSON struct {
	Type     discordgo.ComponentType  `json:"type"`
	Name     string                   `json:"custom_id"`
	Style    discordgo.TextInputStyle `json:"style"`
	Value    string                   `json:"value,omitempty"`
	Required bool                     `json:"required"`
}

// EncodeCallback returns the body of the first answer that opens the form.
func (m Modal) EncodeCallback() (Body, error) {
	j := modalJSON{ID: m.ID, Title: m.Title}
	for _, in := range m.Inputs {
		input := textInputJSON{discordgo.TextInputComponent, in.Name, discordgo.TextInputShort, in.Value, in.Required}
		if in.Multiline {
			input.Style = discordgo.TextInputParagraph
		}
		j.Labels = append(j.Labels, labelJSON{labelComponent, in.Label, in.Hint, input})
	}
	return encode(callback[modalJSON]{discordgo.InteractionResponseModal, j}, nil)
}

// A FormField is a component of a submitted form: an input, or a label or an action
// row that wraps inputs.
type FormField struct {
	Type    discordgo.ComponentType `json:"type"`
	Name    string                  `json:"custom_id"`
	Value   string                  `json:"value"`
	Files   []string                `json:"values"` // the IDs of attachments
	InLabel *FormField              `json:"component"`
	InRow   []FormField             `json:"components"`
}

// FormInputs returns the inputs of a submitted form, without their wrappers.
func (in *Interaction) FormInputs() (inputs []FormField) {
	for _, f := range in.Data.Fields {
		if f.InLabel != nil {
			inputs = append(inputs, *f.InLabel)
		}
		inputs = append(inputs, f.InRow...)
	}
	return inputs
}
