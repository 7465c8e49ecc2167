// Package help is /help.
package help

import (
	"context"

	"mazebot/commands"
	"mazebot/internal/phrase"
)

// Command declares /help.
func Command() commands.Command {
	return commands.Command{
		Name: "help", Description: "How to make, play and solve mazes",
		Run: help, Visibility: commands.Private,
	}
}

func help(_ context.Context, c commands.Call) (*commands.Reply, error) {
	command := func(typed string) phrase.Text { return phrase.Quote("/" + typed) }
	reply := c.Reply("%s\nRight-click a message with a maze picture or a map, or press and hold it. "+
		"Pick Apps, then %s. Or give %s a file, or none to paste a map like this, where 1 is wall:",
		phrase.Bold("Solve"), phrase.Bold("Solve maze"), command("solve"))
	reply.Say("\n```\n1011111\n1000001\n1110101\n1000101\n1111101\n```\nIf a picture's ends are unclear, pick them, "+
		"or press %s and name two squares such as C4. %s and %s take those too. %s swaps the ends. "+
		"A route is checked against the picture as you sent it.",
		phrase.Bold("Somewhere else"), phrase.Option("start"), phrase.Option("goal"), phrase.Bold("Reverse"))

	reply.Say("\n\n%s\n%s makes a maze. Try %s, %s or %s.", phrase.Bold("Make and play"),
		command("maze"), command("maze level:hard"), command("maze shape:circle"), command("maze word:Anna"))
	reply.Say("\nPress Play under it for a board of your own; an arrow runs to the next fork. "+
		"On %s an arrow slides you until a wall stops you: take every gem, then reach the flag. "+
		"Par is the fewest presses that finish. The post lists those who finish before they are shown the way. "+
		"%s is one board in fog, for the whole channel to take turns on.", command("ice"), command("explore"))
	reply.Say("\n%s is the same ice maze for everyone, and your first try is ranked: see %s. Give a %s for an "+
		"earlier one. %s has your streak and %s. Admins have %s for a post every day, and %s.",
		command("daily"), command("leaderboard"), phrase.Option("date"), command("stats"),
		phrase.Bold("Delete my data"), command("schedule"), command("leaderboard-remove"))

	reply.Say("\n\n%s\nPress %s under %s to follow Prim's algorithm, or under a small %s to follow the stack. "+
		"%s also says whether your generator's maze is perfect. %s says whether your route is right: "+
		"attach it, type it, or send a photo of a sheet.", phrase.Bold("Learn"), phrase.Bold("Step by step"),
		command("maze size:9"), command("solve method:dfs"), command("solve"), command("check"))

	reply.Say("\n\n%s\n%s makes sheets and their answers, and %s one for each pupil. To mark them, post up to ten "+
		"photos in one message, and pick Apps, then %s.", phrase.Bold("Teach"), command("worksheet"),
		command("worksheet names:Anna, Ben"), phrase.Bold("Check mazes"))
	reply.Say("\n\nType a command to see all its options.")
	return reply, nil
}
