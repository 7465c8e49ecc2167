package commands

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"mazebot/internal/phrase"
)

// maxContent is how many characters a chat message may have.
const maxContent = 2000

// Content returns the text, the grid and the notes as one chat message. The text and
// the grid always fit. If the notes do not, it leaves out the longest and says so.
func (r Reply) Content() string {
	content, kept := r.hide(r.contentWith(r.Notes)), slices.Clone(r.Notes)
	for len(kept) > 0 && utf8.RuneCountInString(content) > maxContent {
		longest := slices.Index(kept, slices.MaxFunc(kept, func(a, b string) int { return len(a) - len(b) }))
		kept = slices.Delete(kept, longest, longest+1)
		content = r.hide(r.contentWith(append(kept, phrase.Count(len(r.Notes)-len(kept), "more note")+" did not fit.")))
	}
	return content
}

// hide puts the content of a spoiler between bars. Two more bars within would end it early,
// even in code, so a zero-width space follows each of those.
func (r Reply) hide(content string) string {
	if !r.Spoiler {
		return content
	}
	return "||" + strings.ReplaceAll(content, "|", "|\u200b") + "||"
}

func (r Reply) contentWith(lines []string) string {
	var notes string
	for _, note := range lines {
		notes += "\n-# " + note
	}
	emoji := utf8.RuneCountInString(r.Grid) - strings.Count(r.Grid, "\n")
	if r.Spoiler {
		emoji++ // the bars are an element too
	}
	switch {
	case r.Grid == "":
		return r.Text + notes
	case r.Fenced || emoji+CountElements(r.Text+notes) > MaxElements:
		return r.Text + "\n```\n" + r.Grid + "```" + notes
	}
	return r.Text + "\n" + strings.TrimSuffix(r.Grid, "\n") + notes
}

// fit leaves out the files that are over an upload limit.
func (r Reply) fit(limit int) Reply {
	if limit <= 0 {
		return r
	}
	return r.without(func(f File) bool { return len(f.Data) > limit }, "it is over the upload limit here")
}

// Smaller returns the reply without its largest file, for a chat that rejected it
// as too large.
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
	r.LeftOut += len(names)
	r.Notes = slices.Clone(r.Notes)
	var advice phrase.Text
	if r.Grid == "" && r.Fallback != nil {
		advice = r.Fallback(&r)
	}
	r.Note("Left out %s: %s.%s", phrase.Join(names, " and "), why, advice)
	return r
}

// MaxElements is how many emoji and pieces of formatting a client shows in one
// message. A code block counts as one.
const MaxElements = 199

// Fits reports whether a chat shows the whole of a text as one message.
func Fits(text string) bool {
	elements := strings.Count(text, "||") / 2
	for i, part := range strings.Split(text, "```") {
		if i%2 == 0 {
			elements += CountElements(part)
		} else {
			elements++
		}
	}
	return utf8.RuneCountInString(text) <= maxContent && elements <= MaxElements
}

// CountElements returns how many code spans, bold runs, notes, times, roles and emoji a text has.
func CountElements(text string) int {
	n := strings.Count(text, "`")/2 + strings.Count(text, "**")/2 + strings.Count(text, "\n-# ") +
		strings.Count(text, "<t:") + strings.Count(text, "<@&")
	for _, r := range text {
		if r >= '\u2600' && !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Cf) {
			n++
		}
	}
	return n
}

// ListedName cuts a name after a few emoji, so that several fit within MaxElements.
func ListedName(name string) phrase.Text {
	const maxEmoji, joiner = 6, "\u200d"
	emoji, last := 0, 0 // last is where the latest emoji starts, with all that is joined to it
	for i, r := range name {
		n := CountElements(string(r))
		if n > 0 && !strings.HasSuffix(name[:i], joiner) {
			last = i
		}
		if emoji += n; emoji > maxEmoji {
			return phrase.Name(name[:last] + "…")
		}
	}
	return phrase.Name(cmp.Or(name, "Someone"))
}
