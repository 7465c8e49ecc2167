package bot

import (
	"context"
	"runtime"
	"time"
)

// A lane holds the limits of one kind of interaction, commands or presses, so that a
// burst of one kind leaves room for the other.
type lane struct {
	*queue
	starting  semaphore // how many jobs may start in one round of Go's scheduler
	callbacks semaphore // first answers being sent
}

const (
	// While more than burstSize interactions await a first answer, each start waits
	// for burstPause, which leaves the cores to the gateway and the callbacks.
	burstSize  = 64
	burstPause = 50 * time.Millisecond
)

// pace lets every goroutine that is ready to run go before the next job, so that
// jobs start only as fast as the cores finish them. A job that waits for a database
// is not ready to run, and holds up no other, as it would with a slot for each core.
func (l lane) pace(ctx context.Context, inBurst func() bool) error {
	if err := l.starting.acquire(ctx); err != nil {
		return err
	}
	defer l.starting.release()
	if inBurst() {
		return sleep(ctx, burstPause)
	}
	runtime.Gosched()
	return nil
}
