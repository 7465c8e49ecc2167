package scores

import (
	"context"
	"crypto/rand"
	"database/sql"
	"embed"
	"io/fs"
	"strings"
	"time"
)

// The schema's version is the number of migrations that have run. A released
// migration never changes: add a file. In one, {random} stands for a new secret.
//
//go:embed migrations/*.sql
var migrations embed.FS

const selectVersion = `SELECT COALESCE(MAX(version), 0) FROM schema_version`

func migrationFiles() []string {
	files, _ := fs.Glob(migrations, "migrations/*.sql") // the pattern is valid
	return files
}

// prepare brings the schema up to date, unless an earlier call did.
func (s *Store) prepare(ctx context.Context, limit time.Duration) error {
	if s.ready.Load() {
		return nil
	}
	err := s.withConn(ctx, s.writer, within(limit, s.migrate))
	if err == nil {
		s.ready.Store(true)
	}
	return err
}

func (s *Store) migrate(ctx context.Context, conn *sql.Conn) error {
	files := migrationFiles()
	// Look before writing anything. This fails on a new database, and any other
	// cause of failure comes up again below.
	var version int
	_ = conn.QueryRowContext(ctx, selectVersion).Scan(&version)
	if version > len(files) {
		return errNewer
	}
	if s.setUp != "" {
		if _, err := conn.ExecContext(ctx, s.setUp); err != nil {
			return err
		}
	}
	if version == len(files) {
		return nil
	}
	return inTransaction(ctx, conn, nil, func(tx *sql.Tx) error { return s.applyMigrations(ctx, tx, files) })
}

// applyMigrations runs the files that no other process has run by the time it holds the lock.
func (s *Store) applyMigrations(ctx context.Context, tx *sql.Tx, files []string) error {
	const create = `CREATE TABLE IF NOT EXISTS schema_version (version INTEGER NOT NULL PRIMARY KEY)`
	if _, err := tx.ExecContext(ctx, s.lockSchema+create); err != nil {
		return err
	}
	var version int
	if err := tx.QueryRowContext(ctx, selectVersion).Scan(&version); err != nil {
		return err
	}
	if version > len(files) {
		return errNewer
	}
	for i, file := range files[version:] {
		script, err := migrations.ReadFile(file)
		if err != nil {
			return err
		}
		adapted := strings.ReplaceAll(s.dialect(string(script)), "{random}", rand.Text())
		if _, err := tx.ExecContext(ctx, adapted); err != nil {
			return err
		}
		if _, err := tx.ExecContext(ctx, `INSERT INTO schema_version VALUES ($1)`, version+i+1); err != nil {
			return err
		}
	}
	return nil
}
