package recipes

import (
	"context"

	"mazebot/commands"
	"mazebot/commands/internal/source"
	"mazebot/internal/game"
	"mazebot/internal/phrase"
)

// The prefixes of the buttons and the menu that /maze answers.
const (
	AnotherPrefix  = "3:a,"
	HarderPrefix   = "3:h,"
	SolutionPrefix = "3:s,"
	KindsPrefix    = "3:k,"
)

// ButtonLayout says how they keep the options of /maze. A square grid has a width and a height, and
// any other shape a size. A size with neither a shape nor a word stands for the stencil on the message.
func ButtonLayout() commands.IDLayout {
	return commands.IDLayout{Separator: ",", Names: []string{
		"size", "width", "height", "level", "seed", "algorithm", "loops", "ends", "format", "style", "theme",
		"thickness", "solution", "fog", "count", "paper", "shape", "word",
	}}
}

// keptStencil is the name of a stencil's copy on a message. Discord would show a .png beside the maze.
const keptStencil = "stencil.dat"

// KeepStencil attaches what the buttons of a reply need of a shape: the outline of any stencil, and no
// more of the member's picture.
func KeepStencil(reply *commands.Reply, s game.Shape) {
	if s.IsStencil() && reply.Display == commands.Chat {
		reply.Attach(keptStencil, "application/octet-stream", "The stencil's outline, for the buttons.", []byte(s.Text))
	}
}

func isGivenStencil(file commands.Attachment) bool { return file.Option == "stencil" }

// FetchStencil returns the picture that was given as a stencil, or that KeepStencil put on the request's message.
func FetchStencil(ctx context.Context, req commands.Request) (name string, data []byte, err error) {
	for _, file := range req.Attachments {
		if isGivenStencil(file) || file.Name == keptStencil {
			data, err = source.Fetch(ctx, file)
			return file.Name, data, err
		}
	}
	return "", nil, phrase.Refuse(
		"The stencil's file is gone from that message. Please give the picture to %s again.", phrase.Command("maze"))
}

// Again returns the buttons that post a fresh maze of the recipe for everyone: one with a label and, unless
// there is none harder, Harder. others are the rest of the options of /maze.
func (r Recipe) Again(label string, others commands.Values) []commands.Button {
	v := r.Replacing(others)
	buttons := []commands.Button{{ID: ButtonLayout().Pack(AnotherPrefix, v), Label: label}}
	if r.hasHarder() {
		buttons = append(buttons, commands.Button{ID: ButtonLayout().Pack(HarderPrefix, v), Label: "Harder"})
	}
	return buttons
}

// Next returns Next and Harder for the ending of a game in a maze. A stencil's need KeepStencil.
func Next(p game.Puzzle) []commands.Button {
	r, others := Recipe{Recipe: p.Recipe}, commands.Values{}
	if p.Shape != (game.Shape{}) {
		r.Shape = &Shape{Option: p.Shape.Option, Value: p.Shape.Text}
	}
	if p.Fog {
		others["fog"] = "true"
	}
	return r.Again("Next", others)
}

// RevealIf marks a reply as one that shows the way through the maze, so that later games of it are practice.
func (r Recipe) RevealIf(solved bool, reply *commands.Reply) {
	if p, playable := r.Puzzle(); solved && playable {
		reply.Reveals = &p
	}
}
