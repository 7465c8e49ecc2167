package scores

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"mazebot/internal/date"
)

// The privacy policy promises these.
const (
	ownDays   = 7  // from the day of the backup
	otherDays = 30 // from the day on which the bot found it to be of another database
)

// foundSuffix names an empty file beside a backup of another database. Its time is when the bot found that.
const foundSuffix = ".found"

// expireOwn deletes each backup of this database that is a week old, if a later one is sound.
// With backups off, there will be no later one, and the database itself counts as that.
func (s *Store) expireOwn(ctx context.Context, newestFirst []Backup, now time.Time) (err error) {
	hasLater := !s.Backups
	for _, b := range newestFirst {
		_ = os.Remove(b.Path + foundSuffix) // its database may have been restored
		if hasLater && b.day <= date.Of(now.UTC())-ownDays {
			err = cmp.Or(err, s.removeBackup(b))
		}
		hasLater = hasLater || withReadOnly(ctx, b.Path, (*Store).checkIntegrity) == nil
	}
	return err
}

// expireOthers deletes the backups that are not known to be of this database, once their time is up,
// and warns of the rest. They may be all that is left of a lost one, so their own age does not count.
func (s *Store) expireOthers(backups []Backup, now time.Time) (err error) {
	var kept []string
	for _, b := range backups {
		found, marker := now, b.Path+foundSuffix
		if info, err := os.Stat(marker); err == nil {
			found = info.ModTime()
		} else if os.WriteFile(marker, nil, 0o600) == nil { // if not, the backup only stays longer
			_ = os.Chtimes(marker, now, now)
		}
		switch last := date.Of(found.UTC()) + otherDays; {
		case last <= date.Of(now.UTC()):
			err = cmp.Or(err, s.removeBackup(b))
		case !b.Readable, b.Games+b.Schedules > 0 && !b.hasTag(upgradeTag):
			kept = append(kept, filepath.Base(b.Path)+" until "+last.String())
		}
	}
	if kept != nil {
		s.Log.Warn("keeping backups that are of another database, or cannot be read",
			"folder", s.path+folderSuffix, "backups", strings.Join(kept, ", "),
			"remedy", "If no scores are missing, delete them or let them expire. "+
				cmp.Or(restoreAdvice(backups), "To see what each holds, run: mazebot restore"))
	}
	return err
}

func (s *Store) removeBackup(b Backup) error {
	if err := removeDatabase(b.Path); err != nil {
		return diagnoseFiles(s.path, err)
	}
	_ = os.Remove(b.Path + foundSuffix) // most have none
	return nil
}

// sqliteSuffixes name the files that make up one database.
var sqliteSuffixes = []string{"-wal", "-shm", "-journal", ""}

func removeDatabase(path string) error {
	for _, suffix := range sqliteSuffixes {
		if err := os.Remove(path + suffix); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

func moveDatabase(from, to string, suffixes []string) error {
	for _, suffix := range suffixes {
		if err := os.Rename(from+suffix, to+suffix); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

// partialName returns a new name beside a file, which removeLeftovers knows.
func partialName(path string) string { return fmt.Sprint(path, ".partial", rand.Uint32()) }

// removeLeftovers deletes the partial copies that a killed process left, and the markers of
// backups that the owner deleted. What it cannot delete, it tries the next time.
func removeLeftovers(path string) {
	partial := regexp.MustCompile(`\.partial\d+(-[a-z-]+)?$`)
	for _, folder := range []string{filepath.Dir(path), path + folderSuffix} {
		files, _ := os.ReadDir(folder)
		for _, f := range files {
			name := filepath.Join(folder, f.Name())
			backup, isMarker := strings.CutSuffix(name, foundSuffix)
			info, err := f.Info()
			isPartial := partial.MatchString(name) && err == nil && time.Since(info.ModTime()) > time.Minute
			if strings.HasPrefix(name, path+".") && (isPartial || isMarker && !exists(backup)) {
				_ = os.Remove(name)
			}
		}
	}
}
