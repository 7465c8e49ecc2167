package commands

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"mazebot/internal/game"
	"mazebot/internal/mazetest"
	"mazebot/maze"
)

func TestIceReplies(t *testing.T) {
	var out strings.Builder
	for _, command := range []string{"ice level:easy seed:1", "daily"} {
		h := newTestHandler()
		post := answer(t, h, typed(command))
		transcribe(&out, "/"+command, post)
		board := press(t, h, post, "Play")
		board = press(t, h, board, arrowFaces[gameOf(t, board).BestWay()[0]])
		transcribe(&out, "one press", board)
		gaveUp := press(t, h, board, "Give up")
		transcribe(&out, "Give up", gaveUp)
		transcribe(&out, "Try again, in par", finish(t, h, press(t, h, gaveUp, "Try again")))
		if !showsIce(post.Content()) || !showsIce(board.Content()) {
			t.Error("an ice board is not known for one")
		}
	}
	mazetest.GoldenText(t, "ice.txt", out.String())
}

// wander presses the first arrow that leads anywhere and does not finish.
func wander(t *testing.T, h *Handler, board Reply) Reply {
	t.Helper()
	for d, face := range arrowFaces {
		if g := gameOf(t, board); g.CanPress(maze.Direction(d)) {
			if g.Press(maze.Direction(d)); !g.Finished() {
				return press(t, h, board, face)
			}
		}
	}
	t.Fatal("no way on")
	return board
}

func TestIceEndsUnfinishedAfter99Presses(t *testing.T) {
	h := newTestHandler()
	board := press(t, h, answer(t, h, typed("ice level:hard")), "Play")
	lines := strings.Count(board.Content(), "\n")
	for range game.MaxPresses {
		if text := board.Content(); strings.Count(text, "\n") != lines || strings.Contains(text, "```") {
			t.Fatalf("the board changed its shape:\n%s", text)
		}
		board = wander(t, newTestHandler(), board) // any replica can answer
	}
	if !strings.Contains(board.Text, "over** after 99 presses") || announces(board) || len(board.Files) != 1 {
		t.Errorf("%s", board.Content())
	}
}

func TestAnIceResultIsPostedOnceWithAnEscapedName(t *testing.T) {
	h := newTestHandler()
	first := press(t, h, answer(t, h, typed("ice")), "Play")
	board, way := first, gameOf(t, first).BestWay()
	for _, d := range way[:len(way)-1] {
		board = press(t, h, board, arrowFaces[d])
	}
	last := pressOf(t, board, arrowFaces[way[len(way)-1]])
	last.Name = "@everyone *x*"
	posted, ok := followUp(answer(t, h, last))
	if !ok || !strings.HasPrefix(posted.Text, `🏁 \@everyone \*x\* finished`) {
		t.Errorf("posted %v: %s", ok, posted.Text)
	}
	for _, stale := range []Request{last, pressOf(t, first, arrowFaces[way[0]]), pressOf(t, first, "Give up")} {
		if r := answer(t, h, stale); !strings.Contains(r.Text, "You finished") || announces(r) {
			t.Errorf("a stale press gave %s", r.Text)
		}
	}
}

func TestTheDailyPostSaysWhenTheNextComes(t *testing.T) {
	evening := time.Date(2026, 12, 25, 23, 0, 0, 0, time.FixedZone("west", -8*3600))
	post, err := newTestHandler().dailyPost(Request{}, evening)
	if next := fmt.Sprintf("<t:%d:R>", evening.Add(time.Hour).Unix()); err != nil ||
		!strings.Contains(post.Text, "2026-12-25") || !strings.Contains(post.Text, next) {
		t.Errorf("%s (%v)", post.Text, err)
	}
}

func TestTheNextDailyWhereDaylightSavingSkipsMidnight(t *testing.T) {
	santiago, err := time.LoadLocation("America/Santiago")
	if err != nil {
		t.Fatal(err)
	}
	evening := time.Date(2026, 9, 5, 22, 0, 0, 0, santiago)
	post, err := newTestHandler().dailyPost(Request{}, evening)
	if next := fmt.Sprintf("<t:%d:R>", evening.Add(2*time.Hour).Unix()); !strings.Contains(post.Text, next) {
		t.Errorf("%s (%v)", post.Text, err)
	}
}

func BenchmarkIcePress(b *testing.B) {
	h := newTestHandler()
	board := press(b, h, answer(b, h, typed("ice level:hard")), "Play")
	way := gameOf(b, board).BestWay()
	for _, d := range way[:len(way)-2] {
		board = press(b, h, board, arrowFaces[d])
	}
	req := pressOf(b, board, arrowFaces[way[len(way)-2]])
	b.ReportAllocs()
	for b.Loop() {
		if reply, err := h.Handle(b.Context(), req); err != nil || reply.Content() == "" {
			b.Fatal(err)
		}
	}
}

func BenchmarkIceEnding(b *testing.B) {
	h := newTestHandler()
	req := pressOf(b, finish(b, h, press(b, h, answer(b, h, typed("ice level:hard")), "Play")), "Try again")
	g := gameOf(b, answer(b, h, req)).AtPar()
	for b.Loop() {
		ending(req, g, 0)
	}
}
