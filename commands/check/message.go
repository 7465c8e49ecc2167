package check

import (
	"context"
	"fmt"
	"path"
	"slices"
	"strings"

	"mazebot/commands"
	"mazebot/commands/internal/source"
	"mazebot/internal/phrase"
)

// MessageCommand declares Check mazes, which is in the menu of every message.
func MessageCommand() commands.Command {
	return commands.Command{Name: "Check mazes", OnMessage: true, Visibility: commands.Private, Run: checkMessage}
}

const maxPhotos = 10 // as many as a reply can attach

// photoTypes lets a video be passed over without fetching it. The last are refused, with what to do.
const photoTypes = ".jpg .jpeg .jfif .png .webp .gif .bmp .heic .heif .avif .tif .tiff"

func checkMessage(ctx context.Context, c commands.Call) (*commands.Reply, error) {
	c.Batch = new(commands.Batch)
	for _, a := range c.Attachments {
		isPhoto := a.Shown || slices.Contains(strings.Fields(photoTypes), strings.ToLower(path.Ext(a.Name)))
		c.Batch.Add(a, isPhoto && len(c.Batch.Files) < maxPhotos)
	}
	if c.Batch.Files == nil {
		return nil, phrase.Refuse("That message has no photo. Pick one with up to %d photos of sheets, "+
			"or give an answer in text to %s.", maxPhotos, phrase.Command("check"))
	}
	r, err := markBatch(ctx, c, source.Map{})
	if err != nil {
		return nil, err
	}
	// The rest of a message's room is for its notes, and for what a spoiler adds to odd names.
	const room, shortRow = 1550, 100
	for i, m := range r.Marks {
		name := phrase.Quote(m.File)
		if m.Picture != nil {
			r.Attach(fmt.Sprintf("photo-%d.jpg", i+1), "image/jpeg", name.Plain+": "+m.Detail.Plain, m.Picture)
		}
		if len(r.Text)+len(m.Detail.Markdown) > room-shortRow*(len(r.Marks)-i) && m.Verdict == nil {
			m.Detail = phrase.Sprintf("Give it to %s to see why.", phrase.Command("check"))
		} else if strings.Contains(m.Detail.Plain, " --") {
			m.Detail = phrase.Sprintf("%s Do that in %s.", m.Detail, phrase.Command("check"))
		}
		r.Say("\n%d. %s · %s", i+1, name, verdictLine(m))
	}
	r.Marks = nil // so that a picture that cannot be sent can be freed
	return r, nil
}
