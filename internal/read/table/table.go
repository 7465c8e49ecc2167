// Package table finds the rows of a map in text or in a workbook. It knows how
// squares are written down, but not which of them are walls.
package table

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"mazebot/internal/phrase"
	"mazebot/internal/read/text"
	"mazebot/maze"
)

// A Table is a rectangle of symbols, and what else the file holds.
type Table struct {
	*symbols
	Rows     []Row
	Counts   []int // how many squares hold each Symbol
	Expanded bool  // the rows are more than the lines of the drawing
	FromOne  bool  // the file is MATLAB code, which counts from 1
	HasSize  bool  // a header states the size

	Around  []text.Line // the lines that are not rows
	Fields  []Field     // the other values of a JSON file
	Numbers []Number    // those on lines of their own, apart from the map's size
	Notes   phrase.Notes
}

// Cols returns the width in squares.
func (t *Table) Cols() int { return len(t.Rows[0].Cells) }

// At returns the symbol on a square.
func (t *Table) At(p maze.Point) Symbol { return t.Rows[p.Row].Cells[p.Col] }

// Lookup returns the symbol with a name in any spelling, if a square holds it.
func (t *Table) Lookup(name string) (Symbol, bool) {
	if slices.Contains([]string{"space", "spaces", "blank", "empty"}, strings.ToLower(name)) && t.Counts[Blank] > 0 {
		return Blank, true
	}
	i := slices.Index(t.Names, canonical(name))
	return Symbol(i), i >= 0 && t.Counts[i] > 0
}

// Options are what the user has said about the map.
type Options struct {
	MinRows   int  // the map has at least this many rows, so no second maze begins above
	WallGiven bool // the symbols are squares as they stand, not a drawing
}

// Read finds the first map in normalised text.
func Read(source string, opts Options) (*Table, error) {
	if listHeader().MatchString(sample(source)) {
		return nil, errList
	}
	t, err := readForms(halvePairs(dropBrackets(source)), opts)
	if err != nil && isList(source) {
		return nil, errList
	}
	return t, err
}

// readForms tries each form, which returns nil if the text is not in that form.
func readForms(source string, opts Options) (*Table, error) {
	for _, readForm := range []func(string, Options) (*Table, error){readJSON, readCode, readLines} {
		t, err := readForm(source, opts)
		if err != nil {
			return nil, err
		}
		if t != nil {
			return t, t.finish(opts)
		}
	}
	if at := strings.Index(source, text.Undecodable); at >= 0 {
		return nil, undecodable(lineAt(source, at))
	}
	first, _, _ := strings.Cut(strings.TrimSpace(source), "\n")
	return nil, &phrase.Refusal{Line: lineAt(source, strings.Index(source, first)), Text: phrase.Sprintf(
		"No map found in the text, which starts %s. A map is rows of two symbols, such as 0 (open) and 1 (wall).",
		phrase.Quote(first))}
}

// finish does what all forms share, once their rows are found.
func (t *Table) finish(opts Options) error {
	t.Counts = tally(t.Rows, len(t.Names))
	if err := cmp.Or(t.checkNames(), checkRectangle(t.Rows)); err != nil {
		return err
	}
	if err := t.takeNumbers(); err != nil {
		return err
	}
	t.noteRowLeftOut()
	if opts.WallGiven {
		return nil
	}
	return t.redrawArt()
}

// checkNames refuses cells that could not be decoded, and the dots of a shortened print.
func (t *Table) checkNames() error {
	for s, name := range t.Names {
		refuse := undecodable
		if name == "..." || name == ".." || name == "…" {
			refuse = incomplete
		} else if !strings.Contains(name, text.Undecodable) {
			continue
		}
		if t.Counts[s] > 0 {
			i := slices.IndexFunc(t.Rows, func(r Row) bool { return slices.Contains(r.Cells, Symbol(s)) })
			return refuse(t.Rows[i].Line)
		}
	}
	return nil
}

// noteRowLeftOut points out a line that has about a row of the map's symbols, or a row's place and length.
func (t *Table) noteRowLeftOut() {
	for _, l := range t.Around {
		bare := withoutSeparators.Replace(l.Text)
		known := len(bare) - len(strings.Map(t.dropSymbol, bare))
		isAmongRows := t.Rows[0].Line < l.Number && l.Number < t.Rows[len(t.Rows)-1].Line
		if known >= max(t.Cols()*2/3, 3) && known*3 > len(bare) && parseNumbers(l) == nil && !isCaption(l.Text) ||
			isAmongRows && hasWord(sample(l.Text)) && utf8.RuneCountInString(l.Text) == t.Cols() {
			t.Notes.Add("Left out line %d, which looks like a row but is not part of the map.", l.Number)
			return
		}
	}
}

func (t *Table) dropSymbol(r rune) rune {
	if r < rune(tooMany) && t.Counts[r] > 1 {
		return -1
	}
	return r
}

// addLinesAround adds the text before and after the part in which the rows were found.
func (t *Table) addLinesAround(source string, start, end int) error {
	above, errAbove := text.Lines(source[:start], 1)
	below, errBelow := text.Lines(source[end:], lineAt(source, end))
	t.Around = slices.Concat(above, t.Around, below)
	return cmp.Or(errAbove, errBelow)
}

func lineAt(source string, offset int) int { return 1 + strings.Count(source[:offset], "\n") }

func undecodable(line int) error {
	return phrase.RefuseLine(line, "is in an encoding that cannot be read. Open the file and save it as UTF-8.")
}

func incomplete(line int) error {
	return phrase.RefuseLine(line, "shows that a part of the map was left out, so it is incomplete. "+
		"Print all of it, with savetxt in numpy or to_csv in pandas, and send that.")
}
