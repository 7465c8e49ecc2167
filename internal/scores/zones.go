package scores

import (
	"cmp"
	_ "embed"
	"path"
	"slices"
	"strings"
	_ "time/tzdata" // the image has no zone files
)

// zoneNames are those in Go's lib/time/zoneinfo.zip, which package time cannot list.
//
//go:embed zones.txt
var zoneNames string

// FindZone returns the IANA name that was typed, in any case and with spaces for underscores.
func FindZone(typed string) (string, bool) {
	typed = withUnderscores(typed)
	for zone := range strings.FieldsSeq(zoneNames) {
		if strings.EqualFold(zone, typed) {
			return zone, true
		}
	}
	return "", false
}

func withUnderscores(typed string) string { return strings.Join(strings.Fields(typed), "_") }

// NearZones returns up to five zones whose name or city is like what was typed, best first.
func NearZones(typed string) []string {
	typed = strings.ToLower(withUnderscores(typed))
	city := path.Base(typed)
	allowed := min(len(city)/2, 2+len(city)/10) // typing mistakes
	if len(city) < 4 || strings.ContainsAny(city, "+0123456789") {
		allowed = 0 // a similar abbreviation or offset is a different zone
	}
	var near []string
	distances := map[string]int{}
	for zone := range strings.FieldsSeq(zoneNames) {
		name := strings.ToLower(zone)
		if strings.Contains(name, "gmt") {
			continue // Etc/GMT+2 is two hours behind UTC, which nobody who types GMT+2 means
		}
		distance := editDistance(city, path.Base(name))
		if distance <= allowed || len(city) >= 3 && strings.Contains(name, city) {
			near = append(near, zone)
			distances[zone] = distance
			if path.Dir(name) != path.Dir(typed) {
				distances[zone]++
			}
		}
	}
	slices.SortStableFunc(near, func(a, b string) int { return cmp.Compare(distances[a], distances[b]) })
	return near[:min(len(near), 5)]
}

// editDistance returns the Levenshtein distance between two strings, in bytes.
func editDistance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0] = i + 1
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
