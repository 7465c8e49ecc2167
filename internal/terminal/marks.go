package terminal

import (
	"bytes"
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"mazebot/commands"
	"mazebot/internal/phrase"
)

// cell returns a text as one line that is safe to print.
func cell(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(phrase.Printable(text), "\n", " "), "\t", " ")
}

// columns returns how wide a text is in a terminal, where a Chinese character takes two and an accent none.
func columns(text string) (n int) {
	for _, r := range text {
		if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
			n += 2
		} else if !unicode.Is(unicode.Mn, r) {
			n++
		}
	}
	return n
}

// marksTable lines up its columns, except in the row of a very long name.
func marksTable(marks []commands.Mark) (table []byte) {
	const longestAligned = 40
	heading := commands.Mark{File: "file", Outcome: "verdict", Steps: "steps", Detail: phrase.Sprintf("detail")}
	marks, widest := append([]commands.Mark{heading}, marks...), 0
	for _, m := range marks {
		widest = max(widest, min(columns(cell(m.File)), longestAligned))
	}
	for _, m := range marks {
		name := cell(m.File) + strings.Repeat(" ", max(widest-columns(cell(m.File)), 0))
		row := fmt.Sprintf("%s  %-7s  %-5s  %s", name, m.Outcome, m.Steps, cell(m.Detail.Plain))
		table = fmt.Appendln(table, strings.TrimRight(row, " "))
	}
	return table
}

// marksCSV quotes every text, as encoding/csv does not, since a spreadsheet may split at a semicolon too.
// An apostrophe goes before what it would take for a formula, a number, a date or a truth value.
func marksCSV(marks []commands.Mark) []byte {
	const month = `(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\pL*`
	const numberOrDate = `(\PL+e|\PL*` + month + `)?\PL+|\PL+` + month
	notText := regexp.MustCompile(`(?i)^\pZ*[-+=@－＋＝＠]|^(` + numberOrDate + `|true|false)$`)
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
