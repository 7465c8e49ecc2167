package steps_test

import (
	"fmt"
	"strings"
	"testing"

	"mazebot/commands"
	ct "mazebot/internal/testkit/commandtest"
	"mazebot/internal/testkit/mazetest"
)

const fork = "1S111/10001/10101/111E1"

func use(t testing.TB, command string, rows ...string) commands.Reply {
	return ct.Answer(t, ct.NewHandler(), ct.Typed(command, rows...))
}

// press uses a new handler and none of the message's files, as after a restart.
func press(t testing.TB, on commands.Reply, label string) commands.Reply {
	return ct.Press(t, ct.NewHandler(), on, label)
}

func isOn(r commands.Reply, label string) bool {
	b, ok := ct.Seen(r).Button(label)
	return ok && !b.Disabled
}

func TestEveryStepOfEachAlgorithm(t *testing.T) {
	var out strings.Builder
	for _, c := range [][]string{
		{"maze size:5 format:gif"}, {"maze size:5 algorithm:prim-cells loops:50 format:steps"},
		{"maze size:5 algorithm:backtracker ends:centre"}, {"solve method:dfs order:DLUR", fork},
		{"solve method:bfs", fork},
		{"solve method:stack", "S01/111/10E"}, {"solve", "S01/111/10E"}, {"solve diagonal:true goal:last-row", "S1/10"},
	} {
		fmt.Fprintf(&out, "=== /%s\n", c[0])
		board := press(t, use(t, c[0], c[1:]...), "Step by step")
		if board.Visibility != commands.Private || isOn(board, "Back") {
			t.Errorf("%s opens %+v", c[0], board.Buttons)
		}
		for isOn(board, "Next") {
			turn, _, _ := strings.Cut(press(t, board, "Next turning point").Text, "\n")
			fmt.Fprintf(&out, "%s (turns at %s)\n", board.Text, turn)
			next := press(t, board, "Next")
			if next.Visibility != commands.InPlace || press(t, next, "Back").Text != board.Text {
				t.Fatalf("Back does not lead from %s to %s", next.Text, board.Text)
			}
			board = next
		}
		if fmt.Fprintln(&out, board.Text); isOn(board, "Next turning point") || len(board.Files) != 1 {
			t.Errorf("%s ends with %+v", c[0], board.Buttons)
		}
	}
	mazetest.GoldenText(t, "steps.txt", out.String())
}

func TestTheLargestBoardsFitDiscord(t *testing.T) {
	field := strings.Repeat("0000000000000/", 12) + "0000000000001"
	for _, reply := range []commands.Reply{
		use(t, "solve method:stack diagonal:true order:N,NE,E,SE,S,SW,W,NW start:10,10 goal:12,11", field),
		use(t, "solve method:shortest diagonal:true order:N,NE,E,SE,S,SW,W,NW start:10,10 goal:12,11", field),
		use(t, "solve method:stack start:12,11 goal:12,0", field),
		use(t, "maze size:13 seed:4294967295 algorithm:backtracker loops:100 ends:farthest"),
	} {
		for board := press(t, reply, "Step by step"); isOn(board, "Next"); { // each press checks the limits
			board = press(t, board, "Next turning point")
			text := board.TextOnly("of a test")
			if ct.Seen(text).Check() != nil || !strings.Contains(text.Grid, "12 ") {
				t.Fatalf("without its picture: %s", text.Content())
			}
		}
	}
}

func TestABoardIsOfferedOnlyWhereItIsTrue(t *testing.T) {
	for _, reply := range []commands.Reply{
		use(t, "maze width:15 height:5"), use(t, "maze size:9 level:easy"), use(t, "maze size:9 fog:true"),
		use(t, "maze size:11 shape:circle"), use(t, "maze size:9 format:pdf count:2"),
		use(t, "solve", "S000000000000E/00000000000000"),
	} {
		if isOn(reply, "Step by step") || !strings.HasPrefix(reply.Text, "**") {
			t.Error(reply.Text)
		}
	}
	for options, want := range map[string]string{"level:easy": "moves walls", "shape:heart": "a square maze"} {
		if got := use(t, "maze format:steps "+options).Text; !strings.Contains(got, want) {
			t.Error(got)
		}
	}
}

func TestTheBacktrackersStackCountsAsShowingTheWay(t *testing.T) {
	for algorithm, want := range map[string]bool{"backtracker": true, "prim": false, "prim-cells": false} {
		post := use(t, "maze size:9 algorithm:"+algorithm)
		if shown := press(t, post, "Step by step").Reveals; (shown != nil) != want || want && *shown != *post.Puzzle {
			t.Errorf("%s reveals %v", algorithm, shown)
		}
	}
}

func TestPostedButtonsOfABoard(t *testing.T) {
	for id, want := range map[string]string{
		"3:b;;;5;5;1;prim;;;;;;;;":            "**Step 1 of 6**\nStart in the random room 1,1",
		"3:m;4;1;5;5;1;prim;;;;;;;;":          "Take 3,2 at random: the rooms on both sides",
		"3:m;1;1;2;2;;;;;stack;;;0,0;1,1;2":   "1,0 is the first new square beside 0,0",
		"3:m;6;1;5;5;1;prim;;;;;;;;":          "damaged",
		"3:b;;;15;5;1;prim;;;;;;;;":           "damaged",
		"3:b;;;1;1;1;prim;;;;;;;;":            "damaged",
		"3:b;;;;;1;prim;;;;;;;;":              "damaged",
		"3:m;1;1;2;2;;;;;stack;;;0,1;1,1;2":   "damaged",
		"3:m;1;1;2;2;;;;;stack;;;;1,1;2":      "damaged",
		"3:m;1;1;2;2;;;;;stack;;;0,0;1,1;no!": "damaged",
	} {
		if got := ct.Answer(t, ct.NewHandler(), commands.Request{CustomID: id}).Text; !strings.Contains(got, want) {
			t.Errorf("%s: %s", id, got)
		}
	}
}

func BenchmarkPress(b *testing.B) {
	board := press(b, use(b, "maze size:13"), "Step by step")
	for b.Loop() {
		press(b, board, "Next turning point")
	}
}
