package commands

import (
	"context"
	"fmt"
	"time"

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

// dailyPost offers the ice maze of the date that now has in its own location.
func dailyPost(req Request, now time.Time) (Reply, error) {
	p := game.DailyIce(now)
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
