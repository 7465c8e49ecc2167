package table

import (
	"regexp"
	"slices"
	"strings"

	"mazebot/maze/mapfile/internal/text"
)

var (
	delimiterRow = regexp.MustCompile(`^\s*\|?(?:\s*:?-+:?\s*\|){2,}(?:\s*:?-+:?\s*)?\s*$`)
	emphasis     = regexp.MustCompile("^(?:\\*\\*(.+)\\*\\*|__(.+)__|`(.+)`|\\\\(.)|&nbsp;)$")
)

// readMarkdown reads a Markdown table. Its header may be empty, number the
// columns, or be the map's first row.
//
//	|   | 0 | 1 |
//	|---|---|---|
//	| 0 | # | . |
func readMarkdown(source string, opts Options) (*Table, error) {
	if !strings.Contains(source, "|") {
		return nil, nil
	}
	lines, err := text.Lines(source, 1)
	if err != nil {
		return nil, err
	}
	for top := 0; top+2 < len(lines); top++ {
		end := tableEnd(lines, top)
		if end == top {
			continue
		}
		rows := slices.Concat(lines[top:top+1], lines[top+2:end])
		for i, l := range rows {
			rows[i].Text = tabSeparated(l.Text)
		}
		if _, count := columnNumbers(rows[0].Text); strings.TrimSpace(rows[0].Text) == "" || count > 2 && numberedRows(rows, 1) < 2 {
			rows = rows[1:]
		}
		rows, notes := dropHeadings(rows)
		if t, err := findRows(rows, tabs, opts, notes...); t != nil || err != nil {
			return withLines(t, lines[:top], lines[end:]), err
		}
		top = end - 1
	}
	return nil, nil
}

// tableEnd returns where the table that begins on a line ends, or top if none
// begins there. Line art has rows like a delimiter row too, but not a bar for every cell.
func tableEnd(lines []text.Line, top int) int {
	bars := strings.Count(lines[top+1].Text, "|")
	if bars != strings.Count(lines[top].Text, "|") || !delimiterRow.MatchString(lines[top+1].Text) ||
		top > 0 && lines[top-1].Number+1 == lines[top].Number && isRule(lines[top-1].Text) {
		return top
	}
	end := top + 2
	for ; end < len(lines) && strings.Contains(lines[end].Text, "|") && lines[end].Number == lines[end-1].Number+1; end++ {
		if strings.Contains(lines[end].Text, "--") {
			return top
		}
	}
	if end == top+2 {
		return top
	}
	return end
}

func tabSeparated(row string) string {
	cells := strings.Split(strings.TrimSuffix(strings.TrimPrefix(strings.TrimSpace(row), "|"), "|"), "|")
	for i, cell := range cells {
		if cells[i] = strings.TrimSpace(cell); len(cells[i]) > 1 {
			cells[i] = emphasis.ReplaceAllString(cells[i], "$1$2$3$4")
		}
	}
	return strings.Join(cells, "\t")
}

// withLines adds the lines that a form kept from findRows to those around a table, if there is one.
func withLines(t *Table, lines ...[]text.Line) *Table {
	if t != nil {
		t.Around = append(t.Around, slices.Concat(lines...)...)
	}
	return t
}
