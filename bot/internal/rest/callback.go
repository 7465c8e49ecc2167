package rest

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"mazebot/bot/internal/wire"
)

// ErrMayHaveArrived marks a first answer that seemed to fail, although Discord may have taken it.
var ErrMayHaveArrived = errors.New("the first answer may have arrived")

// Callbacks sends the first answers to interactions.
type Callbacks struct {
	base      string
	transport http.RoundTripper
	retries   *retryBudget
	window    time.Duration // from an interaction's arrival to its deadline
	latency   atomic.Int64
}

// Latency estimates the round trip of a first answer. It rises at once and falls gradually.
func (c *Callbacks) Latency() time.Duration { return time.Duration(c.latency.Load()) }

// LatestStart returns the last moment at which a first answer could be sent and still
// reach Discord in time.
func (c *Callbacks) LatestStart(in *wire.Interaction) time.Time {
	oneWay := min(c.Latency()/2, c.window/3)
	return in.Arrived.Add(c.window - oneWay)
}

// Send sends a first answer, and retries until Discord's deadline. That is safe, because
// Discord accepts only one. A try in flight may finish after the deadline, since what
// counts is when the request reaches Discord, not when the response comes back.
func (c *Callbacks) Send(ctx context.Context, in *wire.Interaction, body wire.Body) error {
	call := interactionCall{
		method: http.MethodPost, url: c.base + interactionPath("interactions", in.ID, in.Token) + "/callback",
		token: in.Token, body: body, timeout: callTimeout,
	}
	deadline := in.Arrived.Add(c.window)
	tries, inDoubt := 0, false
	err := c.retries.retry(ctx, deadline, Transient, func() error {
		err := c.tryHedged(ctx, call, deadline)
		tries++
		inDoubt = inDoubt || Transient(err) && !notProcessed(err)
		return err
	})
	if inDoubt && Transient(err) || tries > 1 && StatusOf(err).Code == CodeAlreadyAnswered {
		return fmt.Errorf("%w: %w", ErrMayHaveArrived, err)
	}
	return err
}

// tryHedged sends the request. If there is no response as the deadline nears, and
// Discord has lately been quick, it sends a second copy in parallel.
func (c *Callbacks) tryHedged(ctx context.Context, call interactionCall, deadline time.Time) error {
	ctx, cancel := context.WithCancel(ctx)
	var tries sync.WaitGroup
	defer tries.Wait()
	defer cancel()
	results := make(chan error, 2)
	try := func() {
		began := time.Now()
		err := call.try(ctx, c.transport)
		if err == nil {
			c.latency.Store(int64(max(time.Since(began), c.Latency()*3/4)))
		}
		results <- err
	}
	tries.Go(try)
	margin := c.window / 5
	select {
	case err := <-results:
		return err
	case <-time.After(max(time.Until(deadline)-margin, margin)):
	}
	if time.Until(deadline) < c.Latency() || !c.retries.spend() {
		return <-results
	}
	tries.Go(try)
	if err := <-results; err != nil && StatusOf(err).Code != CodeAlreadyAnswered {
		return <-results
	}
	// The slower copy is left to run until the deadline.
	defer time.AfterFunc(time.Until(deadline), cancel).Stop()
	tries.Wait()
	return nil
}
