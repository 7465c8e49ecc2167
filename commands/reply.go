package commands

import (
	"context"
	"errors"
	"fmt"
	"time"

	"mazebot/internal/game"
	"mazebot/internal/grade"
	"mazebot/internal/phrase"
)

// A Reply is the answer to a Request. For a chat its text and notes are Markdown,
// with options written as in Discord. For a terminal they are plain, with flags.
type Reply struct {
	Display    Display
	Visibility Visibility // set by Table.Handle
	Spoiler    bool       // its text and its files stay hidden until a reader asks to see them

	Text    string   // the answer, in a line or two
	Grid    string   // the maze in emoji or terminal blocks, if it is not in a file
	Fenced  bool     // in a chat, the grid goes in a code block
	Notes   []string // what was assumed or changed
	Files   []File
	LeftOut int // how many more files it had, which could not be sent; a note names them
	Buttons [][]Button
	Menu    *Menu // under the buttons; may be nil

	Form        *Form  // instead of all the above, if the visibility is InForm
	Suggestions []Item // likewise for InList; at most 25
	PingedRole  string // the ID of the one role that Text may ping; only a scheduled post has one

	Result  *Result        // set after solving
	Verdict *grade.Verdict // set after checking an answer
	Marks   []Mark         // set after checking many
	Puzzle  *game.Puzzle   // set if the reply offers a game, for the terminal to play
	Reveals *game.Puzzle   // set if the reply shows the way through a game

	// Scoreboard is the ID of a post to bring up to date. If that works, FollowUp is not needed.
	Scoreboard string
	// Posted, if set, is to be called with the ID of the message that the reply became.
	Posted func(ctx context.Context, id string)

	// FollowUp, if set, is to be called once the reply has arrived. It returns a
	// public message to send, and false if another press has already sent it.
	FollowUp func() (*Reply, bool)
	Fallback Fallback // nil if nothing can replace the files
}

// A Fallback is called when files are left out of a reply that has no grid. It may add a grid in their
// place, take back what depends on them, or return advice to follow the note about them. All that it
// refers to stays in memory until the reply has been sent.
type Fallback func(*Reply) (advice phrase.Text)

// Reply starts the answer to r. It takes the arguments of phrase.Sprintf.
func (r Request) Reply(format string, args ...any) *Reply {
	d := &Reply{Display: r.Display}
	d.Say(format, args...)
	return d
}

// RelativeTime returns a moment as "in 3 hours", which a chat keeps up to date.
func RelativeTime(t time.Time) phrase.Text {
	return phrase.Text{Markdown: fmt.Sprintf("<t:%d:R>", t.Unix()), Plain: t.Format("at 15:04 MST on 2006-01-02")}
}

// Say adds to the text. It takes the arguments of phrase.Sprintf, as Note and Advise do.
func (r *Reply) Say(format string, args ...any) {
	r.Text += r.Display.Spell(phrase.Sprintf(format, args...))
}

// Note adds a note.
func (r *Reply) Note(format string, args ...any) {
	r.Notes = append(r.Notes, r.Display.Spell(phrase.Sprintf(format, args...)))
}

// NoteAll adds a note for each text.
func (r *Reply) NoteAll(notes []phrase.Text) {
	for _, note := range notes {
		r.Note("%s", note)
	}
}

// Advise adds a line that says what to do next, in a chat only.
func (r *Reply) Advise(format string, args ...any) {
	if r.Display == Chat {
		r.Say("\n"+format, args...)
	}
}

// SmallPrint adds a command to copy: in a chat as a note, and in a terminal as a line
// of its own.
func (r *Reply) SmallPrint(command phrase.Text) {
	if r.Display == Chat {
		r.Note("%s", command)
	} else {
		r.Say("\n%s", command)
	}
}

// Offer adds a button to the first row.
func (r *Reply) Offer(b Button) {
	if r.Buttons == nil {
		r.Buttons = make([][]Button, 1)
	}
	r.Buttons[0] = append(r.Buttons[0], b)
}

// Attach adds a file.
func (r *Reply) Attach(name, contentType, description string, data []byte) {
	r.Files = append(r.Files, File{name, contentType, description, data})
}

// ErrorReply returns what the member is told of an error: a refusal's own words,
// and an apology for anything else.
func ErrorReply(err error) Reply {
	if r, ok := errors.AsType[*phrase.Refusal](err); ok {
		return Reply{Text: r.Markdown, Visibility: Private}
	}
	return Reply{Text: "Sorry, something went wrong on my side. Please try again.", Visibility: Private}
}
