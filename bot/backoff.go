package bot

import (
	"context"
	"math/rand/v2"
	"time"
)

const longestBackoff = 30 * time.Second

// backoff returns how long to wait after so many failures in a row: twice as long
// each time, less up to half at random, so that replicas do not return together.
func backoff(first, longest time.Duration, failures int) time.Duration {
	d := min(first<<min(failures, 20), longest)
	return d - rand.N(d/2+1)
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-ctx.Done():
		return context.Cause(ctx)
	case <-time.After(d):
		return nil
	}
}

// An identifyBudget spaces logins to the gateway. Discord resets the token of a
// bot that makes 1,000 in a day; this allows 20 in a burst and 740 in all.
type identifyBudget struct {
	gap  time.Duration // between any two
	last time.Time
	paid time.Time // when the logins so far would end, if each took identifyCost
}

const (
	identifyCost  = 2 * time.Minute
	identifyBurst = 20
)

// spend books a login and returns how long to wait before making it.
func (b *identifyBudget) spend(now time.Time) time.Duration {
	at := latest(now, b.last.Add(b.gap), b.paid.Add(-(identifyBurst-1)*identifyCost))
	b.last, b.paid = at, latest(at, b.paid).Add(identifyCost)
	return at.Sub(now)
}

// refund returns the cost of a login that never reached the gateway.
func (b *identifyBudget) refund() { b.last, b.paid = b.last.Add(-b.gap), b.paid.Add(-identifyCost) }

func latest(first time.Time, others ...time.Time) time.Time {
	for _, t := range others {
		if t.After(first) {
			first = t
		}
	}
	return first
}
