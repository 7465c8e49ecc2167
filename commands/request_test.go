package commands

import "testing"

func TestFeature(t *testing.T) {
	for _, tt := range []struct{ command, button, want string }{
		{"maze", "", "maze"}, {"Solve maze", "", "Solve maze"},
		{"", "2:Pabc", "play.begin"}, {"", "1:AAAA", "play.move"}, {"", "2:Labc", "play.move"},
		{"", "2:Gabc", "play.giveup"}, {"", "2:Tabc", "play.again"},
		{"", "2:ma,21", "maze.another"}, {"", "2:ms,21", "maze.solution"}, {"", "1:BgAA", "maze.solution"},
		{"", "2:hp;;my wall", "solve.paste"}, {"", "2:ha;;", "solve.again"}, {"", "2:hs;;", "solve.swap"},
		{"", "2:s:ask", "stats.ask"}, {"", "2:s:delete", "stats.delete"}, {"", "2:s:keep", "stats.keep"},
		{"", "", "unknown"}, {"my secret", "", "unknown"}, {"maze", "my secret", "unknown"},
	} {
		if got := (Request{Command: tt.command, Button: tt.button}).Feature(); got != tt.want {
			t.Errorf("command %q, button %q: got %q, want %q", tt.command, tt.button, got, tt.want)
		}
	}
}

func TestPlacement(t *testing.T) {
	for _, tt := range []struct {
		req  Request
		want Placement
	}{
		{Request{}, Public}, {Request{Command: "maze"}, Public}, {Request{Command: "stats"}, Private},
		{Request{Command: "solve"}, InForm}, {Request{Command: "solve", Display: Terminal}, Public},
		{Request{Command: "solve", Attachments: make([]Attachment, 1)}, Public},
		{Request{Button: "2:R"}, InPlace}, {Request{Button: "unknown"}, Private},
	} {
		if got := tt.req.Placement(); got != tt.want {
			t.Errorf("%+v: got %d, want %d", tt.req, got, tt.want)
		}
	}
}
