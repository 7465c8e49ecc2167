package render

import (
	"context"
	"fmt"
	"image/color"
	"iter"
	"math"
	"slices"

	"mazebot/maze/tiling"
)

// A TiledScene is a maze of any shape, with or without its route. With no Maze, every file
// made from it is empty.
type TiledScene struct {
	Maze   *tiling.Maze
	Solved bool // a shortest route is drawn

	stop stop
}

// WithContext is like Scene.WithContext.
func (s TiledScene) WithContext(ctx context.Context) TiledScene {
	s.stop = stop{ctx}
	return s
}

// Lengths in a tiled drawing are in squares, as in any other: two to a cell.
const (
	tiledWall = 0.25
	tiledRim  = 0.33 // bolder, to show the outline; but beside a much bolder rim, mapfile takes walls for pencil
	tiledMark = 1.35
)

// mapfile reads a saved picture back by these exact colours, and those of the walls, marks and route.
// The floor is tinted so that the outline shows in a small preview.
var tiledMargin, tiledFloor = rgb(0xFFFEFE), rgb(0xFFF3D6)

// vertexOf rounds to a hundredth, so that moves from one vertex to the next are short and exact.
func vertexOf(p tiling.Point) vertex {
	return vertex{math.Round(p.X*200) / 100, math.Round(p.Y*200) / 100}
}

func (s TiledScene) centre(cell int) vertex { return vertexOf(s.Maze.Centre(cell)) }

func (s TiledScene) extent() vertex { return vertexOf(s.Maze.Size()) }

func (s TiledScene) overhang() float64 { return tiledRim }

func (s TiledScene) err() error { return s.stop.err() }

// span is as for a Scene.
func (s TiledScene) span() float64 { return max(s.extent().y, s.extent().x*350/550) }

// signSide returns the width of the large marks that point out the ends, or 0 if those are easy to find.
func (s TiledScene) signSide() float64 {
	if s.span() <= markSpan {
		return 0
	}
	return 1 + s.span()/24
}

// margin returns the room round the maze on a screen.
func (s TiledScene) margin() float64 { return max(math.Ceil(s.signSide()+1), 2) }

// sign returns where the large mark of an end goes: outside its door, where it lies under no wall,
// or else on the end itself.
func (s TiledScene) sign(cell int) vertex {
	at, outward, hasDoor := s.door(cell)
	if !hasDoor {
		return s.centre(cell)
	}
	return at.plus(outward, s.signSide()/2+tiledRim)
}

// screenLayers returns the drawing for a screen, with walls of at least the given width.
func (s TiledScene) screenLayers(thinnest float64) []layer {
	layers := []layer{{colour: tiledFloor, paths: s.floor}}
	if side := s.signSide(); side > 0 {
		layers = append(layers, diamondLayer(s.sign(s.Maze.Goal()), side, boldGoalSquare),
			discLayer(s.sign(s.Maze.Start()), side, boldStartSquare))
	}
	return append(layers, s.layers(max(tiledWall, thinnest), newPalette()[inkWall])...)
}

func (s TiledScene) printLayers(square float64) []layer {
	return s.layers(min(0.2, thickestLine/square), printedLine)
}

// layers puts the walls last, so that nothing hides one.
func (s TiledScene) layers(wall float64, wallColour color.Color) (layers []layer) {
	palette := newPalette()
	if s.Solved {
		width := min(max(s.span()/90, 0.55), 1.4)
		layers = append(layers, layer{colour: palette[inkRoute], width: width, round: true, paths: s.route})
	}
	return append(layers,
		diamondLayer(s.centre(s.Maze.Goal()), tiledMark, palette[inkGoal]),
		discLayer(s.centre(s.Maze.Start()), tiledMark, palette[inkStart]),
		layer{colour: wallColour, width: wall, round: true, strokes: s.walls(false)},
		layer{colour: wallColour, width: wall * tiledRim / tiledWall, round: true, strokes: s.walls(true)})
}

func (s TiledScene) floor(yield func([]vertex) bool) {
	for outline := range s.Maze.Outlines() {
		corners := make([]vertex, len(outline))
		for i, p := range outline {
			corners[i] = vertexOf(p)
		}
		if !yield(corners) {
			return
		}
	}
}

func (s TiledScene) walls(onRim bool) iter.Seq[stroke] {
	return func(yield func(stroke) bool) {
		for b := range s.Maze.Walls() {
			if b.OnRim() == onRim && !yield(stroke{vertexOf(b.From), vertexOf(b.To), 2 * b.Radius}) {
				return
			}
		}
	}
}

// route yields one path, through the middle of each cell and of each opening.
func (s TiledScene) route(yield func([]vertex) bool) {
	cells, crossed := s.Maze.Route()
	path := []vertex{s.centre(cells[0])}
	for i, border := range crossed {
		path = append(path, vertexOf(border.Middle()), s.centre(cells[i+1]))
	}
	yield(path)
}

// door returns the place on the drawing's edge that is nearest to the door of an end, and the way out from there.
func (s TiledScene) door(cell int) (at, outward vertex, ok bool) {
	door, ok := s.Maze.Door(cell)
	at = vertexOf(door.Middle())
	distances := []float64{at.y, s.extent().y - at.y, at.x, s.extent().x - at.x}
	least := slices.Min(distances)
	outward = []vertex{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}[slices.Index(distances, least)]
	return at.plus(outward, least), outward, ok
}

func (s TiledScene) labels() (labels []label) {
	add := func(text string, cell int, leaving bool) {
		if at, outward, ok := s.door(cell); ok {
			labels = append(labels, label{text, at, outward, leaving})
		}
	}
	add("Start", s.Maze.Start(), false)
	add("Finish", s.Maze.Goal(), true)
	return labels
}

// SVG returns the scene as a drawing that is sharp at any size. A cell is about two units wide.
func (s TiledScene) SVG() []byte {
	if s.Maze == nil {
		return nil
	}
	title := fmt.Sprintf("A maze of %d cells", s.Maze.Cells())
	return encodeSVG(title, s.extent(), s.margin(), linesFloor, s.screenLayers(0), s.stop)
}

// PNG returns the scene as a picture in which a cell is at least 7 pixels wide.
func (s TiledScene) PNG() []byte {
	if s.Maze == nil {
		return nil
	}
	const thinnestWall = 2 // pixels; a thinner one would be too faint to read back
	margin, extent := s.margin(), s.extent()
	width, height := extent.x+2*margin, extent.y+2*margin
	scale := min(max(min(1600/width, 1000/height), min(5, 2400/width)), 40)
	r := newRaster(vertex{width, height}, vertex{margin, margin}, scale, tiledMargin)
	for _, l := range s.screenLayers(thinnestWall / scale) {
		if s.stop.err() != nil {
			return nil
		}
		r.paint(l)
	}
	return encodePNG(r.Paletted)
}
