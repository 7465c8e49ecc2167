package commands

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"mazebot/internal/discordtest"
	"mazebot/internal/mazetest"
	"mazebot/internal/phrase"
)

var noon = time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC)

func newTestHandler() *Handler {
	return NewHandler(func() time.Time { return noon }, func() uint32 { return 1 })
}

func file(name, text string) Attachment {
	open := func(context.Context) (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(text)), nil }
	return Attachment{Name: name, Size: int64(len(text)), Open: open}
}

// typed makes a request of "maze size:21", with a map whose rows are separated by slashes.
func typed(command string, rows ...string) Request {
	name, options, _ := strings.Cut(command, " ")
	req := Request{Command: name, Options: parseOptions(options), Member: "42", Name: "Ada"}
	for _, text := range rows {
		req.Attachments = append(req.Attachments, file("map.txt", strings.ReplaceAll(text, "/", "\n")))
	}
	return req
}

// answer handles a request as a front end does, and holds the reply to Discord's limits.
func answer(t mazetest.Failer, h *Handler, req Request) Reply {
	t.Helper()
	reply, err := h.Handle(context.Background(), req)
	if _, refused := errors.AsType[*Refusal](err); refused {
		reply = ErrorReply(err)
	} else if err != nil {
		t.Fatal(err)
	}
	if err := seen(reply).Check(); err != nil && reply.Form == nil {
		t.Fatal(err, "\n", reply.Content())
	}
	return reply
}

func seen(r Reply) discordtest.Message {
	m := discordtest.Message{Content: r.Content()}
	for _, f := range r.Files {
		m.Files = append(m.Files, discordtest.File{Name: f.Name, Description: f.Description, Data: f.Data})
	}
	for _, buttons := range r.Buttons {
		var row []discordtest.Button
		for _, b := range buttons {
			button := discordtest.Button{ID: b.ID, Label: b.Label, Disabled: b.Disabled}
			button.Emoji.Name = b.Emoji
			row = append(row, button)
		}
		m.Buttons = append(m.Buttons, row)
	}
	return m
}

// transcribe writes a reply for a golden file.
func transcribe(w io.Writer, title string, r Reply) {
	placement := []string{"public", "private", "in place", "form"}[r.Placement]
	fmt.Fprintf(w, "=== %s (%s)\n%s\n", title, placement, r.Content())
	for _, f := range r.Files {
		fmt.Fprintf(w, "[%s] %s\n", f.Name, f.Description)
		if strings.HasSuffix(f.Name, ".txt") {
			fmt.Fprint(w, string(f.Data))
		}
	}
	for _, row := range r.Buttons {
		var faces []string
		for _, b := range row {
			faces = append(faces, "("+b.Label+b.Emoji+map[bool]string{true: " off"}[b.Disabled]+")")
		}
		fmt.Fprintln(w, strings.Join(faces, " "))
	}
	if next, ok := followUp(r); ok {
		transcribe(w, "follow-up", next)
	}
}

func followUp(r Reply) (Reply, bool) {
	if r.FollowUp == nil {
		return Reply{}, false
	}
	return r.FollowUp()
}

func announces(r Reply) bool {
	_, ok := followUp(r)
	return ok
}

// goldenReplies holds the replies to commands, each followed by its maps, against a golden file.
func goldenReplies(t *testing.T, name string, commands [][]string) {
	t.Helper()
	var out strings.Builder
	for _, c := range commands {
		transcribe(&out, "/"+c[0], answer(t, newTestHandler(), typed(c[0], c[1:]...)))
	}
	mazetest.GoldenText(t, name, out.String())
}

func TestHelpReplies(t *testing.T) { goldenReplies(t, "help.txt", [][]string{{"help"}, {"dance"}}) }

func TestNoButtonPrefixHidesAnother(t *testing.T) {
	var prefixes []string
	for _, kind := range buttonKinds() {
		prefixes = append(prefixes, kind.prefix)
	}
	slices.Sort(prefixes)
	for i, prefix := range prefixes[1:] {
		if strings.HasPrefix(prefix, prefixes[i]) {
			t.Errorf("%q hides %q", prefixes[i], prefix)
		}
	}
}

