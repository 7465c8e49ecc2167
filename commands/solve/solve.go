// Package solve is /solve and the message command Solve maze: it finds the way through
// a member's map or picture.
package solve

import (
	"cmp"
	"context"
	"slices"

	"golang.org/x/sync/errgroup"

	"mazebot/commands"
	"mazebot/commands/figure"
	"mazebot/commands/internal/source"
	"mazebot/commands/steps"
	"mazebot/internal/moves"
	"mazebot/internal/phrase"
	"mazebot/internal/read"
	"mazebot/maze"
	"mazebot/render"
)

// Command declares /solve, its form and its buttons.
func Command() commands.Command {
	return commands.Command{
		Name:        "solve",
		Description: "Find the way through a picture or a map. With no file, paste the map",
		Options:     Options(),
		Run:         solve,
		Form:        pasteForm,
		Buttons: ids.Buttons(Options(), append([]commands.ButtonKind{
			{Prefix: pastePrefix, Name: "solve.paste", Visibility: commands.Public, Run: solvePasted},
			{Prefix: solvedMap.prefix, Name: "solve.again", Visibility: commands.Private, Run: solvedMap.solve},
			{Prefix: swappedMap.prefix, Name: "solve.swap", Visibility: commands.Private, Run: swappedMap.solve},
			{Prefix: choicePrefix, Name: "solve.choice", Visibility: commands.InPlace, Run: solve},
		}, pictureButtons...)...),
	}
}

// fileName is the name of a reply's files, without the extension.
const fileName = "solution"

var ids = commands.IDLayout{Separator: ";", Names: []string{
	"method", "format", "style", "paper", "diagonal", "order", "start", "goal", "wall",
}}

// Options returns the options of /solve.
func Options() []commands.Option {
	return slices.Concat([]commands.Option{
		{Name: "map", Description: "A picture, text, a spreadsheet or code", Kind: commands.Upload},
		source.MethodOption("shortest or bfs (default), or the classic search with backtracking: stack or dfs"),
	}, source.Options(), []commands.Option{
		source.OrderOption(),
		figure.FormatOption("How to show the route; gif and steps show the search"),
		figure.StyleOption(), figure.PaperOption(),
	})
}

func solve(ctx context.Context, c commands.Call) (*commands.Reply, error) {
	if len(c.Attachments) == 0 {
		return nil, phrase.Refuse("There is no map to solve. Attach one as %s.", phrase.Option("map"))
	}
	if _, _, err := readOptions(c); err != nil {
		return nil, err
	}
	src, err := source.Read(ctx, c, c.Attachments[0])
	if err != nil {
		return nil, err
	}
	return solveMap(ctx, c, src)
}

// readOptions returns how to search, and how to show that. It refuses any bad option, so it is also called
// before a map is fetched or asked for.
func readOptions(c commands.Call) (maze.Search, figure.Output, error) {
	_, how, readErr := source.ReadOptions(c)
	out, outputErr := figure.ReadOutput(c)
	return how, out, cmp.Or(readErr, outputErr)
}

// solveMap answers a map that has been read, or asks for its ends.
func solveMap(ctx context.Context, c commands.Call, src source.Map) (*commands.Reply, error) {
	if src.Question != nil {
		return ask(ctx, c, src.Question)
	}
	how, out, err := readOptions(c)
	if err != nil {
		return nil, err
	}
	if c.Display == commands.Chat {
		out.Format = cmp.Or(out.Format, figure.PNG)
	}
	if err := c.AdmitIf(ctx, out.Heavy() || commands.IsHeavyMaze(src.Maze)); err != nil {
		return nil, err
	}
	if err := src.Doubt(how.Diagonal); err != nil {
		return source.Ask(c, err, ids, choicePrefix, src.File)
	}
	answer := solveGrid
	if src.IsTraced() {
		answer = showTraced
	}
	reply, err := answer(ctx, c, src, how, out)
	if err == nil && src.Picture != nil && c.Display == commands.Chat {
		offerPictureButtons(reply, c, src)
	}
	return reply, err
}

