package commands

import (
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"pgregory.net/rapid"

	"mazebot/internal/game"
	"mazebot/internal/mazetest"
	"mazebot/maze"
)

func pressOf(t mazetest.Failer, on Reply, face string) Request {
	t.Helper()
	b, ok := seen(on).Button(face)
	if !ok {
		t.Fatal("no button ", face, " on ", on.Content())
	}
	return Request{Button: b.ID, Member: "42", Name: "Ada"}
}

func press(t mazetest.Failer, h *Handler, on Reply, face string) Reply {
	t.Helper()
	return answer(t, h, pressOf(t, on, face))
}

var arrowFaces = [...]string{maze.Right: "➡️", maze.Up: "⬆️", maze.Left: "⬅️", maze.Down: "⬇️"}

// gameOf returns the game that a board shows.
func gameOf(t mazetest.Failer, board Reply) *game.Game {
	t.Helper()
	b, err := game.Parse(pressOf(t, board, "Give up").Button)
	if err != nil {
		t.Fatal(err)
	}
	g, err := game.Resume(b.State)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// finish plays a board to the end, by a best way.
func finish(t mazetest.Failer, h *Handler, board Reply) Reply {
	t.Helper()
	for _, d := range gameOf(t, board).BestWay() {
		board = press(t, h, board, arrowFaces[d])
	}
	return board
}

func TestBoards(t *testing.T) {
	var out strings.Builder
	for _, script := range [][]string{
		{"maze size:5", "Play", "⬇️", "⬇️", "⬆️", "➡️"},
		{"maze size:5", "Solution"},
		{"maze", "Play", "⬇️", "Give up"},
		{"maze size:5 fog:true", "Play", "⬇️", "➡️"},
		{"daily game:fog", "Play", "⬇️", "Give up"},
		{"maze size:9 loops:100 ends:centre", "Play", "⬇️", "⬇️", "Give up"},
	} {
		h := newTestHandler()
		reply := answer(t, h, typed(script[0]))
		for _, face := range script[1:] {
			reply = press(t, h, reply, face)
			transcribe(&out, "/"+script[0]+": "+face, reply)
		}
	}
	mazetest.GoldenText(t, "boards.txt", out.String())
}

func TestNoBoardBreaksDiscordsLimits(t *testing.T) {
	mazetest.Check(t, func(t *rapid.T) {
		h := newTestHandler()
		p := game.Puzzle{Recipe: mazetest.AnyRecipe(t, 5, game.MaxSize), Fog: rapid.Bool().Draw(t, "fog")}
		reply := answer(t, h, Request{Button: playButton(p).ID})
		faces := rapid.SampledFrom([]string{"⬅️", "⬆️", "⬇️", "⬇️", "➡️", "➡️"})
		for _, face := range rapid.SliceOfN(faces, 1, 12).Draw(t, "presses") {
			rows := strings.Fields(reply.Grid)
			if strings.Count(reply.Grid, "🙂") != 1 || len(rows) > 13 || len([]rune(rows[0])) > 13 ||
				strings.Contains(reply.Content(), "```") {
				t.Fatalf("a bad board:\n%s", reply.Content())
			}
			if len(reply.Buttons) == 0 {
				return
			}
			before, _ := seen(reply).Button(face)
			next := press(t, h, reply, face)
			if moved := next.Text != reply.Text; moved == before.Disabled || next.Placement != InPlace {
				t.Fatalf("%s, disabled: %v, led from\n%s\nto\n%s",
					face, before.Disabled, reply.Content(), next.Content())
			}
			reply = next
		}
	})
}

func TestStalePresses(t *testing.T) {
	h := newTestHandler()
	first := press(t, h, answer(t, h, typed("maze size:5")), "Play")
	second := press(t, h, first, "⬇️")
	if again := press(t, h, first, "⬇️"); again.Content() != second.Content() {
		t.Errorf("a double tap gave\n%s", again.Content())
	}

	var taps sync.WaitGroup
	var results atomic.Int32
	for range 8 {
		taps.Go(func() {
			if r, err := h.Handle(t.Context(), pressOf(t, second, "➡️")); err == nil && announces(r) {
				results.Add(1)
			}
		})
	}
	if taps.Wait(); results.Load() != 1 {
		t.Errorf("%d results", results.Load())
	}
	for _, face := range []string{"⬇️", "Give up"} {
		if r := press(t, h, first, face); !strings.Contains(r.Text, "finished") || announces(r) {
			t.Errorf("a stale %s gave %s", face, r.Text)
		}
	}

	other := pressOf(t, second, "Give up")
	other.Member = "43"
	answer(t, h, other)
	other.Button = pressOf(t, second, "➡️").Button
	if r := answer(t, h, other); !strings.Contains(r.Text, "gave up") || announces(r) {
		t.Errorf("finished after seeing the route: %s", r.Text)
	}
}

func TestAButtonInsideAWallIsRefused(t *testing.T) {
	b := game.Button{Action: game.GiveUp, State: game.State{Puzzle: game.Puzzle{Recipe: mazetest.Square(5, 1)}}}
	r := answer(t, newTestHandler(), Request{Button: b.ID()})
	if r.Placement != Private || !strings.Contains(r.Text, "new maze") {
		t.Errorf("%+v", r)
	}
}

func TestEndedBoardsAreBounded(t *testing.T) {
	e, g := newEndedBoards(), gameOf(t, press(t, newTestHandler(), answer(t, newTestHandler(), typed("ice")), "Play"))
	for i := range 3 * maxEndedBoards {
		e.settle(fmt.Sprint(i), g, true, noon)
	}
	first, last := e.settle("0", g, false, noon), e.settle(fmt.Sprint(3*maxEndedBoards-1), g, false, noon)
	if e.outcomes.Len() != maxEndedBoards || first != nil || last == nil {
		t.Errorf("%d boards; first %v, last %v", e.outcomes.Len(), first, last)
	}
}

func TestMazesWithLoopsAndOtherEndsCanBeFinished(t *testing.T) {
	for _, options := range []string{"loops:100", "ends:centre fog:true", "loops:40 ends:farthest size:31"} {
		h := newTestHandler()
		end := finish(t, h, press(t, h, answer(t, h, typed("maze "+options)), "Play"))
		if posted, _ := followUp(end); !strings.Contains(posted.Text, "⭐") {
			t.Errorf("%s: %s", options, end.Content())
		}
	}
}

func BenchmarkPress(b *testing.B) {
	for _, size := range []int{21, 51, 101} {
		b.Run(fmt.Sprintf("size=%d", size), func(b *testing.B) {
			h := newTestHandler()
			req := pressOf(b, press(b, h, answer(b, h, typed(fmt.Sprint("maze size:", size))), "Play"), "⬇️")
			b.ReportAllocs()
			for b.Loop() {
				if reply, err := h.Handle(b.Context(), req); err != nil || reply.Content() == "" {
					b.Fatal(err)
				}
			}
		})
	}
}
