package game

import (
	"encoding/base64"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"mazebot/internal/date"
	"mazebot/internal/testkit/mazetest"
	"mazebot/maze"
)

// posted returns buttons that are in people's channels, by their IDs. They must
// always mean the same.
func posted() map[string]Button {
	const started = 1798200000000
	huge := Puzzle{Recipe: maze.Recipe{Algorithm: maze.Backtracker, Width: 2001, Height: 5, Seed: math.MaxUint32}}
	foggy := Puzzle{Recipe: maze.Recipe{Algorithm: maze.PrimCells, Width: 101, Height: 31, Seed: 7}, Fog: true}
	fogDaily := Puzzle{Recipe: mazetest.Square(31, 1230973588), Fog: true, Day: 20812}
	looped, centred := Puzzle{Recipe: mazetest.Square(21, 1)}, Puzzle{Recipe: mazetest.Square(9, 2), Fog: true}
	looped.Recipe.Loops, looped.Recipe.Placement, centred.Recipe.Placement = 60, maze.Farthest, maze.Centre
	ice, daily := NewIce(maze.Easy, 1), DailyIce(date.Of(noon))
	heart := Puzzle{Recipe: mazetest.Square(51, 3), Shape: Shape{"shape", "heart"}, Fog: true}
	word := Puzzle{Recipe: mazetest.Square(301, 4), Shape: Shape{"word", "Zoë Nguyên’s"}}
	stencil := Puzzle{Recipe: mazetest.Square(81, 5), Shape: Shape{Option: "stencil"}}
	heart.Recipe.Level, word.Recipe.Loops = maze.Expert, 10
	return map[string]Button{
		"2:PAgABADMAMwAAAAMAAAAAAAAAAAAAAAAAAAAABAABAAAAAGgAZQBhAHIAdI4jyVw": {
			Action: Play, State: State{Puzzle: heart}},
		"2:RAgAAAS0BLQAAAAQAAAkrAEYAAAGirRJ-AAoAAAACAAEE2gBaAG8A6wAgAE4AZwB1AHkA6gBuIBkAcwFefrE": {
			Arrow: maze.Right, State: State{
				Puzzle: word, At: maze.Point{Row: 9, Col: 299}, Presses: 70, WayBack: "LLUD", Started: started}},
		"2:PAgAAAFEAUQAAAAUAAAAAAAAAAAAAAAAAAAAAAAADAAAAa6YyhQ": {Action: Play, State: State{Puzzle: stencil}},
		"2:DAgABAB8AHwAAAABRTAABAAAAAAGirRJ-AAAAAAIAAAAAwk2xeA": {Arrow: maze.Down, State: State{
			Puzzle: fogDaily, At: maze.Point{Col: 1}, Mode: Practice, Started: started}},
		"1:BQAAABUAFQAAAAEAAAAAAAAAAAAAAAAAAOUNLOs": {Action: Play, State: State{
			Puzzle: Puzzle{Recipe: mazetest.Square(21, 1)}}},
		"1:BgIAB9EABf____8AAAAAAAAAAAAAAAAAAIr0bE4": {Action: ShowSolution, State: State{Puzzle: huge}},
		"1:AgEBAGUAHwAAAAcAAB1jASwAAAGirRJ-AEYLEbw": {Arrow: maze.Left, State: State{
			Puzzle: foggy, At: maze.Point{Row: 29, Col: 99}, Presses: 300, Started: started}},
		"1:BAABAB8AHwAAAABRTAABAAAAAAGirRJ-AFI0vjA": {Action: GiveUp, State: State{
			Puzzle: fogDaily, At: maze.Point{Col: 1}, Started: started}},
		"2:PAAABAAkACQAAAAIAAAAAAAAAAAAAAAAAAAACAJFyd2k": {Action: Play, State: State{Puzzle: centred}},
		"2:DAAAAABUAFQAAAAEAAAMFAAcAAAGirRJ-ADwBBekAGem1ew": {Arrow: maze.Down, State: State{
			Puzzle: looped, At: maze.Point{Row: 3, Col: 5}, Presses: 7, WayBack: "ULLDR", Started: started}},
		"2:PAQEAAAAAAQAACSL3-oP_6o3fAf3Kr32on_5eFiAy____AAAAAAAAAAAAhX-I9g": {
			Action: Play, State: State{Puzzle: ice}},
		"2:UAQIBAAAAAFFMD6L8Uovf6g_9AXfqp_eKv35aShZGdP__AAABoq0SfgAF5AMZ5HxL": {
			Arrow: maze.Up, State: State{Puzzle: daily, Moves: "RULDD", Mode: Ranked, Started: started}},
		"2:TAQICAAAAAFFMD6L8Uovf6g_9AXfqp_eKv35aShZGdP__AAABoq0SfgAAOkajrw": {
			Action: TryAgain, State: State{Puzzle: daily, Mode: Practice, Started: started}},
		"2:ZAQEAAAAAAQAACSL3-oP_6o3fAf3Kr32on_5eFiAy____AAABoq0SfgACBANPlSYl": {
			Action: Undo, State: State{Puzzle: ice, Moves: "RU", Undone: 3, Started: started}},
		"2:KAQIBAAAAAFFMD6L8Uovf6g_9AXfqp_eKv35aShZGdP__AAABoq0SfgABAP37cSg": {
			Action: KeepPlaying, State: State{Puzzle: daily, Moves: "R", Mode: Ranked, Started: started}},
		"2:YAQIBAAAAAFFMD6L8Uovf6g_9AXfqp_eKv35aShZGdP__AAABoq0SfgABAGa7jQ8": {
			Action: ConfirmGiveUp, State: State{Puzzle: daily, Moves: "R", Mode: Ranked, Started: started}},
	}
}

