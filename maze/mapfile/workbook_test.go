package mapfile_test

import (
	"archive/zip"
	"bytes"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"pgregory.net/rapid"

	"mazebot/internal/mazetest"
	"mazebot/maze"
	"mazebot/maze/mapfile"
)

// A book builds a workbook. It has a first sheet of notes, and then the sheet "Maze".
type book struct {
	*excelize.File
	t mazetest.Failer
}

func newBook(t mazetest.Failer) book {
	b := book{excelize.NewFile(), t}
	b.check(b.SetSheetRow("Sheet1", "A1", &[]any{"Name", "Sam", 2026, 3}))
	_, err := b.NewSheet("Maze")
	b.check(err)
	return b
}

func (b book) check(err error) {
	if err != nil {
		b.t.Fatal(err)
	}
}

// set gives a cell a value or, if that is a colour such as "#000000", a fill.
func (b book) set(row, col int, value string) {
	name, err := excelize.CoordinatesToCellName(col+1, row+1)
	b.check(err)
	if len(value) == 7 && value[0] == '#' {
		fill := excelize.Fill{Type: "pattern", Pattern: 1, Color: []string{value}}
		if value == "#000000" {
			fill.Color = nil // openpyxl names no colour for black
		}
		style, err := b.NewStyle(&excelize.Style{Fill: fill})
		b.check(err)
		b.check(b.SetCellStyle("Maze", name, name, style))
	} else if value != "" {
		b.check(b.SetCellDefault("Maze", name, value))
	}
}

func (b book) file() string {
	buffer, err := b.WriteToBuffer()
	b.check(err)
	return buffer.String()
}

func TestWorkbooksReadBack(t *testing.T) {
	mazetest.Check(t, func(t *rapid.T) {
		r := mazetest.Recipe(t, 5, 11)
		m, ends, b := mazetest.Generate(t, r), r.Ends(), newBook(t)
		look := pick(t, "wall and floor", [][2]string{
			{"1", "0"}, {"1", ""}, {"x", ""}, {"#", "."},
			{"#000000", ""}, {"#1F3864", "#FFF2CC"}, {"#FFC000", "#FFFFFF"},
		}...)
		marks := pick(t, "marks", [2]string{}, [2]string{"S", "E"})
		if len(look[0]) > 1 && rapid.Bool().Draw(t, "coloured marks") {
			marks = [2]string{"#00B050", "#FF0000"}
		}
		margin := rapid.IntRange(0, 2).Draw(t, "margin")
		if margin > 0 {
			b.set(0, 0, writeProse(t, "title"))
			b.set(margin+1, margin+m.Cols()+1, "A note beside the map")
		}
		for row := range m.Rows() {
			for col := range m.Cols() {
				value := look[0]
				switch p := (maze.Point{Row: row, Col: col}); {
				case p == ends.Start && marks[0] != "":
					value = marks[0]
				case p == ends.Goals[0] && marks[1] != "":
					value = marks[1]
				case m.Open(p):
					value = look[1]
				}
				b.set(margin+row, margin+col, value)
			}
		}
		wantMap(t, b.file(), mapfile.Options{}, m, ends)
	})
}

func TestWorkbookRefusals(t *testing.T) {
	var swollen bytes.Buffer
	archive := zip.NewWriter(&swollen)
	part, _ := archive.Create("xl/worksheets/sheet1.xml")
	if _, err := part.Write(make([]byte, 17<<20)); err != nil || archive.Close() != nil {
		t.Fatal(err)
	}
	distant, gap := newBook(t), newBook(t)
	distant.set(3000, 3000, "#000000")
	for i, value := range strings.Split("1,0,1,1,1,0,,1,1,1,0,1", ",") {
		gap.set(i/4, i%4, value)
	}
	for _, tt := range []struct {
		file, words string
		line        int
	}{
		{swollen.String(), "16 MiB unzipped", 0},
		{distant.file(), "500,000 cells", 0},
		{newBook(t).file(), "No sheet", 0},
		{gap.file(), "a blank", 2},
		{gap.file()[:500], "no xlsx workbook", 0},
	} {
		_, err := read(tt.file, mapfile.Options{})
		wantRefusal(t, err, tt.line, tt.words)
	}
}
