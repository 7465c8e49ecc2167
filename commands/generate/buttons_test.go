package generate_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"mazebot/commands"
	ct "mazebot/internal/testkit/commandtest"
)

func idOf(t *testing.T, r commands.Reply, label string) string {
	t.Helper()
	i := slices.IndexFunc(r.Buttons[0], func(b commands.Button) bool { return b.Label == label })
	if i < 0 {
		t.Fatalf("no %s button on %s", label, r.Text)
	}
	return r.Buttons[0][i].ID
}

func sameReply(a, b commands.Reply) bool {
	return a.Content() == b.Content() && a.Visibility == b.Visibility && slices.Equal(a.Buttons[0], b.Buttons[0]) &&
		slices.EqualFunc(a.Files, b.Files, func(a, b commands.File) bool { return bytes.Equal(a.Data, b.Data) })
}

// Posted buttons hold these IDs: they must go on meaning the same.
func TestAnotherKeepsEveryOptionButTheSeed(t *testing.T) {
	restarted := ct.Seeded(99)
	for options, ids := range map[string][]string{ // the first is written today
		"size:21": {"3:a,,21,21,,,prim,,,,,,,,,,,,", "2:ma,21,21,,prim,,,,,,,,"},
		"width:9 height:7 loops:5 ends:centre fog:true": {
			"3:a,,9,7,,,prim,5,centre,,,,,,true,,,,", "2:ma,9,7,,prim,5,centre,,,,true,,",
		},
		"size:11 algorithm:backtracker loops:100 ends:farthest " +
			"format:pdf style:blocks solution:true count:2 paper:letter": {
			"3:a,,11,11,,,backtracker,100,farthest,pdf,blocks,,,true,,2,letter,,",
			"2:ma,11,11,,backtracker,100,farthest,pdf,blocks,true,,2,letter",
		},
		"level:easy theme:print thickness:thick": {"3:a,,13,13,easy,,,,,,,print,thick,,,,,,"},
	} {
		if got := idOf(t, ct.Answer(t, ct.NewHandler(), ct.Typed("maze seed:5 "+options)), "Another"); got != ids[0] {
			t.Errorf("%s: the ID is %s, want %s", options, got, ids[0])
		}
		want := ct.Answer(t, restarted, ct.Typed("maze seed:99 "+options))
		for _, id := range ids {
			if got := ct.Answer(t, restarted, commands.Request{CustomID: id}); !sameReply(got, want) {
				t.Errorf("%s gave\n%s\nwant\n%s", id, got.Content(), want.Content())
			}
		}
	}
}

func TestSolutionShowsTheSameMaze(t *testing.T) {
	for options, ids := range map[string][]string{
		"maze size:15 seed:3 loops:40 ends:farthest style:lines": {
			"3:s,,15,15,,3,prim,40,farthest,,lines,,,,,,,,", "2:ms,15,15,3,prim,40,farthest,,lines,,,,",
		},
		"maze level:medium seed:3 theme:print thickness:thick": {"3:s,,21,21,medium,3,,,,,lines,print,thick,,,,,,"},
	} {
		h := ct.NewHandler()
		if got := idOf(t, ct.Answer(t, h, ct.Typed(options)), "Solution"); got != ids[0] {
			t.Errorf("the ID is %s, want %s", got, ids[0])
		}
		want := ct.Answer(t, h, ct.Typed(options+" solution:true"))
		for _, id := range ids {
			got := ct.Answer(t, h, commands.Request{CustomID: id})
			if got.Visibility != commands.Private || !bytes.Equal(got.Files[0].Data, want.Files[0].Data) {
				t.Errorf("%s gave another picture, or a public one: %s", id, got.Text)
			}
		}
	}
}

func TestDamagedMazeButtons(t *testing.T) {
	for _, id := range []string{
		"2:ma,", "2:ma,21,21", "2:ma,9999,21,,prim,,,,,,,,", "2:ma,21,21,,prim,,,,,,,,,",
		"2:ms,21,21,,prim,,,,,,,,", "1:Bg", "3:h,", "3:s,,21,21,,,prim,,,,,,,,,,,,", "3:k,,,,,,,,,,,,,,,,,,",
	} {
		if r := ct.Answer(t, ct.NewHandler(), commands.Request{CustomID: id}); !strings.Contains(r.Text, "damaged") {
			t.Errorf("%s: %s", id, r.Text)
		}
	}
}

func TestHarderAfterAListingShowsAMaze(t *testing.T) {
	h := ct.NewHandler()
	got := ct.Press(t, h, ct.Answer(t, h, ct.Typed("maze size:7 format:steps")), "Harder")
	if !strings.HasPrefix(got.Text, "**Maze** · medium") {
		t.Error(got.Content())
	}
}

func TestAMazeWithoutItsFilesKeepsItsTextAndMenu(t *testing.T) {
	posted := ct.Answer(t, ct.NewHandler(), ct.Typed("maze size:21"))
	if got := posted.TextOnly("of a test"); got.Text != posted.Text || got.Menu == nil || got.Grid == "" {
		t.Error(got.Content())
	}
}
