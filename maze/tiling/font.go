package tiling

import (
	"image"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// The font is a list of pen strokes, so that it can be drawn at any size with whole numbers.
// Words depend on it: a glyph may be added, but never changed.
//
// A stroke is a run of points, each a digit for x and a hexadecimal digit for y, which counts up:
//
//	c  capitals        T is "0c6c 3c33": a bar from 0,c to 6,c,
//	9  small letters   and a stem from 3,c down to 3,3
//	3  baseline
//	0  descenders
var glyphs = map[rune]string{
	'A': "034c83 2666", 'B': "0848575443030c4c5b5948", 'C': "5b4c2c0a05234354",
	'D': "030c3c5a553303", 'E': "5c0c0353 0848", 'F': "5c0c03 0747", 'G': "5c2c0a052353646737",
	'H': "030c 535c 0858", 'I': "0c4c 2c23 0343", 'J': "4c4433130405", 'K': "030c 5c1853 0818",
	'L': "0c0353", 'M': "030c468c83", 'N': "030c636c", 'O': "23050a2c4c6a654323",
	'P': "030c4c5b584707", 'Q': "23050a2c4c6a654323 4572", 'R': "030c4c5b584707 2753",
	'S': "5b4c1c0b0918475654431304", 'T': "0c6c 3c33", 'U': "0c041343545c", 'V': "0c336c",
	'W': "0c235a83ac", 'X': "0c63 036c", 'Y': "0c376c 3733", 'Z': "0c5c0353",

	'a': "193948431304051646", 'b': "0c033344483909", 'c': "491908041343", 'd': "4c431304081949",
	'e': "064648391908041343", 'f': "4c2c1b13 0838", 'g': "441405081949413010", 'h': "0c03 09394843",
	'i': "0803 0c", 'ı': "0903", 'j': "28211000 2c", 'k': "0c03 491643 0616", 'l': "0c0413",
	'm': "0309798883 4943", 'n': "0309394843", 'o': "130408193948443313", 'p': "00093948443303",
	'q': "40491908041343", 'r': "0903 072939", 's': "49190807163645443303", 't': "1c142333 0939",
	'u': "0904134349", 'v': "093369", 'w': "0923476389", 'x': "0953 0359", 'y': "09051444 49413010",
	'z': "09590353",

	'0': "13040b1c3c4b443313", '1': "0a2c23 0343", '2': "0b1c4c5b59040353", '3': "0b1c4c5b594828 485754431304",
	'4': "434c3c070656", '5': "5c0c08485754431304", '6': "4c2c0a04134354574808", '7': "0c5c5b23",
	'8': "18090b1c4c5b5948 1807041343545748 1848", '9': "1333555b4c1c0b081757",

	'-': "0737", '\'': "0c0a", '.': "03", '!': "0c07 03", '?': "0b1c3c4b4927 23",

	'Æ': "033c9c 5c5393 5888 1656", 'æ': "1939484313040516 1686887959484453 5383",
	'Œ': "9c2c0a052393 5c53 5888", 'œ': "130408193948443313 46868879594844 445383",
	'Ø': "23050a2c5c7a755323 027d", 'ø': "130408195968645313 026a",
	'Ł': "2c2373 0659", 'ł': "2c23 0649", 'Đ': "232c5c7a755323 0848", 'đ': "4d431304071848 2b6b",
	'Ð': "232c5c7a755323 0848", 'ð': "1c3b4944331304071848 1a5c",
	'Þ': "030c 0a4a59564505", 'þ': "0c00 093948443303", 'ß': "030b1c3c4b4938 3856544333",

	// These do not wear their accents in the usual way.
	'ď': "4c431304081949 7c7a", 'ť': "1c142333 0939 4e4c", 'ľ': "0c0413 3c3a", 'Ľ': "0c0353 3c3a",
	'ģ': "441405081949413010 3e2c", 'ĵ': "29211000 0c2e4c",
}

// accents are the combining marks. Those above a letter have their foot at y = 0, and all their middle at x = 2.
var accents = map[rune]struct {
	strokes string
	isBelow bool
}{
	'\u0300': {strokes: "1230"},       // grave
	'\u0301': {strokes: "1032"},       // acute
	'\u0302': {strokes: "002240"},     // circumflex
	'\u0303': {strokes: "00113041"},   // tilde
	'\u0304': {strokes: "0040"},       // macron
	'\u0306': {strokes: "02103042"},   // breve
	'\u0307': {strokes: "20"},         // dot
	'\u0308': {strokes: "00 40"},      // diaeresis
	'\u030A': {strokes: "2002244220"}, // ring
	'\u030B': {strokes: "0012 4052"},  // double acute
	'\u030C': {strokes: "022042"},     // caron
	'\u0326': {"2010", true},          // comma
	'\u0327': {"233010", true},        // cedilla
	'\u0328': {"433040", true},        // ogonek
}

// A glyph is a letter as lines of the pen, with y counting down.
type glyph [][2]image.Point

// glyphOf returns a letter with its accent, or nil if the font lacks it.
func glyphOf(letter rune) glyph {
	const aboveLetter = 3 // units from its top to an accent
	parts := []rune(norm.NFD.String(string(letter)))
	if strokes, ok := glyphs[letter]; ok || len(parts) == 1 {
		return parseStrokes(strokes, image.Point{})
	}
	if parts[0] == 'i' && !accents[parts[1]].isBelow {
		parts[0] = 'ı'
	}
	base := parseStrokes(glyphs[parts[0]], image.Point{})
	accent, ok := accents[parts[1]]
	if base == nil || !ok || len(parts) > 2 {
		return nil
	}
	box := base.bounds()
	offset := image.Pt(box.Dx()/2-2, box.Min.Y-aboveLetter)
	if accent.isBelow {
		offset.Y = 0
	}
	return append(base, parseStrokes(accent.strokes, offset)...)
}

func parseStrokes(strokes string, offset image.Point) (g glyph) {
	const digits = "0123456789abcdef"
	for stroke := range strings.FieldsSeq(strokes) {
		point := func(i int) image.Point {
			return offset.Add(image.Pt(strings.IndexByte(digits, stroke[i]), -strings.IndexByte(digits, stroke[i+1])))
		}
		for i := 0; i < len(stroke); i += 2 {
			g = append(g, [2]image.Point{point(max(i-2, 0)), point(i)})
		}
	}
	return g
}

// bounds returns the box whose edges pass through the outermost points.
func (g glyph) bounds() image.Rectangle {
	box := image.Rectangle{g[0][0], g[0][0]}
	for _, line := range g {
		p := line[1]
		box = image.Rect(min(box.Min.X, p.X), min(box.Min.Y, p.Y), max(box.Max.X, p.X), max(box.Max.Y, p.Y))
	}
	return box
}
