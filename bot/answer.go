package bot

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"

	"mazebot/commands"
)

var (
	errRestarting = &commands.Refusal{Message: "I am restarting and could not finish this. Please try again in a moment."}
	errTooSlow    = &commands.Refusal{Message: "This took too long, so I stopped. Please try again, or with a smaller maze."}
)

// accept starts to answer an interaction, from the gateway or the endpoint. The
// channel closes when its first answer has gone. A stopping bot accepts none.
func (b *bot) accept(in *interaction) (answered <-chan struct{}, ok bool) {
	done := make(chan struct{})
	if in.Type != discordgo.InteractionApplicationCommand && in.Type != discordgo.InteractionMessageComponent {
		b.Log.Warn("ignored an interaction", "type", int(in.Type))
		close(done)
		return done, true
	}
	e := &exchange{bot: b, in: in, firstSent: sync.OnceFunc(func() { close(done) })}
	return done, b.begin(e.answer)
}

// An exchange is the answering of one interaction.
type exchange struct {
	*bot
	in        *interaction
	firstSent func()
	deferred  bool
	placement commands.Placement // of the deferred answer
}

// answer sends the reply as the first answer if it is ready in time. Otherwise it
// defers, and edits the reply in.
func (e *exchange) answer() {
	defer e.firstSent()
	// A heavy job keeps its place until its files have gone, which bounds memory.
	place := e.heavy.ticket(e.in.member())
	defer place.leave()
	ctx, cancel := context.WithTimeoutCause(e.working, e.job, errTooSlow)
	req := e.in.request(func(a attachment) commands.Attachment { return e.openable(a, place) })
	req.Admit = place.wait

	var made commands.Reply
	var fault error
	ready := make(chan struct{})
	go func() {
		defer close(ready)
		fault = catchPanic(func() (err error) {
			made, err = e.handle(ctx, req)
			return err
		})
	}()
	defer func() {
		cancel()
		<-ready
	}()

	var jobErr error
	sendErr := catchPanic(func() error {
		if err := e.await(ctx, ready, req.Placement()); err != nil {
			return err
		}
		var reply commands.Reply
		select {
		case <-ready:
			reply, jobErr = made, fault
		default:
			jobErr = ctx.Err()
		}
		if jobErr != nil && ctx.Err() != nil {
			jobErr = context.Cause(ctx)
		}
		if jobErr != nil {
			reply = commands.ErrorReply(jobErr)
		}
		return e.deliver(reply)
	})
	e.log(jobErr, sendErr)
}

// await waits for the job or the end of ctx, and defers if that takes too long.
func (e *exchange) await(ctx context.Context, ready <-chan struct{}, p commands.Placement) error {
	for patience := time.After(time.Until(e.in.arrived.Add(e.patience))); ; {
		select {
		case <-ready:
			return nil
		case <-ctx.Done():
			return nil
		case <-patience:
			if err := e.deferAnswer(p); err != nil {
				return err
			}
		}
	}
}

func catchPanic(f func() error) (err error) {
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("panic: %v\n%s", r, debug.Stack())
		}
	}()
	return f()
}

// log writes the interaction's one line. A refusal's words are left out, because
// they may quote the member's file.
func (e *exchange) log(jobErr, sendErr error) {
	level, outcome, cause := slog.LevelInfo, "ok", error(nil)
	refusal, refused := errors.AsType[*commands.Refusal](jobErr)
	failed, downloadFailed := errors.AsType[*downloadError](jobErr)
	switch {
	case sendErr != nil:
		level, outcome, cause = slog.LevelError, "undelivered", explain(sendErr)
		if jobErr != nil && !refused {
			cause = errors.Join(cause, jobErr)
		}
	case downloadFailed:
		level, outcome, cause = slog.LevelWarn, "download-failed", failed.cause
	case refusal == errBusy, refusal == errTooMany:
		outcome = "busy"
	case refusal == errRestarting, refusal == errTooSlow:
		level, outcome = slog.LevelWarn, "unfinished"
	case refused:
		outcome = "refused"
	case jobErr != nil:
		level, outcome, cause = slog.LevelError, "failed", jobErr
	}
	attrs := []slog.Attr{
		slog.String("command", e.in.name()), slog.String("outcome", outcome),
		slog.Duration("duration", time.Since(e.in.arrived).Round(100*time.Microsecond)), slog.String("id", e.in.ID),
	}
	if cause != nil {
		attrs = append(attrs, slog.String("error", e.redact(cause.Error(), e.in.Token)))
	}
	e.Log.LogAttrs(context.Background(), level, "interaction", attrs...)
}

func explain(err error) error {
	if code := statusOf(err).code; code == unknownInteraction || code == alreadyAnswered {
		return fmt.Errorf("%w (the answer was late, or a second copy of the bot is running)", err)
	}
	return err
}
