package commands

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"mazebot/commands/internal/source"
	"mazebot/internal/scores"
	"mazebot/internal/scorestest"
)

func TestTheZeroHandlerAnswersEveryCommand(t *testing.T) {
	for _, h := range []*Handler{{}, NewHandler(nil, nil)} {
		for _, c := range append(All(), Command{}) {
			reply, err := h.Handle(t.Context(), Request{Command: c.Name, Installed: true, Permissions: Administrator})
			_, refused := errors.AsType[*Refusal](err)
			if !refused && (err != nil || reply.Text == "" && reply.Form == nil) {
				t.Errorf("/%s: %+v, %v", c.Name, reply, err)
			}
		}
	}
}

func TestTheSameRequestGetsTheSameReply(t *testing.T) {
	h := NewHandler(nil, nil)
	for _, format := range Formats() {
		req := Request{Command: "solve", Options: map[string]string{"format": format.Name}}
		req.Attachments = []Attachment{Attachment(source.Pasted("S0\n0E"))}
		first, firstErr := h.Handle(t.Context(), req)
		second, secondErr := h.Handle(t.Context(), req)
		if firstErr != nil || secondErr != nil || first.Content() != second.Content() ||
			!reflect.DeepEqual(first.Files, second.Files) {
			t.Errorf("%s: %s (%v), and then %s (%v)", format.Name, first.Text, firstErr, second.Text, secondErr)
		}
	}
}

func TestAnAttachmentThatCannotBeOpenedIsAnError(t *testing.T) {
	for _, command := range []string{"solve", "check", "Solve maze"} {
		req := Request{Command: command, Attachments: []Attachment{{Option: "map"}, {Option: "answer"}}}
		_, err := new(Handler).Handle(t.Context(), req)
		if _, refused := errors.AsType[*Refusal](err); err == nil || refused {
			t.Errorf("%s: %v", command, err)
		}
	}
}

func TestDailyPostNeedsScores(t *testing.T) {
	var h Handler
	if _, err := h.DailyPost(t.Context(), scores.Post{}); err == nil {
		t.Error("there was a post without scores")
	}
	h.KeepScores(scorestest.Open(t, scorestest.SQLite(t)))
	for range 2 {
		post, err := h.DailyPost(t.Context(), scores.Post{})
		if err != nil || !strings.Contains(post.Text, "1970-01-01") {
			t.Errorf("%s (%v)", post.Text, err)
		}
	}
	h.KeepScores(nil)
	if _, err := h.DailyPost(t.Context(), scores.Post{}); err == nil {
		t.Error("there was a post after scores were turned off")
	}
}

func TestHandlersShareNoState(t *testing.T) {
	var scored, plain Handler
	scored.KeepScores(scorestest.Open(t, scorestest.SQLite(t)))
	if _, err := scored.Handle(t.Context(), Request{Command: "stats"}); err != nil {
		t.Error(err)
	}
	if _, err := plain.Handle(t.Context(), Request{Command: "stats"}); err == nil {
		t.Error("a Handler used another's scores")
	}
}
