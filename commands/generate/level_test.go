package generate_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"mazebot/commands"
	ct "mazebot/internal/testkit/commandtest"
	"mazebot/internal/testkit/mazetest"
	"mazebot/maze"
)

// The size that a level picks is part of a recipe that gives none, so it never changes.
func TestLevelReplies(t *testing.T) {
	uses := []string{
		"maze level:medium ends:centre", "maze level:hard width:14 fog:true", "maze level:easy format:gif",
		"maze level:easy shape:heart format:text solution:true", "maze level:easy word:Christopher format:json",
		"maze level:hard loops:5", "maze level:hard algorithm:backtracker", "maze level:hard ends:farthest",
		"maze level:hard size:203", "maze level:hard shape:star size:203", "maze shape:circle fog:true",
		"maze shape:heart size:103 fog:true", "maze shape:hexagon format:text",
		"worksheet level:easy count:2", "worksheet level:medium rising:true count:3 shape:circle",
	}
	for _, shape := range []string{"", " shape:circle", " word:Al", " stencil:ring.png"} {
		for _, level := range maze.Levels() {
			uses = append(uses, fmt.Sprint("maze format:json level:", level, shape))
		}
	}
	goldenReplies(t, "levels.txt", uses...)
}

func TestHarderClimbsToTheLargestExpertMazeThatCanBePlayed(t *testing.T) {
	for options, want := range map[string]string{
		"fog:true": "hard 35×35, expert 61×61, expert 81×81, expert 101×101",
		"size:9 fog:true algorithm:backtracker": "medium 21×21, hard 35×35, expert 61×61, " +
			"expert 81×81, expert 101×101",
		"size:91 fog:true loops:9 ends:farthest": "expert 91×91, expert 101×101",
		"shape:star fog:true":                    "expert star, size 91, expert star, size 101",
		"size:203 format:text":                   "",
	} {
		h := ct.NewHandler()
		var got []string
		for r := ct.Answer(t, h, ct.Typed("maze "+options)); r.Buttons[0][len(r.Buttons[0])-1].Label == "Harder"; {
			r = ct.Press(t, h, r, "Harder")
			first, _, _ := strings.Cut(r.Text, "\n")
			got = append(got, strings.TrimPrefix(first, "**Fog maze** · "))
		}
		if strings.Join(got, ", ") != want {
			t.Errorf("%s gave %q", options, got)
		}
	}
}

func TestEachKindInTheMenuIsItsCommand(t *testing.T) {
	h := ct.NewHandler()
	menu := ct.Answer(t, h, ct.Typed("maze size:9 level:expert loops:0 theme:print")).Menu
	typed := []string{
		"maze level:expert theme:print shape:circle", "maze level:expert theme:print shape:heart",
		"maze level:expert fog:true", "ice level:hard", "maze level:expert theme:print format:pdf",
	}
	for i, item := range menu.Items {
		got := ct.Answer(t, h, commands.Request{CustomID: menu.ID, Picked: []string{item.Value}})
		if want := ct.Answer(t, h, ct.Typed(typed[i])); !sameReply(got, want) {
			t.Errorf("%s gave\n%s\nwant\n%s", item.Label, got.Content(), want.Content())
		}
	}
}

func TestALevelsPostIsPlayedAndSolvedAsTheSameMaze(t *testing.T) {
	h := ct.NewHandler()
	for _, options := range []string{"level:medium", "level:easy shape:heart", "level:easy word:Bo"} {
		post := ct.Answer(t, h, ct.Typed("maze format:text "+options))
		board := ct.Press(t, h, post, "Play")
		walls := strings.ReplaceAll(mazetest.Format(ct.GameOf(t, board).Maze), "/", "\n") + "\n"
		if walls != string(post.Files[0].Data) {
			t.Errorf("%s is played in\n%s", options, walls)
		}
		if end := ct.Finish(t, h, board); !strings.Contains(end.Text, "You finished") {
			t.Errorf("%s ended with %s", options, end.Text)
		}
		_, steps, _ := strings.Cut(strings.Split(post.Text, "\n")[0], "takes ")
		if solved := ct.Answer(t, h, ct.Typed("solve", walls)); !strings.Contains(solved.Text, "Solved in "+steps) {
			t.Errorf("%s takes %s, but: %s", options, steps, solved.Text)
		}
		byMenu := ct.Answer(t, h, commands.Request{Command: "Solve maze", Text: post.Content()})
		if byButton := ct.Press(t, h, post, "Solution"); !strings.HasPrefix(byMenu.Text, byButton.Text) {
			t.Errorf("%s: Solve maze says %s, and Solution %s", options, byMenu.Text, byButton.Text)
		}
	}
}

