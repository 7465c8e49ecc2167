package figure

import (
	"cmp"
	"slices"

	"mazebot/commands"
	"mazebot/internal/phrase"
	"mazebot/render"
	"mazebot/render/theme"
)

// An Output is how a member asked to see a maze, and what their front end can take.
// The zero Output is the default format.
type Output struct {
	Format    string       // empty for the default
	Style     render.Style // empty for the format's own
	Theme     string
	Thickness render.Thickness
	Paper     render.Paper
	Progress  func(done, total int) // may be nil

	uploadLimit int
}

// FormatOption offers all the formats.
func FormatOption(description string) commands.Option {
	o := commands.Option{Name: "format", Description: description}
	for _, f := range Formats() {
		o.Choices = append(o.Choices, f.Name)
	}
	return o
}

// StyleOption offers the ways to draw walls.
func StyleOption() commands.Option {
	return commands.Option{
		Name: "style", Description: "Walls as blocks, or as thin lines (the default for svg and pdf)",
		Choices: commands.Choices([]render.Style{render.Blocks, render.Lines}),
	}
}

// LookOptions offers all that changes how a picture looks: style, theme and thickness.
func LookOptions() []commands.Option {
	thicknesses := commands.Choices([]render.Thickness{render.Thin, render.Thick})
	return []commands.Option{
		StyleOption(),
		{Name: "theme", Description: "The colours; print is for a black-and-white printer", Choices: theme.Names()},
		{Name: "thickness", Description: "Walls as thin or thick lines", Choices: thicknesses},
	}
}

// PaperOption offers the sizes of a printed page.
func PaperOption() commands.Option {
	return commands.Option{
		Name: "paper", Description: "The page of a pdf: a4 (default) or letter",
		Choices: commands.Choices([]render.Paper{render.A4, render.Letter}),
	}
}

// ReadOutput reads the options that choose a format, and refuses those that conflict.
func ReadOutput(c commands.Call) (Output, error) {
	o := Output{
		Format:      c.Get("format", ""),
		Style:       render.Style(c.Get("style", "")),
		Theme:       c.Get("theme", ""),
		Thickness:   render.Thickness(c.Get("thickness", "")),
		Paper:       render.Paper(c.Get("paper", "")),
		uploadLimit: c.UploadLimit,
		Progress:    c.Progress,
	}
	// Each of these is an option that was given, and applies only to a PDF or only to a picture.
	pdfOption, lookOption := FirstGiven(c, "paper"), FirstGiven(c, "thickness", "theme", "style")
	if c.Int("count", 1) > 1 {
		pdfOption = "count"
	}
	if o.Format == "" && c.Display == commands.Chat { // in a terminal, the output file names the format
		switch {
		case pdfOption != "":
			o.Format = PDF
		case lookOption != "":
			o.Format = PNG
		}
	}
	switch {
	case pdfOption != "" && o.Format != PDF:
		return o, phrase.Refuse("%s is for a PDF. Use %s, or leave it out.",
			phrase.Option(pdfOption), AskFor(PDF))
	case lookOption != "" && FindFormat(o.Format).style == "":
		return o, phrase.Refuse("%s is for pictures. Use one such as %s, or leave it out.",
			phrase.Option(lookOption), AskFor(PNG))
	case o.Style == render.Blocks && o.Thickness != "":
		return o, Conflict(phrase.OptionValue("style", string(o.Style)), "makes walls as wide as corridors",
			phrase.Option("thickness"))
	}
	return o, nil
}

// FirstGiven returns the first of some options that was given, or "".
func FirstGiven(c commands.Call, names ...string) string {
	if i := slices.IndexFunc(names, c.Given); i >= 0 {
		return names[i]
	}
	return ""
}

// Conflict refuses an option because of another.
func Conflict(option phrase.Text, cause string, other phrase.Text) error {
	return phrase.Refuse("%s %s, so it cannot go with %s. Leave out one of them.", option, cause, other)
}

// AskFor spells the usual way to ask for a file in a format.
func AskFor(format string) phrase.Text {
	return phrase.Text{
		Markdown: phrase.OptionValue("format", format).Markdown,
		Plain:    "-o maze" + FindFormat(format).Extension,
	}
}

// Heavy reports whether the format needs admission at any size.
func (o Output) Heavy() bool { return o.Format == GIF }

// DrawnStyle returns the style to draw in, or none if the format is not a picture.
func (o Output) DrawnStyle() render.Style {
	if o.Thickness != "" {
		return render.Lines
	}
	return cmp.Or(o.Style, FindFormat(o.Format).style)
}

// setLook gives a figure, and each of its pages, the look that was asked for.
func (o Output) setLook(f *Figure) {
	set := func(s *render.Scene) { s.Style, s.Theme, s.Thickness = o.DrawnStyle(), o.Theme, o.Thickness }
	set(&f.Scene)
	for _, pages := range [][]render.Page{f.Document.Sheets, f.Document.Answers} {
		for i := range pages {
			set(&pages[i].Scene)
		}
	}
}
