package commands

import (
	"context"

	"mazebot/internal/game"
	"mazebot/internal/phrase"
	"mazebot/internal/scores"
)

// Why a game of the daily is practice.
const (
	practiceOff  = "Scores are off on this bot, so this is practice."
	practiceDown = "Scores are unavailable right now, so this is practice. Press Play later for your ranked attempt."
	practiceOver = "Your ranked attempt is over, so this is practice."
	practiceDate = "This is not today's maze here, so it is practice."
	practiceGone = "Your ranked attempt was deleted, so this is practice."
)

// beginDaily answers Play on the daily ice maze with the member's one ranked attempt,
// as far as it has got. If there is none to play, g is practice.
func (h *Handler) beginDaily(ctx context.Context, req Request, g *game.Game) (Reply, error) {
	if h.store == nil {
		return practiceBoard(g, practiceOff), nil
	}
	switch attempt, found, err := h.enter(ctx, req, g); {
	case err != nil:
		return practiceBoard(g, practiceDown), nil //nolint:nilerr // the store has logged it
	case !found:
		return practiceBoard(g, practiceDate), nil
	case attempt.Outcome != scores.Playing:
		return practiceBoard(g, practiceOver), nil
	default:
		return showAttempt(req, g.State, attempt)
	}
}

// enter returns the member's attempt at g. Only on g's own date does it begin one,
// and make it count in this server.
func (h *Handler) enter(ctx context.Context, req Request, g *game.Game) (a scores.Attempt, found bool, err error) {
	today, err := h.today(ctx, req)
	if err == nil && today == g.Day {
		player := scores.Player{Server: req.scoredServer(), Member: req.Member, Name: req.Name}
		err = h.store.Begin(ctx, player, today, g.Par)
	}
	if err != nil {
		return a, false, err
	}
	return h.store.Attempt(ctx, req.Member, g.Day)
}

// continueRanked stores a press, and then answers it. b is the pressed button, and
// g its game after the press.
func (h *Handler) continueRanked(ctx context.Context, req Request, b game.Button, g *game.Game) (Reply, error) {
	if h.store == nil {
		return practiceBoard(g.AtStart(), practiceOff), nil
	}
	attempt := scores.Attempt{Member: req.Member, Day: g.Day, Moves: g.Moves, Outcome: scores.Playing}
	if g.Finished() {
		attempt.Outcome = scores.Finished
	} else if g.Over() || b.Action == game.GiveUp {
		attempt.Outcome = scores.Unfinished
	}
	stored, err := h.store.Advance(ctx, b.Moves, attempt)
	found := stored
	if err == nil && !stored { // a double tap or a stale board, which only catches up
		attempt, found, err = h.store.Attempt(ctx, req.Member, attempt.Day)
	}
	switch {
	case err != nil:
		return unsavedBoard(b.State)
	case !found:
		return practiceBoard(g.AtStart(), practiceGone), nil
	}
	reply, err := showAttempt(req, b.State, attempt)
	if stored && g.Finished() {
		reply.FollowUp = func() (Reply, bool) { return announcement(req, g, 0), true }
	}
	return reply, err
}

// showAttempt shows a stored attempt, played on the board of a state.
func showAttempt(req Request, state game.State, attempt scores.Attempt) (Reply, error) {
	state.Moves, state.Mode = attempt.Moves, game.Ranked
	g, err := game.Resume(state)
	if err != nil {
		return Reply{}, err
	}
	if attempt.Outcome == scores.Playing {
		return board(g), nil
	}
	reply := ending(req, g, 0)
	reply.note("See your streak with %s. Further games of this maze are practice.", phrase.Command("stats"))
	return reply, nil
}

func practiceBoard(g *game.Game, why string) Reply {
	g.Mode = game.Practice
	reply := board(g)
	reply.say("\n%s", why)
	return reply
}

// unsavedBoard shows a ranked board as it was before a press that could not be stored.
func unsavedBoard(before game.State) (Reply, error) {
	g, err := game.Resume(before)
	if err != nil {
		return Reply{}, err
	}
	reply := board(g)
	reply.say("\n%s Scores are unavailable right now. Your attempt is safe: try again in a while, or practise.",
		phrase.Bold("That press could not be saved."))
	practice := game.State{Puzzle: g.Puzzle, Started: g.Started, Mode: game.Practice}
	last := &reply.Buttons[len(reply.Buttons)-1]
	*last = append(*last, Button{ID: game.Button{Action: game.TryAgain, State: practice}.ID(), Label: "Practice"})
	return reply, nil
}
