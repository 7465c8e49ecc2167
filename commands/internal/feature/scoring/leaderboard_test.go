package scoring_test

import (
	"fmt"
	"strings"
	"testing"

	"mazebot/internal/mazetest"
	"mazebot/internal/scorestest"
)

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
