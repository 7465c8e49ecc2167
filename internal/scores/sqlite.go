package scores

import (
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"syscall"
	"time"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// In WAL mode, synchronous=NORMAL loses nothing when the process dies. Temporary
// tables stay in memory because the image has no /tmp.
const sqliteOptions = "?_pragma=busy_timeout(1500)&_pragma=foreign_keys(ON)&_pragma=synchronous(NORMAL)" +
	"&_pragma=temp_store(MEMORY)&_pragma=secure_delete(ON)&_pragma=journal_size_limit(8388608)"

// connectionString matches another kind of URL, or "host=… password=…", which must
// reach neither the disk nor the log. A Windows drive has only one letter.
var connectionString = regexp.MustCompile(`^(\w{2,}\s*)?[:=]|://|:.*@|(?i:password)\s*=`)

func openSQLite(path string) (backend, error) {
	if connectionString.MatchString(path) {
		return backend{}, errors.New("it is neither a postgres:// URL nor a file's path. " +
			"Write it as postgres://user:password@host/database or as /data/mazebot.db")
	}
	path, err := filepath.Abs(path)
	if err != nil {
		return backend{}, err
	}
	if err := createFile(path); err != nil {
		return backend{}, err
	}
	dsn := "file:" + url.PathEscape(path) + sqliteOptions
	reader, err := sql.Open("sqlite", dsn)
	if err != nil {
		return backend{}, err
	}
	reader.SetMaxOpenConns(4)
	reader.SetMaxIdleConns(4)
	// SQLite has one writer at a time, and waiting here is quicker than its polling.
	writer, err := sql.Open("sqlite", dsn+"&_txlock=immediate")
	if err != nil {
		return backend{}, errors.Join(err, reader.Close())
	}
	writer.SetMaxOpenConns(1)
	return backend{
		name: path, reader: reader, writer: writer,
		timeout:  10 * time.Second, // a file is never silent, but a burst queues for the writer
		remedy:   "Check that the disk has free space, and that no other program locks the file",
		setUp:    `PRAGMA journal_mode = WAL`,
		dialect:  func(script string) string { return script },
		scrub:    `PRAGMA wal_checkpoint(TRUNCATE)`,
		diagnose: func(err error) error { return diagnoseSQLite(path, err) },
	}, nil
}

// createFile makes the file private to its owner, and says why if it cannot be
// written, which SQLite does not.
func createFile(path string) error {
	f, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600)
	switch {
	case err == nil:
		return f.Close()
	case errors.Is(err, syscall.ENOSPC):
		return nil // may pass
	case errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.EROFS):
		return notWritable(path, allowWriting)
	case errors.Is(err, fs.ErrNotExist):
		return notWritable(path, "Its folder does not exist. Create it, or give another path")
	}
	return notWritable(path, fmt.Sprintf("Give the path of a file, such as /data/mazebot.db (%v)", errors.Unwrap(err)))
}

const allowWriting = "Let the bot's user write the file and its folder, or give another path"

func notWritable(path, remedy string) error {
	return fmt.Errorf("%w at %s. %s", ErrNotWritable, path, remedy)
}

func diagnoseSQLite(path string, err error) error {
	cause, ok := errors.AsType[*sqlite.Error](err)
	if !ok {
		return nil
	}
	switch cause.Code() & 0xff { // the primary result code
	case sqlite3.SQLITE_READONLY:
		return notWritable(path, allowWriting)
	case sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_ERROR:
		return fmt.Errorf("%s is damaged, or is not a mazebot database: %w. "+
			"Give another path, or move the file away and import a backup", path, err)
	}
	return nil
}
