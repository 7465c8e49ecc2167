package bot

import (
	"context"
	"fmt"
	"sync"

	"mazebot/bot/internal/limit"
	"mazebot/bot/internal/wire"
	"mazebot/commands"
)

// A job is one run of a command, with the place and the memory that it holds. It is in
// one queue at a time: first its lane's, then that of downloads or of heavy jobs.
type job struct {
	*bot
	request commands.Request
	route   commands.Route
	lane    lane
	spoiler bool // something in the request was one, so the reply must be too
	running sync.WaitGroup

	place     limit.Place
	pixels    int64    // its part of limits.pixels
	downloads transfer // holds memory until the command returns
	upload    transfer // holds memory until the reply has been sent
}

type jobResult struct {
	reply commands.Reply
	err   error
}

// A transfer is the memory of a job's downloads or of its upload.
type transfer struct {
	ctx    context.Context // ends if the transfer stalls while others need the memory
	cancel context.CancelCauseFunc
	memory *limit.Reservation // nil until it is reserved
}

// errStalled wraps context.Canceled, so that it does not count towards an outage.
var errStalled = fmt.Errorf("the transfer stalled: %w", context.Canceled)

func (t *transfer) reserve(ctx context.Context, pool *limit.Pool, size int64) (err error) {
	t.memory, err = pool.Reserve(ctx, size, func() { t.cancel(errStalled) })
	return err
}

func (t *transfer) release() {
	t.cancel(nil)
	t.memory.Release()
}

// newJob returns a job whose transfers end with b.working. At shutdown, that leaves time to send text instead.
func (b *bot) newJob(in *wire.Interaction) *job {
	j := &job{bot: b}
	j.downloads.ctx, j.downloads.cancel = context.WithCancelCause(b.working)
	j.upload.ctx, j.upload.cancel = context.WithCancelCause(b.working)
	j.readRequest(in)
	j.route = b.Commands.Route(j.request)
	j.lane = b.limits.lanes[laneKind{press: j.request.CustomID != "", usesStore: j.route.UsesStore}]
	return j
}

// start runs the job in the background.
func (j *job) start(ctx context.Context) <-chan jobResult {
	done := make(chan jobResult, 1)
	j.running.Go(func() {
		var result jobResult
		result.err = commands.CatchPanic(func() (err error) {
			result.reply, err = j.run(ctx)
			return err
		})
		done <- result
	})
	return done
}

// close waits for the command to return, and frees the memory of its reply.
func (j *job) close() {
	j.running.Wait()
	j.upload.release()
}

func (j *job) run(ctx context.Context) (reply commands.Reply, err error) {
	defer j.downloads.release()
	defer j.leave()
	if j.route.Visibility != commands.InForm { // a form is cheap and cannot be deferred, so it skips the queue
		if err := j.moveTo(ctx, j.lane.queue, 0); err != nil {
			return reply, err
		}
		if err := j.lane.pacer.Wait(ctx); err != nil {
			return reply, err
		}
	}
	reply, err = j.Commands.Handle(ctx, j.request)
	reply.Spoiler, reply.Result = j.spoiler, nil // only a terminal needs the Result, and a long route is large
	if err != nil || len(reply.Files) == 0 {
		return reply, err
	}
	// This waits only if the pool is full of uploads that are making progress. The job
	// keeps its place meanwhile, so that files are made no faster than they can be sent.
	return reply, j.upload.reserve(ctx, j.limits.uploadMemory, sizeOf(reply.Files))
}

// admit is the request's Admit.
func (j *job) admit(ctx context.Context, pixels int) error {
	return j.moveTo(ctx, j.limits.heavyJobs, int64(pixels))
}

// moveTo leaves the job's queue for another. It waits there for pixels, if it needs
// any, and only then for its turn. So whoever waits for pixels holds nothing that the
// jobs with the pixels need in order to finish.
func (j *job) moveTo(ctx context.Context, queue *limit.Queue, pixels int64) (err error) {
	if j.place.Queue == queue && pixels == 0 {
		return nil
	}
	j.leave()
	if j.place, err = queue.Join(j.request.Member); err != nil {
		return err
	}
	pixels = min(pixels, maxPixels) // a job over the whole budget runs alone
	if pixels > 0 && j.limits.pixels.Acquire(ctx, pixels) != nil {
		return ctx.Err()
	}
	j.pixels = pixels
	return j.place.Wait(ctx)
}

// leave gives up the job's place and its pixels.
func (j *job) leave() {
	j.place.Leave()
	j.limits.pixels.Release(j.pixels)
	j.pixels = 0
}

func sizeOf(files []commands.File) (size int64) {
	for _, f := range files {
		size += int64(len(f.Data))
	}
	return size
}
