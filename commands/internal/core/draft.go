package core

import (
	"fmt"
	"image"
	"time"

	"mazebot/internal/game"
	"mazebot/internal/phrase"
	"mazebot/maze"
	"mazebot/maze/mapfile/grade"
)

// A Draft is a reply as a feature writes it, and becomes a commands.Reply.
type Draft struct {
	Display Display

	Text    string   // the answer, in a line or two
	Grid    string   // the maze in emoji or terminal blocks, if it is not in a file
	Fenced  bool     // in a chat, the grid goes in a code block
	Notes   []string // what was assumed or changed
	Files   []File
	Buttons [][]Button
	Menu    *Menu
	Form    *Form // instead of all the above

	Suggestions []Item // likewise
	PingedRole  string

	Result  *Result
	Verdict *grade.Verdict
	Puzzle  *game.Puzzle

	FollowUp func() (next *Draft, send bool) // a public message for after this one; may be nil
	Fallback Fallback                        // nil if nothing can replace the files
}

// A Fallback is called when files are left out of a reply that has no grid. It may add
// a grid in their place, or return advice to follow the note about them. All that it
// refers to stays in memory until the reply has been sent.
type Fallback func(*Draft) (advice phrase.Text)

// The parts of a Draft. Package commands describes their fields.
type (
	// A File is attached to a reply.
	File struct {
		Name, ContentType, Description string
		Data                           []byte
	}
	// A Button has a label, an emoji or both.
	Button struct {
		ID, Label, Emoji  string
		Primary, Disabled bool
	}
	// A Menu is a list to pick from.
	Menu struct {
		ID, Placeholder string
		Picks           int
		Items           []Item
	}
	// An Item is one line of a Menu, or one suggestion.
	Item struct{ Value, Label, Description string }
	// A Form asks the member for input.
	Form struct {
		ID, Title string
		Fields    []Field
	}
	// A Field is a box for text in a Form.
	Field struct {
		Name, Label, Hint, Value string
		Multiline, Required      bool
	}
	// A Result is the outcome of solving a map.
	Result struct {
		Rows, Cols int
		Start      maze.Point
		Goal       *maze.Point
		Route      []maze.Point
		Pixels     []image.Point
		Traced     bool
	}
)

// A PictureRefusal is a refusal with a picture that helps to put it right.
type PictureRefusal struct {
	phrase.Text
	Picture []byte // in the format that was asked for; may be nil
}

func (r *PictureRefusal) Error() string { return r.Markdown }

// Reply starts the answer to r. It takes the arguments of phrase.Sprintf.
func (r Request) Reply(format string, args ...any) *Draft {
	d := &Draft{Display: r.Display}
	d.Say(format, args...)
	return d
}

// RelativeTime returns a moment as "in 3 hours", which a chat keeps up to date.
func RelativeTime(t time.Time) phrase.Text {
	return phrase.Text{Markdown: fmt.Sprintf("<t:%d:R>", t.Unix()), Plain: t.Format("at 15:04 MST on 2006-01-02")}
}

// Say adds to the text. It takes the arguments of phrase.Sprintf, as Note and Advise do.
func (d *Draft) Say(format string, args ...any) {
	d.Text += d.Display.Spell(phrase.Sprintf(format, args...))
}

// Note adds a note.
func (d *Draft) Note(format string, args ...any) {
	d.Notes = append(d.Notes, d.Display.Spell(phrase.Sprintf(format, args...)))
}

// Advise adds a line that says what to do next, in a chat only.
func (d *Draft) Advise(format string, args ...any) {
	if d.Display == Chat {
		d.Say("\n"+format, args...)
	}
}

// SmallPrint adds a command to copy: in a chat as a note, and in a terminal as a line
// of its own.
func (d *Draft) SmallPrint(command phrase.Text) {
	if d.Display == Chat {
		d.Note("%s", command)
	} else {
		d.Say("\n%s", command)
	}
}

// Offer adds a button to the first row.
func (d *Draft) Offer(b Button) {
	if d.Buttons == nil {
		d.Buttons = make([][]Button, 1)
	}
	d.Buttons[0] = append(d.Buttons[0], b)
}

// Attach adds a file.
func (d *Draft) Attach(name, contentType, description string, data []byte) {
	d.Files = append(d.Files, File{name, contentType, description, data})
}
