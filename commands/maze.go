package commands

import (
	"context"

	"mazebot/internal/game"
	"mazebot/internal/phrase"
	"mazebot/maze"
)

func mazeCommand() Command {
	return Command{
		Name:        "maze",
		Description: "Make a new maze to play, print or build on",
		Options: append(recipeOptions(),
			formatOption("How to show it; gif shows it growing", formatSteps),
			styleOption(),
			Option{Name: "solution", Description: "Draw the route; in a pdf, on later pages", Kind: Switch},
			Option{Name: "fog", Description: "Hide the maze: players see only what is near", Kind: Switch},
			Option{Name: "count", Description: "How many mazes in a pdf", Kind: Integer, Min: 1, Max: maxCount},
			paperOption(),
		),
		run:     (*Handler).maze,
		buttons: append(playButtons(), mazeButtons()...),
	}
}

func (h *Handler) maze(ctx context.Context, c call) (Reply, error) {
	reply, recipe := c.reply(""), h.recipe(c.values)
	if width, height := c.sides(); width != recipe.Width || height != recipe.Height {
		reply.note("Rounded %d×%d up to %s: walls and corridors alternate, so a side is odd.",
			width, height, dimensions(recipe))
	}
	if c.on("fog") {
		return fogReply(reply, recipe, c.values)
	}
	out, err := c.output()
	if err != nil {
		return Reply{}, err
	}
	if out.format == formatPDF {
		return worksheetReply(ctx, c, reply, recipe, out)
	}
	f, err := mazeFigure(ctx, c.Request, recipe, out.format == formatGIF)
	if err != nil {
		return Reply{}, err
	}
	solution, err := f.Maze.Solve(maze.Shortest, f.Ends)
	if err != nil {
		return Reply{}, err
	}
	reply.sayMaze(recipe, f.Ends, solution.Steps())
	if c.on("solution") {
		f.Solution = solution
		reply.advise("Press Another for a new one.")
	} else {
		reply.offerMaze(recipe, out)
		reply.advise("%s", nextStep(reply.Puzzle != nil))
	}
	reply.offer(anotherButton(recipe, c.values))
	if err := reply.present(f, out); err != nil {
		return Reply{}, err
	}
	if out.format == formatText && recipe.Placement == maze.Centre && f.Solution == nil {
		reply.note("Digits do not mark the goal. To solve this file, give %s.",
			phrase.OptionValue("goal", f.Ends.Goals[0].String()))
	}
	reply.smallPrint(recipeCommand(recipe))
	return reply, nil
}

// sayMaze writes the first line of a reply with one maze.
func (r *Reply) sayMaze(recipe maze.Recipe, ends maze.Ends, steps int) {
	route := "route"
	if recipe.Loops > 0 {
		route = "shortest route"
	}
	r.say("%s · %s · the %s takes %s", phrase.Bold("Maze"), dimensions(recipe), route, phrase.Count(steps, "step"))
	if recipe.Placement != maze.Corners {
		r.say(", from %v to %v", ends.Start, ends.Goals[0])
	}
}

func nextStep(playable bool) string {
	if playable {
		return "Press Play to walk it, or Solution to see the way."
	}
	return "Press Solution to see the way."
}

// offerMaze adds Play, if the maze is not too large for that, and Solution.
func (r *Reply) offerMaze(recipe maze.Recipe, out output) {
	if puzzle := (game.Puzzle{Recipe: recipe}); puzzle.Playable() {
		r.offer(playButton(puzzle))
		r.Puzzle = &puzzle
	}
	r.offer(solutionButton(recipe, out.drawnStyle()))
}

func fogReply(reply Reply, recipe maze.Recipe, v values) (Reply, error) {
	fog, puzzle := phrase.Option("fog"), game.Puzzle{Recipe: recipe, Fog: true}
	if v.on("solution") {
		return Reply{}, phrase.Refuse("%s hides the maze and %s would show it. Leave out one of them.",
			fog, phrase.Option("solution"))
	}
	for _, name := range []string{"format", "style", "count", "paper"} {
		if v[name] != "" {
			return Reply{}, phrase.Refuse(
				"%s hides the maze, so there is nothing for %s to show. Leave out one of them.",
				fog, phrase.Option(name))
		}
	}
	if !puzzle.Playable() {
		return Reply{}, phrase.Refuse("%s is for playing, which goes up to %d squares a side. Pick a smaller size.",
			fog, game.MaxSize)
	}
	reply.say("%s · %s\nYou see only what is near you. Press Play to go in.",
		phrase.Bold("Fog maze"), dimensions(recipe))
	reply.Buttons, reply.Puzzle = [][]Button{{playButton(puzzle), anotherButton(recipe, v)}}, &puzzle
	return reply, nil
}
