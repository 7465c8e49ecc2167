package mapfile

import (
	"regexp"
	"strconv"

	"mazebot/internal/quote"
	"mazebot/maze"
)

var point = regexp.MustCompile(`^\s*[(\[{<]?\s*(\d{1,9})(?:\s*[,;]\s*|\s+)(\d{1,9})\s*[)\]}>]?\s*$`)

// ParsePoint reads "row,col" as people type it, with or without spaces and
// brackets. Anything else gives an *Error.
func ParsePoint(text string) (maze.Point, error) {
	m := point.FindStringSubmatch(normalize(text))
	if m == nil {
		return maze.Point{}, refuse("%s is not a square. Write `row,col`, counting from 0 at the top left, such as `2,0`.", quote.Code(text))
	}
	row, _ := strconv.Atoi(m[1]) // at most nine digits
	col, _ := strconv.Atoi(m[2])
	return maze.Point{Row: row, Col: col}, nil
}
