package scores

import (
	"context"
	"database/sql"
	"fmt"
	"strings"
)

// batchLines is how many lines of an export are inserted together, which saves a
// round trip to PostgreSQL for each.
const batchLines = 200

// A batch holds the rows that an import has yet to insert into one table.
type batch struct {
	table
	rows []importedRow
}

type importedRow struct {
	record
	line int
}

// flush inserts the rows with one statement. If that fails it inserts them one by
// one, to name the line at fault or to get past a row that is repeated.
func (b *batch) flush(ctx context.Context, tx *sql.Tx) error {
	rows := b.rows
	if b.rows = nil; len(rows) == 0 {
		return nil
	}
	if _, err := tx.ExecContext(ctx, `SAVEPOINT batch`); err != nil {
		return err
	}
	if err := b.insert(ctx, tx, rows...); err != nil {
		if _, undoErr := tx.ExecContext(ctx, `ROLLBACK TO batch`); undoErr != nil {
			return err // it has ended the whole transaction
		}
		for _, row := range rows {
			if err := b.insert(ctx, tx, row); err != nil {
				return fmt.Errorf("line %d: the database refused this %s: %w", row.line, b.recordType, err)
			}
		}
	}
	_, err := tx.ExecContext(ctx, `RELEASE batch`)
	return err
}

func (t table) insert(ctx context.Context, tx *sql.Tx, rows ...importedRow) error {
	var tuples []string
	var args []any
	for _, row := range rows {
		var placeholders []string
		for _, column := range row.columns() {
			args = append(args, column)
			placeholders = append(placeholders, fmt.Sprint("$", len(args)))
		}
		tuples = append(tuples, "("+strings.Join(placeholders, ",")+")")
	}
	const insert = `INSERT INTO %s VALUES %s ON CONFLICT (%s) %s`
	_, err := tx.ExecContext(ctx, fmt.Sprintf(insert, t.name, strings.Join(tuples, ","), t.key, t.onConflict), args...)
	return err
}
