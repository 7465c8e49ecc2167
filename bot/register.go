package bot

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"mazebot/commands"
)

var errBadToken = errors.New("the token was refused by Discord. Open your application at https://discord.com/developers/applications, " +
	"press Reset Token on the Bot page and put that in DISCORD_TOKEN. The client secret and the public key are not the token")

type application struct {
	ID       string                     `json:"id"`
	Installs map[string]json.RawMessage `json:"integration_types_config"`
}

// register checks the token, which costs none of the day's logins, and replaces
// the application's commands with ours.
func (b *bot) register(ctx context.Context) error {
	var app application
	if err := b.waitFor(ctx, call{method: http.MethodGet, path: "/applications/@me"}, func(body []byte) error {
		return json.Unmarshal(body, &app)
	}); err != nil {
		return err
	}
	const permissions = discordgo.PermissionAttachFiles | discordgo.PermissionEmbedLinks
	invite := fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%s&scope=bot+applications.commands&permissions=%d", app.ID, permissions)
	b.Log.Info("invite the bot to a server", "link", invite)

	path := "/applications/" + app.ID + "/commands"
	if b.GuildID != "" {
		path = "/applications/" + app.ID + "/guilds/" + b.GuildID + "/commands"
	}
	body, err := json.Marshal(definitions(b.contexts(app)))
	if err != nil {
		return err
	}
	err = b.waitFor(ctx, call{method: http.MethodPut, path: path, contentType: "application/json", body: body}, func([]byte) error { return nil })
	if status := statusOf(err).status; b.GuildID != "" && (status == http.StatusForbidden || status == http.StatusNotFound) {
		return fmt.Errorf("the bot is not in the server %s. Check DISCORD_GUILD_ID, or invite it with %s", b.GuildID, invite)
	}
	return err
}

// waitFor makes a call as the bot, and repeats it for as long as Discord is down.
func (b *bot) waitFor(ctx context.Context, c call, read func(body []byte) error) error {
	c.asBot, c.timeout = true, 10*time.Second
	for failures := 0; ; failures++ {
		body, err := b.api.do(ctx, c)
		if err == nil {
			err = read(body)
		}
		switch {
		case err == nil:
			return nil
		case ctx.Err() != nil:
			return ctx.Err()
		case statusOf(err).status == http.StatusUnauthorized:
			return errBadToken
		case !passing(err):
			return fmt.Errorf("%s %s was refused; if DISCORD_API_URL is set, check it: %w", c.method, c.path, err)
		}
		wait := max(pause(b.backoff, failures), statusOf(err).retryAfter)
		b.Log.Warn("waiting for Discord", "error", b.redact(err.Error(), ""), "retry_in", wait.Round(time.Millisecond))
		if err := sleep(ctx, wait); err != nil {
			return err
		}
	}
}

// contexts returns where global commands work: in servers, in DMs with the bot
// and, if members may install the application for themselves, in any other DM.
func (b *bot) contexts(app application) []int {
	const server, botDM, otherDM, userInstall = 0, 1, 2, "1"
	switch {
	case b.GuildID != "":
		return nil
	case app.Installs[userInstall] != nil:
		return []int{server, botDM, otherDM}
	}
	return []int{server, botDM}
}

// A definition adds what discordgo v0.28.1 lacks.
type definition struct {
	*discordgo.ApplicationCommand
	Contexts []int `json:"contexts,omitempty"`
}

func definitions(contexts []int) []definition {
	var all []definition
	for _, c := range commands.All() {
		d := &discordgo.ApplicationCommand{Type: discordgo.ChatApplicationCommand, Name: c.Name, Description: c.Description}
		if c.OnMessage {
			d.Type = discordgo.MessageApplicationCommand
		}
		for _, o := range c.Options {
			d.Options = append(d.Options, defineOption(o))
		}
		all = append(all, definition{d, contexts})
	}
	return all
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
	}
	for _, choice := range o.Choices {
		d.Choices = append(d.Choices, &discordgo.ApplicationCommandOptionChoice{Name: choice, Value: choice})
	}
	return d
}
