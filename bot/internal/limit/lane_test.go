package limit

import (
	"context"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

// newLane returns a lane with room for every job, and a backlog of some size.
func newLane(batch, backlog int) *Lane {
	roomy := Quota{Running: 100, Places: 100}
	l := NewLane(NewQueue(roomy, roomy), batch, new(Backlog))
	for range backlog {
		l.backlog.Add()
	}
	return l
}

// startTimes enters four jobs at once, and returns when each started, in burst pauses.
func startTimes(t *testing.T, l *Lane) []int {
	var jobs sync.WaitGroup
	began, starts := time.Now(), make([]int, 4)
	for i := range starts {
		jobs.Go(func() {
			if _, err := l.Enter(t.Context(), "ann"); err != nil {
				t.Error(err)
			}
			starts[i] = int(time.Since(began) / burstPause)
		})
	}
	jobs.Wait()
	slices.Sort(starts)
	return starts
}

func TestABurstSpacesOutTheJobs(t *testing.T) {
	for _, tt := range []struct {
		batch, backlog int
		want           []int
	}{
		{1, burstSize, []int{0, 0, 0, 0}},
		{1, burstSize + 1, []int{1, 2, 3, 4}},
		{2, burstSize + 1, []int{1, 1, 2, 2}},
	} {
		synctest.Test(t, func(t *testing.T) {
			if got := startTimes(t, newLane(tt.batch, tt.backlog)); !slices.Equal(got, tt.want) {
				t.Errorf("%+v: started after %v pauses", tt, got)
			}
		})
	}
}

func TestJobsStartFreelyOnceTheBurstIsAcknowledged(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := newLane(1, burstSize+1)
		time.AfterFunc(burstPause*3/2, l.backlog.Done)
		if got := startTimes(t, l); !slices.Equal(got, []int{1, 2, 2, 2}) {
			t.Errorf("started after %v pauses", got)
		}
	})
}

func TestRunnableGoroutinesGoBeforeAJob(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	const rounds = 200
	l, wentFirst := newLane(1, 0), 0
	for range rounds {
		var ran atomic.Bool
		var other sync.WaitGroup
		other.Go(func() { ran.Store(true) })
		leave, err := l.Enter(t.Context(), "ann")
		if err != nil {
			t.Fatal(err)
		}
		if ran.Load() {
			wentFirst++
		}
		leave()
		other.Wait()
	}
	// For fairness, Go's scheduler sometimes resumes the goroutine that has just yielded.
	if wentFirst < rounds/2 {
		t.Errorf("the other goroutine went first in %d of %d rounds", wentFirst, rounds)
	}
}

func TestAJobCancelledInAPauseFreesItsPlace(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := newLane(1, burstSize+1)
		ctx, cancel := context.WithTimeout(t.Context(), burstPause/2)
		defer cancel()
		if _, err := l.Enter(ctx, "ann"); err == nil || l.queue.all.jobs != 0 {
			t.Errorf("%v, with %d jobs left", err, l.queue.all.jobs)
		}
	})
}
