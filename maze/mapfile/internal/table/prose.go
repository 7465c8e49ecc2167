package table

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"mazebot/maze/mapfile/internal/text"
)

// sampleBytes is how much of a long line is enough to tell what it is.
const sampleBytes = 200

func sample(line string) string { return line[:min(len(line), sampleBytes)] }

// notSquares matches what is no word, but is not squares either.
var notSquares = regexp.MustCompile(strings.Join([]string{
	`[(\[{]\d+, ?\d+[)\]}]`,                   // a point
	`^\s*[A-Za-z][ :=]+\d{1,4}, ?\d{1,4}\s*$`, // an end, as "S: 5,1"
	`^\s*\d{4}[-/.]\d\d?[-/.]\d\d?\b`,         // a date
	`^\s*\d\d?[-/.]\d\d?[-/.](19|20)\d\d\b`,   // a date
	`^\s*(//|/\*|[#%] [^#%]*[2-9]\d*[x×]\d+)`, // a comment
	text.Undecodable,
}, "|"))

// isProse reports whether a line reads as text. A row may too, if its letters
// happen to spell something. A word or two over and over are squares, as in
// "True False True".
func isProse(line string) bool {
	line = sample(line)
	words := strings.FieldsFunc(line, func(r rune) bool { return !unicode.IsLetter(r) })
	words = slices.DeleteFunc(words, func(w string) bool { return !hasWord(w) })
	count := len(words)
	slices.Sort(words)
	return count > 0 && (count < 3 || len(slices.Compact(words)) > 2) ||
		notSquares.MatchString(strings.ToValidUTF8(line, ""))
}

// hasWord reports three different letters in a row, which squares seldom are.
func hasWord(s string) bool {
	var a, b rune
	for _, r := range s {
		switch {
		case !unicode.IsLetter(r):
			a, b = 0, 0
		case a != 0 && a != b && b != r && a != r:
			return true
		default:
			a, b = b, r
		}
	}
	return false
}

// cutComment removes a comment from the end of a row. Since # and % may be walls,
// they start one only between digits and a word.
func cutComment(line string) string {
	if at := strings.Index(line, "//"); at > 0 && strings.TrimSpace(line[:at]) != "" {
		return strings.TrimRight(line[:at], " \t")
	}
	for _, marker := range []byte{'#', '%'} {
		at := strings.IndexByte(line, marker)
		if at > 1 && line[at-1] <= ' ' && strings.ContainsAny(line[:at], "01") && hasWord(sample(line[at:])) {
			return strings.TrimRight(line[:at], " \t")
		}
	}
	return line
}
