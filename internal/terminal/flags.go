package terminal

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"
	"strings"

	"mazebot/commands"
	"mazebot/commands/figure"
)

// flags are a command's options as flags, and the terminal's own.
type flags struct {
	*flag.FlagSet
	declared   []commands.Option // those that have a flag
	arguments  []string          // the options whose files are given without a flag, in their order
	extensions []string          // of the formats on offer; none if there is no choice

	options map[string]string // as given
	inputs  []input
	batch   *commands.Batch // the files of a folder that was given in place of the last input
	output  string
	json    bool
}

// An input is a file for an option.
type input struct{ option, path string }

func newFlags(options []commands.Option) *flags {
	f := &flags{FlagSet: flag.NewFlagSet("", flag.ContinueOnError), options: map[string]string{}}
	f.SetOutput(io.Discard)
	for _, o := range options {
		if o.Name == commands.PublicOption().Name || f.Lookup(o.Name) != nil {
			continue
		}
		keep := func(value string) error {
			f.options[o.Name] = value
			return nil
		}
		switch {
		case o.Kind == commands.Upload && !o.Flag:
			f.arguments = append(f.arguments, o.Name)
			continue
		case o.Kind == commands.Switch:
			f.BoolFunc(o.Name, "", keep)
		default:
			f.Func(o.Name, "", keep)
		}
		f.declared = append(f.declared, o)
		for _, choice := range o.Choices {
			if extension := figure.FindFormat(choice).Extension; o.Name == "format" && extension != "" {
				f.extensions = append(f.extensions, extension)
			}
		}
	}
	return f
}

// withOutput adds -o and, for a command that reads a map, --json.
func (f *flags) withOutput() *flags {
	if f.arguments != nil {
		f.BoolVar(&f.json, "json", false, "Print the result as JSON, a line for each file")
	}
	f.StringVar(&f.output, "o", "", "")
	return f
}

// parse takes flags before, between and after the files.
func (f *flags) parse(args []string) error {
	var paths []string
	for len(args) > 0 {
		if err := f.Parse(args); err != nil {
			return flagError(err)
		}
		if args = f.Args(); len(args) > 0 {
			paths, args = append(paths, args[0]), args[1:]
		}
	}
	if f.output == "-" {
		f.output = ""
	}
	names := f.arguments
	switch {
	case len(paths) > len(names) && len(names) > 1:
		return fmt.Errorf("did not expect %s. To check many files, name their folder", quoted(paths[len(names)]))
	case len(paths) > len(names):
		return fmt.Errorf("did not expect %s. Options are written like --size 21; see mazebot help",
			quoted(paths[len(names)]))
	case len(paths) == 0 && len(names) > 0:
		return fmt.Errorf("name the file with the %s, or - for standard input", names[0])
	case slices.Equal(paths, []string{"-", "-"}):
		return errors.New("only one of the files can be standard input")
	}
	for i, path := range paths {
		f.inputs = append(f.inputs, input{names[i], path})
	}
	for _, o := range f.declared {
		if path, given := f.options[o.Name]; given && o.Kind == commands.Upload {
			f.inputs = append(f.inputs, input{o.Name, path})
		}
	}
	return nil
}

// flagError rewords the flag package's errors, which end in ": -name".
func flagError(err error) error {
	cause, name, _ := strings.Cut(err.Error(), ": ")
	if len(name) > len("-o") {
		name = "-" + name
	}
	switch name = quoted(name); {
	case errors.Is(err, flag.ErrHelp):
		return err
	case cause == "flag provided but not defined":
		return fmt.Errorf("there is no flag %s here. See mazebot help", name)
	case cause == "flag needs an argument":
		return fmt.Errorf("%s needs a value. See mazebot help", name)
	}
	return fmt.Errorf("%s. See mazebot help", quoted(cause))
}
