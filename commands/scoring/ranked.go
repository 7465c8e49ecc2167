package scoring

import (
	"context"
	"errors"

	"mazebot/commands"
	"mazebot/commands/play"
	"mazebot/internal/date"
	"mazebot/internal/game"
	"mazebot/internal/phrase"
	"mazebot/internal/scores"
)

// Why a game is practice.
const (
	practiceClosed = "This daily has closed, so it is practice."
	practiceShown  = "You have been shown the way, so this is practice."
	practiceOff    = "Scores are off on this bot, so this is practice."
	practiceDown   = "Scores are unavailable right now, so this is practice. Press Play later for your ranked attempt."
	practiceOver   = "Your ranked attempt is over, so this is practice."
	practiceGone   = "Your ranked attempt was deleted, so this is practice."
	practiceLost   = "I have no record of this attempt, so this is practice. Press Play for a ranked one."
)

// whyUnranked explains a failure of the store to someone who wants to play the daily.
func whyUnranked(err error) string {
	if errors.Is(err, scores.ErrOff) {
		return practiceOff
	}
	return practiceDown
}

// An intent is what a member wants from a button that shows their attempt.
type intent int

const (
	toLook   intent = iota
	toGiveUp        // which asks first
	toFinish        // which is announced if it is the server's best
	toShare
)

// Begin answers the start of a game. On the daily ice maze, that is the member's one ranked attempt, resumed
// where they left it: practice from while the store was down does not go on first. If they have none, g is practice.
func (s *Scorer) Begin(ctx context.Context, req commands.Request, g *game.Game) (*commands.Reply, error) {
	switch now := s.now(); {
	case g.IsDaily() && g.Day.Closed(now):
		return play.PracticeBoard(g, practiceClosed), nil
	case !g.HasRankedAttempt():
		return s.joinRace(ctx, req, g), nil
	case now.Before(g.Day.Opens()):
		return nil, phrase.Refuse("%s opens %s. Press Play then.", g.Name(), commands.RelativeTime(g.Day.Opens()))
	}
	attempt, err := s.store.Begin(ctx, playerOf(req), g.Day, g.Par)
	switch {
	case err != nil:
		return play.PracticeBoard(g, whyUnranked(err)), nil // the store has logged it
	case attempt.Outcome == scores.Finished, attempt.Outcome == scores.Unfinished:
		return withButton(play.PracticeBoard(g, practiceOver), dayButton("My result", resultPrefix, g.Day)), nil
	}
	s.keepCounting(ctx, req, g.Day, req.Pressed) // in case that failed when it was posted
	return s.showAttempt(ctx, req, g.State, attempt, toLook)
}

// Continue answers a button of a ranked game of an open date. b is the pressed button,
// and g its game after the press.
func (s *Scorer) Continue(
	ctx context.Context, req commands.Request, b game.Button, g *game.Game,
) (*commands.Reply, error) {
	attempt, err := s.advance(ctx, req.Member, b, g)
	switch {
	case errors.Is(err, scores.ErrOff):
		return play.PracticeBoard(g.AtStart(), practiceOff), nil
	case errors.Is(err, scores.ErrUnconfirmed):
		return unsavedBoard(b.State, "That press may not have been saved.",
			"press the same button in a while to see where it stands, or practise.")
	case err != nil:
		return unsavedBoard(b.State, "That press could not be saved.", "try again in a while, or practise.")
	case g.Finished():
		_ = s.store.MarkDailiesStale(ctx, req.Member, g.Day) // if this fails, the next finish does it
		return s.showAttempt(ctx, req, b.State, attempt, toFinish)
	case b.Action == game.GiveUp:
		return s.showAttempt(ctx, req, b.State, attempt, toGiveUp)
	}
	return s.showAttempt(ctx, req, b.State, attempt, toLook)
}

// advance stores a press, unless the attempt has moved on. It returns the attempt as it then stands.
// Give up and Keep playing store the attempt as it is.
func (s *Scorer) advance(ctx context.Context, member string, b game.Button, g *game.Game) (scores.Attempt, error) {
	next := scores.Attempt{Member: member, Day: g.Day, Par: g.Par, Moves: g.Moves, Outcome: scores.Playing}
	switch {
	case g.Finished():
		next.Outcome, next.FinishedAt = scores.Finished, s.now().UnixMilli()
	case g.Over(), b.Action == game.ConfirmGiveUp:
		next.Outcome = scores.Unfinished
	}
	if stored, err := s.store.Advance(ctx, b.Moves, next); stored || err != nil {
		return next, err
	}
	// It was a double tap, a stale board or a lost answer.
	attempt, err := s.store.Attempt(ctx, member, g.Day)
	if err != nil {
		return attempt, scores.ErrUnconfirmed
	}
	return attempt, nil
}

// attemptOver reports whether a member's ranked attempt of a date is known to be over.
func (s *Scorer) attemptOver(ctx context.Context, member string, day date.Day) bool {
	attempt, err := s.store.Attempt(ctx, member, day)
	return err == nil && attempt.Outcome.Over()
}

// showAttempt replays an attempt on the puzzle in state, and shows the board or the result.
func (s *Scorer) showAttempt(
	ctx context.Context, req commands.Request, state game.State, attempt scores.Attempt, want intent,
) (*commands.Reply, error) {
	state.Moves, state.Mode = attempt.Moves, game.Ranked
	g, err := game.Resume(state)
	switch {
	case err != nil:
		return nil, err
	case attempt.Outcome == scores.Deleted:
		return play.PracticeBoard(g, practiceGone), nil
	case attempt.Outcome == scores.NotBegun:
		return play.PracticeBoard(g, practiceLost), nil
	case attempt.Outcome.Over():
		return s.result(ctx, req, g, attempt, want)
	case want == toGiveUp:
		return play.AskToGiveUp(g), nil
	}
	return play.Board(g), nil
}

// unsavedBoard shows a ranked board as it was before a press that is not known to be stored.
func unsavedBoard(before game.State, verdict, advice string) (*commands.Reply, error) {
	g, err := game.Resume(before)
	if err != nil {
		return nil, err
	}
	reply := play.Board(g)
	reply.Say("\n%s Scores are unavailable right now. Your attempt is safe: %s", phrase.Bold("%s", verdict), advice)
	return withButton(reply, play.AgainButton("Practice", g, g.Mode)), nil
}

// withButton adds a button to the last row of a board.
func withButton(board *commands.Reply, b commands.Button) *commands.Reply {
	last := &board.Buttons[len(board.Buttons)-1]
	*last = append(*last, b)
	return board
}
