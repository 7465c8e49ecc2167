package commands

import (
	"cmp"
	"context"
	"fmt"
	"strconv"

	"mazebot/internal/phrase"
	"mazebot/maze"
	"mazebot/render"
)

const maxCount = 50

// worksheetReply answers /maze with a PDF: a maze a page from consecutive seeds and,
// with solution, their answers.
func worksheetReply(ctx context.Context, c call, reply Reply, recipe maze.Recipe, out output) (Reply, error) {
	count := int(c.integer("count", 1))
	if err := out.checkSize(recipe.Width, recipe.Height); err != nil {
		return Reply{}, err
	}
	if err := c.admitIf(ctx, count > 1 || isHeavyRecipe(recipe)); err != nil {
		return Reply{}, err
	}
	w := worksheets{doc: render.NewPDF(out.paper), style: out.drawnStyle(), display: c.Display, numbered: count > 1}
	for i, next := 0, recipe; i < count; i, next.Seed = i+1, next.Seed+1 {
		if err := cmp.Or(ctx.Err(), w.add(next)); err != nil {
			return Reply{}, err
		}
		if out.progress != nil {
			out.progress(i+1, count)
		}
	}
	if c.on("solution") {
		w.doc.AddAnswers("Answers", w.answers)
	}
	first, again := w.answers[0].Scene, recipeCommand(recipe)
	if count == 1 {
		reply.sayMaze(recipe, first.Ends, first.Solution.Steps())
		reply.offerMaze(recipe, out)
	} else {
		reply.say("%s · %s · %s", phrase.Bold("%d mazes", count), dimensions(recipe), w.routeLengths())
		again = recipeCommand(recipe,
			phrase.OptionValue("format", formatPDF), phrase.OptionValue("count", strconv.Itoa(count)))
	}
	reply.advise("%s", printingAdvice(c.on("solution")))
	reply.offer(anotherButton(recipe, c.values))
	first.Solution = nil
	if err := reply.present(figure{Scene: first, name: "maze", pdf: w.doc}, out); err != nil {
		return Reply{}, err
	}
	reply.smallPrint(again)
	return reply, nil
}

func printingAdvice(answers bool) phrase.Text {
	if answers {
		return phrase.Sprintf("Open the PDF to print it. The answers are at its end.")
	}
	return phrase.Sprintf("Open the PDF to print it. %s adds the answers.", phrase.OptionValue("solution", "true"))
}

// worksheets is a PDF of mazes that is being written.
type worksheets struct {
	doc      *render.PDF
	style    render.Style
	display  Display
	numbered bool
	answers  []render.Page // to the mazes so far
}

// add prints a maze, and keeps its answer.
func (w *worksheets) add(r maze.Recipe) error {
	m, ends, err := r.Build()
	if err != nil {
		return err
	}
	page := render.Page{
		Scene:      render.Scene{Maze: m, Ends: ends, Style: w.style},
		Title:      "Maze",
		Subtitle:   "Find the way from the circle to the diamond.",
		SmallPrint: w.display.spell(phrase.BareCommand("maze", typedOptions(r)...)),
	}
	if w.numbered {
		page.Title += " " + strconv.Itoa(len(w.answers)+1)
	}
	w.doc.Add(page)
	if page.Solution, err = m.Solve(maze.Shortest, ends); err != nil {
		return err
	}
	page.Subtitle = fmt.Sprintf("%s · seed %d", phrase.Count(page.Solution.Steps(), "step"), r.Seed)
	w.answers = append(w.answers, page)
	return nil
}

func (w *worksheets) routeLengths() string {
	least, most := w.answers[0].Solution.Steps(), 0
	for _, a := range w.answers {
		least, most = min(least, a.Solution.Steps()), max(most, a.Solution.Steps())
	}
	if least == most {
		return "each route takes " + phrase.Count(most, "step")
	}
	return fmt.Sprintf("the routes take %d to %d steps", least, most)
}
