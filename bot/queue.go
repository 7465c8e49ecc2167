package bot

import (
	"context"
	"sync"

	"mazebot/commands"
)

var (
	errBusy = &commands.Refusal{Message: "I am busy just now. Try again in a few seconds."}
	// errHeavyBusy is errBusy for a heavy job, whose queue holds up no other.
	errHeavyBusy = &commands.Refusal{
		Message: "I am busy with large jobs. Try again in a few seconds; small mazes and games still work.",
	}
	errTooMany = &commands.Refusal{
		Message: "I am still busy with your other requests. Try again when one of them is done.",
	}
)

// A semaphore has as many slots as its capacity, and hands them out in order.
type semaphore chan struct{}

func (s semaphore) tryAcquire() bool {
	select {
	case s <- struct{}{}:
		return true
	default:
		return false
	}
}

// acquire takes a free slot even if ctx has ended, and otherwise waits for one.
func (s semaphore) acquire(ctx context.Context) error {
	if s.tryAcquire() {
		return nil
	}
	select {
	case s <- struct{}{}:
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

func (s semaphore) release() { <-s }

// A limit is how many jobs may run at once, and how many may run or wait.
type limit struct{ running, places int }

// A share is the jobs that count against one limit.
type share struct {
	running semaphore
	jobs    int
}

// A queue runs jobs in order, within a limit for everyone together and another for
// each member.
type queue struct {
	overall, perMember limit
	full               error

	mu      sync.Mutex
	all     share
	members map[string]*share
}

func newQueue(overall, perMember limit, full error) *queue {
	return &queue{
		overall: overall, perMember: perMember, full: full,
		all: share{running: make(semaphore, overall.running)}, members: map[string]*share{},
	}
}

// enter waits for a job's turn, or fails at once if there is no place for it.
// The job calls leave when it is done; a second call does nothing.
func (q *queue) enter(ctx context.Context, member string) (leave func(), err error) {
	own, err := q.takePlace(member)
	if err != nil {
		return nil, err
	}
	var held []semaphore
	leave = sync.OnceFunc(func() {
		for _, s := range held {
			s.release()
		}
		q.freePlace(member)
	})
	for _, s := range []semaphore{own.running, q.all.running} {
		if err := s.acquire(ctx); err != nil {
			leave()
			return nil, err
		}
		held = append(held, s)
	}
	return leave, nil
}

// crowded reports whether a new job would have many others before it.
func (q *queue) crowded() bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.all.jobs > q.overall.running
}

func (q *queue) takePlace(member string) (*share, error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	own := q.members[member]
	switch {
	case own != nil && own.jobs >= q.perMember.places:
		return nil, errTooMany
	case q.all.jobs >= q.overall.places:
		return nil, q.full
	case own == nil:
		own = &share{running: make(semaphore, q.perMember.running)}
		q.members[member] = own
	}
	q.all.jobs++
	own.jobs++
	return own, nil
}

func (q *queue) freePlace(member string) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.all.jobs--
	if q.members[member].jobs--; q.members[member].jobs == 0 {
		delete(q.members, member)
	}
}
