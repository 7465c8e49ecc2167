package check_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"io"
	"slices"
	"strings"
	"testing"

	"mazebot/commands"
	"mazebot/internal/phrase"
	ct "mazebot/internal/testkit/commandtest"
	"mazebot/internal/testkit/mazetest"
	pt "mazebot/internal/testkit/picturetest"
	"mazebot/maze"
)

// sheetPhoto returns a photo of a sheet with so many tenths of its route drawn.
func sheetPhoto(t *testing.T, tenths int) string {
	recipe := mazetest.Square(13, 1)
	sheet := pt.Sheet{Maze: mazetest.Generate(t, recipe), Ends: recipe.Ends(), Pen: color.Gray{90}}
	route := mazetest.Solve(t, sheet.Maze, maze.Shortest, sheet.Ends).Route
	sheet.Lines = append(sheet.Lines, route[:len(route)*tenths/10])
	return pt.File(pt.Camera{Size: image.Pt(600, 800), Turn: 8, Grain: 4}.Photograph(sheet.Image()), 85)
}

func batchOf(mapText string, texts ...string) commands.Request {
	req := commands.Request{Command: "check", Display: commands.ResultOnly, Batch: new(commands.Batch)}
	if mapText != "" {
		req.Attachments = []commands.Attachment{ct.File("map", mapText)}
	}
	for i, text := range texts {
		req.Batch.Add(ct.File(fmt.Sprint(i), text), true)
	}
	return req
}

const ring = "10111\n10001\n10101\n10001\n11101"

func TestEachMarkIsWhatCheckSaysOfItsFileAlone(t *testing.T) {
	const heic = "\x00\x00\x00\x18ftypheic\x00\x00\x00\x00"
	right, wrong, blank := sheetPhoto(t, 10), sheetPhoto(t, 5), sheetPhoto(t, 0)
	for _, tt := range []struct {
		mapText string
		files   []string
		totals  string
	}{
		{
			ring, []string{"DRRDDD", "DDDUURRDDD", "DDR", "hello", "", heic, "1*111\n1***1\n1*1*1\n1*0*1\n11101"},
			"7 files · 3 right · 1 wrong · 3 refused",
		},
		{"S1\n1E", []string{"no path", "RD"}, "2 files · 1 right · 1 wrong · 0 refused"},
		{"", []string{right, wrong, blank, heic, right[:2000], ring}, "6 files · 1 right · 1 wrong · 4 refused"},
		{blank, []string{right, wrong, right, "no path"}, "4 files · 2 right · 2 wrong · 0 refused"},
	} {
		req := batchOf(tt.mapText, tt.files...)
		all, err := ct.NewHandler().Handle(t.Context(), req)
		if err != nil || all.Text != tt.totals {
			t.Fatalf("got %q and %v, want %q", all.Text, err, tt.totals)
		}
		for i, m := range all.Marks {
			one := req
			one.Batch, one.Attachments = nil, append(slices.Clone(req.Attachments), req.Batch.Files[i])
			alone, err := ct.NewHandler().Handle(t.Context(), one)
			said, same := alone.Text, false
			if err != nil {
				said = phrase.PlainError(err).Error()
				same = m.Outcome == commands.Refused && m.Detail.Plain == said
			} else {
				same = strings.HasPrefix(strings.ToLower(said), m.Outcome) && strings.Contains(said, m.Detail.Plain) &&
					strings.Contains(said, " · "+m.Steps+" step") == (m.Steps != "")
			}
			if !same || m.File != fmt.Sprint(i) {
				t.Errorf("file %d is %+v, but alone: %s", i, m, said)
			}
		}
	}
}

func TestARowSaysWhereItsAnswerPartsFromTheSearch(t *testing.T) {
	req := batchOf(ring, "DRRDDD", "DDDRRD")
	req.Options = map[string]string{"method": "dfs"}
	marks := ct.Answer(t, ct.NewHandler(), req).Marks
	for i, want := range []string{"The route is the one that the dfs search finds", "The route leaves that of"} {
		if !strings.HasPrefix(marks[i].Detail.Plain, want) {
			t.Errorf("file %d: %s", i, marks[i].Detail.Plain)
		}
	}
}

