package commands

import (
	"cmp"
	"context"
	"time"

	"mazebot/internal/game"
	"mazebot/internal/phrase"
	"mazebot/maze"
	"mazebot/render"
)

func playButton(p game.Puzzle) Button {
	return Button{ID: game.Button{Action: game.Play, State: game.State{Puzzle: p}}.ID(), Label: "Play", Primary: true}
}

// playButtons are the buttons of every game, in a maze or on ice.
func playButtons() []buttonKind {
	var kinds []buttonKind
	add := func(a game.Action, name string, placement Placement,
		press func(*Handler, context.Context, Request) (Reply, error)) {
		for _, prefix := range a.Prefixes() {
			kinds = append(kinds, buttonKind{prefix, name, placement, press})
		}
	}
	add(game.Play, "play.begin", Private, (*Handler).beginGame)
	add(game.TryAgain, "play.again", InPlace, (*Handler).beginGame)
	add(game.Move, "play.move", InPlace, (*Handler).continueGame)
	add(game.GiveUp, "play.giveup", InPlace, (*Handler).continueGame)
	return kinds
}

// beginGame answers Play and Try again.
func (h *Handler) beginGame(ctx context.Context, req Request) (Reply, error) {
	b, err := game.Parse(req.Button)
	if err != nil {
		return Reply{}, errUnusable
	}
	g, err := b.Begin(h.now())
	if err != nil {
		return Reply{}, errUnusable
	}
	// The start time tells a new try from the last one, even on a clock that is behind.
	g.Started, g.Mode = max(g.Started, b.Started+1), b.Mode
	if g.RankedDaily && g.IsDaily() && g.Mode != game.Practice {
		return h.beginDaily(ctx, req, g)
	}
	return board(g), nil
}

// continueGame answers an arrow or Give up.
func (h *Handler) continueGame(ctx context.Context, req Request) (Reply, error) {
	b, err := game.Parse(req.Button)
	if err != nil {
		return Reply{}, errUnusable
	}
	g, err := game.Resume(b.State)
	if err != nil || g.Over() {
		return Reply{}, errUnusable
	}
	if b.Action == game.Move {
		g.Press(b.Arrow)
	}
	if g.Mode == game.Ranked {
		return h.continueRanked(ctx, req, b, g)
	}

	// A stale press must not reopen a board that has ended, or end it again.
	end := h.ended.settle(req.Member, g, b.Action == game.GiveUp, h.now())
	if end == nil {
		return board(g), nil
	}
	if end.state != g.State {
		if g, err = game.Resume(end.state); err != nil {
			return Reply{}, err
		}
	}
	reply := ending(req, g, end.took)
	if g.Finished() && g.Mode != game.Practice {
		reply.FollowUp = func() (Reply, bool) {
			return announcement(req, g, end.took), end.announced.CompareAndSwap(false, true)
		}
	}
	return reply, nil
}

const boardHeading = "**Your maze** · "

func window(g *game.Game) string { return render.Board(g.View(maxBareEmoji, maxBareEmoji)).Emoji() }

// board shows a game under way. Its height is the same after every press, so that
// the buttons stay under the player's thumb.
func board(g *game.Game) Reply {
	arrow := func(d maze.Direction, emoji string) Button {
		id := game.Button{Action: game.Move, Arrow: d, State: g.State}.ID()
		return Button{ID: id, Emoji: emoji, Primary: true, Disabled: !g.CanPress(d)}
	}
	spacer := func(id string) Button { return Button{ID: id, Emoji: "▪️", Disabled: true} }
	mode := [...]string{game.Friendly: "", game.Ranked: "Ranked · ", game.Practice: "Practice · "}[g.Mode]
	words := g.ChatWords()
	return Reply{
		Text: boardHeading + g.Score() + "\n" + mode + words.Status, Grid: window(g), Notes: words.Help,
		Buttons: [][]Button{
			{spacer("left of up"), arrow(maze.Up, "⬆️"), spacer("right of up")},
			{arrow(maze.Left, "⬅️"), arrow(maze.Down, "⬇️"), arrow(maze.Right, "➡️")},
			{{ID: game.Button{Action: game.GiveUp, State: g.State}.ID(), Label: "Give up"}},
		},
	}
}

// ending replaces the board of a game that is over or was given up.
func ending(req Request, g *game.Game, took time.Duration) Reply {
	var reply Reply
	switch {
	case g.Finished():
		reply = req.reply("🏁 %s %s", phrase.Bold("You finished"), gameResult(g, took))
	case g.Over():
		reply = req.reply("%s after %s.", phrase.Bold("The game is over"), g.Score())
	default:
		reply = req.reply("%s after %s.", phrase.Bold("You gave up"), g.Score())
	}
	if g.Retry {
		reply.offerRetry(g)
	}
	switch {
	case g.Review == game.CompareWays:
		reply.compareWays(g)
	case g.Finished():
		reply.Grid = window(g)
	case g.IsDaily():
		reply.say("\nThe daily maze keeps its route secret. Press Play on its post to try again.")
	default:
		reply.showRoute(g)
	}
	return reply
}

func (r *Reply) showRoute(g *game.Game) {
	ends := maze.Ends{Start: g.Start, Goals: []maze.Point{g.Goal}}
	scene := render.Scene{Maze: g.Maze, Ends: ends, Solution: g.Solution()}
	r.say(" The route takes %s.", phrase.Count(scene.Solution.Steps(), "step"))
	if g.Recipe.Loops > 0 {
		r.note("This route needs the fewest presses. Another may have fewer steps.")
	}
	r.show(figure{Scene: scene, name: "solution"}, "")
}

// announcement is the public result of a finished game. It shows nothing of the way.
func announcement(req Request, g *game.Game, took time.Duration) Reply {
	name := phrase.Name(cmp.Or(req.Name, "Someone"))
	reply := req.reply("🏁 %s finished %s", name, gameResult(g, took))
	reply.Buttons = [][]Button{{playButton(g.Puzzle)}}
	if r, ok := g.PublicRecipe(); ok {
		reply.note("%s", recipeCommand(r))
	}
	return reply
}

// gameResult says what was finished and how well.
func gameResult(g *game.Game, took time.Duration) string {
	text := g.Name() + " in " + g.Score()
	if g.Timed {
		text += " · " + took.Round(time.Second).String()
	}
	return text + g.Star()
}
