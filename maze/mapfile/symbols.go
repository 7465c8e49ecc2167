package mapfile

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"mazebot/internal/quote"
)

// A symbol stands for what is written in a square. An ASCII character is its own.
type symbol uint16

const (
	blank      symbol = ' '  // a space, or an empty cell
	overflow   symbol = 0x7F // everything new once the table is full
	maxSymbols        = 1024
)

// A tally counts symbols.
type tally [maxSymbols]int32

func (t *tally) add(squares []symbol) {
	for _, s := range squares {
		t[s%maxSymbols]++ // the remainder spares a bounds check
	}
}

// symbols is the table of everything that a file's squares hold.
type symbols struct {
	names []string
	ids   map[string]symbol
}

func newSymbols() *symbols {
	t := &symbols{ids: map[string]symbol{}}
	for c := range rune(utf8.RuneSelf) {
		t.names = append(t.names, string(c))
	}
	t.names[overflow] = "…"
	return t
}

// of returns the symbol of a cell. Spellings of one value share a symbol, so
// that 1, "1", 1.0, 1e+00 and true are all the same.
func (t *symbols) of(cell string) symbol {
	if len(cell) == 1 && cell[0] < utf8.RuneSelf {
		return symbol(cell[0])
	}
	if s, ok := t.ids[cell]; ok {
		return s
	}
	if len(t.ids) >= 4*maxSymbols || len(t.names) == maxSymbols {
		return overflow
	}
	s := symbol(len(t.names))
	if value := canonical(cell); value != cell {
		s = t.of(value)
	} else {
		t.names = append(t.names, cell)
	}
	t.ids[cell] = s
	return s
}

func canonical(cell string) string {
	if n := len(cell); n >= 2 && cell[0] == cell[n-1] && (cell[0] == '"' || cell[0] == '\'') {
		if inner := strings.TrimSpace(cell[1 : n-1]); !strings.ContainsAny(inner, `"'`) {
			return inner
		}
	}
	switch {
	case cell == "":
		return " "
	case strings.EqualFold(cell, "true"):
		return "1"
	case strings.EqualFold(cell, "false"):
		return "0"
	case len(cell) < 40 && strings.ContainsAny(cell, ".,+-"):
		if f, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64); err == nil && f > -1e6 && f < 1e6 && f == float64(int(f)) {
			return strconv.Itoa(int(f))
		}
	}
	return cell
}

// rune returns a symbol's character, or 0 if it has several.
func (t *symbols) rune(s symbol) rune {
	r, size := utf8.DecodeRuneInString(t.names[s])
	if size != len(t.names[s]) {
		return 0
	}
	return r
}

// among reports whether a symbol is one of the characters.
func (t *symbols) among(s symbol, characters string) bool {
	r := t.rune(s)
	return r != 0 && strings.ContainsRune(characters, r)
}

// isWord reports whether a symbol has several characters and a letter among them.
func (t *symbols) isWord(s symbol) bool {
	return s == overflow || s >= utf8.RuneSelf && t.rune(s) == 0 && strings.ContainsFunc(t.names[s], isLetter)
}

func (t *symbols) isLetter(s symbol) bool {
	if s < utf8.RuneSelf {
		return s|0x20 >= 'a' && s|0x20 <= 'z'
	}
	return isLetter(t.rune(s))
}

// isLetter counts what could not be decoded, because it was most likely a letter.
func isLetter(r rune) bool { return unicode.IsLetter(r) || r == unicode.ReplacementChar }

// quote names a symbol in a message.
func (t *symbols) quote(s symbol) string {
	switch s {
	case blank:
		return "a blank"
	case '\t':
		return "a tab"
	}
	return quote.Code(t.names[s])
}
