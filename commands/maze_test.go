package commands

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"mazebot/internal/phrase"
	"mazebot/maze"
)

func TestMazeReplies(t *testing.T) {
	goldenReplies(t, "maze.txt", [][]string{
		{"maze"}, {"maze size:6 seed:0 solution:true"}, {"maze width:15 height:5 format:emoji algorithm:backtracker"},
		{"maze size:33 format:emoji"}, {"maze size:5 format:text"}, {"maze size:5 format:text solution:true"},
		{"maze size:103 format:gif"}, {"maze size:203"}, {"maze size:9 height:7 fog:true"},
		{"maze size:9 loops:50 ends:centre"}, {"maze size:9 ends:farthest style:lines"},
		{"maze size:5 ends:centre format:text"},
		{"maze format:svg"}, {"maze format:json"}, {"maze format:pdf solution:true"},
		{"maze count:3 paper:letter seed:4294967295"},
		{"maze fog:true solution:true"}, {"maze fog:true format:png"}, {"maze fog:true size:102"},
		{"maze fog:true style:lines"}, {"maze format:png count:2"}, {"maze format:svg paper:a4"},
		{"maze format:text style:lines"}, {"maze format:pdf height:203"}, {"maze count:51"}, {"maze loops:101"},
		{"maze size:4"}, {"maze size:2002"}, {"maze seed:4294967296"}, {"maze algorithm:`@everyone"},
		{"maze colour:red"},
	})
}

func idOf(t *testing.T, r Reply, label string) string {
	t.Helper()
	i := slices.IndexFunc(r.Buttons[0], func(b Button) bool { return b.Label == label })
	if i < 0 {
		t.Fatalf("no %s button on %s", label, r.Text)
	}
	return r.Buttons[0][i].ID
}

func sameReply(a, b Reply) bool {
	return a.Content() == b.Content() && a.Placement == b.Placement && slices.Equal(a.Buttons[0], b.Buttons[0]) &&
		slices.EqualFunc(a.Files, b.Files, func(a, b File) bool { return bytes.Equal(a.Data, b.Data) })
}

// Posted buttons hold these IDs: they must go on meaning the same.
func TestAnotherKeepsEveryOptionButTheSeed(t *testing.T) {
	restarted := NewHandler(time.Now, func() uint32 { return 99 })
	for _, tt := range [][2]string{
		{"2:ma,21,21,,prim,,,,,,,,", "size:21"},
		{"2:ma,9,7,,prim,5,centre,,,,true,,", "width:9 height:7 loops:5 ends:centre fog:true"},
		{
			"2:ma,11,11,,backtracker,100,farthest,pdf,blocks,true,,2,letter",
			"size:11 algorithm:backtracker loops:100 ends:farthest " +
				"format:pdf style:blocks solution:true count:2 paper:letter",
		},
	} {
		id, options := tt[0], tt[1]
		if got := idOf(t, answer(t, newTestHandler(), typed("maze seed:5 "+options)), "Another"); got != id {
			t.Errorf("%s: the ID is %s, want %s", options, got, id)
		}
		got, want := answer(t, restarted, Request{Button: id}), answer(t, restarted, typed("maze seed:99 "+options))
		if !sameReply(got, want) {
			t.Errorf("%s gave\n%s\nwant\n%s", id, got.Content(), want.Content())
		}
	}
}

func TestButtonsHoldEveryOption(t *testing.T) {
	for _, o := range mazeCommand().Options {
		if o.Name != "size" && !slices.Contains(mazeIDs.options, o.Name) {
			t.Errorf("Another would lose %s", o.Name)
		}
	}
}

func TestSolutionShowsTheSameMaze(t *testing.T) {
	const options = "maze size:15 seed:3 loops:40 ends:farthest style:lines"
	const id = "2:ms,15,15,3,prim,40,farthest,,lines,,,,"
	h := newTestHandler()
	if got := idOf(t, answer(t, h, typed(options)), "Solution"); got != id {
		t.Errorf("the ID is %s, want %s", got, id)
	}
	got, want := answer(t, h, Request{Button: id}), answer(t, h, typed(options+" solution:true"))
	if got.Placement != Private || !bytes.Equal(got.Files[0].Data, want.Files[0].Data) {
		t.Errorf("Solution gave another picture, or a public one: %s", got.Text)
	}
}

