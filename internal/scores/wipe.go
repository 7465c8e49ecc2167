package scores

import (
	"bytes"
	"context"
	"database/sql"
	"encoding/binary"
)

// checkpoint moves the write-ahead log's pages into the database's file, and empties the log.
const checkpoint = `PRAGMA wal_checkpoint(TRUNCATE)`

// emptyLog gives back the space that a large write took in the log, whether it was stored or not.
func (s *Store) emptyLog() {
	if s.path != "" {
		_, _ = s.writer.Exec(checkpoint) // if this fails, a later checkpoint does it
	}
}

// wipe removes every copy of deleted rows from a SQLite file and its log. secure_delete zeroes
// a deleted row and a freed page, but not the copies that SQLite left behind earlier, when it
// moved rows between pages. VACUUM would, but it holds the whole database in memory and stops
// all presses until it has written every page anew.
func wipe(ctx context.Context, conn *sql.Conn) error {
	err := inTransaction(ctx, conn, func(tx *sql.Tx) error {
		var number int
		var page sql.RawBytes
		// Page 1 has only the schema. With auto_vacuum, pointer maps at fixed places can look like pages of rows.
		pages := stmt(`SELECT pgno, data FROM pragma_auto_vacuum, pragma_page_size
			CROSS JOIN sqlite_dbpage WHERE pgno > 1 AND NOT (auto_vacuum AND (pgno - 2) % (page_size / 5 + 1) = 0)`)
		return pages.into(&number, &page).eachRow(ctx, tx, func() (err error) {
			if gap := unusedSpace(page); bytes.Count(gap, []byte{0}) < len(gap) {
				clear(gap)
				_, err = tx.ExecContext(ctx, `UPDATE sqlite_dbpage SET data = $1 WHERE pgno = $2`, []byte(page), number)
			}
			return err
		})
	})
	if err == nil {
		_, err = conn.ExecContext(ctx, checkpoint)
	}
	return err
}

// unusedSpace returns the middle of a page of rows, and nil for any other page. The layout
// is in https://sqlite.org/fileformat.html#b_tree_pages:
//
//	header | two bytes for each row | unused | the rows
func unusedSpace(page []byte) []byte {
	headerSizes := map[byte]int{2: 12, 5: 12, 10: 8, 13: 8} // by the type of page
	if len(page) == 0 || headerSizes[page[0]] == 0 {
		return nil
	}
	start := headerSizes[page[0]] + 2*int(binary.BigEndian.Uint16(page[3:]))
	if end := int(binary.BigEndian.Uint16(page[5:])); start < end && end <= len(page) {
		return page[start:end]
	}
	return nil
}
