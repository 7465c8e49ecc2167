// Package mapfile reads a maze as people save one: rows of text, spreadsheet
// exports, arrays in code, and pictures.
//
// Text goes through four stages: decode the bytes, find the grid, name the
// symbols and find the ends. A picture replaces the first three. Whatever a stage
// assumes becomes a note, and what it cannot tell becomes an Error.
package mapfile

import (
	"bytes"
	"fmt"
	"io"

	"mazebot/maze"
)

// The limits on a map.
const (
	MaxBytes   = 16 << 20
	MaxSide    = 4096 // squares
	MaxSquares = 4_200_000
	MaxPixels  = 25_000_000
)

const (
	maxPixelSide    = 32768
	maxCostlyPixels = 10_000_000
	maxDepth        = 32     // of brackets
	maxLines        = 20_000 // outside an array
)

// Options replace what Read would work out for itself.
type Options struct {
	Wall    string      // the symbol or symbols for wall; "dark" or "light" in a picture
	Start   *maze.Point // nil to find it
	Goal    *maze.Point // nil to find it
	LastRow bool        // instead of Goal: any open square of the bottom row
}

// A Map is a maze that is ready to solve.
type Map struct {
	Maze  *maze.Maze
	Ends  maze.Ends
	Notes []string // what was assumed, in the same style as an Error's message
}

// An Error says why a map is refused and what to do about it. The message is for
// the map's owner; options and text from the file stand in Markdown code spans.
type Error struct {
	Line    int // from 1, or 0 if no one line is at fault
	Message string
}

func (e *Error) Error() string { return e.Message }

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
	rd := &reader{opts: opts, symbols: newSymbols()}
	read := rd.readText
	if IsPicture(data) {
		read = rd.readPicture
	}
	m, err := read(data)
	if err != nil {
		return nil, err
	}
	ends, err := rd.findEnds(m)
	if err != nil {
		return nil, err
	}
	return &Map{m, ends, rd.notes}, nil
}

// CheckSize returns the Error that Read would give for a file of so many bytes,
// so that one can be refused before it is fetched.
func CheckSize(size int64) error {
	if size > MaxBytes {
		return refuse("The file is over the limit of %d MiB. Send a smaller map, or leave out the separators between its squares.", MaxBytes>>20)
	}
	return nil
}

func checkSquares(rows, cols int) error {
	if max(rows, cols) > MaxSide {
		return refuse("The map is over the limit of 4,096 squares a side. Send a smaller one.")
	}
	if rows*cols > MaxSquares {
		return refuse("The map is over the limit of 4.2 million squares. Send a smaller one.")
	}
	return nil
}

// A reader carries what the stages of one Read learn.
type reader struct {
	opts    Options
	symbols *symbols
	notes   []string

	prose     []line   // the text around the grid, which may hold a legend
	numbers   []number // the numbers around the grid, less its size
	marks     []mark   // up to two marked ends, the start first
	otherWall string   // the value of the wall option that swaps wall and floor, if that is plausible
}

func (r *reader) note(format string, args ...any) {
	r.notes = append(r.notes, fmt.Sprintf(format, args...))
}

func (r *reader) readText(data []byte) (*maze.Maze, error) {
	text, err := decode(data)
	if err != nil {
		return nil, err
	}
	g, err := r.findGrid(text)
	if err != nil {
		return nil, err
	}
	return r.nameSymbols(g)
}
