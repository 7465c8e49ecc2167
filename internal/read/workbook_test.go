package read_test

import (
	"context"
	"errors"
	"fmt"
	"image"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"mazebot/internal/read"
	"mazebot/internal/read/table"
	"mazebot/internal/read/xlsx"
	"mazebot/internal/testkit/mazetest"
	"mazebot/maze"
)

func TestWorkbooksReadBack(t *testing.T) {
	mazetest.Check(t, func(t *rapid.T) {
		r := mazetest.Recipe(t, 5, 11)
		m, ends, cells := mazetest.Generate(t, r), r.Ends(), map[image.Point]string{}
		look := pick(t, "wall and floor", [][2]string{
			{"1", "0"}, {"1", ""}, {"x", ""}, {"#", "."},
			{"#000000", ""}, {"#1F3864", "#FFF2CC"}, {"#FFC000", "#FFFFFF"},
		}...)
		marks := pick(t, "marks", [2]string{}, [2]string{"S", "E"})
		if len(look[0]) > 1 && rapid.Bool().Draw(t, "coloured marks") {
			marks = [2]string{"#00B050", "#FF0000"}
		}
		margin := pick(t, "margin", 0, 1, 2, 9000)
		if margin > 0 {
			cells[image.Point{}] = writeProse(t, "title")
			cells[image.Pt(margin+m.Cols()+1, margin+1)] = "A note beside the map"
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
				cells[image.Pt(margin+col, margin+row)] = value
			}
		}
		b := book{sheets: []string{sheetRows("Name,Sam,2026,3")}}
		b.addSheet(cells)
		wantMap(t, b.file(), read.Options{}, m, ends)
	})
}

// sampleSheet is the sample maze in the given cells.
func sampleSheet(wall, floor string) string {
	rows := strings.NewReplacer("1", wall+",", "0", floor+",", "/", "|").Replace(sample)
	return sheetRows(strings.TrimSuffix(strings.ReplaceAll(rows, ",|", "|"), ","))
}

func oneSheet(sheet string) book { return book{sheets: []string{sheet}, styles: blackStyle} }

func TestWorkbooksOfOneMaze(t *testing.T) {
	digits := sampleSheet("1", "0")
	for name, tt := range map[string]struct {
		book book
		note string
	}{
		"an empty last row": {oneSheet(digits + `<row r="1048576"><c r="XFD1048576" s="0"/></row>`), "as wall"},
		"a distant note":    {oneSheet(digits + `<row><c r="XFD1048576" t="str"><v>the end</v></c></row>`), "as wall"},
		"a legend":          {oneSheet(sampleSheet("0", "1") + sheetRows("|wall: 0")), "as the legend says"},
		"words":             {oneSheet(sampleSheet("wall", "path")), "opening"},
		"formulas": {oneSheet(sampleSheet(`<c><f>A9</f><v>1</v></c>`, `<c t="str"><f>""</f><v/></c>`)),
			"as wall"},
		"rich text": {book{
			sheets:  []string{sampleSheet(`<c t="s"><v>1</v></c>`, `<c t="s"><v>0</v></c>`)},
			strings: `<si><t>_x0030_</t></si><si><r><t>1</t></r><r><t>.0</t></r><rPh><t>ichi</t></rPh></si>`,
		}, "`1` as wall"},
		"merged walls": {oneSheet(sheetRows("x,,x,,|x,,,,x|x,,,,x|x,,,,x|x,,x,x,x") +
			`<mergeCell ref="C1:E1"/><mergeCell ref="A3:C3"/><mergeCell ref="A9:XFD99"/>`), "merged cells"},
		"a coloured column": {oneSheet(`<col min="5" max="5" style="1"/>` + sheetRows("#,,#,#|#|#,#,#|#|#,,#,#") +
			`<row s="0"/>`), "by their fill"},
		"a colour among values": {oneSheet(sheetRows("x,#,x,x,x|x,,,,x|x,x,x,,x|x,,,,x|x,,x,x,x")),
			"colour of empty cells such as B1"},
		"after a long table": {book{sheets: []string{numbered(6000, "<row><c><v>%d</v></c></row>"), digits}},
			"Passed over the sheet `S1`"},
		"after a table of flags": {book{sheets: []string{
			sheetRows("Name,Paid,Came|Ann,1,0|Bob,1,1|Cyd,0,1|Dan,1,1"), digits,
		}}, "Read the sheet `S2`"},
		"before a damaged sheet": {book{sheets: []string{digits, "<row><"}}, "Read the sheet `S1`"},
		"a black floor":          {oneSheet(sampleSheet("1", `<c s="1"><v>0</v></c>`)), "colour of cells such as B1"},
	} {
		m, err := readString(tt.book.file(), read.Options{})
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if got := mazetest.Format(m.Maze); got != sample || !strings.Contains(fmt.Sprint(m.Notes), tt.note) {
			t.Errorf("%s: read %s, with notes %q", name, got, m.Notes)
		}
	}
}

