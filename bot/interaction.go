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
	GuildID       string                    `json:"guild_id"`
	ChannelID     string                    `json:"channel_id"`
	Channel       struct{ ID string }       `json:"channel"`
	InstalledFor  map[int]string            `json:"authorizing_integration_owners"` // by integration type
	User          user                      `json:"user"`                           // in a DM
	Member        struct {
		User        user   `json:"user"`
		Nick        string `json:"nick"`
		Permissions string `json:"permissions"`
	} `json:"member"`
	Message struct { // whose button was pressed
		Attachments []attachment `json:"attachments"`
	} `json:"message"`
	Data struct {
		Name     string      `json:"name"`
		CustomID string      `json:"custom_id"`
		TargetID string      `json:"target_id"`
		Options  []option    `json:"options"`
		Fields   []formField `json:"components"`
		Resolved struct {
			Attachments map[string]attachment    `json:"attachments"`
			Messages    map[string]targetMessage `json:"messages"`
			Channels    map[string]struct {
				BotPermissions string `json:"app_permissions"`
			} `json:"channels"`
		} `json:"resolved"`
	} `json:"data"`

	arrived time.Time
}

type user struct {
	ID         string `json:"id"`
	Username   string `json:"username"`
	GlobalName string `json:"global_name"`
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

// name is for the log.
func (in *interaction) name() string {
	if in.Type == discordgo.InteractionModalSubmit {
		return "form"
	}
	return cmp.Or(in.Data.Name, "button")
}

func (in *interaction) user() user { return cmp.Or(in.Member.User, in.User) }

// request translates the interaction; file makes each attachment openable.
func (in *interaction) request(file func(attachment) commands.Attachment) commands.Request {
	const usualLimit, requestLimit = 10 << 20, 25 << 20
	user := in.user()
	req := commands.Request{
		Command: in.Data.Name, Button: in.Data.CustomID,
		Member: user.ID, Name: cmp.Or(in.Member.Nick, user.GlobalName, user.Username),
		Permissions: parsePermissions(in.Member.Permissions),
		Server:      in.GuildID, Channel: cmp.Or(in.ChannelID, in.Channel.ID),
		Installed:      in.GuildID != "" && (len(in.InstalledFor) == 0 || in.InstalledFor[serverInstall] == in.GuildID),
		BotPermissions: map[string]commands.Permissions{},
		UploadLimit:    int(min(cmp.Or(in.UploadLimit, usualLimit), requestLimit)),
	}
	for id, channel := range in.Data.Resolved.Channels {
		if channel.BotPermissions != "" {
			req.BotPermissions[id] = parsePermissions(channel.BotPermissions)
		}
	}
	texts, files := in.Data.Resolved.Messages[in.Data.TargetID].contents()
	if in.Type == discordgo.InteractionMessageComponent {
		files = in.Message.Attachments
	}
	req.Text = strings.Join(texts, "\n")
	for _, a := range files {
		req.Attachments = append(req.Attachments, file(a))
	}
	in.addOptions(&req, file)
	return req
}

// addOptions adds a command's options or a form's fields to a request.
func (in *interaction) addOptions(req *commands.Request, file func(attachment) commands.Attachment) {
	addFile := func(option, id string) {
		if a, ok := in.Data.Resolved.Attachments[id]; ok {
			given := file(a)
			given.Option = option
			req.Attachments = append(req.Attachments, given)
		}
	}
	req.Options = map[string]string{}
	for _, o := range in.Data.Options {
		var value string
		if json.Unmarshal(o.Value, &value) != nil {
			value = string(o.Value) // a number or a Boolean
		}
		if o.Type == discordgo.ApplicationCommandOptionAttachment {
			addFile(o.Name, value)
		} else {
			req.Options[o.Name] = value
		}
	}
	for _, f := range inputsOf(in.Data.Fields) {
		if f.Type == discordgo.TextInputComponent {
			req.Options[f.Name] = f.Value
		}
		for _, id := range f.Files {
			addFile(f.Name, id)
		}
	}
}

// parsePermissions reads Discord's decimal bit set, which may outgrow 64 bits.
func parsePermissions(decimal string) commands.Permissions {
	var bits uint64 // overflow drops just the bits that we do not know
	for _, digit := range decimal {
		if digit < '0' || digit > '9' {
			return 0
		}
		bits = bits*10 + uint64(digit-'0')
	}
	return commands.Permissions(bits)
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
