package bot

import (
	"context"
	"errors"
	"fmt"
	"hash/fnv"
	"net/http"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
	"golang.org/x/time/rate"

	"mazebot/bot/internal/backoff"
	"mazebot/bot/internal/rest"
	"mazebot/commands"
	"mazebot/internal/scores"
)

// This file has the work that the clock starts: the daily posts, and pruning.

const (
	// postsPerSecond is half of Discord's global limit. All replicas go through the due
	// posts in the same order, and a post that another has claimed counts against the
	// rate too, so together they stay near it.
	postsPerSecond = 25

	// postLease is how long a claim stops other replicas from sending a post. It is longer
	// than one try, and far shorter than the minutes for which Discord remembers a nonce.
	postLease   = 10 * time.Second
	postTimeout = 7 * time.Second

	// panicPause is the wait after a post has panicked, which is likely to happen again.
	panicPause = 15 * time.Minute
)

// A scheduler posts each server's daily. The database decides what is due, and
// which replica sends it.
type scheduler struct {
	*bot
	rate *rate.Limiter
	stop context.CancelFunc // ends postDailies

	mu       sync.Mutex
	failures int       // consecutive transient ones
	resumeAt time.Time // when Discord's global rate limit ends
}

// postDailies sends the posts that are due until ctx ends, and finishes those in progress.
// Between them it only watches the clock, so that the database can sleep.
func (b *bot) postDailies(ctx context.Context) {
	s := &scheduler{bot: b, rate: rate.NewLimiter(postsPerSecond, 1)}
	ctx, s.stop = context.WithCancel(ctx)
	defer s.stop()
	for ctx.Err() == nil {
		if s.Scores.PostsMayBeDue(time.Now()) {
			s.postDue(ctx)
		}
		_ = backoff.Sleep(ctx, 2*time.Second) // the loop checks ctx
	}
}

// postDue makes one pass. The store logs its own failures, and the next pass tries again.
func (s *scheduler) postDue(ctx context.Context) {
	due, _ := s.Scores.DuePosts(ctx, time.Now())
	var sending errgroup.Group
	sending.SetLimit(rest.SessionConnections)
	for _, p := range due {
		if s.awaitTurn(ctx) != nil {
			break
		}
		sending.Go(func() error {
			s.post(ctx, p)
			return nil
		})
	}
	_ = sending.Wait() // always nil
}

func (s *scheduler) awaitTurn(ctx context.Context) error {
	if err := s.rate.Wait(ctx); err != nil {
		return err
	}
	s.mu.Lock()
	pause := time.Until(s.resumeAt)
	s.mu.Unlock()
	return backoff.Sleep(ctx, pause)
}

func (s *scheduler) post(ctx context.Context, p scores.Post) {
	finishing := context.WithoutCancel(ctx) // a claimed post is finished even at shutdown
	if claimed, _ := s.Scores.Claim(finishing, p, time.Now(), postLease); !claimed {
		return
	}
	err := commands.CatchPanic(func() error { return s.send(finishing, p) })
	state, retryAt := s.nextState(finishing, p, err)
	// If the state were not stored, the claim would expire and the post would be sent again.
	for s.Scores.Settle(finishing, p, state, retryAt) != nil {
		if backoff.Sleep(ctx, backoff.Default(0)) != nil {
			return
		}
	}
}

func (s *scheduler) send(ctx context.Context, p scores.Post) error {
	ctx, cancel := context.WithTimeout(ctx, postTimeout)
	defer cancel()
	// A ping would add all of a role's members to a private thread. /schedule refuses
	// that, but a schedule may be imported or from an earlier release.
	if p.Role != "" {
		_ = s.rate.Wait(ctx) // the look-up counts against Discord's limit too
		if private, err := s.api.IsPrivateThread(ctx, p.Channel); rest.Transient(err) {
			return err
		} else if private {
			s.Log.Warn("the daily pings no role, because its thread is private", "server", p.Server)
			p.Role = ""
		}
	}
	reply, err := s.DailyPost(ctx, p)
	if err != nil {
		return err
	}
	hash := fnv.New64a() // the IDs themselves are too long for a nonce
	fmt.Fprint(hash, p.Server, "/", p.Channel)
	m := newMessage(*reply)
	m.Nonce, m.EnforceNonce = fmt.Sprintf("%x-%d", hash.Sum64(), p.Day), true
	id, err := s.api.Post(ctx, p.Channel, m)
	if err == nil && reply.Posted != nil {
		reply.Posted(ctx, id)
	}
	return err
}

// nextState logs the result of a try, and returns the post's new state.
func (s *scheduler) nextState(ctx context.Context, p scores.Post, err error) (_ scores.PostState, retryAt time.Time) {
	log := s.Log.With("server", p.Server, "channel", p.Channel, "date", p.Day)
	if err != nil {
		log = log.With("error", rest.Redact(err, s.Token).Error())
	}
	if errors.Is(err, commands.ErrPanic) {
		log.Error("could not make the daily post", "retry_in", panicPause)
		return scores.Claimed, time.Now().Add(panicPause)
	}
	switch wait, status := s.retryDelay(err), rest.StatusOf(err); {
	case err == nil:
		log.Info("posted the daily")
		return scores.Sent, time.Now()
	case rest.Transient(err):
		log.Warn("could not post the daily yet", "retry_in", wait.Round(time.Second))
		return scores.Claimed, time.Now().Add(wait)
	case status.HTTP == http.StatusUnauthorized:
		log.Error("scheduled posts stop until a restart", "remedy", rest.ErrBadToken)
		s.stop()
		return scores.Claimed, time.Now()
	case status.Code == rest.CodeUnknownChannel:
		log.Warn("the daily's channel was deleted, so it is removed from the schedule")
		_ = s.Scores.ClearChannel(ctx, p.Server, p.Channel) // if this fails, tomorrow's post tries again
	default:
		log.Warn("the daily was refused; the next try is tomorrow, or when an admin sets /schedule again")
	}
	return scores.Refused, time.Now()
}

// retryDelay records the result of a try, and returns how long to wait after a transient
// failure. A global rate limit also pauses all the other posts.
func (s *scheduler) retryDelay(err error) time.Duration {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !rest.Transient(err) {
		s.failures = 0
		return 0
	}
	status := rest.StatusOf(err)
	if until := time.Now().Add(status.RetryAfter); status.Global && until.After(s.resumeAt) {
		s.resumeAt = until
	}
	s.failures++
	return max(backoff.Default(s.failures), status.RetryAfter)
}

// pruneHourly has the store drop the data of closed dates and of servers that removed
// the bot, at the start and then on the hour. It polls the list of servers, because no
// event reports a removal in HTTP mode or while the bot is stopped.
func (b *bot) pruneHourly(ctx context.Context) {
	for {
		_ = b.Scores.ForgetClosed(ctx, time.Now()) // the store logs a failure, and the next hour tries again
		joined, err := b.api.Servers(ctx)
		if err == nil {
			err = b.Scores.Prune(ctx, joined, time.Now())
		}
		if err == nil {
			b.Log.Info("checked which servers have the bot", "servers", len(joined))
		} else if ctx.Err() == nil {
			b.Log.Warn("could not check which servers have the bot; the next check is within an hour",
				"error", err.Error())
		}
		if backoff.Sleep(ctx, time.Until(scores.NextHour(time.Now()))) != nil {
			return
		}
	}
}
