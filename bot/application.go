package bot

import (
	"context"
	"crypto/ed25519"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"
)

var errBadToken = errors.New("the token was refused by Discord. " +
	"Open your application at https://discord.com/developers/applications, " +
	"press Reset Token on the Bot page and put that in DISCORD_TOKEN. " +
	"The client secret and the public key are not the token")

// An application holds the owner's settings in the Developer Portal.
type application struct {
	ID          string                     `json:"id"`
	VerifyKey   string                     `json:"verify_key"`
	EndpointURL string                     `json:"interactions_endpoint_url"`
	Installs    map[string]json.RawMessage `json:"integration_types_config"`
}

// Discord's integration types: the ways to install an application.
const (
	serverInstall = 0
	userInstall   = 1
)

func (a application) allows(install int) bool {
	_, listed := a.Installs[strconv.Itoa(install)]
	return listed || install == serverInstall && len(a.Installs) == 0
}

const authorizeURL = "https://discord.com/oauth2/authorize?client_id="

func (a application) inviteLink() string {
	const permissions = discordgo.PermissionViewChannel | discordgo.PermissionSendMessages |
		discordgo.PermissionEmbedLinks | discordgo.PermissionAttachFiles
	return authorizeURL + a.ID + "&scope=bot+applications.commands&permissions=" + strconv.Itoa(permissions)
}

// loadApplication also checks the token, which costs none of the day's logins.
func (b *bot) loadApplication(ctx context.Context) (app application, err error) {
	err = b.getWhenUp(ctx, "/applications/@me", func(body []byte) error { return json.Unmarshal(body, &app) })
	return app, err
}

// advise logs the install links, and any setting that keeps interactions away.
func (b *bot) advise(app application) {
	b.Log.Info("invite the bot to a server", "link", app.inviteLink())
	if app.allows(userInstall) && b.GuildID == "" {
		b.Log.Info("or add it to your account, to use it in any chat",
			"link", authorizeURL+app.ID+"&integration_type=1&scope=applications.commands")
	}
	switch {
	case !b.HTTP && app.EndpointURL != "":
		b.Log.Warn("the application has an Interactions Endpoint URL, so Discord sends no commands to the gateway. " +
			"Clear the URL on its General Information page, or set MAZEBOT_MODE=http")
	case b.HTTP && app.EndpointURL == "":
		b.Log.Info("to receive commands, set the Interactions Endpoint URL on the application's " +
			"General Information page to this bot's public address, ending in /interactions")
	}
}

// adoptKey makes the application's public key the endpoint's, unless one was configured.
func (b *bot) adoptKey(app application) error {
	key, err := hex.DecodeString(app.VerifyKey)
	valid := err == nil && len(key) == ed25519.PublicKeySize
	switch {
	case b.PublicKey == nil && !valid:
		return errors.New("the application came without a public key. " +
			"Set DISCORD_PUBLIC_KEY to the one on its General Information page")
	case b.PublicKey == nil:
		b.verifyKey.Store(new(ed25519.PublicKey(key)))
	case valid && !b.PublicKey.Equal(ed25519.PublicKey(key)):
		b.Log.Warn("DISCORD_PUBLIC_KEY is not this application's key, so Discord's requests will be refused. " +
			"Remove the setting to use the right one")
	}
	return nil
}

// getWhenUp makes a GET as the bot, and repeats it for as long as Discord is down.
func (b *bot) getWhenUp(ctx context.Context, path string, decode func(body []byte) error) error {
	for failures := 0; ; failures++ {
		body, err := b.api.asBot(ctx, http.MethodGet, path, nil)
		if err == nil {
			err = decode(body)
		}
		switch {
		case err == nil:
			return nil
		case ctx.Err() != nil:
			return ctx.Err()
		case statusOf(err).status == http.StatusUnauthorized:
			return errBadToken
		case !transient(err):
			return fmt.Errorf("GET %s was refused; if DISCORD_API_URL is set, check it: %w", path, err)
		}
		wait := max(backoff(b.firstRetry, longestBackoff, failures), statusOf(err).retryAfter)
		b.Log.Warn("waiting for Discord", "error", b.redact(err.Error(), ""), "retry_in", wait.Round(time.Millisecond))
		if err := sleep(ctx, wait); err != nil {
			return err
		}
	}
}
