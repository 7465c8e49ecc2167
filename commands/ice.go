package commands

import (
	"context"
	"fmt"
	"math"
	"strings"
	"time"

	"mazebot/internal/game"
	"mazebot/internal/phrase"
	"mazebot/render"
)

func iceCommand() Command {
	return Command{
		Name: "ice", Description: "Post an ice maze: slide over every gem to the flag",
		Options: []Option{
			{Name: "level", Description: "How hard it is (default medium)", Choices: choices(game.Levels())},
			{Name: "seed", Description: "The same seed gives the same board", Kind: Integer, Max: math.MaxUint32},
		},
		run: (*Handler).ice,
	}
}

func (h *Handler) ice(_ context.Context, c call) (Reply, error) {
	p := game.NewIce(chosen(game.Levels(), c.values["level"], game.Medium), h.seedOf(c.values))
	level, seed := phrase.OptionValue("level", p.Ice.Level.String()), phrase.OptionValue("seed", fmt.Sprint(p.Ice.Seed))
	again := phrase.Command("ice", level, seed)
	if c.Display != Chat {
		again = phrase.Command("play", phrase.OptionValue("ice", "true"), level, seed)
	}
	return icePost(c.Request, p, phrase.Bold("Ice maze"), again)
}

// icePost offers an ice board to play, with a title and a line below it.
func icePost(req Request, p game.Puzzle, title, line phrase.Text) (Reply, error) {
	g, err := p.Begin(time.Time{})
	if err != nil {
		return Reply{}, err
	}
	reply := req.reply("%s · %v · par %d\n%s", title, p.Ice.Level, g.Par, line)
	reply.Puzzle = &p
	if req.Display == Chat {
		reply.Grid, reply.Notes, reply.Buttons = window(g), g.ChatWords().Help, [][]Button{{playButton(p)}}
	}
	return reply, nil
}

// showsIce reports whether a message of ours has an ice board in it.
func showsIce(text string) bool { return strings.Contains(text, game.IceHelp) }

// offerRetry adds Try again. A further try at a daily is practice.
func (r *Reply) offerRetry(g *game.Game) {
	again := game.State{Puzzle: g.Puzzle, Started: g.Started, Mode: g.Mode}
	if g.IsDaily() {
		again.Mode = game.Practice
	}
	if g.Mode == game.Practice {
		r.say("\nThis was practice, so it is not ranked or posted.")
	}
	id := game.Button{Action: game.TryAgain, State: again}.ID()
	r.Buttons = [][]Button{{{ID: id, Label: "Try again", Primary: true}}}
}

// compareWays adds a picture of the player's way beside a best way.
func (r *Reply) compareWays(g *game.Game) {
	scene := render.IceScene{Maze: g.Maze, Goal: g.Goal, Gems: g.AtStart().Gems()}
	var description []string
	add := func(title string, played *game.Game) {
		title += " · " + phrase.Count(played.Presses, "press")
		scene.Ways = append(scene.Ways, render.IceWay{Title: title, Stops: played.Stops()})
		description = append(description, fmt.Sprintf("%s: %s.", title, played.Spell("right", "up", "left", "down")))
	}
	if g.Presses > 0 {
		add("Your way", g)
	}
	if mayShowBestWay(g) {
		best := g.AtPar()
		add("A best way", best)
		r.note("A best way: %s", best.Spell("➡️", "⬆️", "⬅️", "⬇️"))
	} else {
		r.say(" Finish it to see a best way.")
	}
	if scene.Ways != nil {
		r.Files = []File{{"ways.png", "image/png", strings.Join(description, " "), scene.PNG()}}
	}
}

// mayShowBestWay keeps a daily's answer from a player who could still score with it.
func mayShowBestWay(g *game.Game) bool { return !g.IsDaily() || g.Finished() || g.Mode == game.Ranked }
