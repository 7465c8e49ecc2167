package scoring_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"mazebot/commands"
	"mazebot/commands/all"
	"mazebot/commands/scoring"
	"mazebot/internal/date"
	"mazebot/internal/game"
	ct "mazebot/internal/testkit/commandtest"
	"mazebot/internal/testkit/scorestest"
)

func TestAnAttemptCannotFork(t *testing.T) {
	s := newScored(t, scorestest.SQLite(t))
	ada := s.player("1", "Ada")
	first := ada.play()
	second := ada.step(first)
	s.expect(second, "Ranked", "1 press ")
	for _, again := range []commands.Reply{
		ada.step(first), ada.press(ada.press(first, "Give up"), "Keep playing"), ada.play(), s.player("", "Ada").play(),
	} {
		if again.Content() != second.Content() {
			t.Errorf("the attempt moved on to\n%s", again.Content())
		}
	}
	last := second
	for len(ct.GameOf(t, last).BestWay()) > 1 {
		last = ada.step(last)
	}
	if end := ada.step(last); !ct.Announces(end) {
		t.Errorf("nothing was posted for %s", end.Text)
	}
	for _, stale := range []commands.Reply{ada.step(last), ada.step(first), ada.press(last, "Give up")} {
		if s.expect(stale, "You finished"); ct.Announces(stale) {
			t.Error("the result was posted again")
		}
	}
}

func TestLaterGamesArePractice(t *testing.T) {
	s := newScored(t, scorestest.SQLite(t))
	ada, bob := s.player("1", "Ada"), s.player("1", "Bob")
	post := ada.use("daily")
	ends := map[player]commands.Reply{ada: ada.finish(ada.play()), bob: bob.giveUp(bob.play())}
	before := scorestest.Export(t, s.location)
	practise := func(p player, board commands.Reply) {
		t.Helper()
		end := p.finish(board)
		s.expect(board, "Practice")
		if s.expect(end, "practice"); ct.Announces(end) {
			t.Error("practice was posted")
		}
	}
	for p, end := range ends {
		practise(p, p.play())
		practise(p, p.press(p.step(p.press(end, "Try again")), "Restart"))
	}
	s.clock = ct.Noon.AddDate(0, 0, 1)
	late := s.player("1", "Cy")
	practise(late, late.press(post, "Play"))
	if after := scorestest.Export(t, s.location); after != before {
		t.Errorf("practice was stored:\n%s", after)
	}
}

func TestTheFirstPlayOfAnOpenDateIsRanked(t *testing.T) {
	s := newScored(t, scorestest.SQLite(t))
	post, day := s.player("1", "Ada").use("daily"), date.Of(ct.Noon)
	for i, tt := range []struct {
		at   time.Time
		want string
	}{
		{day.Opens().Add(-time.Second), "opens <t:"}, {day.Opens(), "Ranked"},
		{day.Closes().Add(-time.Second), "Ranked"}, {day.Closes(), "has closed, so it is practice"},
	} {
		s.clock = tt.at
		s.expect(s.player("2", fmt.Sprint(i)).press(post, "Play"), tt.want)
	}
}

func TestARankedBoardGoesOnAsPracticeOnceItsDateCloses(t *testing.T) {
	s := newScored(t, scorestest.SQLite(t))
	ada := s.player("1", "Ada")
	board := ada.step(ada.play())
	s.clock = date.Of(ct.Noon).Closes()
	board = ada.step(board)
	s.expect(board, "Practice", "2 presses", "no longer ranked")
	s.expect(ada.finish(board), "A best way")
	s.expect(ada.use("stats"), "(0 finished)")
}

func TestTheBestWayIsShownOnlyOnceItCannotScore(t *testing.T) {
	s := newScored(t, scorestest.SQLite(t))
	started := ct.Noon
	now := func() time.Time { return started }
	withoutScores := all.Commands(now, nil, scoring.New(now, nil))
	ends := func(name string, shown bool) {
		t.Helper()
		p := s.player("1", name)
		for _, end := range []func(commands.Reply) commands.Reply{
			p.finish, func(board commands.Reply) commands.Reply { return p.press(board, "Give up") },
		} {
			started = started.Add(time.Second) // which tells the boards apart
			practice := ct.Press(t, withoutScores, ct.Answer(t, withoutScores, ct.Typed("daily")), "Play")
			reply := end(p.step(practice))
			if all := reply.Content() + reply.Files[0].Description; strings.Contains(all, "best way") != shown {
				t.Errorf("%s: %s", name, all)
			}
		}
	}
	s.restart(nil)
	ends("Scores are off", false)
	s.restart(s.store)
	ends("Has not begun", false)
	s.player("1", "Is playing").play()
	ends("Is playing", false)
	quitter := s.player("1", "Gave up")
	s.expect(quitter.giveUp(quitter.play()), "A best way")
	ends("Gave up", true)
	s.store.Close()
	ends("Gave up", false)
	s.clock = date.Of(ct.Noon).Closes()
	ends("Has not begun", true)
}

func TestPracticeFromAnOutageIsRankedWhenItStartsAgain(t *testing.T) {
	s := newScored(t, scorestest.SQLite(t))
	ada := s.player("1", "Ada")
	s.restart(nil)
	practice := ada.step(ada.play())
	s.restart(s.store)
	s.expect(ada.press(practice, "Restart"), "Ranked", "0 presses")
}

