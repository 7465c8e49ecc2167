package table

import (
	"bytes"
	"cmp"
	"encoding/hex"
	"regexp"
	"strings"

	"github.com/xuri/excelize/v2"

	"mazebot/internal/phrase"
	"mazebot/maze/mapfile/internal/draft"
	"mazebot/maze/mapfile/internal/text"
)

// IsWorkbook reports whether a file is a zip archive, as an xlsx workbook is.
func IsWorkbook(data []byte) bool { return bytes.HasPrefix(data, []byte("PK\x03\x04")) }

// ReadWorkbook reads the first sheet that holds a map. A row's line is its number in the sheet.
func ReadWorkbook(data []byte, opts Options) (t *Table, err error) {
	const maxUnzipped, maxCells = 16 << 20, 500_000
	damaged := phrase.Refuse("The file is an archive or a document, but no xlsx workbook that can be read. " +
		"Save the map as xlsx, CSV or plain text and send that.")
	tooLarge := phrase.Refuse("The workbook is over the limit of 16 MiB unzipped, 4,096 cells a side or " +
		"500,000 cells in all. Save the map as CSV and send that.")
	defer func() {
		if recover() != nil { // excelize trusts a file's indexes and colours
			t, err = nil, damaged
		}
	}()
	limits := excelize.Options{UnzipSizeLimit: maxUnzipped, UnzipXMLSizeLimit: maxUnzipped, RawCellValue: true}
	f, err := excelize.OpenReader(bytes.NewReader(data), limits)
	if err != nil && strings.Contains(err.Error(), "unzip size exceeds") {
		return nil, tooLarge
	} else if err != nil || f.SheetCount == 0 {
		return nil, damaged
	}
	defer f.Close()
	rows, cols := extent(f)
	for i, name := range f.GetSheetList() {
		if max(rows, cols) > draft.MaxSide || (i+1)*rows*cols > maxCells {
			return nil, tooLarge
		}
		if t, err = readSheet(f, name, rows, cols).table(opts); t != nil && i > 0 {
			t.note("Read the sheet %s, the first that holds a map.", phrase.Quote(name))
		}
		if t != nil || err != nil {
			return t, err
		}
	}
	return nil, phrase.Refuse("No sheet of the workbook holds a map. Type a symbol in each wall's cell, or colour it.")
}

var cellAddress = regexp.MustCompile(`\sr\s*=\s*["']([A-Za-z$]*)([^"']*)`)

// extent returns how far any sheet's cells reach. excelize does not tell this for
// empty cells, and would allocate all that lie before a distant one.
func extent(f *excelize.File) (rows, cols int) {
	f.Pkg.Range(func(_, part any) bool {
		if data, _ := part.([]byte); bytes.Contains(data, []byte("sheetData")) {
			for _, m := range cellAddress.FindAllSubmatch(data, -1) {
				col, row, err := excelize.CellNameToCoordinates(cmp.Or(string(m[1]), "A") + string(m[2]))
				if rows, cols = max(rows, row), max(cols, col); err != nil {
					rows = excelize.TotalRows
				}
			}
		}
		return true
	})
	return rows, cols
}

func readSheet(f *excelize.File, name string, rows, cols int) worksheet {
	if f.Theme == nil { // excelize gives no colours without one
		f.Theme = excelize.NewFile().Theme
	}
	values, _ := f.GetRows(name) // a damaged sheet has none
	s, fills := make(worksheet, rows), map[int]colour{}
	for r := range s {
		s[r] = make([]cell, cols)
		for c := range cols {
			if r < len(values) && c < len(values[r]) && strings.TrimSpace(values[r][c]) != "" {
				s[r][c] = cell{strings.Join(strings.Fields(text.Normalize(values[r][c])), " "), white}
				continue
			}
			address, _ := excelize.CoordinatesToCellName(c+1, r+1)
			id, _ := f.GetCellStyle(name, address)
			if _, known := fills[id]; !known {
				fills[id] = fillOf(f, id)
			}
			s[r][c].fill = fills[id]
		}
	}
	return s
}

func fillOf(f *excelize.File, id int) colour {
	style, err := f.GetStyle(id)
	const none, solid = 0, 1 // patterns
	switch {
	case err != nil, style.Fill.Type == "pattern" && style.Fill.Pattern == none:
		return white
	case len(style.Fill.Color) == 0 && style.Fill.Pattern == solid:
		return colour{} // a solid fill is black unless it names a colour
	case len(style.Fill.Color) == 0:
		return white
	}
	digits := style.Fill.Color[0]
	rgb, err := hex.DecodeString(digits[max(len(digits)-6, 0):])
	if err != nil || len(rgb) != 3 {
		return white
	}
	return colour{int(rgb[0]), int(rgb[1]), int(rgb[2])}
}
