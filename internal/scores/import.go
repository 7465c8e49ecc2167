package scores

import (
	"bufio"
	"bytes"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"io"
)

// Import adds an export to the database, all of it or nothing, and returns how many
// records it read. What the database holds already wins, so a second import does no harm.
func (s *Store) Import(ctx context.Context, r io.Reader) (records int, err error) {
	if err := s.migrate(ctx); err != nil {
		return 0, err
	}
	tx, err := s.writer.BeginTx(ctx, nil)
	if err != nil {
		return 0, err
	}
	defer tx.Rollback() //nolint:errcheck // a no-op after Commit
	im := importer{inserters: map[string]inserter{}}
	for _, t := range tables() {
		insert, err := tx.PrepareContext(ctx, t.insert)
		if err != nil {
			return 0, err
		}
		im.inserters[t.recordType] = inserter{t.newRecord, insert}
	}
	if err := im.readAll(ctx, r); err != nil {
		return 0, err
	}
	return im.records, tx.Commit()
}

type importer struct {
	inserters map[string]inserter // by record type
	lastType  string              // of the latest line
	records   int
}

type inserter struct {
	newRecord func() record
	insert    *sql.Stmt
}

func (im *importer) readAll(ctx context.Context, r io.Reader) error {
	lines := bufio.NewScanner(r)
	number := 1
	for ; lines.Scan(); number++ {
		if line := bytes.TrimSpace(lines.Bytes()); len(line) > 0 {
			if err := im.readLine(ctx, line); err != nil {
				return fmt.Errorf("line %d: %w", number, err)
			}
		}
	}
	switch err := lines.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		return fmt.Errorf("line %d is over the limit of 64 KiB. Give a file that mazebot export wrote", number)
	case err != nil:
		return err
	case im.lastType != endType:
		return errors.New(`the export is empty or cut short: its last line is not {"type":"end"}. Export it again`)
	}
	return nil
}

func (im *importer) readLine(ctx context.Context, line []byte) error {
	var head struct {
		Type    string `json:"type"`
		Version int    `json:"version"`
	}
	err := json.Unmarshal(line, &head)
	wantHeader := im.lastType == "" || im.lastType == endType
	im.lastType = head.Type
	switch {
	case wantHeader && (head.Type != headerType || head.Version < 1):
		return errors.New("this is not the start of an export. Give a file that mazebot export wrote")
	case err != nil:
		return fmt.Errorf("it is damaged or cut short (%w). Export it again", err)
	case wantHeader && head.Version > exportVersion:
		return errors.New("the export is from a newer release of mazebot. Import it with that release")
	case wantHeader || head.Type == endType:
		return nil
	}
	in, ok := im.inserters[head.Type]
	if !ok {
		return fmt.Errorf("%.40q is not a type of record", head.Type)
	}
	r := in.newRecord()
	if err := json.Unmarshal(line, r); err != nil {
		return err
	}
	if err := r.check(); err != nil {
		return err
	}
	if _, err := in.insert.ExecContext(ctx, r.columns()...); err != nil {
		return fmt.Errorf("the database refused this %s: %w", head.Type, err)
	}
	im.records++
	return nil
}
