package table

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"mazebot/internal/phrase"
	"mazebot/maze/mapfile/internal/text"
)

var (
	// rowNumber matches R's "[3,]", and "3", "row 3" or `"3"` with a separator.
	rowNumber = regexp.MustCompile(`(?i)^(?:\s*\[(\d{1,4}),\]|[\s,;]*"?(?:row ?_?|r)?(\d{1,4})"?(?:[,;\t]| ?[:|] ?| ))`)
	// columnNumber matches a heading such as "3", "V3", "col_3" or R's "[,3]".
	columnNumber = regexp.MustCompile(`^[\s,;|"]*(?:\[,|\pL{1,6}[ _]?)?(\d{1,4})[\]"]?`)
	digitRuler   = regexp.MustCompile(`^\s*0?123(?:4[\d ]*)?$`)
)

// cutRowNumber returns the number with which a line begins, or -1, and the rest of the line.
func cutRowNumber(line string) (int, string) {
	m := rowNumber.FindStringSubmatch(line[:min(len(line), 30)])
	if m == nil {
		return -1, line
	}
	number, _ := strconv.Atoi(m[1] + m[2]) // at most four digits
	return number, line[len(m[0]):]
}

// columnNumbers returns the first and the count of a line's numbers, if it has
// nothing else and they go up by one.
func columnNumbers(line string) (first, count int) {
	line = strings.TrimRight(line, " \t,;|\\")
	for ; line != ""; count++ {
		m := columnNumber.FindStringSubmatch(line[:min(len(line), 30)])
		if m == nil {
			return 0, 0
		}
		number, _ := strconv.Atoi(m[1]) // at most four digits
		if count == 0 {
			first = number
		}
		if line = line[len(m[0]):]; number != first+count {
			return 0, 0
		}
	}
	return first, count
}

// dropHeadings removes the row and column numbers that spreadsheets, pandas and R
// write beside a map.
func dropHeadings(lines []text.Line) ([]text.Line, []phrase.Text) {
	const reach = 100 // lines in which the map must begin
	lines = slices.Clone(lines)
	var notes []phrase.Text
	for top := 0; top < min(len(lines), reach); top++ {
		heading := top+1 < len(lines) && isHeading(lines[top].Text, lines[top+1].Text, numberedRows(lines, top+1) > 1)
		if heading {
			notes = append(notes, phrase.Sprintf("Took line %d as column numbers.", lines[top].Number))
			lines = slices.Delete(lines, top, top+1)
		}
		rows := numberedRows(lines, top)
		if first, _ := cutRowNumber(lines[top].Text); rows >= 4 || rows == 3 && first == 0 || rows > 1 && heading {
			for i := top; i < top+rows; i++ {
				_, lines[i].Text = cutRowNumber(lines[i].Text)
			}
			notes = append(notes, phrase.Sprintf("Took the first column as row numbers."))
		}
		if notes != nil {
			break
		}
	}
	return lines, notes
}

// isHeading reports whether a line numbers the columns of the next.
func isHeading(line, next string, numberedRows bool) bool {
	if numberedRows {
		_, next = cutRowNumber(next)
	}
	first, count := columnNumbers(line)
	cells := max(len(strings.Fields(next)), 1+strings.Count(next, ","), 1+strings.Count(next, ";"), 1+strings.Count(next, "\t"))
	switch {
	case digitRuler.MatchString(sample(line)):
		return numberedRows || len(strings.TrimSpace(line)) > 4
	case first > 1 || count < 2 || isProse(next):
		return false
	case numberedRows:
		return count >= min(cells, 3)
	}
	return count > 4 || count == cells && (count == 4 || strings.ContainsAny(line, "[Vv"))
}

// numberedRows returns how many lines from the top count up from 0 or 1. It is 0
// if the map goes on above or below them, since the numbers are then squares.
func numberedRows(lines []text.Line, top int) int {
	first, _ := cutRowNumber(lines[top].Text)
	end := top
	for ; end < len(lines) && (first == 0 || first == 1); end++ {
		if number, rest := cutRowNumber(lines[end].Text); number != first+end-top || len(rest) < 3 || hasWord(sample(rest)) && isProse(rest) && end == top {
			break
		}
	}
	isRow := func(i int) bool {
		if i < 0 || i >= len(lines) || len(lines[i].Text) < len(lines[top].Text)-1 || isProse(lines[i].Text) {
			return false
		}
		number, _ := cutRowNumber(lines[i].Text)
		_, headings := columnNumbers(lines[i].Text)
		return number >= 0 && headings < 2
	}
	if end-top < 5 && (isRow(top-1) || isRow(end)) {
		return 0
	}
	return end - top
}
