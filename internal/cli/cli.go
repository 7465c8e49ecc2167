// Package cli is the terminal front end: flags in; text, files and an exit status out.
package cli

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"

	"mazebot/commands"
	"mazebot/internal/quote"
)

// The exit statuses.
const (
	Success = 0
	NoWay   = 1
	Refused = 2
)

// A CLI runs commands on a terminal or on pipes.
type CLI struct {
	Handler        *commands.Handler
	Version        string
	Stdin, Stdout  *os.File
	Stderr         io.Writer
	ColourDisabled bool
}

// Run runs the command in args, which is not empty, and returns the exit status.
func (c CLI) Run(ctx context.Context, args []string) int {
	status, err := c.run(ctx, args[0], args[1:])
	if errors.Is(err, flag.ErrHelp) {
		status = Success
		_, err = io.WriteString(c.Stdout, usage())
	}
	if err != nil {
		fmt.Fprintln(c.Stderr, "mazebot: "+plain(err.Error()))
		return Refused
	}
	return status
}

func (c CLI) run(ctx context.Context, name string, args []string) (int, error) {
	switch name {
	case "maze":
		return Success, c.maze(ctx, args)
	case "solve":
		return c.solve(ctx, args)
	case "play":
		return Success, c.play(ctx, args)
	case "help", "-h", "-help", "--help":
		return Success, flag.ErrHelp
	case "version", "-version", "--version":
		_, err := fmt.Fprintln(c.Stdout, "mazebot", c.Version)
		return Success, err
	}
	return Refused, fmt.Errorf("there is no command %s. See `/help`", quote.Code(name))
}

func (c CLI) maze(ctx context.Context, args []string) error {
	f := newFlags("maze").withOutput()
	if err := f.parse(args, 0); err != nil {
		return err
	}
	if f.options["fog"] == "true" {
		return errors.New("`fog` is for playing. Use `/play fog:true`")
	}
	_, err := c.answer(ctx, f, nil)
	return err
}

func (c CLI) solve(ctx context.Context, args []string) (int, error) {
	f := newFlags("solve").withOutput()
	f.set.BoolVar(&f.json, "json", false, "")
	if err := f.parse(args, 1); err != nil {
		return Refused, err
	}
	source, err := c.source(f.files[0], f.output)
	if err != nil {
		return Refused, err
	}
	reply, err := c.answer(ctx, f, []commands.Attachment{source})
	if err != nil || len(reply.Result.Route) > 0 {
		return Success, err
	}
	return NoWay, nil
}

// answer runs a command and writes its reply.
func (c CLI) answer(ctx context.Context, f *flags, files []commands.Attachment) (commands.Reply, error) {
	if err := c.settleFormat(f); err != nil {
		return commands.Reply{}, err
	}
	display := commands.Terminal
	if c.colour() {
		display = commands.ColourTerminal
	}
	reply, err := c.Handler.Handle(ctx, commands.Request{Command: f.command, Options: f.options, Attachments: files, Display: display})
	if err != nil {
		return reply, err
	}
	return reply, c.write(reply, f)
}
