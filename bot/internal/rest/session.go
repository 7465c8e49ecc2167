package rest

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"mazebot/bot/internal/backoff"
	"mazebot/bot/internal/wire"
)

// This file has every call that carries the bot token. Each tries once unless it says otherwise.

// Application returns the bot's application, and retries for as long as Discord is down.
func (c *Client) Application(ctx context.Context) (app wire.Application, err error) {
	err = c.getWhenUp(ctx, "applications/@me", &app)
	return app, err
}

// GatewayURL returns the gateway's address, and retries for as long as Discord is down.
func (c *Client) GatewayURL(ctx context.Context) (string, error) {
	var gateway discordgo.GatewayBotResponse
	err := c.getWhenUp(ctx, "gateway", &gateway)
	return gateway.URL, err
}

// LoginsLeft returns how many more logins to the gateway Discord allows, and the time
// until that number resets.
func (c *Client) LoginsLeft(ctx context.Context) (left int, resetAfter time.Duration, err error) {
	var gateway discordgo.GatewayBotResponse
	err = c.get(ctx, "gateway/bot", &gateway)
	limit := gateway.SessionStartLimit
	return limit.Remaining, time.Duration(limit.ResetAfter) * time.Millisecond, err
}

// SetCommands replaces the application's commands in one server or, without one, the global ones.
func (c *Client) SetCommands(ctx context.Context, appID, serverID string, all []any) error {
	path := "applications/" + appID
	if serverID != "" {
		path += "/guilds/" + serverID
	}
	_, err := c.call(ctx, http.MethodPut, path+"/commands", all)
	return err
}

// GlobalCommands returns the registered global commands, with all their fields.
func (c *Client) GlobalCommands(ctx context.Context, appID string) (all []map[string]json.RawMessage, err error) {
	err = c.get(ctx, "applications/"+appID+"/commands?with_localizations=true", &all)
	return all, err
}

// IsPrivateThread looks a channel up. An error that is not transient means that the bot cannot see it.
func (c *Client) IsPrivateThread(ctx context.Context, channelID string) (bool, error) {
	var channel wire.Channel
	err := c.get(ctx, "channels/"+url.PathEscape(channelID), &channel)
	return channel.Type == discordgo.ChannelTypeGuildPrivateThread, err
}

// Post sends a message with no files to a channel, and returns its ID.
func (c *Client) Post(ctx context.Context, channelID string, m wire.Message) (id string, err error) {
	response, err := c.call(ctx, http.MethodPost, "channels/"+url.PathEscape(channelID)+"/messages", m)
	return messageID(response), err
}

// Edit changes one of the bot's public messages.
func (c *Client) Edit(ctx context.Context, channelID, id string, edit wire.Message) error {
	path := "channels/" + url.PathEscape(channelID) + "/messages/" + url.PathEscape(id)
	_, err := c.call(ctx, http.MethodPatch, path, edit)
	return err
}

// messageID returns the ID of the message in a response, or "" if there is none.
func messageID(response []byte) string {
	var message struct{ ID string }
	_ = json.Unmarshal(response, &message)
	return message.ID
}

// Servers returns the IDs of all the servers that the bot is in, never a partial list.
// It retries each page for up to a minute.
func (c *Client) Servers(ctx context.Context) (map[string]bool, error) {
	const pageSize = 200
	joined := map[string]bool{}
	for after := "0"; ; {
		var page []struct{ ID string }
		path, before := fmt.Sprintf("users/@me/guilds?after=%s&limit=%d", url.QueryEscape(after), pageSize), len(joined)
		err := c.session.retry(ctx, time.Now().Add(time.Minute), Transient, func() error {
			return c.get(ctx, path, &page)
		})
		for _, server := range page {
			joined[server.ID], after = true, server.ID
		}
		switch {
		case err != nil:
			return nil, err
		case len(page) < pageSize:
			return joined, nil
		case len(joined) == before:
			return nil, errors.New("the list of servers repeats itself")
		}
	}
}

// getWhenUp repeats get until it succeeds, is refused or ctx ends.
func (c *Client) getWhenUp(ctx context.Context, path string, result any) error {
	for failures := 0; ; failures++ {
		err := c.get(ctx, path, result)
		switch {
		case err == nil, ctx.Err() != nil:
			return ctx.Err()
		case StatusOf(err).HTTP == http.StatusUnauthorized:
			return ErrBadToken
		case !Transient(err):
			return fmt.Errorf("GET /%s was refused; if DISCORD_API_URL is set, check it: %w", path, err)
		}
		wait := max(backoff.Default(failures), StatusOf(err).RetryAfter)
		c.cfg.Log.Warn("waiting for Discord", "error", err.Error(), "retry_in", wait.Round(time.Millisecond))
		if err := backoff.Sleep(ctx, wait); err != nil {
			return err
		}
	}
}

// get decodes a response into the value that result points to.
func (c *Client) get(ctx context.Context, path string, result any) error {
	response, err := c.call(ctx, http.MethodGet, path, nil)
	switch {
	case err != nil:
		return err
	case strings.TrimSpace(string(response)) == "null": // which would pass for an empty list
		return errors.New("malformed response: null")
	}
	return json.Unmarshal(response, result)
}

// call makes one request through the discordgo session, and keeps the token out of its error.
// The session's typed calls are fixed at discord.com and API v9, and lack fields such as a nonce.
func (c *Client) call(ctx context.Context, method, path string, payload any) (response []byte, err error) {
	var body wire.Body
	if payload != nil {
		body = wire.Encode(payload, nil)
	}
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	// The session's own rate limiter sleeps without a context, and keeps a bucket for each channel
	// for ever. Instead, the callers pace their calls and obey Status.RetryAfter.
	bucket := discordgo.NewRatelimiter().LockBucket("")
	response, err = c.discord.RequestWithLockedBucket(method, c.base+path, body.ContentType, body.Data, bucket, 0,
		discordgo.WithContext(ctx))
	return response, Redact(withoutURL(err), c.cfg.Token)
}

// A sessionTransport keeps the token at the API's address. It also hides statuses from discordgo,
// which would follow a redirect, retry by itself, and lose a 502 and a 429 that is not JSON.
// A failure reaches it as a statusError, and any success as a bare 200.
type sessionTransport struct {
	base string
	next http.RoundTripper
}

func (t sessionTransport) RoundTrip(req *http.Request) (*http.Response, error) {
	if !strings.HasPrefix(req.URL.String(), t.base) {
		return nil, errors.New("the call is not to Discord's API")
	}
	resp, err := failOnStatus(t.next.RoundTrip(req))
	if err == nil {
		resp.StatusCode, resp.Header = http.StatusOK, http.Header{}
	}
	return resp, err
}
