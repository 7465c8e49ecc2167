package table

import (
	"slices"
	"strings"
	"unicode/utf8"

	"mazebot/internal/read/draft"
	"mazebot/internal/read/text"
)

// A separator is what stands between the squares of a row.
type separator byte

const (
	packed     separator = 0   // nothing: each character is a square
	unknown    separator = 1   // to be detected
	spaces     separator = ' ' // any run of spaces and tabs
	tabs       separator = '\t'
	commas     separator = ','
	semicolons separator = ';'
)

// maxCells is enough for a row of the largest size, indented and two characters a square.
const maxCells = 3 * draft.MaxSide

var withoutSeparators = strings.NewReplacer(" ", "", "\t", "", ",", "", ";", "", "[", "", "]", "", "{", "", "}", "")

// split returns the cells of a line.
func (s *symbols) split(line string, sep separator) []Symbol {
	if sep == packed {
		return s.characters(strings.TrimRight(line[:min(len(line), utf8.UTFMax*maxCells)], ",;"))
	}
	if sep == spaces || sep == commas {
		line = strings.Trim(line, " \t;")
	}
	cells := make([]Symbol, 0, min(len(line)/2+1, maxCells))
	for start, i := 0, 0; i <= len(line) && len(cells) < maxCells; i++ {
		if i < len(line) && separator(line[i]) != sep && (sep != spaces || line[i] != '\t') {
			continue
		}
		if cell := line[start:i]; len(cell) == 1 && cell[0] > ' ' {
			cells = append(cells, Symbol(cell[0]))
		} else if sep != spaces || cell != "" {
			cells = append(cells, s.of(strings.TrimSpace(cell)))
		}
		start = i + 1
	}
	return cells
}

func (s *symbols) characters(line string) []Symbol {
	cells := make([]Symbol, 0, len(line))
	for _, r := range line {
		if r < utf8.RuneSelf {
			cells = append(cells, Symbol(r))
		} else {
			cells = append(cells, s.of(string(r)))
		}
	}
	return cells
}

// detectSeparator lets the first lines that are not prose vote, by their length.
func detectSeparator(lines []text.Line) separator {
	const voters = 50
	var votes [utf8.RuneSelf]int
	var spaced []string
	for i, count := 0, 0; i < len(lines) && count < voters; i++ {
		line := strings.Trim(cutComment(lines[i].Text), " ")
		isLine := line == "" || strings.Trim(line, "-_=+ ") == "" && strings.ContainsAny(line, "-_=")
		if isProse(line) || isLine || len(line) < 6 && strings.ContainsAny(line, "456789") {
			continue
		}
		if line = sample(line); isDrawing().MatchString(line) {
			return packed
		}
		sep := separatorOf(line)
		votes[sep] += utf8.RuneCountInString(line) - strings.Count(line, " ")
		if count++; sep == spaces {
			spaced = append(spaced, line)
		}
	}
	if best := separator(slices.Index(votes[:], slices.Max(votes[:]))); best != spaces {
		return best
	}
	return whiteSpaceSeparator(spaced)
}

// isDrawing matches a line of art, or of mazebot's own blocks. Both have spaces too.
var isDrawing = text.Pattern(`██|^[|│║┃][^-01]*$|^[+o.]---?[+o.]`)

// value matches a square that may stand between spaces.
var value = text.Pattern(`^(?:.|-\d+|1[02-9]\d?|[2-9]\d\d?|["'].["']|-?\d\.\d*(?:[eE][+-]\d+)?|\pL{4,5})$`)

// separatorOf returns what one line seems to be separated by.
func separatorOf(line string) separator {
	for _, sep := range []separator{semicolons, commas} {
		if strings.Contains(strings.TrimSuffix(line, string(sep)), string(sep)) {
			return sep
		}
	}
	fields := strings.Fields(strings.TrimRight(line, ";,"))
	isStretch := func(f string) bool { return len(f) > 2 && strings.Trim(f, f[:1]) == "" && f != "..." }
	if slices.ContainsFunc(fields, isStretch) || len(fields) < 2 && !strings.Contains(line, "\t") {
		return packed
	}
	if all := len(fields); len(slices.DeleteFunc(fields, value().MatchString))*3 > all {
		return packed
	}
	return spaces
}

// whiteSpaceSeparator decides whether the white space between single squares only
// separates them, or is the floor too.
func whiteSpaceSeparator(lines []string) separator {
	all := strings.Join(lines, "\n")
	fields, counts, common := strings.Fields(all), map[string]int{}, 0
	for _, f := range fields {
		name := canonical(f)
		if counts[name]++; counts[name] == max(len(fields)/10, 3) {
			common++
		}
	}
	switch hasFloor := common > 1 || counts["."]+counts["0"]+counts["•"] > 0; {
	case counts["0"] > 0 && counts["1"] > 0 && counts["0"]+counts["1"] > counts["#"]:
		return spaces
	case strings.Count(all, "\t")*2 > len(fields):
		return tabs
	case strings.Contains(all, "   ") && (!hasFloor || oneSpaceApart().MatchString(all)), !hasFloor && counts["1"] == 0:
		return packed
	}
	return spaces
}

var oneSpaceApart = text.Pattern(`(?:^|\s)\S \S(?:\s|$)`)

// pairRows matches three or more rows that have two characters for each square, and a space between squares.
var pairRows = text.Pattern(`(?m)(?:^ *(?:[^\s\d,;]{2} ){2,}[^\s\d,;]{2} *(?:\n|\z)){3,}`)

var pairCell = text.Pattern(`\.(\S)|(\S)\S`)

// halvePairs gives each square of such rows one character: "## .. S." becomes "# . S". Read as
// they stand, the spaces would be corridors through every wall.
func halvePairs(source string) string {
	// The floor tells them from a drawing in which a wall is two characters wide and a space is floor.
	if head := source[:min(len(source), 1<<12)]; !strings.Contains(head, " .. ") || !pairRows().MatchString(head) {
		return source
	}
	return pairRows().ReplaceAllStringFunc(source, func(rows string) string {
		return pairCell().ReplaceAllString(rows, "$1$2")
	})
}
