package scores

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"modernc.org/sqlite"
)

// A Restored says what a restore replaced.
type Restored struct {
	Path     string // of the database
	Previous string // where what it held is kept; empty if there was nothing
	InPlace  bool   // a running bot sees the restore; not so if its database was damaged or missing
}

// Restore replaces all that a SQLite database holds with a backup. The database may be in use,
// damaged or missing. It is touched only once a whole copy is ready, so a failure changes nothing.
func Restore(ctx context.Context, location, backup string, now time.Time) (r Restored, err error) {
	if r.Path, err = sqlitePath(location); err != nil {
		return r, err
	}
	staged := partialName(r.Path)
	defer removeDatabase(staged) //nolint:errcheck // removeLeftovers tries again
	err = withReadOnly(ctx, backup, func(source *Store) error {
		if err := cmp.Or(checkTarget(location, r.Path, source.path), source.checkIntegrity()); err != nil {
			return err
		}
		if err := checkAccess(r.Path); err != nil {
			return diagnoseFiles(r.Path, err)
		}
		removeLeftovers(r.Path)
		return writeCopy(ctx, source.reader, r.Path, staged)
	})
	if err != nil {
		return r, err
	}
	// The backup may be from an earlier release, and a running bot would not notice.
	stage := newSQLite(staged, "&mode=rw")
	if err := errors.Join(stage.explain(stage.withConn(ctx, stage.writer, stage.migrate)), stage.Close()); err != nil {
		return r, err
	}
	if folder := r.Path + folderSuffix; !exists(folder) {
		defer os.Remove(folder) // only if it is empty
	}
	undo := backupName(r.Path, now, undoTag+now.UTC().Format("150405.000"))
	if hasData := exists(r.Path) && !isEmpty(r.Path); hasData || isMountPoint(r.Path) {
		r.Previous, err = undo, overwrite(ctx, r.Path, staged, undo)
		if r.InPlace = !errors.Is(err, errDamaged); r.InPlace {
			return r, err
		}
	}
	return r, swap(r.Path, staged, r.Previous)
}

// checkTarget refuses a restore that seems to be run in the wrong folder. It would leave the
// bot's database as it is, and a copy of everyone's data where nothing deletes it.
func checkTarget(location, path, backup string) error {
	folder, _ := os.Stat(filepath.Dir(backup))
	ownFolder, _ := os.Stat(path + folderSuffix)
	home, hasHome := strings.CutSuffix(filepath.Dir(backup), folderSuffix)
	const remedy = "Run this in the bot's folder, or set MAZEBOT_DATABASE to the full path of the database to replace"
	switch {
	case backup == path:
		return fmt.Errorf("%s is the database itself. Give one of its backups", path)
	case filepath.IsAbs(location), os.SameFile(folder, ownFolder):
	case hasHome && (exists(home) || exists(home+lockSuffix) || ownFolder == nil):
		return fmt.Errorf("it is a backup of %s, not of %s. %s", home, path, remedy)
	case !exists(path) && ownFolder == nil:
		return fmt.Errorf("neither %s nor its backups exist. %s", path, remedy)
	case isForeign(backup, path):
		return fmt.Errorf("it is a backup of another database than %s. %s", path, remedy)
	}
	return nil
}

// isForeign reports whether a backup is known to be neither of the database at path nor of an earlier one there.
func isForeign(backup, path string) bool {
	key, live := inspect(backup, 0).key, inspect(path, 0)
	return live.key != "" && live.key != key &&
		!slices.ContainsFunc(Backups(path), func(b Backup) bool { return b.key == key })
}

func (s *Store) checkIntegrity() error {
	var verdict string
	if err := s.reader.QueryRow(`PRAGMA quick_check(1)`).Scan(&verdict); err != nil || verdict != "ok" {
		return &fault{cause: s.path + " is damaged", remedy: "Give another backup"}
	}
	return nil
}

// overwrite backs a database up to undo, and then copies staged into it in one transaction,
// which its other users see.
func overwrite(ctx context.Context, path, staged, undo string) error {
	var version int
	_ = withReadOnly(ctx, path, func(s *Store) error { return s.reader.QueryRow(selectVersion).Scan(&version) })
	if isOutdated(version) && isInUse(ctx, path) {
		return errOlder
	}
	s := newSQLite(path, "")
	defer s.Close()
	defer s.emptyLog()
	return s.explain(s.withConn(ctx, s.writer, func(ctx context.Context, conn *sql.Conn) error {
		if _, err := schemaVersion(ctx, conn); err != nil {
			return err
		}
		if err := s.backUp(ctx, conn, undo); err != nil {
			return err
		}
		type restorer interface {
			NewRestore(uri string) (*sqlite.Backup, error)
		}
		err := s.explain(conn.Raw(func(c any) error {
			copying, err := c.(restorer).NewRestore(sqliteURI(staged) + "&mode=ro")
			if err != nil {
				return err
			}
			_, err = copying.Step(-1) // all pages
			return cmp.Or(err, copying.Finish())
		}))
		if err != nil {
			_ = os.Remove(undo) // if it stays, it expires
		}
		return err
	}))
}

// swap puts staged in the place of a database that is damaged, empty or missing. The old files
// move to undo, unless that is empty. Its log must go too: it would be applied to the new file.
func swap(path, staged, undo string) error {
	aside := cmp.Or(undo, staged+"-old")
	defer removeDatabase(staged + "-old") //nolint:errcheck // removeLeftovers tries again
	if err := os.MkdirAll(filepath.Dir(aside), 0o700); err != nil {
		return diagnoseFiles(path, err)
	}
	err := moveDatabase(path, aside, sqliteSuffixes)
	if err == nil {
		err = os.Rename(staged, path)
	}
	if err != nil {
		_ = moveDatabase(aside, path, sqliteSuffixes) // they were renamed a moment ago
		return fmt.Errorf("%w. Stop the bot, move %s away or empty it, and try again", err, path)
	}
	return nil
}
