package scores

import (
	"context"
	"database/sql"
)

// A result is posted at most once in each server, and once outside any. These methods
// give the sole right to post it, whichever replica asks.

// ClaimShare reports true if a finished attempt has not been posted in a server before.
func (s *Store) ClaimShare(ctx context.Context, server string, a Attempt) (bool, error) {
	return s.claimShare(ctx, server, a, sql.Null[int]{})
}

// ClaimBest is ClaimShare for an attempt that leads its server. It also reports false if
// another with the same score has claimed that.
func (s *Store) ClaimBest(ctx context.Context, server string, a Attempt) (bool, error) {
	return s.claimShare(ctx, server, a, sql.Null[int]{V: len(a.Moves), Valid: true})
}

func (s *Store) claimShare(ctx context.Context, server string, a Attempt, best sql.Null[int]) (bool, error) {
	return s.exec(ctx, `INSERT INTO shares SELECT member, day, $1, CAST($2 AS INTEGER) FROM attempts
		WHERE member = $3 AND day = $4 AND outcome = 'finished' ON CONFLICT DO NOTHING`, server, best, a.Member, a.Day)
}

// Shared reports whether the right to post an attempt in a server has been claimed.
func (s *Store) Shared(ctx context.Context, server string, a Attempt) (bool, error) {
	return s.queryRow(ctx, stmt(`SELECT 1 FROM shares WHERE member = $1 AND day = $2 AND server = $3`,
		a.Member, a.Day, server).into(new(int)))
}
