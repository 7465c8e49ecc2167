package bot

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"
)

// register replaces the application's commands with ours, and keeps trying until
// that works or ctx ends. Meanwhile the commands of an earlier run are still served.
// It calls tried after each attempt. Only a wrong GuildID makes it give up, because a
// server that lacks the bot has no commands to serve.
func (b *bot) register(ctx context.Context, app application, tried func()) error {
	for failures := 0; ctx.Err() == nil; failures++ {
		err := b.putCommands(ctx, app)
		status := statusOf(err).status
		if b.GuildID != "" && (status == http.StatusForbidden || status == http.StatusNotFound) {
			return fmt.Errorf("the bot is not in the server %s. Check DISCORD_GUILD_ID, or invite it with %s",
				b.GuildID, app.inviteLink())
		}
		tried()
		switch {
		case err == nil:
			b.Log.Info("registered the commands")
			return nil
		case ctx.Err() == nil:
			remedy, wait := b.registrationRemedy(err, failures)
			b.Log.Warn("could not register the commands; those already registered still work", "remedy", remedy,
				"error", b.redact(err.Error(), ""), "retry_in", wait.Round(time.Millisecond))
			_ = sleep(ctx, wait) // it ends early only with ctx
		}
	}
	return ctx.Err()
}

func (b *bot) registrationRemedy(err error, failures int) (remedy string, wait time.Duration) {
	e := statusOf(err)
	afterRefusal := backoff(20*b.firstRetry, 15*time.Minute, failures)
	afterFault := max(backoff(b.firstRetry, longestBackoff, failures), e.retryAfter)
	switch {
	case e.code == entryPointMissing:
		return "Turn off Activities in the Developer Portal, or delete the application's Entry Point command",
			afterRefusal
	case e.code == dailyCreatesSpent:
		return "Wait: today's 200 new commands are used up", max(time.Hour, e.retryAfter)
	case e.status == http.StatusTooManyRequests:
		return "Wait: Discord limits how often commands are registered, and each restart counts", afterFault
	case transient(err):
		return "Wait for Discord to recover, or check this machine's network", afterFault
	}
	return "Check the application's Installation page, or update mazebot", afterRefusal
}

func (b *bot) putCommands(ctx context.Context, app application) error {
	path := "/applications/" + app.ID + "/commands"
	if b.GuildID != "" {
		path = "/applications/" + app.ID + "/guilds/" + b.GuildID + "/commands"
	}
	ours, err := encodeCommands(app, b.GuildID == "")
	if err != nil {
		return err
	}
	put := func(list []json.RawMessage) error {
		body, err := json.Marshal(list)
		if err == nil {
			_, err = b.api.asBot(ctx, http.MethodPut, path, body)
		}
		return err
	}
	refusal := put(ours)
	if statusOf(refusal).code != entryPointMissing {
		return refusal
	}
	// An application with Activities has a command of Discord's making, which must be kept.
	entryPoint, err := b.entryPoint(ctx, path)
	if err != nil {
		return errors.Join(refusal, err)
	}
	b.Log.Info("Discord refused to drop the Entry Point command of Activities (50240), so it is kept")
	return put(append(ours, entryPoint))
}

func (b *bot) entryPoint(ctx context.Context, path string) (json.RawMessage, error) {
	const entryPointCommand = 4
	body, err := b.api.asBot(ctx, http.MethodGet, path+"?with_localizations=true", nil)
	if err != nil {
		return nil, err
	}
	var registered []json.RawMessage
	if err := json.Unmarshal(body, &registered); err != nil {
		return nil, err
	}
	for _, raw := range registered {
		var c struct {
			Type discordgo.ApplicationCommandType
		}
		if json.Unmarshal(raw, &c) == nil && c.Type == entryPointCommand {
			return raw, nil
		}
	}
	return nil, errors.New("no Entry Point command is registered")
}
