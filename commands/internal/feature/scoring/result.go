package scoring

import (
	"cmp"
	"context"
	"fmt"
	"strconv"
	"strings"

	"mazebot/commands/internal/core"
	"mazebot/commands/internal/feature/play"
	"mazebot/internal/date"
	"mazebot/internal/game"
	"mazebot/internal/phrase"
	"mazebot/internal/scores"
)

// The buttons of a ranked result. Each ID ends with its date's number, and acts on whoever presses it.
const (
	resultPrefix = "2:s:result:"
	sharePrefix  = "2:s:share:"
)

func dayButton(label, prefix string, day date.Day) core.Button {
	return core.Button{ID: fmt.Sprint(prefix, int(day)), Label: label}
}

func (s *Scorer) resultButtons() []core.ButtonKind {
	kind := func(prefix, name string) core.ButtonKind {
		return core.ButtonKind{
			Prefix: prefix, Name: name, Placement: core.InPlace,
			Run: s.needsStore(s.pressResult), UsesStore: core.Always,
		}
	}
	return []core.ButtonKind{kind(resultPrefix, "daily.result"), kind(sharePrefix, "daily.share")}
}

// pressResult answers My result and Share.
func (s *Scorer) pressResult(ctx context.Context, c core.Call) (*core.Draft, error) {
	n, err := strconv.ParseUint(c.Button[strings.LastIndex(c.Button, ":")+1:], 10, 16)
	if err != nil {
		return nil, core.ErrBadButton
	}
	day := date.Day(n)
	if wantsToShare(c.Request) && day.Closed(s.now()) {
		return nil, phrase.Refuse("%s has closed, so it is too late to share it. Play today's with %s.",
			game.DailyName(day), phrase.Command("daily"))
	}
	attempt, err := s.store.Attempt(ctx, c.Member, day)
	if err != nil {
		return nil, err
	}
	state := game.State{Puzzle: s.dailies.puzzle(day), Started: s.now().UnixMilli()}
	return s.showAttempt(ctx, c.Request, state, attempt, play.Board)
}

func wantsToShare(req core.Request) bool { return strings.HasPrefix(req.Button, sharePrefix) }

// result shows how a ranked attempt ended.
func (s *Scorer) result(ctx context.Context, req core.Request, g *game.Game, a scores.Attempt) (*core.Draft, error) {
	reply, err := play.Ending(req, g, 0, false)
	if err != nil {
		return nil, err
	}
	reply.Note("Further games of this maze are practice.")
	if a.Outcome != scores.Finished {
		return reply, nil
	}
	f, err := s.loadFinish(ctx, req, a)
	if err == nil {
		f.describe(reply)
		s.offerToKeepStreak(reply, f.stats, a.Day-1)
		err = s.postOrOffer(ctx, req, reply, g, f)
	}
	if err != nil {
		reply.Say("\nYour result is saved, but scores are unavailable right now.")
		reply.Offer(dayButton("Share", sharePrefix, a.Day))
	}
	return reply, nil
}

// postOrOffer posts a finish that leads its server or that its player wants to share, unless
// it is posted already. Otherwise it offers Share.
func (s *Scorer) postOrOffer(ctx context.Context, req core.Request, r *core.Draft, g *game.Game, f finish) (err error) {
	if f.Day.Closed(s.now()) {
		return nil
	}
	server, claimed := scoredServer(req), false
	switch {
	case wantsToShare(req):
		claimed, err = s.store.ClaimShare(ctx, server, f.Attempt)
	case f.leads() && !strings.HasPrefix(req.Button, resultPrefix): // only looking posts nothing
		claimed, err = s.store.ClaimBest(ctx, server, f.Attempt)
	}
	posted := claimed
	if err == nil && !claimed {
		posted, err = s.store.Shared(ctx, server, f.Attempt)
	}
	switch {
	case err != nil:
		return err
	case posted:
		r.Note("Your result is posted, without your way.")
	default:
		r.Offer(dayButton("Share", sharePrefix, f.Day))
	}
	if claimed {
		r.FollowUp = func() (*core.Draft, bool) {
			post := play.Announcement(req, g, 0)
			post.Say("\n%s", cmp.Or(f.news(), f.summary()))
			return post, true
		}
	}
	return nil
}
