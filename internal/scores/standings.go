package scores

import (
	"context"

	"mazebot/internal/date"
)

// A Standing is a member's place on a leaderboard.
type Standing struct {
	Place        int // from 1; equal scores share it
	Member, Name string
	Score        int // presses on one day, or points over several
}

// Points returns what a finish earns: 10, less one for each press over par, and at least 1.
func Points(presses, par int) int { return max(10-(presses-par), 1) }

// points is Points for a row of attempts.
const points = `CASE WHEN LENGTH(moves) - par < 9 THEN 10 - (LENGTH(moves) - par) ELSE 1 END`

// These queries look attempts up member by member. Given one join, PostgreSQL would
// read every server's attempts to rank a large one.

// ByPresses ranks those who finished in a server on one day, fewest presses first.
func (s *Store) ByPresses(ctx context.Context, server string, day date.Day) ([]Standing, error) {
	const finish = `FROM attempts a WHERE a.member = e.member AND a.day = $2 AND outcome = 'finished'`
	return s.standings(ctx, `score`, `SELECT member,
			(SELECT name FROM players p WHERE p.server = $1 AND p.member = e.member AND NOT unlisted),
			(SELECT LENGTH(moves) `+finish+`), (SELECT finished_at `+finish+`)
		FROM entries e WHERE server = $1 AND day = $2`, server, day)
}

// ByPoints ranks those who finished in a server from one day to another, most points first.
func (s *Store) ByPoints(ctx context.Context, server string, first, last date.Day) ([]Standing, error) {
	const (
		finishes = `FROM attempts a WHERE a.member = p.member AND day BETWEEN $2 AND $3 AND outcome = 'finished'`
		entries  = `FROM entries e WHERE e.member = p.member AND e.day BETWEEN $2 AND $3 AND server = $1`
		// A day counts if it is in both lists. Reading each as one range is twice as quick as a join.
		score = `SELECT SUM(points) FROM (
			SELECT MAX(points) AS points
			FROM (SELECT day, ` + points + ` AS points ` + finishes + ` UNION ALL SELECT day, 0 ` + entries + `) lists
			GROUP BY day HAVING COUNT(*) = 2) days`
		reachedAt = `SELECT finished_at ` + finishes + ` AND (SELECT 1 ` + entries + ` AND e.day = a.day) = 1
			ORDER BY day DESC LIMIT 1`
	)
	return s.standings(ctx, `score DESC`, `SELECT member, name, (`+score+`), (`+reachedAt+`)
		FROM players p WHERE server = $1 AND NOT unlisted`, server, first, last)
}

// standings ranks the rows of a query: a member, a name, a score and when it was reached. It leaves out
// a row with no name or no score. Rows that the order does not tell apart share a place, the earliest first.
func (s *Store) standings(ctx context.Context, order, query string, args ...any) ([]Standing, error) {
	// The rows are worked out first, or each use of a column would run its subquery again.
	return queryAll[Standing](ctx, s, stmt(`WITH scored (member, name, score, reached_at) AS MATERIALIZED (`+query+`)
		SELECT RANK() OVER (ORDER BY `+order+`) AS place, member, name, score FROM scored
		WHERE name IS NOT NULL AND score IS NOT NULL ORDER BY place, reached_at, name, member`, args...))
}

// A Player is a member as one server knows them.
type Player struct {
	Server   string `json:"server" import:"required"` // empty outside a server
	Member   string `json:"member" import:"required"`
	Name     string `json:"name"`
	Unlisted bool   `json:"unlisted,omitempty"` // an admin has removed them from the server's leaderboards
}

// Players returns those who have played in a server, by name.
func (s *Store) Players(ctx context.Context, server string) ([]Player, error) {
	return queryAll[Player](ctx, s, stmt(`SELECT server, member, name, unlisted FROM players
		WHERE server = $1 ORDER BY LOWER(name), member`, server))
}

// SetUnlisted takes a player off their server's leaderboards, or puts them back. Their
// results are kept either way.
func (s *Store) SetUnlisted(ctx context.Context, p Player, unlisted bool) error {
	defer s.signalStale()
	return s.transact(ctx, s.timeout,
		stmt(markStale+mayName+` AND server = $2`, p.Member, p.Server),
		stmt(`UPDATE players SET unlisted = $1 WHERE server = $2 AND member = $3`, unlisted, p.Server, p.Member),
		// Another's finish with the same score can now be the server's best.
		stmt(`UPDATE shares SET best = NULL WHERE server = $1 AND member = $2`, p.Server, p.Member))
}
