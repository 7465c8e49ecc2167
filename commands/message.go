package commands

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"mazebot/internal/phrase"
	"mazebot/maze/mapfile"
)

func messageCommand() Command {
	return Command{Name: "Solve maze", OnMessage: true, run: (*Handler).solveMessage}
}

func (h *Handler) solveMessage(ctx context.Context, c call) (Reply, error) {
	src, err := h.mapInMessage(ctx, c)
	if err != nil {
		return Reply{}, err
	}
	reply, err := solveMap(ctx, c, src)
	if len(reply.Notes) > 0 {
		reply.note("To set an option, give the map to %s.", phrase.Command("solve"))
	}
	return reply, err
}

// mapInMessage reads the first of a message's files that holds a map, or else its
// text. With no map anywhere, it gives the first one's fault.
func (h *Handler) mapInMessage(ctx context.Context, c call) (source, error) {
	// An animation of a growing maze cannot be read, but its recipe can.
	if recipe, ok := h.postedRecipe(c.Text); ok {
		f, err := mazeFigure(ctx, c.Request, recipe, false)
		if err != nil {
			return source{}, err
		}
		return source{Map: &mapfile.Map{Maze: f.Maze, Ends: f.Ends}}, nil
	}
	if showsIce(c.Text) {
		return source{}, phrase.Refuse("That is an ice maze, which is for you to work out. Press Play on it.")
	}
	if strings.HasPrefix(c.Text, boardHeading) {
		return source{}, phrase.Refuse("A board shows only a part of its maze. Play on, or press Give up.")
	}
	var first error
	for _, a := range c.Attachments {
		src, err := c.readMap(ctx, a)
		if _, unreadable := errors.AsType[*mapfile.Error](err); !unreadable {
			if err == nil && len(c.Attachments) > 1 {
				src.Notes = append(src.Notes, phrase.Sprintf("Read the file %s.", phrase.Quote(a.Name)).Markdown)
			}
			return src, err
		}
		first = cmp.Or(first, err)
	}
	if first == nil && strings.TrimSpace(c.Text) == "" {
		return source{}, phrase.Refuse("That message has no text and no file. Pick one with a map in it.")
	}
	src, err := c.readMap(ctx, pasted(c.Text))
	if err != nil {
		return source{}, cmp.Or(first, err)
	}
	if first != nil {
		src.Notes = append(src.Notes, "Read the message's text, because no file of it could be read as a map.")
	}
	return src, nil
}
