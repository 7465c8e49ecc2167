package terminal

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	ct "mazebot/internal/testkit/commandtest"
)

// run runs a command line in the current folder, with files for its streams.
func run(t *testing.T, line, input string) (status int, stdout, stderr string) {
	t.Helper()
	streams := t.TempDir()
	open := func(name, text string) *os.File {
		path := filepath.Join(streams, name)
		writeFile(t, path, text)
		f, err := os.OpenFile(path, os.O_RDWR, 0)
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { f.Close() })
		return f
	}
	var errs strings.Builder
	c := CLI{Commands: ct.Seeded(99), Version: "v1", Stderr: &errs}
	c.Stdin, c.Stdout = open("in", input), open("out", "")
	status = c.Run(t.Context(), strings.Fields(line))
	return status, readFile(t, c.Stdout.Name()), errs.String()
}

func writeFile(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestStatusesAndStreams(t *testing.T) {
	t.Chdir(t.TempDir())
	writeFile(t, "map.txt", "S0\n1E\n")
	for _, tt := range []struct {
		line, input    string
		status         int
		stdout, stderr string // how each begins
	}{
		{"version", "", Success, "mazebot v1\n", ""},
		{"solve --help", "", Success, "mazebot makes, solves", ""},
		{"dance", "", Refused, "", `mazebot: there is no command "dance"`},
		{"daily", "", Refused, "", "mazebot: in a terminal that is mazebot play --daily"},
		{"maze --size 4", "", Refused, "", "mazebot: --size 4 is too small"},
		{"maze --fog", "", Refused, "", "mazebot: --fog is for playing"},
		{"play", "", Refused, "", "mazebot: mazebot play needs a terminal"},
		{"solve map.txt", "", Success, "S • \n██G \nSolved in 2 steps", ""},
		{"solve map.txt --format text", "", Success, "22\n12\n", "Solved in 2 steps"},
		{"solve - --json", "S1\n1E\n", NoWay, `{"rows":2,`, "No way through"},
		{"check map.txt -", "RD", Success, "Right", ""},
		{"check map.txt -", "DR", NoWay, "Wrong", ""},
	} {
		status, stdout, stderr := run(t, tt.line, tt.input)
		if status != tt.status || !strings.HasPrefix(stdout, tt.stdout) || !strings.HasPrefix(stderr, tt.stderr) ||
			status == Refused && stdout != "" {
			t.Errorf("%s: status %d\nstdout: %s\nstderr: %s", tt.line, status, stdout, stderr)
		}
	}
}
