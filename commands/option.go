package commands

import (
	"fmt"
	"strings"

	"mazebot/commands/internal/core"
)

// An Option is one input of a command.
type Option struct {
	Name        string
	Description string
	Kind        Kind
	Required    bool
	Min, Max    int64    // of an Integer; Max is also the longest Text
	Choices     []string // if any, the only values of a Text
	Suggests    bool     // values are suggested while it is typed: see Request.Typing
}

func newOption(o core.Option) Option {
	return Option{o.Name, o.Description, Kind(o.Kind), o.Required, o.Min, o.Max, o.Choices, o.Suggest != nil}
}

// Help returns the option's description, followed by its range, or by its
// choices unless the description lists them.
func (o Option) Help() string {
	switch {
	case o.Kind == Integer:
		return fmt.Sprintf("%s: %d to %d", o.Description, o.Min, o.Max)
	case len(o.Choices) == 1 || len(o.Choices) > 1 && !strings.Contains(o.Description, o.Choices[1]):
		return o.Description + ": " + strings.Join(o.Choices, ", ")
	}
	return o.Description
}

// A Kind is the type of an option's value.
type Kind int

// The kinds.
const (
	Text    = Kind(core.Text)
	Integer = Kind(core.Integer)
	Switch  = Kind(core.Switch)
	Upload  = Kind(core.Upload)  // its file is in Request.Attachments
	Channel = Kind(core.Channel) // the ID of a channel that takes messages, or of a thread
	Role    = Kind(core.Role)    // the ID of a role
)
