package commands

import (
	"context"
	"strings"
	"sync"

	"mazebot/internal/phrase"
)

// A Button has a label, an emoji or both.
type Button struct {
	ID       string
	Label    string
	Emoji    string
	Primary  bool
	Disabled bool
}

// A Form asks the member for input. It comes back as a Request whose Button is its ID.
type Form struct {
	ID     string
	Title  string
	Fields []Field
}

// A Field is a box for text in a Form.
type Field struct {
	Name      string // its key in Request.Options
	Label     string
	Hint      string // a line under the label; may be empty
	Value     string // the text that it starts with
	Multiline bool
	Required  bool
}

// A buttonKind answers the buttons, or the form, whose IDs start with a prefix.
// Buttons stay in channels for ever, so a prefix is never dropped or used again.
type buttonKind struct {
	prefix    string
	name      string    // for the log
	placement Placement // of the reply
	press     func(*Handler, context.Context, Request) (Reply, error)
}

var errUnusable = phrase.Refuse(
	"This button is damaged, or from a newer version of the bot. Start a new maze with %s.", phrase.Command("maze"))

// buttonKinds returns the kinds of all commands. Every press looks here, so it is built once.
var buttonKinds = sync.OnceValue(func() []buttonKind {
	var kinds []buttonKind
	for _, c := range All() {
		kinds = append(kinds, c.buttons...)
	}
	return kinds
})

func findButton(id string) (buttonKind, bool) {
	for _, kind := range buttonKinds() {
		if strings.HasPrefix(id, kind.prefix) {
			return kind, true
		}
	}
	return buttonKind{}, false
}
