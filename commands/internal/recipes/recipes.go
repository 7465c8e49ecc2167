// Package recipes reads the recipe of a maze of any shape from a command's options, writes it
// back as options, and builds its maze.
package recipes

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"strconv"

	"mazebot/commands"
	"mazebot/commands/figure"
	"mazebot/internal/game"
	"mazebot/internal/phrase"
	"mazebot/maze"
	"mazebot/maze/tiling"
	"mazebot/render"
)

const defaultSize = 21

// A Recipe is all that is needed to make a maze again.
type Recipe struct {
	maze.Recipe        // a Shape has its size as both sides
	Shape       *Shape // nil for a square grid
}

// Options returns the options that decide which maze is made, but for its shape. Size and level come first.
func Options() []commands.Option {
	side := func(name, description string) commands.Option {
		return commands.Option{
			Name: name, Description: description, Kind: commands.Integer, Min: maze.MinSize, Max: maze.MaxSize,
			Narrowed: true,
		}
	}
	return []commands.Option{
		side("size", "Squares a side, border included (default 21, or to suit the level or shape)"),
		{
			Name: "level", Description: "How hard it is, from easy for a small child to expert",
			Choices: commands.Choices(maze.Levels()),
		},
		side("width", "Squares across, instead of size"),
		side("height", "Squares down, instead of size"),
		{Name: "seed", Description: "The same seed gives the same maze", Kind: commands.Integer, Max: math.MaxUint32},
		{
			Name: "algorithm", Description: "How the maze is grown (default prim)",
			Choices: commands.Choices(maze.Algorithms()),
		},
		{Name: "loops", Description: "Percent of dead ends to open, for many routes", Kind: commands.Integer, Max: 100},
		{
			Name: "ends", Description: "Two corners (default), farthest apart, or to the centre",
			Choices: commands.Choices(maze.Placements()),
		},
	}
}

// Read returns the recipe in a call. It rounds an even side up, and takes a missing seed as 0.
func Read(ctx context.Context, c commands.Call) (Recipe, error) {
	shape, err := readShape(ctx, c)
	if err != nil {
		return Recipe{}, err
	}
	r := Recipe{Shape: shape, Recipe: maze.Recipe{
		Algorithm: commands.Chosen(maze.Algorithms(), c.Values["algorithm"], maze.Prim),
		Level:     commands.Chosen(maze.Levels(), c.Values["level"], 0),
		Seed:      uint32(c.Int("seed", 0)),
		Loops:     int(c.Int("loops", 0)),
		Placement: commands.Chosen(maze.Placements(), c.Values["ends"], maze.Corners),
	}}
	if err := r.checkLevel(); err != nil {
		return r, err
	}
	return r.withSides(c)
}

func (r Recipe) defaultSize() int {
	switch {
	case r.Level != 0:
		return r.sizeFor(r.Level)
	case r.Shape != nil:
		return r.Shape.DefaultSize
	}
	return defaultSize
}

// Asked returns the sides that were asked for, before any rounding. Any other is the recipe's own.
func (r Recipe) Asked(v commands.Values) (width, height int) {
	return int(v.Int("width", v.Int("size", int64(r.Width)))), int(v.Int("height", v.Int("size", int64(r.Height))))
}

// Sized returns the recipe with both sides set to a size.
func (r Recipe) Sized(size int) Recipe {
	r.Width, r.Height = size, size
	return r
}

// Values is the reverse of Read, but for a stencil's picture. It leaves out loops and ends at their defaults.
func (r Recipe) Values() commands.Values {
	v := commands.Values{"seed": strconv.FormatUint(uint64(r.Seed), 10)}
	if r.Level != 0 {
		v["level"] = r.Level.String()
	} else {
		v["algorithm"] = string(r.Algorithm)
	}
	if r.Shape != nil {
		v["size"], v[r.Shape.Option] = strconv.Itoa(r.Width), r.Shape.Value
	} else {
		v["width"], v["height"] = strconv.Itoa(r.Width), strconv.Itoa(r.Height)
	}
	if r.Loops > 0 {
		v["loops"] = strconv.Itoa(r.Loops)
	}
	if r.Placement != maze.Corners {
		v["ends"] = r.Placement.String()
	}
	return v
}

// Replacing returns some options of /maze, with the recipe's in place of those that decide the maze,
// and no seed.
func (r Recipe) Replacing(v commands.Values) commands.Values {
	v, own := v.With(nil), r.Values()
	delete(own, "seed")
	for _, o := range Options() {
		delete(v, o.Name)
	}
	return v.With(own)
}

