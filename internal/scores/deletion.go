package scores

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"time"

	"mazebot/internal/date"
)

// DeleteMember deletes everything about a member, in every server. For each open date
// that they have played it leaves a hash, so that deleting gives no second ranked attempt.
func (s *Store) DeleteMember(ctx context.Context, member string, now time.Time) error {
	key, err := s.hashKey(ctx)
	if err != nil {
		return err
	}
	var statements []statement
	for day, last := date.Open(now); day <= last; day++ {
		statements = append(statements, stmt(`INSERT INTO deleted_attempts
			SELECT day, $1 FROM attempts WHERE member = $2 AND day = $3 ON CONFLICT DO NOTHING`,
			key.hash(member, day), member, day))
	}
	return s.erase(ctx, append(statements,
		stmt(`DELETE FROM players WHERE member = $1`, member),
		stmt(`DELETE FROM attempts WHERE member = $1`, member))...)
}

// ForgetClosed deletes what is kept only while a date is open. Dates close on the hour.
func (s *Store) ForgetClosed(ctx context.Context, now time.Time) error {
	first, _ := date.Open(now)
	return s.erase(ctx,
		stmt(`DELETE FROM deleted_attempts WHERE day < $1`, first),
		stmt(`DELETE FROM shares WHERE day < $1`, first))
}

// erase runs deletions, and then drops the old pages that still hold their rows.
func (s *Store) erase(ctx context.Context, deletions ...statement) error {
	err := s.transact(ctx, 30*time.Second, deletions...)
	if err == nil && s.scrub != "" {
		_, _ = s.exec(ctx, s.scrub) // if this fails, later writes replace those pages
	}
	return err
}

// A hashKey is a random secret of one database.
type hashKey string

// hashKey reads the key each time, since a restore may replace it.
func (s *Store) hashKey(ctx context.Context) (key hashKey, err error) {
	_, err = s.queryRow(ctx, stmt(`SELECT secret FROM hash_key`).into(&key))
	return key, err
}

func (k hashKey) hash(member string, day date.Day) string {
	mac := hmac.New(sha256.New, []byte(k))
	fmt.Fprint(mac, member, " ", day)
	return hex.EncodeToString(mac.Sum(nil))
}
