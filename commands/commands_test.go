package commands

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"time"

	"mazebot/internal/discordtest"
	"mazebot/internal/mazetest"
)

var noon = time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC)

func newTestHandler() *Handler {
	return NewHandler(func() time.Time { return noon }, func() uint32 { return 1 })
}

func file(name, text string) Attachment {
	return Attachment{name, int64(len(text)), func(context.Context) (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(text)), nil }}
}

// typed makes a request of "maze size:21", with a map whose rows are parted by slashes.
func typed(command string, rows ...string) Request {
	words := strings.Fields(command)
	req := Request{Command: words[0], Options: map[string]string{}, Member: "42"}
	for _, word := range words[1:] {
		name, value, _ := strings.Cut(word, ":")
		req.Options[name] = value
	}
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
	if err := seen(reply).Check(); err != nil {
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
	fmt.Fprintf(w, "=== %s (%s)\n%s\n", title, []string{"public", "private", "in place"}[r.Placement], r.Content())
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

func TestReplies(t *testing.T) {
	const homework = "1111111111/1111111111/0001111111/1101111111/1101111111/1101111111/1100000011/1101111011/1101111011/"
	var out strings.Builder
	for _, tt := range [][]string{
		{"maze"}, {"maze size:6 seed:0 solution:true"}, {"maze width:15 height:5 format:emoji algorithm:backtracker"},
		{"maze size:33 format:emoji"}, {"maze size:5 format:text"}, {"maze size:103 format:gif"}, {"maze size:9 height:7 fog:true"},
		{"maze fog:true solution:true"}, {"maze fog:true format:png"}, {"maze fog:true size:102"},
		{"maze size:4"}, {"maze size:2002"}, {"maze seed:4294967296"}, {"maze algorithm:`@everyone"}, {"maze colour:red"},
		{"solve method:stack", homework + "1101111111"}, {"solve", homework + "1111111111"},
		{"solve start:0,0 goal:LAST_ROW method:stack format:emoji", "00/01"}, {"solve format:text", "000/111/000"},
		{"solve wall:0 format:gif start:1,0 goal:1,2", "000/111/000"}, {"solve start:0,0", "101/101/101"}, {"solve goal:there", "0"}, {"solve"},
		{"daily"}, {"help"}, {"dance"},
	} {
		transcribe(&out, "/"+tt[0], answer(t, newTestHandler(), typed(tt[0], tt[1:]...)))
	}
	mazetest.GoldenText(t, "replies.txt", out.String())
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

func TestWhatIsHeavy(t *testing.T) {
	picture := string(answer(t, newTestHandler(), typed("maze size:15")).Files[0].Data)
	ragged := strings.Repeat("#", 1000) + strings.Repeat("/# #", 300) + "/" + strings.Repeat("#", 1000)
	withPicture := typed("solve")
	withPicture.Attachments = []Attachment{file("maze.txt", picture)}
	for _, tt := range []struct {
		req   Request
		heavy bool
	}{
		{typed("maze size:499"), false}, {typed("maze size:501"), true}, {typed("maze size:5 format:gif"), true},
		{typed("solve", "00/00"), false}, {typed("solve format:gif", "00/00"), true}, {typed("solve start:1,1 goal:2,1", ragged), true}, {withPicture, true},
	} {
		tt.req.Admit = func(context.Context) error { return refuse("busy") }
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
		for _, req := range []Request{typed("maze size:11 seed:824443581 format:" + format), typed("solve method:stack format:"+format, text)} {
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
	fog := answer(t, h, typed("daily"))
	for _, hidden := range []Reply{fog, press(t, h, fog, "Play")} {
		if r := answer(t, h, Request{Command: "Solve maze", Text: hidden.Content()}); r.Placement != Private {
			t.Errorf("a maze in fog was solved: %s", r.Text)
		}
	}
}
