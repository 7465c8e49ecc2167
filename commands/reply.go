package commands

import (
	"errors"

	"mazebot/internal/game"
	"mazebot/internal/phrase"
	"mazebot/maze/mapfile/grade"
	"mazebot/render"
)

// A Reply is the answer to a Request. For a chat its text and notes are Markdown,
// with options written as in Discord. For a terminal they are plain, with flags.
type Reply struct {
	Text      string   // the answer, in a line or two
	Grid      string   // the maze in emoji or terminal blocks, if it is not in a file
	Notes     []string // what was assumed or changed
	Files     []File
	Buttons   [][]Button
	Form      *Form // instead of all the above, if the placement is InForm
	Placement Placement

	Result  *Result        // set after solving
	Verdict *grade.Verdict // set after checking an answer
	Puzzle  *game.Puzzle   // set if the reply offers a game, for the terminal to play

	// FollowUp, if set, is to be called once the reply has arrived. It returns a
	// public message to send, unless another press has already taken it.
	FollowUp func() (Reply, bool)

	display Display
	fenced  bool          // the grid goes in a code block
	scene   *render.Scene // what the files show, if emoji can stand in for them
	large   bool          // the files show a maze that is too large for emoji
}

// A File is part of a reply.
type File struct {
	Name        string
	ContentType string
	Description string // alt text
	Data        []byte
}

// A Refusal is an error written for the member: the cause, and the way out.
type Refusal struct{ Message string }

func (r *Refusal) Error() string { return r.Message }

// ErrorReply returns what the member is told of an error: a refusal's own words,
// and an apology for anything else.
func ErrorReply(err error) Reply {
	if r, ok := errors.AsType[*Refusal](err); ok {
		return Reply{Text: r.Message, Placement: Private}
	}
	return Reply{Text: "Sorry, something went wrong on my side. Please try again.", Placement: Private}
}

// say adds to the text. Like note, it takes the arguments of phrase.Sprintf.
func (r *Reply) say(format string, args ...any) {
	r.Text += r.display.spell(phrase.Sprintf(format, args...))
}

func (r *Reply) note(format string, args ...any) {
	r.Notes = append(r.Notes, r.display.spell(phrase.Sprintf(format, args...)))
}

// advise adds a line that says what to do next in a chat.
func (r *Reply) advise(format string, args ...any) {
	if r.display == Chat {
		r.say("\n"+format, args...)
	}
}

// smallPrint adds a recipe: in a chat as the last note, and in a terminal as a line
// of its own, to copy.
func (r *Reply) smallPrint(recipe phrase.Text) {
	if r.display == Chat {
		r.note("%s", recipe)
	} else {
		r.say("\n%s", recipe)
	}
}

// offer adds a button to the reply's only row.
func (r *Reply) offer(b Button) {
	if r.Buttons == nil {
		r.Buttons = make([][]Button, 1)
	}
	r.Buttons[0] = append(r.Buttons[0], b)
}
