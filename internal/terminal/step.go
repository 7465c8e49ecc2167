package terminal

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"mazebot/commands"
)

// step runs maze or solve, presses Step by step on the reply, and then a button of the board for each line of input.
// At the end of the input it goes on to the last step.
func (c CLI) step(ctx context.Context, args []string) error {
	if len(args) == 0 || args[0] != "maze" && args[0] != "solve" {
		return errors.New("say what to follow, as in mazebot step maze or mazebot step solve map.txt")
	}
	f := newFlags(slices.DeleteFunc(slices.Clone(c.options(args[0])), func(o commands.Option) bool {
		return slices.Contains([]string{"format", "style", "theme", "thickness", "paper", "count"}, o.Name)
	}))
	if err := f.parse(args[1:]); err != nil {
		return err
	}
	if args[0] == "maze" && f.options["size"]+f.options["width"]+f.options["height"] == "" {
		f.options["size"] = "9" // the usual size is too large
	}
	files, err := c.attachments(f)
	if err != nil {
		return err
	}
	req := commands.Request{Command: args[0], Options: f.options, Attachments: files, Display: c.display(f)}
	reply, err := c.Commands.Handle(ctx, req)
	if err != nil {
		return err
	}
	if reply.Buttons == nil || reply.Buttons[len(reply.Buttons)-1][0].Label != "Step by step" {
		return errors.New("only a grid of up to 13 squares a side can be followed, with no level or shape")
	}
	fmt.Fprintln(c.Stderr, strings.Join(append(reply.Notes, reply.Text), "\n"))
	fmt.Fprintln(c.Stderr, "Press Enter for the next step. Type b for back, t for the next turning point or q to quit.")
	req.CustomID = reply.Buttons[len(reply.Buttons)-1][0].ID
	for input := bufio.NewScanner(c.Stdin); ; {
		if reply, err = c.Commands.Handle(ctx, req); err != nil {
			return err
		}
		if _, err := fmt.Fprintf(c.Stdout, "\n%s%s\n", reply.Grid, reply.Text); err != nil {
			return err
		}
		input.Scan()
		typed := strings.ToLower(strings.TrimSpace(input.Text()))
		switch i := slices.Index([]string{"b", "", "t"}, typed); {
		case typed == "q", i > 0 && reply.Buttons[0][i].Disabled:
			return nil
		case i >= 0:
			req.CustomID = reply.Buttons[0][i].ID
		}
	}
}
