package commands

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"mazebot/internal/game"
	"mazebot/maze"
	"mazebot/render"
)

// A Reply is the answer to a Request. Its text and notes are Markdown, with
// options written as in Discord.
type Reply struct {
	Text      string   // the answer, in a line or two
	Grid      string   // the maze in emoji or terminal blocks, if it is not in a file
	Notes     []string // what was assumed or changed
	Files     []File
	Buttons   [][]Button
	Placement Placement
	Result    *Result // set after solving

	// FollowUp, if set, is to be called once the reply has arrived. It returns a
	// public message to send, unless another press has already taken it.
	FollowUp func() (Reply, bool)

	fenced bool          // the grid goes in a code block
	scene  *render.Scene // what the files show, for when they cannot be sent
}

// A File is part of a reply.
type File struct {
	Name        string
	ContentType string
	Description string // alt text
	Data        []byte
}

// A Button has a label, an emoji or both.
type Button struct {
	ID       string
	Label    string
	Emoji    string
	Primary  bool
	Disabled bool
}

// A Result is the outcome of solving a map.
type Result struct {
	Rows, Cols int
	Start      maze.Point
	Goal       *maze.Point  // nil if the goal is a row that has no open square
	Route      []maze.Point // empty if there is no way through
}

// A Placement is where a reply appears.
type Placement int

// The placements.
const (
	Public  Placement = iota
	Private           // only the member sees it
	InPlace           // it replaces the message whose button was pressed
)

// Placement returns where the reply to r will go unless it is an error. A front
// end needs to know if it must acknowledge r before the reply is ready.
func (r Request) Placement() Placement {
	if r.Button == "" {
		if r.Command == helpName {
			return Private
		}
		return Public
	}
	if b, err := game.Parse(r.Button); err == nil && b.Action <= game.GiveUp {
		return InPlace
	}
	return Private
}

// A Refusal is an error written for the member: the cause, and the way out.
type Refusal struct{ Message string }

func (r *Refusal) Error() string { return r.Message }

func refuse(format string, args ...any) error { return &Refusal{fmt.Sprintf(format, args...)} }

// ErrorReply returns what the member is told of an error: a refusal's own words,
// and an apology for anything else.
func ErrorReply(err error) Reply {
	if r, ok := errors.AsType[*Refusal](err); ok {
		return Reply{Text: r.Message, Placement: Private}
	}
	return Reply{Text: "Sorry, something went wrong on my side. Please try again.", Placement: Private}
}

// Content returns the text, the grid and the notes as one chat message.
func (r Reply) Content() string {
	var notes string
	for _, note := range r.Notes {
		notes += "\n-# " + note
	}
	switch {
	case r.Grid == "":
		return r.Text + notes
	case r.fenced || utf8.RuneCountInString(r.Grid)-strings.Count(r.Grid, "\n")+formatting(r.Text+notes) > maxElements:
		return r.Text + "\n```\n" + r.Grid + "```" + notes
	}
	return r.Text + "\n" + strings.TrimSuffix(r.Grid, "\n") + notes
}

// maxElements is how many emoji and pieces of formatting a client shows in one
// message. A code block counts as one.
const maxElements = 199

func formatting(text string) int {
	n := strings.Count(text, "`")/2 + strings.Count(text, "**")/2 + strings.Count(text, "\n-# ")
	for _, r := range text {
		if r >= '\u2600' && r != '\ufe0f' {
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
	var names []string
	r.Files = slices.DeleteFunc(slices.Clone(r.Files), func(f File) bool {
		if drop(f) {
			names = append(names, "`"+f.Name+"`")
		}
		return drop(f)
	})
	if names == nil {
		return r
	}
	note := fmt.Sprintf("Left out %s: %s.", strings.Join(names, " and "), why)
	switch {
	case r.Grid != "" || r.scene == nil:
	case longSide(r.scene.Maze) <= maxFencedEmoji:
		r.showEmoji(*r.scene)
	default:
		note += fmt.Sprintf(" Up to %d squares a side, `format:emoji` needs no file.", maxFencedEmoji)
	}
	r.Notes = append(slices.Clone(r.Notes), note)
	return r
}

func (r *Reply) note(format string, args ...any) {
	r.Notes = append(r.Notes, fmt.Sprintf(format, args...))
}

// count returns "1 step" or "2 steps".
func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
