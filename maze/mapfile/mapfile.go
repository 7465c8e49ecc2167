// Package mapfile reads a maze as people save one: rows of text, spreadsheet
// exports, arrays in code, and pictures.
//
// Text goes through four stages: decode the bytes, find the grid, name the
// symbols and find the ends. A picture replaces the first three. Whatever a stage
// assumes becomes a note, and what it cannot tell becomes an Error.
package mapfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"mazebot/internal/phrase"
	"mazebot/maze"
	"mazebot/maze/mapfile/internal/draft"
	"mazebot/maze/mapfile/internal/ends"
)

// The limits on a map.
const (
	MaxBytes   = 16 << 20
	MaxSide    = draft.MaxSide // squares
	MaxSquares = draft.MaxSquares
)

const (
	maxDepth = 32     // of brackets
	maxLines = 20_000 // outside an array
)

// Options replace what Read would work out for itself.
type Options struct {
	Wall    string      // the symbol or symbols for wall; "dark" or "light" in a picture
	Start   *maze.Point // nil to find it
	Goal    *maze.Point // nil to find it
	LastRow bool        // instead of Goal: any open square of the bottom row

	StartPlace *Place // instead of Start
	GoalPlace  *Place // instead of Goal
	Diagonal   bool   // the map will be solved with diagonal moves too
	Terminal   bool   // notes and refusals are plain text, not Markdown
}

func (o Options) request() ends.Request {
	return ends.Request{
		Start: o.Start, Goal: o.Goal, StartPlace: o.StartPlace.value(), GoalPlace: o.GoalPlace.value(),
		LastRow: o.LastRow, Diagonal: o.Diagonal,
	}
}

// A Map is a maze that is ready to solve.
type Map struct {
	Maze  *maze.Maze
	Ends  maze.Ends
	Notes []string // what was assumed, in the same style as an Error's message

	// Wall is what was taken as wall, as a value for Options.Wall. It is empty if
	// the map has no wall.
	Wall string
	// OtherWall is the value for Options.Wall that swaps wall and floor. It is
	// empty if the map has no other reading.
	OtherWall string

	Picture *Picture // nil unless the file is a picture
}

// An Error says why a map is refused and what to do about it. The message is for
// the map's owner. Unless Options.Terminal is set, options and text from the file
// stand in Markdown code spans.
type Error struct {
	Line    int // from 1, or 0 if no one line is at fault
	Message string
}

func (e *Error) Error() string { return e.Message }

// asError turns a stage's refusal into an Error, and returns any other error as it is.
func asError(err error, terminal bool) error {
	if refusal, ok := errors.AsType[*phrase.Refusal](err); ok {
		return &Error{Line: refusal.Line, Message: refusal.Spell(terminal)}
	}
	return err
}

func refuse(format string, args ...any) error { return &Error{Message: fmt.Sprintf(format, args...)} }

// refuseLine returns an Error whose message goes on from "Line n".
func refuseLine(line int, format string, args ...any) error {
	return &Error{line, fmt.Sprintf("Line %d ", line) + fmt.Sprintf(format, args...)}
}

// Read reads the first maze in r, whatever its form. A map that is damaged,
// ambiguous or past a limit gives an *Error.
func Read(r io.Reader, opts Options) (*Map, error) {
	var file bytes.Buffer
	if sized, ok := r.(interface{ Len() int }); ok {
		file.Grow(min(sized.Len(), MaxBytes) + bytes.MinRead)
	}
	if _, err := file.ReadFrom(io.LimitReader(r, MaxBytes+1)); err != nil {
		return nil, fmt.Errorf("reading the map: %w", err)
	}
	data := file.Bytes()
	if err := CheckSize(int64(len(data))); err != nil {
		return nil, err
	}
	read := readText
	if IsPicture(data) {
		read = readPicture
	}
	m, err := read(data, opts)
	return m, asError(err, opts.Terminal)
}

// newMap puts a draft together with the ends and notes that the last stage gave.
func newMap(d draft.Map, e maze.Ends, notes []phrase.Text, opts Options) *Map {
	m := &Map{Maze: d.Maze, Ends: e, Wall: d.Wall, OtherWall: d.OtherWall}
	for _, note := range notes {
		m.Notes = append(m.Notes, note.Spell(opts.Terminal))
	}
	return m
}

// CheckSize returns the Error that Read would give for a file of so many bytes,
// so that one can be refused before it is fetched.
func CheckSize(size int64) error {
	if size > MaxBytes {
		return refuse("The file is over the limit of %d MiB. Send a smaller map, or leave out the separators between its squares.", MaxBytes>>20)
	}
	return nil
}

// A reader carries what the stages of one Read learn.
type reader struct {
	opts    Options
	symbols *symbols
	notes   []phrase.Text

	prose     []line       // the text around the grid, which may hold a legend
	numbers   []number     // the numbers around the grid, less its size
	marks     []draft.Mark // up to two marked ends, the start first
	otherWall string       // the value of the wall option that swaps wall and floor, if that is plausible
}

func (r *reader) note(format string, args ...any) {
	r.notes = append(r.notes, phrase.Sprintf(format, args...))
}

func readText(data []byte, opts Options) (*Map, error) {
	r := &reader{opts: opts, symbols: newSymbols()}
	text, err := decode(data)
	if err != nil {
		return nil, err
	}
	g, err := r.findGrid(text)
	if err != nil {
		return nil, err
	}
	m, err := r.nameSymbols(g)
	if err != nil {
		return nil, err
	}
	if n := r.numbers; len(n) >= 2 && len(n) != 4 && len(r.marks) < 2 && !opts.request().Complete() {
		r.note("Ignored the numbers on line %d, which are neither the grid's size nor two ends.", n[0].line)
	}
	d := draft.Map{Maze: m, Marks: r.marks, Named: r.writtenEnds(), Notes: r.notes, OtherWall: r.otherWall}
	e, notes, err := ends.Find(d, opts.request())
	if err != nil {
		return nil, err
	}
	return newMap(d, e, notes, opts), nil
}
