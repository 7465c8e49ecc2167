package commands

import (
	"context"
	"fmt"
	"sync/atomic"
	"time"

	"mazebot/internal/date"
	"mazebot/internal/game"
	"mazebot/internal/phrase"
)

func dailyCommand() Command {
	return Command{
		Name: "daily", Description: "Post today's ice maze, the same for everyone",
		Options: []Option{
			{Name: "game", Description: "Which daily game (default ice)", Choices: []string{"ice", "fog"}},
		},
		run: (*Handler).daily,
	}
}

func (h *Handler) daily(ctx context.Context, c call) (Reply, error) {
	if c.text("game", "") == "fog" {
		return dailyFogPost(c.Request, h.now().UTC()), nil
	}
	return h.scoredDaily(ctx, c.Request)
}

// A dailyCache keeps the mazes of the dates that are current somewhere, since making
// one takes several milliseconds.
type dailyCache [4]atomic.Pointer[game.Puzzle]

func (c *dailyCache) puzzle(now time.Time) game.Puzzle {
	day := date.Of(now)
	slot := &c[uint(day)%uint(len(c))]
	if p := slot.Load(); p != nil && p.Day == day {
		return *p
	}
	p := game.DailyIce(now)
	slot.Store(&p)
	return p
}

// dailyPost offers the ice maze of the date that now has in its own location.
func (h *Handler) dailyPost(req Request, now time.Time) (Reply, error) {
	p := h.dailies.puzzle(now)
	midnight := time.Date(now.Year(), now.Month(), now.Day()+1, 0, 0, 0, 0, now.Location())
	if midnight.Day() == now.Day() { // daylight saving skips midnight
		midnight = midnight.Add(time.Hour)
	}
	when := phrase.Text{
		Markdown: fmt.Sprintf("<t:%d:R>", midnight.Unix()),
		Plain:    "at midnight " + now.Location().String(),
	}
	line := phrase.Sprintf("The same for everyone. The next one comes %s.", when)
	return icePost(req, p, phrase.Bold("Daily maze %s", p.Date()), line)
}

func dailyFogPost(req Request, now time.Time) Reply {
	p := game.DailyFog(now)
	reply := req.reply("%s · %s in fog\nThe same for everyone until midnight UTC. Press Play to go in.",
		phrase.Bold("Daily maze %s", p.Date()), dimensions(p.Recipe))
	reply.Buttons, reply.Puzzle = [][]Button{{playButton(p)}}, &p
	return reply
}
