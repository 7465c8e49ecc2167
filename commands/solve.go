package commands

import (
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
		buttons:     []buttonKind{{pastePrefix, Public, (*Handler).solvePasted}, solvedMap.button(), swappedMap.button()},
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
	)
}

func (*Handler) solve(ctx context.Context, c call) (Reply, error) {
	if len(c.Attachments) == 0 {
		return Reply{}, phrase.Refuse("There is no map to solve. Attach one as %s.", phrase.Option("map"))
	}
	if _, err := c.search(); err != nil {
		return Reply{}, err
	}
	src, err := c.readMap(ctx, c.Attachments[0])
	if err != nil {
		return Reply{}, err
	}
	return solveMap(ctx, c, src)
}

// search reads the options that say how to search.
func (c call) search() (how maze.Search, err error) {
	how = maze.Search{Method: maze.Method(c.text("method", string(maze.Methods()[0]))), Diagonal: c.on("diagonal")}
	if order, given := c.values["order"]; given {
		how.Order, err = moves.ParseOrder(order, how.Diagonal)
	}
	return how, err
}

// solveMap solves a map that has been read, and offers the likely next steps.
func solveMap(ctx context.Context, c call, src source) (Reply, error) {
	how, err := c.search()
	if err != nil {
		return Reply{}, err
	}
	format := c.text("format", "")
	if err := c.admitIf(ctx, findFormat(format).heavy || src.Maze.Rows()*src.Maze.Cols() > heavySquares); err != nil {
		return Reply{}, err
	}
	solution, err := src.Maze.Search(how, src.Ends)
	if err != nil {
		return Reply{}, err
	}
	scene := render.Scene{Maze: src.Maze, Ends: src.Ends, Solution: solution}
	reply := c.reply("%s", verdict(scene))
	reply.Notes, reply.Result = src.Notes, result(scene)
	reply.noteRules(how)
	var others []alternative
	if !solution.Solved() {
		others = alternatives(src, how)
		reply.explainNoWay(src.Map, others)
	}

	f := figure{Scene: scene, name: "solution", animate: scene.SearchGIF}
	switch c.Display {
	case Chat:
		reply.show(f, c.text("format", formatPNG))
		if format != formatText {
			reply.attachText(f)
		}
		reply.offerNextSteps(c.values, scene, how, others)
	case Terminal, ColourTerminal:
		reply.show(f, format)
	case ResultOnly:
	}
	return reply, nil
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

// verdict is the first line of an answer, and for some a second.
func verdict(s render.Scene) phrase.Text {
	givenUp := 0
	for range s.Solution.GivenUp() {
		givenUp++
	}
	squares := phrase.Count(givenUp, "square")
	if !s.Solution.Solved() {
		return phrase.Sprintf("%s · %s\n%s can be reached from the start.", phrase.Bold("No way through"), facts(s), squares)
	}
	text := phrase.Sprintf("%s · %s", phrase.Bold("Solved in %s", phrase.Count(s.Solution.Steps(), "step")), facts(s))
	if s.Solution.Method.Backtracks() {
		return phrase.Sprintf("%s\nThe stack search gave up %s on the way.", text, squares)
	}
	return text
}

// facts gives a map's size and ends: "21×21 · from 0,1 to 20,19".
func facts(s render.Scene) phrase.Text {
	rows, goal := "", "the last row"
	if s.Maze.Cols() != s.Maze.Rows() {
		rows = " (" + phrase.Count(s.Maze.Rows(), "row") + ")"
	}
	if p, ok := s.Goal(); ok {
		goal = p.String()
	}
	return phrase.Sprintf("%d×%d%s · from %v to %s", s.Maze.Cols(), s.Maze.Rows(), rows, s.Ends.Start, goal)
}

func result(s render.Scene) *Result {
	r := &Result{Rows: s.Maze.Rows(), Cols: s.Maze.Cols(), Start: s.Ends.Start, Route: s.Solution.Route}
	if goal, ok := s.Goal(); ok {
		r.Goal = &goal
	} else if len(s.Ends.Goals) > 0 {
		r.Goal = &s.Ends.Goals[0]
	}
	return r
}
