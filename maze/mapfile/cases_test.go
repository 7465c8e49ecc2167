package mapfile_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"mazebot/maze/mapfile"
)

// Each file in testdata/cases stands for a kind of map that is easy to misread.
func TestCases(t *testing.T) {
	var cases []struct {
		File, Says  string
		Start, Goal []int
		Steps       int
	}
	if err := json.Unmarshal([]byte(readFile(t, "testdata/cases/cases.json")), &cases); err != nil {
		t.Fatal(err)
	}
	for _, c := range cases {
		t.Run(c.File, func(t *testing.T) {
			file := readFile(t, "testdata/cases/"+c.File)
			m, err := read(file, mapfile.Options{})
			if err != nil {
				t.Fatal(err)
			}
			if c.Start == nil { // there is no way through, but the other reading has one
				other, err := read(file, mapfile.Options{Wall: m.OtherWall})
				if err != nil || !strings.HasSuffix(summary(t, m), "none") ||
					!strings.HasSuffix(summary(t, other)+" steps", " "+c.Says) {
					t.Fatalf("read %s, and with wall %q not %s (%v)", summary(t, m), m.OtherWall, c.Says, err)
				}
				return
			}
			want := fmt.Sprintf(" %d,%d %d,%d %d", c.Start[0], c.Start[1], c.Goal[0], c.Goal[1], c.Steps)
			if got := summary(t, m); !strings.HasSuffix(got, want) || !strings.Contains(fmt.Sprint(m.Notes), c.Says) {
				t.Errorf("read %s with notes %q, want%s and %q", got, m.Notes, want, c.Says)
			}
		})
	}
}
