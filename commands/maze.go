package commands

import (
	"context"
	"fmt"
	"math"
	"regexp"
	"strconv"

	"mazebot/internal/game"
	"mazebot/internal/phrase"
	"mazebot/maze"
	"mazebot/render"
)

const defaultSize = 21

func mazeCommand() Command {
	side := func(name, description string) Option {
		return Option{Name: name, Description: description, Kind: Integer, Min: maze.MinSize, Max: maze.MaxSize}
	}
	return Command{
		Name:        "maze",
		Description: "Make a new maze to look at or play",
		Options: []Option{
			side("size", fmt.Sprintf("Squares a side, border included (default %d)", defaultSize)),
			side("width", "Squares across, instead of size"),
			side("height", "Squares down, instead of size"),
			{Name: "seed", Description: "The same seed gives the same maze", Kind: Integer, Max: math.MaxUint32},
			{
				Name: "algorithm", Description: "How the maze is grown (default prim)",
				Choices: []string{string(maze.Prim), string(maze.PrimCells), string(maze.Backtracker)},
			},
			formatOption("How to show it; gif shows it growing", formatSteps),
			{Name: "solution", Description: "Draw the route", Kind: Switch},
			{Name: "fog", Description: "Hide the maze: players see only what is near", Kind: Switch},
		},
		run:     (*Handler).maze,
		buttons: append(playButtons(), buttonKind{"1:Bg", Private, (*Handler).showSolution}),
	}
}

func (h *Handler) maze(ctx context.Context, c call) (Reply, error) {
	reply := c.reply("")
	recipe := h.recipe(c.values, &reply)
	puzzle := game.Puzzle{Recipe: recipe, Fog: c.on("fog")}
	if puzzle.Fog {
		return fogReply(reply, puzzle, c.values)
	}
	format := c.text("format", "")
	f, err := grow(ctx, c.Request, recipe, format == formatGIF)
	if err != nil {
		return Reply{}, err
	}
	reply.say("%s · %s", phrase.Bold("Maze"), dimensions(recipe))
	if c.on("solution") {
		if f.Solution, err = f.Maze.Solve(maze.Shortest, f.Ends); err != nil {
			return Reply{}, err
		}
		reply.Text += " · solved in " + phrase.Count(f.Solution.Steps(), "step")
	} else {
		reply.Buttons = [][]Button{{{ID: buttonID(game.ShowSolution, puzzle), Label: "Solution"}}}
		if puzzle.Playable() {
			reply.Buttons[0] = []Button{playButton(puzzle), reply.Buttons[0][0]}
			reply.Puzzle = &puzzle
		}
	}
	reply.say("\n%s", spell(recipe))
	reply.show(*f, format)
	return reply, nil
}

// recipe reads the options, and notes a size that it had to change.
func (h *Handler) recipe(v values, reply *Reply) maze.Recipe {
	size := v.integer("size", defaultSize)
	width, height := int(v.integer("width", size)), int(v.integer("height", size))
	r := maze.Recipe{Algorithm: maze.Algorithm(v.text("algorithm", string(maze.Prim))), Width: width | 1, Height: height | 1}
	if r.Width != width || r.Height != height {
		reply.note("Rounded %d×%d up to %s: walls and corridors alternate, so a side is odd.", width, height, dimensions(r))
	}
	if seed := v.integer("seed", -1); seed >= 0 {
		r.Seed = uint32(seed)
	} else {
		r.Seed = h.seed()
	}
	return r
}

// grow makes a recipe's maze, once the work is admitted.
func grow(ctx context.Context, req Request, r maze.Recipe, animated bool) (*figure, error) {
	if err := req.admitIf(ctx, animated || r.Width*r.Height > heavySquares); err != nil {
		return nil, err
	}
	f := &figure{Scene: render.Scene{Ends: r.Ends()}, name: "maze"}
	if !animated {
		m, err := r.Generate()
		f.Maze = m
		return f, err
	}
	m, order, err := r.Grow()
	f.Maze, f.animate = m, func() []byte { return f.GrowthGIF(order) }
	return f, err
}

func fogReply(reply Reply, p game.Puzzle, v values) (Reply, error) {
	fog := phrase.Option("fog")
	switch {
	case v.on("solution"):
		return Reply{}, phrase.Refuse("%s hides the maze and %s would show it. Leave out one of them.",
			fog, phrase.Option("solution"))
	case v.text("format", "") != "":
		return Reply{}, phrase.Refuse("%s hides the maze, so there is nothing for %s to show. Leave out one of them.",
			fog, phrase.Option("format"))
	case !p.Playable():
		return Reply{}, phrase.Refuse("%s is for playing, which goes up to %d squares a side. Pick a smaller size.",
			fog, game.MaxSize)
	}
	reply.say("%s · %s\nYou see only what is near you. Press Play to go in.", phrase.Bold("Fog maze"), dimensions(p.Recipe))
	reply.Buttons, reply.Puzzle = [][]Button{{playButton(p)}}, &p
	return reply, nil
}

const mazeHeading = "**Maze** · "

func dimensions(r maze.Recipe) string { return fmt.Sprintf("%d×%d", r.Width, r.Height) }

// spell returns the command that makes a maze again.
func spell(r maze.Recipe) phrase.Text {
	number := func(name string, n int64) phrase.Text { return phrase.OptionValue(name, strconv.FormatInt(n, 10)) }
	options := []phrase.Text{number("size", int64(r.Width))}
	if r.Width != r.Height {
		options = []phrase.Text{number("width", int64(r.Width)), number("height", int64(r.Height))}
	}
	options = append(options, number("seed", int64(r.Seed)), phrase.OptionValue("algorithm", string(r.Algorithm)))
	return phrase.Command("maze", options...)
}

func (*Handler) showSolution(ctx context.Context, req Request) (Reply, error) {
	b, err := game.Parse(req.Button)
	if err != nil {
		return Reply{}, errUnusable
	}
	f, err := grow(ctx, req, b.Recipe, false)
	if err != nil {
		return Reply{}, err
	}
	if f.Solution, err = f.Maze.Solve(maze.Shortest, f.Ends); err != nil {
		return Reply{}, err
	}
	reply := req.reply("%s", verdict(f.Scene))
	reply.show(*f, "")
	return reply, nil
}

var spelled = regexp.MustCompile("^" + regexp.QuoteMeta(mazeHeading) + "[^\n]*\n`/maze ([^`]+)`")

// postedRecipe is the reverse of spell, for the text of a reply to /maze.
func (h *Handler) postedRecipe(text string) (maze.Recipe, bool) {
	match := spelled.FindStringSubmatch(text)
	if match == nil {
		return maze.Recipe{}, false
	}
	v, err := mazeCommand().check(parseOptions(match[1]))
	if err != nil || v["seed"] == "" {
		return maze.Recipe{}, false
	}
	return h.recipe(v, &Reply{}), true
}
