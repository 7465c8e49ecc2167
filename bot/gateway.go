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
}

func newGateway(b *bot) *gateway { return &gateway{bot: b, budget: identifyBudget{gap: b.identifyGap}} }

// run returns when ctx ends, or with an error that reconnecting cannot mend.
func (g *gateway) run(ctx context.Context) error {
	const steady = time.Minute
	// Connections that get ready and soon drop slow it down too, but less.
	failures, brief, failedResumes := 0, 0, 0
	for {
		fresh := g.session == nil
		if fresh {
			if err := g.prepareLogin(ctx); err != nil {
				return err
			}
			g.session = newSession(g.bot)
		}
		address := g.address
		if g.session.resumeAddress != "" && failures%2 == 0 {
			address = g.session.resumeAddress
		}
		began := time.Now()
		got, err := g.session.connect(ctx, address)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if fatal := fatalClose(err); fatal != nil {
			return fatal
		}
		switch {
		case got < ready:
			failures++
		case time.Since(began) < steady:
			failures, brief = 0, brief+1
		default:
			failures, brief = 0, 0
		}
		if fresh && got < greeted {
			g.budget.refund()
		}
		if got == ready {
			failedResumes = 0
		} else if got >= greeted {
			failedResumes++
		}
		if fresh && got < ready || endsSession(err) || failedResumes == 3 {
			g.session, failedResumes = nil, 0
		}
		wait := pause(g.backoff, failures+brief/4)
		g.Log.Warn("lost the gateway", "error", g.redact(err.Error(), ""), "resuming", g.session != nil, "retry_in", wait.Round(time.Millisecond))
		if err := sleep(ctx, wait); err != nil {
			return err
		}
	}
}

// prepareLogin learns the gateway's address and waits until a login is affordable.
func (g *gateway) prepareLogin(ctx context.Context) error {
	err := g.waitFor(ctx, call{method: http.MethodGet, path: "/gateway"}, func(body []byte) error {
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
	body, err := g.api.do(ctx, call{method: http.MethodGet, path: "/gateway/bot", asBot: true, timeout: g.handshake})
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
		4011: "the bot is in too many servers for one connection and would need sharding. Use MAZEBOT_MODE=http, which needs none",
		4012: "this version of the gateway is no longer served. " + update,
		4013: "the intents are invalid, though mazebot asks for none. " + update,
		4014: "an intent is not allowed, though mazebot asks for none. Check the Bot page of the application. " + update,
	}[code]
	if !fatal {
		return nil
	}
	return fmt.Errorf("the gateway closed with code %d: %s", code, why)
}
