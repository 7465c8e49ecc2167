package rest

import (
	"log/slog"
	"sync"
	"time"
)

// An Outage tracks whether Discord is failing. It logs once when one kind of call keeps
// failing, and once when that kind works again.
type Outage struct {
	log *slog.Logger

	mu      sync.Mutex
	failing string // the kind of call; empty if there is no outage
	began   time.Time
}

func (o *Outage) begin(calls string, cause error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.failing == "" {
		o.failing, o.began = calls, time.Now()
		o.log.Warn("an outage has started: Discord is failing or out of reach, so retries are limited",
			"failing", calls, "status", StatusOf(cause).HTTP)
	}
}

func (o *Outage) end(calls string) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.failing == calls {
		o.failing = ""
		o.log.Info("the outage has ended: Discord has recovered", "lasted", time.Since(o.began).Round(time.Millisecond))
	}
}

// Active reports whether there is an outage now.
func (o *Outage) Active() bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.failing != ""
}
