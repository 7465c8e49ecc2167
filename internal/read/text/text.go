// Package text turns a file's bytes into numbered lines of plain characters.
package text

import (
	"bytes"
	"regexp"
	"strings"
	"sync"
	"unicode"

	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"mazebot/internal/phrase"
)

// Undecodable stands for bytes that are not UTF-8. A title may hold it; a map may not.
const Undecodable = "\uFFFD"

// Decode reads UTF-8, or UTF-16 with a byte order mark, and normalises it.
func Decode(data []byte) (string, error) {
	for magic, name := range documents {
		if bytes.HasPrefix(data, []byte(magic)) {
			return "", phrase.Refuse("The file is %s. Send the map as plain text, CSV, xlsx or a screenshot.", name)
		}
	}
	if otherPicture().Match(data[:min(len(data), 12)]) {
		return "", phrase.Refuse("The file is a picture in a format that cannot be read, such as HEIC, AVIF or TIFF. " +
			"Send a screenshot of it.")
	}
	data, _, err := transform.Bytes(encoding.BOMOverride(transform.Nop), data)
	if err != nil || bytes.IndexByte(data, 0) >= 0 {
		return "", phrase.Refuse("The file is neither text nor a PNG, GIF, BMP, WebP or JPEG picture. " +
			"If it is text, save it as UTF-8 and send it again.")
	}
	s := Normalize(string(data))
	if strings.TrimSpace(s) == "" {
		return "", phrase.Refuse("The file is empty. Send one with rows of 0 (open) and 1 (wall).")
	}
	return s, nil
}

// otherPicture matches the start of a TIFF, and of the container that HEIC and AVIF share with videos.
var otherPicture = Pattern(`^(?s:II\*\x00|MM\x00\*|\x00\x00..ftyp(?:hei|hev|mif|msf|avi))`)

var documents = map[string]string{
	"\xD0\xCF\x11\xE0": "an old or encrypted Office file", "%PDF-": "a PDF", `{\rtf`: "rich text",
	"<svg": "an SVG drawing", "<?xml": "an SVG drawing or other XML",
}

var (
	// shortcodes are what Discord puts on the clipboard for the emoji of a grid.
	shortcodes = strings.NewReplacer(
		":black_large_square:", "⬛", ":white_large_square:", "⬜", ":green_square:", "🟩",
		":red_square:", "🟥", ":blue_square:", "🟦", ":yellow_square:", "🟨",
	)
	// controlCode matches what a program prints to colour a terminal, clear it or move its cursor.
	controlCode = Pattern(`\x1b(?:\[[0-9;?]*[A-Za-z]|c)`)
)

// Normalize gives text plain line ends, spaces and digits. It
// removes a terminal's control codes, and makes bytes that are not UTF-8 Undecodable.
func Normalize(s string) string {
	s = strings.ReplaceAll(s, "\r\n", "\n")
	if strings.Contains(s, "_square:") {
		s = shortcodes.Replace(s)
	}
	for i := range len(s) {
		if c := s[i]; c-' ' > '~'-' ' && c != '\n' {
			return strings.Map(plainRune, controlCode().ReplaceAllLiteralString(s, ""))
		}
	}
	return s
}

func plainRune(r rune) rune {
	switch {
	case r >= ' ' && r <= '~', r == '\n', r == '\t':
		return r
	case r == '\r', r == '\f', r == '\u0085', r == '\u2028', r == '\u2029':
		return '\n'
	case r >= '！' && r <= '～':
		return r - '！' + '!'
	case r == '“', r == '”': // as a phone types them
		return '"'
	case r == '‘', r == '’':
		return '\''
	case r == '−':
		return '-'
	case unicode.IsSpace(r):
		return ' '
	case r == '\x1a', unicode.In(r, unicode.Cf, unicode.Variation_Selector):
		return -1 // DOS's end of file, and characters that take no room
	}
	return r
}

// DropAccent returns a text in which a letter has lost its last accent, or "" if that has none.
func DropAccent(s string, letter rune) string {
	parts := []rune(norm.NFD.String(string(letter)))
	if last := len(parts) - 1; unicode.Is(unicode.Mn, parts[last]) {
		return norm.NFC.String(strings.ReplaceAll(norm.NFC.String(s), string(letter), string(parts[:last])))
	}
	return ""
}

// A Line is a line of the file, or a part of one.
type Line struct {
	Number int // from 1
	Text   string
}

// MaxLines is the limit on the lines outside an array.
const MaxLines = 20_000

// Lines returns the lines that are not empty, without a chat's quotation and code
// marks. The text begins on line first of the file.
func Lines(s string, first int) ([]Line, error) {
	var lines []Line
	number := first
	for l := range strings.SplitSeq(s, "\n") {
		if l = unfence(strings.TrimPrefix(l, "> ")); l != "" {
			lines = append(lines, Line{number, l})
		}
		if number++; len(lines) > MaxLines {
			return nil, phrase.Refuse("The file has over 20,000 lines, and the limit for a map is " +
				"4,096 squares a side. Send a smaller one.")
		}
	}
	return lines, nil
}

// fence matches the marks that open or close a code block or a string of several
// lines. A row may share its line with them.
var fence = Pattern("^\\s*```[a-w][a-z+]*\\s*$|```|\"\"\"|'''|^`|`;?$|(= )`")

func unfence(line string) string {
	if strings.Contains(line, "`") || strings.Contains(line, `"""`) || strings.Contains(line, "'''") {
		return fence().ReplaceAllString(line, "$1")
	}
	return line
}

// Pattern returns a regular expression that is compiled when it is first used, so that it does not slow every start.
func Pattern(expr string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expr) })
}
