package mapfile

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"
	utf16 "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// decode returns the file as UTF-8 with plain spaces, digits and line ends.
func decode(data []byte) (string, error) {
	if err := checkNotDocument(data); err != nil {
		return "", err
	}
	if wide := wideEncoding(data); wide != nil {
		data = decodeWith(wide, data)
	} else if !utf8.Valid(data) {
		data = decodeLegacy(data)
	}
	if bytes.IndexByte(data, 0) >= 0 {
		return "", refuse("The file is neither text nor a PNG, GIF, BMP, WebP or JPEG picture. Save the map as plain text and send that.")
	}
	text := normalize(string(data))
	if strings.TrimSpace(text) == "" {
		return "", refuse("The file is empty. Send one with rows of `0` (open) and `1` (wall).")
	}
	return text, nil
}

func checkNotDocument(data []byte) error {
	for _, kind := range []struct{ magic, name, advice string }{
		{"PK\x03\x04", "a workbook, document or archive", "Save the map as CSV or plain text"},
		{"\xD0\xCF\x11\xE0", "a workbook or document", "Save the map as CSV or plain text"},
		{"%PDF-", "a PDF", "Take a screenshot of just the maze"},
		{`{\rtf`, "rich text", "Save the map as plain text"},
	} {
		if bytes.HasPrefix(data, []byte(kind.magic)) {
			return refuse("The file is %s. %s and send that.", kind.name, kind.advice)
		}
	}
	return nil
}

// wideEncoding knows UTF-16 and UTF-32 by a BOM, and UTF-16 without one by the
// zero byte beside each ASCII character.
func wideEncoding(data []byte) encoding.Encoding {
	var zeros [2]int
	head := data[:min(len(data), 1024)]
	for i, b := range head {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case bytes.HasPrefix(data, []byte("\xFF\xFE\x00\x00")), bytes.HasPrefix(data, []byte("\x00\x00\xFE\xFF")):
		return utf32.UTF32(utf32.BigEndian, utf32.UseBOM)
	case bytes.HasPrefix(data, []byte("\xFF\xFE")), zeros[1] > len(head)/4 && zeros[1] > 4*zeros[0]:
		return utf16.UTF16(utf16.LittleEndian, utf16.UseBOM)
	case bytes.HasPrefix(data, []byte("\xFE\xFF")), zeros[0] > len(head)/4 && zeros[0] > 4*zeros[1]:
		return utf16.UTF16(utf16.BigEndian, utf16.UseBOM)
	}
	return nil
}

// decodeWith ignores the error: these decoders replace bad bytes and go on.
func decodeWith(e encoding.Encoding, data []byte) []byte {
	text, _ := e.NewDecoder().Bytes(data)
	return text
}

// decodeLegacy decodes each line that is not UTF-8. A title only has to come out
// as letters, and the East Asian encodings agree on full-width digits and spaces,
// so GBK stands in for them all.
func decodeLegacy(data []byte) []byte {
	text := make([]byte, 0, len(data))
	for l := range bytes.Lines(data) {
		switch {
		case utf8.Valid(l):
		case highBytesAre(l, 0xA0): // no-break spaces
			l = decodeWith(charmap.Windows1252, l)
		case highBytesAre(l, 0xDB): // the DOS console's full block
			l = decodeWith(charmap.CodePage437, l)
		default:
			l = decodeWith(simplifiedchinese.GBK, l)
		}
		text = append(text, l...)
	}
	return text
}

func highBytesAre(l []byte, only byte) bool {
	return !slices.ContainsFunc(l, func(b byte) bool { return b >= utf8.RuneSelf && b != only })
}

// shortcodes are what Discord puts on the clipboard for the emoji of a grid.
var shortcodes = strings.NewReplacer(
	":black_large_square:", "⬛", ":white_large_square:", "⬜", ":green_square:", "🟩",
	":red_square:", "🟥", ":blue_square:", "🟦", ":yellow_square:", "🟨",
)

func normalize(text string) string {
	text = strings.ReplaceAll(text, "\r\n", "\n")
	if strings.Contains(text, "_square:") {
		text = shortcodes.Replace(text)
	}
	for i := range len(text) {
		if c := text[i]; c-' ' > '~'-' ' && c != '\n' {
			return strings.Map(plainRune, stripColour(text))
		}
	}
	return text
}

func plainRune(r rune) rune {
	switch {
	case r >= ' ' && r < 0x7F, r == '\n', r == '\t':
		return r
	case r == '\r', r == '\f', r == '\u0085', r == '\u2028', r == '\u2029':
		return '\n'
	case r >= '！' && r <= '～':
		return r - '！' + '!'
	case unicode.IsSpace(r):
		return ' '
	case r == '\x1a', r == '\ufeff', r == '\ufe0e', r == '\ufe0f', r >= '\u200b' && r <= '\u200f', r == '\u2060':
		return -1 // DOS's end of file, and marks that take no room
	}
	return r
}

var colourCode = regexp.MustCompile(`^\[[0-9;]{0,40}m`)

// stripColour removes a terminal's colour codes.
func stripColour(text string) string {
	before, rest, found := strings.Cut(text, "\x1b")
	if !found {
		return text
	}
	var b strings.Builder
	b.WriteString(before)
	for part := range strings.SplitSeq(rest, "\x1b") {
		code := colourCode.FindString(part[:min(len(part), 42)])
		if code == "" {
			b.WriteByte('\x1b')
		}
		b.WriteString(part[len(code):])
	}
	return b.String()
}
