package read_test

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"mazebot/internal/phrase"
	"mazebot/internal/read"
	"mazebot/internal/read/draft"
	"mazebot/internal/testkit/mazetest"
	"mazebot/maze"
)

// spell writes a maze's squares in the symbols for wall, floor and perhaps the two ends.
func spell(m *maze.Maze, ends maze.Ends, symbols ...string) cells {
	rows := make(cells, m.Rows())
	for p := range draft.Squares(m) {
		i := 0
		switch {
		case len(symbols) > 2 && p == ends.Start:
			i = 2
		case len(symbols) > 2 && p == ends.Goals[0]:
			i = 3
		case m.Open(p):
			i = 1
		}
		rows[p.Row] = append(rows[p.Row], symbols[i])
	}
	return rows
}

func (rows cells) spaced() string { return strings.Join(rows.join("", "", " ", ""), "\n") }

// drawSymbols draws two symbols of which either may be the wall, and perhaps two marks.
func drawSymbols(t *rapid.T) []string {
	pair := pick(t, "pair", "01", "xo", "Wt", "ab", "#o", "80", "1*")
	symbols := rapid.Permutation(strings.Split(pair, "")).Draw(t, "order")
	return append(symbols, pick(t, "marks", nil, []string{"S", "E"})...)
}

func TestEitherSymbolMayBeTheWall(t *testing.T) {
	mazetest.Check(t, func(t *rapid.T) {
		r := mazetest.Recipe(t, 9, 25)
		m := mazetest.Generate(t, r)
		wantMap(t, spell(m, r.Ends(), drawSymbols(t)...).spaced(), read.Options{}, m, r.Ends())
	})
}

func TestALargeMapIsReadEitherWayRound(t *testing.T) {
	r := mazetest.Square(121, 1)
	m := mazetest.Generate(t, r)
	for _, symbols := range [][]string{{"1", "0"}, {"0", "1"}, {"0", "1", "S", "E"}} {
		wantMap(t, spell(m, r.Ends(), symbols...).spaced(), read.Options{}, m, r.Ends())
	}
}

func TestAnyTwoDigitsWithTwoMarks(t *testing.T) {
	mazetest.Check(t, func(t *rapid.T) {
		r := mazetest.Recipe(t, 11, 21)
		m, digits := mazetest.Generate(t, r), rapid.Permutation(strings.Split("0123456789", "")).Draw(t, "digits")
		file := spell(m, r.Ends(), digits[:4]...).spaced()
		got, err := readString(file, read.Options{})
		if err != nil || mazetest.Format(got.Maze) != mazetest.Format(m) ||
			got.Shortest(false).Steps() != mazetest.Solve(t, m, maze.Shortest, r.Ends()).Steps() {
			t.Fatalf("read %+v (%v) from\n%s", got, err, file)
		}
	})
}

func TestABlockedMazeHasNoWayThrough(t *testing.T) {
	mazetest.Check(t, func(t *rapid.T) {
		r := mazetest.Recipe(t, 7, 25)
		whole, row := mazetest.Generate(t, r), rapid.IntRange(2, r.Height-3).Draw(t, "row")
		m := maze.New(r.Height, r.Width, func(p maze.Point) bool { return p.Row == row || !whole.Open(p) })
		wantMap(t, spell(m, r.Ends(), pick(t, "symbols", []string{"1", "0"}, []string{"1", "0", "S", "E"})...).spaced(),
			read.Options{}, m, r.Ends())
	})
}

var advisedWall = regexp.MustCompile(`--wall '?([^\s']+)`)

// Whichever way a map is written, naming its wall gives its squares, and a question offers that wall.
func TestTheAdviceToNameTheWallLeadsToTheMap(t *testing.T) {
	mazetest.Check(t, func(t *rapid.T) {
		m, ends := mazetest.Field(t, 9)
		symbols := slices.Concat(drawSymbols(t)[:2], []string{"S", "E"})
		rows := spell(m, ends, symbols...)
		form := pick(t, "form", [3]string{"", " ", ""}, [3]string{"[", "][", "]"}, [3]string{"(", ") (", ")"})
		file := strings.Join(rows.join(form[0], "", form[1], form[2]), "\n")
		if min(m.Rows(), m.Cols()) < 4 || ends.Start == ends.Goals[0] || strings.Count(file, symbols[0]) < 4 ||
			strings.Count(file, symbols[1]) < 4 {
			return
		}
		_, err := readString(file, read.Options{})
		if refusal, ok := errors.AsType[*phrase.Refusal](err); ok {
			offers := advisedWall.FindAllStringSubmatch(refusal.Plain, -1)
			if len(offers) == 2 && offers[0][1] != symbols[0] && offers[1][1] != symbols[0] {
				t.Fatalf("%s\n%s", refusal.Plain, file)
			}
		}
		wantMap(t, file, read.Options{Wall: symbols[0]}, m, maze.Ends{Start: ends.Start, Goals: ends.Goals[:1]})
	})
}

func TestEverySmallMapWithOpenCornersHasOneForWall(t *testing.T) {
	const rows, cols = 3, 4
	ends := maze.Ends{Goals: []maze.Point{{Row: rows - 1, Col: cols - 1}}}
	for walls := 0; walls < 1<<(rows*cols-1); walls += 2 {
		m := maze.New(rows, cols, func(p maze.Point) bool { return walls>>(p.Row*cols+p.Col)&1 == 1 })
		wantMap(t, spell(m, ends, "1", "0").spaced(), read.Options{}, m, ends)
	}
}

func TestAMarginIsNoFrame(t *testing.T) {
	for _, size := range []int{7, 21, 121} {
		r := mazetest.Square(size, 1)
		inner := mazetest.Generate(t, r)
		m := maze.New(size+2, size+2, func(p maze.Point) bool {
			return inner.Contains(p.Step(maze.UpLeft)) && !inner.Open(p.Step(maze.UpLeft))
		})
		got, _, err := read.Read(t.Context(), []byte(spell(m, r.Ends(), "1", "0").spaced()), read.Options{})
		if err != nil || got.Wall != "1" || !strings.Contains(phrase.Join(got.Notes, " ").Plain, "open ground") {
			t.Errorf("size %d: %+v, %v", size, got, err)
		}
	}
}

func TestAMazeThatIsCutIsNotSolvedAlongItsFrame(t *testing.T) {
	for seed := range uint32(30) {
		r := mazetest.Square(11+2*int(seed%5), seed)
		whole := mazetest.Generate(t, r)
		route := mazetest.Solve(t, whole, maze.Shortest, r.Ends()).Route
		door := route[len(route)/2&^1]
		m := maze.New(r.Height, r.Width, func(p maze.Point) bool { return !whole.Open(p) || p == door })
		got, _, err := read.Read(t.Context(), []byte(spell(m, r.Ends(), "0", "1").spaced()), read.Options{})
		if err != nil || got.Wall != "0" && got.Doubt(false) == nil {
			t.Errorf("seed %d: %+v, %v", seed, got, err)
		}
	}
}
