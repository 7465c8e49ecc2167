package table

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"mazebot/maze/mapfile/internal/draft"
	"mazebot/maze/mapfile/internal/text"
)

// A separator is what stands between the squares of a row.
type separator byte

const (
	packed     separator = 0   // nothing: each character is a square
	spaces     separator = ' ' // any run of spaces and tabs
	tabs       separator = '\t'
	commas     separator = ','
	semicolons separator = ';'
	bars       separator = '|'
)

// maxCells is enough for a row of the largest size, indented and two characters a square.
const maxCells = 3 * draft.MaxSide

// split returns the cells of a line.
func (s *symbols) split(line string, sep separator) []Symbol {
	switch sep {
	case packed:
		return s.characters(strings.TrimRight(line, ",;"))
	case spaces, commas:
		line = strings.Trim(line, " \t;")
	}
	cells := make([]Symbol, 0, min(len(line)/2+1, maxCells))
	for start, i := 0, 0; i <= len(line) && len(cells) < maxCells; i++ {
		if i < len(line) && separator(line[i]) != sep && (sep != spaces || line[i] != '\t') {
			continue
		}
		switch cell := line[start:i]; {
		case len(cell) == 1 && cell[0] > ' ':
			cells = append(cells, Symbol(cell[0]))
		case sep != spaces || cell != "":
			cells = append(cells, s.of(strings.TrimSpace(cell)))
		}
		start = i + 1
	}
	return cells
}

func (s *symbols) characters(line string) []Symbol {
	cells := make([]Symbol, 0, min(len(line), maxCells))
	for i, r := range line[:min(len(line), utf8.UTFMax*maxCells)] {
		if r < utf8.RuneSelf {
			cells = append(cells, Symbol(r))
		} else {
			cells = append(cells, s.of(line[i:min(i+utf8.RuneLen(r), len(line))]))
		}
	}
	return cells
}

// detectSeparator lets the first lines that are not prose vote, by their length.
func detectSeparator(lines []text.Line) separator {
	const voters = 100
	var votes [utf8.RuneSelf]int
	var spaced []string
	count := 0
	for _, l := range lines {
		line := sample(strings.Trim(cutComment(l.Text), " "))
		if isProse(line) || isRule(line) && strings.Contains(line, "-+-") || isHeader(l) {
			continue
		}
		if strings.Contains(line, "██") { // mazebot's own drawing, which has spaces too
			return packed
		}
		sep := separatorOf(line)
		votes[sep] += utf8.RuneCountInString(line) - strings.Count(line, " ")
		if sep == spaces {
			spaced = append(spaced, line)
		}
		if count++; count == voters {
			break
		}
	}
	if best := separator(slices.Index(votes[:], slices.Max(votes[:]))); best != spaces {
		return best
	}
	return whiteSpaceSeparator(spaced)
}

var (
	// value matches a square of several characters, or of any one.
	value      = regexp.MustCompile(`^(?:[^,;]|-\d+|1[02-9]\d?|[2-9]\d\d?|["'].["']|-?\d\.\d*(?:[eE][+-]\d+)?|\pL{4,5})$`)
	barredBits = regexp.MustCompile(`[01] ?\| ?[01] ?\|`)
)

// separatorOf returns what one line seems to be separated by.
func separatorOf(line string) separator {
	for _, sep := range []separator{semicolons, commas} {
		if inner := strings.TrimSuffix(line, string(sep)); strings.Contains(inner, string(sep)) {
			return sep
		}
	}
	if barredBits.MatchString(line) {
		return bars
	}
	if (strings.ContainsAny(line, "|│║┃") || strings.Contains(line, "--")) && !strings.ContainsAny(line, "01") {
		return packed // line art
	}
	fields, values := strings.Fields(strings.TrimRight(line, ";,")), 0
	for _, f := range fields {
		if len(f) >= 3 && strings.Trim(f, f[:1]) == "" && f != "..." {
			return packed // a stretch of wall
		}
		if value.MatchString(f) {
			values++
		}
	}
	if values*3 < len(fields)*2 || len(fields) < 2 && !strings.Contains(line, "\t") {
		return packed
	}
	return spaces
}

// whiteSpaceSeparator decides whether the white space between single squares only
// separates them, or is also the floor.
func whiteSpaceSeparator(lines []string) separator {
	counts := map[string]int{}
	var tabbed, fields int
	var narrowGaps, wideGaps, longFields bool
	for _, line := range lines {
		if strings.Contains(strings.TrimSpace(line), "\t") {
			tabbed++
		}
		inLine := strings.Fields(line)
		for _, f := range inLine {
			counts[canonical(f)]++
			longFields = longFields || len(inLine) > 2 && utf8.RuneCountInString(f) > 1
		}
		fields += len(inLine)
		wideGaps = wideGaps || strings.Contains(line, "   ")
		narrowGaps = narrowGaps || len(inLine) > 2 && strings.Count(line, " ") < 2*(len(inLine)-1)
	}
	kinds := 0
	for name, n := range counts {
		if n >= 3 && n*10 >= fields || name == "." {
			kinds++
		}
	}
	switch {
	case counts["0"] > 0 && counts["1"] > 0 && counts["0"]+counts["1"] > counts["#"]:
		return spaces
	case tabbed*2 > len(lines):
		return tabs
	case longFields:
		return spaces
	case wideGaps && (narrowGaps || kinds < 2), kinds < 2 && counts["#"] > 2 && len(counts) <= 3 && counts["."] == 0:
		return packed
	}
	return spaces
}

// isHeader reports a line of one or two numbers that are not just 0s and 1s.
func isHeader(l text.Line) bool {
	n := len(parseNumbers(l))
	return n > 0 && n <= 2 && strings.ContainsAny(l.Text, "456789")
}

// isRule reports a line that is drawn under a title or between the rows of a table.
func isRule(line string) bool {
	return strings.Trim(line, "-=+:|_~* \t") == "" && strings.ContainsAny(line, "-=")
}
