package limit

import (
	"context"
	"sync"
)

// A Quota bounds a set of jobs.
type Quota struct {
	Running int   // how many may run at once
	Places  int   // how many may be running or waiting
	Full    error // returned when every place is taken
}

// usage counts the jobs under one quota.
type usage struct {
	running Semaphore
	jobs    int // running or waiting
}

// A Queue runs jobs in order, within one quota for all members together and another
// for each member.
type Queue struct {
	overall, perMember Quota

	mu      sync.Mutex
	all     usage
	members map[string]*usage
}

// NewQueue returns an empty queue.
func NewQueue(overall, perMember Quota) *Queue {
	return &Queue{
		overall: overall, perMember: perMember,
		all: usage{running: make(Semaphore, overall.Running)}, members: map[string]*usage{},
	}
}

// Enter waits for a job's turn, or fails at once if there is no place for it.
// The job calls leave when it is done; a second call does nothing.
func (q *Queue) Enter(ctx context.Context, member string) (leave func(), err error) {
	own, err := q.takePlace(member)
	if err != nil {
		return nil, err
	}
	var held []Semaphore
	leave = sync.OnceFunc(func() {
		for _, s := range held {
			s.Release()
		}
		q.freePlace(member)
	})
	for _, s := range []Semaphore{own.running, q.all.running} {
		if err := s.Acquire(ctx); err != nil {
			leave()
			return nil, err
		}
		held = append(held, s)
	}
	return leave, nil
}

// crowded reports whether the queue has more jobs than may run at once.
func (q *Queue) crowded() bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.all.jobs > q.overall.Running
}

func (q *Queue) takePlace(member string) (*usage, error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	own := q.members[member]
	switch {
	case own != nil && own.jobs >= q.perMember.Places:
		return nil, q.perMember.Full
	case q.all.jobs >= q.overall.Places:
		return nil, q.overall.Full
	case own == nil:
		own = &usage{running: make(Semaphore, q.perMember.Running)}
		q.members[member] = own
	}
	q.all.jobs++
	own.jobs++
	return own, nil
}

func (q *Queue) freePlace(member string) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.all.jobs--
	if q.members[member].jobs--; q.members[member].jobs == 0 {
		delete(q.members, member)
	}
}