// solveGrid searches a map and shows the outcome. In a chat it adds the map as text, and
// buttons that solve it another way.
func solveGrid(
	ctx context.Context, c commands.Call, src source.Map, how maze.Search, out figure.Output,
) (*commands.Reply, error) {
	var found *maze.Survey
	var surveying errgroup.Group // on a large map that takes nearly as long as the search
	surveying.Go(func() error {
		return commands.CatchPanic(func() error { found = survey(src.Map, how); return nil })
	})
	solution, err := src.Maze.Search(how, src.Ends)
	if err = cmp.Or(err, surveying.Wait()); err != nil {
		return nil, err
	}
	scene := render.Scene{Maze: src.Maze, Ends: src.Ends, Solution: solution}
	reply := c.Reply("%s", figure.Headline(scene))
	reply.NoteAll(src.Notes)
	reply.Result = result(scene, src.Picture)
	noteRules(reply, how)
	var ways waysOut
	if !solution.Solved() {
		ways = explainNoWay(reply, src.Map, how.Diagonal)
	}
	if reply.Result.Survey = found; found != nil {
		reply.Say("\n%s", describeSurvey(found, scene))
	}
	grid := figure.Figure{Scene: scene}
	switch {
	case c.Display == commands.ResultOnly:
	case answersOnPicture(src.Picture, solution, out):
		err = out.Show(ctx, reply, fileName, figure.NewOverlay(scene, src.Picture))
	default:
		err = out.Show(ctx, reply, fileName, grid)
	}
	if err == nil && c.Display == commands.Chat {
		if out.Format != figure.Text {
			err = figure.Output{Format: figure.Text}.Show(ctx, reply, fileName, grid)
		}
		offerOtherWays(reply, c, scene, how, ways)
	}
	steps.OfferSearch(reply, scene, how)
	return reply, err
}

// noteRules states the rules of a search, unless they are the usual ones.
func noteRules(r *commands.Reply, how maze.Search) {
	order := how.Order
	if order == nil {
		order = maze.Directions(how.Diagonal)
	}
	if how.Diagonal {
		r.Note("Diagonal moves are allowed, and count as one step.")
	}
	switch {
	case how.Method.Backtracks() && (how.Diagonal || how.Order != nil):
		r.Note("Tried the moves in the order %s.", moves.Compass(order))
	case how.Order != nil:
		r.Note("Here %s only picks among the shortest routes. For the stack search, add %s.",
			phrase.Option("order"), phrase.OptionValue("method", string(maze.Stack)))
	}
}

const (
	pastePrefix  = "2:hp"
	choicePrefix = "2:hw" // of the buttons that pick a reading
)

// pasteForm asks for the map. Its ID keeps the options that were given.
func pasteForm(c commands.Call) (*commands.Form, error) {
	if _, _, err := readOptions(c); err != nil {
		return nil, err
	}
	return source.Form(c, ids, pastePrefix, "Solve a map")
}

func solvePasted(ctx context.Context, c commands.Call) (*commands.Reply, error) {
	c.Attachments = []commands.Attachment{source.Pasted(c.Options["map"])}
	return solve(ctx, c)
}

func result(s render.Scene, picture *read.Picture) *commands.Result {
	r := &commands.Result{
		Rows: s.Maze.Rows(), Cols: s.Maze.Cols(), Start: s.Ends.Start, Goal: oneGoal(s), Route: s.Solution.Route,
	}
	if picture != nil {
		r.Pixels, r.Traced = picture.Pixels(r.Route), picture.Traced
	}
	return r
}

// oneGoal returns the goal that was reached, or else the first, or nil if there is none.
func oneGoal(s render.Scene) *maze.Point {
	if goal, ok := s.Goal(); ok {
		return &goal
	}
	if len(s.Ends.Goals) > 0 {
		return &s.Ends.Goals[0]
	}
	return nil
}
