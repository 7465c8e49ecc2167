package commands

import (
	"cmp"

	"mazebot/internal/phrase"
	"mazebot/maze"
	"mazebot/maze/mapfile"
	"mazebot/render"
)

// showTraced answers a picture of a maze that has no square grid. The reader has
// already found its route.
func (c call) showTraced(m *mapfile.Map, how maze.Search, out output) (Reply, error) {
	if option, ok := needsGrid(how, out); ok {
		return Reply{}, phrase.Refuse("%s needs a maze with a square grid, and this picture has none. "+
			"Leave it out, and I will draw the route on the picture.", option)
	}
	scene := render.Scene{Maze: m.Maze, Ends: m.Ends, Solution: &maze.Solution{Route: m.Picture.Route}}
	goal, _ := scene.Goal()
	place := func(p maze.Point) phrase.Text {
		return phrase.Sprintf("%d%%,%d%%", p.Row*100/m.Maze.Rows(), p.Col*100/m.Maze.Cols())
	}
	reply := c.reply("%s · traced on your picture · from %s to %s, down and across",
		phrase.Bold("Solved"), place(m.Ends.Start), place(goal))
	reply.Notes, reply.Result = m.Notes, result(scene, m.Picture)
	switch {
	case c.Display == ResultOnly:
	case out.format == "":
		reply.note("To see the route on the picture, add -o solution.png.")
	default:
		reply.attachOverlay(scene, m.Picture, out.format)
	}
	return reply, nil
}

// needsGrid returns a given option that cannot work on a traced picture.
func needsGrid(how maze.Search, out output) (phrase.Text, bool) {
	switch format := cmp.Or(out.format, formatPNG); {
	case how.Method.Backtracks():
		return phrase.OptionValue("method", string(how.Method)), true
	case format != formatPNG && format != formatGIF:
		return phrase.OptionValue("format", format), true
	case how.Diagonal:
		return phrase.Option("diagonal"), true
	case how.Order != nil:
		return phrase.Option("order"), true
	case out.style != "":
		return phrase.Option("style"), true
	}
	return phrase.Text{}, false
}

// answersOnPicture reports whether a grid's route is drawn on the member's own picture.
// With no way through, a drawing of the grid shows better what was read and reached.
func answersOnPicture(p *mapfile.Picture, s *maze.Solution, out output) bool {
	return p != nil && p.Surrounded && s.Solved() && out.format == formatPNG && out.style == ""
}

// attachOverlay adds the member's picture with a solved scene's route on it.
func (r *Reply) attachOverlay(s render.Scene, p *mapfile.Picture, format string) {
	const description = "Your picture, with a blue route from a green disc at the start to a red diamond at the goal."
	route := s.Solution.Route
	overlay := render.Overlay{
		Picture: p.Image, Corridor: p.Corridor,
		Route: p.Pixels(route), Ends: append(p.Pixels(route[:1]), p.Pixels(route[len(route)-1:])...),
	}
	if format == formatGIF {
		r.Files = append(r.Files, File{"solution.gif", "image/gif", "An animation. " + description, overlay.GIF()})
		return
	}
	r.Files = append(r.Files, File{"solution.png", "image/png", description, overlay.PNG()})
}
