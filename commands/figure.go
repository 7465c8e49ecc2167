package commands

import (
	"iter"

	"mazebot/maze"
	"mazebot/render"
)

const plainText = "text/plain; charset=utf-8"

// The longest sides of emoji grids in a chat. A bare one is held by maxElements,
// and one in a code block by the width of a screen.
const (
	maxBareEmoji   = 13
	maxFencedEmoji = 31
)

func longSide(m *maze.Maze) int { return max(m.Rows(), m.Cols()) }

// A figure is a scene and the ways to put it in a file.
type figure struct {
	render.Scene
	name   string       // of its files, less the extension
	recipe *maze.Recipe // nil for a map
	paper  render.Paper

	growth iter.Seq[maze.Point] // the order in which to open the squares in a GIF; nil to show the search
	pdf    *render.PDF          // nil for one page that shows the scene
}

// show adds a figure to the reply, in the format of a name.
func (r *Reply) show(f figure, format string) {
	r.remember(f.Scene)
	findFormat(format).show(r, f)
}

func (r *Reply) showDefault(f figure) {
	switch {
	case r.display != Chat:
		r.Grid = f.Terminal(r.display == ColourTerminal)
	case longSide(f.Maze) <= maxBareEmoji:
		r.showEmoji(f.Scene)
	default:
		r.attachPNG(f)
	}
}

func (r *Reply) showEmojiOrPNG(f figure) {
	switch {
	case r.display != Chat:
		r.Grid = f.Emoji()
	case longSide(f.Maze) <= maxFencedEmoji:
		r.showEmoji(f.Scene)
	default:
		r.note("An emoji grid fits a message only up to %d squares a side, so this is a picture.", maxFencedEmoji)
		r.attachPNG(f)
	}
}

func (r *Reply) attachPNG(f figure) {
	r.Files = append(r.Files, File{f.name + ".png", "image/png", describe(f.Scene), f.PNG()})
	r.noteIfTooFine(f)
}

func (r *Reply) attachGIF(f figure) {
	animate := f.SearchGIF
	if f.growth != nil {
		animate = func() []byte { return f.GrowthGIF(f.growth) }
	}
	r.Files = append(r.Files, File{f.name + ".gif", "image/gif", "An animation. " + describe(f.Scene), animate()})
	r.noteIfTooFine(f)
}

func (r *Reply) noteIfTooFine(f figure) {
	const maxPreviewSide = 201 // past this, a preview has under two pixels a square
	if r.display == Chat && longSide(f.Maze) > maxPreviewSide {
		r.note("The preview is too small to show the walls. Open the picture and zoom in.")
	}
}

func (r *Reply) attachSVG(f figure) {
	r.attachWithPreview(f, File{f.name + ".svg", "image/svg+xml", "The maze as a drawing to scale.", f.SVG()})
}

func (r *Reply) attachPDF(f figure) {
	if f.pdf == nil {
		f.pdf = render.NewPDF(f.paper)
		f.pdf.Add(render.Page{Scene: f.Scene, Title: "Solution", Subtitle: describeRoute(f.Scene)})
	}
	r.attachWithPreview(f, File{f.name + ".pdf", "application/pdf", "Pages to print.", f.pdf.Bytes()})
}

// attachWithPreview adds a file and, since a chat cannot show it, a picture.
func (r *Reply) attachWithPreview(f figure, file File) {
	r.Files = append(r.Files, file)
	if r.display == Chat {
		r.attachPNG(f)
	}
}

func (r *Reply) attachJSON(f figure) {
	description := "The maze as JSON, with its start and goal. In its grid, 0 is open and 1 is wall."
	r.Files = append(r.Files, File{f.name + ".json", "application/json", description, f.JSON(f.recipe)})
}

func (r *Reply) showEmoji(s render.Scene) {
	r.Grid, r.fenced = s.Emoji(), longSide(s.Maze) > maxBareEmoji
	if r.fenced {
		r.note("Discord shows only %d emoji outside a code block. A phone may wrap these rows.", maxElements)
	}
}

func (r *Reply) attachText(f figure) {
	r.Files = append(r.Files, File{f.name + ".txt", plainText, describeDigits(f.Scene), f.Digits()})
}
