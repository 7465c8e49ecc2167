package play

import (
	"strings"

	"mazebot/commands/internal/core"
	"mazebot/commands/internal/figure"
	"mazebot/internal/game"
	"mazebot/maze"
	"mazebot/render"
)

const boardHeading = "**Your maze** · "

// ShowsBoard reports whether a message's text is that of a game in progress.
func ShowsBoard(text string) bool { return strings.HasPrefix(text, boardHeading) }

// window draws the part of the maze around the player.
func window(g *game.Game) string {
	return render.Board(g.View(figure.MaxBareEmoji, figure.MaxBareEmoji)).Emoji()
}

// Board shows a game in progress. Its height is the same after every press, so that
// the buttons stay under the player's thumb.
func Board(g *game.Game) *core.Draft {
	arrow := func(d maze.Direction, emoji string) core.Button {
		id := game.Button{Action: game.Move, Arrow: d, State: g.State}.ID()
		return core.Button{ID: id, Emoji: emoji, Primary: true, Disabled: !g.CanPress(d)}
	}
	spacer := func(id string) core.Button { return core.Button{ID: id, Emoji: "▪️", Disabled: true} }
	mode := [...]string{game.Friendly: "", game.Ranked: "Ranked · ", game.Practice: "Practice · "}[g.Mode]
	words := g.ChatWords()
	return &core.Draft{
		Text: boardHeading + g.Score() + "\n" + mode + words.Status, Grid: window(g), Notes: words.Help,
		Buttons: [][]core.Button{
			{spacer("left of up"), arrow(maze.Up, "⬆️"), spacer("right of up")},
			{arrow(maze.Left, "⬅️"), arrow(maze.Down, "⬇️"), arrow(maze.Right, "➡️")},
			{{ID: game.Button{Action: game.GiveUp, State: g.State}.ID(), Label: "Give up"}},
		},
	}
}
