package generate

import (
	"mazebot/commands"
	"mazebot/commands/figure"
	"mazebot/commands/internal/recipes"
	"mazebot/commands/play"
	"mazebot/internal/game"
	"mazebot/internal/phrase"
)

// checkGame refuses what does not go with fog, or with playing in a terminal.
func checkGame(c commands.Call) error {
	fog, playing := c.On("fog"), c.Display == commands.Playing
	switch name := figure.FirstGiven(c, "solution", "format", "style", "theme", "thickness", "count", "paper"); {
	case fog && !playing && c.Display != commands.Chat:
		return phrase.Refuse("--fog is for playing. Use mazebot play --fog")
	case !fog && !playing, name == "":
		return nil
	case playing:
		return phrase.Refuse("%s is for mazebot maze. Leave it out to play", phrase.Option(name))
	default:
		return figure.Conflict(phrase.Option("fog"), "hides the maze", phrase.Option(name))
	}
}

// offerFog offers a game, and shows nothing.
func offerFog(reply *commands.Reply, r recipes.Recipe) {
	reply.Say("%s · %s\nYou see only what is near you. Press Play to go in.", phrase.Bold("Fog maze"), r.Describe())
	puzzle, _ := r.Puzzle()
	puzzle.Fog = true
	offerPlay(reply, puzzle)
}

func offerPlay(reply *commands.Reply, puzzle game.Puzzle) {
	reply.Offer(play.Button(puzzle))
	reply.Puzzle = &puzzle
}
