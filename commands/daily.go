package commands

import (
	"context"

	"mazebot/internal/game"
	"mazebot/internal/phrase"
)

func dailyCommand() Command {
	return Command{Name: "daily", Description: "Post today's fog maze, the same for everyone", run: (*Handler).daily}
}

func (h *Handler) daily(_ context.Context, c call) (Reply, error) {
	p := game.Daily(h.now())
	reply := c.reply("%s · %s in fog\nThe same for everyone until midnight UTC. Press Play to go in.",
		phrase.Bold("Daily maze %s", p.Date()), dimensions(p.Recipe))
	reply.Buttons, reply.Puzzle = [][]Button{{playButton(p)}}, &p
	return reply, nil
}