func TestManyNotesDoNotCutOffAnEmojiGrid(t *testing.T) {
	r := answer(t, newTestHandler(), typed("maze size:13"))
	for range 12 {
		r.note("Took `1` as wall (`wall:0` swaps).")
	}
	if err := seen(r).Check(); err != nil {
		t.Error(err)
	}
}

func TestLongNotesDoNotOverfillAMessage(t *testing.T) {
	rows := mazetest.Format(mazetest.Generate(t, mazetest.Square(maxFencedEmoji, 1)))
	for _, req := range []Request{
		typed("solve format:emoji", rows), typed("solve", rows),
		typed("solve format:steps start:0,0 goal:0,39", strings.Repeat("0", maxStepsInMessage)),
	} {
		r := answer(t, newTestHandler(), req)
		for range 8 {
			r.note("%s", strings.Repeat("A long note. ", 12))
		}
		r = r.TextOnly("I may not attach files here")
		content := r.Content()
		if err := seen(r).Check(); err != nil || r.Grid == "" || !strings.Contains(content, r.Grid) ||
			!strings.Contains(content, "Left out") || !strings.HasSuffix(content, " did not fit.") {
			t.Errorf("%v in\n%s", err, content)
		}
	}
}

func TestWhatIsHeavy(t *testing.T) {
	picture := string(answer(t, newTestHandler(), typed("maze size:15")).Files[0].Data)
	edge := strings.Repeat("#", 1000)
	ragged := edge + strings.Repeat("/# #", 300) + "/" + edge
	withPicture := typed("solve")
	withPicture.Attachments = []Attachment{file("maze.txt", picture)}
	for _, tt := range []struct {
		req   Request
		heavy bool
	}{
		{typed("maze size:499"), false}, {typed("maze size:501"), true}, {typed("maze size:5 format:gif"), true},
		{typed("solve", "00/00"), false}, {typed("solve format:gif", "00/00"), true},
		{typed("solve start:1,1 goal:2,1", ragged), true}, {withPicture, true},
		{typed("maze size:201 ends:farthest"), false}, {typed("maze size:101 ends:farthest loops:9"), false},
		{typed("maze size:201 ends:farthest loops:9"), true}, {typed("maze format:pdf"), false},
		{typed("maze size:201 ends:farthest loops:9 format:pdf"), true},
		{checkRequest("", "00/00", "RD"), false}, {checkRequest("", "00/00", strings.Repeat("0,0 0,1 ", 2000)), true},
	} {
		tt.req.Admit = func(context.Context) error { return phrase.Refuse("busy") }
		if got := answer(t, newTestHandler(), tt.req).Text; (got == "busy") != tt.heavy {
			t.Errorf("/%s %v: %s", tt.req.Command, tt.req.Options, got)
		}
	}
}

func TestSolveMazeOnOurOwnReplies(t *testing.T) {
	h := newTestHandler()
	const want = "**Solved in 26 steps** · 11×11 · from 0,1 to 10,9"
	text := string(answer(t, h, typed("maze size:11 seed:824443581 format:text")).Files[0].Data)
	for _, format := range []string{"emoji", "png", "text", "gif"} {
		for _, req := range []Request{
			typed("maze size:11 seed:824443581 format:" + format), typed("solve method:stack format:"+format, text),
		} {
			posted := answer(t, h, req)
			again := Request{Command: "Solve maze", Text: posted.Content()}
			for _, f := range posted.Files {
				again.Attachments = append(again.Attachments, file(f.Name, string(f.Data)))
			}
			if got := answer(t, h, again).Text; got != want {
				t.Errorf("/%s format:%s: %s", req.Command, format, got)
			}
		}
	}
	fog := answer(t, h, typed("maze fog:true"))
	for _, hidden := range []Reply{fog, press(t, h, fog, "Play")} {
		if r := answer(t, h, Request{Command: "Solve maze", Text: hidden.Content()}); r.Placement != Private {
			t.Errorf("a maze in fog was solved: %s", r.Text)
		}
	}
}
