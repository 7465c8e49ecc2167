package commands

import (
	"context"
	"errors"

	"mazebot/internal/date"
	"mazebot/internal/phrase"
	"mazebot/internal/scores"
)

// KeepScores makes the daily ranked. Call it before the Handler's first request.
func (h *Handler) KeepScores(store *scores.Store) { h.store = store }

var (
	errScoresOff = phrase.Refuse("Scores are off on this bot, so it stores nothing, and %s is practice. "+
		"Its log tells whoever runs it how to turn them on.", phrase.Command("daily"))
	errScoresDown = phrase.Refuse("Scores are unavailable right now, because of a problem with my database. " +
		"Try again in a few minutes.")
)

// needsScores wraps the answer to a command or a button that cannot do without the database.
func needsScores[R call | Request](
	answer func(*Handler, context.Context, R) (Reply, error),
) func(*Handler, context.Context, R) (Reply, error) {
	return func(h *Handler, ctx context.Context, req R) (Reply, error) {
		if h.store == nil {
			return Reply{}, errScoresOff
		}
		reply, err := answer(h, ctx, req)
		if errors.Is(err, scores.ErrUnavailable) {
			return Reply{}, errScoresDown
		}
		return reply, err
	}
}

// scoredServer returns the server whose scores a request belongs to, if any. Where
// only the member has installed the bot, it is a guest and keeps none.
func (r Request) scoredServer() string {
	if !r.Installed {
		return ""
	}
	return r.Server
}

// today returns the date where a request was made: in its server's zone, or in UTC.
func (h *Handler) today(ctx context.Context, req Request) (date.Day, error) {
	schedule, err := h.store.Schedule(ctx, req.scoredServer())
	return date.Of(schedule.Local(h.now())), err
}
