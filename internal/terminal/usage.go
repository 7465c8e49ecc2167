package terminal

import (
	"fmt"
	"strings"

	"mazebot/commands"
)

const overview = `mazebot makes, solves and plays mazes, in Discord and in the terminal.

  mazebot                      run the Discord bot; needs DISCORD_TOKEN
  mazebot maze [flags]         make a maze
  mazebot worksheet [flags]    make a PDF of mazes to hand out, with their answers
  mazebot solve FILE [flags]   solve a map or a picture; - is standard input
  mazebot check MAP ANSWER     check a route: a marked map, squares or moves
  mazebot check PHOTO          mark a sheet with the route drawn on it
  mazebot check [MAP] FOLDER   mark a class's photos or answers, as one table
  mazebot play [flags]         play with the arrow keys, WASD or hjkl
  mazebot step maze|solve ...  follow a small maze's growth or search, step by step
  mazebot export               write the scores to standard output, as JSON Lines
  mazebot import FILE          load such an export; - is standard input
  mazebot restore FILE         go back to a daily backup; with no FILE, list them
  mazebot healthcheck          ask a running bot whether it can answer
  mazebot help | version
`

const playFlags = `
Flags of play, beside those that make a maze of square cells:
  --ice            Play an ice maze; takes --level, up to hard, and --seed
  --daily          Play today's ice maze; with --game fog, the fog maze
  --date DATE      With --daily, an earlier one: 2026-12-25, its number or yesterday
`

const examples = `
Examples:
  mazebot maze --size 31 --solution -o maze.png
  mazebot maze --word Anna -o anna.png
  mazebot worksheet --count 30 --rising -o class.pdf
  mazebot solve screenshot.png -o solved.png
  mazebot solve homework.txt --method stack --order DLUR --format steps
  mazebot check map.txt --route RRDD
  mazebot check sheet.jpg -o marked.png
  mazebot check photos -o marks.csv

The exit status is 0 on success, 1 for no way through or a wrong answer, and 2 for a refusal.
`

func (c CLI) usage() string {
	var b strings.Builder
	for _, command := range offered {
		f := newFlags(c.options(command)).withOutput()
		fmt.Fprintf(&b, "\nFlags of %s:\n", command)
		line := func(name, help string) { fmt.Fprintf(&b, "  %-16s %s\n", name, help) }
		for _, o := range f.declared {
			value := map[commands.Kind]string{
				commands.Integer: " N", commands.Text: " " + strings.ToUpper(o.Name[:1]), commands.Upload: " FILE",
			}
			line("--"+o.Name+value[o.Kind], o.Help())
		}
		if json := f.Lookup("json"); json != nil {
			line("--json", json.Usage)
		}
		line("-o FILE", "Write a "+strings.TrimSpace(oneOf(f.extensions)+" file"))
	}
	return overview + b.String() + playFlags + examples
}
