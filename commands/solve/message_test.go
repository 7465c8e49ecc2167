package solve_test

import (
	"strings"
	"testing"

	"mazebot/commands"
	ct "mazebot/internal/testkit/commandtest"
)

func TestSolveMazeOnOurOwnReplies(t *testing.T) {
	h := ct.NewHandler()
	const want = "**Solved in 26 steps** · 11×11 · from 0,1 to 10,9"
	text := string(ct.Answer(t, h, ct.Typed("maze size:11 seed:824443581 format:text")).Files[0].Data)
	for _, format := range []string{"emoji", "png", "text", "gif"} {
		for _, req := range []commands.Request{
			ct.Typed("maze size:11 seed:824443581 format:" + format),
			ct.Typed("solve method:stack format:"+format, text),
		} {
			posted := ct.Answer(t, h, req)
			again := ct.Carrying(commands.Request{Command: "Solve maze", Text: posted.Content()}, posted)
			if got := ct.Answer(t, h, again).Text; !strings.HasPrefix(got, want+"\nA perfect maze: 25 rooms") {
				t.Errorf("/%s format:%s: %s", req.Command, format, got)
			}
		}
	}
	fog := ct.Answer(t, h, ct.Typed("maze fog:true"))
	for _, hidden := range []commands.Reply{fog, ct.Press(t, h, fog, "Play")} {
		r := ct.Answer(t, h, commands.Request{Command: "Solve maze", Text: hidden.Content()})
		if r.Visibility != commands.Private {
			t.Errorf("a maze in fog was solved: %s", r.Text)
		}
	}
}

func TestSolveMazeSaysWhereToSetAnOption(t *testing.T) {
	for text, want := range map[string]bool{"11111\n00001\n11111": true, "101\n10\n101": false} {
		got := ct.Answer(t, ct.NewHandler(), commands.Request{Command: "Solve maze", Text: text})
		if strings.Contains(got.Text, "give the map to `/solve`") != want {
			t.Error(got.Text)
		}
	}
}
