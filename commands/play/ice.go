package play

import (
	"context"
	"fmt"
	"strings"
	"time"

	"mazebot/commands"
	"mazebot/internal/game"
	"mazebot/internal/phrase"
	"mazebot/maze"
)

func (h *handler) ice(_ context.Context, c commands.Call) (*commands.Reply, error) {
	p := game.NewIce(commands.Chosen(game.Levels(), c.Values["level"], maze.Medium), c.Seed(h.newSeed))
	level, seed := phrase.OptionValue("level", p.Ice.Level.String()), phrase.OptionValue("seed", fmt.Sprint(p.Ice.Seed))
	again := phrase.Command("ice", level, seed)
	if c.Display != commands.Chat {
		again = phrase.Command("play", phrase.OptionValue("ice", "true"), level, seed)
	}
	return IcePost(c.Request, p, phrase.Bold("Ice maze"), again), nil
}

// IcePost offers an ice board to play, with a title and a line below it.
func IcePost(req commands.Request, p game.Puzzle, title, line phrase.Text) *commands.Reply {
	g, _ := p.Begin(time.Time{}) // only making a maze can fail
	reply := req.Reply("%s · %v · par %d\n%s", title, p.Ice.Level, g.Par, line)
	reply.Puzzle = &p
	if req.Display == commands.Chat {
		reply.Grid, reply.Notes = window(g), help(g)
		reply.Offer(Button(p))
	}
	return reply
}

// ShowsIce reports whether a message's text has an ice board in it, or is an ending with a picture of one.
func ShowsIce(text string) bool {
	return strings.Contains(text, iceHelp) || strings.Contains(text, "-# "+bestWayIs) ||
		strings.Contains(text, wayIsSecret)
}
