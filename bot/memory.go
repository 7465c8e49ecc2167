package bot

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"slices"
	"sync"
	"time"
)

// A memoryPool bounds the bytes that transfers hold. When it is full, a transfer
// that has stalled is aborted to make room, and otherwise the newcomer waits.
type memoryPool struct {
	size  int64
	stall time.Duration // without progress, after which a transfer may be aborted

	mu        sync.Mutex
	used      int64
	lastStall time.Time      // when a transfer was last aborted after the full wait
	holders   []*reservation // oldest first
	waiting   []*reservation
}

// A reservation is one transfer's part of a pool. A nil one holds nothing.
type reservation struct {
	pool  *memoryPool
	size  int64
	abort func()

	progressed time.Time // when it last moved a chunk
	finished   bool      // its bytes have all come, so it cannot stall
}

var errStalled = fmt.Errorf("the transfer stalled: %w", context.Canceled)

// A chunk is the least that counts as progress, and the most that is read without a reservation.
const chunk = 16 << 10

// reserve waits until there is room for size bytes.
func (p *memoryPool) reserve(ctx context.Context, size int64, abort func()) (*reservation, error) {
	r := &reservation{pool: p, size: min(size, p.size), abort: abort}
	p.mu.Lock()
	p.waiting = append(p.waiting, r)
	p.mu.Unlock()
	for !p.take(r) {
		if err := sleep(ctx, p.stall/40); err != nil {
			r.release()
			return nil, err
		}
	}
	return r, nil
}

// take lets r in if it fits. Only the newest waiter may abort others, so that it
// need not wait while a line of earlier ones stall in turn.
func (p *memoryPool) take(r *reservation) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	for p.used+r.size > p.size {
		i := slices.IndexFunc(p.holders, (*reservation).stalled)
		if i < 0 || r != p.waiting[len(p.waiting)-1] {
			return false
		}
		if time.Since(p.holders[i].progressed) > p.stall {
			p.lastStall = time.Now()
		}
		p.holders[i].abort()
		p.remove(p.holders[i])
	}
	p.remove(r)
	p.add(r)
	return true
}

// overdraw reserves without waiting, for a job that already holds part of the pool.
// Such jobs could otherwise wait for each other for ever.
func (p *memoryPool) overdraw(size int64, abort func()) *reservation {
	r := &reservation{pool: p, size: min(size, p.size), abort: abort}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.add(r)
	return r
}

func (p *memoryPool) add(r *reservation) {
	p.holders, p.used, r.progressed = append(p.holders, r), p.used+r.size, time.Now()
}

func (p *memoryPool) remove(r *reservation) {
	if i := slices.Index(p.holders, r); i >= 0 {
		p.holders, p.used = slices.Delete(p.holders, i, i+1), p.used-r.size
	} else if i := slices.Index(p.waiting, r); i >= 0 {
		p.waiting = slices.Delete(p.waiting, i, i+1)
	}
}

// stalled judges sooner just after another transfer has stalled, so that a run of
// them does not cost the full wait each.
func (r *reservation) stalled() bool {
	allowed := r.pool.stall
	if time.Since(r.pool.lastStall) < allowed {
		allowed /= 4
	}
	return !r.finished && time.Since(r.progressed) > allowed
}

// update changes r under its pool's lock.
func (r *reservation) update(change func()) {
	if r != nil {
		r.pool.mu.Lock()
		defer r.pool.mu.Unlock()
		change()
	}
}

func (r *reservation) finish() { r.update(func() { r.finished = true }) }

func (r *reservation) release() { r.update(func() { r.pool.remove(r) }) }

// watch returns a reader whose progress counts as r's.
func (r *reservation) watch(source io.Reader) io.Reader {
	return &progressReader{source: source, reservation: r}
}

type progressReader struct {
	source      io.Reader
	reservation *reservation
	unreported  int
}

func (p *progressReader) Read(buf []byte) (int, error) {
	n, err := p.source.Read(buf)
	if p.unreported += n; p.unreported >= chunk {
		p.unreported = 0
		p.reservation.update(func() { p.reservation.progressed = time.Now() })
	}
	return n, err
}

// peekLarge waits for the first chunk of a body, and reports whether the body is at
// least that long. One that is short, or stalls so soon, needs no reservation.
func peekLarge(body io.Reader) (whole io.Reader, large bool, err error) {
	head, err := io.ReadAll(io.LimitReader(body, chunk))
	return io.MultiReader(bytes.NewReader(head), body), len(head) == chunk, err
}
