package rest

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"time"

	"github.com/bwmarrin/discordgo"

	"mazebot/bot/internal/backoff"
	"mazebot/bot/internal/wire"
)

// A Session makes every call that carries the bot token, through one discordgo session.
// A method tries once unless it says otherwise.
type Session struct {
	discord    *discordgo.Session
	token      string
	retries    *retryBudget
	firstRetry time.Duration
	log        *slog.Logger
}

func newSession(cfg Config, base string, transport http.RoundTripper, retries *retryBudget) *Session {
	return &Session{
		discord: newDiscordgo(cfg.Token, base, transport), token: cfg.Token,
		retries: retries, firstRetry: cfg.FirstRetry, log: cfg.Log,
	}
}

// Application returns the bot's application, and retries for as long as Discord is down.
func (s *Session) Application(ctx context.Context) (app wire.Application, err error) {
	err = s.callWhenUp(ctx, "GET /applications/@me", func(withCtx discordgo.RequestOption) error {
		body, err := s.discord.Request(http.MethodGet, discordgo.EndpointApplication("@me"), nil, withCtx)
		if err != nil {
			return err
		}
		return json.Unmarshal(body, &app)
	})
	return app, err
}

// GatewayURL returns the gateway's address, and retries for as long as Discord is down.
func (s *Session) GatewayURL(ctx context.Context) (address string, err error) {
	err = s.callWhenUp(ctx, "GET /gateway", func(withCtx discordgo.RequestOption) (err error) {
		address, err = s.discord.Gateway(withCtx)
		return err
	})
	return address, err
}

// LoginsLeft returns how many more logins to the gateway Discord allows, and the time
// until that number resets.
func (s *Session) LoginsLeft(ctx context.Context) (left int, resetAfter time.Duration, err error) {
	err = s.call(ctx, func(withCtx discordgo.RequestOption) error {
		gateway, err := s.discord.GatewayBot(withCtx)
		if err == nil {
			limit := gateway.SessionStartLimit
			left, resetAfter = limit.Remaining, time.Duration(limit.ResetAfter)*time.Millisecond
		}
		return err
	})
	return left, resetAfter, err
}

// SetServerCommands replaces the application's commands in one server.
func (s *Session) SetServerCommands(
	ctx context.Context, appID, serverID string, commands []*discordgo.ApplicationCommand,
) error {
	return s.call(ctx, func(withCtx discordgo.RequestOption) error {
		_, err := s.discord.ApplicationCommandBulkOverwrite(appID, serverID, commands, withCtx)
		return err
	})
}

// SetGlobalCommands replaces the application's global commands. They are raw JSON,
// because discordgo's type would drop some of their fields.
func (s *Session) SetGlobalCommands(ctx context.Context, appID string, commands []json.RawMessage) error {
	return s.call(ctx, func(withCtx discordgo.RequestOption) error {
		address := discordgo.EndpointApplicationGlobalCommands(appID)
		_, err := s.discord.Request(http.MethodPut, address, commands, withCtx)
		return err
	})
}

// GlobalCommands returns the registered global commands, with all their fields.
func (s *Session) GlobalCommands(ctx context.Context, appID string) (commands []json.RawMessage, err error) {
	err = s.call(ctx, func(withCtx discordgo.RequestOption) error {
		address := discordgo.EndpointApplicationGlobalCommands(appID) + "?with_localizations=true"
		body, err := s.discord.Request(http.MethodGet, address, nil, withCtx)
		if err != nil {
			return err
		}
		return json.Unmarshal(body, &commands)
	})
	return commands, err
}

// Post sends a message to a channel. discordgo's typed call has no nonce and no alt text.
func (s *Session) Post(ctx context.Context, channelID string, body wire.Body) error {
	return s.call(ctx, func(withCtx discordgo.RequestOption) error {
		// The session's own rate limiter would keep a bucket for each channel for ever.
		bucket := discordgo.NewRatelimiter().LockBucket("")
		address := discordgo.EndpointChannelMessages(url.PathEscape(channelID))
		_, err := s.discord.RequestWithLockedBucket(
			http.MethodPost, address, body.ContentType, body.Data, bucket, 0, withCtx)
		return err
	})
}

// Servers returns the IDs of all the servers that the bot is in, never a partial list.
// It retries each page for up to a minute.
func (s *Session) Servers(ctx context.Context) (map[string]bool, error) {
	const pageSize = 200
	joined := map[string]bool{}
	for after := "0"; ; {
		before, listed := len(joined), 0
		readPage := func(withCtx discordgo.RequestOption) error {
			page, err := s.discord.UserGuilds(pageSize, "", after, false, withCtx)
			if err != nil {
				return err
			}
			for _, server := range page {
				joined[server.ID], after = true, server.ID
			}
			listed = len(page)
			return nil
		}
		deadline := time.Now().Add(time.Minute)
		switch err := s.retries.retry(ctx, deadline, Transient, func() error { return s.call(ctx, readPage) }); {
		case err != nil:
			return nil, err
		case listed < pageSize:
			return joined, nil
		case len(joined) == before:
			return nil, errors.New("the list of servers repeats itself")
		}
	}
}

// call runs one discordgo request with a timeout, and keeps the token out of its error.
func (s *Session) call(ctx context.Context, request func(withCtx discordgo.RequestOption) error) (err error) {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	defer func() {
		if r := recover(); r != nil { // the typed calls decode a JSON null as a nil pointer
			err = fmt.Errorf("malformed response: %v", r)
		}
		err = Redact(withoutURL(err), s.token)
	}()
	return request(discordgo.WithContext(ctx))
}

// callWhenUp repeats a call until it succeeds, is refused or ctx ends.
func (s *Session) callWhenUp(ctx context.Context, name string, request func(discordgo.RequestOption) error) error {
	for failures := 0; ; failures++ {
		err := s.call(ctx, request)
		switch {
		case err == nil:
			return nil
		case ctx.Err() != nil:
			return ctx.Err()
		case StatusOf(err).HTTP == http.StatusUnauthorized:
			return ErrBadToken
		case !Transient(err):
			return fmt.Errorf("%s was refused; if DISCORD_API_URL is set, check it: %w", name, err)
		}
		wait := max(backoff.Delay(s.firstRetry, backoff.Longest, failures), StatusOf(err).RetryAfter)
		s.log.Warn("waiting for Discord", "error", err.Error(), "retry_in", wait.Round(time.Millisecond))
		if err := backoff.Sleep(ctx, wait); err != nil {
			return err
		}
	}
}
