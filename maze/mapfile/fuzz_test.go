package mapfile_test

import (
	"archive/zip"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode"

	"mazebot/internal/mazetest"
	"mazebot/maze"
	"mazebot/maze/mapfile"
)

// checkRead holds for any file: it is solvable as read, or refused in plain text.
func checkRead(t *testing.T, file string, opts mapfile.Options) {
	m, err := read(file, opts)
	var said []string
	var refusal *mapfile.Error
	switch {
	case errors.As(err, &refusal):
		said = []string{refusal.Message}
	case err != nil:
		t.Fatalf("not a refusal: %v", err)
	default:
		said = m.Notes
		mazetest.Solve(t, m.Maze, maze.Stack, m.Ends)
	}
	for _, text := range said {
		if strings.ContainsFunc(text, unicode.IsControl) || strings.Count(text, "`")%2 != 0 || len(text) > 600 {
			t.Fatalf("unsafe message %q", text)
		}
	}
}

func FuzzText(f *testing.F) {
	for _, text := range sameMaze {
		f.Add(text, "")
	}
	f.Add(lines("2/3 5/#####/#S.E#/#####//3 5/#####/#S#E#/#####/1 1/1 3"), "#")
	f.Add(lines("11111/12231/11201/11221/11111"), "0")
	f.Add(lines(" - - /|S  |/ -   /|E  |/ - - "), "")
	cases, _ := filepath.Glob("testdata/cases/*")
	for _, name := range cases {
		if data, err := os.ReadFile(name); err == nil && len(data) < 3000 {
			f.Add(string(data), "")
		}
	}
	f.Fuzz(func(t *testing.T, text, wall string) { checkRead(t, text, mapfile.Options{Wall: wall}) })
}

func FuzzParsePoint(f *testing.F) {
	for _, text := range []string{"2,0", "( 3 , 4 )", "１，２", "-1,0", "last-row"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		p, err := mapfile.ParsePoint(text)
		if err != nil {
			return
		}
		if again, err := mapfile.ParsePoint(p.String()); err != nil || again != p || p.Row < 0 || p.Col < 0 {
			t.Fatalf("%q gave %v, and that gave %v (%v)", text, p, again, err)
		}
	})
}

// FuzzSheet puts any XML into a workbook that is otherwise sound.
func FuzzSheet(f *testing.F) {
	b := newBook(f)
	b.set(0, 0, "#000000")
	sound := b.file()
	f.Add(`<row r="1"><c r="A1" s="1"/><c r="C1" s="1"/></row><row r="2"><c r="A2"><v>1</v></c><c s="1"/></row>`)
	f.Fuzz(func(t *testing.T, rows string) {
		parts, err := zip.NewReader(strings.NewReader(sound), int64(len(sound)))
		if err != nil {
			t.Fatal(err)
		}
		var file strings.Builder
		archive := zip.NewWriter(&file)
		for _, part := range parts.File {
			if part.Name == "xl/worksheets/sheet2.xml" {
				sheet, _ := archive.Create(part.Name)
				fmt.Fprintf(sheet, "<worksheet><sheetData>%s</sheetData></worksheet>", rows)
			} else if err := archive.Copy(part); err != nil {
				t.Fatal(err)
			}
		}
		archive.Close()
		checkRead(t, file.String(), mapfile.Options{})
	})
}