// Each file is named for the library that wrote it, and for how it draws the sample maze.
func TestWorkbooksOfRealWriters(t *testing.T) {
	names, _ := filepath.Glob("testdata/workbooks/*.xlsx")
	if len(names) == 0 {
		t.Fatal("no workbooks")
	}
	for _, name := range names {
		if m, err := readString(readFile(t, name), read.Options{}); err != nil {
			t.Errorf("%s: %v", name, err)
		} else if got := mazetest.Format(m.Maze) + " " + summary(t, m); got != sample+" 5×5 0,1 4,1 8" {
			t.Errorf("%s: read %s, with notes %q", name, got, m.Notes)
		}
	}
}

func TestWorkbookRefusals(t *testing.T) {
	digits := sampleSheet("1", "0")
	for name, tt := range map[string]struct {
		file  string
		line  int
		words string
	}{
		"no map":       {oneSheet(sheetRows("Name,Sam,2026,3")).file(), 0, "No sheet"},
		"a gap":        {oneSheet(sheetRows("1,0,1,1|1,0,,1|1,1,0,1")).file(), 2, "a blank"},
		"cut off":      {oneSheet(digits).file()[:500], 0, "no xlsx workbook"},
		"unclosed":     {oneSheet(digits + "<row>").file(), 0, "no xlsx workbook"},
		"lost strings": {oneSheet(digits + `<c t="s"><v>3</v></c>`).file(), 0, "no xlsx workbook"},
		"a stray cell": {oneSheet(digits + `<c r="ZZ3000"><v>1</v></c>`).file(), 0, "from A1 to ZZ3000"},
		"no results":   {oneSheet(sampleSheet("<c><f>1</f><v/></c>", "0")).file(), 0, "formula in cell A1"},
		"many rows":    {oneSheet(strings.Repeat(sheetRows("1,0,1"), 5001)).file(), 0, "4,096 cells a side"},
		"attributes":   {oneSheet("<row" + strings.Repeat(` a=""`, 101) + "/>").file(), 0, "too complex"},
		"one long tag": {oneSheet("<" + strings.Repeat("a", 300_000) + "/>").file(), 0, "too complex"},
		"one long text": {oneSheet(strings.Repeat(strings.Repeat("a", 100_000)+"<!---->", 3)).file(),
			0, "too complex"},
		"many runs": {oneSheet("<row><c><is>" + numbered(60_000, "<t>run %d</t>") + "</is></c></row>").file(),
			0, "too complex"},
		"swollen": {oneSheet(strings.Repeat("<a/>"+strings.Repeat(" ", 100_000), 400)).file(), 0, "too complex"},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := readString(tt.file, read.Options{})
			wantRefusal(t, err, tt.line, tt.words)
		})
	}
}

func TestWorkbookStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	file := []byte(oneSheet(strings.Repeat(sheetRows("1,0,1"), 4000)).file())
	b, err := xlsx.Open(ctx, file)
	if err != nil {
		t.Fatal(err)
	}
	cells := 0
	_, err = b.Read(b.Sheets[0], func(xlsx.Cell) bool {
		cancel()
		cells++
		return true
	})
	if !errors.Is(err, context.Canceled) || cells > 1000 {
		t.Errorf("read %d cells, and then %v", cells, err)
	}
	if _, err := table.ReadWorkbook(ctx, file, table.Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("error = %v", err)
	}
}

