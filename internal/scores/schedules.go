package scores

import (
	"context"
	"time"

	"mazebot/internal/date"
	"mazebot/internal/zone"
)

// A Schedule says when a server's date changes, and where and when its daily is posted.
type Schedule struct {
	Server  string `json:"server" import:"required"`
	Channel string `json:"channel"` // empty if none is chosen
	Hour    int    `json:"hour"`
	Zone    string `json:"zone"` // from zone.Find
	Paused  bool   `json:"paused"`
	Role    string `json:"role,omitempty"` // which the post pings; empty for none
}

// Local returns t in the schedule's zone.
func (s Schedule) Local(t time.Time) time.Time { return t.In(zone.Load(s.Zone)) }

// Schedule returns a server's schedule, which by default has hour 0 in UTC and no channel.
func (s *Store) Schedule(ctx context.Context, server string) (Schedule, error) {
	sc := Schedule{Server: server, Zone: "UTC"}
	query := stmt(`SELECT server, channel, hour, zone, paused, role FROM schedules WHERE server = $1`, server)
	_, err := s.queryRow(ctx, query.into(columnsOf(&sc)...))
	s.timer.shorten(busyCheck)
	return sc, err
}

// SetSchedule stores a schedule. A post that Discord refused becomes due again.
func (s *Store) SetSchedule(ctx context.Context, sc Schedule) error {
	defer s.timer.shorten(0) // also after an error, since it may be stored
	return s.transact(ctx, s.timeout,
		stmt(`INSERT INTO schedules VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (server)
			DO UPDATE SET channel = $2, hour = $3, zone = $4, paused = $5, role = $6`,
			sc.Server, sc.Channel, sc.Hour, sc.Zone, sc.Paused, sc.Role),
		stmt(`DELETE FROM posts WHERE server = $1 AND state = 'refused'`, sc.Server),
		stmt(cancelRemoval, sc.Server))
}

// ClearChannel takes a deleted channel out of its server's schedule.
func (s *Store) ClearChannel(ctx context.Context, server, channel string) error {
	_, err := s.exec(ctx, `UPDATE schedules SET channel = '' WHERE server = $1 AND channel = $2`, server, channel)
	return err
}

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

// LastPost returns the date and the state of the latest post, up to a date, that Discord answered for a server.
func (s *Store) LastPost(ctx context.Context, server string, upTo date.Day) (day date.Day, state PostState, err error) {
	_, err = s.queryRow(ctx, stmt(`SELECT day, state FROM posts WHERE server = $1 AND day <= $2 AND state <> 'claimed'
		ORDER BY day DESC LIMIT 1`, server, upTo).into(&day, &state))
	return day, state, err
}
