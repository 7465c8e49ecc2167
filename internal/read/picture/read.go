package picture

import (
	"context"
	"image"
	"slices"
	"strings"

	"mazebot/internal/phrase"
	"mazebot/internal/read/draft"
	"mazebot/internal/read/picture/find"
	"mazebot/internal/read/picture/grid"
	"mazebot/internal/read/picture/judge"
	"mazebot/maze"
)

// A Reading is the maze in a picture, or else a question about its ends.
type Reading struct {
	draft.Map
	Picture  *Picture
	Question *Question // if it is set, the rest is empty
}

// Read finds the maze in an upright picture.
func Read(ctx context.Context, img image.Image, opts draft.Options) (Reading, error) {
	side, err := parseSide(opts.Wall)
	if err != nil {
		return Reading{}, err
	}
	by := newProposer(ctx, img, side)
	request := judge.Request{Options: opts, Picture: img}
	v := judge.Decide(request, by.own, by.wholeGrids, by.photograph, by.drawn(true), by.drawn(false))
	v = v.Reconsider(request, by.pale)
	switch {
	case ctx.Err() != nil:
		return Reading{}, ctx.Err() // the judge has not seen every reading
	case v.Reason == judge.Invalid:
		return Reading{}, v.Err
	case v.Grid == nil && v.Found == nil, v.Reason == judge.UnclearWalls, v.Reason == judge.Shaded:
		return Reading{}, by.refuse(v.Reason)
	}
	p := &Picture{
		Image: img, Corridor: v.Corridor(), Traced: v.Grid == nil, Surrounded: v.Grid != nil && v.Found != nil,
		verdict: v, proposer: by,
	}
	if v.Reason == judge.Solved || v.Reason == judge.NoWay {
		return Reading{Map: p.readMap(side), Picture: p}, nil
	}
	return Reading{Question: p.Question()}, nil
}

// readMap returns the map of a picture that has an answer, with a note on the wall unless that was given.
func (p *Picture) readMap(given grid.Side) draft.Map {
	v := p.verdict
	m, gridNotes := v.Map, 0
	if p.Traced {
		p.Route = asStairs(v.Route)
		m.Maze = pixelMaze(v.Found, p.Image.Bounds().Size())
		m.Ends = maze.Ends{Start: p.Route[0], Goals: []maze.Point{p.Route[len(p.Route)-1]}}
	} else {
		gridNotes = len(v.Grid.Notes)
	}
	if v.IsOwn {
		return m
	}
	side := v.Side()
	if m.Wall, m.OtherWall = string(side), string(side.Other()); given == grid.Either {
		swap := phrase.OptionValue("wall", m.OtherWall)
		note := phrase.Sprintf("Took the picture's %s parts as wall (%s swaps).", side, swap)
		m.Notes = slices.Insert(m.Notes, gridNotes, note)
	}
	return m
}

// asStairs returns the squares of a traced line, with a step across before each diagonal step down or up.
func asStairs(pixels []image.Point) []maze.Point {
	route := make([]maze.Point, 0, 2*len(pixels))
	for i, p := range pixels {
		if before := pixels[max(i-1, 0)]; before.X != p.X && before.Y != p.Y {
			route = append(route, maze.Point{Row: before.Y, Col: p.X})
		}
		route = append(route, draft.Square(p))
	}
	return route
}

// pixelMaze returns the maze whose squares are a picture's pixels. All but the floor is wall.
func pixelMaze(found *find.Maze, size image.Point) *maze.Maze {
	xs := make([]int, size.X)
	for col := range xs {
		xs[col] = found.FromPicture(image.Pt(col, 0)).X
	}
	ground := found.Ground.Crop(found.Drawing)
	return maze.NewByRow(size.Y, size.X, func(row int, walls []bool) {
		line := ground.Row(found.FromPicture(image.Pt(0, row)).Y, 0, ground.Rect.Dx())
		for col, x := range xs {
			walls[col] = line[x] < find.Floor
		}
	})
}

func parseSide(option string) (grid.Side, error) {
	switch strings.ToLower(option) {
	case "":
		return grid.Either, nil
	case "dark", "black", "1", "#":
		return grid.Dark, nil
	case "light", "white", "0":
		return grid.Light, nil
	}
	return "", phrase.Refuse("A picture has no symbol %s. Give %s or %s, or leave it out.",
		phrase.Quote(option), phrase.OptionValue("wall", "dark"), phrase.OptionValue("wall", "light"))
}
