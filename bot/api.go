package bot

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"log/slog"
	"net"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"
)

// api makes the REST calls. discordgo's client would keep a rate-limit bucket for
// every interaction for ever, retry past deadlines and lose the status of some errors.
type api struct {
	base    string
	token   string
	timeout time.Duration // of a call that states none
	outage  *outage

	// Each kind of call has its own connections, so that stalled uploads cannot delay
	// a first answer.
	callbacks, webhooks, botCalls *route
}

// A route is the connections and the retry budget of one kind of call.
type route struct {
	*retryBudget
	transport *http.Transport
}

func newAPI(base, token string, timeout time.Duration, log *slog.Logger) *api {
	a := &api{base: base + "/v10", token: token, timeout: timeout, outage: &outage{log: log}}
	a.callbacks = newRoute("first answers", maxCommandCallbacks+maxPressCallbacks, a.outage)
	a.webhooks = newRoute("edits and follow-ups", maxWebhookConnections, a.outage)
	a.botCalls = newRoute("the bot's own calls", maxBotConnections, a.outage)
	return a
}

func newRoute(name string, connections int, o *outage) *route {
	return &route{newRetryBudget(name, o), &http.Transport{
		Proxy:               http.ProxyFromEnvironment,
		DialContext:         (&net.Dialer{Timeout: 10 * time.Second}).DialContext,
		ForceAttemptHTTP2:   true,
		HTTP2:               &http.HTTP2Config{SendPingTimeout: 15 * time.Second, PingTimeout: 5 * time.Second},
		MaxConnsPerHost:     connections,
		MaxIdleConnsPerHost: min(connections, 256),
		IdleConnTimeout:     time.Minute,
		TLSHandshakeTimeout: 10 * time.Second,
	}}
}

func (a *api) close() {
	for _, r := range []*route{a.callbacks, a.webhooks, a.botCalls} {
		r.transport.CloseIdleConnections()
	}
}

// A call is one request.
type call struct {
	route        *route
	method, path string
	contentType  string
	body         []byte
	timeout      time.Duration
	memory       *reservation // told of the body's progress; may be nil
}

const userAgent = "DiscordBot (https://github.com/bwmarrin/discordgo, " + discordgo.VERSION + ") mazebot"

// do makes a call once. It follows no redirect, and its errors hold no URL, since
// either could give a token away.
func (a *api) do(ctx context.Context, c call) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, cmp.Or(c.timeout, a.timeout))
	defer cancel()
	req, err := http.NewRequestWithContext(ctx, c.method, a.base+c.path, bytes.NewReader(c.body))
	if err != nil {
		return nil, withoutURL(err)
	}
	req.Header.Set("User-Agent", userAgent)
	if c.route == a.botCalls { // the others have an interaction's token in their path
		req.Header.Set("Authorization", "Bot "+a.token)
	}
	if c.body != nil {
		req.Header.Set("Content-Type", c.contentType)
	}
	if c.memory != nil {
		req.Body = io.NopCloser(c.memory.watch(req.Body))
	}
	resp, err := c.route.transport.RoundTrip(req)
	if err != nil {
		return nil, err
	}
	defer resp.Body.Close()
	if resp.StatusCode >= http.StatusMultipleChoices {
		return nil, newStatusError(resp)
	}
	return io.ReadAll(resp.Body)
}

// asBot makes a call once, with the bot's token and a body of JSON or nil.
func (a *api) asBot(ctx context.Context, method, path string, body []byte) ([]byte, error) {
	return a.do(ctx, call{route: a.botCalls, method: method, path: path, contentType: "application/json", body: body})
}
