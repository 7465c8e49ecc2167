package table

import (
	"bytes"
	"encoding/xml"
	"path"
	"strings"

	"github.com/xuri/excelize/v2"

	"mazebot/internal/phrase"
	"mazebot/maze/mapfile/internal/draft"
	"mazebot/maze/mapfile/internal/text"
)

const (
	maxUnzipped   = 16 << 20
	maxSheetCells = 1_000_000 // in the rectangle from A1 to the last cell, summed over the sheets
)

// IsWorkbook reports whether a file is a zip archive, as an xlsx workbook is.
func IsWorkbook(data []byte) bool { return bytes.HasPrefix(data, []byte("PK\x03\x04")) }

// ReadWorkbook reads the first sheet that holds a map. A row's line is its number in the sheet.
func ReadWorkbook(data []byte, opts Options) (t *Table, err error) {
	damaged := phrase.Refuse("The file is an archive or a document, but no xlsx workbook that can be read. " +
		"Save the map as xlsx, CSV or plain text and send that.")
	defer func() {
		if recover() != nil { // excelize trusts a file's indexes and colours
			t, err = nil, damaged
		}
	}()
	f, err := excelize.OpenReader(bytes.NewReader(data),
		excelize.Options{UnzipSizeLimit: maxUnzipped, UnzipXMLSizeLimit: maxUnzipped})
	if err != nil && strings.Contains(err.Error(), "unzip size exceeds") {
		return nil, phrase.Refuse("The workbook is over the limit of %d MiB unzipped. Save the map as CSV and send that.",
			maxUnzipped>>20)
	}
	if err != nil || len(f.GetSheetList()) == 0 {
		return nil, damaged
	}
	defer f.Close()
	return (&workbook{File: f, cellsLeft: maxSheetCells}).firstMap(opts)
}

type workbook struct {
	*excelize.File
	cellsLeft int
}

// firstMap passes over sheets of notes or other data. If no sheet is a map, it
// gives the reason for the first that looked like one.
func (w *workbook) firstMap(opts Options) (*Table, error) {
	var refusal error
	var doubtful *Table
	for i, name := range w.GetSheetList() {
		if visible, _ := w.GetSheetVisible(name); !visible {
			continue
		}
		t, err := w.readSheet(i, name, opts)
		switch {
		case err != nil && refusal == nil:
			refusal = err
		case t == nil || err != nil:
		case t.isMostlyTwoSymbols():
			if len(w.GetSheetList()) > 1 {
				t.note("Read the sheet %s.", phrase.Quote(name))
			}
			if refusal != nil {
				t.note("Passed over an earlier sheet, which is no whole map.")
			}
			return t, nil
		case doubtful == nil:
			doubtful = t
		}
	}
	if doubtful != nil || refusal != nil {
		return doubtful, refusal
	}
	return nil, phrase.Refuse("No sheet of the workbook holds a map. Type a symbol in each wall's cell, or fill it with colour.")
}

func (t *Table) isMostlyTwoSymbols() bool {
	var first, second int
	for _, n := range t.Counts {
		first, second = max(first, n), max(second, min(first, n))
	}
	return len(t.Rows) > 1 && (first+second)*3 > len(t.Rows)*t.Cols()*2
}

func (w *workbook) readSheet(index int, name string, opts Options) (*Table, error) {
	s, err := w.styledCells(index)
	if err != nil {
		return nil, err
	}
	rows, err := w.GetRows(name, excelize.Options{RawCellValue: true})
	if err != nil {
		return nil, phrase.Refuse("The sheet %s is damaged. Save the workbook again and send that.", phrase.Quote(name))
	}
	for r, values := range rows[:min(len(rows), len(s))] {
		for c, value := range values[:min(len(values), len(s[r]))] {
			s[r][c].value = strings.Join(strings.Fields(text.Normalize(value)), " ")
		}
	}
	notes := s.useFills()
	lines, headings := dropHeadings(s.lines())
	t, err := findRows(lines, tabs, opts, append(notes, headings...)...)
	if t == nil || err != nil {
		return nil, err
	}
	return finish(t, opts)
}

// styledCells returns a sheet's cells with their fills. excelize's own way to a
// cell's style allocates all cells before it, without limit.
func (w *workbook) styledCells(index int) (sheet, error) {
	var part struct {
		Cells []struct {
			Name  string `xml:"r,attr"`
			Style int    `xml:"s,attr"`
		} `xml:"sheetData>row>c"`
	}
	w.unmarshal(w.sheetPath(index), &part)
	rows, cols := 0, 0
	for _, c := range part.Cells {
		col, row, _ := excelize.CellNameToCoordinates(c.Name)
		rows, cols = max(rows, row), max(cols, col)
	}
	if w.cellsLeft -= rows * cols; w.cellsLeft < 0 || max(rows, cols) > draft.MaxSide {
		return nil, phrase.Refuse("The workbook is over the limit of 4,096 cells a side, or a million in all. " +
			"Save the map as CSV and send that.")
	}
	s, fills := newSheet(rows, cols), map[int]colour{}
	for _, c := range part.Cells {
		if _, known := fills[c.Style]; !known {
			fills[c.Style] = w.fill(c.Style)
		}
		col, row, err := excelize.CellNameToCoordinates(c.Name)
		if err != nil {
			return nil, phrase.Refuse("The workbook has cells with no address. Save it again, or as CSV, and send that.")
		}
		s[row-1][col-1].fill = fills[c.Style]
	}
	return s, nil
}

func (w *workbook) sheetPath(index int) string {
	var part struct {
		Links []struct {
			ID     string `xml:"Id,attr"`
			Target string `xml:"Target,attr"`
		} `xml:"Relationship"`
	}
	w.unmarshal("xl/_rels/workbook.xml.rels", &part)
	for _, link := range part.Links {
		if link.ID == w.WorkBook.Sheets.Sheet[index].ID {
			return path.Join("xl", strings.TrimPrefix(link.Target, "/xl/"))
		}
	}
	return ""
}

// unmarshal leaves v empty if a part of the workbook is missing or damaged.
func (w *workbook) unmarshal(name string, v any) {
	part, _ := w.Pkg.Load(name)
	data, _ := part.([]byte)
	_ = xml.Unmarshal(data, v)
}

func (w *workbook) fill(style int) colour {
	if w.Theme == nil { // excelize gives no colours without one
		w.Theme = excelize.NewFile().Theme
	}
	s, err := w.GetStyle(style)
	if err != nil || len(s.Fill.Color) == 0 || s.Fill.Type == "pattern" && s.Fill.Pattern == 0 {
		return white
	}
	return parseColour(s.Fill.Color[0])
}
