package play

import (
	"strings"

	"mazebot/commands"
	"mazebot/commands/figure"
	"mazebot/commands/internal/recipes"
	"mazebot/internal/game"
	"mazebot/internal/phrase"
	"mazebot/maze"
)

// The start of a member's own board, and of one for a whole channel.
const (
	boardHeading  = "**Your maze** · "
	SharedHeading = "**Explore together** · "
)

// ShowsBoard reports whether a message's text is that of a game in progress.
func ShowsBoard(text string) bool {
	return strings.HasPrefix(text, boardHeading) || strings.HasPrefix(text, SharedHeading)
}

// window draws the part of the maze around the player.
func window(g *game.Game) string {
	return g.View(figure.MaxBareEmoji, figure.MaxBareEmoji).Emoji()
}

// Board shows a game in progress. Its height is the same after every press, so that
// the buttons stay under the player's thumb.
func Board(g *game.Game) *commands.Reply {
	id := func(d maze.Direction) string { return game.Button{Action: game.Move, Arrow: d, State: g.State}.ID() }
	mode := [...]string{game.Friendly: "", game.Ranked: "Ranked · ", game.Practice: "Practice · "}[g.Mode]
	reply := &commands.Reply{
		Text: boardHeading + g.Score() + "\n" + mode + g.Status(), Grid: window(g), Notes: help(g),
		Buttons: append(Arrows(g, id), controls(g)),
	}
	recipes.KeepStencil(reply, g.Shape)
	return reply
}

// iceHelp is a line of every message that shows an ice board.
const iceHelp = "An arrow slides 🙂 until a wall stops you."

// help returns the lines under a board.
func help(g *game.Game) []string {
	switch {
	case g.OnIce():
		return []string{iceHelp, "Pass over every 💎, then over the 🏁."}
	case g.Ran > 0:
		return []string{"Ran " + phrase.Count(g.Ran, "square") + "."}
	}
	return []string{"🙂 is you. An arrow runs to the next fork."}
}

// Arrows returns a board's two rows of arrows.
func Arrows(g *game.Game, id func(maze.Direction) string) [][]commands.Button {
	arrow := func(d maze.Direction, emoji string) commands.Button {
		return commands.Button{ID: id(d), Emoji: emoji, Primary: true, Disabled: !g.CanPress(d)}
	}
	spacer := func(id string) commands.Button { return commands.Button{ID: id, Emoji: "▪️", Disabled: true} }
	return [][]commands.Button{
		{spacer("left of up"), arrow(maze.Up, "⬆️"), spacer("right of up")},
		{arrow(maze.Left, "⬅️"), arrow(maze.Down, "⬇️"), arrow(maze.Right, "➡️")},
	}
}

// PracticeBoard makes a game practice, and shows it with the reason.
func PracticeBoard(g *game.Game, why string) *commands.Reply {
	g.Mode = game.Practice
	reply := Board(g)
	reply.Say("\n%s", why)
	return reply
}

// controls returns the buttons under the arrows.
func controls(g *game.Game) []commands.Button {
	giveUp := actionButton("Give up", game.GiveUp, g.State)
	if !g.OnIce() || g.Mode == game.Ranked {
		return []commands.Button{giveUp}
	}
	undo, restart := actionButton("Undo", game.Undo, g.State), AgainButton("Restart", g, g.Mode)
	undo.Disabled, restart.Disabled = !g.CanUndo(), g.Presses == 0
	return []commands.Button{undo, restart, giveUp}
}

func actionButton(label string, a game.Action, s game.State) commands.Button {
	return commands.Button{ID: game.Button{Action: a, State: s}.ID(), Label: label}
}

// AgainButton returns a button that starts a game anew.
func AgainButton(label string, g *game.Game, mode game.Mode) commands.Button {
	return actionButton(label, game.TryAgain, game.State{Puzzle: g.Puzzle, Started: g.Started, Mode: mode})
}

// AskToGiveUp shows a ranked game with a question in place of its arrows. The way back
// comes first, where a double tap on Give up lands.
func AskToGiveUp(g *game.Game) *commands.Reply {
	reply := Board(g)
	reply.Say("\n%s It is your only ranked attempt, and a streak needs a finish on each date.",
		phrase.Bold("Give up %s?", g.Name()))
	back := actionButton("Keep playing", game.KeepPlaying, g.State)
	back.Primary = true
	reply.Buttons = [][]commands.Button{{back, actionButton("Yes, give up", game.ConfirmGiveUp, g.State)}}
	return reply
}
