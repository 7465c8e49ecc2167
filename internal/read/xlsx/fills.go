package xlsx

import (
	"cmp"
	"slices"
	"strconv"
)

// A Colour is 0xRRGGBB.
type Colour uint32

// White is also the colour of a cell with no fill.
const White Colour = 0xFFFFFF

// RGB returns the colour's parts, each from 0 to 255.
func (c Colour) RGB() (r, g, b int) { return int(c >> 16), int(c >> 8 & 0xFF), int(c & 0xFF) }

// tinted moves a colour towards black, down to -1, or towards white, up to 1.
func (c Colour) tinted(tint float64) Colour {
	shift := func(part int) Colour { return Colour(float64(part)*(1-max(tint, -tint)) + 255*max(tint, 0) + 0.5) }
	r, g, b := c.RGB()
	return shift(r)<<16 | shift(g)<<8 | shift(b)
}

func parseColour(digits string, fallback Colour) Colour {
	if n, err := strconv.ParseUint(digits, 16, 32); err == nil {
		return Colour(n) & White // writers do not agree on the alpha
	}
	return fallback
}

var (
	// themeSlots name a theme's colours, in the order in which styles count them.
	themeSlots = []string{
		"lt1", "dk1", "lt2", "dk2",
		"accent1", "accent2", "accent3", "accent4", "accent5", "accent6", "hlink", "folHlink",
	}
	officeTheme = []Colour{
		White, 0, 0xE7E6E6, 0x44546A, 0x5B9BD5, 0xED7D31, 0xA5A5A5, 0xFFC000, 0x4472C4, 0x70AD47, 0x0563C1, 0x954F72,
	}
	// standardPalette has the indexed colours of ECMA-376, and then the system's black and white.
	standardPalette = []Colour{
		0x000000, 0xFFFFFF, 0xFF0000, 0x00FF00, 0x0000FF, 0xFFFF00, 0xFF00FF, 0x00FFFF,
		0x000000, 0xFFFFFF, 0xFF0000, 0x00FF00, 0x0000FF, 0xFFFF00, 0xFF00FF, 0x00FFFF,
		0x800000, 0x008000, 0x000080, 0x808000, 0x800080, 0x008080, 0xC0C0C0, 0x808080,
		0x9999FF, 0x993366, 0xFFFFCC, 0xCCFFFF, 0x660066, 0xFF8080, 0x0066CC, 0xCCCCFF,
		0x000080, 0xFF00FF, 0xFFFF00, 0x00FFFF, 0x800080, 0x800000, 0x008080, 0x0000FF,
		0x00CCFF, 0xCCFFFF, 0xCCFFCC, 0xFFFF99, 0x99CCFF, 0xFF99CC, 0xCC99FF, 0xFFCC99,
		0x3366FF, 0x33CCCC, 0x99CC00, 0xFFCC00, 0xFF9900, 0xFF6600, 0x666699, 0x969696,
		0x003366, 0x339966, 0x003300, 0x333300, 0x993300, 0x993366, 0x333399, 0x333333,
		0x000000, 0xFFFFFF,
	}
)

// maxStyles is twice what Excel allows.
const maxStyles = 1 << 17

// A fill is a colour as the styles give it. The palette comes after the fills that use it.
type fill struct {
	colour  Colour
	indexed int // in the palette, or -1
	tint    float64
}

var noFill = fill{colour: White, indexed: -1}

// readFills finds the colour of each cell style.
func (b *Book) readFills(stylesPart string, theme []Colour) {
	var fills []fill
	var fillOfStyle []int
	palette := slices.Clone(standardPalette)
	for p := b.open(stylesPart); p.next(); {
		switch {
		case p.starts("fills"):
			for ; p.inside("fills"); b.failIfOver(len(fills), maxStyles) {
				if p.starts("fill") {
					fills = append(fills, readFill(p, theme))
				}
			}
		case p.starts("cellXfs"):
			for ; p.inside("cellXfs"); b.failIfOver(len(fillOfStyle), maxStyles) {
				if p.starts("xf") {
					fillOfStyle = append(fillOfStyle, p.index("fillId", 0))
				}
			}
		case p.starts("indexedColors"):
			for i := 0; p.inside("indexedColors") && i < len(palette); {
				if p.starts("rgbColor") {
					palette[i], i = parseColour(p.attr("rgb"), palette[i]), i+1
				}
			}
		}
	}
	for _, id := range fillOfStyle {
		f := itemAt(fills, id, noFill)
		b.fills = append(b.fills, itemAt(palette, f.indexed, f.colour).tinted(f.tint))
	}
}

func itemAt[T any](items []T, i int, fallback T) T {
	if i < 0 || i >= len(items) {
		return fallback
	}
	return items[i]
}

// readFill takes the first colour of a pattern or a gradient. A pattern that names
// none is drawn in black.
func readFill(p *part, theme []Colour) fill {
	f, hasColour := noFill, false
	for p.inside("fill") {
		switch {
		case p.isEnd, hasColour:
		case p.name == "patternFill" && cmp.Or(p.attr("patternType"), "none") == "none":
			hasColour = true
		case p.name == "patternFill":
			f.colour = 0
		case p.name == "fgColor", p.name == "color":
			f.colour = itemAt(theme, p.index("theme", -1), parseColour(p.attr("rgb"), 0))
			f.indexed, hasColour = p.index("indexed", -1), true
			if tint, _ := strconv.ParseFloat(p.attr("tint"), 64); tint >= -1 && tint <= 1 {
				f.tint = tint
			}
		}
	}
	return f
}

func (b *Book) readTheme(name string) []Colour {
	theme, slot := slices.Clone(officeTheme), -1
	for p := b.open(name); p.inside("clrScheme"); {
		if i := slices.Index(themeSlots, p.name); i >= 0 {
			slot = i
		} else if slot >= 0 && (p.starts("srgbClr") || p.starts("sysClr")) {
			theme[slot] = parseColour(cmp.Or(p.attr("lastClr"), p.attr("val")), theme[slot])
		}
	}
	return theme
}
