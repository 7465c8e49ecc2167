package bot

import (
	"cmp"
	"encoding/json"
	"errors"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"mazebot/commands"
)

// An interaction holds just the fields that we use. discordgo's type fails on any
// component that it does not know, and lacks the newer fields.
type interaction struct {
	ID            string                    `json:"id"`
	ApplicationID string                    `json:"application_id"`
	Type          discordgo.InteractionType `json:"type"`
	Token         string                    `json:"token"`
	UploadLimit   int64                     `json:"attachment_size_limit"`
	User          user                      `json:"user"` // in a DM
	Member        struct {
		User user `json:"user"`
	} `json:"member"`
	Data struct {
		Name     string   `json:"name"`
		CustomID string   `json:"custom_id"`
		TargetID string   `json:"target_id"`
		Options  []option `json:"options"`
		Resolved struct {
			Attachments map[string]attachment    `json:"attachments"`
			Messages    map[string]targetMessage `json:"messages"`
		} `json:"resolved"`
	} `json:"data"`

	arrived time.Time
}

type user struct {
	ID string `json:"id"`
}

type option struct {
	Name  string                                 `json:"name"`
	Type  discordgo.ApplicationCommandOptionType `json:"type"`
	Value json.RawMessage                        `json:"value"`
}

type attachment struct {
	Filename string `json:"filename"`
	Size     int64  `json:"size"`
	URL      string `json:"url"`
}

// A targetMessage is the message of a message command. Its embeds and components
// are read as messages too, since all that matters in them is text.
type targetMessage struct {
	Content     string          `json:"content"`
	Description string          `json:"description"`
	Attachments []attachment    `json:"attachments"`
	Embeds      []targetMessage `json:"embeds"`
	Components  []targetMessage `json:"components"`
	Forwarded   []struct {
		Message targetMessage `json:"message"`
	} `json:"message_snapshots"`
}

func decodeInteraction(raw []byte, arrived time.Time) (*interaction, error) {
	in := &interaction{arrived: arrived}
	// A field of an unexpected type is skipped, and the others are still read.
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

func (in *interaction) member() string { return cmp.Or(in.Member.User.ID, in.User.ID) }

// name is for the log.
func (in *interaction) name() string { return cmp.Or(in.Data.Name, "button") }

// request translates the interaction; file makes each attachment openable.
func (in *interaction) request(file func(attachment) commands.Attachment) commands.Request {
	const usualLimit, requestLimit = 10 << 20, 25 << 20
	req := commands.Request{
		Command: in.Data.Name, Button: in.Data.CustomID, Options: map[string]string{},
		Member: in.member(), UploadLimit: int(min(cmp.Or(in.UploadLimit, usualLimit), requestLimit)),
	}
	texts, files := in.Data.Resolved.Messages[in.Data.TargetID].contents()
	for _, o := range in.Data.Options {
		var value string
		if json.Unmarshal(o.Value, &value) != nil {
			value = string(o.Value) // a number or a Boolean
		}
		if o.Type != discordgo.ApplicationCommandOptionAttachment {
			req.Options[o.Name] = value
		} else if a, ok := in.Data.Resolved.Attachments[value]; ok {
			files = append(files, a)
		}
	}
	req.Text = strings.Join(texts, "\n")
	for _, a := range files {
		req.Attachments = append(req.Attachments, file(a))
	}
	return req
}

func (m targetMessage) contents() (texts []string, files []attachment) {
	if text := cmp.Or(m.Content, m.Description); text != "" {
		texts = append(texts, text)
	}
	files = m.Attachments
	var parts []targetMessage
	for _, f := range m.Forwarded {
		parts = append(parts, f.Message)
	}
	for _, part := range append(append(parts, m.Embeds...), m.Components...) {
		moreTexts, moreFiles := part.contents()
		texts, files = append(texts, moreTexts...), append(files, moreFiles...)
	}
	return texts, files
}
