package bot

import (
	"bytes"
	"context"
	"io"
	"testing"
	"testing/synctest"
	"time"
)

func TestOnlyAStalledTransferMakesRoom(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool := &memoryPool{size: 3, stall: time.Second}
		var aborted []string
		reserve := func(ctx context.Context, name string) (*reservation, error) {
			return pool.reserve(ctx, 1, func() { aborted = append(aborted, name) })
		}
		finished, _ := reserve(t.Context(), "finished")
		finished.finish()
		moving, _ := reserve(t.Context(), "moving")
		done := make(chan struct{})
		go func() {
			defer close(done)
			for source := moving.watch(bytes.NewReader(make([]byte, 40*chunk))); ; time.Sleep(time.Second / 5) {
				if _, err := io.CopyN(io.Discard, source, chunk); err != nil {
					return
				}
			}
		}()
		_, _ = reserve(t.Context(), "stalled")

		began := time.Now()
		newcomer, err := reserve(t.Context(), "newcomer")
		if waited := time.Since(began); err != nil || waited < time.Second || waited > 1100*time.Millisecond {
			t.Errorf("waited %v: %v", waited, err)
		}
		newcomer.finish()
		ctx, cancel := context.WithTimeout(t.Context(), 5*time.Second)
		defer cancel()
		if _, err := reserve(ctx, "one too many"); err == nil {
			t.Error("the pool holds more than its size")
		}
		<-done
		equal(t, aborted, []string{"stalled"})
		for _, r := range []*reservation{finished, moving, newcomer, newcomer} {
			r.release()
		}
		equal(t, []int{int(pool.used), len(pool.holders), len(pool.waiting)}, []int{0, 0, 0})
	})
}
