package generate

import (
	"context"
	"strings"
	"unicode/utf8"

	"mazebot/commands"
	"mazebot/commands/figure"
	"mazebot/commands/internal/recipes"
	"mazebot/internal/phrase"
	"mazebot/internal/read/text"
	"mazebot/maze/tiling"
	"mazebot/render"
)

// longestNames is in characters. A reply has room to quote them all.
const longestNames = 1200

// readNames returns the names in a call, which commas, semicolons or line ends separate.
func readNames(c commands.Call) (names []string, err error) {
	option := phrase.Option("names")
	if other := figure.FirstGiven(c, "word", "shape", "count", "size", "rising"); other != "" {
		return nil, figure.Conflict(option, "makes one maze to suit each name", phrase.Option(other))
	}
	isSeparator := func(r rune) bool { return strings.ContainsRune(",，、،;\n", r) }
	for name := range strings.FieldsFuncSeq(c.Values["names"], isSeparator) {
		switch name = strings.Join(strings.Fields(name), " "); {
		case utf8.RuneCountInString(name) > longestTitle:
			return nil, phrase.Refuse("%s is over the limit of %d characters for a name. Put commas between names.",
				phrase.Quote(name), longestTitle)
		case name != "":
			names = append(names, name)
		}
	}
	if len(names) == 0 || len(names) > maxCount {
		return nil, phrase.Refuse("%s takes 1 to %d names, separated by commas, and this is %d.",
			option, maxCount, len(names))
	}
	return names, nil
}

// printable returns a name without the accents that the font lacks, or "" if it lacks a whole letter.
func printable(name string) string {
	for r, found := render.Unprintable(name); found; r, found = render.Unprintable(name) {
		name = text.DropAccent(name, r)
	}
	return name
}

// namedWorksheet makes a maze in the shape of each name, or else a square one, from consecutive seeds.
func namedWorksheet(ctx context.Context, c commands.Call, p printout, out figure.Output) (*commands.Reply, error) {
	names, err := readNames(c)
	if err == nil {
		err = c.AdmitIf(ctx, true)
	}
	if err != nil {
		return nil, err
	}
	square, _ := recipes.Read(ctx, c) // no option is left that it could refuse
	sheets := make([]recipes.Maze, len(names))
	var undrawn, tooFine, unprinted, unaccented []phrase.Text
	for i, name := range names {
		numbered := phrase.Sprintf("%s (%d)", phrase.Quote(name), i+1)
		if names[i] = printable(name); names[i] != "" && names[i] != name {
			unaccented = append(unaccented, numbered)
		}
		asWord := commands.Call{Request: c.Request, Values: c.With(commands.Values{"word": names[i]})}
		r, err := recipes.Read(ctx, asWord)
		if _, wordErr := tiling.Word(names[i]); names[i] == "" {
			unprinted = append(unprinted, numbered)
		} else if wordErr != nil {
			undrawn = append(undrawn, phrase.Quote(name))
		} else if err != nil {
			tooFine = append(tooFine, phrase.Quote(name))
		}
		if err != nil || names[i] == "" {
			r = square
		}
		r.Seed += uint32(i)
		if sheets[i], err = r.Build(ctx, c.Request); err != nil {
			return nil, err
		}
		c.Report(i+1, len(names))
	}
	p.names = names
	reply := worksheetReply(c, phrase.Sprintf("one for each name"), sheets)
	note := func(names []phrase.Text, format string) {
		if names != nil {
			reply.Note(format, phrase.Join(names, ", "))
		}
	}
	note(undrawn, "A square maze, since only up to 12 Latin letters can be drawn as one: %s.")
	note(tooFine, "A square maze, since the name would be too fine for a pencil: %s.")
	note(unprinted, "A square maze, and the font lacks a letter, so write the name on the sheet with this number: %s.")
	note(unaccented, "The font lacks an accent, so add it on the sheet with this number: %s.")
	reply.Note("The same names with %s give the same sheets.", phrase.OptionValue("seed", c.Values["seed"]))
	return reply, p.show(ctx, reply, out, "worksheet", sheets)
}
