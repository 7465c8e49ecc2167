// Package render draws a maze with what lies on it: as text, emoji or JSON, as a
// PNG, an animated GIF or an SVG, or on the pages of a PDF. What may take long has a context,
// and gives up with its error once that has ended.
package render

import (
	"slices"

	"mazebot/maze"
	"mazebot/maze/tiling"
)

// A Scene is a maze with its ends and, optionally, the outcome of a search.
type Scene struct {
	Maze     *maze.Maze
	Ends     maze.Ends
	Solution *maze.Solution // nil to draw no route

	// How pictures look.
	Style     Style     // empty is Blocks
	Theme     string    // one of theme.Names; empty is the first
	Thickness Thickness // of Lines and of a Tiled maze's walls; empty is between the two

	// Tiled is a maze of any other shape, instead of the above. It can be a picture, JSON or a Page.
	Tiled      *tiling.Maze
	TiledRoute bool // draw its route

	// Marked and Fault show what is wrong with someone's own answer, in a PNG.
	// Its route may stop short, jump, cross itself, enter walls and leave the maze.
	Marked []maze.Point // squares to highlight
	Fault  *maze.Point  // a square to cross out

	// Progress, if not nil, is told how many frames of a GIF are done.
	Progress func(done, total int)

	numbered bool // the picture has room for the numbers of rows and columns
}

// Goal returns the goal on which the route ends or, failing that, the only goal.
// There is none if the search could have ended on several squares.
func (s Scene) Goal() (p maze.Point, ok bool) {
	if route := s.route(); len(route) > 0 {
		if last := route[len(route)-1]; len(s.Ends.Goals) == 0 || slices.Contains(s.Ends.Goals, last) {
			return last, true
		}
	}
	if len(s.Ends.Goals) != 1 {
		return p, false
	}
	return s.Ends.Goals[0], true
}

func (s Scene) route() []maze.Point {
	if s.Solution == nil {
		return nil
	}
	return s.Solution.Route
}

func (s Scene) givenUp(yield func(maze.Point) bool) {
	if s.Solution != nil {
		s.Solution.GivenUp()(yield)
	}
}

func (s Scene) side() int { return max(s.Maze.Rows(), s.Maze.Cols()) }

func (s Scene) span() int { return spanOf(s.Maze.Cols(), s.Maze.Rows()) }

// A Style is a way to draw walls.
type Style string

// The styles.
const (
	Blocks Style = "blocks" // every square is the same size
	Lines  Style = "lines"  // thin walls and wide corridors, as in a puzzle book
)

// A Thickness is that of walls which are drawn as lines.
type Thickness string

// The thicknesses.
const (
	Thin  Thickness = "thin"
	Thick Thickness = "thick"
)

// DrawnStyle returns the style that the scene's pictures have. Lines makes the even
// rows and columns thin, so it needs a maze of cells with walls between them, as a
// generated one is. Any other is drawn in Blocks.
func (s Scene) DrawnStyle() Style {
	goal, hasGoal := s.Goal()
	if s.Style != Lines || isPost(s.Ends.Start) || hasGoal && isPost(goal) || !hasCells(s.Maze) {
		return Blocks
	}
	return Lines
}

// hasRoundBlocks reports whether the ends and corners of Blocks are round, as those of Lines are.
// Only walls between cells can be, and in a large maze it would not show.
func (s Scene) hasRoundBlocks() bool { return s.span() <= markSpan && hasCells(s.Maze) }

// isPost reports whether a square is one where walls can meet.
func isPost(p maze.Point) bool { return p.Row%2 == 0 && p.Col%2 == 0 }

// hasCells reports whether every square with an odd row and column is open, and
// every post that a wall or the border touches is a wall.
func hasCells(m *maze.Maze) bool {
	if m.Rows()%2 == 0 || m.Cols()%2 == 0 || min(m.Rows(), m.Cols()) < 3 {
		return false
	}
	isWall := func(p maze.Point) bool { return !m.Open(p) }
	for row := range m.Rows() {
		for col := row % 2; col < m.Cols(); col += 2 {
			p := maze.Point{Row: row, Col: col}
			if isPost(p) && m.Open(p) {
				if around := p.Neighbours(); slices.ContainsFunc(around[:], isWall) {
					return false
				}
			} else if !isPost(p) && isWall(p) {
				return false
			}
		}
	}
	return true
}
