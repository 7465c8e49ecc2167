// Package source fetches a member's file and reads the map in it.
package source

import (
	"bytes"
	"context"
	"io"
	"strings"

	"mazebot/commands"
	"mazebot/internal/read"
	"mazebot/internal/read/picture"
)

// A Map is a map with the file that it was read from.
type Map struct {
	*read.Map
	Question *read.Question // instead of the map, for a picture whose ends must be asked for
	File     []byte         // nil unless the map was read from a member's text or workbook
}

// Drawn returns the picture that the map was read from, or that the question is about, or nil.
func (m Map) Drawn() *read.Picture {
	if m.Question != nil {
		return m.Question.Picture
	}
	return m.Picture
}

// IsTraced reports a picture whose maze was traced, or would be once its ends were given.
func (m Map) IsTraced() bool { return m.Drawn() != nil && m.Drawn().Traced }

// Read fetches, admits and reads a job's only file, with the call's options.
func Read(ctx context.Context, c commands.Call, a commands.Attachment) (Map, error) {
	opts, _, err := ReadOptions(c)
	if err != nil {
		return Map{}, err
	}
	file, err := Fetch(ctx, a)
	if err != nil {
		return Map{}, err
	}
	if err := Admit(ctx, c.Request, file); err != nil {
		return Map{}, err
	}
	return ReadFile(ctx, file, opts)
}

// ReadFile reads the map in a file that has been admitted.
func ReadFile(ctx context.Context, file []byte, opts read.Options) (Map, error) {
	m, question, err := read.Read(ctx, file, opts)
	if m == nil || m.Picture != nil {
		file = nil // a picture is never read twice, so its bytes can be freed
	}
	return Map{m, question, file}, err
}

// Fetch returns the contents of an attachment, or refuses one that is too large.
func Fetch(ctx context.Context, a commands.Attachment) ([]byte, error) {
	if err := read.CheckSize(a.Name, a.Size); err != nil {
		return nil, err
	}
	body, err := a.Open(ctx)
	if err != nil {
		return nil, err
	}
	defer body.Close()
	return read.Load(body, a.Name, a.Size)
}

// Admit waits for the front end's permission to read files together, if that is heavy: one of them
// is large, a workbook or a picture. It asks for the pixels of all the pictures, so a job calls it
// once, after its last Fetch.
func Admit(ctx context.Context, req commands.Request, files ...[]byte) error {
	const heavyBytes = 250_000
	pixels, heavy := 0, false
	for _, file := range files {
		pixels += picture.Pixels(file)
		heavy = heavy || len(file) > heavyBytes || bytes.HasPrefix(file, []byte("PK"))
	}
	if pixels == 0 && !heavy || req.Admit == nil {
		return nil
	}
	return req.Admit(ctx, pixels)
}

// Pasted wraps the text of a message or a form as an attachment.
func Pasted(text string) commands.Attachment {
	open := func(context.Context) (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(text)), nil }
	return commands.Attachment{Size: int64(len(text)), Open: open}
}
