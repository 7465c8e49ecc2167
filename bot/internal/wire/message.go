package wire

import (
	"bytes"
	"encoding/json"

	"github.com/bwmarrin/discordgo"
)

// A Callback is the first answer to an interaction.
type Callback struct {
	Type discordgo.InteractionResponseType `json:"type"`
	Data any                               `json:"data"` // a Message, a Deferral, a Modal or suggestions
}

// A Message is a reply, an edit or a post in a channel. An edit keeps whatever has a nil list.
type Message struct {
	Content  string                           `json:"content"`
	Flags    discordgo.MessageFlags           `json:"flags,omitempty"`
	Mentions discordgo.MessageAllowedMentions `json:"allowed_mentions"`
	Rows     []discordgo.ActionsRow           `json:"components,omitzero"`
	Uploads  []Upload                         `json:"attachments,omitzero"`

	// With EnforceNonce, Discord makes no second post with the same Nonce, of at most 25 characters.
	Nonce        string `json:"nonce,omitempty"`
	EnforceNonce bool   `json:"enforce_nonce,omitempty"`
}

// An Upload is a file of a Message.
type Upload struct {
	Index       int    `json:"id,string"`
	Name        string `json:"filename"`
	Description string `json:"description"` // alt text
	Spoiler     bool   `json:"is_spoiler,omitempty"`
	ContentType string `json:"-"`
	Data        []byte `json:"-"`
}

// A Deferral promises that the answer will follow as an edit.
type Deferral struct {
	Flags discordgo.MessageFlags `json:"flags,omitempty"`
}

// A Modal is a form.
type Modal struct {
	ID     string  `json:"custom_id"`
	Title  string  `json:"title"`
	Labels []Label `json:"components"`
}

// LabelComponent is the Type of every Label.
const LabelComponent discordgo.ComponentType = 18

// A Label is a text box of a Modal, with the words above it.
type Label struct {
	Type        discordgo.ComponentType `json:"type"`
	Label       string                  `json:"label"`
	Description string                  `json:"description,omitempty"`
	Input       TextInput               `json:"component"`
}

// A TextInput is a text box. discordgo's always has a label, which Discord refuses inside a Label.
type TextInput struct {
	Type     discordgo.ComponentType  `json:"type"`
	Name     string                   `json:"custom_id"`
	Style    discordgo.TextInputStyle `json:"style"`
	Value    string                   `json:"value,omitempty"`
	Required bool                     `json:"required"`
}

// A Body is an encoded request body: JSON, or multipart if it has files.
type Body struct {
	ContentType string
	Data        []byte
	HasFiles    bool
}

// Encode returns the body that sends a payload, with the uploads that it lists. It cannot fail,
// since payloads are plain data, and are written to memory.
func Encode(payload any, uploads []Upload) Body {
	if len(uploads) == 0 {
		data, _ := json.Marshal(payload)
		return Body{ContentType: "application/json", Data: data}
	}
	var parts []*discordgo.File
	for _, u := range uploads {
		data := bytes.NewReader(u.Data)
		parts = append(parts, &discordgo.File{Name: u.Name, ContentType: u.ContentType, Reader: data})
	}
	contentType, data, _ := discordgo.MultipartBodyWithJSON(payload, parts)
	return Body{ContentType: contentType, Data: data, HasFiles: true}
}
