//go:build unix

package testkit

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/creack/pty"
	"golang.org/x/term"
)

// A terminal runs the program on a real pseudo-terminal.
type terminal struct {
	t        *testing.T
	cmd      *exec.Cmd
	keyboard *os.File
	tty      *os.File
	before   *term.State
	output   chan string
	unread   string
}

func openTerminal(t *testing.T, env []string, args ...string) *terminal {
	keyboard, tty, err := pty.Open()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = keyboard.Close(), tty.Close() })
	s := &terminal{t: t, cmd: program(t, env, args...), keyboard: keyboard, tty: tty, output: make(chan string, 1000)}
	s.resize(12, 60)
	if s.before, err = term.GetState(int(tty.Fd())); err != nil {
		t.Fatal(err)
	}
	s.cmd.Stdin, s.cmd.Stdout, s.cmd.Stderr = tty, tty, tty
	if err := s.cmd.Start(); err != nil {
		t.Fatal(err)
	}
	go func() {
		for buf := make([]byte, 1<<16); ; {
			n, err := keyboard.Read(buf)
			if err != nil {
				return
			}
			s.output <- string(buf[:n])
		}
	}()
	return s
}

func (s *terminal) resize(rows, cols uint16) {
	if err := pty.Setsize(s.keyboard, &pty.Winsize{Rows: rows, Cols: cols}); err != nil {
		s.t.Fatal(err)
	}
}

// expect returns the output up to and including some words.
func (s *terminal) expect(words string) string {
	s.t.Helper()
	for timeout := time.After(20 * time.Second); !strings.Contains(s.unread, words); {
		select {
		case more := <-s.output:
			s.unread += more
		case <-timeout:
			s.t.Fatalf("no %q in %q", words, s.unread)
		}
	}
	before, after, _ := strings.Cut(s.unread, words)
	s.unread = after
	return before + words
}

func (s *terminal) frame() string { return s.expect("q quits") }

func (s *terminal) press(keys string) {
	if _, err := s.keyboard.WriteString(keys); err != nil {
		s.t.Fatal(err)
	}
}

func (s *terminal) wantRestored(summary string) {
	s.t.Helper()
	s.expect("\x1b[?25h\x1b[?1049l")
	s.expect(summary)
	if err := s.cmd.Wait(); err != nil {
		s.t.Error(err)
	}
	if after, err := term.GetState(int(s.tty.Fd())); err != nil || !reflect.DeepEqual(after, s.before) {
		s.t.Errorf("the terminal is not as it was (%v)", err)
	}
}

func TestPlayToTheEnd(t *testing.T) {
	t.Parallel()
	// The maze is 10111/10001/10101/10101/11101: into the dead end, out, and home.
	for _, keys := range []string{"\x1b[D\x1b[B\x1b[B\x1bOA\x1b[1;5C", "asSwd", "hjjkxl"} {
		s := openTerminal(t, nil, "play", "--size", "5", "--seed", "1")
		s.frame()
		s.press(keys)
		s.wantRestored("Finished in 4 presses (par 2)")
	}
}

func TestEveryWayOutRestoresTheTerminal(t *testing.T) {
	t.Parallel()
	for keys, summary := range map[string]string{"q": "Left", "\x03": "Left", "g": "Gave up"} {
		s := openTerminal(t, nil, "play", "--fog")
		s.frame()
		s.press(keys)
		s.wantRestored(summary)
	}
	for _, signal := range []os.Signal{syscall.SIGTERM, syscall.SIGINT, syscall.SIGHUP} {
		s := openTerminal(t, nil, "play", "--daily")
		s.frame()
		if err := s.cmd.Process.Signal(signal); err != nil {
			t.Fatal(err)
		}
		s.wantRestored("Left Daily #")
	}
}

