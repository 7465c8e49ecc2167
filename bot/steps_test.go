package bot

import "testing"

func TestStepByStepIsPrivateAndKeepsOnePicture(t *testing.T) {
	simulate(t, func(t *testing.T) {
		r := newRig(t).start()
		fork := r.Attach("map.txt", []byte("1S111\n10001\n10101\n111E1"))
		solved := r.ann.Use("solve method:dfs order:DLUR", fork).Reply()
		board := r.ann.Press(solved, "Step by step").Reply()
		wantPrivate(t, board, "Start at 0,1, and push it.")
		board = r.ann.Press(board, "Next turning point").Reply()
		if wantPrivate(t, board, "2,1 is a dead end, so pop it and go back to 1,1."); len(board.Files) != 1 {
			t.Errorf("the board has %d files", len(board.Files))
		}
		board = r.ann.Press(r.ann.Use("maze size:5 seed:1 format:gif").Reply(), "Step by step").Reply()
		wantPrivate(t, r.ann.Press(board, "Next").Reply(), "The wall list: 2,1 · 2,3")
	})
}
