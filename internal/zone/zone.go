// Package zone finds the time zone that a person means: by its IANA name, by a place in
// it, or by its offset from UTC.
package zone

import (
	"cmp"
	_ "embed"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
	_ "time/tzdata" // the image has no zone files
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Find returns the name under which to store what was typed: an IANA name in any case,
// a place that is in only one zone, or an offset such as UTC+2.
func Find(typed string) (name string, ok bool) {
	if name, _, ok := parseOffset(typed); ok {
		return name, true
	}
	typed = fold(typed)
	var withPlace []string
	for _, z := range listed() {
		if z.folded == typed {
			return z.Name, true
		}
		if slices.Contains(z.places, typed) {
			withPlace = append(withPlace, z.Name)
		}
	}
	if len(withPlace) != 1 {
		return "", false
	}
	return withPlace[0], true
}

// Load returns the zone of a name from Find. One that this release does not know yet counts as UTC.
func Load(name string) *time.Location {
	if _, seconds, ok := parseOffset(name); ok {
		return time.FixedZone(name, seconds)
	}
	if location, err := time.LoadLocation(name); err == nil {
		return location
	}
	return time.UTC
}

// Describe returns a name as people write it, and whether it is a fixed offset, which has
// no daylight saving.
func Describe(name string) (shown string, fixed bool) {
	shown = strings.NewReplacer("Etc/GMT+", "UTC-", "Etc/GMT-", "UTC+").Replace(name)
	_, _, isOffset := parseOffset(shown)
	return shown, isOffset || name == "EST" || name == "MST"
}

var offsetPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(UTC|GMT)?([+-])(\d\d?)(?:[:.]?(00|15|30|45))?$`)
})

// parseOffset reads UTC+2 as two hours ahead of UTC. IANA's Etc/GMT+2 is two hours behind.
func parseOffset(typed string) (name string, seconds int, ok bool) {
	typed = strings.NewReplacer(" ", "", "−", "-", "–", "-").Replace(strings.ToUpper(typed))
	parts := offsetPattern().FindStringSubmatch(typed)
	if parts == nil {
		return "", 0, false
	}
	hours, _ := strconv.Atoi(parts[3])   // the pattern has matched
	minutes, _ := strconv.Atoi(parts[4]) // 0 if there are none
	name, seconds = fmt.Sprint(cmp.Or(parts[1], "UTC"), parts[2], hours), hours*3600+minutes*60
	if minutes != 0 {
		name += ":" + parts[4]
	}
	if parts[2] == "-" {
		seconds = -seconds
	}
	return name, seconds, -12*3600 <= seconds && seconds <= 14*3600
}

// table has a line for each name in Go's lib/time/zoneinfo.zip, which package time cannot
// list. After tabs come its country, from the time zone database's zone.tab, and for
// the most used zones some other places and names. A name with no country is an old alias.
// The most used zones come first, a country's main zone before its others, and old aliases last.
//
//go:embed zones.txt
var table string

// A Listing is one zone of the table.
type Listing struct {
	Name, Country string   // the country may be empty
	folded        string   // the name
	places        []string // folded: the city in its name, its country and the rest of the line
	words         string   // all of the line, folded, with a space before each word
}

var listed = sync.OnceValue(func() (all []Listing) {
	for line := range strings.Lines(table) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		z := Listing{Name: fields[0], folded: fold(fields[0]), words: " " + fold(line)}
		if len(fields) > 1 {
			z.Country = fields[1]
			fields[0] = path.Base(z.Name) // its city
			for place := range strings.SplitSeq(strings.Join(fields, ","), ",") {
				z.places = append(z.places, fold(place))
			}
		}
		all = append(all, z)
	}
	return all
})

// fold returns a text's words in lower case and without accents, so that "São Paulo" is "Sao_Paulo".
func fold(text string) string {
	return strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		switch {
		case unicode.IsMark(r), r == '\'', r == '’', r == '.':
			return -1
		case unicode.IsLetter(r), unicode.IsDigit(r), r == '+':
			return unicode.ToLower(r)
		}
		return ' '
	}, norm.NFD.String(text))), " ")
}

// Search returns the zones that have a word starting with each word that was typed, best first.
func Search(typed string) []Listing {
	if name, _, ok := parseOffset(typed); ok {
		return []Listing{{Name: name}}
	}
	// "Eastern Standard Time" is "Eastern Time", and "UTC+" is on its way to an offset.
	seasons := strings.NewReplacer(" standard", "", " daylight", "", " summer", "")
	typed = seasons.Replace(fold(strings.TrimRight(typed, "+")))
	var exact, others []Listing
	for _, z := range listed() {
		lacks := func(word string) bool { return !strings.Contains(z.words, " "+word) }
		switch {
		case strings.HasPrefix(z.Name, "Etc/"): // nobody who types GMT means Etc/GMT+2, with its opposite sign
		case slices.ContainsFunc(strings.Fields(typed), lacks):
		case z.Name == "UTC", slices.Contains(z.places, typed):
			exact = append(exact, z)
		default:
			others = append(others, z)
		}
	}
	return append(exact, others...)
}
