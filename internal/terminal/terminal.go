// Package terminal is the terminal front end: flags in; text, files and an exit status out.
package terminal

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"slices"

	"mazebot/commands"
	"mazebot/internal/phrase"
)

// The exit statuses.
const (
	Success = 0
	NoWay   = 1 // the map has no way through, or the answer is wrong
	Refused = 2
)

// offered are the bot's commands that work in a terminal as they are. overview describes each.
var offered = []string{"maze", "worksheet", "solve", "check"}

// A CLI runs commands on a terminal or on pipes.
type CLI struct {
	Commands       commands.Table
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
		_, err = io.WriteString(c.Stdout, c.usage())
	}
	if err != nil {
		fmt.Fprintln(c.Stderr, "mazebot:", phrase.Printable(phrase.PlainError(err).Error()))
		return Refused
	}
	return status
}

func (c CLI) run(ctx context.Context, name string, args []string) (int, error) {
	if slices.Contains(offered, name) {
		return c.command(ctx, name, args)
	}
	switch name {
	case "play":
		return Success, c.play(ctx, args)
	case "step":
		return Success, c.step(ctx, args)
	case "ice", "daily":
		return Refused, fmt.Errorf("in a terminal that is mazebot play --%s", name)
	case "help", "-h", "-help", "--help":
		return Success, flag.ErrHelp
	case "version", "-version", "--version":
		_, err := fmt.Fprintln(c.Stdout, "mazebot", c.Version)
		return Success, err
	}
	return Refused, fmt.Errorf("there is no command %s. See mazebot help", quoted(name))
}

func (c CLI) options(command string) []commands.Option {
	found, _ := c.Commands.Find(command)
	return found.Options
}

// command runs one of the bot's commands and writes its reply.
func (c CLI) command(ctx context.Context, name string, args []string) (int, error) {
	f := newFlags(c.options(name)).withOutput()
	if err := f.parse(args); err != nil {
		return Refused, err
	}
	if name == "check" {
		if err := c.readFolder(f); err != nil {
			return Refused, err
		}
	}
	if err := f.chooseFormat(); err != nil {
		return Refused, err
	}
	files, err := c.attachments(f)
	if err != nil {
		return Refused, err
	}
	progress, stopProgress := startProgress(c.progressOutput(f))
	reply, err := c.Commands.Handle(ctx, commands.Request{
		Command: name, Options: f.options, Attachments: files, Batch: f.batch,
		Display: c.display(f), Progress: progress,
	})
	stopProgress()
	if refusal, ok := errors.AsType[*phrase.Refusal](err); ok && refusal.Picture != nil {
		err = errors.Join(errors.New(refusal.Plain), c.writePicture(refusal.Picture, f))
	}
	if err != nil {
		return Refused, err
	}
	return status(reply), c.write(reply, f)
}

// status returns a reply's exit status. That of a folder is the highest of its files'.
func status(r commands.Reply) (highest int) {
	if r.Result != nil && len(r.Result.Route) == 0 || r.Verdict != nil && r.Verdict.Fault != "" {
		return NoWay
	}
	for _, m := range r.Marks {
		highest = max(highest, map[string]int{commands.Wrong: NoWay, commands.Refused: Refused}[m.Outcome])
	}
	return highest
}

// quoted makes a user's text safe to print.
func quoted(text string) string { return phrase.Quote(text).Plain }
