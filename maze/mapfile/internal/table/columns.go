package table

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"mazebot/maze/mapfile/internal/text"
)

var matlabColumns = regexp.MustCompile(`^\s*Columns? (\d{1,4})(?: (?:through|and|to) (\d{1,4}))?:?\s*$`)

// readColumnBlocks reads a wide matrix that MATLAB, Octave, pandas or R has printed
// as several blocks of columns, one below the other.
//
//	Columns 1 through 3           0  1  2 \
//	   1   0   1               0  1  0  1
//	Columns 4 through 5           3  4
//	   1   1                   0  1  1
func readColumnBlocks(source string, opts Options) (*Table, error) {
	lines, err := text.Lines(source, 1)
	if err != nil {
		return nil, err
	}
	lines = slices.DeleteFunc(lines, func(l text.Line) bool { return strings.TrimSpace(l.Text) == "" })
	top := slices.IndexFunc(lines, func(l text.Line) bool { _, count := blockHeading(l); return count > 2 })
	if top < 0 {
		return nil, nil
	}
	heading := lines[top]
	first, count := blockHeading(heading)
	height := slices.IndexFunc(lines[top+1:], func(l text.Line) bool { n, c := blockHeading(l); return c > 0 && n == first+count })
	if first > 1 || height < 1 {
		if matlabColumns.MatchString(heading.Text) || strings.HasSuffix(strings.TrimSpace(heading.Text), `\`) {
			return nil, incomplete(heading.Number)
		}
		return nil, nil
	}
	rows, end, err := joinBlocks(lines, top, height)
	if err != nil {
		return nil, err
	}
	t, err := findRows(rows, spaces, opts)
	return withLines(t, lines[:top], lines[end:]), err
}

// blockHeading returns the first and the count of the columns that a line announces.
func blockHeading(l text.Line) (first, count int) {
	m := matlabColumns.FindStringSubmatch(sample(l.Text))
	if m == nil {
		if !strings.HasPrefix(l.Text, " ") {
			return 0, 0
		}
		return columnNumbers(l.Text)
	}
	first, _ = strconv.Atoi(m[1]) // at most four digits
	last, _ := strconv.Atoi(m[2])
	return first, max(last, first) - first + 1
}

// joinBlocks puts the blocks from a heading on side by side, and returns where they end.
func joinBlocks(lines []text.Line, top, height int) (rows []text.Line, end int, err error) {
	cells := make([][]string, height)
	next, _ := blockHeading(lines[top])
	for end = top; end < len(lines); end += 1 + height {
		first, count := blockHeading(lines[end])
		if count == 0 || first != next {
			break
		}
		if next += count; end+height >= len(lines) {
			return nil, 0, incomplete(lines[end].Number)
		}
		for i, l := range lines[end+1:][:height] {
			fields := strings.Fields(strings.TrimRight(l.Text, ` \`))
			if !matlabColumns.MatchString(lines[end].Text) && len(fields) > 0 {
				fields = fields[1:] // the row's number
			}
			if len(fields) != count {
				return nil, 0, wrongLength(l.Number, len(fields), count)
			}
			cells[i] = append(cells[i], strings.Join(fields, " "))
		}
	}
	last := lines[end-1-height]
	if strings.HasSuffix(strings.TrimSpace(last.Text), `\`) || end < len(lines) && isLaterBlock(lines[end], next) {
		return nil, 0, incomplete(last.Number)
	}
	for i, l := range lines[top+1:][:height] {
		rows = append(rows, text.Line{Number: l.Number, Text: strings.Join(cells[i], " ")})
	}
	return rows, end, nil
}

func isLaterBlock(l text.Line, nextColumn int) bool {
	first, count := blockHeading(l)
	return count > 0 && first > nextColumn
}
