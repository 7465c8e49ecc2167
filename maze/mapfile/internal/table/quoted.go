package table

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"mazebot/maze/mapfile/internal/text"
)

// readQuotedRows reads rows that are strings in a program, or the lines of one string.
//
//	maze = ["# ###",
//	        "#   #"]
func readQuotedRows(s *scan, opts Options) (*Table, span, error) {
	var best, run []span
	for i, str := range s.strings {
		if utf8.RuneCountInString(canonical(s.code[str.start:str.end])) == 1 && !strings.Contains(s.inside(str), "  ") {
			continue // a square, such as "1.0"
		}
		if i == 0 || len(run) == 0 || !s.continues(run, str) {
			run = nil
		}
		if run = append(run, str); s.weight(run) > 0 && s.weight(best) == 0 || len(best) > 0 && best[0] == run[0] {
			best = run
		}
	}
	if best == nil {
		return nil, span{}, nil
	}
	var lines []text.Line
	for _, str := range best {
		row := s.inside(str)
		if unescaped, err := strconv.Unquote(`"` + row + `"`); err == nil {
			row = unescaped
		}
		lines = append(lines, stringLines(row, str.line)...)
	}
	t, err := findRows(lines, detectSeparator(lines), opts)
	return t, span{start: best[0].start, end: best[len(best)-1].end}, err
}

// continues reports whether a string is joined to a run of them as the others are.
func (s *scan) continues(run []span, str span) bool {
	last := run[len(run)-1]
	j := joint(s.code[last.end:str.start])
	if len(run) > 1 {
		return j == joint(s.code[run[0].end:run[1].start])
	}
	// Cells of a spreadsheet share a line, with no bracket around them.
	return str.depth == last.depth && (str.line > last.line || str.depth > 0) && !isProse(s.inside(last)) &&
		(j == "" || j == "+" || str.depth > 0 && str.end-str.start == last.end-last.start)
}

// weight is 1 once a run has enough rows to be a map.
func (s *scan) weight(run []span) int {
	if len(run) == 0 || len(run) > 3 {
		return min(len(run), 1)
	}
	first := s.inside(run[0])
	if len(run) == 1 && strings.Count(first, `\n`) >= 2 && !isProse(strings.ReplaceAll(first, `\n`, " ")) ||
		len(run) > 1 && len(first) > 2 && !isProse(s.inside(run[1])) && len(first) == len(s.inside(run[1])) || len(run) == 3 && len(first) > 2 {
		return 1
	}
	return 0
}
