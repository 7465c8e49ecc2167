package commands

import (
	"reflect"
	"strings"
	"testing"
)

const homework = "1111111111/1111111111/0001111111/1101111111/1101111111/1101111111/1100000011/1101111011/1101111011/"

func TestSolveReplies(t *testing.T) {
	goldenReplies(t, "solve.txt", [][]string{
		{"solve method:stack", homework + "1101111111"}, {"solve", homework + "1111111111"},
		{"solve start:0,0 goal:LAST_ROW method:stack format:emoji", "00/01"}, {"solve format:text", "000/111/000"},
		{"solve wall:0 format:gif start:1,0 goal:1,2", "000/111/000"}, {"solve start:0,0", "101/101/101"},
		{"solve goal:there", "0"}, {"solve", "S01/010/10E"}, {"solve diagonal:true format:text", "S01/010/10E"},
		{"solve method:stack order:DLUR format:steps", "S00/010/01E"}, {"solve format:steps order:SWNE", "S0/0E"},
		{"solve order:DLU", "S0/0E"}, {"solve start:bottom goal:10%,90% format:text", "11101/10001/10111"},
	})
}

// pressWithFiles presses a button on a fresh handler, as after a restart.
func pressWithFiles(t *testing.T, on Reply, label string) Reply {
	t.Helper()
	button, ok := seen(on).Button(label)
	if !ok {
		t.Fatalf("no button %s on %s", label, on.Content())
	}
	req := Request{Button: button.ID}
	for _, f := range on.Files {
		req.Attachments = append(req.Attachments, file(f.Name, string(f.Data)))
	}
	return answer(t, newTestHandler(), req)
}

func TestButtonsSolveTheSameMapAgain(t *testing.T) {
	for _, c := range []struct{ rows, first, label, same string }{
		{homework + "1101111111", "solve", "Stack search", "solve method:stack"},
		{homework + "1101111111", "solve method:stack order:DLUR", "Shortest route", "solve order:DLUR"},
		{"S00/000/000", "solve method:stack goal:last-row", "Animate", "solve method:stack goal:last-row format:gif"},
		{"S01/010/10E", "solve format:steps", "Allow diagonals", "solve format:steps diagonal:true"},
		{"S01/010/10E", "solve method:stack order:DLUR", "Allow diagonals",
			"solve method:stack diagonal:true order:S,W,N,E,NE,NW,SW,SE"},
		{"000/111/000", "solve", "Swap walls", "solve wall:0"},
	} {
		h := newTestHandler()
		got := pressWithFiles(t, answer(t, h, typed(c.first, c.rows)), c.label)
		want := answer(t, h, typed(c.same, c.rows))
		if got.Text != want.Text || got.Grid != want.Grid || !reflect.DeepEqual(got.Files, want.Files) {
			t.Errorf("%s on /%s:\n%s\nwant\n%s", c.label, c.first, got.Content(), want.Content())
		}
	}
}

func TestPostedButtonsOfSolve(t *testing.T) {
	for id, want := range map[string]string{
		"2:hastack;;;;;S,W,N,E;0,0;1,2;": "**Solved in 3 steps** · 3×2 (2 rows) · from 0,0 to 1,2",
		"2:hs;gif;;;true;;0,0;last-row;": "**Solved in 1 step**",
		"2:ha;;;;;;0,2;1,2;":             "give the map to `/solve` again",
		"2:haguess;;;;;;0,0;1,2;":        "damaged",
		"2:ha;;":                         "damaged",
	} {
		files := []Attachment{file("solution.txt", "231\n222\n"), file("walls-swapped.txt", "01\n10\n")}
		if got := answer(t, newTestHandler(), Request{Button: id, Attachments: files}); !strings.Contains(got.Text,
			want) {
			t.Errorf("%s: %s", id, got.Text)
		}
	}
}

func TestAReplyWithoutItsFileAsksForTheMap(t *testing.T) {
	solved := answer(t, newTestHandler(), typed("solve", "S0/0E"))
	solved.Files = nil
	if got := pressWithFiles(t, solved, "Animate"); !strings.Contains(got.Text, "give the map to `/solve` again") {
		t.Error(got.Text)
	}
}

func TestTheFormKeepsTheOptions(t *testing.T) {
	const options = "method:stack format:steps diagonal:true start:(0,0) goal:bottom-right wall:# " +
		"order:north,north-east,east,south-east,south,south-west,west,north-west"
	const rows = "..#/.#./..."
	h := newTestHandler()
	opened := answer(t, h, typed("solve "+options))
	if opened.Placement != InForm {
		t.Fatal(opened.Content())
	}
	fields := map[string]string{opened.Form.Fields[0].Name: strings.ReplaceAll(rows, "/", "\n")}
	got := answer(t, h, Request{Button: opened.Form.ID, Options: fields})
	if want := answer(t, h, typed("solve "+options, rows)); got.Content() != want.Content() || got.Placement != Public {
		t.Errorf("got\n%s\nwant\n%s", got.Content(), want.Content())
	}
	if refused := answer(t, h, typed("solve order:up")); refused.Form != nil ||
		!strings.Contains(refused.Text, "missing") {
		t.Errorf("a bad option was not refused before the form: %s", refused.Text)
	}
}
