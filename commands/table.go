package commands

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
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
	return ButtonKind{Name: "unknown", Visibility: Private}, false
}

// A Route is what a front end can know of a request before it is answered.
type Route struct {
	// Name is safe to log: a command's name, a fixed name such as "play.move" for a button
	// or a form, or "unknown". It is never a member's text.
	Name       string
	Visibility Visibility // of the reply, unless that is an error
	UsesStore  bool       // answering may wait for the database
}

// Route looks a request up without answering it.
func (t Table) Route(req Request) Route {
	usesStore := func(f func(Request) bool) bool { return f != nil && f(req) }
	if req.CustomID != "" {
		kind, _ := t.findButton(req.CustomID)
		return Route{kind.Name, kind.Visibility, usesStore(kind.UsesStore)}
	}
	command, known := t.Find(req.Command)
	route := Route{command.Name, command.Visibility, usesStore(command.UsesStore)}
	switch values, _ := CheckOptions(command.Name, command.Options, req.Options); {
	case req.Typing != "":
		route.Name, route.Visibility = command.Name+".suggest", InList
	case command.opensForm(req):
		route.Visibility = InForm
	case values.On(PublicOption().Name):
		route.Visibility = Public
	}
	if !known {
		route.Name = "unknown"
	}
	return route
}

// Handle answers a request. An error that is not a *phrase.Refusal is a fault of the
// program or its surroundings, and should not be shown to the member.
func (t Table) Handle(ctx context.Context, req Request) (Reply, error) {
	reply, err := t.dispatch(ctx, req)
	if err != nil {
		return Reply{}, err
	}
	reply.Visibility = t.Route(req).Visibility
	return reply.fit(req.UploadLimit), nil
}

// dispatch checks a request, and passes it to its command or kind of button.
func (t Table) dispatch(ctx context.Context, req Request) (*Reply, error) {
	if req.CustomID != "" {
		kind, ok := t.findButton(req.CustomID)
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
	values, err := checkOptions(command.Name, command.Options, req.Options, req.Display != Chat)
	if err != nil {
		return nil, err
	}
	if command.opensForm(req) {
		form, err := command.Form(Call{req, values})
		return &Reply{Form: form}, err
	}
	return command.Run(ctx, Call{req, values})
}

// ErrPanic is in the error that CatchPanic makes of a panic.
var ErrPanic = errors.New("panic")

// CatchPanic calls f, and returns a panic in it as an error, with its stack.
func CatchPanic(f func() error) (err error) {
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("%w: %v\n%s", ErrPanic, r, debug.Stack())
		}
	}()
	return f()
}
