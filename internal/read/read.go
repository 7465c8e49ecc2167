// Package read reads a maze as people save one: rows of text, spreadsheets,
// JSON, arrays in code, and pictures.
//
// Each stage is a package that takes a plain value and gives another:
//
//	bytes ─┬─ text ── table ── tiles ─┬─ ends ── weigh ─┬─ Map
//	       │            └── hints ────┘                 │
//	       └─ picture ──────────────────────────────────┘
//
// Whatever a stage assumes becomes a note, and what it cannot tell becomes a *phrase.Refusal.
package read

import (
	"context"

	"mazebot/internal/phrase"
	"mazebot/internal/read/draft"
	"mazebot/internal/read/hints"
	"mazebot/internal/read/picture"
	"mazebot/internal/read/table"
	"mazebot/internal/read/text"
	"mazebot/internal/read/tiles"
	"mazebot/internal/read/weigh"
)

type (
	// Options replace what Read would work out for itself.
	Options = draft.Options
	// A Place is a part of a map, such as its top left.
	Place = draft.Place
	// A Picture is what a map was read from, if that was no text.
	Picture = picture.Picture
	// A Question asks where the ends are in a picture.
	Question = picture.Question
)

// A Map is a maze that is ready to solve.
type Map struct {
	draft.Map
	Picture *Picture     // nil unless the file is a picture
	Table   *table.Table // the symbols of any other file
}

// Read reads the first maze in a file, whatever its form. It returns one of three outcomes: the map,
// a question about where a picture's ends are, or an error. The error is a *phrase.Refusal, or
// the context's once that has ended.
func Read(ctx context.Context, file []byte, opts Options) (*Map, *Question, error) {
	r, t, err := readAny(ctx, file, opts)
	if ctx.Err() != nil {
		return nil, nil, ctx.Err() // a stage that was stopped may have drawn a wrong conclusion
	}
	if err != nil || r.Question != nil {
		return nil, r.Question, err
	}
	return &Map{r.Map, r.Picture, t}, nil, nil
}

func readAny(ctx context.Context, file []byte, opts Options) (r picture.Reading, t *table.Table, err error) {
	if picture.Is(file) {
		img, err := picture.Decode(ctx, file)
		if err == nil {
			r, err = picture.Read(ctx, img, opts)
		}
		return r, nil, err
	}
	for _, p := range []*Place{opts.StartPlace, opts.GoalPlace} {
		if p != nil && p.IsSquare {
			return r, nil, phrase.Refuse("%s is a square of a picture, and this map is none. "+
				"Write it as row,col counted from 0 at the top left, such as 2,0.", p.Square())
		}
	}
	if t, err = readTable(ctx, file, opts); err != nil {
		return r, nil, err
	}
	maps, err := tiles.Read(t, hints.Read(t), opts)
	if err == nil {
		r.Map, err = weigh.Decide(maps, opts)
	}
	return r, t, err
}

// readTable finds the rows of symbols in a workbook or in text.
func readTable(ctx context.Context, file []byte, opts Options) (*table.Table, error) {
	tableOpts := table.Options{WallGiven: opts.Wall != ""}
	for _, p := range opts.Squares() {
		tableOpts.MinRows = max(tableOpts.MinRows, p.Row+1)
	}
	if table.IsWorkbook(file) {
		return table.ReadWorkbook(ctx, file, tableOpts)
	}
	source, err := text.Decode(file)
	if err != nil {
		return nil, err
	}
	return table.Read(source, tableOpts)
}
