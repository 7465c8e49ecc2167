package game

import (
	"fmt"
	"hash/crc32"
	"math"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"mazebot/maze"
)

// draw writes a board with # for wall, @ for the start, * for a gem and F for the flag.
func draw(b IceBoard) string {
	text := []byte(strings.Repeat(strings.Repeat("#", IceSize)+"\n", IceSize))
	put := func(p maze.Point, c byte) { text[p.Row*(IceSize+1)+p.Col] = c }
	for _, p := range innerSquares {
		if b.open[p.Row][p.Col] {
			put(p, '.')
		}
	}
	for _, p := range b.gemsLeft(0) {
		put(p, '*')
	}
	put(b.start, '@')
	put(b.flag, 'F')
	return string(text)
}

// A naiveGame plays on the text of draw, and shares no code with the real rules.
type naiveGame struct {
	text string // without the start, and without the gems that were taken
	at   int
}

func newNaiveGame(b IceBoard) naiveGame {
	text := draw(b)
	return naiveGame{strings.Replace(text, "@", ".", 1), strings.Index(text, "@")}
}

func (n naiveGame) gems() int { return strings.Count(n.text, "*") }

func (n naiveGame) won() bool { return n.text[n.at] == 'F' && n.gems() == 0 }

var naiveMoves = []int{1, -IceSize - 1, -1, IceSize + 1}

func (n naiveGame) slide(move int) naiveGame {
	for !n.won() && n.text[n.at+move] != '#' {
		if n.at += move; n.text[n.at] == '*' {
			n.text = n.text[:n.at] + "." + n.text[n.at+1:]
		}
	}
	return n
}

// reach returns the presses to every game that can follow, up to the first that are wanted.
func (n naiveGame) reach(wanted func(naiveGame) bool) (presses map[naiveGame]int, found []naiveGame) {
	presses = map[naiveGame]int{n: 0}
	for level := []naiveGame{n}; len(level) > 0 && found == nil; {
		var next []naiveGame
		for _, from := range level {
			for _, move := range naiveMoves {
				to := from.slide(move)
				if _, seen := presses[to]; seen {
					continue
				}
				if presses[to], next = presses[from]+1, append(next, to); wanted(to) {
					found = append(found, to)
				}
			}
		}
		level = next
	}
	return presses, found
}

func (n naiveGame) par() int {
	presses, wins := n.reach(naiveGame.won)
	return presses[wins[0]]
}

// greedy returns the presses of the luckiest player who always takes the next gem soonest.
func (n naiveGame) greedy() int {
	if n.won() {
		return 0
	}
	best := math.MaxInt32
	presses, found := n.reach(func(to naiveGame) bool { return to.gems() < n.gems() || to.won() })
	for _, to := range found {
		best = min(best, presses[to]+to.greedy())
	}
	return best
}

// faults looks for traps, and for ice that no slide crosses.
func (n naiveGame) faults() (traps, outOfReach int) {
	all, _ := n.reach(func(naiveGame) bool { return false })
	before, crossed := map[naiveGame][]naiveGame{}, []byte(n.text)
	var canWin []naiveGame
	for from := range all {
		for _, move := range naiveMoves {
			to := from.slide(move)
			before[to] = append(before[to], from)
			for at := from.at; at != to.at; at += move {
				crossed[at+move] = ' '
			}
		}
		if from.won() {
			canWin = append(canWin, from)
		}
	}
	for i := 0; i < len(canWin); i++ {
		if _, waiting := all[canWin[i]]; waiting {
			delete(all, canWin[i])
			canWin = append(canWin, before[canWin[i]]...)
		}
	}
	return len(all), strings.Count(string(crossed), ".")
}

func TestIceBoardsKeepTheirPromises(t *testing.T) {
	for level, tt := range map[Level]struct{ minPar, maxPar, seeds int }{
		Easy: {6, 10, 100}, Medium: {11, 16, 70}, Hard: {17, 26, 30},
	} {
		t.Run(level.String(), func(t *testing.T) {
			t.Parallel()
			for seed := range uint32(tt.seeds) {
				p := NewIce(level, seed*42_949_672) // spread over all seeds
				if fault := checkIce(begin(t, p), tt.minPar, tt.maxPar); fault != "" {
					t.Fatalf("seed %d: %s\n%s", p.Ice.Seed, fault, draw(p.Ice))
				}
			}
		})
	}
}

func checkIce(g *Game, minPar, maxPar int) string {
	n, best := newNaiveGame(g.Ice), g.AtPar()
	if par := n.par(); par != g.Par || par < minPar || par > maxPar || !best.Finished() || best.Presses != par {
		return fmt.Sprintf("par is %d, not %d, and the best way is %s", par, g.Par, best.Moves)
	}
	if traps, outOfReach := n.faults(); traps+outOfReach > 0 {
		return fmt.Sprintf("%d traps, and %d squares out of reach", traps, outOfReach)
	}
	if g.Ice.Level != Easy && n.greedy() < g.Par+3 {
		return fmt.Sprintf("going for the nearest gem takes only %d presses", n.greedy())
	}
	for i, c := range n.text {
		if c == '*' && (naiveGame{n.text[:i] + "." + n.text[i+1:], n.at}).par() == g.Par {
			return "a gem does not matter"
		}
	}
	return ""
}

