package bot

import (
	"cmp"
	"context"
	"io"
	"log/slog"
	"net"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"
)

// api makes REST calls through discordgo, with none of its state. Its shared rate
// limiter would keep a bucket for every interaction for ever, and its retries
// ignore deadlines.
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
	a.callbacks = newRoute("first answers", maxCallbacks, a.outage)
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
		MaxIdleConnsPerHost: connections,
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

// do makes a call once.
func (a *api) do(ctx context.Context, c call) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, cmp.Or(c.timeout, a.timeout))
	defer cancel()
	client := &http.Client{Transport: statusErrors{c.route.transport}}
	session := &discordgo.Session{Client: client, UserAgent: userAgent}
	if c.route == a.botCalls { // the others have an interaction's token in their path
		session.Token = "Bot " + a.token
	}
	watch := func(config *discordgo.RequestConfig) {
		if c.memory != nil {
			config.Request.Body = io.NopCloser(c.memory.watch(config.Request.Body))
		}
	}
	bucket := discordgo.NewRatelimiter().LockBucket("")
	body, err := session.RequestWithLockedBucket(c.method, a.base+c.path, c.contentType, c.body, bucket, 0,
		discordgo.WithContext(ctx), watch)
	return body, withoutURL(err)
}

// asBot makes a call once, with the bot's token and a body of JSON or nil.
func (a *api) asBot(ctx context.Context, method, path string, body []byte) ([]byte, error) {
	return a.do(ctx, call{route: a.botCalls, method: method, path: path, contentType: "application/json", body: body})
}
