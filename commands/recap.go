package commands

import (
	"context"
	"time"

	"mazebot/internal/date"
	"mazebot/internal/phrase"
	"mazebot/internal/scores"
)

// DailyPost returns a server's scheduled post: the daily of its date, with the recap.
// It needs KeepScores.
func (h *Handler) DailyPost(ctx context.Context, p scores.Post) (Reply, error) {
	year, month, day := p.Day.Time().Date()
	midday := time.Date(year, month, day, 12, 0, 0, 0, p.Local(h.now()).Location())
	return h.dailyWithRecap(ctx, Request{Server: p.Server, Installed: true}, midday)
}

// scoredDaily answers /daily with the maze of the server's date, and with the recap.
// Without scores it offers the maze for practice.
func (h *Handler) scoredDaily(ctx context.Context, req Request) (Reply, error) {
	now, why := h.now().UTC(), practiceOff
	if h.store != nil {
		if schedule, err := h.store.Schedule(ctx, req.scoredServer()); err == nil {
			now = schedule.Local(now)
			if reply, err := h.dailyWithRecap(ctx, req, now); err == nil {
				return reply, nil
			}
		}
		why = practiceDown
	}
	reply, err := h.dailyPost(req, now)
	if req.Display == Chat {
		reply.say("\n%s", why)
	}
	return reply, err
}

func (h *Handler) dailyWithRecap(ctx context.Context, req Request, now time.Time) (Reply, error) {
	reply, err := h.dailyPost(req, now)
	if err != nil || req.scoredServer() == "" {
		return reply, err
	}
	today := date.Of(now)
	yesterdays, err := h.store.ByPresses(ctx, req.Server, today-1)
	if err != nil {
		return Reply{}, err
	}
	todays, err := h.store.ByPresses(ctx, req.Server, today)
	if err != nil {
		return Reply{}, err
	}
	streak, err := h.store.ServerStreak(ctx, req.Server, today-1)
	if err != nil {
		return Reply{}, err
	}
	if len(todays) > 0 {
		streak++
	}
	reply.say("\n%s\nServer streak: %s · %d finished today",
		yesterdaysBest(yesterdays), phrase.Count(streak, "day"), len(todays))
	return reply, nil
}

// yesterdaysBest names up to three of those in first place.
func yesterdaysBest(standings []scores.Standing) phrase.Text {
	const maxNames = 3
	if len(standings) == 0 {
		return phrase.Sprintf("Nobody here finished yesterday.")
	}
	var names []phrase.Text
	for _, s := range standings {
		if s.Place == 1 {
			names = append(names, listedName(s.Name))
		}
	}
	best := phrase.Join(names[:min(len(names), maxNames)], ", ")
	if len(names) > maxNames {
		best = phrase.Sprintf("%s and %d more", best, len(names)-maxNames)
	}
	return phrase.Sprintf("Yesterday's best: %s · %s", best, phrase.Count(standings[0].Score, "press"))
}
