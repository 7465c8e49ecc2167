package scores

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"

	sqlite3 "modernc.org/sqlite/lib"
)

// withReadOnly calls read with a database that has mazebot's tables. It creates and
// changes nothing.
func withReadOnly(ctx context.Context, location string, read func(*Store) error) error {
	var unlocked os.FileInfo // a file that is read without a lock, and so must stay as it is
	s, err := connect(location, func(path string) (*Store, error) {
		info, err := os.Stat(path)
		options := "&mode=ro"
		switch {
		case err != nil:
			return nil, err
		case !info.Mode().IsRegular():
			return nil, fmt.Errorf("%s is not a file", path)
		case info.Size() == 0: // SQLite would take it for a new database, and delete its write-ahead log
			remedy := cmp.Or(restoreAdvice(Backups(path)), "Check that it is the right one")
			return nil, &fault{cause: path + " is an empty file, with no scores in it", remedy: remedy}
		case !exists(path+"-wal") && !exists(path+"-journal"):
			// Otherwise SQLite creates a -wal and a -shm file even to read.
			options, unlocked = options+"&immutable=1", info
		}
		s := newSQLite(path, options)
		s.diagnose = func(err error) *fault { return diagnoseReading(path, err) }
		return s, nil
	})
	if err != nil {
		return err
	}
	defer s.Close()
	if err := s.withConn(ctx, s.reader, within(s.connectTimeout, checkTables)); err != nil {
		return s.explain(err)
	}
	s.ready.Store(true)
	err = s.explain(read(s))
	if now, _ := os.Stat(s.path); unlocked != nil && (now == nil || !now.ModTime().Equal(unlocked.ModTime())) {
		return errors.New("the database changed while it was read. Try again")
	}
	return err
}

func checkTables(ctx context.Context, conn *sql.Conn) error {
	// Other programs have a table schema_version too.
	_, err := conn.ExecContext(ctx, `SELECT version, member, day, moves FROM schema_version, attempts LIMIT 0`)
	if err == nil {
		_, err = schemaVersion(ctx, conn)
	}
	return err
}

// diagnoseReading does not advise letting this user write the database.
func diagnoseReading(path string, err error) *fault {
	switch resultCode(err) {
	case sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_IOERR:
		return &fault{cause: fmt.Sprintf("%s cannot be read: %v", path, err), remedy: "Run this as the bot's user"}
	}
	return diagnoseSQLite(path, err)
}
