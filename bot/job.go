package bot

import (
	"context"
	"fmt"
	"runtime/debug"
	"sync"

	"mazebot/commands"
)

// A job is one run of the handler, and what it holds of the limits. It is in one
// queue at a time: first its lane, then that of downloads or of heavy jobs.
type job struct {
	*bot
	request   commands.Request
	member    string
	placement commands.Placement
	lane      lane
	upload    upload
	running   sync.WaitGroup

	leave func()         // leaves the queue that it is running in; may be nil
	heavy bool           // it is running in the queue of heavy jobs
	files []*reservation // the memory of its downloads
}

type jobResult struct {
	reply commands.Reply
	err   error
}

// An upload is the memory that a reply's files hold until they have been sent.
type upload struct {
	ctx    context.Context // ends if the upload stalls while others need the memory
	abort  context.CancelCauseFunc
	memory *reservation
}

func newJob(b *bot, in *interaction) *job {
	j := &job{bot: b, member: in.user().ID, lane: b.commandJobs}
	// At shutdown an upload ends with the jobs, which leaves time to say so.
	j.upload.ctx, j.upload.abort = context.WithCancelCause(b.working)
	j.request = in.request(j.attachment)
	j.request.Admit = j.admit
	if j.request.Button != "" {
		j.lane = b.pressJobs
	}
	j.placement = j.request.Placement()
	return j
}

// start runs the job in the background.
func (j *job) start(ctx context.Context) <-chan jobResult {
	done := make(chan jobResult, 1)
	j.running.Go(func() {
		var made jobResult
		made.err = catchPanic(func() (err error) {
			made.reply, err = j.run(ctx)
			return err
		})
		done <- made
	})
	return done
}

// wait returns when the handler has, and frees the memory of its reply.
func (j *job) wait() {
	j.running.Wait()
	j.upload.abort(nil)
	j.upload.memory.release()
}

func (j *job) run(ctx context.Context) (reply commands.Reply, err error) {
	defer j.releaseAll()
	if j.placement != commands.InForm { // a form costs nothing, and cannot be deferred
		if err := j.enterLane(ctx); err != nil {
			return reply, err
		}
	}
	if reply, err = j.handle(ctx, j.request); err != nil || len(reply.Files) == 0 {
		return reply, err
	}
	reply.Result = nil // only a terminal needs it, and a long route is large
	// This waits only if the pool is full of uploads that are moving. The job keeps
	// its slot meanwhile, so that files are made no faster than they can be sent.
	j.upload.memory, err = j.uploads.reserve(ctx, sizeOf(reply.Files), func() { j.upload.abort(errStalled) })
	return reply, err
}

func (j *job) enterLane(ctx context.Context) (err error) {
	if j.leave, err = j.lane.enter(ctx, j.member); err != nil {
		return err
	}
	return j.lane.pace(ctx, j.inBurst)
}

// admit moves the job to the queue of heavy jobs, and waits for its turn there.
func (j *job) admit(ctx context.Context) (err error) {
	if j.heavy {
		return nil
	}
	j.leaveQueue()
	j.leave, err = j.heavyJobs.enter(ctx, j.member)
	j.heavy = err == nil
	return err
}

func (j *job) leaveQueue() {
	if j.leave != nil {
		j.leave()
	}
	j.leave, j.heavy = nil, false
}

func (j *job) releaseAll() {
	j.leaveQueue()
	for _, memory := range j.files {
		memory.release()
	}
}

func sizeOf(files []commands.File) (size int64) {
	for _, f := range files {
		size += int64(len(f.Data))
	}
	return size
}

func catchPanic(f func() error) (err error) {
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("panic: %v\n%s", r, debug.Stack())
		}
	}()
	return f()
}
