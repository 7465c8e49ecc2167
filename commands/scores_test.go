package commands

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"mazebot/internal/date"
	"mazebot/internal/mazetest"
	"mazebot/internal/scores"
	"mazebot/internal/scorestest"
)

// A scored is a Handler that keeps scores, with a clock to set and a transcript of its replies.
type scored struct {
	*Handler
	t          *testing.T
	clock      time.Time
	transcript strings.Builder
}

func newScored(t *testing.T, location string) *scored {
	s := &scored{t: t, clock: noon}
	s.Handler = NewHandler(func() time.Time { return s.clock }, func() uint32 { return 1 })
	s.KeepScores(scorestest.Open(t, location))
	return s
}

// inServer makes a request of a member who may manage a server that has the bot.
func inServer(server, member, command string) Request {
	req := typed(command)
	req.Server, req.Installed = server, server != ""
	req.Member, req.Name, req.Permissions = member, member, ManageServer
	return req
}

func (s *scored) ask(req Request) Reply {
	s.t.Helper()
	return answer(s.t, s.Handler, req)
}

func (s *scored) record(title string, req Request) {
	s.t.Helper()
	transcribe(&s.transcript, title, s.ask(req))
}

// storeFinish stores a result of some days ago, with par 12.
func (s *scored) storeFinish(server, member string, daysAgo, presses int) {
	s.t.Helper()
	day := date.Of(noon.AddDate(0, 0, -daysAgo))
	a := scores.Attempt{Member: member, Day: day, Moves: strings.Repeat("R", presses), Outcome: scores.Finished}
	err := s.store.Begin(s.t.Context(), scores.Player{Server: server, Member: member, Name: member}, day, 12)
	if err == nil {
		_, err = s.store.Advance(s.t.Context(), "", a)
	}
	if err != nil {
		s.t.Fatal(err)
	}
}

func TestLeaderboardReplies(t *testing.T) {
	s := newScored(t, scorestest.SQLite(t))
	for i := range 12 {
		s.storeFinish("1", fmt.Sprintf("Member %02d", i), 0, 12+i/2)
	}
	s.storeFinish("1", "**@everyone** <@1> [a](http://b.c)", 0, 12)
	s.storeFinish("1", "Member 11", 6, 13)
	s.storeFinish("1", "Ada", 7, 40)
	s.record("today, from outside the top ten", inServer("1", "Member 11", "leaderboard"))
	s.record("week", inServer("1", "Member 11", "leaderboard period:week"))
	s.record("week, with no result in it", inServer("1", "Ada", "leaderboard period:week"))
	s.record("all", inServer("1", "Ada", "leaderboard period:all"))
	s.record("another server", inServer("2", "Ada", "leaderboard period:all"))
	s.record("a DM", inServer("", "Ada", "leaderboard"))
	mazetest.GoldenText(t, "leaderboard.txt", s.transcript.String())
}

func TestNamesOfEmojiFitInAMessage(t *testing.T) {
	s := newScored(t, scorestest.SQLite(t))
	for i := range 11 {
		s.storeFinish("1", fmt.Sprint(strings.Repeat("🧊", 30), i), 1, 12)
	}
	for _, command := range []string{"leaderboard period:all", "daily"} {
		if text := s.ask(inServer("1", "Ada", command)).Content(); strings.Contains(text, "```") {
			t.Errorf("the board is in a code block:\n%s", text)
		}
	}
}

func TestStatsReplies(t *testing.T) {
	s := newScored(t, scorestest.SQLite(t))
	for i, daysAgo := range []int{1, 2, 4, 5, 6} {
		s.storeFinish([]string{"1", "2", ""}[i%3], "Ada", daysAgo, 12+i%2)
	}
	s.record("/stats", inServer("", "Ada", "stats"))
	for _, id := range []string{"2:s:ask", "2:s:keep", "2:s:delete"} { // posted, so fixed for ever
		s.record(id, Request{Button: id, Member: "Ada"})
	}
	s.record("/stats", inServer("1", "Ada", "stats"))
	mazetest.GoldenText(t, "stats.txt", s.transcript.String())
}

func TestScheduleReplies(t *testing.T) {
	s := newScored(t, scorestest.SQLite(t))
	for _, options := range []string{
		"", "hour:18", "timezone:Europe/Pairs", "timezone:GMT+2", "channel:10 hour:3", "channel:11", "channel:12",
		"timezone:pacific/auckland", "hour:0", "off:true", "hour:1", "off:false", "",
	} {
		req := inServer("1", "Ada", "schedule "+options)
		req.BotPermissions = map[string]Permissions{"10": ViewChannel, "11": 0, "12": ViewChannel | SendMessages}
		s.record("/schedule "+options, req)
	}
	req := inServer("1", "Bob", "schedule off:true")
	req.Permissions = SendMessages
	s.record("without Manage Server", req)
	mazetest.GoldenText(t, "schedule.txt", s.transcript.String())
}

func TestScoreCommandsWithoutADatabase(t *testing.T) {
	down := newScored(t, scorestest.SQLite(t))
	down.store.Close()
	for want, h := range map[string]*Handler{"are off": newTestHandler(), "are unavailable": down.Handler} {
		for _, req := range []Request{
			inServer("1", "Ada", "leaderboard"), inServer("1", "Ada", "stats"), inServer("1", "Ada", "schedule"),
			{Button: deleteID, Member: "Ada"},
		} {
			if reply := answer(t, h, req); !strings.Contains(reply.Text, want) || reply.Placement != Private {
				t.Errorf("%s%s: got %q, want %q", req.Command, req.Button, reply.Text, want)
			}
		}
	}
}
