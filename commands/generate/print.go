package generate

import (
	"context"
	"fmt"
	"strconv"

	"mazebot/commands"
	"mazebot/commands/figure"
	"mazebot/commands/internal/recipes"
	"mazebot/internal/phrase"
	"mazebot/render"
)

const maxCount = 50

// A printout says how sheets become a PDF.
type printout struct {
	title    string // empty for the maze's number
	perPage  int
	forClass bool // each sheet has a number, even if it is the only one, and a line for a name
	answers  bool
	names    []string // to fill in, if any; one may be empty
}

// show adds the PDF of some mazes to a reply. The first is its preview.
func (p printout) show(
	ctx context.Context, reply *commands.Reply, out figure.Output, name string, mazes []recipes.Maze,
) error {
	doc := render.Document{PerPage: p.perPage}
	page := func(m recipes.Maze, solved bool, title, subtitle string) render.Page {
		return render.Page{Scene: m.Figure(solved).Scene, Title: title, Subtitle: subtitle}
	}
	for i, m := range mazes {
		title := "Maze"
		if p.forClass || len(mazes) > 1 {
			title += " " + strconv.Itoa(i+1)
		}
		sheet := page(m, false, title, "Find the way from the circle to the diamond.")
		if p.title != "" {
			sheet.Title, sheet.Subtitle = p.title, title+" · "+sheet.Subtitle
		}
		sheet.NameLine, sheet.SmallPrint = p.forClass, reply.Display.Spell(phrase.BareCommand("maze", m.Typed()...))
		facts := fmt.Sprintf("%s · seed %d", phrase.Count(m.Steps, "step"), m.Seed)
		if p.names != nil && p.names[i] != "" {
			sheet.Name, title, facts = p.names[i], p.names[i], title+" · "+facts
		}
		doc.Sheets = append(doc.Sheets, sheet)
		if p.answers {
			doc.Answers = append(doc.Answers, page(m, true, title, facts))
		}
	}
	f := mazes[0].Figure(false)
	f.Document = doc
	return out.Show(ctx, reply, name, f)
}

// printMazes adds a PDF to the reply to /maze: one maze on each page, from consecutive seeds, and their
// answers if the solution option is set.
func printMazes(
	ctx context.Context, c commands.Call, reply *commands.Reply, r recipes.Recipe, out figure.Output,
) error {
	count, again := int(c.Int("count", 1)), r.Typed()
	if err := c.AdmitIf(ctx, count > 1); err != nil {
		return err
	}
	mazes, err := consecutive(ctx, c.Request, r, count)
	if err != nil {
		return err
	}
	introduce(reply, mazes)
	r.RevealIf(c.On("solution"), reply)
	if count == 1 {
		offerWays(reply, r, out)
	} else {
		again = append(again, phrase.OptionValue("format", figure.PDF), phrase.OptionValue("count", c.Values["count"]))
	}
	reply.Advise("%s", printingAdvice(c.On("solution")))
	err = printout{answers: c.On("solution")}.show(ctx, reply, out, "maze", mazes)
	reply.SmallPrint(phrase.Command("maze", again...))
	return err
}

// consecutive makes the mazes of some seeds in a row.
func consecutive(ctx context.Context, req commands.Request, r recipes.Recipe, count int) ([]recipes.Maze, error) {
	var mazes []recipes.Maze
	for ; len(mazes) < count; r.Seed++ {
		m, err := r.Build(ctx, req)
		if err != nil {
			return nil, err
		}
		mazes = append(mazes, m)
		req.Report(len(mazes), count)
	}
	return mazes, nil
}

func printingAdvice(answers bool) phrase.Text {
	if answers {
		return phrase.Sprintf("Open the PDF to print it. The answers are at its end.")
	}
	return phrase.Sprintf("Open the PDF to print it. %s adds the answers.", phrase.OptionValue("solution", "true"))
}
