package render

import (
	"context"
	"errors"
	"image"
	"testing"

	"mazebot/internal/testkit/mazetest"
	"mazebot/maze"
)

func TestAStoppedDrawingGivesNoFile(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	s := solved(t, mazetest.Square(21, 1), maze.Shortest)
	o := Overlay{Picture: image.NewGray(image.Rect(0, 0, 9, 9)), Route: []image.Point{{1, 1}, {7, 7}}}
	round := smallCircle(t)
	for name, encode := range map[string]func(context.Context) ([]byte, error){
		"PNG": s.PNG, "SVG": s.SVG, "SearchGIF": Search(s), "GrowthGIF": Growth(t, s, mazetest.Square(21, 1)),
		"PDF": Document{Sheets: []Page{{Scene: s}}}.PDF, "an overlay's PNG": o.PNG, "an overlay's GIF": o.GIF,
		"a shape's PNG": round.PNG, "a shape's SVG": round.SVG,
		"a shape's PDF": Document{Sheets: []Page{{Scene: round}}, PerPage: 4}.PDF,
	} {
		if file, err := encode(ctx); len(file) > 0 || !errors.Is(err, context.Canceled) {
			t.Errorf("%s has %d bytes (%v)", name, len(file), err)
		}
	}
}

func TestAnAnimationStopsAtItsNextFrame(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	s, frames := solved(t, mazetest.Square(21, 1), maze.Shortest), 0
	s.Progress = func(done, _ int) {
		if frames = done; done == 3 {
			cancel()
		}
	}
	if file, err := Search(s)(ctx); file != nil || err == nil || frames != 3 {
		t.Errorf("%d bytes, after %d frames", len(file), frames)
	}
}
