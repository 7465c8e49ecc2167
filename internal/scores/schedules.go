package scores

import (
	"context"
	"time"

	"mazebot/internal/zone"
)

// A Schedule says when a server's date changes, and where and when its daily is posted.
type Schedule struct {
	Server  string `json:"server"`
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
	_, err := s.queryRow(ctx, query.into(sc.columns()...))
	s.timer.set(func(t *postTimer) { t.used = true })
	return sc, err
}

// SetSchedule stores a schedule. A post that Discord refused becomes due again.
func (s *Store) SetSchedule(ctx context.Context, sc Schedule) error {
	defer s.timer.set(func(t *postTimer) { t.modified = true }) // also after an error, since it may be stored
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
