package terminal

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/term"

	"mazebot/commands"
	"mazebot/commands/figure"
)

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }

func (c CLI) colour() bool { return !c.ColourDisabled && isTerminal(c.Stdout) }

func (c CLI) display(f *flags) commands.Display {
	switch {
	case f.json && f.output == "":
		return commands.ResultOnly
	case c.colour():
		return commands.ColourTerminal
	}
	return commands.Terminal
}

// formatOf returns the format that a file's name stands for, or the zero Format.
func formatOf(name string) figure.Format {
	for _, format := range figure.Formats() {
		if format.Extension != "" && strings.EqualFold(format.Extension, filepath.Ext(name)) {
			return format
		}
	}
	return figure.Format{}
}

// oneOf returns "a, b or c".
func oneOf(all []string) string {
	if last := len(all) - 1; last > 0 {
		return strings.Join(all[:last], ", ") + " or " + all[last]
	}
	return strings.Join(all, "")
}

// chooseFormat takes the format from the output's extension, unless one is given.
func (f *flags) chooseFormat() error {
	if f.output == "" || f.options["format"] != "" || f.extensions == nil || f.batch != nil {
		return nil
	}
	format := formatOf(f.output)
	if !slices.Contains(f.extensions, format.Extension) {
		return fmt.Errorf("cannot tell a format from %s. End it in %s, or give --format",
			quoted(filepath.Base(f.output)), oneOf(f.extensions))
	}
	f.options["format"] = format.Name
	return nil
}

// checkDestination refuses a file that the screen cannot show, or that its name would misdescribe
// although no format was asked for.
func (c CLI) checkDestination(name string, f *flags) error {
	format := formatOf(name)
	switch extension := filepath.Ext(f.output); {
	case f.output == "" && !f.json && format.Binary && isTerminal(c.Stdout):
		return fmt.Errorf("a terminal cannot show a %s. Add -o %s to save it", strings.ToUpper(format.Name), name)
	case f.options["format"] == "" && extension != "" && !strings.EqualFold(extension, format.Extension):
		return fmt.Errorf("a %s is a %s. Save it with -o %s",
			strings.TrimSuffix(name, format.Extension), strings.ToUpper(format.Name), name)
	}
	return nil
}

// saveOutput writes the output file, and warns if its name promises another format.
func (c CLI) saveOutput(data []byte, f *flags) error {
	if err := save(f.output, data); err != nil {
		return err
	}
	given, promised := figure.FindFormat(strings.ToLower(strings.TrimSpace(f.options["format"]))), formatOf(f.output)
	// Text may go under any name that is not another format's.
	matters := given.Binary || promised.Name != "" && promised.Name != figure.Text
	if matters && given.Name != "" && given.Name != promised.Name && filepath.Ext(f.output) != "" {
		fmt.Fprintf(c.Stderr, "Warning: %s is in the format %s, whatever its name says. Rename it to end in %s.\n",
			quoted(filepath.Base(f.output)), given.Name, cmp.Or(given.Extension, ".txt"))
	}
	return nil
}

// writePicture sends the picture of a refusal where the answer would have gone.
func (c CLI) writePicture(picture []byte, f *flags) error {
	if f.output != "" {
		return c.saveOutput(picture, f)
	}
	if isTerminal(c.Stdout) {
		return errors.New("a terminal cannot show the picture. Add -o to save it")
	}
	_, err := c.Stdout.Write(picture)
	return err
}

// write prints a reply. When standard output carries data for another program, the
// answer joins the notes on standard error.
func (c CLI) write(reply commands.Reply, f *flags) error {
	body := []byte(reply.Grid)
	if len(reply.Files) > 0 {
		if err := c.checkDestination(reply.Files[0].Name, f); err != nil {
			return err
		}
		body = reply.Files[0].Data
	}
	if reply.Marks != nil && f.output != "" {
		body = marksCSV(reply.Marks)
	}
	if f.output != "" {
		if err := c.saveOutput(body, f); err != nil {
			return err
		}
		body = nil
	}
	switch {
	case reply.Marks != nil && f.json:
		body = marksJSON(reply.Marks)
	case reply.Marks != nil:
		body = marksTable(reply.Marks)
	case f.json:
		body = replyJSON(reply)
	}
	notes := reply.Notes
	switch {
	case f.json || f.output == "" && len(reply.Files) > 0:
		notes = append([]string{reply.Text}, notes...)
	case reply.Verdict != nil:
		body = append([]byte(reply.Text+"\n"), body...)
	default:
		body = append(body, reply.Text+"\n"...)
	}
	if _, err := c.Stdout.Write(body); err != nil {
		return fileError("write", "standard output", err)
	}
	if !f.json && cmp.Or(f.output, f.options["format"]) == "" && c.tooWide(reply.Grid) {
		notes = append(notes, "The maze is wider than this window. Add -o maze.png for a picture.")
	}
	for _, note := range notes {
		fmt.Fprintln(c.Stderr, note)
	}
	return nil
}

func (c CLI) tooWide(drawing string) bool {
	width, _, err := term.GetSize(int(c.Stdout.Fd()))
	firstRow, _, _ := strings.Cut(drawing, "\n")
	colourCode := regexp.MustCompile("\x1b\\[[0-9;]*m")
	return err == nil && width > 0 && columns(colourCode.ReplaceAllString(firstRow, "")) > width
}
