package check

import (
	"cmp"
	"context"
	"image"
	"slices"
	"strconv"

	"mazebot/commands"
	"mazebot/commands/figure"
	"mazebot/commands/internal/source"
	"mazebot/internal/grade"
	"mazebot/internal/phrase"
	"mazebot/maze"
	"mazebot/render"
)

// fileName is the name of a reply's picture, without the extension.
const fileName = "check"

// reply marks one answer. It shows the answer if that is wrong, or if a format is given.
func reply(ctx context.Context, c commands.Call, given source.Map, answer []byte) (*commands.Reply, error) {
	src, v, err := mark(ctx, c, given, answer)
	switch {
	case err != nil:
		return source.Ask(c, err, ids, choicePrefix, given.File, answer)
	case v.Fault == grade.Unclear:
		return showDoubt(ctx, c, v)
	}
	picture := v.Picture
	v.Picture = nil // the reply outlives the job's admission, so it must hold no pixels
	scene := render.Scene{Maze: src.Maze, Ends: src.Ends, Solution: &maze.Solution{Route: v.Route}, Marked: v.Marked}
	r := c.Reply("%s\nThe map is %s.", verdictLine(markOf(v)), figure.Facts(scene))
	var place *image.Point
	if v.Fault != "" {
		scene.Fault, place = &v.At, &v.Pixel
	}
	r.NoteAll(slices.Concat(v.Notes, src.Notes))
	r.Verdict = v
	out := figure.Output{Format: c.Get("format", "")}
	if c.Display == commands.ResultOnly || v.Fault == "" && out.Format == "" {
		return r, nil
	}
	if out.Format == "" && c.Display == commands.Chat {
		out.Format = figure.PNG
	}
	if picture != nil && out.Format == figure.PNG {
		return r, out.Show(ctx, r, fileName, figure.NewMarked(picture, place))
	}
	if picture != nil && out.Format == "" {
		r.Note("To see the place on the picture, add -o marked.png.")
	}
	return r, out.Show(ctx, r, fileName, figure.Figure{Scene: scene})
}

// markOf sums a verdict up.
func markOf(v *grade.Verdict) commands.Mark {
	m := commands.Mark{Outcome: commands.Right, Verdict: v}
	switch {
	case v.Fault == grade.Unclear:
		return commands.Mark{Outcome: commands.Refused, Detail: v.Why}
	case v.Fault != "":
		m.Outcome, m.Detail = commands.Wrong, v.Why
	case v.Steps < 0:
		m.Detail = phrase.Sprintf("there is no way through")
	case v.Spare > 0:
		m.Detail = phrase.Sprintf("the marks join the ends, with %s off the route that is shortest along them",
			phrase.Count(v.Spare, "square"))
	case v.Several:
		m.Detail = phrase.Sprintf("the answer has routes of different lengths, and each is right")
	case v.Steps > v.Shortest:
		m.Steps, m.Detail = strconv.Itoa(v.Steps), phrase.Sprintf("the shortest route takes %d", v.Shortest)
	default:
		m.Steps = strconv.Itoa(v.Steps)
	}
	return m
}

func verdictLine(m commands.Mark) phrase.Text {
	words := map[string]string{commands.Right: "Right", commands.Wrong: "Wrong", commands.Refused: "Not marked"}
	verdict := phrase.Bold("%s", words[m.Outcome])
	switch {
	case m.Steps == "":
		return phrase.Sprintf("%s · %s", verdict, m.Detail)
	case m.Detail.Plain == "":
		return phrase.Sprintf("%s · %s, and no route is shorter", verdict, phrase.Count(m.Verdict.Steps, "step"))
	}
	return phrase.Sprintf("%s · %s · %s", verdict, phrase.Count(m.Verdict.Steps, "step"), m.Detail)
}

// showDoubt refuses a drawn line, and circles the place where it cannot be followed.
func showDoubt(ctx context.Context, c commands.Call, doubt *grade.Verdict) (*commands.Reply, error) {
	marked := figure.NewMarked(doubt.Picture, &doubt.Pixel)
	switch {
	case c.Display == commands.Chat:
		r := c.Reply("%s", verdictLine(markOf(doubt)))
		return r, figure.Output{Format: figure.PNG}.Show(ctx, r, fileName, marked)
	case c.Display != commands.ResultOnly && c.Values["format"] == figure.PNG:
		picture, err := marked.Overlay.PNG(ctx)
		return nil, cmp.Or(err, error(&phrase.Refusal{Text: doubt.Why, Picture: picture}))
	}
	return nil, &phrase.Refusal{Text: doubt.Why}
}
