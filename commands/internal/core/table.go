package core

import (
	"context"
	"slices"
	"strings"

	"mazebot/internal/phrase"
)

// A Table routes a request to a command by its name, or to a kind of button by its ID.
type Table []Command

// ErrBadButton refuses a button or a form whose ID cannot be read.
var ErrBadButton = phrase.Refuse(
	"This button is damaged, or from a newer version of the bot. Start a new maze with %s.", phrase.Command("maze"))

var seeHelp = phrase.Command("help")

// Find returns the command of a name.
func (t Table) Find(name string) (Command, bool) {
	if i := slices.IndexFunc(t, func(c Command) bool { return c.Name == name }); i >= 0 {
		return t[i], true
	}
	return Command{}, false
}

func (t Table) findButton(id string) (ButtonKind, bool) {
	for i := range t {
		for _, kind := range t[i].Buttons {
			if strings.HasPrefix(id, kind.Prefix) {
				return kind, true
			}
		}
	}
	return ButtonKind{}, false
}

// Placement returns where the reply to a request will go unless it is an error.
func (t Table) Placement(req Request) Placement {
	if req.Button != "" {
		if kind, ok := t.findButton(req.Button); ok {
			return kind.Placement
		}
		return Private
	}
	command, _ := t.Find(req.Command)
	switch {
	case req.Typing != "":
		return InList
	case command.opensForm(req):
		return InForm
	}
	if values, _ := CheckOptions(command.Name, command.Options, req.Options); values.On(PublicOption().Name) {
		return Public
	}
	return command.Placement
}

// Feature returns the declared name of a request's command or kind of button, or "unknown".
func (t Table) Feature(req Request) string {
	if req.Button != "" {
		if kind, ok := t.findButton(req.Button); ok {
			return kind.Name
		}
	} else if command, ok := t.Find(req.Command); ok && req.Typing != "" {
		return command.Name + ".suggest"
	} else if ok {
		return command.Name
	}
	return "unknown"
}

// UsesStore reports whether answering a request may wait for the database.
func (t Table) UsesStore(req Request) bool {
	if req.Button != "" {
		kind, _ := t.findButton(req.Button)
		return kind.UsesStore != nil && kind.UsesStore(req)
	}
	command, _ := t.Find(req.Command)
	return command.UsesStore != nil && command.UsesStore(req)
}

// Handle checks a request, and passes it to its command or kind of button.
func (t Table) Handle(ctx context.Context, req Request) (*Draft, error) {
	if req.Button != "" {
		kind, ok := t.findButton(req.Button)
		if !ok {
			return nil, ErrBadButton
		}
		if err := checkBoxes(req.Options); err != nil {
			return nil, err
		}
		return kind.Run(ctx, Call{Request: req})
	}
	command, ok := t.Find(req.Command)
	if !ok {
		return nil, phrase.Refuse("There is no command %s. See %s.", phrase.Quote(req.Command), seeHelp)
	}
	if err := command.permit(req); err != nil {
		return nil, err
	}
	if req.Typing != "" {
		return command.suggest(ctx, req)
	}
	values, err := CheckOptions(command.Name, command.Options, req.Options)
	if err != nil {
		return nil, err
	}
	if command.opensForm(req) {
		form, err := command.Form(Call{req, values})
		return &Draft{Form: form}, err
	}
	return command.Run(ctx, Call{req, values})
}
