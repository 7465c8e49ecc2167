package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/term"

	"mazebot/commands"
	"mazebot/internal/quote"
	"mazebot/maze"
)

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }

func (c CLI) colour() bool { return !c.ColourDisabled && isTerminal(c.Stdout) }

// source returns the map to solve, which must not be the output too.
func (c CLI) source(path, output string) (commands.Attachment, error) {
	if path == "-" {
		return commands.Attachment{Open: func(context.Context) (io.ReadCloser, error) { return io.NopCloser(c.Stdin), nil }}, nil
	}
	info, err := os.Stat(path)
	if err != nil {
		return commands.Attachment{}, fileError("read", path, err)
	}
	if info.IsDir() {
		return commands.Attachment{}, fileError("read", path, errors.New("it is a folder"))
	}
	if out, err := os.Stat(output); err == nil && os.SameFile(info, out) {
		return commands.Attachment{}, fileError("write", output, errors.New("it is the map itself, which would be lost"))
	}
	return commands.Attachment{Name: filepath.Base(path), Size: info.Size(), Open: func(context.Context) (io.ReadCloser, error) {
		f, err := os.Open(path)
		if err != nil {
			return nil, fileError("read", path, err)
		}
		return f, nil
	}}, nil
}

func fileError(verb, path string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	if len(path) > 40 {
		path = filepath.Base(path)
	}
	return fmt.Errorf("cannot %s %s: %w", verb, quote.Code(path), err)
}

// settleFormat takes the format from the output's extension, unless one is given.
func (c CLI) settleFormat(f *flags) error {
	if f.output == "-" {
		f.output = ""
	}
	format := strings.ToLower(f.options["format"])
	switch {
	case f.output == "" && f.json && format == "":
		f.options["format"] = "text" // the cheapest, since none is shown
	case f.output == "" && !f.json && (format == "png" || format == "gif") && isTerminal(c.Stdout):
		return fmt.Errorf("a terminal cannot show a %s. Add -o maze.%s to save it", strings.ToUpper(format), format)
	case f.output != "" && format == "":
		format = map[string]string{".png": "png", ".gif": "gif", ".txt": "text"}[strings.ToLower(filepath.Ext(f.output))]
		if format == "" {
			return fmt.Errorf("cannot tell a format from %s. End it in .png, .gif or .txt, or give `format`", quote.Code(filepath.Base(f.output)))
		}
		f.options["format"] = format
	}
	return nil
}

// write prints a reply. When standard output carries data for another program, the
// answer joins the notes on standard error.
func (c CLI) write(reply commands.Reply, f *flags) error {
	body := []byte(reply.Grid)
	if len(reply.Files) > 0 {
		body = reply.Files[0].Data
	}
	forProgram := f.json || f.output == "" && len(reply.Files) > 0
	if f.output != "" {
		if err := os.WriteFile(f.output, body, 0o666); err != nil {
			return fileError("write", f.output, err)
		}
		body = nil
	}
	if f.json {
		body = resultJSON(reply.Result)
	}
	lines := reply.Notes
	if forProgram {
		lines = append([]string{reply.Text}, lines...)
	} else {
		body = append(body, plain(reply.Text)+"\n"...)
	}
	if _, err := c.Stdout.Write(body); err != nil {
		return fileError("write", "standard output", err)
	}
	if width, _, err := term.GetSize(int(c.Stdout.Fd())); err == nil && cmp.Or(f.output, f.options["format"]) == "" && width > 0 && drawingWidth(reply.Grid) > width {
		lines = append(lines, "The maze is wider than this window. Add -o maze.png for a picture.")
	}
	for _, l := range lines {
		fmt.Fprintln(c.Stderr, plain(l))
	}
	return nil
}

func resultJSON(r *commands.Result) []byte {
	pair := func(p maze.Point) [2]int { return [2]int{p.Row, p.Col} }
	object := struct {
		Rows     int      `json:"rows"`
		Cols     int      `json:"cols"`
		Start    [2]int   `json:"start"`
		Goal     *[2]int  `json:"goal"`
		Solvable bool     `json:"solvable"`
		Steps    *int     `json:"steps"`
		Route    [][2]int `json:"route"`
	}{Rows: r.Rows, Cols: r.Cols, Start: pair(r.Start), Solvable: len(r.Route) > 0, Route: make([][2]int, len(r.Route))}
	if r.Goal != nil {
		object.Goal = new(pair(*r.Goal))
	}
	if object.Solvable {
		object.Steps = new(len(r.Route) - 1)
	}
	for i, p := range r.Route {
		object.Route[i] = pair(p)
	}
	data, _ := json.Marshal(object) // numbers always encode
	return append(data, '\n')
}
