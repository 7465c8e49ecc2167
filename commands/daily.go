package commands

import (
	"context"
	"fmt"

	"mazebot/internal/game"
)

func dailyCommand() Command {
	return Command{Name: "daily", Description: "Post today's fog maze, the same for everyone", run: (*Handler).daily}
}

func (h *Handler) daily(context.Context, call) (Reply, error) {
	p := game.Daily(h.now())
	return Reply{
		Text:    fmt.Sprintf("**Daily maze %s** · %s in fog\nThe same for everyone until midnight UTC. Press Play to go in.", p.Date(), dimensions(p.Recipe)),
		Buttons: [][]Button{{playButton(p)}},
	}, nil
}
