package scoring_test

import (
	"testing"

	"mazebot/commands"
	"mazebot/internal/mazetest"
	"mazebot/internal/scorestest"
)

func TestScheduleReplies(t *testing.T) {
	s := newScored(t, scorestest.SQLite(t))
	for _, options := range []string{
		"", "hour:18", "timezone:Europe/Pairs", "timezone:GMT+2", "channel:10 hour:3", "channel:11", "channel:12",
		"timezone:pacific/auckland", "hour:0", "off:true", "hour:1", "off:false", "",
	} {
		req := inServer("1", "Ada", "schedule "+options)
		req.BotPermissions = map[string]commands.Permissions{
			"10": commands.ViewChannel, "11": 0, "12": commands.ViewChannel | commands.SendMessages,
		}
		s.record("/schedule "+options, req)
	}
	req := inServer("1", "Bob", "schedule off:true")
	req.Permissions = commands.SendMessages
	s.record("without Manage Server", req)
	mazetest.GoldenText(t, "schedule.txt", s.transcript.String())
}
