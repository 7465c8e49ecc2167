package bot

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"

	"mazebot/commands"
)

var (
	errRestarting = &commands.Refusal{
		Message: "I am restarting and could not finish this. Please try again in a moment.",
	}
	errTooSlow = &commands.Refusal{
		Message: "This took too long, so I stopped. Please try again, or with a smaller maze.",
	}
)

// accept starts to answer an interaction, from the gateway or the endpoint. The
// channel closes when its first answer has gone. A bot that is stopping, or too
// far behind even to say that it is busy, accepts none.
func (b *bot) accept(in *interaction) (answered <-chan struct{}, ok bool) {
	done := make(chan struct{})
	switch in.Type {
	case discordgo.InteractionApplicationCommand, discordgo.InteractionMessageComponent,
		discordgo.InteractionModalSubmit:
	default:
		b.Log.Warn("ignored an interaction", "type", int(in.Type))
		close(done)
		return done, true
	}
	if !b.interactions.tryAcquire() {
		dropped := b.dropped.Add(1)
		b.droppedLog.Do(func() { b.Log.Warn("overloaded, so some interactions get no answer", "so_far", dropped) })
		return nil, false
	}
	e := &exchange{bot: b, in: in, firstSent: sync.OnceFunc(func() {
		b.unanswered.Add(-1)
		close(done)
	})}
	ok = b.begin(func() {
		defer b.interactions.release()
		e.answer()
	})
	if !ok {
		b.interactions.release()
	}
	return done, ok
}

func (b *bot) inBurst() bool { return b.unanswered.Load() > burstSize }

// An exchange is the answering of one interaction.
type exchange struct {
	*bot
	in        *interaction
	job       *job
	firstSent func()
	deferred  bool
	placement commands.Placement // of the deferred answer
	retrying  bool               // the last call met a transient fault, so the next one counts as a retry
}

// answer sends the reply as the first answer if it is ready in time. Otherwise it
// defers, and edits the reply in.
func (e *exchange) answer() {
	e.unanswered.Add(1)
	defer e.firstSent()
	ctx, cancel := context.WithTimeoutCause(e.working, e.jobTime, errTooSlow)
	e.job = newJob(e.bot, e.in)
	defer e.job.wait()
	defer cancel()

	var jobErr error
	sendErr := catchPanic(func() error {
		timeToDefer := e.deferralTimer()
		done := e.job.start(ctx)
		for {
			select {
			case <-timeToDefer:
				if err := e.deferAnswer(e.job.placement); err != nil {
					return err
				}
				continue
			case made := <-done:
				if jobErr = made.err; jobErr == nil {
					return e.deliver(made.reply)
				}
			case <-ctx.Done():
			}
			if ctx.Err() != nil {
				jobErr = context.Cause(ctx)
			}
			return e.deliver(commands.ErrorReply(jobErr))
		}
	})
	e.log(jobErr, sendErr)
}

// deferralTimer fires when a reply that is not ready must be deferred. That is sooner
// when Discord is slow, or when a crowd will need acknowledging at the same moment.
func (e *exchange) deferralTimer() <-chan time.Time {
	shortest := e.deferAfter / 6
	wait := max(e.deferAfter-time.Duration(e.callbackLatency.Load()), shortest)
	switch {
	case e.job.placement == commands.InForm:
		return nil // a form can only be a first answer
	case e.job.lane.crowded():
		wait = shortest
	}
	return time.After(time.Until(e.in.arrived.Add(wait)))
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
		} else if transient(sendErr) && e.api.outage.active() {
			level = slog.LevelInfo // the outage has had its warning
		}
	case downloadFailed:
		level, outcome, cause = slog.LevelWarn, "download-failed", failed.cause
	case refusal == errBusy, refusal == errHeavyBusy, refusal == errTooMany:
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
		slog.Duration("duration", time.Since(e.in.arrived).Round(100*time.Microsecond)),
		slog.String("id", e.in.ID),
	}
	if cause != nil {
		attrs = append(attrs, slog.String("error", e.redact(cause.Error(), e.in.Token)))
	}
	e.Log.LogAttrs(context.Background(), level, "interaction", attrs...)
}

// explain adds the likely causes to an error that says only that the interaction is gone.
func explain(err error) error {
	if code := statusOf(err).code; code == unknownInteraction || code == alreadyAnswered {
		return fmt.Errorf("%w (the answer was late, or a second copy of the bot is running)", err)
	}
	return err
}
