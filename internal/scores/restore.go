package scores

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"time"

	"modernc.org/sqlite"
)

// Backups returns the paths of the daily backups of a SQLite database, oldest first.
func Backups(location string) []string {
	path, err := sqlitePath(location)
	if err != nil {
		return nil
	}
	return listBackups(path)
}

// A Restored says what became of the database that a restore replaced.
type Restored struct {
	Previous string // where it is kept; empty if there was none
	InPlace  bool   // a running bot sees the restore; not so if its database was damaged or missing
}

// Restore replaces all that a SQLite database holds with a backup. The database may be
// in use, damaged or missing.
func Restore(ctx context.Context, location, backup string, now time.Time) (r Restored, err error) {
	path, err := sqlitePath(location)
	if err != nil {
		return r, err
	}
	err = withReadOnly(ctx, backup, func(source *Store) error {
		if source.path == path {
			return fmt.Errorf("%s is the database itself. Give one of its backups", path)
		}
		if err := source.withConn(ctx, source.reader, source.checkIntegrity); err != nil {
			return err
		}
		if r, err = setAside(ctx, path, now); err != nil {
			return err
		}
		return copyInto(ctx, path, source)
	})
	return r, err
}

func (s *Store) checkIntegrity(ctx context.Context, conn *sql.Conn) error {
	var verdict string
	if err := conn.QueryRowContext(ctx, `PRAGMA quick_check(1)`).Scan(&verdict); err != nil || verdict != "ok" {
		return &fault{cause: s.path + " is damaged", remedy: "Give another backup", kind: errDamaged}
	}
	return nil
}

// sqliteSuffixes name the files that make up one database.
var sqliteSuffixes = []string{"", "-wal", "-shm", "-journal"}

// setAside keeps the database among its backups, so that a restore can be undone.
func setAside(ctx context.Context, path string, now time.Time) (Restored, error) {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) || isEmpty(path) {
		// A running bot still has these open, and would write its own pages over the restored ones.
		for _, suffix := range sqliteSuffixes {
			_ = os.Remove(path + suffix) // one that is mounted stays, and is filled in place
		}
		return Restored{}, nil
	}
	if f := diagnoseFiles(path, createFile(path)); f != nil {
		return Restored{}, f
	}
	b, err := newSQLiteBackend(path, sqliteURI(path))
	if err != nil {
		return Restored{}, err
	}
	s := &Store{backend: b}
	target := filepath.Join(backupFolder(path), now.UTC().Format("2006-01-02-replaced-150405.000")+".db")
	err = s.copyTo(ctx, target)
	s.Close()
	if !errors.Is(err, errDamaged) {
		return Restored{Previous: target, InPlace: true}, err
	}
	for _, suffix := range sqliteSuffixes {
		if err := os.Rename(path+suffix, target+suffix); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return Restored{}, err
		}
	}
	return Restored{Previous: target}, nil
}

// copyInto overwrites a database in one transaction, which its other users then see.
func copyInto(ctx context.Context, path string, source *Store) error {
	s, err := Open(ctx, path, slog.New(slog.DiscardHandler))
	if err != nil {
		return err
	}
	defer s.Close()
	type backer interface {
		NewBackup(uri string) (*sqlite.Backup, error)
	}
	err = source.withConn(ctx, source.reader, func(_ context.Context, conn *sql.Conn) error {
		return conn.Raw(func(c any) error {
			copying, err := c.(backer).NewBackup(sqliteURI(path))
			if err != nil {
				return err
			}
			_, err = copying.Step(-1) // all pages
			return cmp.Or(err, copying.Finish())
		})
	})
	if err == nil { // the backup may be from an earlier release, and a running bot would not notice
		err = s.withConn(ctx, s.writer, s.migrate)
	}
	if err == nil {
		_, _ = s.exec(ctx, s.scrub) // if this fails, later writes replace those pages
	}
	return s.explain(err)
}
