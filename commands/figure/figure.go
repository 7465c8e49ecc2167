// Package figure puts a maze into a reply, as text or as files, in the format that the
// member asked for.
package figure

import (
	"context"
	"image"

	"mazebot/commands"
	"mazebot/internal/phrase"
	"mazebot/internal/read"
	"mazebot/maze"
	"mazebot/render"
	"mazebot/render/theme"
)

// A Figure is a scene, with what some formats need beside it.
type Figure struct {
	render.Scene
	Overlay *render.Overlay // a member's own picture, to show instead of the scene

	Shape    string          // of a Tiled maze, for alt text, such as "a heart"
	Recipe   *maze.Recipe    // for JSON; nil for a member's map
	Growth   func() maze.Run // for a GIF or a listing; nil to show the search
	Document render.Document // for a PDF; with no sheets, one page shows the scene
}

// NewOverlay draws the route of a solved scene on the picture that the scene was read from.
func NewOverlay(s render.Scene, p *read.Picture) Figure {
	route := s.Solution.Route
	f := Figure{Overlay: &render.Overlay{
		Picture: p.Image, Corridor: p.Corridor,
		Route: p.Pixels(route), Ends: append(p.Pixels(route[:1]), p.Pixels(route[len(route)-1:])...),
	}}
	if !p.Traced {
		f.Scene = s // for emoji, if the file cannot be sent
	}
	return f
}

// NewMarked shows a picture with the member's own line on it, and circles a place unless that is nil.
func NewMarked(p *read.Picture, place *image.Point) Figure {
	return Figure{Overlay: &render.Overlay{Picture: p.Image, Corridor: p.Corridor, Fault: place}}
}

// A Kind is what a figure shows. Kinds are bits, so that a format can list those that it has.
type Kind int

// The kinds.
const (
	Grid Kind = 1 << iota
	Tiled
	Picture
)

func (f Figure) kind() Kind {
	switch {
	case f.Overlay != nil:
		return Picture
	case f.Tiled != nil:
		return Tiled
	}
	return Grid
}

// run returns the growth of a grid, or else its search.
func (f Figure) run() maze.Run {
	if f.Growth != nil {
		return f.Growth()
	}
	return f.Solution.Search()
}

// longSide counts each wall and each corridor as one square. It is 0 for a member's own picture.
func (f Figure) longSide() float64 {
	switch f.kind() {
	case Grid:
		return float64(max(f.Maze.Rows(), f.Maze.Cols()))
	case Tiled:
		return 2 * max(f.Tiled.Size().X, f.Tiled.Size().Y)
	}
	return 0
}

// Show adds a figure to a reply, or refuses. name is that of its files, without the extension.
func (o Output) Show(ctx context.Context, r *commands.Reply, name string, f Figure) error {
	if !o.CanShow(f.kind()) {
		return phrase.Refuse("This maze cannot be shown with %s. Use %s.",
			phrase.OptionValue("format", o.Format), AskFor(PNG))
	}
	if t := theme.Find(o.Theme); t.IsDark() && len(f.Document.Sheets) > 0 && f.Document.Sheets[0].NameLine {
		r.Note("A pencil would not show on a dark floor, so these sheets have the theme's colours turned round.")
		o.Theme = t.ForPencil().Name
	}
	o.setLook(&f)
	f.Progress, f.Document.Paper = o.Progress, o.Paper
	if f.Maze != nil {
		r.Fallback = emojiFallback(f.Scene)
	}
	switch {
	case f.kind() != Grid:
	case o.Format == PDF && f.longSide() > MaxPrintedSide:
		return phrase.Refuse("A %d×%d maze is too fine to print: a page holds up to %d squares a side. "+
			"Use a smaller one, or %s for a drawing that you can enlarge.",
			f.Maze.Cols(), f.Maze.Rows(), MaxPrintedSide, AskFor(SVG))
	case o.Style == render.Lines && f.DrawnStyle() != render.Lines:
		r.Note("Drawn in blocks: %s needs a map whose walls and corridors alternate.",
			phrase.OptionValue("style", string(render.Lines)))
	}
	switch format := FindFormat(o.Format); {
	case ctx.Err() != nil:
		return ctx.Err()
	case format.inline == nil:
		return o.attach(ctx, r, name, format, f)
	case format.inline(r, f):
		return nil
	}
	return o.attach(ctx, r, name, FindFormat(PNG), f) // it does not fit in the message
}

// attach adds a figure's file, and helps a chat to show it.
func (o Output) attach(ctx context.Context, r *commands.Reply, name string, format Format, f Figure) error {
	const maxPreviewSide = 201 // past this, a preview has under two pixels a square
	data, err := format.encode(f, ctx)
	if err != nil {
		return err
	}
	r.Attach(name+format.Extension, format.contentType, format.describe(f), data)
	if format.essential && o.uploadLimit > 0 && len(data) > o.uploadLimit {
		return o.errTooLarge(name+format.Extension, len(data))
	}
	switch {
	case r.Display != commands.Chat:
	case format.preview:
		return o.attach(ctx, r, name, FindFormat(PNG), f)
	case f.kind() == Tiled && FindFormat(o.Format).preview: // the file itself is for zooming
	case format.style != "" && f.longSide() > maxPreviewSide:
		r.Note("The preview is too small to show the walls. Open the picture and zoom in.")
	}
	return nil
}

// CanShow reports whether a kind of figure can be drawn in the format that was asked for.
func (o Output) CanShow(k Kind) bool { return FindFormat(o.Format).kinds&k != 0 }

// MaxPrintedSide keeps a printed corridor about 1.5 mm wide or more.
const MaxPrintedSide = 201

func (o Output) errTooLarge(name string, size int) error {
	const megabyte = 1 << 20
	wayOut := phrase.Sprintf("Ask for less, use %s", AskFor(PNG))
	if o.Format == PDF {
		wayOut = phrase.Sprintf("Ask for fewer or smaller mazes")
	}
	return phrase.Refuse("%s would be %.1f MB, and the upload limit here is %.1f MB. "+
		"%s, or run mazebot in a terminal, which has no limit.",
		phrase.Quote(name), float64(size)/megabyte, float64(o.uploadLimit)/megabyte, wayOut)
}
