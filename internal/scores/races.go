package scores

import (
	"context"

	"mazebot/internal/date"
)

// A Race is a post that shows who has finished its puzzle. Its results and its Version change
// together, so a post that a crash left out of date is still known to be.
type Race struct {
	Post     string   `json:"post" import:"required"` // the message's ID
	Server   string   `json:"server" import:"required"`
	Channel  string   `json:"channel" import:"required"`
	Puzzle   string   `json:"puzzle,omitempty"` // empty for a ranked daily, whose results are its attempts
	Par      int      `json:"par,omitempty"`
	Day      date.Day `json:"date,omitempty"` // of a ranked daily
	Text     string   `json:"text"`           // the part of the post that never changes
	PlayedAt int64    `json:"played_at"`      // when it was last used, in Unix milliseconds

	Version int  `json:"-"` // it grows with each change to what the post should say
	Shown   int  `json:"-"` // the Version of the latest edit
	Refused bool `json:"-"` // Discord refused that edit
}

// markStale starts a statement that is completed by a condition on races.
const markStale = `UPDATE races SET version = version + 1 WHERE `

// recentDaily holds for a daily's post unless ten others in its server were used later. So one finish
// causes a bounded number of edits.
const recentDaily = `day <> 0 AND (SELECT COUNT(*) FROM races later
	WHERE later.server = races.server AND later.day = races.day AND later.played_at > races.played_at) < 10`

// mayName holds for the posts that can name or count the member $1. A daily's lists the players of the day before.
const mayName = `post IN (SELECT post FROM results WHERE member = $1 UNION ALL
	SELECT post FROM entries e JOIN races r ON r.server = e.server AND r.day IN (e.day, e.day + 1) WHERE member = $1)`

// OpenRace records a post, or that it is still in use.
func (s *Store) OpenRace(ctx context.Context, r Race) error {
	_, err := s.exec(ctx, `INSERT INTO races VALUES ($1, $2, $3, $4, $5, $6, $7, $8, 0, 0, FALSE)
		ON CONFLICT (post) DO UPDATE SET played_at = excluded.played_at WHERE races.played_at < excluded.played_at`,
		r.Post, r.Server, r.Channel, r.Puzzle, r.Par, r.Day, r.Text, r.PlayedAt)
	return err
}

// Race returns the race of a post. It is empty if there is none.
func (s *Store) Race(ctx context.Context, post string) (r Race, err error) {
	_, err = s.queryRow(ctx, stmt(`SELECT post, server, channel, puzzle, par, day, text, played_at,
		version, shown, refused FROM races WHERE post = $1`, post).into(columnsOf(&r)...))
	return r, err
}

// FinishRace adds a result to the race that has r's puzzle, channel and post, as of its PlayedAt. With no post
// it takes the latest. It returns the race's post, if there is one. A repeat changes no result.
func (s *Store) FinishRace(ctx context.Context, r Race, p Player, presses int) (post string, err error) {
	found, err := s.queryRow(ctx, stmt(`SELECT post FROM races WHERE server = $1 AND day = 0 AND puzzle = $2
		AND channel = $3 AND $4 IN (post, '') ORDER BY played_at DESC LIMIT 1`,
		p.Server, r.Puzzle, r.Channel, r.Post).into(&post))
	if !found {
		return "", err
	}
	defer s.signalStale()
	return post, s.transact(ctx, s.timeout,
		// This comes first, so that the finishes of one race wait for each other.
		stmt(`UPDATE races SET version = version + 1, played_at = $2 WHERE post = $1`, post, r.PlayedAt),
		stmt(`INSERT INTO players (server, member, name) VALUES ($1, $2, $3)
			ON CONFLICT (server, member) DO UPDATE SET name = excluded.name`, p.Server, p.Member, p.Name),
		// A finish is later than those before it, whatever the replicas' clocks say.
		stmt(`INSERT INTO results VALUES ($1, $2, $3, $4, COALESCE(
			(SELECT MAX(finished_at) + 1 FROM results WHERE post = $1 AND finished_at >= $5), $5))
			ON CONFLICT DO NOTHING`, post, p.Member, p.Server, presses, r.PlayedAt),
		stmt(cancelRemoval, p.Server))
}

// Finishers ranks a race: fewest presses first, and then in the order of finishing. Each has a place of their own.
func (s *Store) Finishers(ctx context.Context, post string) ([]Standing, error) {
	return s.standings(ctx, `score, reached_at, member`, `SELECT r.member, name, presses, finished_at
		FROM results r JOIN players p ON p.server = r.server AND p.member = r.member
		WHERE post = $1 AND NOT unlisted`, post)
}

// MarkDailiesStale marks the posts that count or list a member's finish of a daily.
func (s *Store) MarkDailiesStale(ctx context.Context, member string, day date.Day) error {
	defer s.signalStale()
	_, err := s.exec(ctx, markStale+`day BETWEEN $2 AND $2 + 1 AND `+recentDaily+`
		AND server IN (SELECT server FROM entries WHERE member = $1 AND day = $2)`, member, day)
	return err
}

// Stale receives after this Store may have made a post stale.
func (s *Store) Stale() <-chan struct{} { return s.stale }

func (s *Store) signalStale() {
	select {
	case s.stale <- struct{}{}:
	default: // one is waiting already
	}
}

// StalePosts returns the posts that need an edit.
func (s *Store) StalePosts(ctx context.Context) ([]string, error) {
	return queryAll[string](ctx, s, stmt(`SELECT post FROM races WHERE shown < version`))
}

// SettleEdit records that a post was edited to a race's Version, or that Discord refused that. If the race has
// changed meanwhile it stays stale, even if another replica has shown the change: this edit may have landed last.
func (s *Store) SettleEdit(ctx context.Context, r Race, refused bool) error {
	_, err := s.exec(ctx, `UPDATE races SET shown = $2, refused = $3,
		version = CASE WHEN version = $2 THEN version ELSE version + 1 END WHERE post = $1`, r.Post, r.Version, refused)
	if err == nil {
		s.signalStale()
	}
	return err
}
