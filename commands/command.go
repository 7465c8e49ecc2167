// Package commands is the framework that features are written in: how a command is declared,
// how a request reaches it, and how it writes its reply. It knows nothing of Discord's API or of
// terminals: a front end hands a Request to a Table and delivers the Reply.
//
// Each feature is a folder below this one, and package all lists their commands.
package commands

import (
	"context"

	"mazebot/internal/phrase"
)

// A Command is declared once, with its buttons and forms. The slash definition, the
// flags, the help and the checks on its options all come from this.
type Command struct {
	Name        string
	Description string
	Options     []Option
	OnMessage   bool        // it is in a message's menu, not a slash command
	ServerOnly  bool        // it works only in a server that has installed the bot
	Needs       Permissions // what a member must have to use it

	Run        Func
	Visibility Visibility                // of its reply
	Form       func(Call) (*Form, error) // if set, a chat opens this when the command has no file
	Buttons    []ButtonKind

	// UsesStore reports whether Run needs the database, and so may wait long for it. It is nil if Run never does.
	UsesStore func(Request) bool
}

// Always is a value for UsesStore.
func Always(Request) bool { return true }

// A Func answers a command, a button or a form. To refuse, it returns a *phrase.Refusal.
type Func func(context.Context, Call) (*Reply, error)

// A Call is a Request with its checked options. A button or a form has none, unless
// IDLayout.Buttons reads them from its ID.
type Call struct {
	Request
	Values
}

// A ButtonKind answers the buttons, or the form, whose IDs start with a prefix.
// Buttons stay in channels for ever, so a prefix is never dropped or used again.
type ButtonKind struct {
	Prefix     string
	Name       string     // for the log, such as "play.move"
	Visibility Visibility // of the reply
	Run        Func
	UsesStore  func(Request) bool // as in a Command
}

// A Visibility is where a reply appears.
type Visibility int

// The visibilities.
const (
	Public  Visibility = iota
	Private            // only the member sees it
	InPlace            // it replaces the message whose button was pressed
	InForm             // it is a Form, which cannot follow an acknowledgement
	InList             // it is Suggestions, which cannot follow one either
)

// PublicOption is the switch that makes the reply of a private command public.
func PublicOption() Option {
	return Option{Name: "public", Description: "Let everyone in the channel see the reply", Kind: Switch}
}

func (c Command) opensForm(req Request) bool {
	return c.Form != nil && req.Display == Chat && len(req.Attachments) == 0
}

// MaxSuggestions is how many a chat shows.
const MaxSuggestions = 25

// suggest answers a request that is still being typed.
func (c Command) suggest(ctx context.Context, req Request) (*Reply, error) {
	for _, o := range c.Options {
		if o.Name == req.Typing && o.Suggest != nil {
			items, err := o.Suggest(ctx, req, req.Options[o.Name])
			return &Reply{Suggestions: items[:min(len(items), MaxSuggestions)]}, err
		}
	}
	return &Reply{}, nil
}

// permit repeats the checks that Discord makes, because a server can turn those off.
func (c Command) permit(req Request) error {
	switch {
	case c.ServerOnly && !req.Installed:
		return phrase.Refuse("%s works only in a server that has added the bot. Use it there.", phrase.Command(c.Name))
	case !req.Permissions.Has(c.Needs):
		return phrase.Refuse("%s needs the %s permission. Ask an admin of this server.", phrase.Command(c.Name),
			c.Needs)
	}
	return nil
}
