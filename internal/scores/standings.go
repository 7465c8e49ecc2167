package scores

import (
	"cmp"
	"context"
	"slices"
	"strings"
)

// A Standing is one line of a leaderboard.
type Standing struct {
	Place        int // from 1; equal scores share it
	Member, Name string
	Score        int // presses on one day, or points over several
}

// finishes joins server $1's entries to the attempts that were finished.
const finishes = `entries e JOIN attempts a
	ON e.server = $1 AND a.member = e.member AND a.day = e.day AND a.outcome = 'finished'`

// ByPresses ranks those who finished in a server on one day, fewest presses first.
func (s *Store) ByPresses(ctx context.Context, server string, day Day) ([]Standing, error) {
	const totals = `SELECT e.member, LENGTH(a.moves) AS score FROM ` + finishes + ` WHERE e.day = $2`
	return s.standings(ctx, stmt(totals, server, day), cmp.Compare)
}

// ByPoints ranks those who finished in a server from one day to another, most points
// first. A finish earns 10, less one for each press over par, and at least 1.
func (s *Store) ByPoints(ctx context.Context, server string, first, last Day) ([]Standing, error) {
	const totals = `SELECT e.member,
			SUM(CASE WHEN LENGTH(a.moves) - a.par < 9 THEN 10 - (LENGTH(a.moves) - a.par) ELSE 1 END) AS score
		FROM ` + finishes + ` WHERE e.day BETWEEN $2 AND $3 GROUP BY e.member`
	return s.standings(ctx, stmt(totals, server, first, last), func(a, b int) int { return cmp.Compare(b, a) })
}

// standings names and ranks the members and scores that totals selects in server $1.
func (s *Store) standings(ctx context.Context, totals statement, order func(a, b int) int) ([]Standing, error) {
	totals.query = `SELECT member, score,
		(SELECT name FROM players p WHERE p.server = $1 AND p.member = t.member) FROM (` + totals.query + `) t`
	var all []Standing
	var row Standing
	err := s.query(ctx, totals, []any{&row.Member, &row.Score, &row.Name}, func() { all = append(all, row) })
	if err != nil {
		return nil, err
	}
	slices.SortFunc(all, func(a, b Standing) int {
		return cmp.Or(order(a.Score, b.Score), strings.Compare(a.Name, b.Name), strings.Compare(a.Member, b.Member))
	})
	for i := range all {
		all[i].Place = i + 1
		if i > 0 && all[i].Score == all[i-1].Score {
			all[i].Place = all[i-1].Place
		}
	}
	return all, nil
}

// ServerStreak returns on how many days in a row, ending with last, somebody
// finished in a server.
func (s *Store) ServerStreak(ctx context.Context, server string, last Day) (int, error) {
	var days int
	_, err := s.queryRow(ctx, stmt(`WITH RECURSIVE streak (day) AS (
			SELECT CAST($2 AS INTEGER)
			UNION ALL
			SELECT day - 1 FROM streak
			WHERE (SELECT 1 FROM `+finishes+` WHERE e.day = streak.day LIMIT 1) = 1
		) SELECT COUNT(*) - 1 FROM streak`, server, last), &days)
	return days, err
}

// Stats are a member's own figures, from wherever they played.
type Stats struct {
	Streak, BestStreak      int // days in a row with a finish
	Played, Finished, AtPar int
}

// Stats returns a member's figures. A streak lives until a day ends without a
// finish, or its attempt does.
func (s *Store) Stats(ctx context.Context, member string, today Day) (Stats, error) {
	var stats Stats
	var a Attempt
	var lastFinish Day
	attempts := stmt(`SELECT day, par, moves, outcome FROM attempts WHERE member = $1 ORDER BY day`, member)
	err := s.query(ctx, attempts, []any{&a.Day, &a.Par, &a.Moves, &a.Outcome}, func() {
		stats.Played++
		if a.Outcome == Unfinished || a.Outcome == Finished && a.Day != lastFinish+1 {
			stats.Streak = 0
		}
		if a.Outcome != Finished {
			return
		}
		lastFinish = a.Day
		stats.Finished++
		stats.Streak++
		stats.BestStreak = max(stats.BestStreak, stats.Streak)
		if len(a.Moves) == a.Par {
			stats.AtPar++
		}
	})
	if lastFinish < today-1 {
		stats.Streak = 0
	}
	return stats, err
}
