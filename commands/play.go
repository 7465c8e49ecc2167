package commands

import (
	"context"
	"fmt"
	"time"

	"mazebot/internal/game"
	"mazebot/internal/phrase"
	"mazebot/render"
)

func buttonID(action game.Action, p game.Puzzle) string {
	return game.Button{Action: action, State: game.State{Puzzle: p}}.ID()
}

func playButton(p game.Puzzle) Button {
	return Button{ID: buttonID(game.Play, p), Label: "Play", Primary: true}
}

func gameCommands() []Command { return []Command{dailyCommand()} }

// playButtons are the buttons of a game. The first two characters of a version 1
// record spell its action.
func playButtons() []buttonKind {
	return []buttonKind{
		{"1:A", InPlace, (*Handler).press},  // an arrow
		{"1:BA", InPlace, (*Handler).press}, // Give up
		{"1:BQ", Private, (*Handler).press}, // Play
	}
}

// press answers a button of a game.
func (h *Handler) press(_ context.Context, req Request) (Reply, error) {
	b, err := game.Parse(req.Button)
	switch {
	case err != nil:
		return Reply{}, errUnusable
	case b.Action == game.Play:
		b.State = b.Begin(h.now())
	}
	g, err := game.Resume(b.State)
	if err != nil || g.Finished() {
		return Reply{}, errUnusable
	}
	if b.Action == game.Play {
		return board(g), nil
	}
	if b.Action != game.GiveUp {
		g.Press(game.Direction(b.Action))
	}

	// A stale press must not reopen a board that has ended, or end it again.
	key, now := boardKey{req.Member, g.Puzzle, g.Started}, h.now()
	var ending *outcome
	if b.Action == game.GiveUp || g.Finished() {
		ending = &outcome{at: g.At, presses: g.Presses, took: g.Elapsed(now)}
	}
	end := h.ended.settle(key, ending, now)
	if end == nil {
		return board(g), nil
	}
	g.At, g.Presses = end.at, end.presses
	if !g.Finished() {
		return gaveUp(g), nil
	}
	reply := finished(g, end.took)
	reply.FollowUp = func() (Reply, bool) {
		return announcement(g, end.took, req.Member), end.announced.CompareAndSwap(false, true)
	}
	return reply, nil
}

const boardHeading = "**Your maze** · "

func window(g *game.Game) string {
	return render.Board{Maze: g.Maze, Goal: g.Goal, Trail: g.Trail(), Rows: maxBareEmoji, Cols: maxBareEmoji, Hidden: g.Hidden}.Emoji()
}

// board shows a game under way. Its text always has two lines and one note, so
// that the buttons stay under the player's thumb.
func board(g *game.Game) Reply {
	last := "🙂 is you. An arrow runs to the next fork."
	if g.Ran > 0 {
		last = "Ran " + phrase.Count(g.Ran, "square") + "."
	}
	arrow := func(d game.Direction, emoji string) Button {
		return Button{ID: game.Button{Action: game.Action(d), State: g.State}.ID(), Emoji: emoji, Primary: true, Disabled: !g.CanPress(d)}
	}
	spacer := func(id string) Button { return Button{ID: id, Emoji: "▪️", Disabled: true} }
	return Reply{
		Text:  boardHeading + g.Score() + "\nThe goal 🟥 is " + g.Bearing() + ".",
		Grid:  window(g),
		Notes: []string{last},
		Buttons: [][]Button{
			{spacer("left of up"), arrow(game.Up, "⬆️"), spacer("right of up")},
			{arrow(game.Left, "⬅️"), arrow(game.Down, "⬇️"), arrow(game.Right, "➡️")},
			{{ID: game.Button{Action: game.GiveUp, State: g.State}.ID(), Label: "Give up"}},
		},
	}
}

func gaveUp(g *game.Game) Reply {
	reply := Reply{Text: "**You gave up** after " + g.Score() + "."}
	if g.IsDaily() {
		reply.Text += "\nThe daily maze keeps its route secret. Press Play on its post to try again."
		return reply
	}
	solution := g.Solution()
	reply.Text += " The route takes " + phrase.Count(solution.Steps(), "step") + "."
	reply.show(figure{Scene: render.Scene{Maze: g.Maze, Ends: g.Recipe.Ends(), Solution: solution}, name: "solution"}, "")
	return reply
}

func finished(g *game.Game, took time.Duration) Reply {
	return Reply{Text: "🏁 **You finished** " + score(g, took), Grid: window(g)}
}

func announcement(g *game.Game, took time.Duration, member string) Reply {
	reply := Reply{Text: "🏁 <@" + member + "> finished " + score(g, took), Buttons: [][]Button{{playButton(g.Puzzle)}}}
	if !g.Fog {
		reply.Notes = []string{spell(g.Recipe).Markdown}
	}
	return reply
}

// score says which maze was finished and how well. Of a maze in fog it gives
// nothing away.
func score(g *game.Game, took time.Duration) string {
	which := "a " + dimensions(g.Recipe) + " maze"
	switch {
	case g.IsDaily():
		which = "the daily maze " + g.Date()
	case g.Fog:
		which = "a " + dimensions(g.Recipe) + " fog maze"
	}
	text := fmt.Sprintf("%s in %s · %v", which, g.Score(), took.Round(time.Second))
	if g.Presses == g.Par {
		text += " ⭐"
	}
	return text
}
