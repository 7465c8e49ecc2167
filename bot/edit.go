package bot

import (
	"context"
	"errors"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"
	"golang.org/x/time/rate"

	"mazebot/bot/internal/backoff"
	"mazebot/bot/internal/rest"
	"mazebot/commands"
	"mazebot/internal/scores"
)

const (
	editGap        = 5 * time.Second  // between two edits of a post, which suits Discord's limit for old messages
	editPatience   = 20 * time.Second // for one post's turn and retries
	editsPerSecond = 20               // with postsPerSecond, this stays under Discord's global limit
	maxEditedPosts = 4096             // whose turns are remembered; forgetting one only lets an edit come early
)

var errEditRefused = errors.New("the post cannot be edited")

// An editor keeps posts up to date. The database says which are stale and what they should say, so
// changes that come close together share an edit, and any replica can make it.
type editor struct {
	*bot
	rate  *rate.Limiter
	turns *lru.Cache[string, *editTurn] // by post
}

// An editTurn allows one edit of a post at a time.
type editTurn struct {
	*semaphore.Weighted
	next time.Time // the earliest for the next edit
}

func newEditor(b *bot) *editor {
	turns, _ := lru.New[string, *editTurn](maxEditedPosts) // the size is valid
	return &editor{b, rate.NewLimiter(editsPerSecond, 1), turns}
}

// run edits the stale posts until ctx ends: after each change, and also at the start and
// on the hour, for those that a stopped process has left.
func (e *editor) run(ctx context.Context) {
	for ctx.Err() == nil {
		stale, err := e.Scores.StalePosts(ctx)
		var editing errgroup.Group
		editing.SetLimit(rest.SessionConnections)
		for _, post := range stale {
			editing.Go(func() error { return e.update(ctx, post) })
		}
		next := scores.NextHour(time.Now())
		if editing.Wait() != nil || err != nil { // whatever failed has been logged
			next = time.Now().Add(time.Minute)
		}
		select {
		case <-ctx.Done():
		case <-e.Scores.Stale():
		case <-time.After(time.Until(next)):
		}
	}
}

// update returns once a post shows all that was stored before the call, whoever has edited it.
func (e *editor) update(ctx context.Context, post string) error {
	ctx, cancel := context.WithTimeout(ctx, editPatience)
	defer cancel()
	wanted, err := e.Scores.Race(ctx, post)
	if err != nil {
		return err
	}
	turn := &editTurn{Weighted: semaphore.NewWeighted(1)}
	if earlier, found, _ := e.turns.PeekOrAdd(post, turn); found {
		turn = earlier
	}
	if err := turn.Acquire(ctx, 1); err != nil {
		return err
	}
	defer turn.Release(1)
	for err == nil {
		race, readErr := e.Scores.Race(ctx, post)
		switch shown := race.Shown >= min(wanted.Version, race.Version); {
		case readErr != nil, shown && !race.Refused:
			return readErr
		case shown:
			return errEditRefused
		case time.Now().Before(turn.next):
			err = backoff.Sleep(ctx, time.Until(turn.next))
		default:
			err = e.edit(ctx, race, turn)
		}
	}
	return err
}

// edit tries once. After a transient failure the race stays stale, and the error is nil.
func (e *editor) edit(ctx context.Context, race scores.Race, turn *editTurn) error {
	if err := e.rate.Wait(ctx); err != nil {
		return err
	}
	err := commands.CatchPanic(func() error {
		text, err := e.RaceText(ctx, race)
		if err != nil {
			return err
		}
		m := newMessage(commands.Reply{Text: text})
		m.Rows, m.Uploads = nil, nil
		return e.api.Edit(ctx, race.Channel, race.Post, m)
	})
	if err != nil && ctx.Err() == nil {
		e.Log.Warn("could not edit a post", "server", race.Server, "channel", race.Channel, "error", err.Error())
	}
	transient := rest.Transient(err) && !errors.Is(err, commands.ErrPanic)
	if err == nil || transient { // after a refusal, members are waiting to have their results posted instead
		turn.next = time.Now().Add(max(editGap, rest.StatusOf(err).RetryAfter))
	}
	if transient {
		return nil
	}
	return e.Scores.SettleEdit(ctx, race, err != nil)
}
