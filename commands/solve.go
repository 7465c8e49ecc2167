package commands

import (
	"cmp"
	"context"

	"mazebot/internal/moves"
	"mazebot/internal/phrase"
	"mazebot/maze"
	"mazebot/render"
)

func solveCommand() Command {
	return Command{
		Name:        "solve",
		Description: "Find the way through a picture or a map. With no file, paste the map",
		Options:     solveOptions(),
		run:         (*Handler).solve,
		form:        pasteForm,
		buttons: []buttonKind{
			{pastePrefix, "solve.paste", Public, (*Handler).solvePasted}, solvedMap.button(), swappedMap.button(),
		},
	}
}

func solveOptions() []Option {
	options := []Option{
		{Name: "map", Description: "A picture, text, a spreadsheet or code", Kind: Upload},
		{
			Name: "method", Description: "shortest (default), or the classic stack search with backtracking",
			Choices: choices(maze.Methods()),
		},
	}
	return append(append(options, mapOptions()...),
		Option{Name: "order", Description: "The order in which to try moves (default right,up,left,down)", Max: 100},
		formatOption("How to show the route; gif and steps show the search"),
		styleOption(), paperOption(),
	)
}

func (*Handler) solve(ctx context.Context, c call) (Reply, error) {
	if len(c.Attachments) == 0 {
		return Reply{}, phrase.Refuse("There is no map to solve. Attach one as %s.", phrase.Option("map"))
	}
	if err := c.checkSolveOptions(); err != nil {
		return Reply{}, err
	}
	src, err := c.readMap(ctx, c.Attachments[0])
	if err != nil {
		return Reply{}, err
	}
	return solveMap(ctx, c, src)
}

// checkSolveOptions refuses bad options at once, before a map is fetched or asked for.
func (c call) checkSolveOptions() error {
	_, readErr := c.readOptions()
	_, searchErr := c.search()
	_, outputErr := c.output()
	return cmp.Or(readErr, searchErr, outputErr)
}

// search reads the options that say how to search.
func (c call) search() (how maze.Search, err error) {
	how = maze.Search{Method: chosen(maze.Methods(), c.values["method"], maze.Shortest), Diagonal: c.on("diagonal")}
	if order, given := c.values["order"]; given {
		how.Order, err = moves.ParseOrder(order, how.Diagonal)
	}
	return how, err
}

// solveMap answers a map that has been read.
func solveMap(ctx context.Context, c call, src source) (Reply, error) {
	how, err := c.search()
	if err != nil {
		return Reply{}, err
	}
	out, err := c.output()
	if err != nil {
		return Reply{}, err
	}
	if c.Display == Chat {
		out.format = cmp.Or(out.format, formatPNG)
	}
	if err := c.admitIf(ctx, findFormat(out.format).heavy || isHeavyMaze(src.Maze)); err != nil {
		return Reply{}, err
	}
	if src.Picture != nil && src.Picture.Traced {
		return c.showTraced(src.Map, how, out)
	}
	return c.solveGrid(src, how, out)
}

// solveGrid searches a map, shows the outcome and, in a chat, offers the likely next steps.
func (c call) solveGrid(src source, how maze.Search, out output) (Reply, error) {
	solution, err := src.Maze.Search(how, src.Ends)
	if err != nil {
		return Reply{}, err
	}
	f := figure{Scene: render.Scene{Maze: src.Maze, Ends: src.Ends, Solution: solution}, name: "solution"}
	reply := c.reply("%s", headline(f.Scene))
	reply.Notes, reply.Result = src.Notes, result(f.Scene, src.Picture)
	reply.noteRules(how)
	var others []alternative
	if !solution.Solved() {
		src.Picture = nil // so that its memory is free before the file is read again
		others = alternatives(src, how)
		reply.explainNoWay(src.Map, others)
	}
	switch {
	case c.Display == ResultOnly:
	case answersOnPicture(src.Picture, solution, out):
		reply.remember(f.Scene)
		reply.attachOverlay(f.Scene, src.Picture, formatPNG)
	default:
		err = reply.present(f, out)
	}
	if err == nil && c.Display == Chat {
		if out.format != formatText {
			reply.attachText(f)
		}
		reply.offerNextSteps(c.values, f.Scene, how, others)
	}
	return reply, err
}

// noteRules states the rules of a search, unless they are the usual ones.
func (r *Reply) noteRules(how maze.Search) {
	order := how.Order
	if order == nil {
		order = maze.Directions(how.Diagonal)
	}
	if how.Diagonal {
		r.note("Diagonal moves are allowed, and count as one step.")
	}
	switch {
	case how.Method.Backtracks() && (how.Diagonal || how.Order != nil):
		r.note("Tried the moves in the order %s.", moves.Compass(order))
	case how.Order != nil:
		r.note("Here %s only picks among the shortest routes. For the stack search, add %s.",
			phrase.Option("order"), phrase.OptionValue("method", string(maze.Stack)))
	}
}
