// Package rest makes the HTTP calls to Discord. It owns their deadlines, retries and
// errors, and notices outages. No error that it returns has a token in its text.
//
// Calls with the bot token go through discordgo, in [Session]. Calls with an
// interaction's token use net/http, because discordgo would keep a rate-limit bucket
// for each interaction for ever, and share one lock among all edits.
package rest

import (
	"log/slog"
	"net/http"
	"net/url"
	"time"
)

// callTimeout is for one try of a call that uploads no large file.
const callTimeout = 10 * time.Second

// Config says where Discord is, and how to call it.
type Config struct {
	APIURL      *url.URL // without the version or a trailing slash
	Token       string   // the bot's, without "Bot "
	Connections Connections
	FirstAnswer time.Duration // Discord's deadline for answering an interaction
	FirstRetry  time.Duration // the first pause while waiting for Discord to come up
	Log         *slog.Logger
}

// Connections is how many each kind of call may have open.
type Connections struct{ Session, Callbacks, Webhooks, Downloads int }

// A Client has one part for each kind of call. Each has its own connections and retry
// budget, so that stalled uploads cannot delay a first answer.
type Client struct {
	Session   *Session
	Callbacks *Callbacks
	Webhooks  *Webhooks
	CDN       *CDN
	Outage    *Outage

	transports []*http.Transport
}

// New returns a client, which connects when it is first used.
func New(cfg Config) *Client {
	c := &Client{Outage: &Outage{log: cfg.Log}}
	connect := func(connections int) *http.Transport {
		t := newTransport(connections)
		c.transports = append(c.transports, t)
		return t
	}
	base, n := cfg.APIURL.String()+"/v10/", cfg.Connections
	c.Session = newSession(cfg, base, connect(n.Session), newRetryBudget("the bot's own calls", c.Outage))
	c.Callbacks = &Callbacks{
		base: base, transport: connect(n.Callbacks), retries: newRetryBudget("first answers", c.Outage),
		window: cfg.FirstAnswer,
	}
	c.Webhooks = &Webhooks{
		base: base, transport: connect(n.Webhooks), retries: newRetryBudget("edits and follow-ups", c.Outage),
	}
	c.CDN = newCDN(cfg.APIURL, connect(n.Downloads), newRetryBudget("downloads", c.Outage))
	return c
}

// Close closes the idle connections.
func (c *Client) Close() {
	for _, t := range c.transports {
		t.CloseIdleConnections()
	}
}
