package bot

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"

	"mazebot/commands"
)

var (
	// errMayHaveArrived marks a first answer that seemed to fail, although Discord may have taken it.
	errMayHaveArrived = errors.New("the first answer may have arrived")
	errNoConnection   = errors.New("no connection to Discord came free before the deadline")
)

// replyFirst sends a whole reply as the first answer.
func (e *exchange) replyFirst(reply commands.Reply) error {
	if reply.Form != nil {
		return answerFirst(e, newModal(reply.Form), nil)
	}
	kind := discordgo.InteractionResponseChannelMessageWithSource
	if reply.Placement == commands.InPlace {
		kind = discordgo.InteractionResponseUpdateMessage
	}
	err := answerFirst(e, callback{kind, newMessage(reply, flagsFor(reply.Placement))}, reply.Files)
	// An edit works only if the first answer did arrive. It is worth a call if Discord
	// says that it has an answer, or if a follow-up depends on this one.
	if errors.Is(err, errMayHaveArrived) && (statusOf(err).code == alreadyAnswered || reply.FollowUp != nil) {
		e.deferred, e.placement = true, reply.Placement
		return e.edit(reply)
	}
	return err
}

func (e *exchange) deferAnswer(p commands.Placement) error {
	d := deferral{Type: discordgo.InteractionResponseDeferredChannelMessageWithSource}
	if d.Data.Flags = flagsFor(p); p == commands.InPlace {
		d.Type = discordgo.InteractionResponseDeferredMessageUpdate
	}
	if err := answerFirst(e, d, nil); err != nil && !errors.Is(err, errMayHaveArrived) {
		return err
	}
	e.deferred, e.placement = true, p
	return nil
}

// answerFirst sends a first answer. Repeating it is safe, because Discord takes only
// one. A try in flight is left to finish even past the deadline, since what counts is
// when it reaches Discord, and not when the response gets back.
func answerFirst[P callback | deferral | modalCallback](e *exchange, payload P, files []commands.File) error {
	defer e.firstSent()
	deadline := e.in.arrived.Add(e.firstAnswer)
	if !e.takeConnection(deadline) {
		return errNoConnection
	}
	defer e.job.lane.callbacks.release()
	path := "/interactions/" + url.PathEscape(e.in.ID) + "/" + url.PathEscape(e.in.Token) + "/callback"
	c, err := encode(call{route: e.api.callbacks, method: http.MethodPost, path: path}, payload, files)
	if err != nil {
		return err
	}
	tries, inDoubt := 0, false
	err = c.route.retry(e.sending, deadline, transient, func() error {
		err := e.tryCallback(c, deadline)
		tries++
		inDoubt = inDoubt || transient(err) && !notCarriedOut(err)
		return err
	})
	if inDoubt && transient(err) || tries > 1 && statusOf(err).code == alreadyAnswered {
		e.retrying = transient(err)
		return fmt.Errorf("%w: %w", errMayHaveArrived, err)
	}
	return err
}

// tryCallback makes one try. If that is still in flight as the deadline nears, and
// Discord has lately been quick, it makes a second beside it.
func (e *exchange) tryCallback(c call, deadline time.Time) error {
	ctx, cancel := context.WithCancel(e.sending)
	var tries sync.WaitGroup
	defer tries.Wait()
	defer cancel()
	results := make(chan error, 2)
	try := func() {
		began := time.Now()
		_, err := e.api.do(ctx, c)
		if err == nil {
			e.recordLatency(time.Since(began))
		}
		results <- err
	}
	tries.Go(try)
	margin := e.firstAnswer / 5
	select {
	case err := <-results:
		return err
	case <-time.After(max(time.Until(deadline)-margin, margin)):
	}
	if time.Until(deadline) < time.Duration(e.callbackLatency.Load()) || !c.route.spend() {
		return <-results
	}
	tries.Go(try)
	if err := <-results; err != nil && statusOf(err).code != alreadyAnswered {
		return <-results
	}
	// Even the try that lost is not cancelled before the deadline.
	defer time.AfterFunc(time.Until(deadline), cancel).Stop()
	tries.Wait()
	return nil
}

// takeConnection waits for a callback's slot while an answer could still arrive in time.
func (e *exchange) takeConnection(deadline time.Time) bool {
	oneWay := min(time.Duration(e.callbackLatency.Load())/2, e.firstAnswer/3)
	ctx, cancel := context.WithDeadline(e.sending, deadline.Add(-oneWay))
	defer cancel()
	return e.job.lane.callbacks.acquire(ctx) == nil
}

// recordLatency keeps an estimate that rises at once and falls gradually.
func (b *bot) recordLatency(took time.Duration) {
	b.callbackLatency.Store(max(int64(took), b.callbackLatency.Load()*3/4))
}
