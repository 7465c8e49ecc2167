package commands

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"strings"

	"mazebot/internal/phrase"
	"mazebot/maze"
	"mazebot/maze/mapfile"
	"mazebot/render"
)

func solveCommand() Command {
	const longest = 40
	return Command{
		Name:        "solve",
		Description: "Find the way through a map: text, CSV, an array in code, or a picture",
		Options: []Option{
			{Name: "map", Description: "The file with the map", Kind: Upload, Required: true},
			{
				Name: "method", Description: "shortest (default), or the classic stack search with backtracking",
				Choices: choices(maze.Methods()),
			},
			{Name: "start", Description: "Where to start, as row,col counted from 0", Max: longest},
			{Name: "goal", Description: "Where to end, as row,col counted from 0, or last-row", Max: longest},
			{Name: "wall", Description: "The symbol for wall, such as 0 or #; in a picture, dark or light", Max: longest},
			formatOption("How to show the route; gif shows the search"),
		},
		run: (*Handler).solve,
	}
}

func (*Handler) solve(ctx context.Context, c call) (Reply, error) {
	if len(c.Attachments) == 0 {
		return Reply{}, phrase.Refuse("There is no map to solve. Attach one as `map`.")
	}
	opts, err := readOptions(c)
	if err != nil {
		return Reply{}, err
	}
	m, err := readAttachment(ctx, c.Request, c.Attachments[0], opts)
	if err != nil {
		return Reply{}, err
	}
	return solveMap(ctx, c, m)
}

func readOptions(c call) (mapfile.Options, error) {
	v := c.values
	opts := mapfile.Options{Wall: v.text("wall", ""), Terminal: c.Display != Chat}
	for _, end := range []struct {
		name, or string
		point    **maze.Point
	}{{"start", "", &opts.Start}, {"goal", ", or as `last-row`", &opts.Goal}} {
		text, given := v[end.name]
		letters := strings.ToLower(strings.NewReplacer("-", "", "_", "", " ", "").Replace(text))
		switch {
		case !given:
		case end.name == "goal" && letters == "lastrow":
			opts.LastRow = true
		default:
			p, err := mapfile.ParsePoint(text)
			if err != nil {
				return opts, phrase.Refuse("%s is not a square. Write `%s` as `row,col` counted from 0 at the top left, such as `2,0`%s.", phrase.Quote(text), end.name, end.or)
			}
			*end.point = &p
		}
	}
	return opts, nil
}

// readAttachment fetches and reads a map.
func readAttachment(ctx context.Context, req Request, a Attachment, opts mapfile.Options) (*mapfile.Map, error) {
	if err := mapfile.CheckSize(a.Size); err != nil {
		return nil, err
	}
	data, err := fetch(ctx, a)
	if err != nil {
		return nil, err
	}
	if err := req.admitIf(ctx, len(data) > heavySquares || mapfile.IsPicture(data)); err != nil {
		return nil, err
	}
	return mapfile.Read(bytes.NewReader(data), opts)
}

func fetch(ctx context.Context, a Attachment) ([]byte, error) {
	body, err := a.Open(ctx)
	if err != nil {
		return nil, err
	}
	defer body.Close()
	data := bytes.NewBuffer(make([]byte, 0, max(a.Size, 0)+bytes.MinRead))
	if _, err := data.ReadFrom(io.LimitReader(body, mapfile.MaxBytes+1)); err != nil {
		return nil, err
	}
	return data.Bytes(), mapfile.CheckSize(int64(data.Len()))
}

func solveMap(ctx context.Context, c call, m *mapfile.Map) (Reply, error) {
	format := c.text("format", "")
	if err := c.admitIf(ctx, findFormat(format).heavy || m.Maze.Rows()*m.Maze.Cols() > heavySquares); err != nil {
		return Reply{}, err
	}
	solution, err := m.Maze.Solve(maze.Method(c.text("method", string(maze.Shortest))), m.Ends)
	if err != nil {
		return Reply{}, err
	}
	scene := render.Scene{Maze: m.Maze, Ends: m.Ends, Solution: solution}
	reply := c.reply("%s", verdict(scene))
	reply.Notes, reply.Result = m.Notes, result(scene)
	if format == "" && c.Display == Chat {
		format = formatPNG
	}
	f := figure{scene, "solution", scene.SearchGIF}
	reply.show(f, format)
	if c.Display == Chat && format != formatText {
		reply.attachText(f)
	}
	return reply, nil
}

func verdict(s render.Scene) phrase.Text {
	size := fmt.Sprintf("%d×%d", s.Maze.Cols(), s.Maze.Rows())
	if s.Maze.Cols() != s.Maze.Rows() {
		size += " (" + phrase.Count(s.Maze.Rows(), "row") + ")"
	}
	goal := "the last row"
	if p, ok := s.Goal(); ok {
		goal = p.String()
	}
	givenUp := 0
	for range s.Solution.GivenUp() {
		givenUp++
	}
	facts := fmt.Sprintf(" · %s · from %v to %s", size, s.Ends.Start, goal)
	if !s.Solution.Solved() {
		return phrase.Sprintf("%s%s\n%s can be reached from the start.", phrase.Bold("No way through"), facts, phrase.Count(givenUp, "square"))
	}
	text := phrase.Sprintf("%s%s", phrase.Bold("Solved in %s", phrase.Count(s.Solution.Steps(), "step")), facts)
	if s.Solution.Method.Backtracks() {
		text = phrase.Sprintf("%s\nThe stack search gave up %s on the way.", text, phrase.Count(givenUp, "square"))
	}
	return text
}

func result(s render.Scene) *Result {
	r := &Result{Rows: s.Maze.Rows(), Cols: s.Maze.Cols(), Start: s.Ends.Start, Route: s.Solution.Route}
	if goal, ok := s.Goal(); ok {
		r.Goal = &goal
	} else if len(s.Ends.Goals) > 0 {
		r.Goal = &s.Ends.Goals[0]
	}
	return r
}
