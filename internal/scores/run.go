package scores

import (
	"cmp"
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"reflect"
	"time"

	sqlite3 "modernc.org/sqlite/lib"
)

// An operation uses one connection.
type operation func(context.Context, *sql.Conn) error

// within limits an operation's time. Getting the connection does not count.
func within(limit time.Duration, op operation) operation {
	return func(ctx context.Context, conn *sql.Conn) error {
		ctx, cancel := context.WithTimeout(ctx, limit)
		defer cancel()
		return op(ctx, conn)
	}
}

// withConn runs an operation on a connection from a pool.
func (s *Store) withConn(ctx context.Context, pool *sql.DB, op operation) error {
	connecting, cancel := context.WithTimeout(ctx, s.connectTimeout)
	conn, err := pool.Conn(connecting)
	cancel()
	if err != nil {
		return err
	}
	defer conn.Close()
	return op(ctx, conn)
}

// run does an operation, which must be safe to repeat: if the database gives no answer,
// it is tried once more on a new connection. unanswered reports whether that happened.
func (s *Store) run(ctx context.Context, pool *sql.DB, op operation) (unanswered bool, err error) {
	if pool == nil {
		return false, ErrOff
	}
	try := func(ctx context.Context, conn *sql.Conn) error {
		err := op(ctx, conn)
		if err != nil && !s.rejected(err) {
			unanswered = true
			closeConnections(pool, conn)
		}
		return err
	}
	if err = s.prepare(ctx, s.connectTimeout); err == nil {
		if err = s.withConn(ctx, pool, try); unanswered && ctx.Err() == nil {
			err = s.withConn(ctx, pool, try)
		}
	}
	if err == nil && pool == s.writer {
		err = s.checkFiles() // they may have gone while the write waited
	}
	if err == nil {
		return unanswered, nil
	}
	if ctx.Err() == nil {
		s.logFailure(err)
	}
	return unanswered, errors.Join(ErrUnavailable, ctx.Err()) // err may quote the URL
}

// closeConnections closes a connection that failed, and the pool's idle ones, since
// a restart of the database ends them all.
func closeConnections(pool *sql.DB, failed *sql.Conn) {
	pool.SetMaxIdleConns(0)
	pool.SetMaxIdleConns(pool.Stats().MaxOpenConnections)
	_ = failed.Raw(func(any) error { return driver.ErrBadConn }) // this error makes the pool discard it
}

func (s *Store) write(ctx context.Context, limit time.Duration, op operation) error {
	unanswered, err := s.run(ctx, s.writer, s.unlessLocked(within(limit, op)))
	if err != nil && unanswered {
		return errors.Join(ErrUnconfirmed, err)
	}
	return err
}

// A lockFailure is a write that gave up on a SQLite file which another program had locked.
type lockFailure struct {
	at  time.Time
	err error
}

// unlessLocked fails a write that has been queued while another waited for a lock in
// vain. SQLite has one writer, so otherwise each write of a burst would wait in turn.
func (s *Store) unlessLocked(op operation) operation {
	const patience = time.Second // a later write gets a try of its own
	queued := time.Now()
	return func(ctx context.Context, conn *sql.Conn) error {
		if last := s.lastLock.Load(); last != nil && last.at.Sub(queued) >= patience {
			return last.err
		}
		err := op(ctx, conn)
		if resultCode(err) == sqlite3.SQLITE_BUSY {
			s.lastLock.Store(&lockFailure{time.Now(), err})
		}
		return err
	}
}

// A statement is a query with its arguments.
type statement struct {
	query string
	args  []any
	dest  []any // where the one row of its answer is scanned, if it has one
}

// stmt reduces each argument to its basic type. A query is sent to PostgreSQL without
// asking for its parameters' types, so pgx would write a date.Day with its String method.
func stmt(query string, args ...any) statement {
	for i, arg := range args {
		if value, err := driver.DefaultParameterConverter.ConvertValue(arg); err == nil {
			args[i] = value
		}
	}
	return statement{query: query, args: args}
}

func (st statement) into(dest ...any) statement {
	st.dest = dest
	return st
}

// inTransaction commits what work does, unless it fails.
func inTransaction(ctx context.Context, conn *sql.Conn, work func(*sql.Tx) error) error {
	tx, err := conn.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // a no-op after Commit
	if err := work(tx); err != nil {
		return err
	}
	return tx.Commit()
}

// exec runs one statement, and reports whether it changed a row.
func (s *Store) exec(ctx context.Context, query string, args ...any) (changed bool, err error) {
	st, rows := stmt(query, args...), int64(0)
	err = s.write(ctx, s.timeout, func(ctx context.Context, conn *sql.Conn) error {
		result, err := conn.ExecContext(ctx, st.query, st.args...)
		if err == nil {
			rows, err = result.RowsAffected()
		}
		return err
	})
	return rows > 0, err
}

// transact runs all of the statements or none.
func (s *Store) transact(ctx context.Context, limit time.Duration, statements ...statement) error {
	return s.write(ctx, limit, func(ctx context.Context, conn *sql.Conn) error {
		return s.runAtomically(ctx, conn, statements)
	})
}

// columnsOf returns a pointer for each column of a row: the fields of a struct in order, or else the row itself.
func columnsOf(row any) []any { return appendColumns(make([]any, 0, 8), reflect.ValueOf(row).Elem()) }

func appendColumns(columns []any, v reflect.Value) []any {
	if v.Kind() != reflect.Struct {
		return append(columns, v.Addr().Interface())
	}
	for i := range v.NumField() {
		columns = appendColumns(columns, v.Field(i))
	}
	return columns
}

// A querier is a pool, a connection or a transaction.
type querier interface {
	ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error)
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
}

// eachRow runs a query, and calls each after it has scanned a row. It leaves any dest beyond the last column as it is.
func (st statement) eachRow(ctx context.Context, q querier, each func() error) error {
	rows, err := q.QueryContext(ctx, st.query, st.args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	columns, err := rows.Columns()
	for err == nil && rows.Next() {
		if err = rows.Scan(st.dest[:min(len(columns), len(st.dest))]...); err == nil {
			err = each()
		}
	}
	return cmp.Or(err, rows.Err())
}

// queryAll returns the rows of a query.
func queryAll[Row any](ctx context.Context, s *Store, st statement) (all []Row, err error) {
	var row Row
	st.dest = append(columnsOf(&row), st.dest...)
	_, err = s.run(ctx, s.reader, within(s.timeout, func(ctx context.Context, conn *sql.Conn) error {
		all = nil // of an earlier try
		return st.eachRow(ctx, conn, func() error {
			all = append(all, row)
			return nil
		})
	}))
	return all, err
}

// queryRow scans an answer of at most one row into the statement's dest, and reports
// whether there was one.
func (s *Store) queryRow(ctx context.Context, st statement) (found bool, err error) {
	rows, err := queryAll[struct{}](ctx, s, st)
	return len(rows) > 0, err
}
