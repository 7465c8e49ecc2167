package limit

import (
	"context"
	"runtime"
	"sync/atomic"
	"time"

	"mazebot/bot/internal/backoff"
)

// While the backlog is over burstSize, each job waits for burstPause before it
// starts. That leaves the CPU to the goroutines that acknowledge requests.
const (
	burstSize  = 64
	burstPause = 50 * time.Millisecond
)

// A Backlog counts the requests that have not been acknowledged yet.
type Backlog struct{ n atomic.Int64 }

// Add counts a request that has arrived.
func (b *Backlog) Add() { b.n.Add(1) }

// Done records that a request has been acknowledged, or never will be.
func (b *Backlog) Done() { b.n.Add(-1) }

// A Lane is a queue that also paces the start of its jobs, so that computing does not
// delay acknowledgements.
type Lane struct {
	queue    *Queue
	starting Semaphore
	backlog  *Backlog
}

// NewLane returns a lane in which batch jobs may start in one round of Go's scheduler,
// or in one pause during a burst. Lanes may share a backlog.
func NewLane(queue *Queue, batch int, backlog *Backlog) *Lane {
	return &Lane{queue: queue, starting: make(Semaphore, batch), backlog: backlog}
}

// Enter is like [Queue.Enter], and then waits until the job may start.
func (l *Lane) Enter(ctx context.Context, member string) (leave func(), err error) {
	if leave, err = l.queue.Enter(ctx, member); err != nil {
		return nil, err
	}
	if err := l.pace(ctx); err != nil {
		leave()
		return nil, err
	}
	return leave, nil
}

// Crowded reports whether the lane has more jobs than may run at once.
func (l *Lane) Crowded() bool { return l.queue.crowded() }

// pace yields to every runnable goroutine before the next job starts, so that jobs
// start only as fast as the cores finish them. Unlike a worker for each core, this
// lets other jobs run while one is blocked on the database.
func (l *Lane) pace(ctx context.Context) error {
	if err := l.starting.Acquire(ctx); err != nil {
		return err
	}
	defer l.starting.Release()
	if l.backlog.n.Load() > burstSize {
		return backoff.Sleep(ctx, burstPause)
	}
	runtime.Gosched()
	return nil
}
