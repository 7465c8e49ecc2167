// Package table finds the rows of a map in text or in a workbook. It knows how
// squares are written down, but not which of them are walls.
package table

import (
	"errors"
	"slices"
	"strings"

	"mazebot/internal/phrase"
	"mazebot/maze"
	"mazebot/maze/mapfile/internal/text"
)

// A Table is a rectangle of symbols, and what else the file holds.
type Table struct {
	Rows   []Row
	Names  []string // of each Symbol
	Counts []int    // how many squares hold each Symbol

	Expanded bool // the rows are more than the lines of the drawing

	Around  []text.Line // the lines that are not rows
	Fields  []Field     // the other values of a JSON file
	Numbers []Number    // those on lines of their own, apart from the map's size
	Notes   []phrase.Text
}

// A Row is one row of a map.
type Row struct {
	Line  int
	Cells []Symbol
}

// Cols returns the width in squares.
func (t *Table) Cols() int { return len(t.Rows[0].Cells) }

// At returns the symbol on a square.
func (t *Table) At(p maze.Point) Symbol { return t.Rows[p.Row].Cells[p.Col] }

// Lookup returns the symbol with a name in any spelling, if a square holds it.
func (t *Table) Lookup(name string) (Symbol, bool) {
	i := slices.Index(t.Names, canonical(name))
	return Symbol(i), i >= 0 && t.Counts[i] > 0
}

func (t *Table) note(format string, args ...any) {
	t.Notes = append(t.Notes, phrase.Sprintf(format, args...))
}

// Options are what the user has said about the map.
type Options struct {
	MinRows   int  // the map has at least this many rows, so no second maze begins above
	WallGiven bool // the symbols are squares as they stand, not a drawing
}

// A form is one way to write a map. It returns nil if the text is not in that form.
type form func(source string, opts Options) (*Table, error)

// Read finds the first map in normalised text.
func Read(source string, opts Options) (*Table, error) {
	for _, read := range []form{readJSON, readCode, readMarkdown, readColumnBlocks, readPlain} {
		t, err := read(source, opts)
		if err != nil {
			return nil, blameEncoding(source, err)
		}
		if t != nil {
			return finish(t, opts)
		}
	}
	return nil, noMap(source)
}

// finish does what all forms share, once their rows are found.
func finish(t *Table, opts Options) (*Table, error) {
	if err := checkRectangle(t.Rows); err != nil {
		return nil, err
	}
	t.count()
	if err := t.takeNumbers(); err != nil {
		return nil, err
	}
	t.noteRowsLeftOut()
	if opts.WallGiven {
		return t, nil
	}
	return t, t.redrawArt()
}

func (t *Table) count() {
	counts := make([]int, len(t.Names))
	for _, row := range t.Rows {
		for _, s := range row.Cells {
			counts[s]++
		}
	}
	t.Counts = counts
}

// noteRowsLeftOut points out a line that is mostly of the map's symbols, and has
// about a row of them, but was not taken as a row.
func (t *Table) noteRowsLeftOut() {
	var symbols string
	for s, name := range t.Names {
		if t.Counts[s] > 0 && len(symbols) < 100 {
			symbols += name
		}
	}
	for _, l := range t.Around {
		known, other := 0, 0
		for _, r := range l.Text {
			switch {
			case strings.ContainsRune(" \t,;[]{}\"'", r):
			case strings.ContainsRune(symbols, r):
				known++
			default:
				other++
			}
		}
		if known >= max(t.Cols()*2/3, 3) && known > 2*other && parseNumbers(l) == nil {
			t.note("Left out line %d, which looks like a row but is not part of the map.", l.Number)
			return
		}
	}
}

// blameEncoding replaces the refusal of a line that could not be decoded.
func blameEncoding(source string, err error) error {
	refusal, ok := errors.AsType[*phrase.Refusal](err)
	number := 0
	for l := range strings.Lines(source) {
		if number++; ok && number == refusal.Line && strings.Contains(l, text.Undecodable) {
			return Undecodable(number)
		}
	}
	return err
}

// Undecodable refuses a line of the map whose bytes are not UTF-8.
func Undecodable(line int) error {
	return phrase.RefuseLine(line, "is in an encoding that cannot be read. Open the file, save it as UTF-8 and send it again.")
}

func noMap(source string) error {
	if at := strings.Index(source, text.Undecodable); at >= 0 {
		return Undecodable(lineAt(source, at))
	}
	rest := strings.TrimSpace(source)
	first, _, _ := strings.Cut(rest, "\n")
	return &phrase.Refusal{Line: lineAt(source, strings.Index(source, rest)), Text: phrase.Sprintf(
		"No map found in the text, which starts %s. A map is rows of two symbols, such as 0 (open) and 1 (wall).",
		phrase.Quote(first))}
}

func lineAt(source string, offset int) int { return 1 + strings.Count(source[:offset], "\n") }

// linesAround returns the lines before and after a part of the text.
func linesAround(source string, start, end int) ([]text.Line, error) {
	above, err := text.Lines(source[:start], 1)
	if err != nil {
		return nil, err
	}
	below, err := text.Lines(source[end:], lineAt(source, end))
	return append(above, below...), err
}

func incomplete(line int) error {
	return phrase.RefuseLine(line, "shows that a part of the map was left out, so it is incomplete. "+
		"Print all of it, with savetxt in numpy or to_csv in pandas, and send that.")
}
