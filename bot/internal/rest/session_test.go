package rest

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/bwmarrin/discordgo"

	"mazebot/bot/internal/wire"
	"mazebot/internal/testkit/discordtest"
)

func second[T any](_ T, err error) error { return err }

func TestEveryCallGoesToTheBaseURLWithTheToken(t *testing.T) {
	ctx := t.Context()
	for want, tt := range map[string]struct {
		body string
		call func(*Client) error
	}{
		"GET applications/@me": {"{}", func(s *Client) error { return second(s.Application(ctx)) }},
		"GET gateway":          {"{}", func(s *Client) error { return second(s.GatewayURL(ctx)) }},
		"GET gateway/bot":      {"{}", func(s *Client) error { _, _, err := s.LoginsLeft(ctx); return err }},
		"POST channels/3/messages": {"{}", func(s *Client) error {
			return second(s.Post(ctx, "3", wire.Message{}))
		}},
		"PUT applications/1/commands": {"[]", func(s *Client) error { return s.SetCommands(ctx, "1", "", nil) }},
		"PUT applications/1/guilds/2/commands": {"[]", func(s *Client) error {
			return s.SetCommands(ctx, "1", "2", nil)
		}},
		"GET applications/1/commands?with_localizations=true": {"[]", func(s *Client) error {
			return second(s.GlobalCommands(ctx, "1"))
		}},
		"GET channels/3": {"{}", func(s *Client) error {
			return second(s.IsPrivateThread(ctx, "3"))
		}},
		"GET users/@me/guilds?after=0&limit=200": {"[]", func(s *Client) error { return second(s.Servers(ctx)) }},
	} {
		r := newRig(t, response{body: tt.body})
		if err := tt.call(r.Client); err != nil || r.calls() != 1 {
			t.Fatalf("%s: %v, after %d calls", want, err, r.calls())
		}
		req := r.requests[0]
		if got := req.Method + " " + strings.TrimPrefix(req.URL.String(), testBase); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
		token := req.Header.Get("Authorization")
		if token != "Bot "+discordtest.Token || req.Host != "proxy.test" || req.UserAgent() != userAgent {
			t.Errorf("%s: host %s, headers %v", want, req.Host, req.Header)
		}
	}
}

func TestTheTokenGoesToNoOtherAddress(t *testing.T) {
	r := newRig(t, response{})
	if _, err := r.discord.Request(http.MethodGet, discordgo.EndpointCDN, nil); err == nil || r.calls() != 0 {
		t.Errorf("%v, after %d calls", err, r.calls())
	}
}

func TestAFailureIsOneCallAndKeepsItsStatus(t *testing.T) {
	for _, tt := range []struct {
		response response
		want     Status
	}{
		{response{status: 502, body: "<html>" + discordtest.Token}, Status{HTTP: 502, Global: true}},
		{response{status: 403, body: `{"code":50013,"global":false}`}, Status{HTTP: 403, Code: 50013}},
		{response{status: 429, body: `{"retry_after":1.5,"global":false}`}, Status{429, 0, 1.5e9, false}},
		{response{status: 429, body: "<html>", header: http.Header{"Retry-After": {"7"}}}, Status{429, 0, 7e9, true}},
		{response{status: 307, header: http.Header{"Location": {discordgo.EndpointGateway}}}, Status{307, 0, 0, true}},
		{response{err: errors.New("a proxy quoted " + discordtest.Token)}, Status{}},
	} {
		r := newRig(t, tt.response)
		_, err := r.Post(t.Context(), "3", wire.Message{})
		if err == nil || StatusOf(err) != tt.want || r.calls() != 1 {
			t.Fatalf("%+v: %+v after %d calls", tt.response, StatusOf(err), r.calls())
		}
		if text := err.Error(); strings.Contains(text, discordtest.Token) || strings.Contains(text, "/channels/") {
			t.Errorf("a token or a URL is in %q", text)
		}
	}
}

func TestDiscordgosRateLimiterNeverSleeps(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		spent := http.Header{"X-Ratelimit-Remaining": {"0"}, "X-Ratelimit-Reset-After": {"3600"}}
		r, began := newRig(t, response{status: http.StatusAccepted, header: spent}), time.Now()
		for range 3 {
			if err := r.SetCommands(t.Context(), "1", "", nil); err != nil || time.Since(began) != 0 {
				t.Fatalf("%v after %v", err, time.Since(began))
			}
		}
	})
}

func TestACallEndsWithItsContextOrTheTimeout(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, response{delay: time.Hour})
		for allowed, want := range map[time.Duration]time.Duration{time.Second: time.Second, time.Minute: callTimeout} {
			began := time.Now()
			ctx, cancel := context.WithTimeout(t.Context(), allowed)
			if _, _, err := r.LoginsLeft(ctx); !Transient(err) || time.Since(began) != want {
				t.Errorf("%v after %v, want %v", err, time.Since(began), want)
			}
			cancel()
		}
	})
}

func TestANullResponseIsAnError(t *testing.T) {
	if _, _, err := newRig(t, response{body: "null"}).LoginsLeft(t.Context()); err == nil {
		t.Error("no error")
	}
}

func TestTheApplicationIsAwaitedUnlessRefused(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, response{status: 502}, response{body: "<html>"},
			response{status: 429, body: `{"retry_after":3600}`}, response{body: `{"id":"7"}`})
		began := time.Now()
		app, err := r.Application(t.Context())
		if err != nil || app.ID != "7" || time.Since(began) < time.Hour {
			t.Errorf("%+v, %v after %v", app, err, time.Since(began))
		}
		for status, remedy := range map[int]string{401: "Reset Token", 404: "DISCORD_API_URL"} {
			_, err := newRig(t, response{status: status}).Application(t.Context())
			if !strings.Contains(fmt.Sprint(err), remedy) {
				t.Errorf("%d: %v", status, err)
			}
		}
	})
}

func TestTheListOfServersIsCompleteOrAnError(t *testing.T) {
	var ids []string
	for id := range 200 {
		ids = append(ids, fmt.Sprintf(`{"id":"%d"}`, id+1))
	}
	full, last := response{body: "[" + strings.Join(ids, ",") + "]"}, response{body: `[{"id":"201"}]`}
	for _, tt := range []struct {
		responses []response
		want      int // 0 for an error
	}{
		{[]response{full, {status: 503}, last}, 201},
		{[]response{full, {status: 404}}, 0},
		{[]response{full, {status: 503}}, 0},
		{[]response{full, full}, 0},
		{[]response{full, {body: "null"}}, 0},
	} {
		synctest.Test(t, func(t *testing.T) {
			r := newRig(t, tt.responses...)
			joined, err := r.Servers(t.Context())
			if len(joined) != tt.want || (err == nil) != (tt.want > 0) || r.requests[1].FormValue("after") != "200" {
				t.Errorf("%d servers, want %d: %v", len(joined), tt.want, err)
			}
		})
	}
}
