package commands

import (
	"bytes"
	"context"
	"slices"

	"mazebot/internal/moves"
	"mazebot/internal/phrase"
	"mazebot/maze"
	"mazebot/maze/mapfile"
	"mazebot/render"
)

// A carriedMap is a file on a reply to /solve, with the prefix of the buttons that
// solve it again. They need nothing else, so they work after a restart and on any replica.
type carriedMap struct{ name, prefix, feature string }

var (
	solvedMap  = carriedMap{"solution.txt", "2:ha", "solve.again"}
	swappedMap = carriedMap{"walls-swapped.txt", "2:hs", "solve.swap"}
)

// offerNextSteps adds a button for each likely next wish.
func (r *Reply) offerNextSteps(v values, s render.Scene, how maze.Search, others []alternative) {
	v = v.with(values{"order": moves.Compass(how.Order), "wall": ""}).with(endValues(s))
	var row []Button
	for _, other := range others {
		if other.option == "wall" {
			const description = "The map with wall and floor swapped: 0 is open and 1 is wall."
			r.Files = append(r.Files, File{swappedMap.name, plainText, description, other.scene.Digits()})
			id := solveIDs.pack(swappedMap.prefix, v.with(endValues(other.scene)))
			row = append(row, Button{ID: id, Label: "Swap walls", Primary: true})
			continue
		}
		change := values{"diagonal": "true"}
		if how.Order != nil {
			change["order"] = moves.Compass(slices.Concat(how.Order, maze.Directions(true)[maze.UpRight:]))
		}
		id := solveIDs.pack(solvedMap.prefix, v.with(change))
		row = append(row, Button{ID: id, Label: "Allow diagonals", Primary: true})
	}
	for _, method := range maze.Methods() {
		if method != how.Method {
			id := solveIDs.pack(solvedMap.prefix, v.with(values{"method": string(method)}))
			row = append(row, Button{ID: id, Label: methodLabel(method)})
		}
	}
	if v["format"] != formatGIF {
		id := solveIDs.pack(solvedMap.prefix, v.with(values{"format": formatGIF, "paper": ""}))
		row = append(row, Button{ID: id, Label: "Animate"})
	}
	r.Buttons = [][]Button{row}
}

func methodLabel(m maze.Method) string {
	if m.Backtracks() {
		return "Stack search"
	}
	return "Shortest route"
}

// endValues returns the options that name a scene's ends. Of several marked goals they
// keep the one that was reached.
func endValues(s render.Scene) values {
	ends := values{"start": s.Ends.Start.String(), "goal": lastRow}
	if !endsInLastRow(s) {
		ends["goal"] = oneGoal(s).String()
	}
	return ends
}

var errMapGone = phrase.Refuse(
	"The map's file is gone from that message. Please give the map to %s again.", phrase.Command("solve"))

// button returns the kind of button that solves this map.
func (carried carriedMap) button() buttonKind {
	press := func(_ *Handler, ctx context.Context, req Request) (Reply, error) { return carried.solve(ctx, req) }
	return buttonKind{carried.prefix, carried.feature, Private, press}
}

func (carried carriedMap) solve(ctx context.Context, req Request) (Reply, error) {
	c, err := solveIDs.unpack(carried.prefix, solveCommand(), req)
	if err != nil {
		return Reply{}, err
	}
	opts, err := c.readOptions()
	if err != nil {
		return Reply{}, errUnusable
	}
	i := slices.IndexFunc(req.Attachments, func(a Attachment) bool { return a.Name == carried.name })
	if i < 0 {
		return Reply{}, errMapGone
	}
	file, err := fetch(ctx, req.Attachments[i])
	if err != nil {
		return Reply{}, err
	}
	m := mapOfDigits(file, opts)
	if m == nil {
		return Reply{}, errMapGone
	}
	return solveMap(ctx, c, source{Map: m})
}

// mapOfDigits is the reverse of render.Scene.Digits. It returns nil unless the file is
// such a map, with the ends open.
func mapOfDigits(file []byte, opts mapfile.Options) *mapfile.Map {
	rows := bytes.Fields(file)
	ragged := slices.ContainsFunc(rows, func(row []byte) bool { return len(row) != len(rows[0]) })
	if len(rows) == 0 || ragged || len(bytes.Trim(file, "0123\n")) > 0 {
		return nil
	}
	m := maze.New(len(rows), len(rows[0]), func(p maze.Point) bool { return rows[p.Row][p.Col] == '1' })
	if opts.Start == nil || !m.Open(*opts.Start) || opts.Goal != nil && !m.Open(*opts.Goal) {
		return nil
	}
	ends := maze.Ends{Start: *opts.Start}
	if opts.Goal != nil {
		ends.Goals = append(ends.Goals, *opts.Goal)
	}
	for col := range m.Cols() {
		if p := (maze.Point{Row: m.Rows() - 1, Col: col}); opts.LastRow && m.Open(p) {
			ends.Goals = append(ends.Goals, p)
		}
	}
	return &mapfile.Map{Maze: m, Ends: ends}
}
