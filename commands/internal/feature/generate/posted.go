package generate

import (
	"regexp"

	"mazebot/commands/internal/core"
	"mazebot/commands/internal/recipes"
	"mazebot/maze"
)

// postedReply matches a reply to /maze. Its recipe is in a note or, in replies from
// the first release, on its second line.
var postedReply = regexp.MustCompile(`^\*\*(?:Maze|\d+ mazes)\*\* · (?s:.*?)\n(?:-# )?` + "`/maze ([^`]+)`")

// PostedRecipe returns the recipe in the text of a reply to /maze.
func PostedRecipe(text string) (maze.Recipe, bool) {
	match := postedReply.FindStringSubmatch(text)
	if match == nil {
		return maze.Recipe{}, false
	}
	v, err := core.CheckOptions("maze", Options(), core.ParseOptions(match[1]))
	if err != nil || v["seed"] == "" {
		return maze.Recipe{}, false
	}
	return recipes.Read(v), true
}
