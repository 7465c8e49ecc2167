package terminal

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/natefinch/atomic"

	"mazebot/commands"
)

// attachments returns the files that a command reads.
func (c CLI) attachments(f *flags) ([]commands.Attachment, error) {
	var files []commands.Attachment
	for _, in := range f.inputs {
		file := fileAt(in.path)
		switch info, err := os.Stat(in.path); {
		case in.path == "-":
			file = commands.Attachment{
				Open: func(context.Context) (io.ReadCloser, error) { return io.NopCloser(c.Stdin), nil },
			}
		case err != nil:
			return nil, fileError("read", in.path, err)
		case info.IsDir():
			return nil, fileError("read", in.path, errors.New("it is a folder"))
		case sameFile(in.path, f.output):
			return nil, fileError("write", f.output, fmt.Errorf("it is the %s itself, which would be lost", in.option))
		}
		file.Option = in.option
		files = append(files, file)
	}
	return files, nil
}

// fileAt returns a file as an attachment. Any error comes when that is opened.
func fileAt(path string) commands.Attachment {
	file := commands.Attachment{Name: filepath.Base(path), Open: func(context.Context) (io.ReadCloser, error) {
		f, err := os.Open(path)
		if err != nil {
			return nil, fileError("read", path, err)
		}
		return f, nil
	}}
	if info, err := os.Stat(path); err == nil {
		file.Size = info.Size()
	}
	return file
}

func sameFile(a, b string) bool {
	first, errFirst := os.Stat(a)
	second, errSecond := os.Stat(b)
	return errFirst == nil && errSecond == nil && os.SameFile(first, second)
}

// save writes a file. One that exists is replaced in one step, so that a failed write
// leaves it as it was. A device or a stream, such as /dev/stdout, is written in place.
func save(path string, data []byte) error {
	target, _ := filepath.EvalSymlinks(path) // empty if there is no such file
	info, err := os.Stat(target)
	if err == nil && info.Mode().IsRegular() && !sameFile(path, os.Stdout.Name()) {
		err = replace(target, data)
	} else {
		err = os.WriteFile(path, data, 0o666)
	}
	if err != nil {
		return fileError("write", path, err)
	}
	return nil
}

// replace renames a new file over an old one. That needs only the right to write the
// folder, so it first tries whether the file itself may be written.
func replace(path string, data []byte) error {
	old, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	_ = old.Close() // nothing was written
	return atomic.WriteFile(path, bytes.NewReader(data))
}

func fileError(verb, path string, err error) error {
	// The cause comes last. What is before it repeats the path, which is not safe to print.
	parts := strings.Split(err.Error(), ": ")
	if len(path) > 40 {
		path = filepath.Base(path)
	}
	return fmt.Errorf("cannot %s %s: %s", verb, quoted(path), parts[len(parts)-1])
}
