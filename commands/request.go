package commands

import (
	"context"
	"io"

	"mazebot/internal/phrase"
	"mazebot/internal/read"
	"mazebot/maze"
)

// A Request is one use of a command, one press of a button, one choice from a menu or one form sent back.
type Request struct {
	Command     string
	CustomID    string            // instead of Command: the ID of a pressed button, a menu or a form
	Options     map[string]string // the command's options or the form's fields, by name, as typed
	Picked      []string          // the values of the items picked from a menu, in any order
	Attachments []Attachment      // of the options or the form, or on the target or the pressed message
	Batch       *Batch            // the files to check, if there are many
	Text        string            // the words of the message that a menu command was used on
	Typing      string            // if set, the command is not run: this option is being typed, and wants suggestions
	Pressed     Message           // the message whose button was pressed

	Member      string      // the ID of the member who asks
	Name        string      // their display name, not escaped
	Permissions Permissions // theirs in the server

	Server    string // the server's ID; empty in a DM
	Channel   string // the channel's ID
	Installed bool   // the bot is installed in Server, and not only for the member

	// BotPermissions are the bot's in Channel and in each channel that an option names, by its ID.
	BotPermissions map[string]Permissions
	Threads        map[string]Thread // those of the channels that are threads
	Mentionable    map[string]bool   // for each role that an option names, whether anyone may ping it

	NotInServer bool   // Server is known to have only the commands, so the bot cannot post there unasked
	InviteLink  string // makes the bot a member of Server
	OnlyPrivate bool   // Discord shows every reply to the member alone, so nothing can be posted

	// IsPrivateThread asks Discord about a channel that no option names. It is nil outside Discord.
	IsPrivateThread func(ctx context.Context, channel string) (bool, error)

	Display     Display
	UploadLimit int // the most bytes in one file of the reply; 0 for no limit

	// Admit is called before heavy computing, perhaps more than once. It may wait for
	// a turn, or refuse. If it is nil, all work is admitted. A job that will decode pictures
	// fetches them all first, and asks once for their pixels together. Opening another file
	// gives the admission up.
	Admit func(ctx context.Context, pixels int) error

	// Progress, if not nil, is told how many parts of a long job are done.
	Progress func(done, total int)
}

// A Message is one of the bot's own.
type Message struct {
	ID     string // empty if only one member sees it
	Text   string // as it was sent, with its markup
	Origin string // the ID of the message whose button it answers, if that is known
}

// A Thread is a channel within a channel.
type Thread struct {
	Private bool // only those who are added to it can post
	Locked  bool // only moderators can post, or press a button
}

// MaxAttachment is the limit on an attachment's size, in bytes.
const MaxAttachment = read.MaxBytes

// An Attachment is a file that has not been fetched yet.
type Attachment struct {
	Name   string
	Size   int64 // as stated; 0 if unknown
	Open   func(context.Context) (io.ReadCloser, error)
	Option string // the option or field that it was given for, if any
	Shown  bool   // the message only shows it, as in an embed or a link's preview
}

// A Batch is the files of a folder or a message, which are checked one by one.
type Batch struct {
	Files      []Attachment
	PassedOver []phrase.Text // the names of the rest
}

// Add adds a file to check, or to pass over.
func (b *Batch) Add(a Attachment, check bool) {
	if check {
		b.Files = append(b.Files, a)
	} else {
		b.PassedOver = append(b.PassedOver, phrase.Quote(a.Name))
	}
}

// A Display is where the reply will be shown.
type Display int

// The displays.
const (
	Chat Display = iota
	Terminal
	ColourTerminal
	ResultOnly // a program wants the words and the Result, and no drawing
	Playing    // a terminal that will play the reply's Puzzle
)

// Spell returns a text as the display shows it: Markdown or plain.
func (d Display) Spell(t phrase.Text) string {
	if d == Chat {
		return t.Markdown
	}
	return t.Plain
}

// HeavySquares is the size of a maze whose work can take about a tenth of a second. Work like that
// must be admitted first.
const HeavySquares = 250_000

// AdmitIf waits for the front end's permission to compute, if the work is heavy.
func (r Request) AdmitIf(ctx context.Context, heavy bool) error {
	if !heavy || r.Admit == nil {
		return nil
	}
	return r.Admit(ctx, 0)
}

// Report tells the front end how many parts of a long job are done. Several goroutines may call it.
func (r Request) Report(done, total int) {
	if r.Progress != nil {
		r.Progress(done, total)
	}
}

// IsHeavyMaze reports whether searching and drawing a maze is heavy.
func IsHeavyMaze(m *maze.Maze) bool { return m.Rows()*m.Cols() > HeavySquares }
