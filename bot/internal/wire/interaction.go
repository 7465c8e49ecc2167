// Package wire has the parts of Discord's JSON that the bot reads and writes.
// discordgo v0.28.1's own types lack the newer fields, and fail to decode any
// component that they do not know.
package wire

import (
	"encoding/json"
	"errors"
	"time"

	"github.com/bwmarrin/discordgo"
)

// An Interaction is a command, a button press, a submitted form or an option that is being typed.
type Interaction struct {
	ID             string                    `json:"id"`
	ApplicationID  string                    `json:"application_id"`
	Type           discordgo.InteractionType `json:"type"`
	Token          string                    `json:"token"`
	UploadLimit    int64                     `json:"attachment_size_limit"`
	BotPermissions Permissions               `json:"app_permissions"` // in its channel
	GuildID        string                    `json:"guild_id"`
	ChannelID      string                    `json:"channel_id"`
	Channel        struct{ ID string }       `json:"channel"`
	InstalledFor   map[int]string            `json:"authorizing_integration_owners"` // by integration type
	User           discordgo.User            `json:"user"`                           // only in a DM
	Member         struct {
		User        discordgo.User `json:"user"`
		Nick        string         `json:"nick"`
		Permissions Permissions    `json:"permissions"`
	} `json:"member"`
	Message struct { // the one whose button was pressed
		ID          string                 `json:"id"`
		Flags       discordgo.MessageFlags `json:"flags"`
		Content     string                 `json:"content"`
		Attachments []Attachment           `json:"attachments"`
		Cause       struct {
			MessageID string `json:"interacted_message_id"`
		} `json:"interaction_metadata"`
	} `json:"message"`
	Data struct {
		Name     string     `json:"name"`
		CustomID string     `json:"custom_id"`
		TargetID string     `json:"target_id"`
		Picked   []string   `json:"values"` // from a menu
		Options  []Option   `json:"options"`
		Fields   []struct { // of a form: each is a label or an action row that wraps inputs
			InLabel FormInput   `json:"component"`
			InRow   []FormInput `json:"components"`
		} `json:"components"`
		Resolved struct {
			Attachments map[string]Attachment                 `json:"attachments"`
			Messages    map[string]TargetMessage              `json:"messages"`
			Channels    map[string]Channel                    `json:"channels"`
			Roles       map[string]struct{ Mentionable bool } `json:"roles"`
		} `json:"resolved"`
	} `json:"data"`

	Arrived time.Time `json:"-"` // Discord's deadline for a first answer counts from here
}

// DecodeInteraction parses an interaction. It skips any field of an unexpected type,
// and still reads the others.
func DecodeInteraction(raw []byte, arrived time.Time) (*Interaction, error) {
	in := &Interaction{Arrived: arrived}
	if err := json.Unmarshal(raw, in); err != nil {
		if _, skipped := errors.AsType[*json.UnmarshalTypeError](err); !skipped {
			return nil, err
		}
	}
	if in.Type != discordgo.InteractionPing && (in.ID == "" || in.Token == "") {
		return nil, errors.New("an interaction has no ID or no token")
	}
	return in, nil
}

// A Channel is one that an option names, or that was looked up.
type Channel struct {
	Type           discordgo.ChannelType `json:"type"`
	BotPermissions Permissions           `json:"app_permissions"`
	Thread         struct{ Locked bool } `json:"thread_metadata"`
}

// Permissions is a bit set written in decimal, which may outgrow 64 bits.
type Permissions string

// Bits returns the lowest 64 bits, or 0 if the set is malformed.
func (p Permissions) Bits() (bits uint64) {
	for _, digit := range p {
		if digit < '0' || digit > '9' {
			return 0
		}
		bits = bits*10 + uint64(digit-'0')
	}
	return bits
}

// An Option is a value given to a slash command.
type Option struct {
	Name  string                                 `json:"name"`
	Type  discordgo.ApplicationCommandOptionType `json:"type"`
	Value json.RawMessage                        `json:"value"`

	Focused bool `json:"focused"` // it is being typed
}

// Text returns the value as a string, also if it is a number or a Boolean.
func (o Option) Text() (text string) {
	if json.Unmarshal(o.Value, &text) != nil {
		return string(o.Value)
	}
	return text
}

// A FormInput is a text box or a file upload of a submitted form.
type FormInput struct {
	Type  discordgo.ComponentType `json:"type"`
	Name  string                  `json:"custom_id"`
	Value string                  `json:"value"`
	Files []string                `json:"values"` // the IDs of attachments
}

// An Attachment is a file on Discord's CDN.
type Attachment struct {
	Filename string `json:"filename"`
	Title    string `json:"title"` // the name as it was given, if Discord dropped letters from it
	Size     int64  `json:"size"`
	URL      string `json:"url"`
	Flags    int    `json:"flags"`
	Shown    bool   `json:"-"` // it is a picture in an embed or a component
}
