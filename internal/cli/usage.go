package cli

import (
	"fmt"
	"strings"

	"mazebot/commands"
)

func usage() string {
	var b strings.Builder
	b.WriteString(`mazebot makes, solves and plays mazes, in Discord and in the terminal.

  mazebot                      run the Discord bot; needs DISCORD_TOKEN
  mazebot maze [flags]         make a maze
  mazebot solve FILE [flags]   solve a map or a picture; - is standard input
  mazebot check MAP ANSWER     check a route: a marked map, squares or moves
  mazebot play [flags]         play with the arrow keys, WASD or hjkl
  mazebot export               write the scores to standard output, as JSON Lines
  mazebot import FILE          load such an export; - is standard input
  mazebot healthcheck          ask a running bot whether it can answer
  mazebot help | version
`)
	line := func(name, help string) { fmt.Fprintf(&b, "  %-16s %s\n", name, help) }
	for _, part := range []struct{ command, title, flag, help string }{
		{"maze", "maze and play", "--daily", "Play today's maze"},
		{"solve", "solve", "--json", "Print the result as one JSON object"},
		{"check", "check", "--json", "Print the verdict as one JSON object"},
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
			default: // FILE
			}
		}
		line(part.flag, part.help)
		line("-o FILE", "Write a "+extensions(part.command)+" file")
	}
	b.WriteString(`
Examples:
  mazebot maze --size 31 --solution -o maze.png
  mazebot maze --format text | mazebot solve - --method stack
  mazebot solve homework.txt --method stack --order DLUR --format steps

The exit status is 0 on success, 1 for no way through or a wrong answer, and 2 for a refusal.
`)
	return b.String()
}
