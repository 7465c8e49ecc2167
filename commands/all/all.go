// Package all lists the commands.
package all

import (
	"time"

	"mazebot/commands"
	"mazebot/commands/check"
	"mazebot/commands/explore"
	"mazebot/commands/generate"
	"mazebot/commands/help"
	"mazebot/commands/play"
	"mazebot/commands/scoring"
	"mazebot/commands/solve"
)

// Commands returns every command. Each feature is given only what it needs, of a clock,
// a source of seeds for new mazes, and the scores.
func Commands(now func() time.Time, seed func() uint32, scorer *scoring.Scorer) commands.Table {
	ice := play.Command(now, seed, scorer)
	return commands.Table{
		scorer.Watch(generate.Command(seed, ice.Run)),
		generate.WorksheetCommand(seed),
		solve.Command(),
		check.Command(),
		ice,
		explore.Command(now, seed, scorer),
		scorer.DailyCommand(),
		scorer.LeaderboardCommand(),
		scorer.StatsCommand(),
		scorer.ScheduleCommand(),
		scorer.RemoveCommand(),
		help.Command(),
		scorer.Watch(solve.MessageCommand()),
		check.MessageCommand(),
	}
}
