package commands

import (
	"context"
	"io"

	"mazebot/internal/phrase"
)

// A Request is one use of a command, one press of a button or one form sent back.
type Request struct {
	Command     string
	Button      string            // instead of Command: the ID of a pressed button or of a form
	Options     map[string]string // the command's options or the form's fields, by name, as typed
	Attachments []Attachment      // of the options or the form, or on the target or the pressed message
	Text        string            // the words of the message that a menu command was used on

	Member      string      // the ID of who asks
	Name        string      // their display name, not escaped
	Permissions Permissions // theirs in the server

	Server    string // the server's ID; empty in a DM
	Channel   string // the channel's ID
	Installed bool   // the bot is installed in Server, and not only for the member

	// BotPermissions are the bot's in each channel that an option names, by its ID.
	BotPermissions map[string]Permissions

	Display     Display
	UploadLimit int // the most bytes in one file of the reply; 0 for no limit

	// Admit is called before heavy computing, perhaps more than once. It may wait for
	// a turn, or refuse. If it is nil, all work is admitted.
	Admit func(context.Context) error

	// Progress, if not nil, is told how many parts of a long job are done.
	Progress func(done, total int)
}

// Feature names what r is for, in a form that is safe to log: a command's name, a fixed
// name such as "play.move" for a button or a form, or "unknown". It is never a member's text.
func (r Request) Feature() string {
	if r.Button != "" {
		if kind, ok := findButton(r.Button); ok {
			return kind.name
		}
	} else if command, ok := Find(r.Command); ok {
		return command.Name
	}
	return "unknown"
}

// An Attachment is a file that has not been fetched yet.
type Attachment struct {
	Name   string
	Size   int64 // as stated; 0 if unknown
	Open   func(context.Context) (io.ReadCloser, error)
	Option string // the option or field that it was given for, if any
}

// A Display is where the reply will be shown.
type Display int

// The displays.
const (
	Chat Display = iota
	Terminal
	ColourTerminal
	ResultOnly // a program wants the words and the Result, and no drawing
)

// reply starts the answer to r, with text that is spelled for its display.
func (r Request) reply(format string, args ...any) Reply {
	reply := Reply{display: r.Display}
	reply.say(format, args...)
	return reply
}

// A call is a Request whose options have been checked.
type call struct {
	Request
	values
}

func (d Display) spell(t phrase.Text) string { return t.Spell(d != Chat) }
