package commands

import (
	"context"
	"slices"

	"mazebot/internal/phrase"
	"mazebot/maze"
	"mazebot/maze/mapfile/grade"
	"mazebot/render"
)

func checkCommand() Command {
	return Command{
		Name:        "check",
		Description: "Check your own answer to a map",
		Options: slices.Concat([]Option{
			{Name: "map", Description: "The file with the map", Kind: Upload, Required: true},
			{
				Name: "answer", Description: "The map with your route marked, a list of squares, or moves like DDRRU",
				Kind: Upload, Required: true,
			},
		}, mapOptions(), []Option{
			{Name: "format", Description: "How to show your route", Choices: []string{formatEmoji, formatPNG}},
		}),
		run: (*Handler).check,
	}
}

func (*Handler) check(ctx context.Context, c call) (Reply, error) {
	src, file, err := c.readMapAndAnswer(ctx)
	if err != nil {
		return Reply{}, err
	}
	if src.Picture != nil && src.Picture.Traced {
		return Reply{}, phrase.Refuse("An answer can be checked only on a maze with a square grid, and this picture "+
			"has none. Give it to %s to see the route.", phrase.Command("solve"))
	}
	task := grade.Task{Map: src.Map, MapFile: src.file, Diagonal: c.on("diagonal"), Terminal: c.Display != Chat}
	v, err := task.Check(file)
	if err != nil {
		return Reply{}, err
	}
	scene := render.Scene{Maze: src.Maze, Ends: src.Ends, Solution: &maze.Solution{Route: v.Route}, Marked: v.Marked}
	reply := c.reply("%s\nThe map is %s.", verdictLine(v), facts(scene))
	if v.Fault != "" {
		scene.Fault = &v.At
	}
	reply.Notes, reply.Verdict = slices.Concat(v.Notes, src.Notes), v
	format := c.text("format", "")
	if format == "" && c.Display == Chat {
		format = formatPNG
	}
	if c.Display != ResultOnly && (v.Fault != "" || c.values["format"] != "") {
		reply.show(figure{Scene: scene, name: "check"}, format)
	}
	return reply, nil
}

func verdictLine(v *grade.Verdict) phrase.Text {
	right, steps := phrase.Bold("Right"), phrase.Count(v.Steps, "step")
	switch {
	case v.Fault != "":
		return phrase.Sprintf("%s · %s", phrase.Bold("Wrong"), v.Why)
	case v.Steps < 0:
		return phrase.Sprintf("%s · there is no way through", right)
	case v.Steps > v.Shortest:
		return phrase.Sprintf("%s · %s · the shortest route takes %d", right, steps, v.Shortest)
	}
	return phrase.Sprintf("%s · %s, and no route is shorter", right, steps)
}

// readMapAndAnswer fetches both files before it computes, so that it never holds a
// turn while it waits for a download.
func (c call) readMapAndAnswer(ctx context.Context) (src source, answerFile []byte, err error) {
	opts, err := c.readOptions()
	if err != nil {
		return src, nil, err
	}
	var files [2][]byte
	for i, option := range []string{"map", "answer"} {
		at := slices.IndexFunc(c.Attachments, func(a Attachment) bool { return a.Option == option })
		if at < 0 {
			return src, nil, phrase.Refuse("There is no %s to check. Attach one as %s.", option, phrase.Option(option))
		}
		if files[i], err = fetch(ctx, c.Attachments[at]); err != nil {
			return src, nil, err
		}
	}
	if src, err = c.readFile(ctx, files[0], opts); err != nil {
		return src, nil, err
	}
	return src, files[1], c.admitIf(ctx, isHeavyAnswer(files[1]) || isHeavyMaze(src.Maze))
}
