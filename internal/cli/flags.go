package cli

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"strconv"
	"strings"

	"mazebot/commands"
	"mazebot/internal/quote"
)

// flags are a command's options as flags, and the terminal's own.
type flags struct {
	command string
	set     *flag.FlagSet
	options map[string]string
	files   []string
	output  string
	json    bool
}

func newFlags(command string) *flags {
	f := &flags{command: command, set: flag.NewFlagSet(command, flag.ContinueOnError), options: map[string]string{}}
	f.set.SetOutput(io.Discard)
	for _, o := range optionsOf(command) {
		keep := func(value string) error {
			if on, err := strconv.ParseBool(strings.ToLower(strings.TrimSpace(value))); err == nil && o.Kind == commands.Switch {
				value = strconv.FormatBool(on) // as the checks in this package expect it
			}
			f.options[o.Name] = value
			return nil
		}
		switch o.Kind {
		case commands.Switch:
			f.set.BoolFunc(o.Name, "", keep)
		case commands.Text, commands.Integer:
			f.set.Func(o.Name, "", keep)
		case commands.Upload: // FILE
		}
	}
	return f
}

func optionsOf(command string) []commands.Option {
	c, _ := commands.Find(command)
	return c.Options
}

func (f *flags) withOutput() *flags {
	f.set.StringVar(&f.output, "o", "", "")
	return f
}

// parse takes flags before and after the wanted number of files.
func (f *flags) parse(args []string, files int) error {
	for len(args) > 0 {
		if err := f.set.Parse(args); errors.Is(err, flag.ErrHelp) {
			return err
		} else if err != nil {
			return flagError(err)
		}
		if args = f.set.Args(); len(args) > 0 {
			f.files, args = append(f.files, args[0]), args[1:]
		}
	}
	switch {
	case len(f.files) > files:
		return fmt.Errorf("did not expect %s. Options are written like `size:21`; see `/help`", quote.Code(f.files[files]))
	case len(f.files) < files:
		return errors.New("name the file with the map, or `-` for standard input")
	}
	return nil
}

// flagError rewords the flag package's errors, which end in ": -name".
func flagError(err error) error {
	cause, name, _ := strings.Cut(err.Error(), ": ")
	switch name = quote.Code("-" + name); cause {
	case "flag provided but not defined":
		return fmt.Errorf("there is no flag %s here. See `/help`", name)
	case "flag needs an argument":
		return fmt.Errorf("%s needs a value. See `/help`", name)
	}
	return fmt.Errorf("%s. See `/help`", quote.Code(cause))
}

func usage() string {
	var b strings.Builder
	b.WriteString(`mazebot makes, solves and plays mazes, in Discord and in the terminal.

  mazebot                      run the Discord bot; needs DISCORD_TOKEN
  mazebot maze [flags]         make a maze
  mazebot solve FILE [flags]   solve a map or a picture; - is standard input
  mazebot play [flags]         play with the arrow keys, WASD or hjkl
  mazebot healthcheck          ask a running bot whether it can answer
  mazebot help | version
`)
	line := func(name, help string) { fmt.Fprintf(&b, "  %-16s %s\n", name, help) }
	const output = "Write a .png, .gif or .txt file"
	for _, part := range []struct{ command, title, flag, help string }{
		{"maze", "maze and play", "--daily", "Play today's maze"},
		{"solve", "solve", "--json", "Print the result as one JSON object"},
	} {
		fmt.Fprintf(&b, "\nFlags of %s:\n", part.title)
		for _, o := range optionsOf(part.command) {
			switch o.Kind {
			case commands.Switch:
				line("--"+o.Name, o.Help())
			case commands.Integer:
				line("--"+o.Name+" N", o.Help())
			case commands.Text:
				line("--"+o.Name+" "+strings.ToUpper(o.Name[:1]), o.Help())
			case commands.Upload: // FILE
			}
		}
		line(part.flag, part.help)
		line("-o FILE", output)
	}
	b.WriteString(`
Examples:
  mazebot maze --size 31 --solution -o maze.png
  mazebot maze --format text | mazebot solve - --method stack

The exit status is 0 on success, 1 for no way through and 2 for a refusal.
`)
	return b.String()
}
