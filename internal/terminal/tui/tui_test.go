package tui

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"mazebot/internal/date"
	"mazebot/internal/game"
	"mazebot/internal/testkit/mazetest"
	"mazebot/maze"
)

var noon = time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC)

// newScreen begins a game whose screen is a file.
func newScreen(t *testing.T, p game.Puzzle) *screen {
	t.Helper()
	g, err := p.Begin(time.Now())
	if err != nil {
		t.Fatal(err)
	}
	out, err := os.Create(filepath.Join(t.TempDir(), "screen"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { out.Close() })
	return &screen{out: out, game: g}
}

func TestAFrameFitsTheWindow(t *testing.T) {
	for _, tt := range []struct {
		puzzle       game.Puzzle
		status, help string
	}{
		{game.Puzzle{Recipe: mazetest.Square(41, 1)}, "ran 0 · goal 40 down, 38 right", "hjkl run"},
		{game.NewIce(maze.Easy, 1), "2 gems left", "hjkl slide"},
	} {
		const width, height = 16, 9
		frame := newScreen(t, tt.puzzle).frame(width, height)
		lines := strings.Split(frame, "\n")
		if len(lines) != height || utf8.RuneCountInString(lines[1]) > width || !strings.Contains(frame, "@ ") ||
			!strings.HasSuffix(lines[0], tt.status) || !strings.Contains(lines[height-1], tt.help) {
			t.Errorf("%s:\n%s", tt.puzzle.Name(), frame)
		}
	}
}

func TestAGameFromKeysToSummary(t *testing.T) {
	small, ice := game.Puzzle{Recipe: mazetest.Square(5, 1)}, game.NewIce(maze.Easy, 1)
	for _, tt := range []struct {
		puzzle      game.Puzzle
		typed, want string
		showsAnswer bool
	}{
		{small, "sd", "Finished in 2 presses (par 2) · ", false},
		{small, "asg", "Gave up after 1 press (par 2).", true},
		{small, "sq", "Left after 1 press (par 2).", false},
		{ice, "g", "A best way: ", true},
		{ice, "wasduuuuuq", "Left after 3 presses", false},
		{ice, "wasdrq", "Left after 0 presses", false},
		{small, "surq", "Left after 1 press ", false},
		{ice, "q", "Left after 0 presses", false},
		{game.DailyIce(date.Of(noon)), "g", "Gave up Daily #359 after", false},
		{game.DailyFog(date.Of(noon)), "g", "Gave up Daily #359 (fog) after", false},
	} {
		s := newScreen(t, tt.puzzle)
		last, err := s.loop(t.Context(), readKeys(t.Context(), strings.NewReader(tt.typed)))
		got := s.summary(last)
		if err != nil || !strings.Contains(got, tt.want) || strings.Contains(got, "██") != tt.showsAnswer {
			t.Errorf("%s in %s (%v):\n%s", tt.typed, tt.puzzle.Name(), err, got)
		}
	}
}

func TestAnUnchangedFrameIsNotDrawnAgain(t *testing.T) {
	s := newScreen(t, game.Puzzle{Recipe: mazetest.Square(5, 1)})
	_, err := s.loop(t.Context(), readKeys(t.Context(), strings.NewReader("aasq"))) // a is against a wall
	drawn, readErr := os.ReadFile(s.out.Name())
	if frames := bytes.Count(drawn, []byte("q quits")); err != nil || readErr != nil || frames != 2 {
		t.Errorf("%d frames (%v, %v)", frames, err, readErr)
	}
}
