package generate

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"mazebot/commands"
	"mazebot/commands/figure"
	"mazebot/commands/internal/recipes"
	"mazebot/internal/phrase"
	"mazebot/render"
)

const (
	defaultSheets = 10
	longestTitle  = 60
	risingFrom    = 11 // the size of the first of rising mazes, if the shape can be that small
	leastMarked   = 9  // a smaller maze cannot be told from a logo
)

// WorksheetCommand declares /worksheet.
func WorksheetCommand(newSeed func() uint32) commands.Command {
	return commands.Command{
		Name:        "worksheet",
		Description: "Make a PDF of mazes to hand out, with an answer key",
		Options:     worksheetOptions(),
		Run:         generator{newSeed: newSeed}.worksheet,
	}
}

func worksheetOptions() []commands.Option {
	of := map[string]commands.Option{} // /maze
	for _, o := range Options() {
		of[o.Name] = o
	}
	count, size, seed := of["count"], of["size"], of["seed"]
	count.Description, seed.Description = "How many mazes (default 10)", "The same seed gives the same sheets"
	size.Max = recipes.LargestWord
	return []commands.Option{
		count, size, of["level"], of["shape"], of["word"],
		{Name: "names", Description: "Up to 50 names with commas between, each made into a maze", Max: longestNames},
		{Name: "title", Description: "A heading for every sheet", Max: longestTitle},
		{Name: "per-page", Description: "Mazes on a page: 1 (default), 2 or 4", Choices: []string{"1", "2", "4"}},
		{Name: "rising", Description: "Grow from small to size, each harder than the last", Kind: commands.Switch},
		seed, of["theme"], of["thickness"], of["paper"],
	}
}

func (g generator) worksheet(ctx context.Context, c commands.Call) (*commands.Reply, error) {
	p := printout{
		title: strings.TrimSpace(c.Values["title"]), perPage: int(c.Int("per-page", 1)), forClass: true, answers: true,
	}
	if r, found := render.Unprintable(p.title); found {
		return nil, phrase.Refuse("%s (%U) in the title cannot be printed. Write the title without it.",
			phrase.Quote(string(r)), r)
	}
	c.Values = c.With(commands.Values{
		"format": figure.PDF, "per-page": strconv.Itoa(p.perPage),
		"seed": strconv.FormatUint(uint64(c.Seed(g.newSeed)), 10),
	})
	out, _ := figure.ReadOutput(c) // every option suits a PDF
	if _, named := c.Values["names"]; named {
		return namedWorksheet(ctx, c, p, out)
	}
	c.Values["count"] = c.Get("count", strconv.Itoa(defaultSheets))
	r, err := recipes.Read(ctx, c)
	if err != nil {
		return nil, err
	}
	if err := c.AdmitIf(ctx, true); err != nil {
		return nil, err
	}
	s := newSet(c, r)
	choose := s.distinct
	if c.On("rising") && s.recipe.Level == 0 {
		choose = s.rising
	}
	sheets, err := choose(ctx)
	if err != nil {
		return nil, err
	}
	if c.On("rising") && s.recipe.Level != 0 {
		slices.SortStableFunc(sheets, func(a, b recipes.Maze) int { return cmp.Compare(a.Effort, b.Effort) })
	}
	reply := worksheetReply(c, s.describe(), sheets)
	if size := int(c.Int("size", 1)); size%2 == 0 {
		noteOddSize(reply, size)
	}
	if s.firstSize < leastMarked {
		reply.Note("%s cannot mark a photo of a maze under size %d.", phrase.Command("check"), leastMarked)
	}
	reply.SmallPrint(typedWorksheet(c.With(commands.Values{"size": strconv.Itoa(s.size)})))
	return reply, p.show(ctx, reply, out, "worksheet", sheets)
}

func worksheetReply(c commands.Call, description phrase.Text, sheets []recipes.Maze) *commands.Reply {
	count := phrase.Bold("%s", phrase.Count(len(sheets), "worksheet"))
	reply := c.Reply("%s · %s · %s", count, description, routeLengths(sheets))
	reply.Advise("%s", printingAdvice(true))
	return reply
}

// newSet returns the mazes of a recipe that a call asks for.
func newSet(c commands.Call, r recipes.Recipe) set {
	s, least := set{req: c.Request, recipe: r, size: r.Width, count: int(c.Int("count", 1))}, risingFrom
	switch {
	case r.Level != 0: // each sheet is at most an eighth larger than the last
		least = max(leastMarked, s.size/3, s.size*8/(7+s.count)) | 1
	case r.Shape == nil && c.On("rising") && c.Values["size"] == "":
		s.size = max(s.size, (risingFrom+s.count)|1) // small mazes have few lengths of route
	}
	if r.Shape != nil {
		least = max(least, r.Shape.MinSize)
	}
	if s.firstSize = s.size; c.On("rising") && s.count > 1 {
		s.firstSize = min(least, s.size)
	}
	return s
}

// typedWorksheet returns the command that makes the same mazes again.
func typedWorksheet(v commands.Values) phrase.Text {
	var options []phrase.Text
	for _, o := range worksheetOptions() {
		switch value := v[o.Name]; {
		case o.Name == "word" && value != "":
			options = append(options, phrase.OptionText(o.Name, value))
		case v.Given(o.Name) && !slices.Contains([]string{"title", "paper", "per-page"}, o.Name):
			options = append(options, phrase.OptionValue(o.Name, value))
		}
	}
	return phrase.Command("worksheet", options...)
}