func TestABadMapIsRefusedOnce(t *testing.T) {
	if _, err := ct.NewHandler().Handle(t.Context(), batchOf("hello", "RD", "RD")); err == nil {
		t.Error("each answer was blamed for it")
	}
}

func TestAFileThatFailsStopsNoOther(t *testing.T) {
	req := batchOf(ring, "", "", "", "DRRDDD")
	req.Batch.Files[0].Open = func(context.Context) (io.ReadCloser, error) { panic("at /a/private/path") }
	req.Batch.Files[1].Open = func(context.Context) (io.ReadCloser, error) { return nil, errors.New("private") }
	req.Batch.Files[2].Size = commands.MaxAttachment + 1
	r := ct.Answer(t, ct.NewHandler(), req)
	for i, want := range []string{"failed on this file", "private", "over the limit of 20 MiB", ""} {
		if detail := r.Marks[i].Detail; !strings.Contains(detail.Plain, want) ||
			strings.Contains(detail.Markdown, "private") {
			t.Errorf("file %d: %+v", i, detail)
		}
	}
	if r.Text != "4 files · 1 right · 0 wrong · 3 refused" {
		t.Error(r.Text)
	}
}

func TestABatchThatIsStoppedHasNoTotals(t *testing.T) {
	for _, after := range []int{1, 10, 20} {
		ctx, cancel := context.WithCancel(t.Context())
		req := batchOf(ring, slices.Repeat([]string{"DRRDDD"}, 20)...)
		req.Progress = func(done, _ int) {
			if done == after {
				cancel()
			}
		}
		if r, err := ct.NewHandler().Handle(ctx, req); !errors.Is(err, context.Canceled) {
			t.Errorf("after %d files: %q, %v", after, r.Text, err)
		}
		cancel()
	}
}

func onMessage(files ...commands.Attachment) commands.Request {
	return commands.Request{Command: "Check mazes", Attachments: files}
}

func TestCheckMazes(t *testing.T) {
	req := onMessage(ct.File("anna.JPG", sheetPhoto(t, 10)), ct.File("notes.txt", ring),
		ct.File("@everyone **`ben`**.jpg", sheetPhoto(t, 5)), ct.File("blank.png", sheetPhoto(t, 0)),
		ct.File("cai.heic", "\x00\x00\x00\x18ftypheic"))
	var admitted []int
	req.Admit = func(_ context.Context, pixels int) error {
		admitted = append(admitted, pixels)
		return nil
	}
	r := ct.Answer(t, ct.NewHandler(), req)
	var out strings.Builder
	ct.Transcribe(&out, "Check mazes", r)
	ct.Transcribe(&out, "with no photo", ct.Answer(t, ct.NewHandler(), onMessage(ct.File("notes.txt", ring))))
	req.Admit = func(context.Context, int) error { return phrase.Refuse("busy") }
	ct.Transcribe(&out, "with no admission", ct.Answer(t, ct.NewHandler(), req))
	mazetest.GoldenText(t, "message.txt", out.String())

	if _, err := jpeg.Decode(bytes.NewReader(r.Files[0].Data)); err != nil {
		t.Error(err)
	}
	if !slices.Equal(admitted, slices.Repeat([]int{600 * 800}, 3)) {
		t.Errorf("asked for %v pixels", admitted)
	}
}

func TestTenLongRefusalsFitInASpoiler(t *testing.T) {
	file := ct.File(strings.Repeat("|", 50)+".png", "")
	file.Open = func(context.Context) (io.ReadCloser, error) { return nil, phrase.Refuse("%0250d", 0) }
	r := ct.Answer(t, ct.NewHandler(), onMessage(slices.Repeat([]commands.Attachment{file}, 11)...))
	if !strings.Contains(r.Content(), "\n10. ") || !strings.Contains(r.Content(), "Passed over") {
		t.Error(r.Content())
	}
	r.Spoiler = true
	if err := ct.Seen(r).Check(); err != nil {
		t.Error(err)
	}
}
