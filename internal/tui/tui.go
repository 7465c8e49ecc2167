// Package tui plays a maze in a terminal.
package tui

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"golang.org/x/term"

	"mazebot/internal/game"
	"mazebot/render"
)

const (
	enterScreen = "\x1b[?1049h\x1b[?25l\x1b[?7l" // the other screen, no cursor, no wrapping
	leaveScreen = "\x1b[?7h\x1b[?25h\x1b[?1049l"
)

// Play runs a game until it is finished, given up or left, and returns lines that
// sum it up. However it ends, the terminal is as it was.
func Play(ctx context.Context, in, out *os.File, p game.Puzzle, colour bool) (string, error) {
	g, err := game.Resume(p.Begin(time.Now()))
	if err != nil {
		return "", err
	}
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	defer stop()
	before, err := term.MakeRaw(int(in.Fd()))
	if err != nil {
		return "", fmt.Errorf("cannot read single keys from this terminal: %w", err)
	}
	defer func() {
		// If these fail the terminal is gone, and there is nothing left to restore.
		_, _ = io.WriteString(out, leaveScreen)
		_ = term.Restore(int(in.Fd()), before)
	}()
	s := &screen{out: out, game: g, colour: colour}
	if _, err := io.WriteString(out, enterScreen); err != nil {
		return "", err
	}
	last, err := s.loop(ctx, readKeys(ctx, in))
	return s.summary(last), err
}

type screen struct {
	out    *os.File
	game   *game.Game
	colour bool
	shown  string
}

// loop returns the key that ended the game.
func (s *screen) loop(ctx context.Context, keys <-chan key) (key, error) {
	// Not every system signals a change of the window's size.
	resize := time.NewTicker(200 * time.Millisecond)
	defer resize.Stop()
	for {
		if err := s.draw(); err != nil {
			return quit, err
		}
		select {
		case <-ctx.Done():
			return quit, nil
		case <-resize.C:
		case k := <-keys:
			if k == quit || k == giveUp {
				return k, nil
			}
			if s.game.Press(game.Direction(k)); s.game.Finished() {
				return k, nil
			}
		}
	}
}

func (s *screen) draw() error {
	width, height, err := term.GetSize(int(s.out.Fd()))
	if err != nil || width == 0 || height == 0 {
		width, height = 80, 24
	}
	g := s.game
	board := render.Board{Maze: g.Maze, Goal: g.Goal, Trail: g.Trail(), Rows: max(height-2, 1), Cols: max(width/2, 1), Hidden: g.Hidden}
	frame := fmt.Sprintf("%s · ran %d · goal %s\n%sArrows, WASD or hjkl run · g gives up · q quits", g.Score(), g.Ran, g.Bearing(), board.Terminal(s.colour))
	if frame == s.shown {
		return nil
	}
	s.shown = frame
	_, err = io.WriteString(s.out, "\x1b[H\x1b[2K"+strings.ReplaceAll(frame, "\n", "\r\n\x1b[2K")+"\x1b[J")
	return err
}

func (s *screen) summary(last key) string {
	g := s.game
	solved := render.Scene{Maze: g.Maze, Ends: g.Recipe.Ends(), Solution: g.Solution()}
	which, route := "", solved.Terminal(s.colour)
	if g.IsDaily() {
		which, route = " the daily maze "+g.Date(), ""
	}
	switch {
	case g.Finished():
		return fmt.Sprintf("Finished%s in %s · %v\n", which, g.Score(), g.Elapsed(time.Now()).Round(time.Second))
	case last == giveUp:
		return fmt.Sprintf("%sGave up%s after %s.\n", route, which, g.Score())
	}
	return fmt.Sprintf("Left%s after %s.\n", which, g.Score())
}
