package commands

import (
	"context"
	"fmt"
	"math"
	"regexp"
	"strconv"

	"mazebot/internal/phrase"
	"mazebot/maze"
)

const defaultSize = 21

// recipeOptions are the options that decide which maze is made.
func recipeOptions() []Option {
	side := func(name, description string) Option {
		return Option{Name: name, Description: description, Kind: Integer, Min: maze.MinSize, Max: maze.MaxSize}
	}
	return []Option{
		side("size", fmt.Sprintf("Squares a side, border included (default %d)", defaultSize)),
		side("width", "Squares across, instead of size"),
		side("height", "Squares down, instead of size"),
		{Name: "seed", Description: "The same seed gives the same maze", Kind: Integer, Max: math.MaxUint32},
		{Name: "algorithm", Description: "How the maze is grown (default prim)", Choices: choices(maze.Algorithms())},
		{Name: "loops", Description: "Percent of dead ends to open, for many routes", Kind: Integer, Max: 100},
		{
			Name: "ends", Description: "Two corners (default), farthest apart, or to the centre",
			Choices: choices(maze.Placements()),
		},
	}
}

// recipe reads the values of recipeOptions. It rounds an even side up.
func (h *Handler) recipe(v values) maze.Recipe {
	width, height := v.sides()
	return maze.Recipe{
		Algorithm: chosen(maze.Algorithms(), v["algorithm"], maze.Prim),
		Width:     width | 1,
		Height:    height | 1,
		Seed:      h.seedOf(v),
		Loops:     int(v.integer("loops", 0)),
		Placement: chosen(maze.Placements(), v["ends"], maze.Corners),
	}
}

// sides returns the size that was asked for.
func (v values) sides() (width, height int) {
	size := v.integer("size", defaultSize)
	return int(v.integer("width", size)), int(v.integer("height", size))
}

// seedOf returns the seed that was given, or else a new one.
func (h *Handler) seedOf(v values) uint32 {
	if seed := v.integer("seed", -1); seed >= 0 {
		return uint32(seed)
	}
	return h.seed()
}

// recipeValues is the reverse of Handler.recipe. It leaves out loops and ends at
// their defaults.
func recipeValues(r maze.Recipe) values {
	v := values{
		"width": strconv.Itoa(r.Width), "height": strconv.Itoa(r.Height),
		"seed": strconv.FormatUint(uint64(r.Seed), 10), "algorithm": string(r.Algorithm),
	}
	if r.Loops > 0 {
		v["loops"] = strconv.Itoa(r.Loops)
	}
	if r.Placement != maze.Corners {
		v["ends"] = r.Placement.String()
	}
	return v
}

// recipeCommand returns the command that makes a maze again, with any further options.
func recipeCommand(r maze.Recipe, more ...phrase.Text) phrase.Text {
	return phrase.Command("maze", append(typedOptions(r), more...)...)
}

// typedOptions returns a recipe as a member would type it.
func typedOptions(r maze.Recipe) []phrase.Text {
	v := recipeValues(r)
	if r.Width == r.Height {
		v["size"], v["width"], v["height"] = v["width"], "", ""
	}
	var options []phrase.Text
	for _, o := range recipeOptions() {
		if v[o.Name] != "" {
			options = append(options, phrase.OptionValue(o.Name, v[o.Name]))
		}
	}
	return options
}

func dimensions(r maze.Recipe) string { return fmt.Sprintf("%d×%d", r.Width, r.Height) }

// postedReply matches a reply to /maze. Its recipe is in small print or, in some
// that are still in channels, on its second line.
var postedReply = regexp.MustCompile(`^\*\*(?:Maze|\d+ mazes)\*\* · (?s:.*?)\n(?:-# )?` + "`/maze ([^`]+)`")

// postedRecipe is the reverse of recipeCommand, for the text of a reply to /maze.
func (h *Handler) postedRecipe(text string) (maze.Recipe, bool) {
	match := postedReply.FindStringSubmatch(text)
	if match == nil {
		return maze.Recipe{}, false
	}
	v, err := mazeCommand().check(parseOptions(match[1]))
	if err != nil || v["seed"] == "" {
		return maze.Recipe{}, false
	}
	return h.recipe(v), true
}

// mazeFigure makes a recipe's maze, once the work is admitted.
func mazeFigure(ctx context.Context, req Request, r maze.Recipe, animated bool) (figure, error) {
	f := figure{name: "maze", recipe: &r}
	err := req.admitIf(ctx, animated || isHeavyRecipe(r))
	if err != nil {
		return f, err
	}
	if animated {
		f.Maze, f.Ends, f.growth, err = r.BuildInOrder()
	} else {
		f.Maze, f.Ends, err = r.Build()
	}
	return f, err
}