func TestPostedButtons(t *testing.T) {
	for id, want := range posted() {
		if got, err := Parse(id); err != nil || got != want || want.ID() != id {
			t.Errorf("%s is written as %s, or reads differently (%v)", id, want.ID(), err)
		}
		for action := range ConfirmGiveUp + 1 {
			has := slices.ContainsFunc(action.Prefixes(), func(p string) bool { return strings.HasPrefix(id, p) })
			if has != (action == want.Action) {
				t.Errorf("%s has a prefix of action %d: %v", id, action, has)
			}
		}
	}
}

func TestDamagedIDs(t *testing.T) {
	for id := range posted() {
		bad := []string{"", "1:", "2:", "2:R", id[:len(id)-1], id + "A", id + "\n", id[2:], "2:G" + id[3:]}
		for i := range len(id) {
			bad = append(bad, id[:i]+string(id[i]^1)+id[i+1:], id[:i]+string(id[i]^3)+id[i+1:])
		}
		for _, damaged := range bad {
			if _, err := Parse(damaged); !errors.Is(err, errBadID) {
				t.Errorf("%q was accepted", damaged)
			}
		}
	}
}

func TestIDsOutOfRange(t *testing.T) {
	small, ice := Puzzle{Recipe: mazetest.Square(5, 1)}, corridor("@.*.F")
	tooLooped := small
	tooLooped.Recipe.Loops = 101
	for name, b := range map[string]Button{
		"even size":       {Action: Play, State: State{Puzzle: Puzzle{Recipe: mazetest.Square(6, 1)}}},
		"too large":       {Action: Play, State: State{Puzzle: Puzzle{Recipe: mazetest.Square(103, 1)}}},
		"too many loops":  {Action: Play, State: State{Puzzle: tooLooped}},
		"outside":         {Action: GiveUp, State: State{Puzzle: small, At: maze.Point{Row: 5}}},
		"maze again":      {Action: TryAgain, State: State{Puzzle: small}},
		"solution in fog": {Action: ShowSolution, State: State{Puzzle: DailyFog(date.Of(noon))}},
		"solution on ice": {Action: ShowSolution, State: State{Puzzle: ice}},
		"unknown mode":    {State: State{Puzzle: ice, Mode: Practice + 1}},
		"too many moves":  {State: State{Puzzle: ice, Moves: strings.Repeat("RL", 50)}},
		"too many undone": {State: State{Puzzle: ice, Moves: "R", Undone: MaxPresses}},
		"ranked undo":     {Action: Undo, State: State{Puzzle: ice, Mode: Ranked}},
		"ranked undone":   {State: State{Puzzle: ice, Mode: Ranked, Undone: 1}},
		"maze undo":       {Action: Undo, State: State{Puzzle: small}},
		"unranked answer": {Action: ConfirmGiveUp, State: State{Puzzle: ice}},
		"no flag":         {State: State{Puzzle: corridor("@.*")}},
	} {
		if _, err := Parse(b.ID()); err == nil {
			t.Errorf("%s was accepted", name)
		}
	}
	record := encode(newMazeRecord(State{Puzzle: small}))[:version1Size]
	if _, err := Parse(withChecksum(version1, append([]byte{200}, record...))); err == nil {
		t.Error("an unknown action was accepted")
	}
}

func FuzzParse(f *testing.F) {
	for id := range posted() {
		start := len(version1)
		if strings.HasPrefix(id, version2) {
			start++
		}
		data, _ := base64.RawURLEncoding.DecodeString(id[start:])
		f.Add(id, data[:len(data)-4])
	}
	f.Fuzz(func(t *testing.T, text string, record []byte) {
		// A fuzzer cannot guess a checksum, so it also gets to write under a good one.
		for _, id := range []string{
			text, withChecksum(version1, record), withChecksum("2:R", record), withChecksum("2:D", record),
		} {
			b, err := Parse(id)
			if err != nil || b.Action == ShowSolution {
				continue
			}
			if g, err := Resume(b.State); err == nil {
				if g.Press(b.Arrow); !g.Maze.Open(g.At) || len(g.View(13, 13).Trail) == 0 {
					t.Fatalf("%s led to %v", id, g.At)
				}
				reloaded(t, g)
				g.AtPar()
			}
		}
	})
}
