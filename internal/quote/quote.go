// Package quote puts a user's text into a message so that it stays text.
package quote

import (
	"strings"
	"unicode"
)

const maxRunes = 40

// Code returns s, shortened, as a Markdown code span. Inside one Discord shows no
// markup, link or mention. Backticks, which would end the span, and control
// characters, which a terminal would obey, are replaced.
func Code(s string) string {
	var b strings.Builder
	n := 0
	for _, r := range s {
		if n++; n > maxRunes {
			b.WriteRune('…')
			break
		}
		switch {
		case r == '`':
			r = '\''
		case !unicode.IsPrint(r):
			r = unicode.ReplacementChar
		}
		b.WriteRune(r)
	}
	if n == 0 {
		return "` `"
	}
	return "`" + b.String() + "`"
}
