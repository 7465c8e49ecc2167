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

	"mazebot/internal/date"
	"mazebot/internal/testkit/mazetest"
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
	for level, tt := range map[maze.Level]struct{ minPar, maxPar, seeds int }{
		maze.Easy: {6, 10, 100}, maze.Medium: {11, 16, 70}, Hard: {17, 26, 30},
	} {
		t.Run(level.String(), func(t *testing.T) {
			t.Parallel()
			if !mazetest.Long() {
				tt.seeds /= 5
			}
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
	if g.Ice.Level != maze.Easy && n.greedy() < g.Par+3 {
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
	for level := maze.Easy; level <= Hard; level++ {
		b := NewIce(level, 1).Ice
		fmt.Fprintf(&out, "%v, seed 1, par %d\n%s", level, b.par, draw(b))
		var more string
		for i := range uint32(12) {
			more += draw(NewIce(level, math.MaxUint32-i).Ice)
		}
		fmt.Fprintf(&out, "the 12 highest seeds: %08x\n\n", crc32.ChecksumIEEE([]byte(more)))
	}
	for _, day := range []date.Day{date.Of(noon), date.Of(noon) + 1} {
		p := DailyIce(day)
		fmt.Fprintf(&out, "daily %s, %v, par %d\n%s\n", p.Day, p.Ice.Level, p.Ice.par, draw(p.Ice))
	}
	// This file must never be rewritten, so it is not a golden file.
	if want, err := os.ReadFile("testdata/ice-boards.txt"); err != nil || out.String() != string(want) {
		t.Errorf("the boards have changed (%v) to\n%s", err, &out)
	}
}

func BenchmarkNewIce(b *testing.B) {
	for level := maze.Easy; level <= Hard; level++ {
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
