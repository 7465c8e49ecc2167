package commands

import (
	"cmp"

	"mazebot/internal/phrase"
	"mazebot/render"
)

// maxPrintedSide keeps a printed corridor about 1.5 mm wide or more.
const maxPrintedSide = 201

func styleOption() Option {
	return Option{
		Name: "style", Description: "Walls as blocks, or as thin lines (the default for svg and pdf)",
		Choices: choices([]render.Style{render.Blocks, render.Lines}),
	}
}

func paperOption() Option {
	return Option{
		Name: "paper", Description: "The page of a pdf: a4 (default) or letter",
		Choices: choices([]render.Paper{render.A4, render.Letter}),
	}
}

// An output is how a member asked to see a maze, and what their front end can take.
type output struct {
	format      string       // empty for the default
	style       render.Style // empty for the format's own
	paper       render.Paper
	uploadLimit int
	progress    func(done, total int)
}

// output reads the options that choose a format, and refuses those that do not go together.
func (c call) output() (output, error) {
	o := output{
		format:      c.text("format", ""),
		style:       render.Style(c.text("style", "")),
		paper:       render.Paper(c.text("paper", "")),
		uploadLimit: c.UploadLimit,
		progress:    c.Progress,
	}
	pdfOption := c.pdfOption()
	if o.format == "" && c.Display == Chat { // a terminal has to name a file anyway
		switch {
		case pdfOption != "":
			o.format = formatPDF
		case o.style != "":
			o.format = formatPNG
		}
	}
	switch {
	case pdfOption != "" && o.format != formatPDF:
		return o, phrase.Refuse("%s is for a PDF. Use %s, or leave it out.",
			phrase.Option(pdfOption), askFor(formatPDF))
	case o.style != "" && findFormat(o.format).style == "":
		return o, phrase.Refuse("%s is for pictures. Use one such as %s, or leave it out.",
			phrase.Option("style"), askFor(formatPNG))
	}
	return o, nil
}

// pdfOption returns the name of a given option that only a PDF can follow, if there is one.
func (v values) pdfOption() string {
	switch {
	case v.integer("count", 1) > 1:
		return "count"
	case v["paper"] != "":
		return "paper"
	}
	return ""
}

// askFor spells the usual way to ask for a file in a format.
func askFor(format string) phrase.Text {
	return phrase.Text{
		Markdown: phrase.OptionValue("format", format).Markdown,
		Plain:    "-o maze" + findFormat(format).Extension,
	}
}

// checkSize refuses a maze that the format cannot show.
func (o output) checkSize(width, height int) error {
	if o.format == formatPDF && max(width, height) > maxPrintedSide {
		return phrase.Refuse("A %d×%d maze is too fine to print: a page holds up to %d squares a side. "+
			"Use a smaller one, or %s for a drawing that you can enlarge.",
			width, height, maxPrintedSide, askFor(formatSVG))
	}
	return nil
}

// drawnStyle returns the style to draw in, or none if the format is not a picture.
func (o output) drawnStyle() render.Style { return cmp.Or(o.style, findFormat(o.format).style) }

// present adds a figure to the reply as the member asked, or refuses.
func (r *Reply) present(f figure, o output) error {
	if err := o.checkSize(f.Maze.Cols(), f.Maze.Rows()); err != nil {
		return err
	}
	f.Style, f.Progress, f.paper = o.drawnStyle(), o.progress, o.paper
	if o.style == render.Lines && f.DrawnStyle() != render.Lines {
		r.note("Drawn in blocks: %s needs a map whose walls and corridors alternate.",
			phrase.OptionValue("style", string(render.Lines)))
	}
	first := len(r.Files)
	r.show(f, o.format)
	if !findFormat(o.format).essential || o.uploadLimit == 0 || len(r.Files[first].Data) <= o.uploadLimit {
		return nil
	}
	const megabyte = 1 << 20
	file := r.Files[first]
	return phrase.Refuse("%s would be %.1f MB, and the upload limit here is %.1f MB. "+
		"Ask for less, use %s, or run mazebot in a terminal, which has no limit.",
		phrase.Quote(file.Name), float64(len(file.Data))/megabyte, float64(o.uploadLimit)/megabyte, askFor(formatPNG))
}
