package cli

import (
	"context"
	"errors"
	"fmt"

	"mazebot/commands"
	"mazebot/internal/game"
	"mazebot/internal/tui"
)

// play asks for a maze as a member would, and plays it.
func (c CLI) play(ctx context.Context, args []string) error {
	f := newFlags("maze")
	daily := f.set.Bool("daily", false, "")
	if err := f.parse(args); err != nil {
		return err
	}
	switch {
	case f.on("solution") || f.options["format"] != "":
		return errors.New("--solution and --format are for mazebot maze. Leave them out to play")
	case *daily && len(f.options) > 0:
		return errors.New("the daily maze is the same for everyone, so --daily takes no other flag")
	case *daily:
		f.command = "daily"
	}
	reply, err := c.Handler.Handle(ctx, commands.Request{Command: f.command, Options: f.options, Display: commands.Terminal})
	if err != nil {
		return err
	}
	if reply.Puzzle == nil {
		return fmt.Errorf("a maze can be played up to %d squares a side. Pick a smaller size", game.MaxSize)
	}
	if !isTerminal(c.Stdin) || !isTerminal(c.Stdout) {
		return errors.New("mazebot play needs a terminal for its input and output (in Docker, add -it). " +
			"To print a maze, use mazebot maze")
	}
	for _, note := range reply.Notes {
		fmt.Fprintln(c.Stderr, note)
	}
	summary, err := tui.Play(ctx, c.Stdin, c.Stdout, *reply.Puzzle, c.colour())
	if err != nil {
		return err
	}
	if !reply.Puzzle.Fog {
		summary += reply.Text + "\n"
	}
	_, err = fmt.Fprint(c.Stdout, summary)
	return err
}
