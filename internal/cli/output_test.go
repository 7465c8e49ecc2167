package cli

import (
	"strings"
	"testing"
)

func TestTheExtensionChoosesTheFormat(t *testing.T) {
	t.Chdir(t.TempDir())
	for args, want := range map[string]string{
		"a.PNG": "\x89PNG", "a.svg": "<svg", "a.txt": "10111\n", "b.png --format json": "{\n",
	} {
		if status, _, stderr := run(t, "maze --size 5 -o "+args, ""); status != Success {
			t.Fatalf("%s: %s", args, stderr)
		}
		if got := readFile(t, strings.Fields(args)[0]); !strings.HasPrefix(got, want) {
			t.Errorf("%s begins %.8q, want %q", args, got, want)
		}
	}
}

func TestAnUnknownExtensionIsRefusedWithThoseOfTheCommand(t *testing.T) {
	t.Chdir(t.TempDir())
	for line, want := range map[string]string{
		"maze -o a.doc":      "End it in .png, .txt, .gif, .svg, .pdf or .json,",
		"check m a -o a.svg": "End it in .png,",
	} {
		if status, _, stderr := run(t, line, ""); status != Refused || !strings.Contains(stderr, want) {
			t.Errorf("%s: %s", line, stderr)
		}
	}
}
