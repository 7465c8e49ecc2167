package scores

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"mazebot/internal/date"
	"mazebot/internal/phrase"
)

// The backups of a SQLite database are in a folder beside it, named by their UTC date:
//
//	mazebot.db.backups/2026-12-25.db
//	mazebot.db.backups/2026-12-25_093000.db                if another database had taken that name
//	mazebot.db.backups/2026-12-25-replaced-093000.000.db   what a restore replaced
//	mazebot.db.backups/2026-12-25-before-upgrade.db
//	mazebot.db.backups/2026-12-25-from-2026-12-01.db       an earlier release renamed this one
//
// Files with other names are the owner's, and are left alone.
const (
	folderSuffix  = ".backups"
	undoTag       = "-replaced-"
	upgradeTag    = "-before-upgrade"
	backupPattern = `^\d{4}-\d\d-\d\d(_\d+|` + undoTag + `[\d.]+|` + upgradeTag + `|-from-[\d-]+)?\.db$`
)

func backupName(path string, now time.Time, tag string) string {
	return filepath.Join(path+folderSuffix, date.Of(now.UTC()).String()+tag+".db")
}

// A Backup is a copy of a SQLite database.
type Backup struct {
	Path             string
	Readable         bool
	Games, Schedules int

	day date.Day
	key hashKey // tells which database it is of; empty if it is unreadable or has the first schema
}

func (b Backup) hasTag(tag string) bool { return strings.Contains(filepath.Base(b.Path), tag) }

// Backups returns the backups beside a SQLite database, newest first.
func Backups(location string) (backups []Backup) {
	path, _ := sqlitePath(location)
	files, _ := os.ReadDir(path + folderSuffix) // it need not exist
	isBackup := regexp.MustCompile(backupPattern).MatchString
	for _, f := range slices.Backward(files) {
		var day date.Day
		if isBackup(f.Name()) && day.UnmarshalText([]byte(f.Name()[:len(time.DateOnly)])) == nil {
			backups = append(backups, inspect(filepath.Join(path+folderSuffix, f.Name()), day))
		}
	}
	return backups
}

func inspect(path string, day date.Day) Backup {
	b := Backup{Path: path, day: day}
	b.Readable = nil == withReadOnly(context.Background(), path, func(s *Store) error {
		_ = s.reader.QueryRow(selectKey).Scan(&b.key) // see key
		return s.reader.QueryRow(`SELECT (SELECT COUNT(*) FROM attempts), (SELECT COUNT(*) FROM schedules)`).
			Scan(&b.Games, &b.Schedules)
	})
	return b
}

// restoreAdvice is empty if none of the backups is worth restoring. It passes over those of
// a database that had been lost and begun anew, and over what the owner chose to replace.
func restoreAdvice(backups []Backup) string {
	for _, b := range backups {
		if b.Games+b.Schedules > 0 && !b.hasTag(undoTag) {
			return "To go back to the latest backup with data, run: mazebot restore " + phrase.ShellWord(b.Path)
		}
	}
	return ""
}

// TendBackups copies a SQLite database unless today has its backup, and deletes the backups that have
// expired. It logs a failure, and reports whether the day's work is done.
func (s *Store) TendBackups(ctx context.Context, now time.Time) (done bool) {
	if s.path == "" {
		return true
	}
	err := s.tend(ctx, now)
	if err != nil && ctx.Err() == nil {
		f := s.faultOf(err)
		s.Log.Error("could not make or delete a backup; the next try is within an hour",
			"error", f.cause, "remedy", f.remedy)
	}
	return err == nil
}

func (s *Store) tend(ctx context.Context, now time.Time) error {
	if err := s.prepare(ctx, s.connectTimeout); err != nil {
		return err
	}
	var key hashKey
	if err := s.reader.QueryRowContext(ctx, selectKey).Scan(&key); err != nil {
		return err
	}
	removeLeftovers(s.path)
	var own, others []Backup
	for _, b := range Backups(s.path) {
		if b.key == key {
			own = append(own, b)
		} else {
			others = append(others, b)
		}
	}
	// These come first, to make room. If one cannot be deleted, today still gets its backup.
	expireErr := cmp.Or(s.expireOthers(others, now), s.expireOwn(ctx, own, now))
	today := Backup{Path: backupName(s.path, now, ""), day: date.Of(now.UTC())}
	isToday := func(b Backup) bool { return b.day == today.day && !b.hasTag(undoTag) }
	if !s.Backups || slices.ContainsFunc(own, isToday) {
		return expireErr
	}
	if exists(today.Path) {
		today.Path = backupName(s.path, now, now.UTC().Format("_150405"))
	}
	if err := s.backUp(ctx, s.reader, today.Path); err != nil {
		return err
	}
	return cmp.Or(expireErr, s.expireOwn(ctx, slices.Insert(own, 0, today), now))
}

// backUp writes a backup, which appears only once it is whole.
func (s *Store) backUp(ctx context.Context, db querier, target string) error {
	if err := os.MkdirAll(filepath.Dir(target), 0o700); err != nil {
		return diagnoseFiles(s.path, err)
	}
	partial := partialName(target)
	defer removeDatabase(partial) //nolint:errcheck // removeLeftovers tries again
	err := writeCopy(ctx, db, s.path, partial)
	if err == nil {
		err = os.Rename(partial, target)
	}
	if err == nil {
		s.Log.Info("backed up the database", "file", target)
	}
	return err
}

// writeCopy writes db as of one moment to a new file. It explains a failure as one of the database at path.
func writeCopy(ctx context.Context, db querier, path, target string) error {
	if err := createFile(target); err != nil {
		return diagnoseFiles(path, err)
	}
	_, err := db.ExecContext(ctx, `VACUUM INTO $1`, target)
	if f := diagnoseSQLite(path, err); f != nil { // while the copy still fills the disk
		return f
	}
	return err
}
