package commands

import (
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
	m, err := h.mapInMessage(ctx, c.Request)
	if err != nil {
		return Reply{}, err
	}
	reply, err := solveMap(ctx, c, m)
	if len(reply.Notes) > 0 {
		reply.note("To set an option, give the map to %s.", phrase.Command("solve"))
	}
	return reply, err
}

// mapInMessage reads the first of a message's files that holds a map, or else its
// text. With no map anywhere, it gives the first one's fault.
func (h *Handler) mapInMessage(ctx context.Context, req Request) (*mapfile.Map, error) {
	// An animation of a growing maze cannot be read, but its recipe can.
	if recipe, ok := h.postedRecipe(req.Text); ok {
		f, err := grow(ctx, req, recipe, false)
		if err != nil {
			return nil, err
		}
		return &mapfile.Map{Maze: f.Maze, Ends: f.Ends}, nil
	}
	if strings.HasPrefix(req.Text, boardHeading) {
		return nil, phrase.Refuse("A board shows only a part of its maze. Play on, or press Give up.")
	}
	var first error
	for _, a := range req.Attachments {
		m, err := readAttachment(ctx, req, a, mapfile.Options{})
		if _, unreadable := errors.AsType[*mapfile.Error](err); !unreadable {
			if err == nil && len(req.Attachments) > 1 {
				m.Notes = append(m.Notes, "Read the file "+phrase.Quote(a.Name).Markdown+".")
			}
			return m, err
		}
		if first == nil {
			first = err
		}
	}
	if first == nil && strings.TrimSpace(req.Text) == "" {
		return nil, phrase.Refuse("That message has no text and no file. Pick one with a map in it.")
	}
	m, err := mapfile.Read(strings.NewReader(req.Text), mapfile.Options{})
	switch {
	case first == nil:
		return m, err
	case err != nil:
		return nil, first
	}
	m.Notes = append(m.Notes, "Read the message's text, because no file of it could be read as a map.")
	return m, nil
}
