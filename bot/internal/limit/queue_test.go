package limit

import (
	"context"
	"errors"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

var errFull, errMemberFull = errors.New("full"), errors.New("member full")

func TestAQueueKeepsBothQuotas(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := NewQueue(Quota{2, 4, errFull}, Quota{1, 2, errMemberFull})
		var jobs sync.WaitGroup
		began, members := time.Now(), []string{"ann", "ann", "ann", "bob", "cy", "di"}
		waits, errs := make([]time.Duration, len(members)), make([]error, len(members))
		for i, member := range members {
			jobs.Go(func() {
				var leave func()
				if leave, errs[i] = q.Enter(t.Context(), member); errs[i] == nil {
					waits[i] = time.Since(began)
					time.Sleep(time.Second)
					leave()
					leave() // must not free another job's slot
				}
			})
			synctest.Wait()
		}
		if !q.crowded() {
			t.Error("not crowded, with jobs waiting")
		}
		jobs.Wait()
		if want := []error{nil, nil, errMemberFull, nil, nil, errFull}; !slices.Equal(errs, want) {
			t.Errorf("errors %v, want %v", errs, want)
		}
		if want := []time.Duration{0, time.Second, 0, 0, time.Second, 0}; !slices.Equal(waits, want) {
			t.Errorf("waits %v, want %v", waits, want)
		}
		if q.crowded() || len(q.members) != 0 {
			t.Errorf("%d members are still counted", len(q.members))
		}
	})
}

func TestAJobThatGivesUpFreesItsPlace(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := NewQueue(Quota{1, 2, errFull}, Quota{1, 1, errMemberFull})
		if _, err := q.Enter(t.Context(), "ann"); err != nil {
			t.Fatal(err)
		}
		tooSlow := errors.New("too slow")
		for range 2 {
			ctx, cancel := context.WithTimeoutCause(t.Context(), time.Second, tooSlow)
			if _, err := q.Enter(ctx, "bob"); !errors.Is(err, tooSlow) {
				t.Errorf("got %v", err)
			}
			cancel()
		}
	})
}

func TestAFreeSlotIsTakenEvenAfterTheContextEnds(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	s := make(Semaphore, 1)
	if first, second := s.Acquire(ctx), s.Acquire(ctx); first != nil || second == nil {
		t.Errorf("got %v, then %v", first, second)
	}
}
