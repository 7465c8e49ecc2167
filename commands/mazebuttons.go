package commands

import (
	"context"
	"maps"
	"strings"

	"mazebot/internal/game"
	"mazebot/maze"
	"mazebot/render"
)

// The ID of Solution or Another is its prefix and then the values of buttonOptions,
// separated by commas: "2:ma,21,21,,prim,30,,,,,,,". With their names they would
// not fit Discord's 100 characters.
const (
	solutionPrefix = "2:ms,"
	anotherPrefix  = "2:ma,"
)

// Posted buttons depend on this order. A change to the list needs new prefixes.
var buttonOptions = []string{
	"width", "height", "seed", "algorithm", "loops", "ends", "format", "style", "solution", "fog", "count", "paper",
}

func mazeButtons() []buttonKind {
	return []buttonKind{
		{anotherPrefix, Public, (*Handler).pressAnother},
		{solutionPrefix, Private, (*Handler).pressSolution},
		{"1:Bg", Private, (*Handler).pressVersion1Solution},
	}
}

func solutionButton(r maze.Recipe, style render.Style) Button {
	v := recipeValues(r)
	if style == render.Lines {
		v["style"] = string(style)
	}
	return Button{ID: packOptions(solutionPrefix, v), Label: "Solution"}
}

// anotherButton returns a button that repeats a command without its seed.
func anotherButton(r maze.Recipe, given values) Button {
	v := maps.Clone(given)
	maps.Copy(v, recipeValues(r))
	delete(v, "seed")
	return Button{ID: packOptions(anotherPrefix, v), Label: "Another"}
}

func packOptions(prefix string, v values) string {
	fields := make([]string, len(buttonOptions))
	for i, name := range buttonOptions {
		fields[i] = v[name]
	}
	return prefix + strings.Join(fields, ",")
}

// unpackOptions returns the use of /maze that a pressed button stands for.
func unpackOptions(prefix string, req Request) (call, error) {
	fields := strings.Split(strings.TrimPrefix(req.Button, prefix), ",")
	if len(fields) != len(buttonOptions) {
		return call{}, errUnusable
	}
	options := map[string]string{}
	for i, name := range buttonOptions {
		if fields[i] != "" {
			options[name] = fields[i]
		}
	}
	v, err := mazeCommand().check(options)
	if err != nil {
		return call{}, errUnusable
	}
	return call{req, v}, nil
}

func (h *Handler) pressAnother(ctx context.Context, req Request) (Reply, error) {
	c, err := unpackOptions(anotherPrefix, req)
	if err != nil {
		return Reply{}, err
	}
	return h.maze(ctx, c)
}

func (h *Handler) pressSolution(ctx context.Context, req Request) (Reply, error) {
	c, err := unpackOptions(solutionPrefix, req)
	if err != nil || c.values["seed"] == "" {
		return Reply{}, errUnusable
	}
	out, err := c.output()
	if err != nil {
		return Reply{}, errUnusable
	}
	return solutionReply(ctx, req, h.recipe(c.values, &Reply{}), out)
}

func (*Handler) pressVersion1Solution(ctx context.Context, req Request) (Reply, error) {
	b, err := game.Parse(req.Button)
	if err != nil {
		return Reply{}, errUnusable
	}
	return solutionReply(ctx, req, b.Recipe, output{})
}

func solutionReply(ctx context.Context, req Request, r maze.Recipe, out output) (Reply, error) {
	f, err := grow(ctx, req, r, false)
	if err != nil {
		return Reply{}, err
	}
	if f.Solution, err = f.Maze.Solve(maze.Shortest, f.Ends); err != nil {
		return Reply{}, err
	}
	reply := req.reply("%s", verdict(f.Scene))
	err = reply.present(*f, out)
	return reply, err
}
