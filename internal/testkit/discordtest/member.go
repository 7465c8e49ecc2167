package discordtest

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"
)

// Permissions that tests give to a member or to the bot.
const (
	ManageServer    = 1 << 5
	ViewChannel     = 1 << 10
	SendMessages    = 1 << 11
	SendInThreads   = 1 << 38
	ManageThreads   = 1 << 34
	UseExternalApps = 1 << 50
)

// The types of interaction.
const (
	commandUse  = 2
	buttonPress = 3
	typing      = 4
	formSubmit  = 5
)

// The types of option that are not sent as they are typed.
const (
	textOption    = 3
	channelOption = 7
	roleOption    = 8
	fileOption    = 11
)

// A Member uses the bot. Change its fields to change who asks, and where.
type Member struct {
	*Server
	ID                         string
	Username, GlobalName, Nick string
	Permissions                uint64

	GuildID, ChannelID string
	InDM               bool
	UserInstall        bool   // the bot is installed for the member, and not in the server
	OnlyCommands       bool   // the server installed the commands, and the bot is not a member
	BotPermissions     uint64 // in any channel that an option names
	PermissionsHere    uint64 // the bot's in ChannelID; left out if 0
	ChannelType        int    // of a channel that an option names
	Locked             bool   // such a channel is a locked thread
	Mentionable        bool   // any role that an option names is
	UploadLimit        int
	SpoilersByName     bool // the spoilers of a pressed message are marked by their names, not by the flag
	Minimal            bool // interactions leave out the fields that may be missing
}

// Member returns the nth member of the fake's server, whose name is "member" and n.
func (s *Server) Member(n int) Member {
	return Member{
		Server: s, ID: fmt.Sprint(300000000000000000 + int64(n)), Username: fmt.Sprint("member", n),
		Permissions: ViewChannel | SendMessages, BotPermissions: ViewChannel | SendMessages,
		GuildID: ServerID, ChannelID: ChannelID, UploadLimit: 10 << 20,
	}
}

// Use runs a slash command, typed as "maze size:21". It takes the types of the
// options from what the bot registered. A channel or a role is typed as its ID, and
// the files go to the command's file options in order.
func (m Member) Use(typed string, files ...Attachment) *Exchange {
	m.t.Helper()
	words := strings.Fields(typed)
	command, wanted := m.registered(words[0]), len(words)-1+len(files)
	var options, attachments, channels, roles []string
	for _, o := range command.Options {
		i := slices.IndexFunc(words, func(w string) bool { return strings.HasPrefix(w, o.Name+":") })
		value := strings.TrimPrefix(words[max(i, 0)], o.Name+":")
		switch {
		case o.Type == fileOption && len(attachments) < len(files):
			value = fmt.Sprintf(`"%d"`, 42+len(attachments))
			attachments = append(attachments, value+":"+JSON(files[len(attachments)]))
		case i < 0:
			continue
		case o.Type == channelOption:
			m.SetChannelType(value, m.ChannelType)
			value = JSON(value)
			channels = append(channels, value+":"+m.resolvedChannel(value))
		case o.Type == roleOption:
			value = JSON(value)
			roles = append(roles, fmt.Sprintf(`%s:{"id":%[1]s,"mentionable":%t}`, value, m.Mentionable))
		case o.Type == textOption:
			value = JSON(value)
		}
		options = append(options, fmt.Sprintf(`{"name":%q,"type":%d,"value":%s}`, o.Name, o.Type, value))
	}
	if len(options) != wanted {
		m.t.Fatalf("discordtest: %q has an option that is not registered", typed)
	}
	return m.interact(commandUse, "", fmt.Sprintf(
		`{"type":1,"name":%q,"options":[%s],"resolved":{"attachments":{%s},"channels":{%s},"roles":{%s}}}`,
		command.Name, strings.Join(options, ","), strings.Join(attachments, ","), strings.Join(channels, ","),
		strings.Join(roles, ",")))
}

// Type types the start of a text option of a slash command.
func (m Member) Type(command, option, text string) *Exchange {
	m.t.Helper()
	for _, o := range m.registered(command).Options {
		if o.Name == option && o.Autocomplete {
			return m.interact(typing, "", fmt.Sprintf(
				`{"type":1,"name":%q,"options":[{"name":%q,"type":3,"value":%s,"focused":true}]}`,
				command, option, JSON(text)))
		}
	}
	m.t.Fatalf("discordtest: %s has no option %s with suggestions", command, option)
	return nil
}

// resolvedChannel describes the channel of an ID, which is given as JSON.
func (m Member) resolvedChannel(id string) string {
	if m.OnlyCommands {
		return fmt.Sprintf(`{"id":%s,"type":0}`, id)
	}
	return fmt.Sprintf(`{"id":%s,"type":%d,"app_permissions":"%d","thread_metadata":{"locked":%t}}`,
		id, m.ChannelType, m.BotPermissions, m.Locked)
}

// UseOn runs a message command on a message, given as Discord's JSON.
func (m Member) UseOn(name, message string) *Exchange {
	m.t.Helper()
	return m.interact(commandUse, "", fmt.Sprintf(
		`{"type":3,"name":%q,"target_id":"7","resolved":{"messages":{"7":%s}}}`, m.registered(name).Name, message))
}

// Press presses the button of a message that has a label or an emoji. The message's
// files come with the press, as links to the CDN.
func (m Member) Press(on Message, face string) *Exchange {
	m.t.Helper()
	b, ok := on.Button(face)
	if !ok || b.Disabled {
		m.t.Fatalf("discordtest: no button %s to press on %q", face, on.Content)
	}
	return m.interact(buttonPress, m.Posted(on), `{"component_type":2,"custom_id":`+JSON(b.ID)+`}`)
}

