// Package generate is /maze and /worksheet: they make mazes to play, print or build on.
package generate

import (
	"context"
	"fmt"
	"slices"

	"mazebot/commands"
	"mazebot/commands/figure"
	"mazebot/commands/internal/recipes"
	"mazebot/commands/steps"
	"mazebot/internal/phrase"
	"mazebot/maze"
)

// A generator makes mazes, and draws a seed for each that is given none.
type generator struct {
	newSeed func() uint32
	ice     commands.Func // answers /ice, for the menu
}

// Command declares /maze, its buttons and its menu.
func Command(newSeed func() uint32, ice commands.Func) commands.Command {
	g := generator{newSeed, ice}
	return commands.Command{
		Name:        "maze",
		Description: "Make a new maze to play, print or build on",
		Options:     Options(),
		Run:         g.maze,
		Buttons:     append(g.buttons(), steps.Buttons()...),
	}
}

// Options returns the options of /maze, with those that a newcomer wants at the front.
func Options() []commands.Option {
	sizeAndLevel, fineDetail := recipes.Options()[:2], recipes.Options()[2:]
	return slices.Concat(sizeAndLevel, recipes.ShapeOptions(), []commands.Option{
		{Name: "fog", Description: "Hide the maze: players see only what is near", Kind: commands.Switch},
		{Name: "solution", Description: "Draw the route; in a pdf, on later pages", Kind: commands.Switch},
		figure.FormatOption("How to show it; gif and steps show it growing"),
	}, figure.LookOptions(), fineDetail, []commands.Option{
		{Name: "count", Description: "How many mazes in a pdf", Kind: commands.Integer, Min: 1, Max: maxCount},
		figure.PaperOption(),
	})
}

// maze answers /maze: it reads the recipe, builds the maze and shows it.
func (g generator) maze(ctx context.Context, c commands.Call) (*commands.Reply, error) {
	if err := checkGame(c); err != nil {
		return nil, err
	}
	out, err := figure.ReadOutput(c)
	if err != nil {
		return nil, err
	}
	recipe, err := recipes.Read(ctx, c)
	if err != nil {
		return nil, err
	}
	if err := checkCells(c, recipe, out); err != nil {
		return nil, err
	}
	recipe.Seed = c.Seed(g.newSeed)
	reply := c.Reply("")
	noteRounding(reply, c.Values, recipe)
	switch {
	case c.On("fog"):
		offerFog(reply, recipe)
	case out.Format == figure.PDF:
		err = printMazes(ctx, c, reply, recipe, out)
	default:
		err = showMaze(ctx, c, reply, recipe, out)
	}
	if err != nil {
		return nil, err
	}
	offerMore(reply, recipe, c.Values)
	if !c.On("fog") && out.Format != figure.PDF {
		steps.OfferGrowth(reply, recipe)
	}
	return reply, nil
}

// checkCells refuses a game or a format that needs squares, for a shape that has other cells, and a listing that
// would be untrue.
func checkCells(c commands.Call, r recipes.Recipe, out figure.Output) error {
	listing := phrase.OptionValue("format", figure.Steps)
	switch {
	case out.Format == figure.Steps && r.Shape != nil:
		return figure.Conflict(listing, "needs a square maze", r.Shape.Typed())
	case out.Format == figure.Steps && r.Level != 0:
		return figure.Conflict(phrase.Option("level"), "moves walls after the maze has grown", listing)
	case !r.HasSquareCells() && recipes.IsForPlaying(c):
		return phrase.Refuse("Only square cells can be played, and %s has none. Use a heart, a star, %s or %s.",
			r.Shape.Typed(), phrase.Option("word"), phrase.Option("stencil"))
	case r.HasSquareCells() || out.CanShow(figure.Tiled):
		return nil
	}
	return phrase.Refuse("%s needs square cells, so it cannot go with %s. Use %s.",
		phrase.OptionValue("format", c.Values["format"]), r.Shape.Typed(), figure.AskFor(figure.PNG))
}

func noteRounding(reply *commands.Reply, v commands.Values, r recipes.Recipe) {
	switch width, height := r.Asked(v); {
	case width%2 == 1 && height%2 == 1:
	case r.Shape == nil:
		reply.Note("Rounded %d×%d up to %s: walls and corridors alternate, so a side is odd.",
			width, height, recipes.Dimensions(r.Recipe))
	default:
		noteOddSize(reply, width)
	}
}

func noteOddSize(reply *commands.Reply, even int) {
	reply.Note("Rounded %d up to %d: walls and corridors alternate, so a size is odd.", even, even+1)
}

// showMaze adds one maze to a reply, in any format but PDF.
func showMaze(ctx context.Context, c commands.Call, reply *commands.Reply, r recipes.Recipe, out figure.Output) error {
	if err := c.AdmitIf(ctx, out.Heavy()); err != nil {
		return err
	}
	m, err := r.Build(ctx, c.Request)
	if err != nil {
		return err
	}
	solved := c.On("solution")
	f := m.Figure(solved)
	if m.Tiled != nil && !out.CanShow(figure.Tiled) {
		f, m.Steps = m.GridFigure(solved)
	}
	introduce(reply, []recipes.Maze{m})
	m.RevealIf(solved, reply)
	if solved {
		reply.Advise("Press Another for a new one.")
	} else if offerWays(reply, r, out); reply.Puzzle != nil {
		reply.Advise("Press Play to walk it, or Solution to see the way.")
	} else {
		reply.Advise("Press Solution to see the way.")
	}
	if err := out.Show(ctx, reply, "maze", f); err != nil {
		return err
	}
	if out.Format == figure.Text && r.Placement == maze.Centre && !solved {
		reply.Note("Digits do not mark the goal. To solve this file, give %s.",
			phrase.OptionValue("goal", m.Grid.Ends.Goals[0].String()))
	}
	reply.SmallPrint(phrase.Command("maze", r.Typed()...))
	return nil
}

// introduce writes the first line of a reply with some mazes, which differ only in their seeds.
func introduce(reply *commands.Reply, mazes []recipes.Maze) {
	m := mazes[0]
	if m.Tiled != nil && m.Tiled.Split() {
		reply.Note("The stencil falls into separate parts, so only the largest is used.")
	}
	if len(mazes) > 1 {
		reply.Say("%s · %s · %s", phrase.Bold("%d mazes", len(mazes)), m.Describe(), routeLengths(mazes))
		return
	}
	reply.Say("%s · %s · %s", phrase.Bold("Maze"), m.Describe(), routeLengths(mazes))
	if m.Placement != maze.Corners {
		reply.Say(", from %v to %v", m.Grid.Ends.Start, m.Grid.Ends.Goals[0])
	}
}

func routeLengths(mazes []recipes.Maze) string {
	least, most := slices.MinFunc(mazes, bySteps).Steps, slices.MaxFunc(mazes, bySteps).Steps
	switch {
	case least < most:
		return fmt.Sprintf("the routes take %d to %d steps", least, most)
	case len(mazes) > 1:
		return "each route takes " + phrase.Count(most, "step")
	case mazes[0].Loops > 0:
		return "the shortest route takes " + phrase.Count(most, "step")
	}
	return "the route takes " + phrase.Count(most, "step")
}

func bySteps(a, b recipes.Maze) int { return a.Steps - b.Steps }
