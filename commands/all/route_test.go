package all_test

import (
	"testing"

	"mazebot/commands"
	ct "mazebot/internal/testkit/commandtest"
)

func TestFeature(t *testing.T) {
	for _, tt := range []struct{ command, button, want string }{
		{"maze", "", "maze"}, {"Solve maze", "", "Solve maze"},
		{"", "2:Pabc", "play.begin"}, {"", "1:AAAA", "play.move"}, {"", "2:Labc", "play.move"},
		{"", "2:Gabc", "play.giveup"}, {"", "2:Tabc", "play.again"},
		{"", "2:ma,21", "maze.another"}, {"", "2:ms,21", "maze.solution"}, {"", "1:BgAA", "maze.solution"},
		{"", "2:hp;;my wall", "solve.paste"}, {"", "2:ha;;", "solve.again"}, {"", "2:hs;;", "solve.swap"},
		{"", "2:hf;;", "solve.elsewhere"}, {"", "2:hg;;", "solve.point"}, {"", "2:hr;;", "solve.reverse"},
		{"", "2:s:ask", "stats.ask"}, {"", "2:s:delete", "stats.delete"}, {"", "2:s:keep", "stats.keep"},
		{"", "", "unknown"}, {"my secret", "", "unknown"}, {"maze", "my secret", "unknown"},
	} {
		got := ct.NewHandler().Route(commands.Request{Command: tt.command, CustomID: tt.button}).Name
		if got != tt.want {
			t.Errorf("command %q, button %q: got %q, want %q", tt.command, tt.button, got, tt.want)
		}
	}
}

func TestVisibility(t *testing.T) {
	for _, tt := range []struct {
		req  commands.Request
		want commands.Visibility
	}{
		{commands.Request{}, commands.Public},
		{commands.Request{Command: "maze"}, commands.Public},
		{commands.Request{Command: "stats"}, commands.Private},
		{commands.Request{Command: "solve"}, commands.InForm},
		{commands.Request{Command: "solve", Display: commands.Terminal}, commands.Public},
		{commands.Request{Command: "solve", Attachments: make([]commands.Attachment, 1)}, commands.Public},
		{commands.Request{CustomID: "2:R"}, commands.InPlace},
		{commands.Request{CustomID: "unknown"}, commands.Private},
	} {
		if got := ct.NewHandler().Route(tt.req).Visibility; got != tt.want {
			t.Errorf("%+v: got %d, want %d", tt.req, got, tt.want)
		}
	}
}
