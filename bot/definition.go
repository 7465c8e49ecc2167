package bot

import (
	"encoding/json"

	"github.com/bwmarrin/discordgo"

	"mazebot/commands"
)

// Discord's interaction contexts: the places where a command can be used.
const (
	inServer  = 0
	inBotDM   = 1
	inOtherDM = 2
)

// A definition is a command as it is registered, with the fields that discordgo
// v0.28.1 lacks. Only global commands have those.
type definition struct {
	*discordgo.ApplicationCommand
	Contexts []int `json:"contexts,omitempty"`
	Installs []int `json:"integration_types,omitempty"`
}

func encodeCommands(app application, global bool) ([]json.RawMessage, error) {
	var all []json.RawMessage
	for _, c := range commands.All() {
		d := definition{ApplicationCommand: defineCommand(c)}
		if global {
			if d.Contexts, d.Installs = availability(app, c); d.Installs == nil {
				continue
			}
		}
		raw, err := json.Marshal(d)
		if err != nil {
			return nil, err
		}
		all = append(all, raw)
	}
	return all, nil
}

// availability returns where a command works, and under which of the application's
// ways to be installed.
func availability(app application, c commands.Command) (contexts, installs []int) {
	if app.allows(serverInstall) {
		installs = []int{serverInstall}
	}
	switch {
	case c.ServerOnly:
		return []int{inServer}, installs
	case app.allows(userInstall):
		return []int{inServer, inBotDM, inOtherDM}, append(installs, userInstall)
	}
	return []int{inServer, inBotDM}, installs
}

func defineCommand(c commands.Command) *discordgo.ApplicationCommand {
	d := &discordgo.ApplicationCommand{Type: discordgo.ChatApplicationCommand, Name: c.Name, Description: c.Description}
	if c.OnMessage {
		d.Type = discordgo.MessageApplicationCommand
	}
	if c.Needs != 0 {
		d.DefaultMemberPermissions = new(int64(c.Needs))
	}
	for _, o := range c.Options {
		d.Options = append(d.Options, defineOption(o))
	}
	return d
}

func defineOption(o commands.Option) *discordgo.ApplicationCommandOption {
	d := &discordgo.ApplicationCommandOption{Name: o.Name, Description: o.Description, Required: o.Required}
	switch o.Kind {
	case commands.Text:
		d.Type, d.MaxLength = discordgo.ApplicationCommandOptionString, int(o.Max)
	case commands.Integer:
		d.Type, d.MinValue, d.MaxValue = discordgo.ApplicationCommandOptionInteger, new(float64(o.Min)), float64(o.Max)
	case commands.Switch:
		d.Type = discordgo.ApplicationCommandOptionBoolean
	case commands.Upload:
		d.Type = discordgo.ApplicationCommandOptionAttachment
	case commands.Channel:
		d.Type = discordgo.ApplicationCommandOptionChannel
		d.ChannelTypes = []discordgo.ChannelType{discordgo.ChannelTypeGuildText, discordgo.ChannelTypeGuildNews}
	}
	for _, choice := range o.Choices {
		d.Choices = append(d.Choices, &discordgo.ApplicationCommandOptionChoice{Name: choice, Value: choice})
	}
	return d
}
