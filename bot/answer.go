package bot

import (
	"context"
	"sync"
	"time"

	"mazebot/bot/internal/wire"
	"mazebot/commands"
)

// answer runs an interaction's job, delivers its reply and logs the outcome. It calls
// firstSent once the first answer has been sent or has failed.
func (b *bot) answer(in *wire.Interaction, firstSent func()) {
	s := &sender{job: b.newJob(in), in: in}
	s.lane.pacer.Backlog.Add(1)
	s.firstSent = sync.OnceFunc(func() {
		s.lane.pacer.Backlog.Add(-1)
		firstSent()
	})
	defer s.firstSent()
	defer s.close()

	var jobErr error
	delivery := outcomeUndelivered
	sendErr := commands.CatchPanic(func() error {
		result, err := s.awaitReply()
		if err != nil {
			return err
		}
		if jobErr = result.err; jobErr != nil {
			result.reply = commands.ErrorReply(jobErr)
		}
		delivery, err = s.deliver(result.reply)
		return err
	})
	s.logOutcome(jobErr, delivery, sendErr)
}

// awaitReply starts the job and waits for its result. It defers the answer if that takes
// long, and returns an error only if deferring fails.
func (s *sender) awaitReply() (jobResult, error) {
	allowed := jobTime
	if s.route.Visibility == commands.InList {
		allowed = deferAfter
	}
	ctx, cancel := context.WithTimeoutCause(s.working, allowed, errTooSlow)
	defer cancel()
	timeToDefer := s.deferralTimer()
	for done := s.start(ctx); ; {
		select {
		case <-timeToDefer:
			if err := s.deferAnswer(s.route.Visibility); err != nil {
				return jobResult{}, err
			}
		case result := <-done:
			if result.err != nil && ctx.Err() != nil {
				result.err = context.Cause(ctx)
			}
			return result, nil
		case <-ctx.Done():
			return jobResult{err: context.Cause(ctx)}, nil
		}
	}
}

// deferralTimer fires when a reply that is not ready must be deferred. That is sooner
// when Discord is slow, or when many queued interactions would all be deferred at once.
func (s *sender) deferralTimer() <-chan time.Time {
	const shortest = deferAfter / 6
	wait := max(deferAfter-s.api.Latency(), shortest)
	switch {
	case s.route.Visibility == commands.InForm, s.route.Visibility == commands.InList:
		return nil // these can only be a first answer
	case s.lane.queue.Crowded():
		wait = shortest
	}
	return time.After(time.Until(s.in.Arrived.Add(wait)))
}
