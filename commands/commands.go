// Package commands says what each command, button and form means, and holds the
// words of every reply. It knows nothing of Discord's API or of terminals: a front
// end hands it a Request and delivers the Reply.
package commands

import (
	"context"
	"errors"
	"slices"
	"time"

	"mazebot/internal/phrase"
	"mazebot/internal/scores"
	"mazebot/maze/mapfile"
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

	run       func(*Handler, context.Context, call) (Reply, error)
	placement Placement                 // of its reply
	form      func(call) (*Form, error) // if set, a chat opens this when the command has no file
	buttons   []buttonKind
}

// All returns the commands.
func All() []Command {
	return []Command{
		mazeCommand(), solveCommand(), checkCommand(), iceCommand(), dailyCommand(),
		leaderboardCommand(), statsCommand(), scheduleCommand(), helpCommand(), messageCommand(),
	}
}

// Find returns the command of a name.
func Find(name string) (Command, bool) {
	all := All()
	if i := slices.IndexFunc(all, func(c Command) bool { return c.Name == name }); i >= 0 {
		return all[i], true
	}
	return Command{}, false
}

// A Handler answers requests. It is safe for concurrent use.
type Handler struct {
	now     func() time.Time
	seed    func() uint32
	ended   *endedBoards
	dailies dailyCache
	store   *scores.Store // nil if scores are off
}

// NewHandler returns a Handler with a clock and a source of seeds for new mazes.
func NewHandler(now func() time.Time, seed func() uint32) *Handler {
	return &Handler{now: now, seed: seed, ended: newEndedBoards()}
}

// Handle answers a request. An error that is not a *Refusal is a fault of the
// program or its surroundings, and is not for the member's eyes.
func (h *Handler) Handle(ctx context.Context, req Request) (Reply, error) {
	reply, err := h.dispatch(ctx, req)
	if refusal, ok := errors.AsType[*phrase.Refusal](err); ok {
		return Reply{}, &Refusal{req.Display.spell(refusal.Text)}
	}
	if refusal, ok := errors.AsType[*mapfile.Error](err); ok {
		return Reply{}, &Refusal{refusal.Message}
	}
	if err != nil {
		return Reply{}, err
	}
	reply.Placement = req.Placement()
	return reply.fit(req.UploadLimit), nil
}

func (h *Handler) dispatch(ctx context.Context, req Request) (Reply, error) {
	if req.Button != "" {
		kind, ok := findButton(req.Button)
		if !ok {
			return Reply{}, errUnusable
		}
		return kind.press(h, ctx, req)
	}
	command, ok := Find(req.Command)
	if !ok {
		return Reply{}, phrase.Refuse("There is no command %s. See %s.", phrase.Quote(req.Command), seeHelp)
	}
	if err := command.permit(req); err != nil {
		return Reply{}, err
	}
	values, err := command.check(req.Options)
	if err != nil {
		return Reply{}, err
	}
	if command.opensForm(req) {
		form, err := command.form(call{req, values})
		return Reply{Form: form}, err
	}
	return command.run(h, ctx, call{req, values})
}

func (c Command) opensForm(req Request) bool {
	return c.form != nil && req.Display == Chat && len(req.Attachments) == 0
}
