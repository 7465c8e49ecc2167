package terminal

import (
	"bytes"
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
	"text/tabwriter"

	"mazebot/commands"
	"mazebot/internal/phrase"
)

// cell returns a text as one line that is safe to print.
func cell(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(phrase.Printable(text), "\n", " "), "\t", " ")
}

func marksTable(marks []commands.Mark) []byte {
	var table bytes.Buffer
	w := tabwriter.NewWriter(&table, 0, 0, 2, ' ', 0)
	fmt.Fprintln(w, "file\tverdict\tsteps\tdetail")
	for _, m := range marks {
		fmt.Fprintf(w, "%s\t%s\t%s\t%s\n", cell(m.File), m.Outcome, m.Steps, cell(m.Detail.Plain))
	}
	_ = w.Flush() // a buffer takes all
	return table.Bytes()
}

// marksCSV quotes every text, as encoding/csv does not, since a spreadsheet may split at a semicolon too.
// An apostrophe goes before what it would take for a formula, a number, a date or a truth value.
func marksCSV(marks []commands.Mark) []byte {
	notText := regexp.MustCompile(`(?i)^\pZ*[-+=@－＋＝＠]|^\PL+(e\PL+)?$|^(true|false)$`)
	quote := func(text string) string {
		if text = cell(text); notText.MatchString(text) {
			text = "'" + text
		}
		return `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
	}
	file := []byte("\ufefffile,verdict,steps,detail\r\n") // without the byte order mark, Excel does not read UTF-8
	for _, m := range marks {
		file = fmt.Appendf(file, "%s,%s,%s,%s\r\n", quote(m.File), m.Outcome, m.Steps, quote(m.Detail.Plain))
	}
	return file
}

// marksJSON returns a line for each file: its name, and what check --json prints for it alone.
func marksJSON(marks []commands.Mark) []byte {
	var lines bytes.Buffer
	for _, m := range marks {
		line := checked{Verdict: m.Outcome, Message: m.Detail.Plain}
		if m.Verdict != nil {
			line = newChecked(m.Verdict)
		}
		_ = json.NewEncoder(&lines).Encode(struct { // numbers and strings always encode
			File string `json:"file"`
			checked
		}{m.File, line})
	}
	return lines.Bytes()
}