func TestDamagedMazeButtons(t *testing.T) {
	for _, id := range []string{
		"2:ma,", "2:ma,21,21", "2:ma,9999,21,,prim,,,,,,,,", "2:ma,21,21,,prim,,,,,,,,,",
		"2:ms,21,21,,prim,,,,,,,,", "1:Bg",
	} {
		if r := answer(t, newTestHandler(), Request{Button: id}); !strings.Contains(r.Text, "damaged") {
			t.Errorf("%s: %s", id, r.Text)
		}
	}
}

func TestThePostedRecipeIsReadBack(t *testing.T) {
	h := newTestHandler()
	want := maze.Recipe{Algorithm: maze.Prim, Width: 9, Height: 7, Seed: 8, Loops: 30, Placement: maze.Centre}
	for _, more := range []string{"", "format:gif", "format:svg", "count:2", "solution:true"} {
		text := answer(t, h, typed("maze width:8 height:7 seed:8 loops:30 ends:centre "+more)).Content()
		if got, ok := h.postedRecipe(text); !ok || got != want {
			t.Errorf("read %v from\n%s", got, text)
		}
	}
	want.Loops, want.Placement = 0, maze.Corners
	const released = "**Maze** · 9×7\n`/maze width:9 height:7 seed:8 algorithm:prim`\n-# Rounded 8×7 up to 9×7"
	if got, ok := h.postedRecipe(released); !ok || got != want {
		t.Errorf("read %v from a reply of the first release", got)
	}
	if _, ok := h.postedRecipe("Try this:\n`/maze size:9 seed:8`"); ok {
		t.Error("a member's own message was taken for a reply")
	}
}

func TestWorksheets(t *testing.T) {
	req := typed("maze count:7 solution:true")
	var done []int
	req.Progress = func(n, total int) { done = append(done, n, total) }
	r := answer(t, newTestHandler(), req)
	if pages := bytes.Count(r.Files[0].Data, []byte("/Type /Page\n")); pages != 7+2 {
		t.Errorf("%d pages, want 7 mazes and 2 of answers", pages)
	}
	if len(done) != 14 || !slices.Equal(done[12:], []int{7, 7}) {
		t.Errorf("the progress was %v", done)
	}
	first := answer(t, newTestHandler(), typed("maze style:lines"))
	if !bytes.Equal(r.Files[1].Data, first.Files[0].Data) {
		t.Error("the preview is not the first maze without its answer")
	}

	req.Admit = func(context.Context) error { return phrase.Refuse("busy") }
	if r := answer(t, newTestHandler(), req); r.Text != "busy" {
		t.Errorf("without admission: %s", r.Text)
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := newTestHandler().Handle(cancelled, typed("maze count:7")); !errors.Is(err, context.Canceled) {
		t.Errorf("when cancelled: %v", err)
	}
}

func TestAFileOverTheUploadLimitIsRefused(t *testing.T) {
	for _, format := range []string{formatSVG, formatPDF, formatJSON} {
		req := typed("maze size:101 format:" + format)
		req.UploadLimit = 2000
		if r := answer(t, newTestHandler(), req); r.Placement != Private || !strings.Contains(r.Text, "upload limit") {
			t.Errorf("%s: %s", format, r.Text)
		}
	}
}

func BenchmarkWorksheets(b *testing.B) {
	for _, tt := range []struct{ size, count int }{{41, 30}, {maxPrintedSide, maxCount}} {
		b.Run(fmt.Sprintf("size=%d/count=%d", tt.size, tt.count), func(b *testing.B) {
			req := typed(fmt.Sprintf("maze format:pdf solution:true size:%d count:%d", tt.size, tt.count))
			b.ReportAllocs()
			for b.Loop() {
				b.ReportMetric(math.Round(float64(len(answer(b, newTestHandler(), req).Files[0].Data))/1000), "file-KB")
			}
		})
	}
}
