package core

import (
	"context"
	"io"

	"mazebot/internal/phrase"
)

// A Request is a commands.Request, where its fields are described.
type Request struct {
	Command, Button, Text, Typing string
	Options                       map[string]string
	Picked                        []string
	Attachments                   []Attachment

	Member, Name, Server, Channel string
	Installed, NotInServer        bool
	InviteLink                    string
	Permissions                   Permissions
	BotPermissions                map[string]Permissions
	Threads                       map[string]Thread
	Mentionable                   map[string]bool

	Display     Display
	UploadLimit int
	Admit       func(context.Context) error
	Progress    func(done, total int)
}

// A Thread is a commands.Thread.
type Thread struct{ Private, Locked bool }

// An Attachment is a commands.Attachment.
type Attachment struct {
	Name   string
	Size   int64
	Open   func(context.Context) (io.ReadCloser, error)
	Option string
	Shown  bool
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

// Spell returns a text as the display shows it: Markdown or plain.
func (d Display) Spell(t phrase.Text) string { return t.Spell(d != Chat) }
