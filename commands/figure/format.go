package figure

import (
	"context"

	"mazebot/commands"
	"mazebot/render"
)

// A Format is a value of the format option.
type Format struct {
	Name      string
	Extension string // of a file in this format, such as ".png"; empty if it has none of its own
	Binary    bool   // a terminal cannot show it

	kinds     Kind         // that it can show
	essential bool         // a file over the upload limit is refused, instead of left out
	preview   bool         // a chat cannot show it, so a PNG is sent too
	style     render.Style // its default; empty if it is not a picture

	// A format is a file or, with inline, part of the message. If inline declines, a PNG is sent.
	contentType string
	encode      func(Figure, context.Context) ([]byte, error)
	describe    func(Figure) string // the file's alt text
	inline      func(*commands.Reply, Figure) bool
}

// The names of the formats.
const (
	Emoji = "emoji"
	PNG   = "png"
	Text  = "text"
	GIF   = "gif"
	SVG   = "svg"
	PDF   = "pdf"
	JSON  = "json"
	Steps = "steps"
)

// PlainText is the content type of a text file.
const PlainText = "text/plain; charset=utf-8"

// Formats returns every format.
func Formats() []Format {
	return []Format{
		{Name: Emoji, kinds: Grid, inline: writeEmoji},
		{
			Name: PNG, Extension: ".png", Binary: true, kinds: Grid | Tiled | Picture, style: render.Blocks,
			contentType: "image/png", encode: Figure.encodePNG, describe: describe,
		},
		{
			Name: Text, Extension: ".txt", kinds: Grid,
			contentType: PlainText, encode: Figure.encodeText, describe: describeDigits,
		},
		{
			Name: GIF, Extension: ".gif", Binary: true, kinds: Grid | Tiled | Picture,
			style: render.Blocks, contentType: "image/gif", encode: Figure.encodeGIF,
			describe: func(f Figure) string { return "An animation. " + describe(f) },
		},
		{
			Name: SVG, Extension: ".svg", kinds: Grid | Tiled, essential: true, preview: true, style: render.Lines,
			contentType: "image/svg+xml", encode: Figure.SVG,
			describe: func(Figure) string { return "The maze as a drawing to scale." },
		},
		{
			Name: PDF, Extension: ".pdf", Binary: true, kinds: Grid | Tiled, essential: true, preview: true,
			style: render.Lines, contentType: "application/pdf", encode: Figure.encodePDF,
			describe: func(Figure) string { return "Pages to print." },
		},
		{
			Name: JSON, Extension: ".json", kinds: Grid | Tiled, essential: true,
			contentType: "application/json", encode: Figure.encodeJSON, describe: describeJSON,
		},
		{Name: Steps, kinds: Grid, inline: writeSteps},
	}
}

// FindFormat returns the format of a name. With no name it is the default: a drawing in the
// message if that fits, and otherwise a PNG.
func FindFormat(name string) Format {
	for _, f := range Formats() {
		if f.Name == name {
			return f
		}
	}
	return Format{kinds: Grid | Tiled | Picture, inline: writeDefault}
}

func (f Figure) encodePNG(ctx context.Context) ([]byte, error) {
	if f.Overlay != nil {
		return f.Overlay.PNG(ctx)
	}
	return f.PNG(ctx)
}

func (f Figure) encodeGIF(ctx context.Context) ([]byte, error) {
	switch {
	case f.Overlay != nil:
		return f.Overlay.GIF(ctx)
	case f.Tiled != nil:
		return f.TiledGIF(ctx)
	}
	return f.GIF(ctx, f.run())
}

func (f Figure) encodePDF(ctx context.Context) ([]byte, error) {
	if f.Document.Sheets == nil {
		f.Document.Sheets = []render.Page{{Scene: f.Scene, Title: "Solution", Subtitle: describeRoute(f.Scene)}}
	}
	return f.Document.PDF(ctx)
}

func (f Figure) encodeText(context.Context) ([]byte, error) { return f.Digits(), nil }

func (f Figure) encodeJSON(context.Context) ([]byte, error) { return f.JSON(f.Recipe), nil }
