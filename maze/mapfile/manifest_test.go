package mapfile_test

import (
	"encoding/json"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"mazebot/internal/mazetest"
	"mazebot/maze"
	"mazebot/maze/mapfile"
)

type label struct {
	File, Expect string
	Form, Flags  []string
	Rows, Cols   int
	Start, Goal  [2]int
	Solvable     bool
	Steps        int
}

func TestPublicMaps(t *testing.T) {
	manifest := mazetest.Data("maps/manifest.json")
	if manifest == "" {
		t.Skip("MAZEBOT_TEST_DATA is not set")
	}
	data, err := os.ReadFile(manifest)
	if err != nil {
		t.Fatal(err)
	}
	var labels []label
	if err := json.Unmarshal(data, &labels); err != nil {
		t.Fatal(err)
	}
	for _, l := range labels {
		t.Run(l.File, func(t *testing.T) { checkLabel(t, l) })
	}
}

func checkLabel(t *testing.T, l label) {
	data, err := os.ReadFile(mazetest.Data("maps/" + l.File))
	if err != nil {
		t.Fatal(err)
	}
	var opts mapfile.Options
	if i := slices.Index(l.Flags, "--wall"); i >= 0 {
		opts.Wall = l.Flags[i+1]
	}
	m, err := read(string(data), opts)
	var refusal *mapfile.Error
	if errors.As(err, &refusal) && l.Expect != "read" {
		t.Logf("%s, refused: %v", l.Expect, err)
		return
	}
	if err != nil {
		t.Fatal(err)
	}
	s := mazetest.Solve(t, m.Maze, maze.Shortest, m.Ends)
	t.Logf("%s: %s %q", l.Expect, summary(t, m), m.Notes)
	switch {
	case l.Expect == "open":
		if len(m.Notes) == 0 || slices.Contains(l.Form, "not-square") {
			t.Error("answered without a stated assumption, or without a square grid")
		}
	case s.Solved() != l.Solvable:
		t.Errorf("solvable = %v", s.Solved())
	case slices.Contains(l.Form, "thin-wall"): // labelled in rooms
		if m.Maze.Rows() != 2*l.Rows+1 || m.Maze.Cols() != 2*l.Cols+1 || !strings.Contains(strings.Join(m.Notes, " "), "thin walls") {
			t.Errorf("want %d×%d rooms, and a note on how they are counted", l.Rows, l.Cols)
		}
	default:
		start, goal := maze.Point{Row: l.Start[0], Col: l.Start[1]}, maze.Point{Row: l.Goal[0], Col: l.Goal[1]}
		ends := append([]maze.Point{m.Ends.Start}, m.Ends.Goals...)
		if m.Maze.Rows() != l.Rows || m.Maze.Cols() != l.Cols || s.Steps() != l.Steps || !slices.Contains(ends, start) || !slices.Contains(ends, goal) {
			t.Errorf("want %+v", l)
		}
	}
}
