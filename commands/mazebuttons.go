package commands

import (
	"context"

	"mazebot/internal/game"
	"mazebot/maze"
	"mazebot/render"
)

const (
	solutionPrefix = "2:ms,"
	anotherPrefix  = "2:ma,"
)

func mazeButtons() []buttonKind {
	return []buttonKind{
		{anotherPrefix, "maze.another", Public, (*Handler).pressAnother},
		{solutionPrefix, "maze.solution", Private, (*Handler).pressSolution},
		{game.ShowSolution.Prefixes()[0], "maze.solution", Private, (*Handler).pressVersion1Solution},
	}
}

func solutionButton(r maze.Recipe, style render.Style) Button {
	v := recipeValues(r)
	if style == render.Lines {
		v["style"] = string(style)
	}
	return Button{ID: mazeIDs.pack(solutionPrefix, v), Label: "Solution"}
}

// anotherButton returns a button that repeats a command without its seed.
func anotherButton(r maze.Recipe, given values) Button {
	v := given.with(recipeValues(r))
	delete(v, "seed")
	return Button{ID: mazeIDs.pack(anotherPrefix, v), Label: "Another"}
}

func (h *Handler) pressAnother(ctx context.Context, req Request) (Reply, error) {
	c, err := mazeIDs.unpack(anotherPrefix, mazeCommand(), req)
	if err != nil {
		return Reply{}, err
	}
	return h.maze(ctx, c)
}

func (h *Handler) pressSolution(ctx context.Context, req Request) (Reply, error) {
	c, err := mazeIDs.unpack(solutionPrefix, mazeCommand(), req)
	if err != nil || c.values["seed"] == "" {
		return Reply{}, errUnusable
	}
	out, err := c.output()
	if err != nil {
		return Reply{}, errUnusable
	}
	return solutionReply(ctx, req, h.recipe(c.values), out)
}

func (*Handler) pressVersion1Solution(ctx context.Context, req Request) (Reply, error) {
	b, err := game.Parse(req.Button)
	if err != nil {
		return Reply{}, errUnusable
	}
	return solutionReply(ctx, req, b.Recipe, output{})
}

func solutionReply(ctx context.Context, req Request, r maze.Recipe, out output) (Reply, error) {
	f, err := mazeFigure(ctx, req, r, false)
	if err != nil {
		return Reply{}, err
	}
	if f.Solution, err = f.Maze.Solve(maze.Shortest, f.Ends); err != nil {
		return Reply{}, err
	}
	reply := req.reply("%s", headline(f.Scene))
	err = reply.present(f, out)
	return reply, err
}
