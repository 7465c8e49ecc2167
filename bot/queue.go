package bot

import (
	"context"
	"sync"

	"mazebot/commands"
)

var (
	errBusy    = &commands.Refusal{Message: "I am busy with large jobs. Try again in a few seconds; small mazes and games still work."}
	errTooMany = &commands.Refusal{Message: "I am still busy with your other large jobs. Try again when one of them is done."}
)

// A queue lets a few jobs run at a time, in order, while a bounded number wait.
type queue struct {
	running           chan struct{}
	places, perMember int // running and waiting together

	mu    sync.Mutex
	taken int
	held  map[string]int
}

func newQueue(atOnce, places, perMember int) *queue {
	return &queue{running: make(chan struct{}, atOnce), places: places, perMember: perMember, held: map[string]int{}}
}

// A ticket is one job's claim on a queue. It takes no place until wait is called.
type ticket struct {
	*queue
	member           string
	placed, admitted bool
}

func (q *queue) ticket(member string) *ticket { return &ticket{queue: q, member: member} }

// wait returns when it is the job's turn, or at once if there is no place for it.
func (t *ticket) wait(ctx context.Context) error {
	if t.admitted {
		return nil
	}
	if err := t.takePlace(); err != nil {
		return err
	}
	select {
	case t.running <- struct{}{}:
		t.admitted = true
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

func (t *ticket) takePlace() error {
	t.mu.Lock()
	defer t.mu.Unlock()
	switch {
	case t.placed:
	case t.held[t.member] >= t.perMember:
		return errTooMany
	case t.taken >= t.places:
		return errBusy
	default:
		t.placed = true
		t.taken++
		t.held[t.member]++
	}
	return nil
}

// leave gives up whatever the ticket holds.
func (t *ticket) leave() {
	if t.admitted {
		<-t.running
	}
	if t.placed {
		t.mu.Lock()
		defer t.mu.Unlock()
		t.taken--
		if t.held[t.member]--; t.held[t.member] == 0 {
			delete(t.held, t.member)
		}
	}
	t.placed, t.admitted = false, false
}
