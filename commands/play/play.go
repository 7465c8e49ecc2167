// Package play is /ice, and the boards and buttons of every game. A game's state is in
// its buttons; all that is stored is left to a Ranker.
package play

import (
	"context"
	"math"
	"strings"
	"sync/atomic"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"mazebot/commands"
	"mazebot/commands/internal/recipes"
	"mazebot/internal/game"
)

// A Ranker answers the presses that depend on what is stored, and keeps the results.
type Ranker interface {
	// Begin answers Play, Try again or Restart. g is a new game.
	Begin(ctx context.Context, req commands.Request, g *game.Game) (*commands.Reply, error)
	// Continue answers a button of a ranked game. g is that game after the press.
	Continue(ctx context.Context, req commands.Request, b game.Button, g *game.Game) (*commands.Reply, error)
	// End is told how any other game ended, perhaps more than once.
	End(ctx context.Context, req commands.Request, g *game.Game) Standing
	// Unplayed returns today's daily, unless the member's attempt is known to be over.
	Unplayed(ctx context.Context, req commands.Request) (game.Puzzle, bool)
}

// A Standing is what becomes of a game that is not ranked. By default a finish is posted as a message.
type Standing struct {
	Secret   bool   // the member could still score with its best way
	Revealed bool   // they had been shown the way, so it was practice
	Unlisted bool   // an admin has taken them off the server's scoreboards
	Post     string // the ID of the post that lists it
	Place    string // on that post, as "2nd of 3"
}

// A handler holds what /ice and the buttons share.
type handler struct {
	now     func() time.Time
	newSeed func() uint32
	ranker  Ranker
	endings *lru.Cache[boardKey, *ending] // of recent boards
}

func newHandler(now func() time.Time, newSeed func() uint32, ranker Ranker) *handler {
	endings, _ := lru.New[boardKey, *ending](maxEndedBoards) // the size is valid
	return &handler{now, newSeed, ranker, endings}
}

// Command declares /ice, and the buttons of every game.
func Command(now func() time.Time, newSeed func() uint32, ranker Ranker) commands.Command {
	h := newHandler(now, newSeed, ranker)
	options := []commands.Option{
		{Name: "level", Description: "How hard it is (default medium)", Choices: commands.Choices(game.Levels())},
		{Name: "seed", Description: "The same seed gives the same board", Kind: commands.Integer, Max: math.MaxUint32},
	}
	next := commands.IDLayout{Names: []string{"level"}}.Buttons(options,
		commands.ButtonKind{Prefix: nextIcePrefix, Name: "play.next", Run: h.ice},
		commands.ButtonKind{Prefix: harderIcePrefix, Name: "play.harder", Run: h.harderIce})
	return commands.Command{
		Name: "ice", Description: "Post an ice maze: slide over every gem to the flag",
		Options: options, Run: h.ice, Buttons: append(h.buttons(), next...),
	}
}

func (h *handler) buttons() (kinds []commands.ButtonKind) {
	add := func(a game.Action, name string, visibility commands.Visibility, run commands.Func) {
		for _, prefix := range a.Prefixes() {
			kinds = append(kinds, commands.ButtonKind{
				Prefix: prefix, Name: name, Visibility: visibility, Run: run, UsesStore: usesStore,
			})
		}
	}
	add(game.Play, "play.begin", commands.Private, h.beginGame)
	add(game.TryAgain, "play.again", commands.InPlace, h.beginGame)
	add(game.Move, "play.move", commands.InPlace, h.continueGame)
	add(game.GiveUp, "play.giveup", commands.InPlace, h.continueGame)
	add(game.Undo, "play.undo", commands.InPlace, h.continueGame)
	add(game.KeepPlaying, "play.keep", commands.InPlace, h.continueGame)
	add(game.ConfirmGiveUp, "play.confirm", commands.InPlace, h.continueGame)
	return kinds
}

// usesStore is true of each start of a daily, of a ranked game's presses, and of the press that ends
// its practice, which asks whether to show a best way.
func usesStore(req commands.Request) bool {
	b, err := game.Parse(req.CustomID)
	if err != nil || !b.HasRankedAttempt() {
		return false
	}
	if b.Action == game.Play || b.Action == game.TryAgain || b.Mode == game.Ranked {
		return true
	}
	g, err := b.Pressed()
	return err == nil && (g.Over() || b.GivesUp())
}

