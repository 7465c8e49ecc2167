package generate

import (
	"context"
	"strings"

	"mazebot/commands"
	"mazebot/commands/figure"
	"mazebot/commands/internal/recipes"
	"mazebot/internal/game"
	"mazebot/maze"
)

// kinds are the items of the menu under a maze. Each teaches the command that it stands for.
// Their values are in posted menus.
func kinds() []commands.Item {
	return []commands.Item{
		{Value: "circle", Label: "Round", Description: "/maze shape:circle"},
		{Value: "heart", Label: "Heart", Description: "/maze shape:heart, or word: for a name"},
		{Value: "fog", Label: "Fog", Description: "/maze fog:true, to see only what is near"},
		{Value: "ice", Label: "Ice", Description: "/ice, to slide over every gem"},
		{Value: "printed", Label: "Printed", Description: "/maze format:pdf, or /worksheet for a class"},
	}
}

// offerKinds adds the menu. It keeps the level, the look and any shape.
func offerKinds(reply *commands.Reply, v commands.Values) {
	kept := commands.Values{}
	for _, name := range []string{"level", "theme", "thickness", "shape", "word", "size"} {
		kept[name] = v[name] // only a shape has a size, which stands for a stencil
	}
	reply.Menu = &commands.Menu{
		ID: recipes.ButtonLayout().Pack(recipes.KindsPrefix, kept), Placeholder: "Another kind of maze", Picks: 1,
		Items: kinds(),
	}
}

// otherKind answers the menu. Each kind gets its usual size.
func (g generator) otherKind(ctx context.Context, c commands.Call) (*commands.Reply, error) {
	v := c.Values
	delete(v, "size")
	switch kind := strings.Join(c.Picked, ","); kind {
	case "circle", "heart":
		v["shape"] = kind
		delete(v, "word")
		delete(v, "stencil")
	case "printed":
		v["format"] = figure.PDF
	case "fog":
		v["fog"], v["theme"], v["thickness"] = "true", "", ""
		if c.Given("shape") { // a word or a stencil has square cells, and need not be read to tell
			if r, _ := recipes.Read(ctx, c); !r.HasSquareCells() { // maze reports any error
				delete(v, "shape")
			}
		}
	case "ice":
		if v["level"] == maze.Expert.String() {
			v["level"] = game.Hard.String()
		}
		return g.ice(ctx, c)
	default:
		return nil, commands.ErrBadButton
	}
	return g.maze(ctx, c)
}
