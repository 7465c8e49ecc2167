package xlsx

import (
	"strconv"
	"strings"

	"mazebot/internal/read/text"
)

// sharedString returns an entry of the table in which most writers keep the text of all sheets.
func (b *Book) sharedString(index string) string {
	i, err := strconv.ParseUint(strings.TrimSpace(index), 10, 30)
	for err == nil && len(b.strings) <= int(i) && b.stringsPart.next() {
		if b.stringsPart.starts("si") {
			b.strings = append(b.strings, b.stringsPart.richText("si"))
		}
	}
	if err != nil || len(b.strings) <= int(i) {
		b.fail(errDamaged)
		return ""
	}
	return b.strings[i]
}

// richText joins the runs of text in an element, without their phonetic readings.
func (p *part) richText(element string) string {
	var all strings.Builder
	for phonetic := false; p.inside(element); p.book.failIfOver(all.Len(), maxToken) {
		if p.name == "rPh" {
			phonetic = !p.isEnd
		} else if p.ends("t") && !phonetic {
			all.Write(p.text)
		}
	}
	return all.String()
}

// escape matches how a workbook writes a character that XML cannot hold.
var escape = text.Pattern(`_x[[:xdigit:]]{4}_`)

func unescape(s string) string {
	if !strings.Contains(s, "_x") {
		return s
	}
	return escape().ReplaceAllStringFunc(s, func(match string) string {
		code, _ := strconv.ParseUint(match[2:6], 16, 16) // the pattern allows only four digits
		return string(rune(code))
	})
}
