// Package tui plays a maze or an ice board in a terminal.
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
	"mazebot/maze"
)

const (
	enterScreen = "\x1b[?1049h\x1b[?25l\x1b[?7l" // the alternate screen, no cursor, no wrapping
	leaveScreen = "\x1b[?7h\x1b[?25h\x1b[?1049l"

	mazeHelp = "Arrows, WASD or hjkl run · g gives up · q quits"
	iceHelp  = "You (@) slide until a wall stops you. Pass over every 💎, then 🏁.\n" +
		"Arrows, WASD or hjkl slide · u undoes · r restarts · g gives up · q quits"
)

// Play runs a game until it is finished, given up or left, and returns lines that
// sum it up. However it ends, it restores the terminal.
func Play(ctx context.Context, in, out *os.File, p game.Puzzle, colour bool) (string, error) {
	g, err := p.Begin(time.Now())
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
			s.press(k)
			if k == quit || k == giveUp || s.game.Over() {
				return k, nil
			}
		}
	}
}

func (s *screen) press(k key) {
	switch {
	case k < giveUp:
		s.game.Press(maze.Direction(k))
	case k == undo:
		s.game.Undo()
	case k == restart && s.game.OnIce():
		s.game = s.game.AtStart()
	}
}

func (s *screen) draw() error {
	width, height, err := term.GetSize(int(s.out.Fd()))
	if err != nil || width == 0 || height == 0 {
		width, height = 80, 24
	}
	frame := s.frame(width, height)
	if frame == s.shown {
		return nil
	}
	s.shown = frame
	_, err = io.WriteString(s.out, "\x1b[H\x1b[2K"+strings.ReplaceAll(frame, "\n", "\r\n\x1b[2K")+"\x1b[J")
	return err
}

func (s *screen) frame(width, height int) string {
	g := s.game
	status, help := fmt.Sprintf("ran %d · goal %s", g.Ran, g.GoalOffset()), mazeHelp
	if g.OnIce() {
		status, help = g.Status(), iceHelp
	}
	board := g.View(max(height-2-strings.Count(help, "\n"), 1), max(width/2, 1))
	return g.Score() + " · " + status + "\n" + board.Terminal(s.colour) + help
}

// summary says how the game ended. A daily's way stays secret, since the player
// may yet play it for a score.
func (s *screen) summary(last key) string {
	g := s.game
	var which, answer string
	switch {
	case g.IsDaily():
		which = " " + g.Name()
	case g.OnIce():
		board := g.AtStart().View(g.Maze.Rows(), g.Maze.Cols()).Terminal(s.colour)
		answer = fmt.Sprintf("%sA best way: %s\n", board, g.AtPar().Spell("→", "↑", "←", "↓"))
	case !g.Finished():
		answer = g.Solved().Terminal(s.colour)
	}
	switch {
	case g.Finished():
		took := g.Elapsed(time.Now()).Round(time.Second)
		return fmt.Sprintf("%sFinished%s in %s · %v%s\n", answer, which, g.Score(), took, g.Star())
	case g.Over():
		return fmt.Sprintf("%sDid not finish%s in %s.\n", answer, which, g.Score())
	case last == giveUp:
		return fmt.Sprintf("%sGave up%s after %s.\n", answer, which, g.Score())
	}
	return fmt.Sprintf("Left%s after %s.\n", which, g.Score())
}
