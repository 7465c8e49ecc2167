package terminal

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"strings"
	"testing"

	"mazebot/commands"
	"mazebot/internal/phrase"
)

func TestATableLinesUpWhateverItsNames(t *testing.T) {
	var marks []commands.Mark
	for _, name := range []string{"李明.txt", "Zoe\u0308.txt", strings.Repeat("x", 200)} {
		marks = append(marks, commands.Mark{File: name, Outcome: commands.Right})
	}
	rows := strings.Split(string(marksTable(marks)), "\n")
	verdict := strings.Repeat(" ", 34) + "right"
	if rows[1] != "李明.txt"+verdict || rows[2] != "Zoe\u0308.txt "+verdict {
		t.Errorf("%q", rows)
	}
}

func TestANameStaysText(t *testing.T) {
	for name, want := range map[string]string{
		"01.jpg": "01.jpg", "李明": "李明", "Zoë, B;=1.jpg": "Zoë, B;=1.jpg", `"Al".txt`: `"Al".txt`,
		"a\nb\tc\r.txt": "a b c\ufffd.txt", "\x1b[2J.txt": "\ufffd[2J.txt",
		"=A1.txt": "'=A1.txt", "+a.txt": "'+a.txt", "-a.txt": "'-a.txt", "@a.txt": "'@a.txt", "＝a.txt": "'＝a.txt",
		"\t=a.txt": "' =a.txt", "007": "'007", "1e5": "'1e5", "2026-12-25": "'2026-12-25", "TRUE": "'TRUE",
		"May 5": "'May 5", "1-Mar": "'1-Mar", "May": "May",
	} {
		marks := []commands.Mark{{File: name, Outcome: commands.Refused, Detail: phrase.Text{Plain: name}}}
		file, hasByteOrderMark := bytes.CutPrefix(marksCSV(marks), []byte("\ufeff"))
		rows, err := csv.NewReader(bytes.NewReader(file)).ReadAll()
		if err != nil || !hasByteOrderMark || len(rows) != 2 || rows[1][0] != want || rows[1][3] != want {
			t.Errorf("%q in a CSV: %q, %v", name, file, err)
		}
		if table := string(marksTable(marks)); strings.Count(table, "\n") != 2 ||
			!strings.Contains(table, "\n"+strings.TrimPrefix(want, "'")+"  ") {
			t.Errorf("%q in a table: %q", name, table)
		}
		var line struct{ File string }
		if err := json.Unmarshal(marksJSON(marks), &line); err != nil || line.File != name {
			t.Errorf("%q in JSON: %q, %v", name, line.File, err)
		}
	}
}
