package bot

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"sync"
	"time"
)

// A retryBudget is shared by all calls of one kind, so that an outage is not met
// with a storm. A retry costs a token, and each answer from Discord earns two. With
// no tokens left, one retry at a time tests whether Discord is back.
type retryBudget struct {
	name   string // of the calls, for the log
	outage *outage
	tokens chan struct{}

	mu        sync.Mutex
	failures  int // in a row
	probes    int // since the last answer
	nextProbe time.Time
}

const (
	savedRetries   = 5
	outageFailures = 6 // in a row, for the log to call it an outage

	firstRetryPause, longestRetryPause = 100 * time.Millisecond, 4 * time.Second
	firstProbePause, longestProbePause = 500 * time.Millisecond, 16 * time.Second
)

func newRetryBudget(name string, o *outage) *retryBudget {
	b := &retryBudget{name: name, outage: o, tokens: make(chan struct{}, savedRetries)}
	b.earn(savedRetries)
	return b
}

// retry calls try, and repeats it while again allows and the budget has a turn
// before the deadline. The deadline never cuts a try short.
func (b *retryBudget) retry(ctx context.Context, deadline time.Time, again func(error) bool, try func() error) error {
	for failures := 0; ; failures++ {
		err := try()
		b.record(err)
		if err == nil || !again(err) {
			return err
		}
		pause := max(backoff(firstRetryPause, longestRetryPause, failures), statusOf(err).retryAfter)
		if !b.awaitTurn(ctx, deadline, pause) {
			return err
		}
	}
}

// awaitTurn waits at least for a pause, and reports whether a retry may then be made.
func (b *retryBudget) awaitTurn(ctx context.Context, deadline time.Time, pause time.Duration) bool {
	earliest := time.Now().Add(pause)
	ctx, cancel := context.WithDeadline(ctx, deadline)
	defer cancel()
	if earliest.After(deadline) || ctx.Err() != nil {
		return false
	}
	for granted := false; !granted; {
		select {
		case <-b.tokens:
			granted = true
		case <-time.After(firstProbePause / 2):
			granted = !time.Now().Before(earliest) && b.takeProbe()
		case <-ctx.Done():
			return false
		}
	}
	return sleep(ctx, time.Until(earliest)) == nil
}

// spend takes a token if there is one, without waiting.
func (b *retryBudget) spend() bool {
	select {
	case <-b.tokens:
		return true
	default:
		return false
	}
}

func (b *retryBudget) takeProbe() bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	if time.Now().Before(b.nextProbe) {
		return false
	}
	b.nextProbe = time.Now().Add(backoff(firstProbePause, longestProbePause, b.probes))
	b.probes++
	return true
}

func (b *retryBudget) record(err error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	switch {
	case errors.Is(err, context.Canceled), statusOf(err).status == http.StatusTooManyRequests:
		// Neither says whether Discord is up.
	case transient(err):
		if b.failures++; b.failures >= outageFailures {
			b.outage.begin(b.name, err)
		}
	default:
		b.failures, b.probes, b.nextProbe = 0, 0, time.Time{}
		b.earn(2)
		b.outage.end(b.name)
	}
}

func (b *retryBudget) earn(tokens int) {
	for range tokens {
		select {
		case b.tokens <- struct{}{}:
		default:
		}
	}
}

// An outage is logged once as it starts, and once when the kind of call that showed
// it works again.
type outage struct {
	log *slog.Logger

	mu      sync.Mutex
	failing string // the kind of call; empty if there is no outage
	began   time.Time
}

func (o *outage) begin(calls string, cause error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.failing == "" {
		o.failing, o.began = calls, time.Now()
		// The cause's own text is left out, because a proxy's may quote a token.
		o.log.Warn("an outage has started: Discord is failing or out of reach, so retries are limited",
			"failing", calls, "status", statusOf(cause).status)
	}
}

func (o *outage) end(calls string) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.failing == calls {
		o.failing = ""
		o.log.Info("the outage has ended: Discord has recovered", "lasted", time.Since(o.began).Round(time.Millisecond))
	}
}

func (o *outage) active() bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.failing != ""
}
