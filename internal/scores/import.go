package scores

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"reflect"
	"slices"
	"strings"
)

// Import adds an export to the database at location, all of it or nothing. It returns how many records it
// read, and which database that is. What the database holds already wins, so a second import does no harm.
// It creates the tables of a new database but upgrades none, since a bot of an earlier release may be using them.
func Import(ctx context.Context, location string, r io.Reader) (records int, name string, err error) {
	wasMissing := !exists(location)
	s, err := connect(location, openSQLite)
	if err != nil {
		return 0, "", err
	}
	if isEmpty(s.path) {
		defer hideOrphans(s.path, wasMissing)()
	}
	defer s.Close()
	defer s.emptyLog() // only after explain has seen whether the disk is full
	im := importer{backend: s.backend, tables: tables(), batch: map[string][]any{}}
	err = s.explain(s.withConn(ctx, s.writer, func(ctx context.Context, conn *sql.Conn) error {
		version, err := schemaVersion(ctx, conn)
		if err != nil || isOutdated(version) {
			return cmp.Or(err, error(errOlder))
		}
		return inTransaction(ctx, conn, func(tx *sql.Tx) error {
			if version == 0 {
				if err := s.applyMigrations(ctx, tx); err != nil {
					return err
				}
			}
			s.ready.Store(true)
			return im.readAll(ctx, tx, r)
		})
	}))
	return im.records, s.String(), err
}

// hideOrphans moves aside what a lost database has left, which SQLite deletes on opening an empty file.
// If the file is still empty when finish is called, everything goes back to how it was.
func hideOrphans(path string, wasMissing bool) (finish func()) {
	aside, suffixes := partialName(path), []string{"-wal"}
	if wasMissing { // the journal of a file that was there may be in use
		suffixes = append(suffixes, "-journal")
	}
	_ = moveDatabase(path, aside, suffixes) // there is seldom one
	return func() {
		if !isEmpty(path) {
			_ = removeDatabase(aside) // or removeLeftovers does
		} else if moveDatabase(aside, path, suffixes) == nil && wasMissing {
			_ = os.Remove(path) // an empty file does no harm
		}
	}
}

// An importer inserts an export's rows in batches, which saves a round trip to PostgreSQL for each.
type importer struct {
	backend
	tables   []table
	batch    map[string][]any // the records that are not yet inserted, by type
	lastType string           // of the latest line
	records  int
}

func (im *importer) readAll(ctx context.Context, tx *sql.Tx, r io.Reader) error {
	lines, n := bufio.NewScanner(r), 1
	for first := n; lines.Scan(); n++ {
		if err := im.readLine(bytes.TrimSpace(lines.Bytes())); err != nil {
			return fmt.Errorf("line %d: %w", n, err)
		}
		// Another export may follow the end, and PostgreSQL does not take a row twice in one statement.
		if n%im.batchLines == 0 || im.lastType == endType {
			if err := im.flush(ctx, tx); err != nil {
				return fmt.Errorf("lines %d to %d: %w", first, n, err)
			}
			first = n + 1
		}
	}
	switch err := lines.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		return fmt.Errorf("line %d is over the limit of 64 KiB. Give a file that mazebot export wrote", n)
	case err == nil && im.lastType != endType:
		return errors.New(`the export is empty or cut short: its last line is not {"type":"end"}. Export it again`)
	}
	return lines.Err()
}

func (im *importer) readLine(line []byte) error {
	if len(line) == 0 {
		return nil
	}
	var head struct {
		Type    string `json:"type"`
		Version int    `json:"version"`
	}
	err := json.Unmarshal(line, &head)
	wantHeader := im.lastType == "" || im.lastType == endType
	im.lastType = head.Type
	switch {
	case bytes.HasPrefix(line, []byte("SQLite format 3")):
		return errors.New("this is not the start of an export, but of a database. For a backup, use mazebot restore")
	case wantHeader && (head.Type != headerType || head.Version < 1):
		return errors.New("this is not the start of an export. Give a file that mazebot export wrote")
	case err != nil:
		return fmt.Errorf("it is damaged or cut short (%w). Export it again", err)
	case wantHeader && head.Version > exportVersion:
		return errors.New("the export is from a newer release of mazebot. Import it with that release")
	case wantHeader || head.Type == endType:
		return nil
	}
	i := slices.IndexFunc(im.tables, func(t table) bool { return t.recordType == head.Type })
	if i < 0 {
		return fmt.Errorf("%.40q is not a type of record", head.Type)
	}
	r := reflect.New(im.tables[i].row).Interface()
	if err := json.Unmarshal(line, r); err != nil {
		return err
	}
	im.batch[head.Type] = append(im.batch[head.Type], r)
	im.records++
	return checkRecord(r)
}

// flush inserts each table's records with one statement.
func (im *importer) flush(ctx context.Context, tx *sql.Tx) error {
	defer clear(im.batch)
	for _, t := range im.tables {
		var args []any
		var tuples []string
		for _, record := range im.batch[t.recordType] {
			var placeholders []string
			for _, column := range columnsOf(record) {
				args = append(args, column)
				placeholders = append(placeholders, im.placeholder(len(args)))
			}
			tuples = append(tuples, "("+strings.Join(placeholders, ", ")+")")
		}
		if tuples == nil {
			continue
		}
		const query = `INSERT INTO %s VALUES %s ON CONFLICT (%s) %s`
		st := stmt(fmt.Sprintf(query, t.name, strings.Join(tuples, ", "), t.key, t.onConflict), args...)
		if _, err := tx.ExecContext(ctx, st.query, st.args...); err != nil {
			return fmt.Errorf("the database refused a record of type %s: %w", t.recordType, err)
		}
	}
	return nil
}