func TestPlayOnIce(t *testing.T) {
	t.Parallel()
	for keys, summary := range map[string]string{
		"awdawdsda":              "Finished in 9 presses (par 9) · ",
		"ag":                     "A best way: ← ↑ → ← ↑ → ↓ → ←\r\nGave up after 1 press (par 9).",
		strings.Repeat("ad", 50): "Did not finish in 99 presses",
	} {
		s := openTerminal(t, nil, "play", "--ice", "--level", "easy", "--seed", "1")
		s.expect("2 gems left")
		s.press(keys)
		s.expect(summary)
		if s.expect("mazebot play --ice --level easy --seed 1"); s.cmd.Wait() != nil {
			t.Errorf("%s failed", keys)
		}
	}
}

func TestADailyKeepsItsWaySecret(t *testing.T) {
	t.Parallel()
	for flag, shows := range map[string]string{"ice": "gems left", "fog": "░░"} {
		s := openTerminal(t, nil, "play", "--daily", "--game", flag)
		s.expect(shows)
		s.press("g")
		s.expect("\x1b[?1049l")
		if said := s.expect("Gave up Daily #"); said != "Gave up Daily #" || s.cmd.Wait() != nil {
			t.Errorf("%s: %q", flag, said)
		}
	}
}

func TestFlagsOfAnotherGameAreRefused(t *testing.T) {
	t.Parallel()
	for flags, want := range map[string]string{
		"--date 3":            "as does --date",
		"--ice --size 9":      "only --level and --seed",
		"--ice --level brisk": "medium",
		"--daily --seed 1":    "no other flag",
	} {
		s := openTerminal(t, nil, strings.Fields("play "+flags)...)
		if s.expect(want); exitStatus(s.cmd.Wait()) != 2 {
			t.Errorf("%s was not refused", flags)
		}
	}
}

func TestALargeMazeScrolls(t *testing.T) {
	t.Parallel()
	s := openTerminal(t, []string{"NO_COLOR=1"},
		"play", "--width", "5", "--height", "101", "--seed", "1", "--algorithm", "backtracker")
	s.frame()
	s.press("j")
	if frame := s.frame(); strings.Count(frame, "\n") != 11 || !strings.Contains(frame, "@") ||
		strings.Contains(frame, "S ") || strings.Contains(frame, "[0m") {
		t.Errorf("the window has not followed the player, or is in colour:\n%s", frame)
	}
	s.resize(20, 60)
	if n := strings.Count(s.frame(), "\n"); n != 19 {
		t.Errorf("%d line ends in a window of 20 rows", n)
	}
	s.press("q")
	s.wantRestored("--seed 1")
}

func TestColourOnlyOnATerminal(t *testing.T) {
	t.Parallel()
	for env, want := range map[string]bool{"NO_COLOR=": true, "NO_COLOR=1": false} {
		s := openTerminal(t, []string{env}, "maze", "--size", "5")
		if got := strings.Contains(s.expect("algorithm"), "\x1b["); got != want || s.cmd.Wait() != nil {
			t.Errorf("%s: colour = %v", env, got)
		}
	}
	s := openTerminal(t, nil, "maze", "--format", "png")
	if s.expect("-o maze.png"); exitStatus(s.cmd.Wait()) != 2 {
		t.Error("a PNG was written to a terminal")
	}
}

func TestCtrlCInAFolderLeavesNoMarks(t *testing.T) {
	t.Parallel()
	folder, marks := t.TempDir(), filepath.Join(t.TempDir(), "marks.csv")
	mapFile := filepath.Join(t.TempDir(), "map") // a pipe that nobody writes, so that the job cannot end
	if err := errors.Join(syscall.Mkfifo(mapFile, 0o600), os.WriteFile(folder+"/a", []byte("RD"), 0o600)); err != nil {
		t.Fatal(err)
	}
	s := openTerminal(t, nil, "check", mapFile, folder, "-o", marks)
	s.expect("Working")
	if err := s.cmd.Process.Signal(syscall.SIGINT); err != nil {
		t.Fatal(err)
	}
	failed := s.cmd.Wait() != nil
	if _, err := os.Stat(marks); !failed || err == nil {
		t.Error("it succeeded, or saved a table")
	}
}
