// Package commands says what each command, button and form means, and holds the
// words of every reply. It knows nothing of Discord's API or of terminals: a front
// end hands it a Request and delivers the Reply.
//
// This package lists the commands, and converts between its own types, which never change,
// and those that the features use. The rest is under internal:
//
//	feature/generate  /maze and /worksheet
//	feature/solve     /solve and Solve maze
//	feature/check     /check
//	feature/play      /ice, and the boards of every game
//	feature/scoring   /daily, /leaderboard, /stats, /schedule and /leaderboard-remove
//	feature/help      /help
//
//	core              the framework: requests, options, routing and replies
//	figure            a maze as the text or the files of a reply
//	recipes           a maze's recipe as options, and back
//	source            a member's file as a map
package commands

import (
	"math/rand/v2"
	"time"

	"mazebot/commands/internal/core"
	"mazebot/commands/internal/feature/check"
	"mazebot/commands/internal/feature/generate"
	"mazebot/commands/internal/feature/help"
	"mazebot/commands/internal/feature/play"
	"mazebot/commands/internal/feature/scoring"
	"mazebot/commands/internal/feature/solve"
)

// list returns every command. Each feature is given only what it needs.
func list(now func() time.Time, seed func() uint32, scorer *scoring.Scorer) core.Table {
	return core.Table{
		generate.Command(seed),
		generate.WorksheetCommand(seed),
		solve.Command(),
		check.Command(),
		play.Command(now, seed, scorer),
		scorer.DailyCommand(),
		scorer.LeaderboardCommand(),
		scorer.StatsCommand(),
		scorer.ScheduleCommand(),
		scorer.RemoveCommand(),
		help.Command(),
		solve.MessageCommand(),
	}
}

// declarations returns the commands for looking up. They are never run.
func declarations() core.Table { return list(time.Now, rand.Uint32, scoring.New(time.Now)) }

// A Command describes a command to a front end, which makes its slash definition,
// its flags and its help from this.
type Command struct {
	Name        string
	Description string
	Options     []Option
	OnMessage   bool        // it is in a message's menu, not a slash command
	ServerOnly  bool        // it works only in a server that has installed the bot
	Needs       Permissions // what a member must have to use it
}

// All returns the commands.
func All() []Command {
	var all []Command
	for _, c := range declarations() {
		all = append(all, newCommand(c))
	}
	return all
}

// Find returns the command of a name.
func Find(name string) (Command, bool) {
	c, ok := declarations().Find(name)
	return newCommand(c), ok
}

func newCommand(c core.Command) Command {
	command := Command{
		Name: c.Name, Description: c.Description,
		OnMessage: c.OnMessage, ServerOnly: c.ServerOnly, Needs: Permissions(c.Needs),
	}
	for _, o := range c.Options {
		command.Options = append(command.Options, newOption(o))
	}
	return command
}
