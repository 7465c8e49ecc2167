package table

import (
	"strings"

	"mazebot/internal/read/draft"
	"mazebot/internal/read/text"
	"mazebot/internal/stat"
)

var errList = draft.RefuseList("rooms, coordinates, links or single values")

// listHeader matches the start of a table that has a line for each room or square. Such a
// table could pass for a narrow map.
var listHeader = text.Pattern(`(?im)\A\s*(?:` +
	`(?:[\w" ]*[,;\t])*? *"?(?:cell|room|id|node|y|col|column)"? *` + // cell,E,W,N,S as pyamaze saves it
	`(?:[,;\t] *"?(?:[nsew]|north|south|east|west|up|down|left|right|top|bottom)"? *){4}(?:[,;\t].*)?|` +
	`"?\(\d+, ?\d+\)"?(?:[,;\t] ?[01]){4}|` + // the same with no header
	`(?:\pL ?(?::|->) ?\pL(?:[, ]+\pL)* *\n){3}.*|` + // A: B C
	`"?(?:x"?[,;\t] *"?y|row"?[,;\t] *"?col(?:umn)?)"?(?:[,;\t] *"?\pL{3,}"?)*` + // x,y,wall
	`) *$`)

var fewNumbers = text.Pattern(`^[\s(\["]*-?\d{1,3}(?:[-\s,;:>()\[\]"]+\d{1,3}){0,3}[\s,;)\]"]*$`)

// isList reports whether most lines of a text are one value, or a few numbers that are not a map's usual 0 to 3.
// To fix the line that a refusal blames would not help such a text.
func isList(source string) bool {
	lines, _ := text.Lines(source[:min(len(source), 1<<12)], 1) // too short to have too many
	listed := stat.Count(lines, func(l text.Line) bool {
		return (len(l.Text) <= 2 || strings.ContainsAny(l.Text, "456789")) && fewNumbers().MatchString(l.Text)
	})
	return listed >= 4 && listed*2 > len(lines)
}
