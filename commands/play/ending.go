package play

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"mazebot/commands"
	"mazebot/commands/figure"
	"mazebot/commands/internal/recipes"
	"mazebot/internal/game"
	"mazebot/internal/phrase"
	"mazebot/render"
)

// Ending replaces the board of a game that is over or was given up. With secret, it
// leaves out the best way over the ice, because the player could still score with it.
func Ending(req commands.Request, g *game.Game, took time.Duration, secret bool) (*commands.Reply, error) {
	var reply *commands.Reply
	switch {
	case g.Finished():
		reply = req.Reply("🏁 %s %s", phrase.Bold("You finished"), gameResult(g, took))
	case g.Over():
		reply = req.Reply("%s after %s.", phrase.Bold("The game is over"), g.Score())
	default:
		reply = req.Reply("%s after %s.", phrase.Bold("You gave up"), g.Score())
	}
	if g.Mode == game.Practice {
		reply.Say("\nThis was practice, so it is not ranked or posted.")
	}
	switch {
	case g.OnIce():
		reply.Offer(AgainButton("Try again", g, game.Practice)) // the way has now been shown
		compareWays(reply, g, secret)
	case g.Finished():
		reply.Grid = window(g)
	case g.IsDaily():
		reply.Say("\nThe daily maze keeps its route secret. Press Play on its post to practise.")
	default:
		return reply, showRoute(reply, g)
	}
	return reply, nil
}

// Every ending on ice says one of these.
const (
	bestWayIs   = "A best way: "
	wayIsSecret = "The answer stays secret while this daily may still be ranked."
)

// compareWays adds a picture of the player's way beside a best way, or alone if it is one.
func compareWays(r *commands.Reply, g *game.Game, secret bool) {
	scene := render.IceScene{Maze: g.Maze, Goal: g.Goal, Gems: g.AtStart().Gems()}
	var description []string
	add := func(title string, played *game.Game) {
		title += " · " + phrase.Count(len(played.Moves), "press")
		scene.Ways = append(scene.Ways, render.IceWay{Title: title, Stops: played.Stops})
		description = append(description, fmt.Sprintf("%s: %s.", title, played.Spell("right", "up", "left", "down")))
	}
	isBest := g.Finished() && len(g.Moves) == g.Par
	if isBest {
		add("Your way, at par", g)
	} else if g.Moves != "" {
		add("Your way", g)
	}
	if g.Undone > 0 {
		r.Note("The score includes %s that you undid.", phrase.Count(g.Undone, "press"))
	}
	if secret {
		r.Say(" %s It closes %s.", wayIsSecret, commands.RelativeTime(g.Day.Closes()))
	} else {
		best := g
		if !isBest {
			best = g.AtPar()
			add("A best way", best)
		}
		r.Note("%s%s", bestWayIs, best.Spell("➡️", "⬆️", "⬅️", "⬇️"))
	}
	if scene.Ways != nil {
		r.Attach("ways.png", "image/png", strings.Join(description, " "), scene.PNG())
	}
}

// showRoute adds the route through a maze that the player gave up.
func showRoute(r *commands.Reply, g *game.Game) error {
	scene := g.Solved()
	if g.Shape == (game.Shape{}) { // a shape's post counts its steps in cells, not squares
		r.Say(" The route takes %s.", phrase.Count(scene.Solution.Steps(), "step"))
	}
	if g.Recipe.Loops > 0 {
		r.Note("This route needs the fewest presses. Another may have fewer steps.")
	}
	// A maze that can be played is too small to be worth stopping.
	return figure.Output{}.Show(context.Background(), r, "solution", figure.Figure{Scene: scene})
}

// Announcement is the public result of a finished game. It does not reveal the route.
func Announcement(req commands.Request, g *game.Game, took time.Duration) *commands.Reply {
	name := phrase.Name(cmp.Or(req.Name, "Someone"))
	reply := req.Reply("🏁 %s finished %s", name, gameResult(g, took))
	reply.Buttons = [][]commands.Button{{Button(g.Puzzle)}}
	recipes.KeepStencil(reply, g.Shape)
	if g.Puzzle == (game.Puzzle{Recipe: g.Recipe}) { // not on ice or in a shape, and no fog keeps it secret
		reply.Note("%s", recipes.Command(g.Recipe))
	}
	return reply
}

// IsAnnouncement reports whether a message's text is that of an Announcement.
func IsAnnouncement(text string) bool {
	return strings.HasPrefix(strings.TrimPrefix(text, "||"), "🏁 ")
}

// gameResult says what was finished and how well.
func gameResult(g *game.Game, took time.Duration) string {
	text := g.Name() + " in " + g.Score()
	if !g.OnIce() {
		text += " · " + took.Round(time.Second).String()
	}
	return text + g.Star()
}
