package bot

import (
	"bytes"
	"encoding/json"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"mazebot/commands"
)

// A message always has every field. Left out of an update, the old files would
// stay; left out of an edit, mentions would ping again.
type message struct {
	Content     string                            `json:"content"`
	Flags       discordgo.MessageFlags            `json:"flags,omitempty"`
	Mentions    *discordgo.MessageAllowedMentions `json:"allowed_mentions"`
	Components  []discordgo.ActionsRow            `json:"components"`
	Attachments []fileEntry                       `json:"attachments"`

	Nonce        string `json:"nonce,omitempty"` // only for a post in a channel
	EnforceNonce bool   `json:"enforce_nonce,omitempty"`
}

// A fileEntry describes the uploaded file whose number is its ID.
type fileEntry struct {
	ID          string `json:"id"`
	Filename    string `json:"filename"`
	Description string `json:"description"`
}

func newMessage(r commands.Reply, flags discordgo.MessageFlags) *message {
	m := &message{
		Content: r.Content(), Flags: flags,
		Mentions:   &discordgo.MessageAllowedMentions{Parse: []discordgo.AllowedMentionType{}},
		Components: []discordgo.ActionsRow{}, Attachments: []fileEntry{},
	}
	for i, f := range r.Files {
		m.Attachments = append(m.Attachments, fileEntry{strconv.Itoa(i), f.Name, f.Description})
	}
	for _, buttons := range r.Buttons {
		var row discordgo.ActionsRow
		for _, b := range buttons {
			row.Components = append(row.Components, newButton(b))
		}
		m.Components = append(m.Components, row)
	}
	return m
}

func newButton(b commands.Button) discordgo.Button {
	button := discordgo.Button{CustomID: b.ID, Label: b.Label, Disabled: b.Disabled, Style: discordgo.SecondaryButton}
	if b.Primary {
		button.Style = discordgo.PrimaryButton
	}
	if b.Emoji != "" {
		button.Emoji = &discordgo.ComponentEmoji{Name: b.Emoji}
	}
	return button
}

func flagsFor(p commands.Placement) discordgo.MessageFlags {
	if p == commands.Private {
		return discordgo.MessageFlagsEphemeral
	}
	return 0
}

// A callback is a first answer that holds the reply.
type callback struct {
	Type discordgo.InteractionResponseType `json:"type"`
	Data *message                          `json:"data"`
}

// A deferral is a first answer that promises an edit.
type deferral struct {
	Type discordgo.InteractionResponseType `json:"type"`
	Data struct {
		Flags discordgo.MessageFlags `json:"flags,omitempty"`
	} `json:"data"`
}

// encode gives a call its body: JSON, or multipart if there are files.
func encode[P *message | callback | deferral | modalCallback](c call, payload P, files []commands.File) (call, error) {
	var err error
	if len(files) == 0 {
		c.contentType = "application/json"
		c.body, err = json.Marshal(payload)
		return c, err
	}
	var parts []*discordgo.File
	for _, f := range files {
		data := bytes.NewReader(f.Data)
		parts = append(parts, &discordgo.File{Name: f.Name, ContentType: f.ContentType, Reader: data})
	}
	c.contentType, c.body, err = discordgo.MultipartBodyWithJSON(payload, parts)
	return c, err
}
