package recipes

import (
	"cmp"
	"context"
	"fmt"
	"image/png"
	"slices"
	"strings"

	"mazebot/commands"
	"mazebot/commands/figure"
	"mazebot/commands/internal/source"
	"mazebot/internal/phrase"
	"mazebot/internal/read/picture"
	"mazebot/maze/tiling"
	"mazebot/render"
)

// ShapeOptions returns the options that choose a shape.
func ShapeOptions() []commands.Option {
	named := commands.Option{Name: "shape", Description: "A shape instead of a square"}
	for _, s := range tiling.Shapes() {
		named.Choices = append(named.Choices, s.Name)
	}
	spell := fmt.Sprintf("Spell a name: up to %d letters, digits or spaces", tiling.MaxLetters)
	return []commands.Option{
		named,
		{Name: "word", Description: spell, Max: tiling.MaxLetters},
		{Name: "stencil", Description: "A picture of a shape on a plain ground", Kind: commands.Upload, Flag: true},
	}
}

// A Shape is any but a square grid, with how it was asked for.
type Shape struct {
	tiling.Shape
	Option, Value string // a stencil's value is its file's name
	outline       string // a PNG of a stencil's figure, which is all that a game keeps of it

	// The cells of the latest size serve for every seed.
	cells *tiling.Tiling
	size  int
}

// readShape returns nil for a square grid. With any other shape it refuses the options that need a square one.
func readShape(ctx context.Context, c commands.Call) (s *Shape, err error) {
	const cause = "needs a square maze"
	names := slices.DeleteFunc([]string{"shape", "word", "stencil"}, func(name string) bool {
		_, given := c.Values[name]
		return !given && (name != "stencil" || !slices.ContainsFunc(c.Attachments, isGivenStencil))
	})
	switch squareOnly := figure.FirstGiven(c, "width", "height", "ends"); {
	case len(names) == 0:
		return nil, nil
	case len(names) > 1:
		return nil, phrase.Refuse("%s and %s both choose the shape. Leave out one of them.",
			phrase.Option(names[0]), phrase.Option(names[1]))
	case squareOnly != "":
		return nil, figure.Conflict(phrase.Option(squareOnly), cause, phrase.Option(names[0]))
	case c.Values["style"] == string(render.Blocks):
		return nil, figure.Conflict(phrase.OptionValue("style", c.Values["style"]), cause, phrase.Option(names[0]))
	}
	s = &Shape{Option: names[0], Value: strings.Trim(c.Values[names[0]], " ")}
	switch s.Option {
	case "shape":
		s.Shape = tiling.Shapes()[slices.Index(ShapeOptions()[0].Choices, s.Value)]
	case "word":
		s.Shape, err = tiling.Word(s.Value)
	default:
		err = s.readStencil(ctx, c)
	}
	return s, err
}

func (s *Shape) readStencil(ctx context.Context, c commands.Call) error {
	name, file, err := FetchStencil(ctx, c.Request)
	if err != nil {
		return err
	}
	if err := source.Admit(ctx, c.Request, file); err != nil {
		return err
	}
	img, err := picture.Decode(ctx, file)
	if err != nil {
		return err
	}
	stencil, err := tiling.NewStencil(img)
	if err != nil {
		return err
	}
	var outline strings.Builder
	err = png.Encode(&outline, stencil.Image())
	s.Shape, s.outline = stencil.Shape(), outline.String()
	s.Value = cmp.Or(name, "-") // standard input has no name
	return err
}

func (s *Shape) tile(size int) (*tiling.Tiling, error) {
	if size != s.size {
		cells, err := s.Tile(size)
		if err != nil {
			return nil, err
		}
		s.cells, s.size = cells, size
	}
	return s.cells, nil
}

// firstTiled returns the first of a size and those above it that a stencil is not too thin for, up to its default.
func (s *Shape) firstTiled(size int) int {
	for ; s != nil && size < s.DefaultSize; size += 2 {
		if _, err := s.tile(size); err == nil {
			break
		}
	}
	return size
}

// Typed returns the option that gave the shape, as a member would type it.
func (s *Shape) Typed() phrase.Text { return phrase.OptionText(s.Option, s.Value) }

// Title returns "heart", or a word in quotes.
func (s *Shape) Title() phrase.Text {
	if s.Option == "word" {
		return phrase.Quote(s.Value)
	}
	return phrase.Sprintf("%s", s.Name)
}

// describe returns "a heart", for alt text.
func (s *Shape) describe() string {
	if s.Option == "word" {
		return s.Title().Plain
	}
	return "a " + s.Name
}
