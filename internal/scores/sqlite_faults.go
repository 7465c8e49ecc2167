package scores

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"mazebot/internal/phrase"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

var (
	errDamaged  = errors.New("the database is damaged")
	errDiskFull = &fault{cause: "the database's disk is full", remedy: "Free some space on it, or raise its quota"}
)

// resultCode returns SQLite's primary result code, or 0 for an error from elsewhere.
func resultCode(err error) int {
	if cause, ok := errors.AsType[*sqlite.Error](err); ok {
		return cause.Code() & 0xff
	}
	return 0
}

func diagnoseSQLite(path string, err error) *fault {
	switch code := resultCode(err); code {
	case sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED:
		return &fault{
			cause:  "another program has locked " + path,
			remedy: "Close that program, such as a database browser, or wait for its import to end",
		}
	case sqlite3.SQLITE_FULL:
		return errDiskFull
	case sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_IOERR:
		// These have many causes, and SQLite does not say which.
		return cmp.Or(diagnoseFiles(path, cmp.Or(checkAccess(path), tryWriting(filepath.Dir(path)))), &fault{
			cause:  fmt.Sprintf("%s cannot be read or written: %v", path, err),
			remedy: "Check its disk, which must be a local one, and that the file was not moved while in use",
		})
	case sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_ERROR:
		remedy := cmp.Or(restoreAdvice(Backups(path)), "Check that it is the right file. "+
			"To load an export, use mazebot import, once any damaged database is moved away")
		return &fault{
			cause:  fmt.Sprintf("%s is not a mazebot database, or is damaged: %v", path, err),
			remedy: remedy, permanent: true, kind: errDamaged,
		}
	}
	return nil
}

// diagnoseFiles explains an error of the system, met while writing the database at path
// or beside it. It returns nil for nil.
func diagnoseFiles(path string, err error) *fault {
	notWritable := func(cause, remedy string) *fault {
		cause = fmt.Sprintf("%v at %s: %s", ErrNotWritable, path, cause)
		return &fault{cause: cause, remedy: remedy, permanent: true, kind: ErrNotWritable}
	}
	switch {
	case err == nil:
		return nil
	case errors.Is(err, syscall.ENOSPC), errors.Is(err, syscall.EDQUOT), errors.Is(err, syscall.EFBIG):
		return errDiskFull
	case errors.Is(err, syscall.EROFS):
		return notWritable("it is on a read-only mount",
			"Mount its folder read-write (in Docker, as a volume without :ro), or give another path")
	case errors.Is(err, fs.ErrPermission):
		return notWritable("permission denied", permissionRemedy(path))
	case errors.Is(err, fs.ErrNotExist):
		return notWritable("its folder does not exist", "Create it, or give another path")
	}
	return notWritable(cmp.Or(errors.Unwrap(err), err).Error(), "Give the path of a file, such as /data/mazebot.db")
}

// writtenPaths returns all that the bot writes for the database at path.
func writtenPaths(path string) []string {
	return []string{filepath.Dir(path), path, path + "-wal", path + "-shm", path + lockSuffix}
}

// checkAccess returns the reason why a database cannot be written. It opens no file,
// because closing that would release the locks that SQLite holds on it in this process.
func checkAccess(path string) error {
	for _, name := range writtenPaths(path) {
		if err := checkWritable(name); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

// tryWriting finds out whether a folder has room for a small file.
func tryWriting(folder string) error {
	f, err := os.CreateTemp(folder, ".mazebot-*")
	if err != nil {
		return err
	}
	defer os.Remove(f.Name())
	_, err = f.Write(make([]byte, 64<<10))
	return cmp.Or(err, f.Close())
}

// permissionRemedy gives the command that lets this user write a database and its backups.
func permissionRemedy(path string) string {
	var names string
	for _, name := range append(writtenPaths(path), path+folderSuffix) {
		if exists(name) && checkWritable(name) != nil {
			names += " " + phrase.ShellWord(name)
		}
	}
	if names == "" {
		return "Let the bot's user write the file and reach its folder, or give another path"
	}
	return fmt.Sprintf("Give another path, or run this, as root if it belongs to another user (for a container, "+
		"on the host's side of the mount): chown %d:%d%s && chmod u+rwX%[3]s", os.Getuid(), os.Getgid(), names)
}
