package check_test

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"mazebot/commands"
	ct "mazebot/internal/testkit/commandtest"
	"mazebot/internal/testkit/mazetest"
	pt "mazebot/internal/testkit/picturetest"
	"mazebot/maze"
)

func TestCheckReplies(t *testing.T) {
	const rows = "10111/10001/10101/10001/11101"
	var out strings.Builder
	for _, c := range [][2]string{
		{"", "DRRDDD"}, {"", "DDDUURRDDD"}, {"", "DDR"}, {"format:emoji", "12111/12221/10101/10021/11121"},
		{"diagonal:true", "1,0 2,1 3,2 3,3 3,4"}, {"", "hello"},
	} {
		ct.Transcribe(&out, "/check "+c[0]+" "+c[1], ct.Answer(t, ct.NewHandler(), ct.CheckRequest(c[0], rows, c[1])))
	}
	mazetest.GoldenText(t, "check.txt", out.String())
}

func TestAltTextDescribesWhatIsDrawnOfARightAnswer(t *testing.T) {
	for _, c := range []struct{ rows, answer, want string }{
		{"10111/10001/10101/10001/11101", "DRRDDD", "A blue route joins them in 6 steps."},
		{"10111/10001/11111/10001/11101", "no path", "the goal at 4,3."},
	} {
		r := ct.Answer(t, ct.NewHandler(), ct.CheckRequest("format:png", c.rows, c.answer))
		if len(r.Files) != 1 {
			t.Fatalf("%s: no picture with %q", c.answer, r.Text)
		}
		if got := r.Files[0].Description; !strings.HasSuffix(got, c.want) {
			t.Errorf("%s: got %q, want it to end with %q", c.answer, got, c.want)
		}
	}
}

// solvedAs returns the text that /solve writes in a terminal.
func solvedAs(t *rapid.T, options, mapText string) (string, *commands.Result) {
	req := ct.Typed("solve "+options, mapText)
	req.Display = commands.Terminal
	reply, err := ct.NewHandler().Handle(t.Context(), req)
	if err != nil {
		t.Fatal(err)
	}
	if len(reply.Files) > 0 {
		return string(reply.Files[0].Data), reply.Result
	}
	return reply.Grid, reply.Result
}

func isRight(t *rapid.T, options, mapText, answerText string) bool {
	req := ct.CheckRequest(options, mapText, answerText)
	req.Display = commands.ResultOnly
	reply, err := ct.NewHandler().Handle(t.Context(), req)
	return err == nil && reply.Verdict.Fault == ""
}

func TestCheckAcceptsWhatSolveWrites(t *testing.T) {
	mazetest.Check(t, func(t *rapid.T) {
		m, ends := mazetest.Field(t, 9)
		rules := fmt.Sprintf("start:%v goal:%v diagonal:%v", ends.Start, ends.Goals[0],
			rapid.Bool().Draw(t, "diagonal"))
		rows := mazetest.Format(m)
		if strings.Contains(rows, "1") {
			rules += " wall:1"
		}
		method := rapid.SampledFrom(commands.Choices(maze.Methods())).Draw(t, "method")
		for _, format := range []string{"", "format:text", "format:emoji", "format:steps", "format:json"} {
			if text, _ := solvedAs(t, rules+" method:"+method+" "+format, rows); !isRight(t, rules, rows, text) {
				t.Fatalf("%s on %s: not accepted:\n%s", rules, rows, text)
			}
		}
	})
}

func TestCheckAcceptsOurPictures(t *testing.T) {
	for _, size := range []int{5, 21, 45, 131} {
		rows := mazetest.Format(mazetest.Generate(t, mazetest.Square(size, 1)))
		for _, options := range []string{"", "style:lines", "diagonal:true"} {
			solved := ct.Answer(t, ct.NewHandler(), ct.Typed("solve method:stack "+options, rows))
			req := ct.CheckRequest(strings.TrimPrefix(options, "style:lines"), rows, "")
			req.Attachments[0].Open = ct.File("", string(solved.Files[0].Data)).Open
			if got := ct.Answer(t, ct.NewHandler(), req); !strings.HasPrefix(got.Text, "**Right**") {
				t.Errorf("size %d %s: %s", size, options, got.Text)
			}
		}
	}
}

func TestCheckGivesNoVerdictOnAPictureThatItCannotJudge(t *testing.T) {
	rows := mazetest.Format(mazetest.Generate(t, mazetest.Square(15, 1)))
	for _, req := range []commands.Request{
		ct.Typed("solve format:gif", rows), ct.Typed("solve format:svg", rows), ct.Typed("maze size:15 seed:1"),
	} {
		picture := ct.Answer(t, ct.NewHandler(), req).Files[0]
		checking := ct.CheckRequest("", rows, "")
		checking.Attachments[0].Open = ct.File("", string(picture.Data)).Open
		got := ct.Answer(t, ct.NewHandler(), checking)
		if got.Verdict != nil || !strings.Contains(got.Text, "No line") && !strings.Contains(got.Text, "SVG") {
			t.Errorf("%s: %s", picture.Name, got.Text)
		}
	}
}

