package mapfile_test

import (
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"mazebot/internal/mazetest"
	"mazebot/maze"
	"mazebot/maze/mapfile"
	"mazebot/render"
)

func pick[T string | [2]string | form](t *rapid.T, label string, choices ...T) T {
	return rapid.SampledFrom(choices).Draw(t, label)
}

// A form is a way to write rows.
type form struct{ before, open, quote, separator, close, after string }

// writeAnyhow writes a maze in a random mix of the forms that people use.
func writeAnyhow(t *rapid.T, m *maze.Maze, ends maze.Ends) string {
	symbols := pick(t, "symbols", [2]string{"1", "0"}, [2]string{"1", "*"}, [2]string{"#", "."}, [2]string{"#", " "}, [2]string{"1", " "},
		[2]string{"X", " "}, [2]string{"x", "o"}, [2]string{"*", " "}, [2]string{"█", " "}, [2]string{"⬛", "⬜"}, [2]string{"0", "1"},
		[2]string{"１", "０"}, [2]string{"1.000e+00", "0.000e+00"})
	marks := pick(t, "marks", [2]string{}, [2]string{"S", "E"}, [2]string{"s", "g"}, [2]string{"A", "B"}, [2]string{"2", "3"})
	if symbols[0] == "0" && marks[0] == "" {
		marks = [2]string{"S", "G"}
	}
	f := pick(t, "form", form{}, form{separator: " "}, form{separator: "\t"}, form{separator: ","}, form{separator: ", "}, form{separator: ";", close: ";"},
		form{quote: `"`, separator: ","},
		form{before: "[", open: "[", quote: `"`, separator: ", ", close: "],", after: "]"},
		form{before: "char maze[][N] = {", open: "{", quote: "'", separator: ",", close: "}, // a row", after: "};"},
		form{before: "maze = [", open: `"`, close: `",`, after: "]"})
	if len(symbols[0]) > 4 && f.separator == "" {
		f = form{separator: " "}
	}
	indent := pick(t, "indent", "", "  ")
	rows := []string{
		pick(t, "title", "", "My maze", "# exported 2026-01-02", "// level 3", "迷宫 1", "Homework 3: find the way"),
		pick(t, "size", "", fmt.Sprint(m.Rows(), " ", m.Cols()), fmt.Sprint(m.Cols(), "x", m.Rows()), fmt.Sprint(m.Rows(), ",", m.Cols())),
		f.before,
	}
	blankAfter := rapid.IntRange(0, 2*m.Rows()).Draw(t, "blank line")
	for r := range m.Rows() {
		var cells []string
		for c := range m.Cols() {
			cell := symbols[0]
			switch p := (maze.Point{Row: r, Col: c}); {
			case p == ends.Start && marks[0] != "":
				cell = marks[0]
			case p == ends.Goals[0] && marks[1] != "":
				cell = marks[1]
			case m.Open(p):
				cell = symbols[1]
			}
			if cell == " " && f.quote == "" && strings.Trim(f.separator, " ") != "" {
				cell = ""
			}
			cells = append(cells, f.quote+cell+f.quote)
		}
		if rows = append(rows, indent+f.open+strings.Join(cells, f.separator)+f.close); r == blankAfter {
			rows = append(rows, "")
		}
	}
	rows = append(rows, f.after, pick(t, "footer", "", "Good luck!", symbols[0]+" = wall"))
	if rapid.Bool().Draw(t, "fence") {
		rows = append(append([]string{"```"}, rows...), "```")
	}
	text := strings.Join(rows, pick(t, "line end", "\n", "\r\n", "\r", " \n"))
	switch pick(t, "encoding", "UTF-8", "BOM", "UTF-16LE", "UTF-16BE") {
	case "BOM":
		text = "\ufeff" + text
	case "UTF-16LE":
		text, _ = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	case "UTF-16BE":
		text, _ = unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(text)
	}
	return text
}