// Button returns a puzzle's Play button.
func Button(p game.Puzzle) commands.Button {
	id := game.Button{Action: game.Play, State: game.State{Puzzle: p}}.ID()
	return commands.Button{ID: id, Label: "Play", Primary: true}
}

// readButton returns the button that was pressed, with the outline of any stencil from its message.
func readButton(ctx context.Context, req commands.Request) (game.Button, error) {
	b, err := game.Parse(req.CustomID)
	if err != nil {
		return b, commands.ErrBadButton
	}
	if !b.Shape.IsStencil() {
		return b, nil
	}
	_, outline, err := recipes.FetchStencil(ctx, req)
	b.Shape.Text = string(outline)
	return b, err
}

// beginGame answers Play, Try again and Restart.
func (h *handler) beginGame(ctx context.Context, c commands.Call) (*commands.Reply, error) {
	b, err := readButton(ctx, c.Request)
	if err != nil {
		return nil, err
	}
	g, err := b.Begin(h.now())
	if err != nil {
		return nil, commands.ErrBadButton
	}
	// Tries are told apart by their start times, so these must differ even if the clock is behind.
	g.Started, g.Mode = max(g.Started, b.Started+1), b.Mode
	if strings.Contains(c.Pressed.Text, bestWayIs) { // an earlier release's Try again does not say so itself
		g.Mode = game.Practice
	}
	return h.ranker.Begin(ctx, c.Request, g)
}

// continueGame answers the other buttons of a board.
func (h *handler) continueGame(ctx context.Context, c commands.Call) (*commands.Reply, error) {
	b, err := readButton(ctx, c.Request)
	if err != nil {
		return nil, err
	}
	g, err := b.Pressed()
	switch {
	case err != nil:
		return nil, commands.ErrBadButton
	case b.Mode != game.Ranked:
		return h.showUnranked(ctx, c.Request, g, b.GivesUp())
	case !g.Day.Closed(h.now()):
		return h.ranker.Continue(ctx, c.Request, b, g)
	}
	g.Mode = game.Practice
	reply, err := h.showUnranked(ctx, c.Request, g, b.GivesUp())
	if err == nil {
		reply.Say("\n%s has closed, so this game is no longer ranked.", g.Name())
	}
	return reply, err
}

// showUnranked shows the board of a game that is not stored, or its ending.
func (h *handler) showUnranked(
	ctx context.Context, req commands.Request, g *game.Game, gaveUp bool,
) (*commands.Reply, error) {
	// A stale press must not reopen a board that has ended, or end it again.
	end := h.firstEnding(req.Member, g, gaveUp)
	if end == nil {
		return Board(g), nil
	}
	g, err := game.Resume(end.state)
	if err != nil {
		return nil, err
	}
	standing := h.ranker.End(ctx, req, g)
	if standing.Revealed {
		g.Mode = game.Practice
	}
	reply, err := Ending(req, g, end.took, standing.Secret)
	if standing.Revealed {
		reply.Note("A game counts only until you have been shown the way: by Solution, giving up or finishing.")
	} else if standing.Place != "" {
		reply.Say("\nYou are %s so far.", standing.Place)
	}
	if g.Finished() && g.Mode != game.Practice && !standing.Unlisted {
		reply.Scoreboard = standing.Post
		reply.FollowUp = func() (*commands.Reply, bool) {
			return Announcement(req, g, end.took), end.announced.CompareAndSwap(false, true)
		}
	}
	OfferNext(ctx, req, reply, h.ranker, g.Puzzle)
	return reply, err
}

// maxEndedBoards is how many endings are remembered. If one is forgotten, the worst that
// can happen is that its result is posted twice.
const maxEndedBoards = 4096

type boardKey struct {
	member  string
	puzzle  game.Puzzle
	started int64
}

// An ending is how a board ended: finished, out of presses, or else given up.
type ending struct {
	state     game.State
	took      time.Duration
	announced atomic.Bool
}

// firstEnding records how a member's board ended, unless it has ended before. It returns the
// first ending, or nil if the game goes on.
func (h *handler) firstEnding(member string, g *game.Game, gaveUp bool) *ending {
	key := boardKey{member, g.Puzzle, g.Started}
	if gaveUp || g.Over() {
		h.endings.ContainsOrAdd(key, &ending{state: g.State, took: g.Elapsed(h.now())})
	}
	first, _ := h.endings.Peek(key)
	return first
}
