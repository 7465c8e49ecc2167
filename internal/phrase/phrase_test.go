package phrase

import (
	"strings"
	"testing"
)

func TestBothSpellings(t *testing.T) {
	for _, c := range []struct {
		text            Text
		markdown, plain string
	}{
		{Sprintf("Give %s, not %d.", Option("wall"), 3), "Give `wall`, not 3.", "Give --wall, not 3."},
		{OptionValue("wall", "#"), "`wall:#`", "--wall '#'"},
		{
			Command("maze", OptionValue("size", "21"), OptionValue("fog", "true")),
			"`/maze size:21 fog:true`", "mazebot maze --size 21 --fog",
		},
		{BareCommand("maze", OptionValue("size", "21")), "/maze size:21", "mazebot maze --size 21"},
		{Bold("Solved in %s", Count(2, "press")), "**Solved in 2 presses**", "Solved in 2 presses"},
		{Join([]Text{Option("start"), Option("goal")}, " and "), "`start` and `goal`", "--start and --goal"},
		{Quote("map"), "`map`", `"map"`},
		{Quote("a`\x1b[2J\u202e"), "`a'\ufffd[2J\ufffd`", "\"a'\ufffd[2J\ufffd\""},
		{Quote(strings.Repeat("x", 41)), "`" + strings.Repeat("x", 40) + "…`", `"` + strings.Repeat("x", 40) + `…"`},
		{Name("*Ann* <@1>\n"), `\*Ann\* \<\@1\>` + "\ufffd", "*Ann* <@1>\ufffd"},
	} {
		if want := (Text{c.markdown, c.plain}); c.text != want {
			t.Errorf("got %#v, want %#v", c.text, want)
		}
	}
}
