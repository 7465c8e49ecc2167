package solve_test

import (
	"image"
	"strings"
	"testing"

	ct "mazebot/internal/testkit/commandtest"
	"mazebot/internal/testkit/mazetest"
	pt "mazebot/internal/testkit/picturetest"
)

func TestAPhotoIsCalledPerfectButNeverFaulty(t *testing.T) {
	for loops, want := range map[int]bool{0: true, 30: false} {
		recipe := mazetest.Square(13, 1)
		recipe.Loops = loops
		sheet := pt.Sheet{Maze: mazetest.Generate(t, recipe), Ends: recipe.Ends()}
		photo := pt.File(pt.Camera{Size: image.Pt(600, 800), Turn: 8, Grain: 4}.Photograph(sheet.Image()), 85)
		req := ct.Typed("solve")
		req.Attachments = append(req.Attachments, ct.File("photo.jpg", photo))
		text := ct.Answer(t, ct.NewHandler(), req).Text
		if !strings.HasPrefix(text, "**Solved") || strings.Contains(text, "perfect") != want {
			t.Errorf("with loops %d: %s", loops, text)
		}
	}
}

func TestTheLineForAGenerator(t *testing.T) {
	const (
		perfect = "1011111/1000001/1011101/1010001/1110111/1000001/1111101"
		noRim   = "00000/01110/01000/11011/00000"
		nine    = "A perfect maze: 9 rooms, 2 dead ends. It is nearest to `level:easy`."
	)
	set := func(rows string, row, col int, to string) string {
		i := row*(strings.Index(rows, "/")+1) + col
		return rows[:i] + to + rows[i+1:]
	}
	swapped := strings.NewReplacer("0", "1", "1", "0").Replace
	for name, c := range map[string]struct{ options, rows, want string }{
		"perfect":       {"", perfect, nine},
		"by the stack":  {"method:dfs", perfect, nine},
		"0 is wall":     {"", swapped(perfect), nine},
		"no ends":       {"", set(set(perfect, 0, 1, "1"), 6, 5, "1"), "A perfect maze: 9 rooms, 3 dead ends."},
		"no rim":        {"", noRim, "A perfect maze: 9 rooms, 3 dead ends."},
		"an even size":  {"", strings.ReplaceAll(perfect, "/", "1/") + "1/11111011", nine},
		"a loop":        {"", set(perfect, 4, 1, "0"), "Not a perfect maze: 1 loop, closed at 5,2."},
		"a sealed room": {"", set(perfect, 5, 2, "1"), "Not a perfect maze: 1 room cannot be reached, at 5,1."},
		"no way": {
			"", set(perfect, 4, 3, "1"), "Not a perfect maze: 3 rooms cannot be reached, the first at 5,1.",
		},
		"no way and no rim": {"", set(noRim, 3, 2, "1"), "Not a perfect maze: 3 rooms cannot be reached"},
		"an exit not dug through": {
			"", strings.ReplaceAll(set(perfect, 6, 5, "1"), "/", "1/") + "1/11111011",
			"Not a perfect maze: the open square at 7,5 cannot be reached.",
		},
		"an open post": {"", set(perfect, 4, 2, "0"), "1 corner post is open, at 4,2."},
		"a filled room": {
			"", set(set(perfect, 5, 1, "1"), 5, 2, "1"),
			"One route joins any two of its 8 open rooms, but 1 room is solid wall, at 5,1.",
		},
		"the wrong wall":  {"", swapped(noRim), ""},
		"the wrong frame": {"", "0000000/0101110/0000010/0111110/0000000", ""},
		"diagonal moves":  {"diagonal:true", perfect, ""},
		"a corridor":      {"", homework + "1101111111", ""},
		"an open field":   {"", "S0000/00000/00100/00000/0000E", ""},
		"ground outside":  {"wall:1", "000000000/0" + strings.ReplaceAll(perfect, "/", "0/0") + "0/000000000", ""},
		"ground one side": {"wall:1 start:0,1 goal:6,5", strings.ReplaceAll(perfect, "/", "0/") + "0", ""},
	} {
		text := ct.Answer(t, ct.NewHandler(), ct.Typed("solve "+c.options, c.rows)).Text
		if !strings.HasPrefix(text, "**") || !strings.Contains(text, c.want) ||
			c.want == "" && strings.Contains(text, "perfect") {
			t.Errorf("%s: %s", name, text)
		}
	}
}
