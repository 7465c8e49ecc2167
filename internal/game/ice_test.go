package game

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"mazebot/internal/testkit/mazetest"
	"mazebot/maze"
)

// corridor returns a board that is one row, such as "@.*.F.".
func corridor(row string) Puzzle {
	b := IceBoard{Level: maze.Easy}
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
		status := g.Status()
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
		if g.Press(d); g.Presses == 98 && (g.Over() || g.Status() != "1 gem left · 1 press to go") {
			t.Errorf("before the last press: %s", g.Status())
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

func TestUndoTakesBackTheSlideAndKeepsTheCount(t *testing.T) {
	p := NewIce(Hard, 1)
	mazetest.Check(t, func(t *rapid.T) {
		g, presses := begin(t, p), 0
		var earlier []position
		for _, key := range rapid.SliceOfN(rapid.IntRange(0, 4), 1, 400).Draw(t, "keys") {
			switch d := maze.Direction(key); {
			case d == directions && g.CanUndo():
				want := earlier[len(earlier)-1]
				if g.Undo(); g.position() != want {
					t.Fatalf("it went back to %v, not %v", g.position(), want)
				}
				earlier = earlier[:len(earlier)-1]
			case d < directions && g.CanPress(d):
				earlier, presses = append(earlier, g.position()), presses+1
				g.Press(d)
			}
			if g = reloaded(t, g); g.Presses != presses || presses > MaxPresses || g.Status() == "" {
				t.Fatalf("%d presses count as %d", presses, g.Presses)
			}
		}
	})
}
