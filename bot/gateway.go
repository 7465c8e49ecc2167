package bot

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/gorilla/websocket"
)

// A gateway keeps the bot connected. It resumes its session where it can.
type gateway struct {
	*bot
	budget  identifyBudget
	address string   // from Discord
	session *session // nil if the next connection must identify

	failures      int // connections in a row that never got ready
	shortLived    int // connections in a row that got ready and soon dropped
	failedResumes int
}

func newGateway(b *bot) *gateway { return &gateway{bot: b, budget: identifyBudget{gap: b.identifyGap}} }

// run returns when ctx ends, or with an error that reconnecting cannot fix.
func (g *gateway) run(ctx context.Context) error {
	for {
		if g.session == nil {
			if err := g.prepareLogin(ctx); err != nil {
				return err
			}
		}
		err := g.connectOnce(ctx)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if fatal := fatalClose(err); fatal != nil {
			return fatal
		}
		wait := backoff(g.firstRetry, longestBackoff, g.failures+g.shortLived/4)
		g.Log.Warn("lost the gateway", "error", g.redact(err.Error(), ""),
			"resuming", g.session != nil, "retry_in", wait.Round(time.Millisecond))
		if err := sleep(ctx, wait); err != nil {
			return err
		}
	}
}

// connectOnce holds one connection until it ends, and decides whether the next may resume.
func (g *gateway) connectOnce(ctx context.Context) error {
	// Giving up on READY costs a login, so it gets the full wait. Giving up on HELLO
	// or RESUMED costs nothing, so those waits start short and grow.
	wait := min(g.handshake<<min(g.failures, 8), g.readyWait)
	identifying, readyWait := g.session == nil, wait
	if identifying {
		g.session, readyWait = newSession(g.bot), g.readyWait
	}
	address := g.address
	if g.session.resumeAddress != "" && g.failures%2 == 0 {
		address = g.session.resumeAddress
	}
	began := time.Now()
	reached, err := g.session.connect(ctx, address, wait, readyWait)
	g.count(reached, time.Since(began))
	if identifying && reached == connecting {
		g.budget.refund()
	}
	if identifying && reached != ready || endsSession(err) || g.failedResumes == 3 {
		g.session, g.failedResumes = nil, 0
	}
	return err
}

func (g *gateway) count(reached stage, lasted time.Duration) {
	switch {
	case reached == connecting:
		g.failures++
	case reached == loggingIn:
		g.failures++
		g.failedResumes++
	case lasted < time.Minute:
		g.failures, g.failedResumes, g.shortLived = 0, 0, g.shortLived+1
	default:
		g.failures, g.failedResumes, g.shortLived = 0, 0, 0
	}
}

// prepareLogin learns the gateway's address and waits until the limits on logins allow one.
func (g *gateway) prepareLogin(ctx context.Context) error {
	err := g.getWhenUp(ctx, "/gateway", func(body []byte) error {
		var answer struct{ URL string }
		err := json.Unmarshal(body, &answer)
		g.address = answer.URL
		return err
	})
	if err != nil {
		return err
	}
	if wait := g.untilLoginsReset(ctx); wait > 0 {
		g.Log.Warn("today's logins to the gateway are nearly spent; is the bot restarting in a loop?", "retry_in", wait)
		if err := sleep(ctx, wait); err != nil {
			return err
		}
	}
	return sleep(ctx, g.budget.spend(time.Now()))
}

// untilLoginsReset asks Discord, which also counts the logins of earlier runs, how
// long to hold off. If it does not say, our own budget has to do.
func (g *gateway) untilLoginsReset(ctx context.Context) time.Duration {
	const reserve = 10
	var answer struct {
		Limit struct {
			Remaining  int   `json:"remaining"`
			ResetAfter int64 `json:"reset_after"`
		} `json:"session_start_limit"`
	}
	body, err := g.api.asBot(ctx, http.MethodGet, "/gateway/bot", nil)
	if err != nil || json.Unmarshal(body, &answer) != nil || answer.Limit.Remaining > reserve {
		return 0
	}
	return time.Duration(answer.Limit.ResetAfter) * time.Millisecond
}

func closeCode(err error) int {
	if closed, ok := errors.AsType[*websocket.CloseError](err); ok {
		return closed.Code
	}
	return 0
}

// endsSession reports a drop after which Discord will not resume.
func endsSession(err error) bool {
	const notAuthenticated, invalidSequence, timedOut = 4003, 4007, 4009
	code := closeCode(err)
	return errors.Is(err, errSessionInvalid) || code == notAuthenticated || code == invalidSequence || code == timedOut
}

// fatalClose explains a close code after which Discord forbids reconnecting.
func fatalClose(err error) error {
	const update = "Update mazebot, or use MAZEBOT_MODE=http, which needs no gateway"
	code := closeCode(err)
	why, fatal := map[int]string{
		4004: errBadToken.Error(),
		4010: "the shard is invalid. " + update,
		4011: "the bot is in too many servers for one connection. Use MAZEBOT_MODE=http, which needs no sharding",
		4012: "this version of the gateway is no longer served. " + update,
		4013: "the intents are invalid, though mazebot asks for none. " + update,
		4014: "an intent is not allowed, though mazebot asks for none. Check the application's Bot page. " + update,
	}[code]
	if !fatal {
		return nil
	}
	return fmt.Errorf("the gateway closed with code %d: %s", code, why)
}
