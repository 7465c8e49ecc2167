// Package phrase builds messages that read well both in a chat and in a terminal.
// An option is `wall:0` in one and --wall 0 in the other, and a user's own text
// stays text in both: no markup, no mention and no escape code.
package phrase

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"unicode"
)

// A Text is one message in its two spellings.
type Text struct {
	Markdown string // for a chat
	Plain    string // for a terminal
}

// String returns the Markdown spelling.
func (t Text) String() string { return t.Markdown }

// Sprintf is fmt.Sprintf for both spellings. The format has no markup: pass that
// as Text arguments, with the verb %s.
func Sprintf(format string, args ...any) Text {
	plain := slices.Clone(args)
	for i, arg := range plain {
		if t, ok := arg.(Text); ok {
			plain[i] = t.Plain
		}
	}
	return Text{fmt.Sprintf(format, args...), fmt.Sprintf(format, plain...)}
}

// Join puts a separator between texts.
func Join(texts []Text, separator string) Text {
	var markdown, plain []string
	for _, t := range texts {
		markdown, plain = append(markdown, t.Markdown), append(plain, t.Plain)
	}
	return Text{strings.Join(markdown, separator), strings.Join(plain, separator)}
}

// Bold is Sprintf in bold type.
func Bold(format string, args ...any) Text {
	t := Sprintf(format, args...)
	return Text{"**" + t.Markdown + "**", t.Plain}
}

// Option names an option: `wall` or --wall.
// A terminal takes a map and an answer by their place in the command, so those have no flag.
func Option(name string) Text {
	if name == "map" || name == "answer" {
		return Text{"`" + name + "`", "the " + name}
	}
	return Text{"`" + name + "`", "--" + name}
}

// ShellWord spells a value so that it can be pasted into a command.
func ShellWord(value string) string {
	const safe = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.,%+-/:"
	if value != "" && strings.Trim(filepath.ToSlash(value), safe) == "" {
		return value
	}
	return "'" + strings.ReplaceAll(value, "'", `'\''`) + "'"
}

// OptionValue gives an option with its value, ready to type: `wall:0` or --wall 0.
func OptionValue(name, value string) Text {
	t := OptionText(name, value)
	if value == "true" {
		t.Plain = "--" + name
	}
	return t
}

// OptionText is OptionValue for an option that takes any text, so that "true" is a word and no switch.
func OptionText(name, value string) Text {
	value = clean(value)
	return Text{"`" + name + ":" + value + "`", "--" + name + " " + ShellWord(value)}
}

// Command gives a command, ready to type, with options made by OptionValue:
// `/maze size:21` or mazebot maze --size 21.
func Command(name string, options ...Text) Text {
	t := BareCommand(name, options...)
	return Text{"`" + t.Markdown + "`", t.Plain}
}

// BareCommand is Command with no markup, for a printed page.
func BareCommand(name string, options ...Text) Text {
	t := Text{"/" + name, "mazebot " + name}
	for _, o := range options {
		t.Markdown += " " + strings.Trim(o.Markdown, "`")
		t.Plain += " " + o.Plain
	}
	return t
}

// Quote shows any text literally, shortened if it is long: in a code span, where
// Discord shows no markup, link or mention, or in double quotes.
func Quote(s string) Text {
	if s = clean(s); s == "" {
		return Text{"` `", `""`}
	}
	return Text{"`" + s + "`", `"` + s + `"`}
}

// Name shows a person's name in running text, with a backslash before anything
// that Discord could take as markup, a link, a mention or an emoji. In a chat it is
// isolated, so that a right-to-left name does not reorder the numbers beside it.
func Name(name string) Text {
	const isolate, endIsolate = "\u2068", "\u2069"
	name = shorten(strings.Map(nameRune, name))
	var escaped strings.Builder
	for _, r := range name {
		if strings.ContainsRune(`\*_~|>#-[]<:@.`, r) {
			escaped.WriteByte('\\')
		}
		escaped.WriteRune(r)
	}
	return Text{isolate + escaped.String() + endIsolate, name}
}

// nameRune keeps all that a name may be spelled with, such as joiners, the tags of a flag and
// emoji that are newer than Go's tables. It takes out what could end the isolate or outlast it.
func nameRune(r rune) rune {
	switch {
	case '\u202a' <= r && r <= '\u202e', '\u2066' <= r && r <= '\u2069': // embeddings, overrides and isolates
		return -1
	case r == '`', unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp):
		return quotedRune(r)
	}
	return r
}

// clean makes a user's text safe to quote.
func clean(s string) string { return strings.Map(quotedRune, shorten(s)) }

// quotedRune is like printableRune, and also replaces a backtick, which would end a code span.
func quotedRune(r rune) rune {
	if r == '`' {
		return '\''
	}
	return printableRune(r)
}

// Printable makes a whole message safe for a terminal, whatever it quotes, such as the
// path in an error of the system.
func Printable(message string) string {
	return strings.Map(func(r rune) rune {
		if r == '\n' || r == '\t' {
			return r
		}
		return printableRune(r)
	}, message)
}

// printableRune replaces a control character, which a terminal would obey. Joiners stay,
// since emoji and Persian and Indic words need them.
func printableRune(r rune) rune {
	if unicode.IsGraphic(r) || unicode.Is(unicode.Join_Control, r) {
		return r
	}
	return unicode.ReplacementChar
}

// shorten cuts a text after 40 characters.
func shorten(s string) string {
	if short := fmt.Sprintf("%.40s", s); short != s {
		return short + "…"
	}
	return s
}

// Count returns "1 step" or "2 steps".
func Count(n int, noun string) string {
	switch {
	case n == 1:
		return "1 " + noun
	case strings.HasSuffix(noun, "s"):
		return fmt.Sprintf("%d %ses", n, noun)
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Notes are remarks on how something was read.
type Notes []Text

// Add adds a note. It takes the arguments of Sprintf.
func (n *Notes) Add(format string, args ...any) { *n = append(*n, Sprintf(format, args...)) }
