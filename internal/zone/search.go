package zone

import (
	"cmp"
	_ "embed"
	"path"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// table has a line for each name in Go's lib/time/zoneinfo.zip, which package time cannot
// list. After tabs come its country, from the time zone database's zone.tab, and for
// the most used zones some other places and names. A name with no country is an old alias.
// A country's main zone comes before its others.
//
//go:embed zones.txt
var table string

// A listing is one line of the table.
type listing struct {
	name, country string
	folded        string   // the name
	places        []string // folded: the city in its name, its country and the rest of the line
	words         string   // all of the line, folded, with a space before each word
}

// listed returns the most used zones first, and old aliases last.
var listed = sync.OnceValue(func() (all []listing) {
	var byFields [3][]listing
	for line := range strings.Lines(table) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		z := listing{name: fields[0], folded: fold(fields[0]), words: " " + fold(line)}
		if len(fields) > 1 {
			z.country = fields[1]
			fields[0] = path.Base(z.name) // its city
			for place := range strings.SplitSeq(strings.Join(fields, ","), ",") {
				z.places = append(z.places, fold(place))
			}
		}
		byFields[len(fields)-1] = append(byFields[len(fields)-1], z)
	}
	return slices.Concat(byFields[2], byFields[1], byFields[0])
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

// A Match is a zone that a person may mean.
type Match struct {
	Name    string
	Country string // may be empty
}

// Search returns the zones that have a word starting with each word that was typed, best first.
func Search(typed string) []Match {
	if name, _, ok := parseOffset(typed); ok {
		return []Match{{Name: name}}
	}
	// "Eastern Standard Time" is "Eastern Time", and "UTC+" is on its way to an offset.
	seasons := strings.NewReplacer(" standard", "", " daylight", "", " summer", "")
	typed = seasons.Replace(fold(strings.TrimRight(typed, "+")))
	rank := func(z listing) int {
		switch {
		case z.name == "UTC", slices.Contains(z.places, typed):
			return 0
		case z.country != "":
			return 1
		}
		return 2
	}
	var found []listing
	for _, z := range listed() {
		lacks := func(word string) bool { return !strings.Contains(z.words, " "+word) }
		// Nobody who types GMT means Etc/GMT+2, with its opposite sign.
		if !strings.HasPrefix(z.name, "Etc/") && !slices.ContainsFunc(strings.Fields(typed), lacks) {
			found = append(found, z)
		}
	}
	slices.SortStableFunc(found, func(a, b listing) int { return cmp.Compare(rank(a), rank(b)) })
	matches := make([]Match, len(found))
	for i, z := range found {
		matches[i] = Match{z.name, z.country}
	}
	return matches
}
