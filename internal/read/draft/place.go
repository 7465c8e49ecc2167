package draft

import (
	"image"
	"math"
	"strconv"
	"strings"

	"mazebot/internal/read/text"
	"mazebot/maze"
)

// A Place is a part of a map, as percentages of its height and width. A side or corner stands for the
// nearest opening if there is one, and any other place for the nearest floor.
type Place struct {
	Down, Across float64 // from 0 to 100; a side is given by its middle
	Name         string  // such as "top-left" or "centre"; empty for percentages
	IsSquare     bool    // it is the middle of a square such as C4, and stands for any mark or opening in that
}

// Divisions is how many squares lie across a picture, from A to T, and down it, from 1.
const Divisions = 20

// PlaceOf returns the place of a pixel in a picture of some size.
func PlaceOf(pixel, size image.Point) Place {
	// Two decimals tell every pixel of a photograph from the next.
	percent := func(at, length int) float64 { return math.Round(1e4*(float64(at)+0.5)/float64(length)) / 100 }
	return Place{Down: percent(pixel.Y, size.Y), Across: percent(pixel.X, size.X)}
}

// In returns the pixel at a place in a rectangle.
func (p Place) In(r image.Rectangle) image.Point {
	return r.Min.Add(image.Pt(int(p.Across/100*float64(r.Dx())), int(p.Down/100*float64(r.Dy()))))
}

// Square returns the name of the square that a place lies in.
func (p Place) Square() string {
	return string(rune('A'+int(p.Across*Divisions/100))) + strconv.Itoa(1+int(p.Down*Divisions/100))
}

// OnBorder reports whether the place is a side or a corner.
func (p Place) OnBorder() bool { return p.Name != "" && p.Name != "centre" }

func (p Place) String() string {
	if p.Name != "" {
		return p.Name
	}
	if p.IsSquare {
		return p.Square()
	}
	return strconv.FormatFloat(p.Down, 'f', -1, 64) + "%," + strconv.FormatFloat(p.Across, 'f', -1, 64) + "%"
}

var (
	placeNames = []string{
		"top-left", "top", "top-right", "left", "centre", "right", "bottom-left", "bottom", "bottom-right",
	}
	placeSpellings = strings.NewReplacer(
		" ", "", "_", "", "-", "", "center", "centre", "middle", "centre", "upper", "top", "lower", "bottom")
	point       = text.Pattern(`^\s*[(\[{<]?\s*(\d{1,9})(?:\s*[,;]\s*|\s+)(\d{1,9})\s*[)\]}>]?\s*$`)
	squareName  = text.Pattern(`^([a-t]),?0?(20|1\d|[1-9])$`)
	percentages = text.Pattern(`^\s*\(?\s*(\d*\.?\d+)\s*%\s*[,;]?\s*(\d*\.?\d+)\s*%\s*\)?\s*$`)
)

// ParsePoint reads "row,col" as people type it, with or without spaces and brackets.
func ParsePoint(s string) (maze.Point, bool) {
	m := point().FindStringSubmatch(text.Normalize(s))
	if m == nil {
		return maze.Point{}, false
	}
	row, _ := strconv.Atoi(m[1]) // at most nine digits
	col, _ := strconv.Atoi(m[2])
	return maze.Point{Row: row, Col: col}, true
}

// ParsePlace reads a side, a corner such as top-left, centre in either spelling, a square such as C4, or
// percentages down and across such as 40.5%,75%. It ignores case, spaces and underscores.
func ParsePlace(s string) (Place, bool) {
	s = text.Normalize(s)
	if m := percentages().FindStringSubmatch(s); m != nil {
		down, _ := strconv.ParseFloat(m[1], 64) // the pattern allows only numbers
		across, _ := strconv.ParseFloat(m[2], 64)
		return Place{Down: down, Across: across}, max(down, across) <= 100
	}
	name := placeSpellings.Replace(strings.ToLower(s))
	if m := squareName().FindStringSubmatch(name); m != nil {
		row, _ := strconv.ParseFloat(m[2], 64)
		const side = 100 / Divisions
		return Place{Down: side * (row - 0.5), Across: side * (float64(m[1][0]-'a') + 0.5), IsSquare: true}, true
	}
	for i, known := range placeNames {
		first, second, _ := strings.Cut(known, "-")
		if name == first+second || name == second+first {
			return Place{Down: float64(i / 3 * 50), Across: float64(i % 3 * 50), Name: known}, true
		}
	}
	return Place{}, false
}
