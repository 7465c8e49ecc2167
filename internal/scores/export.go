package scores

import (
	"bufio"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strings"

	"mazebot/internal/date"
	"mazebot/internal/zone"
)

// An export is JSON Lines: a header, a line for each row of each table, and an end
// line that shows that the file is whole. Every later release reads this format.
//
//	{"type":"mazebot","version":1}
//	{"type":"attempt","member":"7","date":"2026-12-25","par":2,"moves":"RD","outcome":"finished"}
//	{"type":"end"}
const (
	exportVersion = 1
	headerType    = "mazebot"
	endType       = "end"
)

// A table says how its rows leave and enter the database.
type table struct {
	recordType string
	row        reflect.Type // a struct, with the table's columns in order
	name, key  string
	onConflict string // what an import does to a row that is there already
	since      int    // the first schema that has it
}

// tables lists each table after those that it refers to.
func tables() []table {
	const (
		keep = `DO NOTHING`
		// A later export may have more of a game that was under way.
		continueGame = `DO UPDATE SET moves = excluded.moves, outcome = excluded.outcome,
				finished_at = excluded.finished_at
			WHERE attempts.outcome = 'playing' AND excluded.moves LIKE attempts.moves || '%'`
		markSent = `DO UPDATE SET state = 'sent' WHERE excluded.state = 'sent'`
	)
	return []table{
		{"attempt", reflect.TypeFor[Attempt](), "attempts", "member, day", continueGame, 1},
		{"player", reflect.TypeFor[Player](), "players", "server, member", keep, 1},
		{"entry", reflect.TypeFor[entry](), "entries", "server, day, member", keep, 1},
		{"schedule", reflect.TypeFor[Schedule](), "schedules", "server", keep, 1},
		{"post", reflect.TypeFor[postRecord](), "posts", "server, day", markSent, 1},
		{"removal", reflect.TypeFor[removal](), "removals", "server", keep, 1},
		{"race", reflect.TypeFor[Race](), "races", "post", keep, 3},
		{"result", reflect.TypeFor[result](), "results", "post, member", keep, 3},
		{"reveal", reflect.TypeFor[reveal](), "reveals", "member, puzzle", keep, 3},
	}
}

type entry struct {
	Server string   `json:"server" import:"required"`
	Day    date.Day `json:"date" import:"required"`
	Member string   `json:"member" import:"required"`
}

type postRecord struct {
	Server  string    `json:"server" import:"required"`
	Day     date.Day  `json:"date" import:"required"`
	State   PostState `json:"state"`
	RetryAt int64     `json:"-"` // so a post that was being tried is due again after an import
}

type removal struct {
	Server string `json:"server" import:"required"`
	Since  int64  `json:"since" import:"required"`
}

type result struct {
	Post       string `json:"post" import:"required"`
	Member     string `json:"member" import:"required"`
	Server     string `json:"server"`
	Presses    int    `json:"presses" import:"required"`
	FinishedAt int64  `json:"finished_at"`
}

// checkRecord returns what is wrong with a row that is to be imported.
func checkRecord(record any) error {
	row := reflect.ValueOf(record).Elem()
	for i := range row.NumField() {
		if v := row.Field(i); (v.IsZero() || v.CanInt() && v.Int() < 0) && row.Type().Field(i).Tag.Get("import") != "" {
			return fmt.Errorf("its %s is missing or out of range", row.Type().Field(i).Tag.Get("json"))
		}
	}
	switch r := record.(type) {
	case *Attempt:
		return r.check()
	case *Schedule:
		if name, known := zone.Find(r.Zone); r.Hour < 0 || r.Hour > 23 || !known || name != r.Zone {
			return errors.New("a schedule needs an hour from 0 to 23 and a time zone")
		}
	case *postRecord:
		if r.State != Claimed && r.State != Sent && r.State != Refused {
			return errors.New("state must be claimed, sent or refused")
		}
	}
	return nil
}

func (a *Attempt) check() error {
	const maxPresses = 99
	switch {
	case a.Par < 1 || a.Par > maxPresses:
		return fmt.Errorf("par must be from 1 to %d", maxPresses)
	case len(a.Moves) > maxPresses || strings.Trim(a.Moves, "UDLR") != "":
		return fmt.Errorf("moves must be at most %d of U, D, L and R", maxPresses)
	case a.Outcome != Playing && a.Outcome != Finished && a.Outcome != Unfinished:
		return errors.New("outcome must be playing, finished or unfinished")
	case a.Outcome == Finished && len(a.Moves) < a.Par:
		return errors.New("a finish cannot have fewer moves than par")
	}
	return nil
}

// Export writes all that the database at location holds as JSON Lines, and never writes
// to the database. It sees it as of one moment, and holds up no writer.
func Export(ctx context.Context, location string, w io.Writer) error {
	return withReadOnly(ctx, location, func(s *Store) error {
		tx, err := s.reader.BeginTx(ctx, &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true})
		if err != nil {
			return err
		}
		defer tx.Rollback() //nolint:errcheck // it has only read
		var schema int
		if err := tx.QueryRowContext(ctx, selectVersion).Scan(&schema); err != nil {
			return err
		}
		out := bufio.NewWriter(w)
		fmt.Fprintf(out, `{"type":%q,"version":%d}`+"\n", headerType, exportVersion)
		for _, t := range slices.DeleteFunc(tables(), func(t table) bool { return t.since > schema }) {
			if err := t.export(ctx, tx, out); err != nil {
				return err
			}
		}
		fmt.Fprintf(out, `{"type":%q}`+"\n", endType)
		return out.Flush()
	})
}

// export writes a table's rows. In a database that is not migrated they lack the last columns.
func (t table) export(ctx context.Context, tx *sql.Tx, out io.Writer) error {
	r := reflect.New(t.row).Interface()
	return stmt("SELECT * FROM "+t.name+" ORDER BY "+t.key).into(columnsOf(r)...).eachRow(ctx, tx, func() error {
		object, err := json.Marshal(r)
		if err == nil { // the type goes in as the object's first field
			_, err = fmt.Fprintf(out, `{"type":%q,%s`+"\n", t.recordType, object[1:])
		}
		return err
	})
}