// Posted returns a message of the bot's as Discord's JSON, with its files on the CDN.
func (m Member) Posted(on Message) string {
	var files []Attachment
	for _, f := range on.Files {
		a := m.Attach(f.Name, f.Data)
		if f.Spoiler && m.SpoilersByName {
			a.Filename = spoilerPrefix + f.Name
		} else if f.Spoiler {
			a.Flags = SpoilerFlag
		}
		files = append(files, a)
	}
	return pressedMessage(on, files)
}

// Pick picks from a message's menu the options at some indexes.
func (m Member) Pick(on Message, indexes ...int) *Exchange {
	m.t.Helper()
	if on.Menu == nil || len(indexes) < on.Menu.Min || len(indexes) > on.Menu.Max {
		m.t.Fatalf("discordtest: no menu that takes %d options on %q", len(indexes), on.Content)
	}
	var values []string
	for _, i := range indexes {
		values = append(values, JSON(on.Menu.Options[i].Value))
	}
	return m.interact(buttonPress, m.Posted(on), fmt.Sprintf(
		`{"component_type":%d,"custom_id":%s,"values":[%s]}`,
		menuComponent, JSON(on.Menu.ID), strings.Join(values, ",")))
}

// PressID presses a button of any ID, on a message with some files and with a
// component that is too new for discordgo.
func (m Member) PressID(id string, files ...Attachment) *Exchange {
	m.t.Helper()
	return m.interact(buttonPress, pressedMessage(Message{}, files), `{"component_type":2,"custom_id":`+JSON(id)+`}`)
}

func pressedMessage(m Message, files []Attachment) string {
	return fmt.Sprintf(`{"id":%q,"content":%s,"flags":%d,"interaction_metadata":{"interacted_message_id":%q},`+
		`"components":[{"type":17,"components":[]}],"attachments":%s}`, cmp.Or(m.ID, "7"), JSON(m.Content),
		map[bool]int{true: ephemeral}[m.Private], m.Origin, JSON(append([]Attachment{}, files...)))
}

// JSON encodes a part of a message for UseOn.
func JSON[T string | Attachment | []Attachment](v T) string {
	data, _ := json.Marshal(v) // none of the types can fail
	return string(data)
}

func (s *Server) registered(name string) (found Command) {
	s.t.Helper()
	s.await("the command "+name, func() bool {
		for _, commands := range s.commands {
			if i := slices.IndexFunc(commands, func(c Command) bool { return c.Name == name }); i >= 0 {
				found = commands[i]
			}
		}
		return found.Name != ""
	})
	return found
}

// optional formats fields that a Minimal member's interactions lack.
func (m Member) optional(format string, args ...any) string {
	if m.Minimal {
		return ""
	}
	return fmt.Sprintf(format, args...)
}

// origin returns the fields of an interaction that say who asks, and where.
func (m Member) origin() string {
	orNull := func(s string) string {
		if s == "" {
			return "null"
		}
		return JSON(s)
	}
	who := fmt.Sprintf(`"user":{"id":%q,"username":%s,"global_name":%s}`, m.ID, JSON(m.Username), orNull(m.GlobalName))
	owners := `{"0":"0"}`
	if !m.InDM {
		who = fmt.Sprintf(`"guild_id":%q,"member":{%s%s}`,
			m.GuildID, who, m.optional(`,"nick":%s,"permissions":"%d"`, orNull(m.Nick), m.Permissions))
		owners = fmt.Sprintf(`{"0":%q}`, m.GuildID)
	}
	if m.PermissionsHere != 0 {
		who += fmt.Sprintf(`,"app_permissions":"%d"`, m.PermissionsHere)
	}
	if m.UserInstall {
		owners = fmt.Sprintf(`{"1":%q}`, m.ID)
	}
	return who + m.optional(`,"channel_id":%q,"authorizing_integration_owners":%s,"attachment_size_limit":%d`,
		m.ChannelID, owners, m.UploadLimit)
}

// interact sends an interaction. Its message may be empty.
func (m Member) interact(kind int, message, data string) *Exchange {
	m.t.Helper()
	e := &Exchange{server: m.Server, kind: kind, message: message, uploadLimit: m.UploadLimit}
	e.onlyPrivate = m.UserInstall && !m.InDM && m.Permissions&UseExternalApps == 0
	fields := m.origin() + `,"data":` + data
	if message != "" {
		fields += `,"message":` + message
		var pressed struct {
			ID    string
			Flags int
			Cause struct {
				ID string `json:"interacted_message_id"`
			} `json:"interaction_metadata"`
		}
		_ = json.Unmarshal([]byte(message), &pressed) // the fake wrote it
		e.pressed = Message{ID: pressed.ID, Origin: pressed.Cause.ID, Private: pressed.Flags&ephemeral != 0}
	}
	var body, endpoint string
	m.change(func() {
		e.id, e.sent = m.nextID(), time.Now()
		e.Token = interactionToken + "-" + e.id + strings.Repeat("x", 170)
		m.exchanges[e.Token] = e
		body = fmt.Sprintf(`{"id":%q,"application_id":%q,"type":%d,"token":%q,"version":1,%s}`,
			e.id, AppID, kind, e.Token, fields)
		if endpoint = m.endpoint; endpoint == "" {
			m.dispatch("INTERACTION_CREATE", body)
		}
	})
	if endpoint != "" {
		m.post(endpoint, body)
	}
	return e
}
