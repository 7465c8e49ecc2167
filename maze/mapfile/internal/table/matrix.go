package table

import (
	"regexp"
	"strings"

	"mazebot/maze/mapfile/internal/text"
)

var (
	continuation = regexp.MustCompile(`([\d;,]) *\.\.\. *\n`)
	twoValues    = regexp.MustCompile(`^\s*(?:-?[\d.]+(?:e[+-]\d+)?|'.'|".")[ \t,]+(?:-?\d|'.'|".")`)
)

// readMatrix reads rows that share one pair of brackets, each on its own line or
// ended by a semicolon, as in MATLAB or a flat array in C.
//
//	A = [1 0 1; 1 0 1]
func readMatrix(s *scan, opts Options) (*Table, span, error) {
	var best span
	for _, g := range s.groups {
		body := strings.Trim(s.inside(g), " \t\n;")
		if g.end-g.start > best.end-best.start && strings.ContainsAny(body, ";\n") && twoValues.MatchString(sample(body)) {
			best = g
		}
	}
	for _, open := range s.unclosed {
		if rest := s.code[open.start+1:]; best.end == 0 && s.code[open.start] != '(' && twoValues.MatchString(sample(rest)) {
			return nil, span{}, neverClosed(open.line)
		}
	}
	if best.end == 0 {
		return nil, span{}, nil
	}
	var rows []text.Line
	number := best.line
	for line := range strings.Lines(continuation.ReplaceAllString(s.inside(best), "$1\r")) {
		for row := range strings.SplitSeq(line, ";") {
			number += strings.Count(row, "\r")
			if row = strings.Join(strings.Fields(row), " "); row != "" && len(rows) <= text.MaxLines {
				rows = append(rows, text.Line{Number: number, Text: row})
			}
		}
		number++
	}
	symbols := newSymbols()
	t := &Table{}
	for _, row := range rows {
		t.Rows = append(t.Rows, Row{row.Number, symbols.groupCells(row.Text)})
	}
	t.Names = symbols.names
	return t, best, symbols.checkNoDots(t.Rows)
}
