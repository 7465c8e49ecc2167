package scores_test

import (
	"io"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"mazebot/internal/scores"
	"mazebot/internal/testkit/scorestest"
)

// The files named format1 hold the same data. They are never made again: every
// release must open them as they are.
func readFormat1(t *testing.T, extension string) string {
	data, err := os.ReadFile("testdata/format1." + extension)
	must(t, err)
	return string(data)
}

func checkFormat1(t *testing.T, s *scores.Store, location string) {
	t.Helper()
	checkStandings(t, `1 Zoë "미로" 🧊 18`)(s.ByPoints(t.Context(), "100000000000000001", 0, today))
	if due := claimDue(t, s, today.Time().Add(time.Hour)); len(due) > 0 {
		t.Errorf("%v would be posted again", due)
	}
	if got, want := scorestest.Export(t, location), readFormat1(t, "jsonl"); got != want {
		t.Errorf("exported\n%s\nwant\n%s", got, want)
	}
}

func TestFormat1DatabaseOpens(t *testing.T) {
	path := scorestest.SQLite(t)
	must(t, os.WriteFile(path, []byte(readFormat1(t, "db")), 0o600))
	checkFormat1(t, scorestest.Open(t, path), path)
}

func TestFormat1ExportLoadsTwice(t *testing.T) {
	scorestest.Each(t, func(t *testing.T, location string) {
		s := scorestest.Open(t, location)
		export := readFormat1(t, "jsonl")
		scorestest.Import(t, location, export)
		checkFormat1(t, s, location)
		scorestest.Import(t, location, strings.ReplaceAll(export, "\n", "\r\n\r\n"))
		checkFormat1(t, s, location)
	})
}

func TestImportKeepsTheLaterState(t *testing.T) {
	scorestest.Each(t, func(t *testing.T, location string) {
		early := readFormat1(t, "jsonl")
		late := strings.Replace(early, `"R","outcome":"playing"`, `"RD","outcome":"finished"`, 1)
		other := strings.Replace(early, `"R","outcome":"playing"`, `"UU","outcome":"finished"`, 1)
		for _, export := range []string{early, other, late, early} {
			scorestest.Import(t, location, export)
		}
		if got := scorestest.Export(t, location); got != late {
			t.Errorf("got\n%s", got)
		}
	})
}

func TestALongImportWithRepeatedRows(t *testing.T) {
	scorestest.Each(t, func(t *testing.T, location string) {
		s := scorestest.Open(t, location)
		scorestest.Import(t, location, strings.Repeat(readFormat1(t, "jsonl"), 40))
		checkFormat1(t, s, location)
	})
}

func TestImportIsAllOrNothing(t *testing.T) {
	good := readFormat1(t, "jsonl")
	change := func(from, to string) string { return strings.Replace(good, from, to, 1) }
	tests := []struct{ export, want string }{
		{"", "empty or cut short"},
		{change(`{"type":"end"}`, ""), "cut short"},
		{good[:len(good)-30], "line 14: it is damaged or cut short"},
		{readFormat1(t, "db"), "line 1: this is not the start of an export"},
		{change(`"version":1`, `"version":999`), "newer release"},
		{change(`"removal"`, `"medal"`), `line 14: "medal" is not a type`},
		{change("2026-12-25", "2026-13-25"), `line 3: "2026-13-25" is not a date`},
		{change("RDLU", "RXLU"), "line 3: moves must be"},
		{change("RDLU", "R"), "line 3: a finish cannot"},
		{change(`"member":`, `"nobody":`), "line 2: its member is missing"},
		{change("Asia/Seoul", "Mars/Base"), "line 11: a schedule needs"},
		{change("2026-12-24", "2026-12-23"), "lines 1 to 15: the database refused a record of type entry"},
		{strings.Repeat(good, 40) + change(`"entry","server":"1`, `"entry","server":"9`), "lines 601 to 615: the"},
		{change("*b*", strings.Repeat("b", 1<<16)), "line 7 is over the limit"},
	}
	scorestest.Each(t, func(t *testing.T, location string) {
		scorestest.Open(t, location)
		empty := scorestest.Export(t, location)
		for _, tt := range tests {
			_, _, err := scores.Import(t.Context(), location, strings.NewReader(tt.export))
			if err == nil || !strings.Contains(err.Error(), tt.want) {
				t.Errorf("got %v, want %q", err, tt.want)
			}
			if got := scorestest.Export(t, location); got != empty {
				t.Fatalf("%q left\n%s", tt.want, got)
			}
		}
	})
}

func TestARefusedImportCreatesNothing(t *testing.T) {
	scorestest.Each(t, func(t *testing.T, location string) {
		cut := strings.Replace(readFormat1(t, "jsonl"), `{"type":"end"}`, "", 1)
		_, _, err := scores.Import(t.Context(), location, strings.NewReader(cut))
		expectError(t, err, "cut short")
		if scores.IsURL(location) {
			expectError(t, scores.Export(t.Context(), location, io.Discard), "tables are not in this")
		} else if left := filesIn(t, filepath.Dir(location)); left != nil {
			t.Errorf("left %v", left)
		}
		_, _, err = scores.Import(t.Context(), location, strings.NewReader(readFormat1(t, "jsonl")))
		must(t, err)
		checkFormat1(t, scorestest.Open(t, location), location)
	})
}

func TestARefusedImportKeepsWhatALostDatabaseLeft(t *testing.T) {
	good := readFormat1(t, "jsonl")
	for _, left := range [][]string{{"-wal", "-shm"}, {"-journal"}, {"", "-wal"}} {
		path := scorestest.SQLite(t)
		for _, suffix := range left { // the database itself is missing or empty
			must(t, os.WriteFile(path+suffix, []byte(strings.Repeat(suffix, 1000)), 0o600))
		}
		before := folderOf(t, path)
		_, _, err := scores.Import(t.Context(), path, strings.NewReader(good[:len(good)-30]))
		expectError(t, err, "cut short")
		if !maps.Equal(before, folderOf(t, path)) {
			t.Errorf("%q became %v", left, filesIn(t, filepath.Dir(path)))
		}
		scorestest.Import(t, path, good)
		s := scorestest.Open(t, path)
		checkFormat1(t, s, path)
		s.Close()
		if files := filesIn(t, filepath.Dir(path)); len(files) != 1 {
			t.Errorf("a good import after %q left %v", left, files)
		}
	}
}
