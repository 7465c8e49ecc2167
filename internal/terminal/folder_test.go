package terminal

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// classFolder makes the folder "class" in a new current folder, with a map beside it.
func classFolder(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	writeFile(t, "map.txt", "S0\n1E\n")
	if err := os.Mkdir("class", 0o700); err != nil {
		t.Fatal(err)
	}
	for name, text := range files {
		writeFile(t, filepath.Join("class", name), text)
	}
}

func TestARealFolder(t *testing.T) {
	classFolder(t, map[string]string{
		"Zoe.txt": "RD", "émile.txt": "RD", "10.txt": "DR", "2.txt": "RLRD", "0.txt": "RD", "map.txt": "S0\n1E\n",
		".DS_Store": "\x00", "Thumbs.db": "\x00", "desktop.ini": "", "~$anna.xlsx": "", "huge.txt": "",
	})
	err := errors.Join(os.Mkdir("class/old", 0o700), os.Symlink("gone", "class/link.txt"),
		os.Truncate("class/huge.txt", 1<<30))
	if err != nil {
		t.Fatal(err)
	}
	const table = `file       verdict  steps  detail
0.txt      right    2
2.txt      right    4      the shortest route takes 2
10.txt     wrong           Step 1 enters the wall at 1,0.
émile.txt  right    2
huge.txt   refused         The file is over the limit of 20 MiB. Send a smaller map, or leave out the separators ` +
		`between its squares.
link.txt   refused         cannot read "class/link.txt": no such file or directory
Zoe.txt    right    2
7 files · 4 right · 1 wrong · 2 refused
`
	for _, marks := range []string{"", `"marks.csv", `} { // the second run finds the table of the first
		status, stdout, stderr := run(t, "check class/map.txt class -o class/marks.csv", "")
		passedOver := `Passed over ".DS_Store", "desktop.ini", "map.txt", ` + marks +
			`"old", "Thumbs.db", "~$anna.xlsx".`
		if status != Refused || stdout != table || !strings.Contains(stderr, passedOver) {
			t.Errorf("status %d\n%s%s", status, stdout, stderr)
		}
		if lines := strings.Count(readFile(t, "class/marks.csv"), "\r\n"); lines != 8 {
			t.Errorf("the CSV has %d lines", lines)
		}
	}
}

func TestAFoldersStatusAndJSON(t *testing.T) {
	classFolder(t, nil)
	var want string
	for status, tt := range [][2]string{
		{"RD", `"verdict":"right","right":true,"steps":2,"shortest":2}`},
		{"R", `"verdict":"wrong","right":false,"steps":null,"shortest":2,"fault":"wrong-end","at":[0,1],"message":"`},
		{"", `"verdict":"refused","right":false,"steps":null,"shortest":null,"message":"`},
	} {
		writeFile(t, fmt.Sprintf("class/%d.txt", status), tt[0])
		got, stdout, stderr := run(t, "check - class --json", "S0\n1E\n")
		want += fmt.Sprintf(`{"file":"%d.txt",%s`, status, tt[1])
		if got != status || !strings.HasPrefix(stdout, want) || strings.Count(stdout, "\n") != status+1 ||
			!strings.Contains(stderr, " · 1 right · ") {
			t.Errorf("status %d\n%s%s", got, stdout, stderr)
		}
		want = stdout
	}
}

func TestFolderRefusals(t *testing.T) {
	classFolder(t, map[string]string{"anna.csv": "RD"})
	if err := errors.Join(os.Mkdir("empty", 0o700), os.MkdirAll("nested/anna", 0o700)); err != nil {
		t.Fatal(err)
	}
	writeFile(t, "map.csv", "S,0\n1,E\n")
	for line, want := range map[string]string{
		"check empty":                           `cannot check "empty": the folder is empty`,
		"check nested":                          `There is nothing to mark. Passed over "anna".`,
		"check map.txt class -o class/anna.csv": "it is a file to check, which would be lost",
		"check map.csv class -o map.csv":        "it is the map itself",
		"check map.txt class -o marks.png":      "Save them with -o marks.csv",
		"check map.txt class -o none/marks.csv": `cannot write "none/marks.csv"`,
		"check map.txt class --route RD":        "--route is for one answer",
		"check class --format png":              "--format is for one answer",
		"check class map.txt":                   `cannot read "class": it is a folder`,
		"check map.txt a.txt b.txt":             "name their folder",
	} {
		if status, stdout, stderr := run(t, line, ""); status != Refused || stdout != "" ||
			!strings.Contains(stderr, want) {
			t.Errorf("%s: %s%s", line, stdout, stderr)
		}
	}
	if readFile(t, "class/anna.csv") != "RD" || readFile(t, "map.csv") != "S,0\n1,E\n" {
		t.Error("an input was overwritten")
	}
}

func TestTheLimitOnFiles(t *testing.T) {
	classFolder(t, nil)
	for i := range maxFolderFiles + 1 {
		writeFile(t, fmt.Sprintf("class/%d", i), "")
	}
	if _, _, stderr := run(t, "check class", ""); !strings.Contains(stderr, "over 5000 files") {
		t.Error(stderr)
	}
}
