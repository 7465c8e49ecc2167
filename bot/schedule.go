package bot

import (
	"context"
	"fmt"
	"hash/fnv"
	"net/http"
	"net/url"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
	"golang.org/x/time/rate"

	"mazebot/internal/scores"
)

const (
	// postsPerSecond is half of Discord's global limit. Replicas go through the due
	// posts in one order and spend a turn on those that another has claimed, so
	// together they keep to about this rate too.
	postsPerSecond = 25

	// postLease is how long a claim keeps other replicas away. It outlasts one try,
	// and is far shorter than the minutes for which Discord remembers a nonce.
	postLease   = 10 * time.Second
	postTimeout = 7 * time.Second
)

// A scheduler posts each server's daily. The database decides what is due, and
// which replica sends it.
type scheduler struct {
	*bot
	turns *rate.Limiter
	stop  context.CancelFunc

	mu       sync.Mutex
	failures int       // temporary ones, in a row
	resumeAt time.Time // after Discord's global rate limit
}

// postDailies sends what is due until ctx ends, and finishes the posts under way.
func (b *bot) postDailies(ctx context.Context) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	s := &scheduler{bot: b, turns: rate.NewLimiter(postsPerSecond, 1), stop: stop}
	for ctx.Err() == nil {
		s.postDue(ctx)
		_ = sleep(ctx, b.schedulePoll) // it ends early only with ctx
	}
}

// postDue makes one pass. The store logs its own failures, and the next pass tries again.
func (s *scheduler) postDue(ctx context.Context) {
	due, _ := s.Scores.DuePosts(ctx, time.Now())
	var sending errgroup.Group
	sending.SetLimit(maxBotConnections)
	for _, p := range due {
		if s.awaitTurn(ctx) != nil {
			break
		}
		sending.Go(func() error {
			s.post(ctx, p)
			return nil
		})
	}
	_ = sending.Wait() // none fails
}

func (s *scheduler) awaitTurn(ctx context.Context) error {
	if err := s.turns.Wait(ctx); err != nil {
		return err
	}
	s.mu.Lock()
	pause := time.Until(s.resumeAt)
	s.mu.Unlock()
	return sleep(ctx, pause)
}

func (s *scheduler) post(ctx context.Context, p scores.Post) {
	finishing := context.WithoutCancel(ctx) // a claimed post is seen through at shutdown
	if claimed, _ := s.Scores.Claim(finishing, p, time.Now(), postLease); !claimed {
		return
	}
	state, retryAt := s.outcome(finishing, p, s.send(finishing, p))
	// Until this is stored the post looks abandoned, and the next pass would repeat it.
	for s.Scores.Settle(finishing, p, state, retryAt) != nil {
		if sleep(ctx, s.firstRetry) != nil {
			return
		}
	}
}

func (s *scheduler) send(ctx context.Context, p scores.Post) error {
	reply, err := s.DailyPost(ctx, p)
	if err != nil {
		return err
	}
	// Discord answers a repeated nonce with the first message. It has at most 25 characters.
	hash := fnv.New64a()
	fmt.Fprint(hash, p.Server, "/", p.Channel)
	m := newMessage(reply, 0)
	m.Nonce, m.EnforceNonce = fmt.Sprintf("%x-%d", hash.Sum64(), p.Day), true
	c, err := encode(call{
		route: s.api.botCalls, timeout: postTimeout,
		method: http.MethodPost, path: "/channels/" + url.PathEscape(p.Channel) + "/messages",
	}, m, reply.Files)
	if err == nil {
		_, err = s.api.do(ctx, c)
	}
	return err
}

// outcome logs how a try went, and says what becomes of the post.
func (s *scheduler) outcome(ctx context.Context, p scores.Post, err error) (_ scores.PostState, retryAt time.Time) {
	log := s.Log.With("server", p.Server, "channel", p.Channel, "date", p.Day)
	wait := s.retryDelay(err)
	if err == nil {
		log.Info("posted the daily")
		return scores.Sent, time.Now()
	}
	log = log.With("error", s.redact(err.Error(), ""))
	switch e := statusOf(err); {
	case transient(err):
		log.Warn("could not post the daily yet", "retry_in", wait.Round(time.Second))
		return scores.Claimed, time.Now().Add(wait)
	case e.status == http.StatusUnauthorized:
		log.Error("scheduled posts stop until a restart", "remedy", errBadToken)
		s.stop()
		return scores.Claimed, time.Now()
	case e.code == unknownChannel:
		log.Warn("the daily's channel was deleted, so it is removed from the schedule")
		_ = s.Scores.ClearChannel(ctx, p.Server, p.Channel) // or tomorrow's try will
	default:
		log.Warn("the daily was refused; the next try is tomorrow, or when an admin sets /schedule again")
	}
	return scores.Refused, time.Now()
}

// retryDelay counts a try, and returns how long its post must wait if it failed.
// The global rate limit makes all the others wait too.
func (s *scheduler) retryDelay(err error) time.Duration {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !transient(err) {
		s.failures = 0
		return 0
	}
	e := statusOf(err)
	if e.global {
		s.resumeAt = latest(s.resumeAt, time.Now().Add(e.retryAfter))
	}
	s.failures++
	return max(backoff(s.firstRetry, longestBackoff, s.failures), e.retryAfter)
}