func TestSeedsAreForEverOnIce(t *testing.T) {
	var out strings.Builder
	for level := Easy; level <= Hard; level++ {
		b := NewIce(level, 1).Ice
		fmt.Fprintf(&out, "%v, seed 1, par %d\n%s", level, b.par, draw(b))
		var more string
		for i := range uint32(12) {
			more += draw(NewIce(level, math.MaxUint32-i).Ice)
		}
		fmt.Fprintf(&out, "the 12 highest seeds: %08x\n\n", crc32.ChecksumIEEE([]byte(more)))
	}
	for _, date := range []time.Time{noon, noon.AddDate(0, 0, 1)} {
		p := DailyIce(date)
		fmt.Fprintf(&out, "daily %s, %v, par %d\n%s\n", p.Date(), p.Ice.Level, p.Ice.par, draw(p.Ice))
	}
	// This file must never be rewritten, so it is not a golden file.
	if want, err := os.ReadFile("testdata/ice-boards.txt"); err != nil || out.String() != string(want) {
		t.Errorf("the boards have changed (%v) to\n%s", err, &out)
	}
}

func TestTheDailyFollowsTheCalendarDate(t *testing.T) {
	var got []string
	for day := range 7 {
		p := DailyIce(noon.AddDate(0, 0, day)) // from a Friday
		got = append(got, p.Ice.Level.String())
		// At these times it is the day before in UTC, or the day after.
		hours := []int{14, -12}[day%2]
		zone := time.FixedZone("", hours*3600)
		if local := DailyIce(time.Date(2026, 12, 25+day, 23*(day%2), 30, 0, 0, zone)); local != p {
			t.Errorf("%s gave the board of %s at UTC%+d", p.Date(), local.Date(), hours)
		}
	}
	if want := strings.Fields("medium hard hard medium medium medium medium"); !slices.Equal(got, want) {
		t.Errorf("the levels are %v", got)
	}
}

// corridor returns a board that is one row, such as "@.*.F.".
func corridor(row string) Puzzle {
	b := IceBoard{Level: Easy}
	for i, c := range row {
		p := maze.Point{Row: 1, Col: i + 1}
		switch b.open[1][i+1] = true; c {
		case '@':
			b.start = p
		case 'F':
			b.flag = p
		case '*':
			b.addGem(p)
		}
	}
	return Puzzle{Ice: b}
}

func TestSliding(t *testing.T) {
	for _, tt := range []struct {
		row, presses string
		col, counted int
		status       string // "" if finished
	}{
		{"@.*.F..", "ULD", 1, 0, "1 gem left"},
		{"@.*.F..", "R", 5, 1, ""},                           // the flag ends the slide
		{"@.*.F..", "RR", 5, 1, ""},                          // and the game
		{"@.F.*..", "R", 7, 1, "0 gems left · slid 6 right"}, // before the last gem it is ice
		{"@.F.*..", "RRL", 3, 2, ""},
		{"*.@*..F", "R", 7, 1, "1 gem left · you are on the flag"},
		{"*.@*..F", "RLR", 7, 3, ""},
	} {
		g := begin(t, corridor(tt.row))
		for _, d := range Arrows(tt.presses) {
			g.Press(d)
			g = reloaded(t, g)
		}
		status := g.IceStatus()
		if g.Finished() {
			status = ""
		}
		if g.At.Col != tt.col || g.Presses != tt.counted || status != tt.status {
			t.Errorf("%+v: at %v after %d presses, %q", tt, g.At, g.Presses, status)
		}
	}
}

func TestIceEndsAfter99Presses(t *testing.T) {
	p := corridor("@.F..")
	p.Ice.addGem(maze.Point{Row: 3, Col: 3})
	p.Ice.open[3][3] = true
	g := begin(t, p)
	for _, d := range Arrows(strings.Repeat("RL", 60)) {
		if g.Press(d); g.Presses == 98 && (g.Over() || g.IceStatus() != "1 gem left · 1 press to go") {
			t.Errorf("before the last press: %s", g.IceStatus())
		}
	}
	if g = reloaded(t, g); g.Presses != 99 || !g.Over() || g.Finished() {
		t.Errorf("%d presses", g.Presses)
	}
}

func TestMovesThatCannotBePlayed(t *testing.T) {
	for _, moves := range []string{"U", "Rx", "RLR"} {
		if _, err := Resume(State{Puzzle: corridor("@.F.*.."), Moves: moves}); err == nil {
			t.Errorf("%s was accepted", moves)
		}
	}
}

func BenchmarkNewIce(b *testing.B) {
	for level := Easy; level <= Hard; level++ {
		b.Run(level.String(), func(b *testing.B) {
			var times []time.Duration
			for b.Loop() {
				began := time.Now()
				NewIce(level, uint32(len(times)))
				times = append(times, time.Since(began))
			}
			slices.Sort(times)
			b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
			b.ReportMetric(times[len(times)-1].Seconds()*1000, "worst-ms")
		})
	}
}
