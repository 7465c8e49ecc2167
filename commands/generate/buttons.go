package generate

import (
	"context"
	"regexp"
	"sync"

	"mazebot/commands"
	"mazebot/commands/figure"
	"mazebot/commands/internal/recipes"
	"mazebot/internal/game"
	"mazebot/internal/phrase"
	"mazebot/render"
)

// Earlier releases posted Another and Solution in two layouts, which can never change.
var (
	gridButtons = commands.IDLayout{Separator: ",", Names: []string{
		"width", "height", "seed", "algorithm", "loops", "ends", "format", "style", "solution", "fog", "count", "paper",
	}}
	shapeButtons = commands.IDLayout{Separator: ",", Names: []string{
		"size", "seed", "algorithm", "loops", "format", "solution", "count", "paper", "shape", "word",
	}}
)

func (g generator) buttons() []commands.ButtonKind {
	version1, layout, options := game.ShowSolution.Prefixes()[0], recipes.ButtonLayout(), Options()
	kinds := []commands.ButtonKind{
		{Prefix: version1, Name: "maze.solution", Visibility: commands.Private, Run: pressVersion1Solution},
	}
	add := func(prefix string, l commands.IDLayout, name string, v commands.Visibility, run commands.Func) {
		kind := commands.ButtonKind{Prefix: prefix, Name: name, Visibility: v, Run: withStencil(run)}
		kinds = append(kinds, l.Buttons(options, kind)...)
	}
	addPair := func(anotherPrefix, solutionPrefix string, l commands.IDLayout) {
		add(anotherPrefix, l, "maze.another", commands.Public, g.maze)
		add(solutionPrefix, l, "maze.solution", commands.Private, solution)
	}
	addPair(recipes.AnotherPrefix, recipes.SolutionPrefix, layout)
	addPair("2:ma,", "2:ms,", gridButtons)
	addPair("2:ta,", "2:ts,", shapeButtons)
	add(recipes.HarderPrefix, layout, "maze.harder", commands.Public, g.harder)
	add(recipes.KindsPrefix, layout, "maze.kind", commands.Public, g.otherKind)
	return kinds
}

// offerWays adds Play, if the maze can be played, and Solution.
func offerWays(reply *commands.Reply, r recipes.Recipe, out figure.Output) {
	if puzzle, ok := r.Puzzle(); ok {
		offerPlay(reply, puzzle)
	}
	v := r.Values().With(commands.Values{"theme": out.Theme, "thickness": string(out.Thickness)})
	if out.DrawnStyle() == render.Lines {
		v["style"] = string(render.Lines)
	}
	reply.Offer(commands.Button{ID: recipes.ButtonLayout().Pack(recipes.SolutionPrefix, v), Label: "Solution"})
}

// offerMore adds Another, which repeats a command without its seed, Harder, and the menu of other kinds.
func offerMore(reply *commands.Reply, r recipes.Recipe, given commands.Values) {
	if reply.Display != commands.Chat {
		return
	}
	for _, b := range r.Again("Another", given) {
		reply.Offer(b)
	}
	offerKinds(reply, r.Replacing(given))
	puzzle, _ := r.Puzzle()
	recipes.KeepStencil(reply, puzzle.Shape)
}

// withStencil gives the stencil option to a button whose ID stands for one, as recipes.ButtonLayout says.
func withStencil(run commands.Func) commands.Func {
	return func(ctx context.Context, c commands.Call) (*commands.Reply, error) {
		if c.Given("size") && !c.Given("shape") && c.Values["word"] == "" {
			c.Values["stencil"] = "kept"
		}
		return run(ctx, c)
	}
}

func (g generator) harder(ctx context.Context, c commands.Call) (*commands.Reply, error) {
	r, err := recipes.Read(ctx, c)
	if err != nil {
		return nil, err
	}
	r = r.Harder()
	if out, _ := figure.ReadOutput(c); out.Format == figure.PDF && r.Shape != nil {
		r = r.Sized(min(r.Width, r.LargestPrinted(1)))
	} else if out.Format == figure.Steps { // a level has no listing
		delete(c.Values, "format")
	}
	c.Values = r.Replacing(c.Values)
	return g.maze(ctx, c)
}

func pressVersion1Solution(ctx context.Context, c commands.Call) (*commands.Reply, error) {
	b, err := game.Parse(c.CustomID)
	if err != nil {
		return nil, commands.ErrBadButton
	}
	c.Values = recipes.Recipe{Recipe: b.Recipe}.Values()
	return solution(ctx, c)
}

func solution(ctx context.Context, c commands.Call) (*commands.Reply, error) {
	out, err := figure.ReadOutput(c)
	if err != nil || c.Values["seed"] == "" {
		return nil, commands.ErrBadButton
	}
	m, err := build(ctx, c)
	if err != nil {
		return nil, err
	}
	return Solution(ctx, c.Request, m, out)
}

func build(ctx context.Context, c commands.Call) (recipes.Maze, error) {
	r, err := recipes.Read(ctx, c)
	if err != nil {
		return recipes.Maze{}, err
	}
	return r.Build(ctx, c.Request)
}

// Solution shows the route through a maze that was posted.
func Solution(ctx context.Context, req commands.Request, m recipes.Maze, out figure.Output) (*commands.Reply, error) {
	f := m.Figure(true)
	headline := phrase.Sprintf("%s · %s", phrase.Bold("Solved in %s", phrase.Count(m.Steps, "step")), m.Describe())
	if m.Shape == nil {
		headline = figure.Headline(f.Scene)
	}
	reply := req.Reply("%s", headline)
	m.RevealIf(true, reply)
	return reply, out.Show(ctx, reply, "maze", f)
}

// postedReply matches a reply to /maze. Its recipe is in a note or, in replies from the first
// release, on its second line. That begins with any shape, whose word or file name may have spaces.
var postedReply = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^\*\*(?:Maze|\d+ mazes)\*\* · (?s:.*?)\n(?:-# )?` +
		"`/maze (?:(shape|word|stencil):([^`]+) (size:[^`]+)|([^`]+))`")
})

// Posted makes the maze of a message that is a reply to /maze again. It returns nil for any other message.
func Posted(ctx context.Context, c commands.Call) (*recipes.Maze, error) {
	match := postedReply().FindStringSubmatch(c.Text)
	if match == nil {
		return nil, nil
	}
	typed := commands.ParseOptions(match[3] + match[4])
	if match[1] != "" {
		typed[match[1]] = match[2]
	}
	if c.Values, _ = commands.CheckOptions("maze", Options(), typed); c.Values["seed"] == "" {
		return nil, nil
	}
	m, err := build(ctx, c)
	return &m, err
}