func TestGivingUpAsksFirst(t *testing.T) {
	s := newScored(t, scorestest.SQLite(t))
	ada := s.player("1", "Ada")
	board := ada.step(ada.play())
	question := ada.press(board, "Give up")
	if ada.press(board, "Give up").Content() != question.Content() || len(question.Files) > 0 {
		t.Error("a double tap did more than ask")
	}
	ada.step(ada.press(question, "Keep playing"))
	s.expect(ada.press(question, "Yes, give up"), "Ranked", "2 presses") // the question was about an earlier board
	s.expect(ada.giveUp(board), "You gave up** after 2 presses")
	s.expect(ada.press(question, "Keep playing"), "You gave up")
}

func TestAResultCountsWherePlayWasPressed(t *testing.T) {
	s := newScored(t, scorestest.SQLite(t))
	post := s.player("1", "Ada").use("daily")
	s.player("1", "Ada").play()
	inDM := s.player("", "Ada")
	inDM.finish(inDM.play())
	s.player("2", "Ada").play()
	s.ask(commands.Request{CustomID: post.Buttons[0][0].ID, Member: "Ada", Name: "Ada", Server: "3"}) // a user install
	s.clock = ct.Noon.AddDate(0, 0, 1)
	s.player("4", "Ada").press(post, "Play")
	const listed = "10 points** · \u2068Ada"
	for server, want := range map[string]string{"1": listed, "2": listed, "3": "Nobody", "4": "Nobody"} {
		s.expect(s.player(server, "Bob").use("leaderboard period:all"), want)
	}
}

func TestStreaksCrossMidnightAndDaylightSaving(t *testing.T) {
	scorestest.Each(t, func(t *testing.T, location string) {
		s := newScored(t, location)
		ada := s.player("1", "Ada")
		ada.use("schedule timezone:America/New_York")
		at := func(local string) {
			var err error
			if s.clock, err = time.Parse("2006-01-02 15:04 -07", local); err != nil {
				t.Fatal(err)
			}
		}
		// The clocks go back on the 1st, so its first and last minutes are 25 hours apart.
		at("2026-10-31 23:59 -04")
		overnight := ada.play()
		at("2026-11-01 00:00 -04")
		s.expect(ada.finish(overnight), "on 2026-10-31")
		ada.finish(ada.play())
		at("2026-11-01 23:59 -05")
		s.expect(ada.play(), "Practice")
		at("2026-11-02 23:59 -05")
		s.expect(ada.use("stats"), "Current streak: 2 days")
		ada.finish(ada.play())
		s.expect(ada.use("daily"), "2026-11-02", "Server streak: 3 days")
		at("2026-11-04 00:00 -05")
		s.expect(ada.use("stats"), "Current streak: 3 days", "finish Daily #307")
		at("2026-11-04 07:00 -05")
		s.expect(ada.use("stats"), "Current streak: 0 days", "Best streak: 3 days", "at par: 3")
	})
}

func TestDeletionGivesNoSecondAttempt(t *testing.T) {
	s := newScored(t, scorestest.SQLite(t))
	ada := s.player("1", "Ada")
	board := ada.play()
	ada.press(ada.press(ada.use("stats"), "Delete my data"), "Yes, delete it")
	s.expect(ada.step(board), "Practice", "deleted")
	s.expect(ada.play(), "Practice", "deleted")
	if left := scorestest.Export(t, s.location); strings.Contains(left, "Ada") {
		t.Error(left)
	}
}

func TestTheDailyWithoutADatabase(t *testing.T) {
	const (
		practiceOff  = "Scores are off on this bot, so this is practice."
		practiceDown = "Scores are unavailable right now, so this is practice. " +
			"Press Play later for your ranked attempt."
	)
	s := newScored(t, scorestest.SQLite(t))
	ada := s.player("1", "Ada")
	ranked := ada.step(ada.play())
	s.store.Close()
	unsaved := ada.step(ranked)
	s.expect(unsaved, "could not be saved", "1 press ")
	s.expect(ada.press(unsaved, "Give up"), "Your attempt is safe", "1 press ")
	if g := ct.GameOf(t, ada.press(unsaved, "Practice")); g.Mode != game.Practice {
		t.Errorf("Practice began mode %d", g.Mode)
	}
	for _, why := range []string{practiceDown, practiceOff} {
		s.expect(ada.use("daily"), why)
		board := ada.play()
		if s.expect(board, why); ct.Announces(ada.finish(board)) {
			t.Error("practice was posted")
		}
		s.restart(nil)
		s.clock = s.clock.Add(time.Minute)
	}
	s.expect(ada.step(ranked), practiceOff)
}

func TestAWriteWithNoAnswerIsNotCalledUnsaved(t *testing.T) {
	t.Parallel() // it mostly waits for the store to give up on PostgreSQL
	proxy := scorestest.NewProxy(t, scorestest.Postgres(t))
	s := newScored(t, proxy.URL)
	ada := s.player("1", "Ada")
	board := ada.play()
	proxy.LoseAnswers(2)
	board = ada.step(board)
	s.expect(board, "may not have been saved", "0 presses")
	board = ada.step(board)
	s.expect(board, "Ranked", "1 press ")

	for len(ct.GameOf(t, board).BestWay()) > 1 {
		board = ada.step(board)
	}
	proxy.LoseAnswers(1)
	if end := ada.step(board); !ct.Announces(end) {
		t.Errorf("the first finish was not announced: %s", end.Content())
	}
	confirm := ada.press(ada.use("stats"), "Delete my data")
	proxy.CutAfter(2) // a deletion reads twice before it writes
	s.expect(ada.press(confirm, "Yes, delete it"), "cannot tell whether")
}
