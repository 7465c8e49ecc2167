package commands

import (
	"slices"

	"mazebot/render"
)

// A Format is a value of the format option.
type Format struct {
	Name      string
	Extension string // of a file in this format, such as ".png"; empty if it has none of its own
	Binary    bool   // a terminal cannot show it

	heavy     bool         // it needs admission at any size
	essential bool         // the file is what was asked for, so a reply without it is of no use
	style     render.Style // its default; empty if it is not a picture
	show      func(*Reply, figure)
}

// The names of the formats.
const (
	formatEmoji = "emoji"
	formatPNG   = "png"
	formatText  = "text"
	formatGIF   = "gif"
	formatSVG   = "svg"
	formatPDF   = "pdf"
	formatJSON  = "json"
	formatSteps = "steps"
)

// Formats returns every format. A command's format option says which it offers.
func Formats() []Format {
	return []Format{
		{Name: formatEmoji, show: (*Reply).showEmojiOrPNG},
		{Name: formatPNG, Extension: ".png", Binary: true, style: render.Blocks, show: (*Reply).attachPNG},
		{Name: formatText, Extension: ".txt", show: (*Reply).attachText},
		{Name: formatGIF, Extension: ".gif", Binary: true, heavy: true, style: render.Blocks, show: (*Reply).attachGIF},
		{Name: formatSVG, Extension: ".svg", essential: true, style: render.Lines, show: (*Reply).attachSVG},
		{
			Name: formatPDF, Extension: ".pdf", Binary: true, essential: true, style: render.Lines,
			show: (*Reply).attachPDF,
		},
		{Name: formatJSON, Extension: ".json", essential: true, show: (*Reply).attachJSON},
		{Name: formatSteps, show: (*Reply).showSteps},
	}
}

// formatOption offers all the formats but the named ones.
func formatOption(description string, except ...string) Option {
	o := Option{Name: "format", Description: description}
	for _, f := range Formats() {
		if !slices.Contains(except, f.Name) {
			o.Choices = append(o.Choices, f.Name)
		}
	}
	return o
}

// findFormat returns the format of a name. With no name, a maze is drawn in a
// terminal, and in a chat it is emoji if they fit bare and otherwise a picture.
func findFormat(name string) Format {
	for _, f := range Formats() {
		if f.Name == name {
			return f
		}
	}
	return Format{show: (*Reply).showDefault}
}
