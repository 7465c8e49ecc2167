package solve_test

import (
	"bytes"
	"context"
	"errors"
	"image/png"
	"regexp"
	"strings"
	"testing"

	"mazebot/commands"
	"mazebot/internal/phrase"
	ct "mazebot/internal/testkit/commandtest"
	pt "mazebot/internal/testkit/picturetest"
)

func withPicture(typed, file string) commands.Request {
	req := ct.Typed(typed)
	req.Attachments = []commands.Attachment{ct.File("maze.png", file)}
	return req
}

func pick(on commands.Reply, first, second int) commands.Request {
	picked := []string{on.Menu.Items[first].Value, on.Menu.Items[second].Value}
	return ct.Carrying(commands.Request{CustomID: on.Menu.ID, Picked: picked}, on)
}

var closedMaze = pt.File(pt.Plain.Of(pt.Closed()), 0)

func TestPickingKeepsTheOptionsAndStartsAtTheEarlierLetter(t *testing.T) {
	h := ct.NewHandler()
	question := ct.Answer(t, h, withPicture("solve format:gif start:top", closedMaze))
	if question.Menu == nil || question.Menu.Picks != 2 || question.Visibility != commands.Public {
		t.Fatalf("no public question: %s", question.Content())
	}
	one, other := ct.Answer(t, h, pick(question, 1, 4)), ct.Answer(t, h, pick(question, 4, 1))
	if one.Text != other.Text || !strings.HasPrefix(one.Text, "**Solved**") || one.Visibility != commands.InPlace {
		t.Errorf("got %q and %q", one.Text, other.Text)
	}
	if one.Files[0].Name != "solution.gif" {
		t.Errorf("the answer is %s", one.Files[0].Name)
	}
}

func TestAPickIsAnsweredWithoutTheOptionsThatNeedAGrid(t *testing.T) {
	h := ct.NewHandler()
	question := ct.Answer(t, h, withPicture("solve method:stack format:svg", closedMaze))
	if got := ct.Answer(t, h, pick(question, 1, 4)); !strings.HasPrefix(got.Text, "**Solved** · traced") {
		t.Error(got.Content())
	}
}

func TestAQuestionIsNotAskedWithoutItsFiles(t *testing.T) {
	question := ct.Answer(t, ct.NewHandler(), withPicture("solve", closedMaze))
	for _, got := range []commands.Reply{question.Smaller(), question.TextOnly("of a test")} {
		if got.Menu != nil || got.Buttons != nil || !strings.Contains(got.Content(), "`start`") {
			t.Error(got.Content())
		}
	}
}

func TestSolveMazeOnAQuestionReadsThePictureWithoutLetters(t *testing.T) {
	h := ct.NewHandler()
	question := ct.Answer(t, h, withPicture("solve", closedMaze))
	again := ct.Answer(t, h, ct.Carrying(commands.Request{Command: "Solve maze"}, question))
	if again.Menu == nil || !bytes.Equal(again.Files[0].Data, question.Files[0].Data) {
		t.Errorf("it asks something else: %s", again.Content())
	}
}

func TestOtherEndsOfAGrid(t *testing.T) {
	h := ct.NewHandler()
	own := ct.Answer(t, h, ct.Typed("maze size:21 seed:1 format:png")).Files[0].Data
	solved := ct.Answer(t, h, withPicture("solve method:stack", string(own)))
	question := ct.Answer(t, h, ct.Carrying(ct.PressOf(t, solved, "Other ends"), solved))
	if question.Menu == nil {
		t.Fatal(question.Content())
	}
	if again := ct.Answer(t, h, pick(question, 0, 1)); again.Text != solved.Text {
		t.Errorf("the same ends give %q, not %q", again.Text, solved.Text)
	}
	if got := ct.Answer(t, h, pick(question, 0, 2)).Text; !strings.Contains(got, "from 0,1 to 10,") &&
		!strings.Contains(got, "from 0,1 to 9,") {
		t.Errorf("to the centre: %s", got)
	}
}

func TestPicksThatCannotBeAnswered(t *testing.T) {
	h := ct.NewHandler()
	question := ct.Answer(t, h, withPicture("solve", closedMaze))
	noFile, onePlace, noPlace := pick(question, 0, 1), pick(question, 0, 1), pick(question, 0, 1)
	noFile.Attachments, onePlace.Picked, noPlace.Picked[0] = nil, onePlace.Picked[:1], "A nowhere"
	for want, req := range map[string]commands.Request{
		"is gone": noFile, "damaged": onePlace, "not a square": noPlace,
	} {
		if got := ct.Answer(t, h, req); !strings.Contains(got.Text, want) || got.Visibility != commands.Private {
			t.Errorf("got %q, want %q in private", got.Text, want)
		}
	}
}

func TestATerminalIsGivenThePlaces(t *testing.T) {
	h, req := ct.NewHandler(), withPicture("solve format:png", closedMaze)
	req.Display = commands.Terminal
	_, err := h.Handle(context.Background(), req)
	refusal, ok := errors.AsType[*phrase.Refusal](err)
	if !ok {
		t.Fatalf("got %v", err)
	}
	if _, err := png.Decode(bytes.NewReader(refusal.Picture)); err != nil {
		t.Error(err)
	}
	places := regexp.MustCompile(`(?m)^[A-L]  (\S+%)  (centre|corner)$`).FindAllStringSubmatch(refusal.Plain, -1)
	if len(places) != 5 {
		t.Fatalf("want the centre and four corners: %s", refusal.Plain)
	}
	req.Options["start"], req.Options["goal"] = places[0][1], places[4][1]
	if _, err := h.Handle(context.Background(), req); err != nil {
		t.Error(err)
	}
}
