package terminal

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"mazebot/commands"
)

const maxFolderFiles = 5000

// readFolder turns the last input into a batch, if it is a folder.
func (c CLI) readFolder(f *flags) error {
	last := len(f.inputs) - 1
	folder, first := f.inputs[last].path, f.inputs[0].path
	if info, _ := os.Stat(folder); info == nil || !info.IsDir() {
		return nil
	}
	entries, err := os.ReadDir(folder)
	switch extension := filepath.Ext(f.output); {
	case err != nil:
		return fileError("read", folder, err)
	case len(entries) == 0:
		return fileError("check", folder, errors.New("the folder is empty"))
	case len(entries) > maxFolderFiles:
		return fileError("check", folder, fmt.Errorf("it has over %d files. Split it", maxFolderFiles))
	case extension != "" && !strings.EqualFold(extension, ".csv"):
		return errors.New("a folder's marks are a CSV. Save them with -o marks.csv")
	}
	sortNaturally(entries)
	f.inputs, f.batch = f.inputs[:last], new(commands.Batch)
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		check := isAnswer(path) && !sameFile(path, first) && !sameFile(path, c.Stdout.Name())
		if check && sameFile(path, f.output) {
			return fileError("write", f.output, errors.New("it is a file to check, which would be lost"))
		}
		f.batch.Add(fileAt(path), check)
	}
	return nil
}

// isAnswer is false for a folder, a device, what a system or an editor leaves behind, and an earlier table
// of marks. It is true for a file that cannot be read, so that the table shows it.
func isAnswer(path string) bool {
	name := strings.ToLower(filepath.Base(path))
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() ||
		name[0] == '.' || strings.HasPrefix(name, "~$") || name == "thumbs.db" || name == "desktop.ini" {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return true
	}
	defer file.Close()
	start, _ := io.ReadAll(io.LimitReader(file, 32)) // marking it reports any error
	return !strings.HasPrefix(strings.TrimPrefix(string(start), "\ufeff"), "file,verdict,")
}

// sortNaturally puts 2 before 10, and pays no heed to case. A letter with an accent follows the plain one.
func sortNaturally(entries []os.DirEntry) {
	number, keys := regexp.MustCompile(`\d+`), map[string]string{}
	pad := func(digits string) string { return fmt.Sprintf("%020s", digits) }
	for _, e := range entries {
		keys[e.Name()] = number.ReplaceAllStringFunc(norm.NFD.String(strings.ToLower(e.Name())), pad)
	}
	slices.SortStableFunc(entries, func(a, b os.DirEntry) int { return cmp.Compare(keys[a.Name()], keys[b.Name()]) })
}
