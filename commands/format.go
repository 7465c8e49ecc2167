package commands

import "mazebot/commands/internal/figure"

// A Format is a value of the format option.
type Format struct {
	Name      string
	Extension string // of a file in this format, such as ".png"; empty if it has none of its own
	Binary    bool   // a terminal cannot show it
}

// Formats returns every format. A command's format option says which it offers.
func Formats() []Format {
	var all []Format
	for _, f := range figure.Formats() {
		all = append(all, Format{f.Name, f.Extension, f.Binary})
	}
	return all
}
