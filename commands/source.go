package commands

import (
	"bytes"
	"context"
	"io"
	"strings"

	"mazebot/internal/phrase"
	"mazebot/maze"
	"mazebot/maze/mapfile"
)

// mapOptions are the options of every command that reads a map.
func mapOptions() []Option {
	const longest = 40
	return []Option{
		{Name: "start", Description: "row,col from 0, or a place such as top-left, centre or 40%,75%", Max: longest},
		{Name: "goal", Description: "Like start, or last-row", Max: longest},
		{Name: "wall", Description: "The symbol for wall, such as 0 or #; in a picture, dark or light", Max: longest},
		{Name: "diagonal", Description: "Allow all eight moves", Kind: Switch},
	}
}

const lastRow = "last-row"

// readOptions turns the values of mapOptions into what the reader takes.
func (c call) readOptions() (opts mapfile.Options, err error) {
	opts = mapfile.Options{Wall: c.text("wall", ""), Diagonal: c.on("diagonal"), Terminal: c.Display != Chat}
	if opts.Start, opts.StartPlace, err = c.end("start", ""); err != nil {
		return opts, err
	}
	letters := strings.NewReplacer("-", "", "_", "", " ", "")
	if opts.LastRow = strings.EqualFold(letters.Replace(c.text("goal", "")), letters.Replace(lastRow)); !opts.LastRow {
		opts.Goal, opts.GoalPlace, err = c.end("goal", ", or as "+lastRow)
	}
	return opts, err
}

// end reads an option that names a square or a place, if it is given.
func (v values) end(name, otherForms string) (*maze.Point, *mapfile.Place, error) {
	text, given := v[name]
	if !given {
		return nil, nil, nil
	}
	if p, err := mapfile.ParsePoint(text); err == nil {
		return &p, nil, nil
	}
	if place, err := mapfile.ParsePlace(text); err == nil {
		return nil, &place, nil
	}
	return nil, nil, phrase.Refuse("%s is not a square or a place. "+
		"Write %s as row,col counted from 0 at the top left, such as 2,0; "+
		"as top, bottom, left, right, centre or a corner such as top-left; "+
		"as percentages down and across, such as 40%%,75%%%s.", phrase.Quote(text), phrase.Option(name), otherForms)
}

// A source is a map, with what it takes to read its file again in another way.
type source struct {
	*mapfile.Map
	file    []byte // nil if the map was not read from a member's file
	options mapfile.Options
}

// readMap fetches and reads a map, with the call's options.
func (c call) readMap(ctx context.Context, a Attachment) (source, error) {
	opts, err := c.readOptions()
	if err != nil {
		return source{}, err
	}
	file, err := fetch(ctx, a)
	if err != nil {
		return source{}, err
	}
	return c.readFile(ctx, file, opts)
}

func (r Request) readFile(ctx context.Context, file []byte, opts mapfile.Options) (source, error) {
	if err := r.admitIf(ctx, isHeavyFile(file)); err != nil {
		return source{}, err
	}
	m, err := mapfile.Read(bytes.NewReader(file), opts)
	return source{m, file, opts}, err
}

func fetch(ctx context.Context, a Attachment) ([]byte, error) {
	if err := mapfile.CheckSize(a.Size); err != nil {
		return nil, err
	}
	body, err := a.Open(ctx)
	if err != nil {
		return nil, err
	}
	defer body.Close()
	data := bytes.NewBuffer(make([]byte, 0, max(a.Size, 0)+bytes.MinRead))
	if _, err := data.ReadFrom(io.LimitReader(body, mapfile.MaxBytes+1)); err != nil {
		return nil, err
	}
	return data.Bytes(), mapfile.CheckSize(int64(data.Len()))
}

// pasted makes a file of text from a message or a form.
func pasted(text string) Attachment {
	open := func(context.Context) (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(text)), nil }
	return Attachment{Size: int64(len(text)), Open: open}
}