func TestRisingLevelsGetSmoothlyHarder(t *testing.T) {
	for i, options := range []string{"level:medium count:6", "level:expert", "level:hard count:30", "level:easy"} {
		t.Run(options, func(t *testing.T) {
			mazetest.Sample(t, i == 0)
			files, _ := remade(t, "rising:true "+options)
			var efforts []float64
			for _, file := range files {
				var saved struct{ Grid [][]int }
				if err := json.Unmarshal([]byte(`{"start"`+file), &saved); err != nil {
					t.Fatal(err)
				}
				size := len(saved.Grid)
				m := maze.New(size, size, func(p maze.Point) bool { return saved.Grid[p.Row][p.Col] == 1 })
				tree := mazetest.GridTree(m, mazetest.Between(0, 1, size-1, size-2))
				efforts = append(efforts, tree.Measure(2).Effort)
			}
			for i, effort := range efforts[1:] {
				if growth := effort / efforts[i]; growth < 0.99 || growth > 1.5 {
					t.Errorf("the efforts are %.1f", efforts)
				}
			}
			if slices.Max(efforts) < 1.5*efforts[0] {
				t.Errorf("the efforts hardly rise: %.1f", efforts)
			}
		})
	}
}

func TestAStencilIsPlayedFromTheFileOnEachMessage(t *testing.T) {
	h := ct.NewHandler()
	press := func(on commands.Reply, face string) commands.Reply {
		return ct.Answer(t, h, ct.Carrying(ct.PressOf(t, on, face), on))
	}
	post := ct.Answer(t, h, typed("maze level:easy stencil:ring.png"))
	g, err := post.Puzzle.Begin(ct.Noon)
	if err != nil {
		t.Fatal(err)
	}
	board := press(post, "Play")
	if r := ct.Press(t, h, board, "Give up"); !strings.Contains(r.Text, "file is gone") {
		t.Errorf("without its file, a board said %s", r.Text)
	}
	for _, d := range g.BestWay() {
		board = press(board, ct.Arrows[d])
	}
	result, _ := ct.FollowUp(board)
	for want, r := range map[string]commands.Reply{
		"finished** an easy stencil maze": board, "**Your maze**": press(result, "Play"),
		"easy stencil": press(board, "Next"), "medium stencil": press(board, "Harder"),
	} {
		if !strings.Contains(r.Text, want) {
			t.Errorf("got %s, want %s", r.Text, want)
		}
	}
}

func TestPrintedAndFogKeepTheShape(t *testing.T) {
	h := ct.NewHandler()
	for _, c := range []struct{ posted, picked, want string }{
		{"shape:circle size:301", "printed", "circle, size 41"},
		{"shape:circle", "fog", "**Fog maze** · 21×21"},
		{"shape:heart size:201 theme:dark", "fog", "**Fog maze** · heart, size 51"},
		{"word:Bo level:easy", "printed", "easy `Bo`"},
		{"word:Bo", "heart", "heart, size 51"},
		{"stencil:ring.png", "printed", "stencil, size 81"},
		{"stencil:ring.png", "fog", "**Fog maze** · stencil"},
		{"stencil:ring.png", "circle", "circle, size 41"},
		{"stencil:ring.png", "ice", "**Ice maze**"},
		{"size:9", "printed", "21×21"},
	} {
		post := ct.Answer(t, h, typed("maze "+c.posted))
		pick := commands.Request{CustomID: post.Menu.ID, Picked: []string{c.picked}}
		if got := ct.Answer(t, h, ct.Carrying(pick, post)); !strings.Contains(got.Text, c.want) {
			t.Errorf("%s under %s gave %s", c.picked, c.posted, got.Text)
		}
	}
}

func TestAHarderWordStillFitsThePage(t *testing.T) {
	h := ct.NewHandler()
	post := ct.Answer(t, h, ct.Typed("maze word:Wolfgang-Uwe level:hard paper:a4"))
	if got := ct.Press(t, h, post, "Harder"); !strings.Contains(got.Text, "expert `Wolfgang-Uwe`, size 301") {
		t.Errorf("%s\nled to\n%s", post.Text, got.Text)
	}
}
