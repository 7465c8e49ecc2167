// Package limit bounds concurrent work and memory, with semaphores, queues that are
// fair between members, paced lanes and memory pools. It knows nothing of Discord.
package limit

import "context"

// A Semaphore has as many slots as its capacity, and hands them out first come, first served.
type Semaphore chan struct{}

// TryAcquire takes a slot if one is free.
func (s Semaphore) TryAcquire() bool {
	select {
	case s <- struct{}{}:
		return true
	default:
		return false
	}
}

// Acquire takes a free slot even if ctx has ended, and otherwise waits for one.
func (s Semaphore) Acquire(ctx context.Context) error {
	if s.TryAcquire() {
		return nil
	}
	select {
	case s <- struct{}{}:
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

// Release frees a slot.
func (s Semaphore) Release() { <-s }
