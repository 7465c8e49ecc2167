package play

import (
	"context"
	"slices"

	"mazebot/commands"
	"mazebot/commands/internal/recipes"
	"mazebot/internal/game"
)

// The buttons that post a fresh ice maze. Each ID ends with the level of the game that has ended.
const (
	nextIcePrefix   = "2:in,"
	harderIcePrefix = "2:ih,"
)

// OfferNext adds a last row to the ending of a puzzle: Next, Harder, and today's daily if the
// member has yet to play it. Unless they are given, the first two post a game of the puzzle's kind.
func OfferNext(
	ctx context.Context, req commands.Request, r *commands.Reply, ranker Ranker, p game.Puzzle, row ...commands.Button,
) {
	switch level := p.Ice.Level.String(); {
	case row != nil:
	case p.OnIce():
		row = []commands.Button{
			{ID: nextIcePrefix + level, Label: "Next"}, {ID: harderIcePrefix + level, Label: "Harder"},
		}
	default:
		row = recipes.Next(p)
		recipes.KeepStencil(r, p.Shape)
	}
	row[0].Primary = true
	daily, unplayed := ranker.Unplayed(ctx, req)
	isDaily := func(b commands.Button) bool { return b.ID == Button(daily).ID }
	if unplayed && daily != p && !slices.ContainsFunc(slices.Concat(r.Buttons...), isDaily) {
		row = append(row, commands.Button{ID: Button(daily).ID, Label: "Today's daily"})
	}
	r.Buttons = append(r.Buttons, row)
}

// harderIce answers Harder as /ice would answer the next level.
func (h *handler) harderIce(ctx context.Context, c commands.Call) (*commands.Reply, error) {
	level := commands.Chosen(game.Levels(), c.Values["level"], game.Hard)
	c.Values["level"] = min(level+1, game.Hard).String()
	reply, err := h.ice(ctx, c)
	if err == nil && level == game.Hard {
		reply.Note("Ice gets no harder than this, so here is another.")
	}
	return reply, err
}