func TestCheckRejectsOneChangedSquare(t *testing.T) {
	mazetest.Check(t, func(t *rapid.T) {
		rows := mazetest.Format(mazetest.Generate(t, mazetest.Recipe(t, 5, 15)))
		method := rapid.SampledFrom(commands.Choices(maze.Methods())).Draw(t, "method")
		text, result := solvedAs(t, "format:text method:"+method, rows)
		route := result.Route
		step := rapid.IntRange(1, len(route)-2).Draw(t, "step")
		anywhere := maze.Point{
			Row: rapid.IntRange(0, result.Rows-1).Draw(t, "row"), Col: rapid.IntRange(0, result.Cols-1).Draw(t, "col"),
		}
		index := func(p maze.Point) int { return p.Row*(result.Cols+1) + p.Col }
		changed := func(p maze.Point, to string) string { return text[:index(p)] + to + text[index(p)+1:] }

		wrong := []string{changed(route[step], "0"), changed(route[step], "3"), changed(anywhere, "1")}
		if text[index(anywhere)] == '1' && anywhere != route[0] {
			wrong = append(wrong[:2], changed(anywhere, "0"), changed(anywhere, "2"))
		}
		if anywhere != route[step] {
			wrong = append(wrong, fmt.Sprint(slices.Replace(slices.Clone(route), step, step+1, anywhere)))
		}
		if !isRight(t, "", rows, text) || !isRight(t, "", rows, fmt.Sprint(route)) {
			t.Fatal("the unchanged answer was rejected")
		}
		for _, answer := range wrong {
			if isRight(t, "", rows, answer) {
				t.Fatalf("accepted\n%s\nfor\n%s", answer, text)
			}
		}
	})
}

func withMap(t *testing.T, command, file string) commands.Reply {
	t.Helper()
	req := ct.Typed(command)
	req.Attachments = []commands.Attachment{ct.File("map", file)}
	req.Attachments[0].Option = "map"
	return ct.Answer(t, ct.NewHandler(), req)
}

func TestATypedRoute(t *testing.T) {
	const rows = "10111\n10001\n10101\n10001\n11101"
	var out strings.Builder
	for _, options := range []string{
		"route:DRRDDD", "route:0,1;1,1;1,2;2,2 public:true", "", "route:DDDRRD method:stack",
	} {
		ct.Transcribe(&out, "/check "+options, withMap(t, "check "+options, rows))
	}
	ct.Transcribe(&out, "/check with two answers", ct.Answer(t, ct.NewHandler(), ct.CheckRequest("route:D", rows, "D")))
	mazetest.GoldenText(t, "typed.txt", out.String())
	if got := withMap(t, "check route:"+strings.Repeat("DU", 2000), rows); !strings.Contains(got.Text, "cut off") {
		t.Errorf("a route that fills its box: %s", got.Text)
	}
}

func TestTheFormKeepsItsOptions(t *testing.T) {
	for options, want := range map[string]commands.Visibility{"": commands.Private, "public:true": commands.Public} {
		form := ct.Answer(t, ct.NewHandler(), ct.Typed("check wall:0 route:RD "+options)).Form
		if form == nil || len(form.Fields) != 2 || form.Fields[1].Value != "RD" {
			t.Fatalf("got the form %+v", form)
		}
		boxes := map[string]string{"map": "110\n010\n011", "answer": "RDDR"}
		submit := commands.Request{CustomID: form.ID, Options: boxes}
		got := ct.Answer(t, ct.NewHandler(), submit)
		if !strings.HasPrefix(got.Text, "**Right** · 4 steps") || got.Visibility != want ||
			ct.NewHandler().Route(submit).Visibility != want {
			t.Errorf("%q: %s, placed %v", options, got.Text, got.Visibility)
		}
	}
}

func TestAPhotographComesBackMarked(t *testing.T) {
	pt.Slow(t)
	r := mazetest.Square(13, 1)
	sheet := pt.Sheet{Maze: mazetest.Generate(t, r), Ends: r.Ends(), Pen: color.RGBA{25, 40, 150, 255}}
	route := mazetest.Solve(t, sheet.Maze, maze.Shortest, sheet.Ends).Route
	camera := pt.Camera{Size: image.Pt(750, 1000), Turn: 8, Tilt: 15, Grain: 4}
	var out strings.Builder
	for _, lines := range [][][]maze.Point{{route}, {route[:10]}, {route[4:12]}, nil} {
		sheet.Lines = lines
		photo := pt.File(camera.Photograph(sheet.Image()), 85)
		marked := withMap(t, "check", photo)
		ct.Transcribe(&out, "/check", marked)

		solved := withMap(t, "solve", photo)
		row := solved.Buttons[len(solved.Buttons)-1]
		button := row[len(row)-1]
		if isOffered := button.Label == "Check the drawn route"; isOffered != (marked.Verdict != nil) {
			t.Errorf("/solve offers %q for %s", button.Label, marked.Text)
		} else if isOffered {
			press := commands.Request{CustomID: button.ID}
			for _, file := range solved.Files {
				press.Attachments = append(press.Attachments, ct.File(file.Name, string(file.Data)))
			}
			got := ct.Answer(t, ct.NewHandler(), press)
			if got.Text != marked.Text || got.Visibility != commands.Private {
				t.Errorf("the button gives %s, and the command %s", got.Text, marked.Text)
			}
		}
	}
	mazetest.GoldenText(t, "photo.txt", out.String())
}
