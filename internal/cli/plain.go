package cli

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"mazebot/commands"
)

// plain turns a reply's Markdown into a terminal's text, in which
// `/maze size:21` is mazebot maze --size 21.
func plain(markdown string) string {
	parts := strings.Split(markdown, "`")
	for i, part := range parts {
		if i%2 == 0 {
			parts[i] = strings.ReplaceAll(part, "**", "")
		} else {
			parts[i] = span(part)
		}
	}
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' {
			return unicode.ReplacementChar
		}
		return r
	}, strings.Join(parts, ""))
}

var shellSafe = regexp.MustCompile(`^[\w.,+-]+$`)

// span rewrites a command or its options, and puts anything else in quotes.
func span(code string) string {
	var words []string
	for i, field := range strings.Fields(code) {
		name, value, _ := strings.Cut(field, ":")
		switch {
		case i == 0 && slices.Contains([]string{"/maze", "/solve", "/play", "/help"}, field):
			words = append(words, "mazebot", field[1:])
		case !isOption(name):
			return `"` + code + `"`
		case value == "" || value == "true":
			words = append(words, "--"+name)
		case shellSafe.MatchString(value):
			words = append(words, "--"+name, value)
		default:
			words = append(words, "--"+name, "'"+value+"'")
		}
	}
	if words == nil {
		return `"` + code + `"`
	}
	return strings.Join(words, " ")
}

func isOption(name string) bool {
	return slices.ContainsFunc(slices.Concat(optionsOf("maze"), optionsOf("solve")), func(o commands.Option) bool { return o.Name == name })
}

var colourCode = regexp.MustCompile("\x1b\\[[0-9;]*m")

// drawingWidth returns the columns that a terminal drawing takes.
func drawingWidth(drawing string) int {
	first, _, _ := strings.Cut(drawing, "\n")
	return utf8.RuneCountInString(colourCode.ReplaceAllString(first, ""))
}