// costlyBooks each spend the reader's time or memory in one way.
func costlyBooks() map[string]func() book {
	const huge = 40 << 20
	digits := sampleSheet("1", "0")
	fill := func(piece string) string { return strings.Repeat(piece, huge/len(piece)) }
	sheets := func(n int, sheet string) book {
		return book{sheets: slices.Repeat([]string{sheet}, n), styles: blackStyle}
	}
	largest := func(cell string) book {
		return oneSheet(repeat(707, func(row int) string {
			return "<row>" + repeat(707, func(col int) string {
				return fmt.Sprintf(cell, xlsx.Address(image.Pt(col-1, row-1)), (row%2)&(col%2))
			}) + "</row>"
		}))
	}
	return map[string]func() book{
		"largest map":    func() book { return largest(`<c r=%q><v>%d</v></c>`) },
		"largest filled": func() book { return largest(`<c r=%q s="%d"/>`) },
		"empty rows":     func() book { return oneSheet(digits + fill("<row/>")) },
		"empty cells":    func() book { return oneSheet(digits + fill("<row>"+strings.Repeat("<c/>", 9000)+"</row>")) },
		"coloured rows":  func() book { return oneSheet(digits + fill(`<row s="1"/>`)) },
		"coloured cols":  func() book { return oneSheet(fill(`<col min="1" max="16384" style="1"/>`)) },
		"deep XML":       func() book { return oneSheet(fill("<a>")) },
		"attributes":     func() book { return oneSheet(fill("<a" + strings.Repeat(` a=""`, 100) + "/>")) },
		"entities":       func() book { return oneSheet(fill("<a/>" + strings.Repeat("&#65;", 40_000))) },
		"comments":       func() book { return oneSheet(fill("a<?a?>")) },
		"merged cells":   func() book { return oneSheet(digits + fill(`<mergeCell ref="A1:XFD1048576"/>`)) },
		"merged map": func() book {
			return oneSheet(digits + `<c r="ZZ700"><v>1</v></c>` + strings.Repeat(`<mergeCell ref="A1:ZZ700"/>`, 9000))
		},
		"styles": func() book { return book{sheets: []string{digits}, styles: "<cellXfs>" + fill(`<xf fillId="0"/>`)} },
		"shared strings": func() book {
			return book{sheets: []string{`<row><c t="s"><v>99999999</v></c></row>`},
				strings: fill("<si><t>name</t></si>")}
		},
		"long strings": func() book {
			b := sheets(900, numbered(30, `<row><c t="s"><v>%d</v></c></row>`))
			b.strings = strings.Repeat("<si><t>"+strings.Repeat("é _x0041_", 3500)+"</t></si>", 31)
			return b
		},
		"empty sheets": func() book { return sheets(9000, "") },
		"long tables": func() book {
			return sheets(100, numbered(5000, "<row><c><v>%d</v></c><c><v>1%[1]d</v></c></row>"))
		},
		"full sheets": func() book {
			return sheets(6, strings.Repeat("<row>"+strings.Repeat(`<c s="1"/>`, 800)+"</row>", 700))
		},
		"sparse sheets": func() book {
			return sheets(900, `<col min="1" max="999" style="1"/><row><c r="A1"/></row><row><c r="DD9000"/></row>`)
		},
		"sparse map": func() book { return oneSheet(digits + `<c r="DR4096"><v>1</v></c>`) },
		"prose": func() book {
			row := sheetRows("1,start " + strings.Repeat("a ", 120) + "end")
			return oneSheet(digits + strings.Repeat(row, 4000) + digits)
		},
		"hints": func() book {
			return oneSheet(strings.Repeat(digits, 400) + strings.Repeat(sheetRows(strings.Repeat("to 1 ", 58)), 2000))
		},
	}
}

// No workbook may take over 2 s or 200 MB. B/op counts all that is allocated, not the peak.
func BenchmarkWorkbook(b *testing.B) {
	books := costlyBooks()
	for _, name := range slices.Sorted(maps.Keys(books)) {
		b.Run(name, func(b *testing.B) {
			file := books[name]().file()
			b.ReportAllocs()
			for b.Loop() {
				if _, err := readString(file, read.Options{}); err != nil && strings.HasPrefix(name, "largest") {
					b.Fatal(err)
				}
			}
		})
	}
}
