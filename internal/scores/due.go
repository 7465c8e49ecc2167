package scores

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"

	"mazebot/internal/date"
	"mazebot/internal/zone"
)

const (
	// busyCheck is the time between checks for due posts while the database is awake anyway.
	busyCheck = time.Minute
	// startPeriod is how long after the start it counts as awake. In a rolling update, an
	// old replica may take a change of schedule after this one has started, and then stop.
	startPeriod = 10 * time.Minute
	// zoneStep divides every time zone's offset from UTC.
	zoneStep = 15 * time.Minute
)

// NextHour returns the next full hour of UTC. All hourly work is done then, on every
// replica, so that a database that sleeps is woken once for all of it.
func NextHour(now time.Time) time.Time { return now.Truncate(time.Hour).Add(time.Hour) }

// A postTimer knows when the database next needs to be asked for due posts.
type postTimer struct {
	mu          sync.Mutex
	first, last time.Time     // checks
	wait        time.Duration // from the last check to the next
}

// restart notes a check, and sets the longest wait for the next.
func (t *postTimer) restart(now time.Time, wait time.Duration) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.first, t.last, t.wait = cmp.Or(t.first, now), now.Round(0), wait // posts follow the wall clock
	if now.Sub(t.first) < startPeriod {
		t.wait = min(wait, busyCheck)
	}
}

// shorten makes the next check come no later than some time after the last.
func (t *postTimer) shorten(wait time.Duration) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.wait = min(t.wait, wait)
}

// PostsMayBeDue reports, without using the database, whether DuePosts is worth calling.
// It is when a known post is due, or this Store has set a schedule. To find the changes
// of other processes, it also is each minute while members use this Store, and on the hour.
func (s *Store) PostsMayBeDue(now time.Time) bool {
	s.timer.mu.Lock()
	defer s.timer.mu.Unlock()
	return now.Sub(s.timer.last) >= s.timer.wait
}

// DuePosts returns today's posts whose hour has come and that can be claimed, in
// an order that all replicas share.
func (s *Store) DuePosts(ctx context.Context, now time.Time) (due []Post, err error) {
	limit := now.Truncate(s.idleCheck).Add(s.idleCheck)
	s.timer.restart(now, limit.Sub(now))
	schedules, heldUntil, err := s.activeSchedules(ctx, date.Of(now.UTC())-1)
	if err != nil {
		s.timer.shorten(0)
		return nil, err
	}
	for _, until := range heldUntil {
		if until.After(now) {
			s.timer.shorten(until.Sub(now))
		}
	}
	var location *time.Location
	for i, sc := range schedules {
		if i == 0 || sc.Zone != schedules[i-1].Zone {
			location = zone.Load(sc.Zone) // slow, so once for each zone
		}
		// By the local clock, an hour that daylight saving skips has passed, and one that it repeats has one date.
		for t := now; t.Before(limit); t = t.Truncate(zoneStep).Add(zoneStep) {
			local := t.In(location)
			if p := (Post{sc, date.Of(local)}); sc.Hour <= local.Hour() && !heldUntil[p].After(t) {
				s.timer.shorten(t.Sub(now))
				if t.Equal(now) {
					due = append(due, p)
				}
			}
		}
	}
	return due, nil
}

// activeSchedules returns the schedules that post, and when each of their recent posts can next be claimed.
func (s *Store) activeSchedules(ctx context.Context, postsFrom date.Day) ([]Schedule, map[Post]time.Time, error) {
	const never = "1000000000000" // for a post that is sent or refused
	rows, err := queryAll[struct {
		Post      // its Day is 0 if the server has none
		HeldUntil int64
	}](ctx, s, stmt(`SELECT s.server, channel, hour, zone, paused, role,
			COALESCE(day, 0), CASE state WHEN 'claimed' THEN retry_at ELSE `+never+` END
		FROM schedules s LEFT JOIN posts p ON p.server = s.server AND day >= $1
		WHERE channel <> '' AND NOT paused ORDER BY zone, hour, s.server`, postsFrom))
	schedules, heldUntil := make([]Schedule, len(rows)), map[Post]time.Time{}
	for i, r := range rows {
		schedules[i], heldUntil[r.Post] = r.Schedule, time.Unix(r.HeldUntil, 0)
	}
	return slices.Compact(schedules), heldUntil, err
}
