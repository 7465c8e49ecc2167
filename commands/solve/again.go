package solve

import (
	"bytes"
	"context"
	"slices"

	"mazebot/commands"
	"mazebot/commands/figure"
	"mazebot/commands/internal/source"
	"mazebot/internal/moves"
	"mazebot/internal/phrase"
	"mazebot/internal/read"
	"mazebot/internal/read/draft"
	"mazebot/internal/read/ends"
	"mazebot/maze"
	"mazebot/render"
)

// An attachedMap is a text file on a reply to /solve, with the prefix of the buttons that
// solve it again. They need nothing else, so they work after a restart and on any replica.
type attachedMap struct{ name, prefix string }

var (
	solvedMap  = attachedMap{fileName + ".txt", "2:ha"}
	swappedMap = attachedMap{"walls-swapped.txt", "2:hs"}
)

// offerOtherWays adds buttons that solve the same map another way.
func offerOtherWays(r *commands.Reply, c commands.Call, s render.Scene, how maze.Search, ways waysOut) {
	c.Values = c.With(commands.Values{"wall": ""}).With(endValues(s))
	offer := func(label string, m attachedMap, change commands.Values, primary bool) {
		id, _ := source.PackOptions(c, ids, m.prefix, change)
		r.Offer(commands.Button{ID: id, Label: label, Primary: primary})
	}
	if ways.swapped != nil {
		const description = "The map with wall and floor swapped: 0 is open and 1 is wall."
		r.Attach(swappedMap.name, figure.PlainText, description, ways.swapped.Digits())
		offer("Swap walls", swappedMap, endValues(*ways.swapped), true)
	}
	if ways.diagonal {
		change := commands.Values{"diagonal": "true"}
		if how.Order != nil {
			change["order"] = moves.Compass(slices.Concat(how.Order, maze.Directions(true)[maze.UpRight:]))
		}
		offer("Allow diagonals", solvedMap, change, true)
	}
	if how.Method.Backtracks() {
		offer("Shortest route", solvedMap, commands.Values{"method": string(maze.Shortest)}, false)
	} else {
		offer("Stack search", solvedMap, commands.Values{"method": string(maze.Stack)}, false)
	}
	if c.Values["format"] != figure.GIF {
		offer("Animate", solvedMap, commands.Values{"format": figure.GIF, "paper": ""}, false)
	}
}

// endValues returns the options that name a scene's ends. If several goals are marked,
// they name the one that was reached.
func endValues(s render.Scene) commands.Values {
	v := commands.Values{"start": s.Ends.Start.String(), "goal": source.LastRow}
	if !figure.EndsInLastRow(s) {
		v["goal"] = oneGoal(s).String()
	}
	return v
}

var errMapGone = phrase.Refuse(
	"The map's file is gone from that message. Please give the map to %s again.", phrase.Command("solve"))

// solve answers a button by solving the map on its message.
func (attached attachedMap) solve(ctx context.Context, c commands.Call) (*commands.Reply, error) {
	opts, _, err := source.ReadOptions(c)
	if err != nil {
		return nil, commands.ErrBadButton
	}
	i := slices.IndexFunc(c.Attachments, func(a commands.Attachment) bool { return a.Name == attached.name })
	if i < 0 {
		return nil, errMapGone
	}
	file, err := source.Fetch(ctx, c.Attachments[i])
	if err != nil {
		return nil, err
	}
	m := mapOfDigits(file, opts)
	if m == nil {
		return nil, errMapGone
	}
	return solveMap(ctx, c, source.Map{Map: m})
}

// mapOfDigits is the reverse of render.Scene.Digits. It returns nil unless the file is
// such a map, with the ends open.
func mapOfDigits(file []byte, opts read.Options) *read.Map {
	rows := bytes.Fields(file)
	ragged := slices.ContainsFunc(rows, func(row []byte) bool { return len(row) != len(rows[0]) })
	if len(rows) == 0 || ragged || len(bytes.Trim(file, "0123\n")) > 0 {
		return nil
	}
	m := maze.New(len(rows), len(rows[0]), func(p maze.Point) bool { return rows[p.Row][p.Col] == '1' })
	found, err := ends.Find(draft.Map{Maze: m}, opts)
	if err != nil || !opts.HasEnds() {
		return nil
	}
	return &read.Map{Map: draft.Map{Maze: m, Ends: found.Ends}}
}

// waysOut are the changes that give a route where there was none.
type waysOut struct {
	swapped  *render.Scene // with wall and floor the other way round
	diagonal bool
}

// explainNoWay names what was taken as wall, and each option that would find a route.
func explainNoWay(r *commands.Reply, m *read.Map, diagonal bool) (ways waysOut) {
	if m.Wall != "" {
		r.Say(" The wall is %s.", phrase.Quote(m.Wall))
	}
	helps := func(option, value string, s *maze.Solution) bool {
		if s.Solved() {
			r.Say("\nWith %s there is a route of %s.",
				phrase.OptionValue(option, value), phrase.Count(s.Steps(), "step"))
		}
		return s.Solved()
	}
	for _, rival := range m.Rivals { // the way along a frame is none
		if rival.Wall != m.Wall && !draft.HasRim(m.Maze, 90) && helps("wall", rival.Wall, rival.Shortest(diagonal)) {
			ways.swapped = &render.Scene{Maze: rival.Maze, Ends: rival.Ends}
		}
	}
	ways.diagonal = !diagonal && helps("diagonal", "true", m.Shortest(true))
	return ways
}
