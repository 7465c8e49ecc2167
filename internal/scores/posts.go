package scores

import (
	"context"
	"time"

	"mazebot/internal/date"
)

// A Post is one server's scheduled daily of one date.
type Post struct {
	Schedule
	Day date.Day
}

// A PostState says how far a post has got. It is empty until the post is claimed.
type PostState string

// The states of a post.
const (
	Claimed PostState = "claimed" // being sent, or waiting for another try
	Sent    PostState = "sent"
	Refused PostState = "refused" // by Discord; not tried again unless the schedule is set again
)

// DuePosts returns today's posts whose hour has come and that can be claimed, in
// an order that all replicas share. It compares hours on the local clock, so one
// that daylight saving skips has passed, and one that it repeats is on the same date.
func (s *Store) DuePosts(ctx context.Context, now time.Time) ([]Post, error) {
	var zones []string
	var p Post
	err := s.query(ctx, stmt(`SELECT DISTINCT zone FROM schedules ORDER BY zone`),
		[]any{&p.Zone}, func() { zones = append(zones, p.Zone) })
	if err != nil {
		return nil, err
	}
	var due []Post
	for _, p.Zone = range zones {
		local := p.Local(now)
		p.Day = date.Of(local)
		err := s.query(ctx, stmt(`SELECT server, channel, hour FROM schedules s
			WHERE zone = $1 AND hour <= $2 AND channel <> '' AND NOT paused AND NOT EXISTS (
				SELECT 1 FROM posts p
				WHERE p.server = s.server AND p.day = $3 AND (p.state <> 'claimed' OR p.retry_at > $4))
			ORDER BY hour, server`, p.Zone, local.Hour(), p.Day, now.Unix()),
			[]any{&p.Server, &p.Channel, &p.Hour}, func() { due = append(due, p) })
		if err != nil {
			return nil, err
		}
	}
	return due, nil
}

// Claim gives the caller the sole right to send a post, for a while. It reports
// false if another has that right, the post is settled or its schedule has changed.
func (s *Store) Claim(ctx context.Context, p Post, now time.Time, lease time.Duration) (bool, error) {
	return s.exec(ctx, `INSERT INTO posts SELECT server, $2, 'claimed', $3 FROM schedules
			WHERE server = $1 AND channel = $4 AND hour = $5 AND zone = $6 AND NOT paused
		ON CONFLICT (server, day) DO UPDATE SET retry_at = excluded.retry_at
			WHERE posts.state = 'claimed' AND posts.retry_at <= $7`,
		p.Server, p.Day, now.Add(lease).Unix(), p.Channel, p.Hour, p.Zone, now.Unix())
}

// Settle records what came of a claim. A post that stays Claimed is due again at retryAt.
func (s *Store) Settle(ctx context.Context, p Post, state PostState, retryAt time.Time) error {
	_, err := s.exec(ctx, `UPDATE posts SET state = $1, retry_at = $2
		WHERE server = $3 AND day = $4 AND state <> 'sent'`,
		state, retryAt.Add(time.Second-1).Unix(), p.Server, p.Day)
	return err
}

// PostState returns the state of a server's post of a day.
func (s *Store) PostState(ctx context.Context, server string, day date.Day) (PostState, error) {
	var state PostState
	_, err := s.queryRow(ctx, stmt(`SELECT state FROM posts WHERE server = $1 AND day = $2`, server, day), &state)
	return state, err
}
