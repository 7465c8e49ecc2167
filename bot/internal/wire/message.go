package wire

import (
	"bytes"
	"encoding/json"
	"strconv"

	"github.com/bwmarrin/discordgo"
)

// A Message is a reply, an edit or a post in a channel.
type Message struct {
	Content string
	Private bool
	Rows    []discordgo.ActionsRow // of buttons, or with a menu
	Files   []File
	Nonce   string // for a post: Discord makes no second message with the same one. At most 25 characters

	PingedRole string // the ID of the only role that it may ping, if any
}

// A File is an upload.
type File struct {
	Name, ContentType string
	Description       string // alt text
	Data              []byte
}

// A Body is an encoded request body: JSON, or multipart if it has files.
type Body struct {
	ContentType string
	Data        []byte
	HasFiles    bool
}

// messageJSON always lists mentions, components and attachments. If they were omitted,
// an update would keep the old files and an edit would turn mentions back on.
type messageJSON struct {
	Content      string                           `json:"content"`
	Flags        discordgo.MessageFlags           `json:"flags,omitempty"`
	Mentions     discordgo.MessageAllowedMentions `json:"allowed_mentions"`
	Components   []discordgo.ActionsRow           `json:"components"`
	Attachments  []attachmentJSON                 `json:"attachments"`
	Nonce        string                           `json:"nonce,omitempty"`
	EnforceNonce bool                             `json:"enforce_nonce,omitempty"`
}

type attachmentJSON struct {
	ID          string `json:"id"` // the index of the uploaded file
	Filename    string `json:"filename"`
	Description string `json:"description"`
}

// A callback is the first answer to an interaction.
type callback[D messageJSON | deferralJSON | modalJSON | suggestionsJSON] struct {
	Type discordgo.InteractionResponseType `json:"type"`
	Data D                                 `json:"data"`
}

type deferralJSON struct {
	Flags discordgo.MessageFlags `json:"flags,omitempty"`
}

// Encode returns the body of an edit, a follow-up or a post.
func (m Message) Encode() (Body, error) { return encode(m.toJSON(), m.Files) }

// EncodeCallback returns the body of a first answer. With update, the message replaces
// the one whose button was pressed.
func (m Message) EncodeCallback(update bool) (Body, error) {
	c := callback[messageJSON]{discordgo.InteractionResponseChannelMessageWithSource, m.toJSON()}
	if update {
		c.Type = discordgo.InteractionResponseUpdateMessage
	}
	return encode(c, m.Files)
}

// EncodeDeferral returns the body of a first answer that promises an edit: of a new
// message or, with update, of the one whose button was pressed.
func EncodeDeferral(update, private bool) (Body, error) {
	c := callback[deferralJSON]{Type: discordgo.InteractionResponseDeferredChannelMessageWithSource}
	c.Data.Flags = flags(private)
	if update {
		c.Type = discordgo.InteractionResponseDeferredMessageUpdate
	}
	return encode(c, nil)
}

func (m Message) toJSON() messageJSON {
	j := messageJSON{
		Content: m.Content, Flags: flags(m.Private), Nonce: m.Nonce, EnforceNonce: m.Nonce != "",
		Mentions:   discordgo.MessageAllowedMentions{Parse: []discordgo.AllowedMentionType{}},
		Components: append([]discordgo.ActionsRow{}, m.Rows...), Attachments: []attachmentJSON{},
	}
	if m.PingedRole != "" {
		j.Mentions.Roles = []string{m.PingedRole}
	}
	for i, f := range m.Files {
		j.Attachments = append(j.Attachments, attachmentJSON{strconv.Itoa(i), f.Name, f.Description})
	}
	return j
}

func flags(private bool) discordgo.MessageFlags {
	if private {
		return discordgo.MessageFlagsEphemeral
	}
	return 0
}

type payload interface {
	messageJSON | callback[messageJSON] | callback[deferralJSON] | callback[modalJSON] | callback[suggestionsJSON]
}

func encode[P payload](p P, files []File) (Body, error) {
	if len(files) == 0 {
		data, err := json.Marshal(p)
		return Body{ContentType: "application/json", Data: data}, err
	}
	var parts []*discordgo.File
	for _, f := range files {
		data := bytes.NewReader(f.Data)
		parts = append(parts, &discordgo.File{Name: f.Name, ContentType: f.ContentType, Reader: data})
	}
	contentType, data, err := discordgo.MultipartBodyWithJSON(p, parts)
	return Body{ContentType: contentType, Data: data, HasFiles: true}, err
}
