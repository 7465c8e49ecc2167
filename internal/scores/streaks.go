package scores

import (
	"context"
	"slices"
	"time"

	"mazebot/internal/date"
)

// A streak is a run of dates with a finish. A date that is still open can yet be
// finished, so until it closes it neither counts nor ends the run.

// ServerStreak returns the streak of a server, which any one finisher keeps alive.
func (s *Store) ServerStreak(ctx context.Context, server string, now time.Time) (days int, err error) {
	// With the comparison outside its subquery, PostgreSQL expects so much work that it
	// spends 20 ms compiling the query.
	const finished = `(SELECT 1 FROM entries e WHERE e.server = $1 AND e.day = streak.day
		AND (SELECT outcome = 'finished' FROM attempts a WHERE a.member = e.member AND a.day = e.day) LIMIT 1) = 1`
	first, last := date.Open(now)
	_, err = s.queryRow(ctx, stmt(`WITH RECURSIVE streak (day) AS (
			SELECT CAST($3 AS INTEGER) UNION ALL SELECT day - 1 FROM streak WHERE day >= $2 OR `+finished+`
		) SELECT COUNT(*) FROM streak WHERE `+finished, server, first, last).into(&days))
	return days, err
}

// Stats are a member's own figures, from wherever they played.
type Stats struct {
	Streak, BestStreak      int
	Needs                   date.Day // the first open date that the streak needs a finish on, or 0
	Played, Finished, AtPar int
}

// Stats returns a member's figures. Their streak also ends with an attempt that is unfinished.
func (s *Store) Stats(ctx context.Context, member string, now time.Time) (Stats, error) {
	attempts, err := queryAll(ctx, s, stmt(`SELECT * FROM attempts WHERE member = $1 ORDER BY day`, member),
		(*Attempt).columns)
	stats := Stats{Played: len(attempts)}
	runs := map[date.Day]int{} // the length of the unbroken run that ends on a date
	for _, a := range attempts {
		if a.Outcome != Finished {
			continue
		}
		runs[a.Day] = runs[a.Day-1] + 1
		stats.BestStreak = max(stats.BestStreak, runs[a.Day])
		stats.Finished++
		if len(a.Moves) == a.Par {
			stats.AtPar++
		}
	}
	first, last := date.Open(now)
	stats.Streak = runs[first-1]
	for day := first; day <= last; day++ {
		switch {
		case runs[day] > 0:
			stats.Streak++
		case slices.ContainsFunc(attempts, func(a Attempt) bool { return a.Day == day && a.Outcome == Unfinished }):
			stats.Streak, stats.Needs = 0, 0
		case stats.Streak > 0 && stats.Needs == 0:
			stats.Needs = day
		}
	}
	stats.BestStreak = max(stats.BestStreak, stats.Streak)
	return stats, err
}
