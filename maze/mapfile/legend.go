package mapfile

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"mazebot/maze"
)

// What the words around a grid may say: which symbol is what, and where the ends are.
const (
	wallWords  = `walls?|blocked|obstacles?|墙壁?|障碍|벽`
	floorWords = `open|floor|paths?|passages?|free|walkable|通路|길`
	startWords = `start(?:ing)?|begin|entry|entrance|source|起点|入口|시작|출발`
	goalWords  = `goal|end(?:ing)?|exit|finish|target|dest(?:ination)?|终点|出口|도착`
)

type legendEntry struct{ symbolFirst, wordFirst *regexp.Regexp }

func newLegendEntry(words string) legendEntry {
	const link = `(?:\s*(?:=>?|:|->|-|→|表示|为|是)\s*|\s+(?:is|are|means|marks|for|represents?)\s+)`
	return legendEntry{
		regexp.MustCompile(`(?i)(?:^|[\s,;("'])([^\s"'])["']?s?` + link + `(?:an? |the )?(?:` + words + `)(?:$|[^a-z])`),
		regexp.MustCompile(`(?i)(?:^|[^a-z_\x60])(?:` + words + `)["']?` + link + `["']?([^\s"'])["']?(?:$|[\s,;.)])`),
	}
}

var (
	wallEntry  = newLegendEntry(wallWords)
	floorEntry = newLegendEntry(floorWords)
	startEntry = newLegendEntry(startWords)

	startPlace = newPlace(startWords + `|from`)
	goalPlace  = newPlace(goalWords + `|from\W*\d+\W+\d+\W*to`)
)

// newPlace matches "start: (0, 1)", "end_pos = Point(4, 3)" and `"goal": {"x": 3, "y": 4}`.
func newPlace(words string) *regexp.Regexp {
	const name = `(?:"?(x|y|row|col|column|r|c)"?\s*[:=]\s*)?`
	return regexp.MustCompile(`(?i)(?:^|[^a-z])(?:` + words + `)(?:[ _]?(?:pos(?:ition)?|point|cell))?(?: at| is)?[\s"':=]*(?:(?:new )?\w+\(|[(\[{])?\s*` +
		name + `(\d{1,4})[\s,]+` + name + `(\d{1,4})\b`)
}

// proseText returns the start of the text around the grid.
func (r *reader) proseText() string {
	const most = 32 << 10
	var b strings.Builder
	for _, l := range r.prose {
		if b.Len() < most {
			b.WriteString(l.text[:min(len(l.text), most)] + "\n")
		}
	}
	return b.String()
}

// legend returns which of the symbols the text around the grid gives a meaning,
// if it gives it to just one.
func (r *reader) legend(e legendEntry, symbols ...symbol) (symbol, bool) {
	text := r.proseText()
	for _, pattern := range []*regexp.Regexp{e.symbolFirst, e.wordFirst} {
		var named []symbol
		for _, m := range pattern.FindAllStringSubmatch(text, 20) {
			if q := r.symbols.of(m[1]); slices.Contains(symbols, q) && !slices.Contains(named, q) {
				named = append(named, q)
			}
		}
		if len(named) > 0 {
			return named[0], len(named) == 1
		}
	}
	return 0, false
}

// namedPlace returns the coordinates that the text around the grid gives an end.
func (r *reader) namedPlace(pattern *regexp.Regexp) *maze.Point {
	m := pattern.FindStringSubmatch(r.proseText())
	if m == nil {
		return nil
	}
	first, _ := strconv.Atoi(m[2]) // at most four digits
	second, _ := strconv.Atoi(m[4])
	if name := strings.ToLower(m[1]); name == "x" || strings.HasPrefix(name, "c") {
		first, second = second, first
	}
	return &maze.Point{Row: first, Col: second}
}
