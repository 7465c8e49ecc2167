package commands

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"mazebot/internal/phrase"
	"mazebot/render"
)

// maxContent is how many characters a chat message may have.
const maxContent = 2000

// Content returns the text, the grid and the notes as one chat message. The text and
// the grid always fit. If the notes do not, it leaves out the longest and says so.
func (r Reply) Content() string {
	content, kept := r.contentWith(r.Notes), slices.Clone(r.Notes)
	for len(kept) > 0 && utf8.RuneCountInString(content) > maxContent {
		longest := slices.Index(kept, slices.MaxFunc(kept, func(a, b string) int { return len(a) - len(b) }))
		kept = slices.Delete(kept, longest, longest+1)
		content = r.contentWith(append(kept, phrase.Count(len(r.Notes)-len(kept), "more note")+" did not fit."))
	}
	return content
}

func (r Reply) contentWith(lines []string) string {
	var notes string
	for _, note := range lines {
		notes += "\n-# " + note
	}
	emoji := utf8.RuneCountInString(r.Grid) - strings.Count(r.Grid, "\n")
	switch {
	case r.Grid == "":
		return r.Text + notes
	case r.fenced || emoji+countElements(r.Text+notes) > maxElements:
		return r.Text + "\n```\n" + r.Grid + "```" + notes
	}
	return r.Text + "\n" + strings.TrimSuffix(r.Grid, "\n") + notes
}

// maxElements is how many emoji and pieces of formatting a client shows in one
// message. A code block counts as one.
const maxElements = 199

// countElements returns how many code spans, bold runs, notes and emoji a text has.
func countElements(text string) int {
	n := strings.Count(text, "`")/2 + strings.Count(text, "**")/2 + strings.Count(text, "\n-# ")
	for _, r := range text {
		if r >= '\u2600' && r != '\ufe0f' && !unicode.IsLetter(r) {
			n++
		}
	}
	return n
}

// fit leaves out the files that are over an upload limit.
func (r Reply) fit(limit int) Reply {
	if limit <= 0 {
		return r
	}
	return r.without(func(f File) bool { return len(f.Data) > limit }, "it is over the upload limit here")
}

// Smaller returns the reply without its largest file, for a chat that turned it
// down as too large.
func (r Reply) Smaller() Reply {
	largest := 0
	for _, f := range r.Files {
		largest = max(largest, len(f.Data))
	}
	return r.fit(max(largest-1, 1))
}

// TextOnly returns the reply without its files, and gives the reason.
func (r Reply) TextOnly(why string) Reply { return r.without(func(File) bool { return true }, why) }

func (r Reply) without(drop func(File) bool, why string) Reply {
	var names []phrase.Text
	r.Files = slices.DeleteFunc(slices.Clone(r.Files), func(f File) bool {
		if drop(f) {
			names = append(names, phrase.Quote(f.Name))
		}
		return drop(f)
	})
	if names == nil {
		return r
	}
	r.Notes = slices.Clone(r.Notes)
	var advice phrase.Text
	switch {
	case r.Grid != "":
	case r.scene != nil:
		r.showEmoji(*r.scene)
	case r.large:
		advice = phrase.Sprintf(" Up to %d squares a side, %s needs no file.",
			maxFencedEmoji, phrase.OptionValue("format", formatEmoji))
	}
	r.note("Left out %s: %s.%s", phrase.Join(names, " and "), why, advice)
	return r
}

// remember keeps what it takes to answer without files. A large scene is not kept,
// since it would stay in memory for as long as an upload stalls.
func (r *Reply) remember(s render.Scene) {
	if r.large = longSide(s.Maze) > maxFencedEmoji; !r.large {
		r.scene = &s
	}
}
