package source

import (
	"cmp"
	"strings"

	"mazebot/commands"
	"mazebot/internal/moves"
	"mazebot/internal/phrase"
	"mazebot/internal/read"
	"mazebot/internal/read/draft"
	"mazebot/maze"
)

// Options returns the options of every command that reads a map.
func Options() []commands.Option {
	const longest = 40
	return []commands.Option{
		{
			Name: "start", Max: longest,
			Description: "row,col from 0; a place such as top-left, centre or 40%,75%; a picture's square such as C4",
		},
		{Name: "goal", Description: "Like start, or last-row", Max: longest},
		{Name: "wall", Description: "The symbol for wall, such as 0 or #; in a picture, dark or light", Max: longest},
		{Name: "diagonal", Description: "Allow all eight moves", Kind: commands.Switch},
	}
}

// LastRow is the value of the goal option that means any open square in the bottom row.
const LastRow = "last-row"

// ReadOptions turns the values of Options, MethodOption and OrderOption into how to read a map, and how to search it.
func ReadOptions(c commands.Call) (opts read.Options, how maze.Search, err error) {
	var startErr, goalErr, orderErr error
	opts = read.Options{Wall: c.Get("wall", ""), Diagonal: c.On("diagonal")}
	opts.Start, opts.StartPlace, startErr = readEnd(c.Values, "start", "")
	letters := strings.NewReplacer("-", "", "_", "", " ", "")
	if opts.LastRow = strings.EqualFold(letters.Replace(c.Get("goal", "")), letters.Replace(LastRow)); !opts.LastRow {
		opts.Goal, opts.GoalPlace, goalErr = readEnd(c.Values, "goal", ", or as "+LastRow)
	}
	how.Method, how.Diagonal = commands.Chosen(maze.Methods(), c.Values["method"], maze.Shortest), opts.Diagonal
	if order, given := c.Values["order"]; given {
		how.Order, orderErr = moves.ParseOrder(order, how.Diagonal)
	}
	return opts, how, cmp.Or(startErr, goalErr, orderErr)
}

// readEnd reads an option that names a square or a place, if it is given.
func readEnd(v commands.Values, name, otherForms string) (*maze.Point, *read.Place, error) {
	text, given := v[name]
	if !given {
		return nil, nil, nil
	}
	if p, ok := draft.ParsePoint(text); ok {
		return &p, nil, nil
	}
	if place, ok := draft.ParsePlace(text); ok {
		return nil, &place, nil
	}
	return nil, nil, phrase.Refuse("%s is not a square or a place. "+
		"Write %s as row,col counted from 0 at the top left, such as 2,0; "+
		"as top, bottom, left, right, centre or a corner such as top-left; "+
		"in a picture, as a square from A1 to T20; as percentages down and across, such as 40%%,75%%%s.",
		phrase.Quote(text), phrase.Option(name), otherForms)
}

// MethodOption offers the ways to search.
func MethodOption(description string) commands.Option {
	return commands.Option{Name: "method", Description: description, Choices: commands.Choices(maze.Methods())}
}

// OrderOption takes the order of a search's moves.
func OrderOption() commands.Option {
	return commands.Option{
		Name: "order", Description: "The order in which to try moves (default right,up,left,down)", Max: 100,
	}
}