// Typed returns the recipe as the options that a member would type.
func (r Recipe) Typed() (options []phrase.Text) {
	v := r.Values()
	if r.Width == r.Height {
		v["size"], v["width"], v["height"] = strconv.Itoa(r.Width), "", ""
	}
	if r.Shape != nil {
		options = append(options, r.Shape.Typed())
	}
	for _, o := range Options() {
		if v[o.Name] != "" {
			options = append(options, phrase.OptionValue(o.Name, v[o.Name]))
		}
	}
	return options
}

// Describe returns "21×15", "heart, size 51" or "expert 61×61".
func (r Recipe) Describe() phrase.Text {
	text := phrase.Sprintf("%s", Dimensions(r.Recipe))
	if r.Shape != nil {
		text = phrase.Sprintf("%s, size %d", r.Shape.Title(), r.Width)
	}
	return r.WithLevel(text)
}

// WithLevel puts the recipe's level, if it has one, before a description.
func (r Recipe) WithLevel(text phrase.Text) phrase.Text {
	if r.Level == 0 {
		return text
	}
	return phrase.Sprintf("%v %s", r.Level, text)
}

// Puzzle returns the recipe as a game, and false if it cannot be played.
func (r Recipe) Puzzle() (game.Puzzle, bool) {
	p := game.Puzzle{Recipe: r.Recipe}
	if r.Shape != nil {
		p.Shape = game.Shape{Option: r.Shape.Option, Text: cmp.Or(r.Shape.outline, r.Shape.Value)}
	}
	return p, r.HasSquareCells() && p.Playable()
}

// HasSquareCells reports whether the maze is a grid, or can be shown as one.
func (r Recipe) HasSquareCells() bool { return r.Shape == nil || r.Shape.SquareCells }

// Command returns the command that makes a grid again.
func Command(r maze.Recipe) phrase.Text { return phrase.Command("maze", Recipe{Recipe: r}.Typed()...) }

// Dimensions returns a grid's size, as "21×15".
func Dimensions(r maze.Recipe) string { return fmt.Sprintf("%d×%d", r.Width, r.Height) }

// A Maze is what a recipe makes: a square grid, or any other shape.
type Maze struct {
	Recipe
	Steps  int     // of a shortest route
	Effort float64 // of a level

	// It has one of these.
	Grid  maze.Carving
	Tiled *tiling.Maze
}

// Build makes the recipe's maze, once the work is admitted.
func (r Recipe) Build(ctx context.Context, req commands.Request) (m Maze, err error) {
	if err := req.AdmitIf(ctx, r.isHeavy()); err != nil {
		return m, err
	}
	if m.Recipe = r; r.Shape == nil {
		if m.Grid, err = r.Carve(ctx); err == nil {
			m.Steps, m.Effort = m.Grid.Steps(), m.Grid.Effort()
		}
		return m, err
	}
	cells, err := r.Shape.tile(r.Width)
	if err != nil {
		return m, err
	}
	if m.Tiled, err = cells.CarveRecipe(r.Recipe); err != nil {
		return m, err
	}
	m.Steps, m.Effort = m.Tiled.Steps(), m.Tiled.Effort()
	return m, ctx.Err()
}

// isHeavy reports whether making and drawing the maze can take about a tenth of a second or more.
func (r Recipe) isHeavy() bool {
	switch squares := r.Width * r.Height; {
	case r.Level != 0:
		return squares > 41*41
	case r.Shape != nil:
		return r.Width > 101
	case r.Placement == maze.Farthest && r.Loops > 0: // it may take a search from every gap
		return squares > 20_000
	default:
		return squares > commands.HeavySquares
	}
}

// Figure returns the maze ready to show, with or without its route.
func (m Maze) Figure(solved bool) figure.Figure {
	if m.Tiled != nil {
		return figure.Figure{Scene: render.Scene{Tiled: m.Tiled, TiledRoute: solved}, Shape: m.Shape.describe()}
	}
	f := figure.Figure{
		Scene: render.Scene{Maze: m.Grid.Maze, Ends: m.Grid.Ends}, Recipe: &m.Recipe.Recipe, Growth: m.Grid.Growth,
	}
	if solved {
		f.Solution = m.Grid.Solution()
	}
	return f
}

// GridFigure is Figure for a shape of square cells as a grid, which has twice the steps.
func (m Maze) GridFigure(solved bool) (f figure.Figure, steps int) {
	f.Maze, f.Ends = m.Tiled.Grid()
	solution, _ := f.Maze.Solve(maze.Shortest, f.Ends) // its ends are open
	if solved {
		f.Solution = &maze.Solution{Method: maze.Shortest, Route: solution.Route}
	}
	return f, solution.Steps()
}
