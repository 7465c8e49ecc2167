// Package gateway keeps a connection to Discord's gateway open. It reconnects, resumes
// and stays within the limits on logins. It hands over each interaction as raw JSON.
package gateway

import (
	"context"
	"log/slog"
	"time"

	"mazebot/bot/internal/backoff"
	"mazebot/bot/internal/rest"
)

// Config says how to log in, and where the events go.
type Config struct {
	Token      string // the bot's, without "Bot "
	API        *rest.Session
	FirstRetry time.Duration // the first pause before reconnecting
	Log        *slog.Logger

	// SetReady is told whether interactions can arrive.
	SetReady func(bool)
	// OnInteraction must not block. A replayed interaction was sent while the connection was down.
	OnInteraction func(data []byte, replayed bool)
}

// timing holds the waits, so that tests can shorten them.
type timing struct {
	handshake time.Duration // for HELLO or RESUMED, at the first try
	readyWait time.Duration // for READY
	ackGrace  time.Duration // for a heartbeat ACK
	loginGap  time.Duration // between two logins
}

func defaultTiming() timing {
	return timing{
		handshake: 10 * time.Second, readyWait: time.Minute, ackGrace: 2 * time.Second, loginGap: 5 * time.Second,
	}
}

// Run stays connected until ctx ends, or until an error that reconnecting cannot fix.
// It always returns an error.
func Run(ctx context.Context, cfg Config) error { return newClient(cfg, defaultTiming()).run(ctx) }

// A client decides when and where to connect, and whether to log in or resume.
type client struct {
	cfg     Config
	timing  timing
	logins  *loginBudget
	address string   // from GET /gateway
	session *session // nil if the next connection must log in

	failures      int // consecutive connections that never got ready
	shortLived    int // consecutive connections that got ready and dropped within a minute
	failedResumes int
}

func newClient(cfg Config, t timing) *client {
	return &client{cfg: cfg, timing: t, logins: newLoginBudget(t.loginGap)}
}

func (c *client) run(ctx context.Context) error {
	for {
		if c.session == nil {
			if err := c.prepareLogin(ctx); err != nil {
				return err
			}
		}
		err := c.connectOnce(ctx)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if fatal := fatalClose(err); fatal != nil {
			return fatal
		}
		wait := backoff.Delay(c.cfg.FirstRetry, backoff.Longest, c.failures+c.shortLived/4)
		c.cfg.Log.Warn("lost the gateway", "error", rest.Redact(err, c.cfg.Token).Error(),
			"resuming", c.session != nil, "retry_in", wait.Round(time.Millisecond))
		if err := backoff.Sleep(ctx, wait); err != nil {
			return err
		}
	}
}

// prepareLogin gets the gateway's address, and waits until a login is allowed.
func (c *client) prepareLogin(ctx context.Context) (err error) {
	if c.address, err = c.cfg.API.GatewayURL(ctx); err != nil {
		return err
	}
	// Discord's count includes the logins of earlier runs. If it is unavailable, our own
	// budget is the only limit.
	const spareLogins = 10
	if left, wait, err := c.cfg.API.LoginsLeft(ctx); err == nil && left <= spareLogins && wait > 0 {
		c.cfg.Log.Warn("today's logins to the gateway are nearly spent; is the bot restarting in a loop?",
			"retry_in", wait)
		if err := backoff.Sleep(ctx, wait); err != nil {
			return err
		}
	}
	return backoff.Sleep(ctx, c.logins.reserve(time.Now()))
}

// connectOnce holds one connection until it ends, and decides whether the next may resume.
func (c *client) connectOnce(ctx context.Context) error {
	// Giving up on READY costs a login, so it gets the full wait. Giving up on HELLO
	// or RESUMED costs nothing, so those waits start short and grow.
	wait := min(c.timing.handshake<<min(c.failures, 8), c.timing.readyWait)
	t := timeouts{hello: wait, ready: wait, ack: c.timing.ackGrace}
	identifying := c.session == nil
	if identifying {
		c.session, t.ready = newSession(c.cfg.Token), c.timing.readyWait
	}
	address := c.address
	if c.session.resumeAddress != "" && c.failures%2 == 0 {
		address = c.session.resumeAddress
	}
	began := time.Now()
	reached, err := c.session.connect(ctx, address, t, handlers{
		ready: c.onReady, interaction: c.cfg.OnInteraction, lost: func() { c.cfg.SetReady(false) },
	})
	c.count(reached, time.Since(began))
	if identifying && reached == connecting {
		c.logins.refund()
	}
	if identifying && reached != ready || endsSession(err) || c.failedResumes == 3 {
		c.session, c.failedResumes = nil, 0
	}
	return err
}

func (c *client) onReady(resumed bool) {
	c.cfg.SetReady(true)
	c.cfg.Log.Info("ready", "mode", "gateway", "resumed", resumed)
}

func (c *client) count(reached stage, lasted time.Duration) {
	switch {
	case reached == connecting:
		c.failures++
	case reached == loggingIn:
		c.failures++
		c.failedResumes++
	case lasted < time.Minute:
		c.failures, c.failedResumes, c.shortLived = 0, 0, c.shortLived+1
	default:
		c.failures, c.failedResumes, c.shortLived = 0, 0, 0
	}
}
