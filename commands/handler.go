package commands

import (
	"context"
	"math/rand/v2"
	"sync"
	"time"

	"mazebot/commands/internal/core"
	"mazebot/commands/internal/feature/scoring"
	"mazebot/internal/scores"
)

// A Handler answers requests. It is safe for concurrent use. The zero Handler uses
// the system's clock and random seeds.
type Handler struct {
	once   sync.Once
	table  core.Table
	scorer *scoring.Scorer
}

// NewHandler returns a Handler with a clock and a source of seeds for new mazes.
// Either may be nil, for the zero Handler's.
func NewHandler(now func() time.Time, seed func() uint32) *Handler {
	return new(Handler).setUp(now, seed)
}

// setUp creates the features on its first call, and returns h.
func (h *Handler) setUp(now func() time.Time, seed func() uint32) *Handler {
	h.once.Do(func() {
		if now == nil {
			now = time.Now
		}
		if seed == nil {
			seed = rand.Uint32
		}
		h.scorer = scoring.New(now)
		h.table = list(now, seed, h.scorer)
	})
	return h
}

// ready returns h, after setting it up if it is the zero Handler.
func (h *Handler) ready() *Handler { return h.setUp(nil, nil) }

// Handle answers a request. An error that is not a *Refusal is a fault of the
// program or its surroundings, and should not be shown to the member.
func (h *Handler) Handle(ctx context.Context, req Request) (Reply, error) {
	table, r := h.ready().table, req.internal()
	draft, err := table.Handle(ctx, r)
	if err != nil {
		return Reply{}, asRefusal(err, r.Display)
	}
	reply := newReply(draft)
	reply.Placement = Placement(table.Placement(r))
	return reply.fit(req.UploadLimit), nil
}

// KeepScores makes the daily ranked. Call it before the Handler's first request.
func (h *Handler) KeepScores(store *scores.Store) { h.ready().scorer.Keep(store) }

// DailyPost returns a server's scheduled post: the daily of its date, with the recap.
// It fails without KeepScores.
func (h *Handler) DailyPost(ctx context.Context, p scores.Post) (Reply, error) {
	draft, err := h.ready().scorer.DailyPost(ctx, p)
	if err != nil {
		return Reply{}, err
	}
	return newReply(draft), nil
}
