// Package commands says what each command and button means, and holds the words
// of every reply. It knows nothing of Discord's API or of terminals: a front end
// hands it a Request and delivers the Reply.
package commands

import (
	"context"
	"errors"
	"io"
	"slices"
	"time"

	"mazebot/internal/quote"
	"mazebot/maze/mapfile"
)

// A Command is declared once. The slash definition, the flags, the help and the
// checks on its options all come from this.
type Command struct {
	Name        string
	Description string
	Options     []Option
	OnMessage   bool // it is in a message's menu, not a slash command

	run func(*Handler, context.Context, call) (Reply, error)
}

// All returns the commands.
func All() []Command {
	return []Command{mazeCommand(), solveCommand(), dailyCommand(), helpCommand(), messageCommand()}
}

// Find returns the command of a name.
func Find(name string) (Command, bool) {
	all := All()
	if i := slices.IndexFunc(all, func(c Command) bool { return c.Name == name }); i >= 0 {
		return all[i], true
	}
	return Command{}, false
}

// A Request is one use of a command, or one press of a button.
type Request struct {
	Command     string
	Options     map[string]string // by name, as typed
	Attachments []Attachment      // the file option's, or the target message's
	Text        string            // the target message's words
	Button      string            // a pressed button's ID, instead of all the above

	Member      string // the ID of who asks
	Display     Display
	UploadLimit int // the most bytes in one file of the reply; 0 for no limit

	// Admit is called before heavy work, perhaps more than once. It may wait for a
	// turn, or refuse. If it is nil, all work is admitted.
	Admit func(context.Context) error
}

// An Attachment is a file that has not been fetched yet.
type Attachment struct {
	Name string
	Size int64 // as stated; 0 if unknown
	Open func(context.Context) (io.ReadCloser, error)
}

// A Display is where the reply will be shown.
type Display int

// The displays.
const (
	Chat Display = iota
	Terminal
	ColourTerminal
)

// heavySquares is the size of maze above which a job needs admission.
const heavySquares = 250_000

func (r Request) admitIf(ctx context.Context, heavy bool) error {
	if !heavy || r.Admit == nil {
		return nil
	}
	return r.Admit(ctx)
}

// A call is a Request whose options have been checked.
type call struct {
	Request
	values
}

// A Handler answers requests. It is safe for concurrent use.
type Handler struct {
	now   func() time.Time
	seed  func() uint32
	ended *endedBoards
}

// NewHandler returns a Handler with a clock and a source of seeds for new mazes.
func NewHandler(now func() time.Time, seed func() uint32) *Handler {
	return &Handler{now, seed, newEndedBoards()}
}

// Handle answers a request. An error that is not a *Refusal is a fault of the
// program or its surroundings, and is not for the member's eyes.
func (h *Handler) Handle(ctx context.Context, req Request) (Reply, error) {
	reply, err := h.dispatch(ctx, req)
	if bad, ok := errors.AsType[*mapfile.Error](err); ok {
		return Reply{}, &Refusal{bad.Message}
	}
	if err != nil {
		return Reply{}, err
	}
	reply.Placement = req.Placement()
	return reply.fit(req.UploadLimit), nil
}

func (h *Handler) dispatch(ctx context.Context, req Request) (Reply, error) {
	if req.Button != "" {
		return h.press(ctx, req)
	}
	command, ok := Find(req.Command)
	if !ok {
		return Reply{}, refuse("There is no command %s. See `/help`.", quote.Code(req.Command))
	}
	values, err := command.check(req.Options)
	if err != nil {
		return Reply{}, err
	}
	return command.run(h, ctx, call{req, values})
}
