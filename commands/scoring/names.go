package scoring

import (
	"cmp"
	"fmt"
	"sort"

	"github.com/dustin/go-humanize"

	"mazebot/commands"
	"mazebot/internal/phrase"
	"mazebot/internal/scores"
)

// mostNames returns how many names of a total a text can have, and still fit in a message.
func mostNames(total int, text func(names int) string) int {
	const neverFit = 1000
	if total < neverFit && commands.Fits(text(total)) { // it has no "and 1 more", so it may fit when fewer do not
		return total
	}
	return sort.Search(min(total, neverFit), func(n int) bool { return !commands.Fits(text(n + 1)) })
}

// placeList lists the first few finishers under a heading, with a star for par if that is given.
// Equal scores share a line, unless their medals differ.
func placeList(heading string, all []scores.Standing, par, most int) (text string) {
	medals := map[int]string{1: "🥇", 2: "🥈", 3: "🥉"}
	shareLine := func(a, b scores.Standing) bool { return a.Score == b.Score && medals[a.Place] == medals[b.Place] }
	for _, line := range group(all[:most], shareLine) {
		first := line[0]
		text += fmt.Sprintf("\n%s %s · %s", cmp.Or(medals[first.Place], humanize.Ordinal(first.Place)),
			listNames(line, most), phrase.Count(first.Score, "press"))
		if first.Score == par {
			text += " ⭐"
		}
	}
	switch {
	case len(all) == 0:
		return ""
	case most < len(all):
		text += fmt.Sprintf("\nand %d more", len(all)-most)
	}
	return heading + text
}

// placeAmong is such as "13th of 40".
func placeAmong(place int, all []scores.Standing) string {
	return fmt.Sprintf("%s of %d", humanize.Ordinal(place), len(all))
}

// group splits standings between each two neighbours that do not belong together.
func group(standings []scores.Standing, together func(a, b scores.Standing) bool) (groups [][]scores.Standing) {
	for i, s := range standings {
		if i == 0 || !together(standings[i-1], s) {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], s)
	}
	return groups
}

// listNames names the first few, as "Ada, Bob and 9 more".
func listNames(standings []scores.Standing, most int) phrase.Text {
	var names []phrase.Text
	for _, s := range standings[:min(most, len(standings))] {
		names = append(names, commands.ListedName(s.Name))
	}
	list := phrase.Join(names, ", ")
	if len(standings) > most {
		return phrase.Sprintf("%s and %d more", list, len(standings)-most)
	}
	return list
}
