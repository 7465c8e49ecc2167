package commands

import (
	"context"
	"fmt"
	"strings"

	"mazebot/internal/phrase"
)

var seeHelp = phrase.Command("help")

func helpCommand() Command {
	return Command{
		Name: "help", Description: "How to make, play and solve mazes",
		run: (*Handler).help, placement: Private,
	}
}

func (*Handler) help(context.Context, call) (Reply, error) {
	const sample = "```\n1011111\n1000001\n1110101\n1000101\n1111101\n```"
	return Reply{Text: strings.Join([]string{
		explain(mazeCommand()),
		"Try `/maze size:31` or `/maze size:15 format:gif`.",
		"",
		"**Play** gives you a private board. An arrow runs to the next fork or dead end, and par is the fewest presses that finish. " +
			"Your result is posted for others to beat.",
		"",
		explain(solveCommand()),
		"Save this as a file (1 is wall, 0 is open) and try `/solve method:stack`:",
		sample,
		"Or paste it, open that message's menu (right-click, or press and hold) and pick Apps, then **" + messageCommand().Name + "**.",
	}, "\n")}, nil
}

func explain(c Command) string {
	text := fmt.Sprintf("**/%s** · %s", c.Name, c.Description)
	for _, o := range c.Options {
		text += fmt.Sprintf("\n- `%s` %s", o.Name, o.Help())
	}
	return text
}

// Help returns the option's description, with the values that it does not name.
func (o Option) Help() string {
	switch {
	case o.Kind == Integer:
		return fmt.Sprintf("%s: %d to %d", o.Description, o.Min, o.Max)
	case o.Choices != nil && !strings.Contains(o.Description, o.Choices[1]):
		return o.Description + ": " + strings.Join(o.Choices, ", ")
	}
	return o.Description
}