func wantMap(t *rapid.T, file string, opts mapfile.Options, m *maze.Maze, ends maze.Ends) {
	shown := file
	if mapfile.IsPicture([]byte(file)) {
		shown = "a picture"
	}
	got, err := read(file, opts)
	if err != nil {
		t.Fatalf("%v, in\n%s", err, shown)
	}
	want := &mapfile.Map{Maze: m, Ends: ends}
	if mazetest.Format(got.Maze) != mazetest.Format(m) || summary(t, got) != summary(t, want) {
		t.Fatalf("read %s as %s, want %s as %s, with notes %q, from\n%s",
			summary(t, got), mazetest.Format(got.Maze), summary(t, want), mazetest.Format(m), got.Notes, shown)
	}
}

func TestAnyMixOfFormsReadsBack(t *testing.T) {
	mazetest.Check(t, func(t *rapid.T) {
		for range 5 {
			r := mazetest.Recipe(t, 5, 25)
			m := mazetest.Generate(t, r)
			wantMap(t, writeAnyhow(t, m, r.Ends()), mapfile.Options{}, m, r.Ends())
		}
	})
}

func TestAnyFieldReadsBack(t *testing.T) {
	mazetest.Check(t, func(t *rapid.T) {
		m, ends := mazetest.Field(t, 12)
		separator := pick(t, "separator", "", " ", ",", "\t")
		var text string
		for row := range strings.SplitSeq(mazetest.Format(m), "/") {
			text += strings.Join(strings.Split(row, ""), separator) + pick(t, "line end", "\n", "\r\n")
		}
		wantMap(t, text, mapfile.Options{Start: &ends.Start, Goal: &ends.Goals[0]}, m, ends)
	})
}

func TestADamagedRowIsRefusedByItsLine(t *testing.T) {
	mazetest.Check(t, func(t *rapid.T) {
		rows := strings.Split(mazetest.Format(mazetest.Generate(t, mazetest.Recipe(t, 5, 15))), "/")
		bad := rapid.IntRange(0, len(rows)-1).Draw(t, "row")
		if cut := rapid.IntRange(0, len(rows[bad])-1).Draw(t, "cut"); cut > 2 {
			rows[bad] = rows[bad][:cut]
		} else {
			rows[bad] += "1"
		}
		separator := pick(t, "separator", "", " ", ",")
		for i := range rows {
			rows[i] = strings.Join(strings.Split(rows[i], ""), separator)
		}
		if _, err := read(strings.Join(rows, "\n"), mapfile.Options{}); err == nil || !strings.HasPrefix(err.Error(), fmt.Sprintf("Line %d has", bad+1)) {
			t.Fatalf("error %v, in\n%s", err, strings.Join(rows, "\n"))
		}
	})
}

func TestOwnOutputReadsBack(t *testing.T) {
	mazetest.Check(t, func(t *rapid.T) {
		var scene render.Scene
		generated := rapid.Bool().Draw(t, "generated")
		if generated {
			r := mazetest.Recipe(t, 5, 31)
			scene = render.Scene{Maze: mazetest.Generate(t, r), Ends: r.Ends()}
		} else {
			scene.Maze, scene.Ends = mazetest.Field(t, 10)
		}
		if method := pick(t, "method", "", "shortest", "stack"); method != "" || !generated {
			scene.Solution = mazetest.Solve(t, scene.Maze, maze.Method(max(method, "shortest")), scene.Ends)
		}
		const caption = "**Maze** · 11×11\n-# `/maze size:11 seed:10 algorithm:prim`\n"
		for _, file := range []string{caption + scene.Emoji(), scene.Terminal(false) + "Solved in 10 steps", scene.Terminal(true)} {
			wantMap(t, file, mapfile.Options{}, scene.Maze, scene.Ends)
		}
		if generated {
			wantMap(t, string(scene.Digits()), mapfile.Options{}, scene.Maze, scene.Ends)
		}
	})
}
