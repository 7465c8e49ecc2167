package render

import (
	"context"
	"fmt"
	"image"
	"strings"

	"golang.org/x/image/font"

	"mazebot/maze"
	"mazebot/render/theme"
)

// Times are in hundredths of a second, as in a GIF.
const (
	workTime  = 800 // for the search or the growth of a large maze
	holdTime  = 250 // for the last frame
	coverTime = 50  // for the first frame
	slowFrame = 25  // the longest that any other frame of a large maze stays
	routeStep = 6
	briefest  = 2 // that browsers keep to
)

// followedSide is that of the largest maze whose animation has numbers, and a frame for each event.
const followedSide = 21

// An animation paints the steps of a run, over a caption and a legend.
type animation struct {
	*painter
	run  maze.Run
	inks [lookCount]ink
	text ink
	face font.Face
	em   int // the size of the text, in pixels
}

// newAnimation makes a picture that suits a preview, or some times that size.
func newAnimation(ctx context.Context, s Scene, run maze.Run, zoom int) *animation {
	s.numbered = s.side() <= followedSide && run.List != ""
	p := newPainter(ctx, s, 420*zoom, 1, 60*zoom)
	a := &animation{painter: p, run: run, em: min(max(p.Rect.Dx()/24, 18*zoom), 64)}
	a.face, a.text = boldFace(float64(a.em)), p.addInk(theme.Mix(p.theme.Wall, p.theme.Ground, 10))
	a.inks = [lookCount]ink{lookFloor: inkFloor, lookTried: inkTint, lookRoute: inkActive, lookPlayer: inkRoute}
	if isListSolid(run) {
		a.inks[lookRoute] = p.addWallInk(theme.Mix(p.theme.Wall, p.theme.Goal, 75))
		a.inks[lookTried] = p.addWallInk(faultOnFloor)
	} else if t := p.theme; t.Floor == theme.White() { // it has only greys, which must be far apart
		a.inks[lookRoute] = p.addInk(theme.Mix(t.Floor, t.Wall, 35))
		a.inks[lookPlayer] = p.addInk(theme.Mix(t.Floor, t.Wall, 65))
	}
	if run.List != "" {
		p.Paletted = image.NewPaletted(image.Rect(0, 0, max(p.Rect.Dx(), 22*a.em), p.Rect.Dy()+3*a.em), p.Palette)
	}
	return a
}

// framesFor gives large pictures fewer frames, since a frame's cost grows with its pixels.
func framesFor(pixels int) int {
	const pixelBudget = 50_000_000
	return min(max(pixelBudget/pixels, 12), 56)
}

// GIF returns an animation of the scene's growth, or of its search and then its route. The first frame is all that
// the reader sees, or a client with autoplay off, so it has the whole maze and no text.
func (s Scene) GIF(ctx context.Context, run maze.Run) ([]byte, error) {
	a := newAnimation(ctx, s, run, 1)
	gif := newGIFEncoder(a.Paletted)
	if run.Grows {
		a.paintScene()
	} else {
		a.fadeWalls()
		a.paintSquares(s.Maze)
		a.finishFrame()
	}
	gif.addFrame(coverTime)
	a.paintBeginning()
	a.play(gif)
	if run.Grows {
		a.paintEvent(maze.Event{Action: maze.End})
	} else {
		a.playRoute(gif)
	}
	gif.addFrame(holdTime)
	return gif.file(ctx)
}

// playRoute draws the route, bit by bit.
func (a *animation) playRoute(gif *gifEncoder) {
	a.finishFrame()
	route := a.scene.route()
	frames := min(len(route), framesFor(len(a.Pix))/4)
	for i := 0; i < frames && a.ctx.Err() == nil; i++ {
		a.paintRoute(len(route)*i/frames, len(route)*(i+1)/frames)
		gif.addFrame(routeStep)
	}
}

// play adds a frame for each event but the last or, for a large maze, some frames at even intervals.
func (a *animation) play(gif *gifEncoder) {
	frames := framesFor(len(a.Pix))
	every, delay := a.run.Size/frames+1, min(workTime/frames, slowFrame)
	if a.scene.numbered {
		every, delay = 1, min(max(6000/(a.run.Size+1), 30), 90) // a minute in all, if that can be followed
	}
	done, lasting, frame, set := 0, a.Pix, make([]ink, len(a.Pix)), a.set
	for e := range a.run.Events {
		apply(e, set)
		if done++; done%every != 0 || e.Action == maze.End {
			continue
		} else if a.ctx.Err() != nil {
			return
		}
		a.Pix = frame[:copy(frame, lasting)]
		if a.paintEvent(e); !a.scene.numbered && a.run.List != "" {
			// A frame is one rectangle, which would cost far more if it reached from the changes down to the caption.
			gif.addBelow(a.Rect.Dy()-3*a.em, briefest)
		}
		gif.addFrame(delay)
		a.Pix = lasting
		a.scene.reportProgress(done/every, max(a.run.Size, done)/every)
	}
}

func (s Scene) reportProgress(done, total int) {
	if s.Progress != nil {
		s.Progress(done, total)
	}
}

func (a *animation) set(p maze.Point, l look) { a.fill(p, a.inks[l]) }

// finishFrame rounds the posts and marks the ends of a search.
func (a *animation) finishFrame() {
	if a.roundPosts(); !a.run.Grows {
		a.paintRoute(0, 0)
	}
}

// paintBeginning paints the maze before the first event, with its numbers and its legend. One that is
// to grow is all wall in Blocks, and a grid of closed grey cells in Lines.
func (a *animation) paintBeginning() {
	m := a.scene.Maze
	if a.clearPicture(); !a.run.Grows {
		a.paintSquares(m)
	} else {
		a.fillRect(image.Rect(a.margin, a.margin, a.edge(m.Cols()), a.edge(m.Rows())), inkWall)
		grey := a.addInk(ungrownCell(a.theme))
		for row := 1; a.style == Lines && row < m.Rows(); row += 2 {
			for col := 1; col < m.Cols(); col += 2 {
				a.fill(maze.Point{Row: row, Col: col}, grey)
			}
		}
	}
	at := image.Pt(a.em/2, a.Rect.Dy()-a.em*2/3)
	for i, meaning := range legends[a.run.List] {
		a.fillRect(image.Rect(0, -a.em*5/6, a.em, a.em/6).Add(at), a.inks[legendLooks[i]])
		at = a.write(meaning+"   ", a.face, at.Add(image.Pt(a.em*5/4, 0)), a.text, false)
	}
}

// clearPicture clears the picture, but for its numbers.
func (a *animation) clearPicture() {
	if clear(a.Pix); a.scene.numbered {
		a.paintNumbers(a.text, a.text, maze.Point{}, false)
	}
}

// paintEvent paints what shows only until the next event, and a caption. At the end that is the finished scene.
func (a *animation) paintEvent(e maze.Event) {
	if e.Action == maze.End {
		a.clearPicture()
		a.paintScene()
		return
	}
	highlight(e, a.set)
	if a.finishFrame(); a.run.List != "" {
		caption := fmt.Sprintf("%s: %d", strings.Replace(a.run.List, "stack", "stack depth", 1), e.Length)
		if a.scene.numbered {
			caption += "  ·  " + summarise(e)
		}
		a.write(caption, a.face, image.Pt(a.em/2, a.Rect.Dy()-a.em*13/6), a.text, false)
	}
}
