package mapfile

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var rowLabel = regexp.MustCompile(`^(?i:\s*(?:row )?(\d{1,4}))(?:[:|] ?| )`)

// dropLabels blanks the row numbers of a printed map, and the column numbers above.
func (r *reader) dropLabels(lines []line) {
	label := func(i int) (value, end int) {
		m := rowLabel.FindStringSubmatch(lines[i].text[:min(len(lines[i].text), 20)])
		if m == nil {
			return -1, 0
		}
		value, _ = strconv.Atoi(m[1]) // at most four digits
		return value, len(m[0])
	}
	for top := range min(len(lines), 20) {
		first, _ := label(top)
		rows := 0
		for ; first >= 0 && first <= 1 && top+rows < len(lines); rows++ {
			if value, _ := label(top + rows); value != first+rows {
				break
			}
		}
		if rows < 4 {
			continue
		}
		for i := top; i < top+rows; i++ {
			_, end := label(i)
			lines[i].text = lines[i].text[end:]
		}
		if top > 0 && strings.Contains(strings.ReplaceAll(lines[top-1].text, " ", ""), "123") && !hasWord(lines[top-1].text) {
			lines[top-1].text = ""
		}
		r.noteLabels()
		return
	}
}

// dropLabelColumn removes the first column of a spreadsheet, if it counts the rows.
func (r *reader) dropLabelColumn(g grid) {
	if slices.ContainsFunc(g, func(w row) bool { return w.width() < 3 }) {
		return
	}
	var column []symbol
	for _, w := range g {
		column = append(column, w.trimmed()[0])
	}
	if len(column) < 4 || column[0] == 'A' || !r.symbols.ascending(column) {
		return
	}
	for i, w := range g {
		g[i].squares = w.squares[w.indent()+1:]
	}
	r.noteLabels()
}

func (r *reader) noteLabels() { r.note("Took the first column as row numbers.") }

// ascending reports the cells 0, 1, 2…, 1, 2, 3… or A, B, C….
func (t *symbols) ascending(squares []symbol) bool {
	first := squares[0]
	for i, q := range squares {
		switch {
		case first == 'A' && (i >= 26 || q == first+symbol(i)):
		case (first == '0' || first == '1') && t.names[q] == strconv.Itoa(int(first-'0')+i):
		default:
			return false
		}
	}
	return true
}
