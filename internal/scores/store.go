// Package scores keeps the daily maze's ranked attempts and each server's schedule,
// in SQLite or PostgreSQL. Attempts are the only record of play: places, points and
// streaks are worked out from them. Every query suits both databases.
package scores

import (
	"context"
	"database/sql"
	"errors"
	"log/slog"
	"strings"
	"sync/atomic"
	"time"
)

// Errors that callers tell apart.
var (
	ErrUnavailable = errors.New("the database is unavailable")
	ErrNotWritable = errors.New("the database cannot be written")
	errNewer       = errors.New("the database is from a newer release of mazebot, and was left untouched. " +
		"Run that release, or use another database")
)

// A Store is an open database. It is safe for concurrent use, also by several
// processes. While the database is away its methods return ErrUnavailable.
type Store struct {
	backend
	log      *slog.Logger
	migrated atomic.Bool
	loggedAt atomic.Int64 // when a failure was last logged, in Unix seconds
}

// A backend holds all that differs between SQLite and PostgreSQL.
type backend struct {
	name           string // for the log, so without a password
	reader, writer *sql.DB
	timeout        time.Duration       // of an operation that a member waits for
	remedy         string              // for the log, when it is unavailable
	setUp          string              // runs before the migrations, outside their transaction
	lockSchema     string              // makes other processes' migrations wait
	dialect        func(string) string // adapts a migration
	scrub          string              // drops the remaining copies of deleted rows
	// diagnose explains an error that only the owner can fix. It returns nil for
	// one that may pass.
	diagnose func(error) error
}

// Open opens a SQLite file or a postgres:// URL, and creates or updates its tables.
// An error is one that the owner must fix. A database that is only down or full
// is not: the Store logs that, and starts working when the database does.
func Open(ctx context.Context, location string, log *slog.Logger) (*Store, error) {
	open := openSQLite
	if IsURL(location) {
		open = openPostgres
	}
	b, err := open(location)
	if err != nil {
		return nil, err
	}
	s := &Store{backend: b, log: log}
	if err := s.start(ctx); err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

// start waits only briefly for the database to answer, and longer for its migrations.
func (s *Store) start(ctx context.Context) error {
	answering, cancel := context.WithTimeout(ctx, s.timeout)
	defer cancel()
	err := s.reader.PingContext(answering)
	if err == nil {
		migrating, cancel := context.WithTimeout(ctx, 5*time.Minute)
		defer cancel()
		err = s.migrate(migrating)
	}
	if err == nil || errors.Is(err, errNewer) {
		return err
	}
	if explained := s.diagnose(err); explained != nil {
		return explained
	}
	s.logFailure(err)
	return nil
}

// IsURL reports whether a location names a PostgreSQL database and not a file.
func IsURL(location string) bool {
	return strings.HasPrefix(location, "postgres://") || strings.HasPrefix(location, "postgresql://")
}

// String says where the scores are, with no password.
func (s *Store) String() string { return s.name }

// Close closes the database.
func (s *Store) Close() error { return errors.Join(s.reader.Close(), s.writer.Close()) }

// run does one operation within a time limit.
func (s *Store) run(ctx context.Context, limit time.Duration, operation func(context.Context) error) error {
	limited, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	err := s.migrate(limited)
	if err == nil {
		err = operation(limited)
	}
	if err == nil {
		return nil
	}
	if ctx.Err() == nil {
		s.logFailure(err)
	}
	return errors.Join(ErrUnavailable, err)
}

// logFailure logs at most once a minute, since an outage fails every press.
func (s *Store) logFailure(err error) {
	now, last := time.Now().Unix(), s.loggedAt.Load()
	if now-last >= 60 && s.loggedAt.CompareAndSwap(last, now) {
		s.log.Error("the database is unavailable; the daily is practice until it is back",
			"database", s.name, "error", err, "remedy", s.remedy)
	}
}

// exec runs one statement, and reports whether it changed a row.
func (s *Store) exec(ctx context.Context, query string, args ...any) (changed bool, err error) {
	err = s.run(ctx, s.timeout, func(ctx context.Context) error {
		result, err := s.writer.ExecContext(ctx, query, args...)
		if err != nil {
			return err
		}
		n, err := result.RowsAffected()
		changed = n > 0
		return err
	})
	return changed, err
}

// A statement is a query with its arguments.
type statement struct {
	query string
	args  []any
}

func stmt(query string, args ...any) statement { return statement{query, args} }

// transact runs all of the statements or none.
func (s *Store) transact(ctx context.Context, limit time.Duration, statements ...statement) error {
	return s.run(ctx, limit, func(ctx context.Context) error {
		return inTransaction(ctx, s.writer, nil, func(tx *sql.Tx) error {
			for _, st := range statements {
				if _, err := tx.ExecContext(ctx, st.query, st.args...); err != nil {
					return err
				}
			}
			return nil
		})
	})
}

// inTransaction commits what work does, unless it fails.
func inTransaction(ctx context.Context, db *sql.DB, options *sql.TxOptions, work func(*sql.Tx) error) error {
	tx, err := db.BeginTx(ctx, options)
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // a no-op after Commit
	if err := work(tx); err != nil {
		return err
	}
	return tx.Commit()
}

// query scans each row of the answer into the pointers of dest, and then calls each.
func (s *Store) query(ctx context.Context, st statement, dest []any, each func()) error {
	return s.run(ctx, s.timeout, func(ctx context.Context) error {
		rows, err := s.reader.QueryContext(ctx, st.query, st.args...)
		if err != nil {
			return err
		}
		defer rows.Close()
		for rows.Next() {
			if err := rows.Scan(dest...); err != nil {
				return err
			}
			each()
		}
		return rows.Err()
	})
}

// queryRow scans an answer of at most one row, and reports whether there was one.
func (s *Store) queryRow(ctx context.Context, st statement, dest ...any) (found bool, err error) {
	err = s.query(ctx, st, dest, func() { found = true })
	return found, err
}
