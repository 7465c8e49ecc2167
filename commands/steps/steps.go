// Package steps is Step by step: a board that shows a small maze's growth or search, one event at a time.
// Its buttons hold the recipe or the whole map, so they need neither a file nor the message that they came from.
package steps

import (
	"cmp"
	"context"
	"math/big"
	"slices"
	"strconv"

	"mazebot/commands"
	"mazebot/commands/internal/recipes"
	"mazebot/commands/internal/source"
	"mazebot/internal/moves"
	"mazebot/maze"
	"mazebot/render"
)

// maxSide is that of the largest maze that has a board.
const maxSide = 13

const (
	openPrefix = "3:b;"
	movePrefix = "3:m;"
)

// ids hold a search if they have walls, and otherwise a growth. button tells apart two that lead to the same step.
var ids = commands.IDLayout{Separator: ";", Names: []string{
	"step", "button", "width", "height", "seed", "algorithm", "loops", "ends",
	"method", "diagonal", "order", "start", "goal", "walls",
}}

// Buttons declares the button that opens a board, and those on it.
func Buttons() []commands.ButtonKind {
	options := slices.Concat([]commands.Option{
		{Name: "step", Kind: commands.Integer, Max: 999}, {Name: "button", Max: 1}, {Name: "walls", Max: 30},
		{Name: "width", Kind: commands.Integer, Min: 1, Max: maxSide},
		{Name: "height", Kind: commands.Integer, Min: 1, Max: maxSide},
		source.MethodOption(""), source.OrderOption(),
	}, source.Options(), recipes.Options())
	return ids.Buttons(options, []commands.ButtonKind{
		{Prefix: openPrefix, Name: "steps.open", Visibility: commands.Private, Run: show},
		{Prefix: movePrefix, Name: "steps.move", Visibility: commands.InPlace, Run: show},
	}...)
}

// offer puts Step by step in a row of its own, since the first may be full.
func offer(r *commands.Reply, v commands.Values) {
	r.Buttons = append(r.Buttons, []commands.Button{{ID: ids.Pack(openPrefix, v), Label: "Step by step"}})
}

// isSteppable reports a small square maze. A level is not, since no algorithm grew its maze.
func isSteppable(r recipes.Recipe) bool {
	return r.Shape == nil && r.Level == 0 && max(r.Width, r.Height) <= maxSide
}

// OfferGrowth offers a board for the growth of a maze that can have one.
func OfferGrowth(reply *commands.Reply, r recipes.Recipe) {
	if isSteppable(r) {
		offer(reply, r.Values())
	}
}

// OfferSearch offers a board for the search of a small map.
func OfferSearch(reply *commands.Reply, s render.Scene, how maze.Search) {
	rows, cols := s.Maze.Rows(), s.Maze.Cols()
	if max(rows, cols) > maxSide {
		return
	}
	var walls big.Int
	for i := range rows * cols {
		if !s.Maze.Open(maze.Point{Row: i / cols, Col: i % cols}) {
			walls.SetBit(&walls, i, 1)
		}
	}
	v := commands.Values{
		"width": strconv.Itoa(cols), "height": strconv.Itoa(rows), "walls": walls.Text(big.MaxBase),
		"method": string(how.Method), "order": moves.Compass(how.Order), "start": s.Ends.Start.String(),
	}
	if how.Diagonal {
		v["diagonal"] = "1"
	}
	if goal, ok := s.Goal(); ok { // goals that the search did not reach make no difference to it
		v["goal"] = goal.String()
	}
	offer(reply, v)
}

// searchAgain is the reverse of OfferSearch.
func searchAgain(c commands.Call) (s render.Scene, err error) {
	opts, how, err := source.ReadOptions(c)
	walls, ok := new(big.Int).SetString(c.Values["walls"], big.MaxBase)
	if err != nil || !ok || opts.Start == nil {
		return s, commands.ErrBadButton
	}
	rows, cols := int(c.Int("height", 0)), int(c.Int("width", 0))
	s.Maze = maze.New(rows, cols, func(p maze.Point) bool { return walls.Bit(p.Row*cols+p.Col) == 1 })
	s.Ends = maze.Ends{Start: *opts.Start, Goals: opts.Squares()[1:]}
	s.Solution, err = s.Maze.Search(how, s.Ends)
	return s, err
}

// show answers any of the buttons. It runs the algorithm again, up to the button's step.
func show(ctx context.Context, c commands.Call) (*commands.Reply, error) {
	reply := c.Reply("")
	if c.Given("walls") {
		scene, err := searchAgain(c)
		if err != nil {
			return nil, commands.ErrBadButton
		}
		return reply, board{scene, scene.Solution.Search()}.show(ctx, c, reply)
	}
	r, _ := recipes.Read(ctx, c)
	grown, err := r.Carve(ctx)
	if err != nil || !isSteppable(r) {
		return nil, cmp.Or(ctx.Err(), commands.ErrBadButton)
	}
	// The backtracker's stack is a route through the maze. The other lists show no more than the post does.
	r.RevealIf(r.Algorithm == maze.Backtracker && !c.Given("step"), reply)
	return reply, board{render.Scene{Maze: grown.Maze, Ends: grown.Ends}, grown.Growth()}.show(ctx, c, reply)
}
