package commands

import (
	"bytes"
	"context"

	"mazebot/maze"
	"mazebot/maze/mapfile"
)

// Work that can take about a tenth of a second or more is heavy, and waits for a turn.
const (
	heavySquares = 250_000 // of a maze, or bytes of a map's file
	heavyAnswer  = 10_000  // bytes: an answer is tried in many spellings and numberings

	// With loops, finding the farthest ends may take a search from every gap.
	heavyFarthestSquares = 20_000
)

func (r Request) admitIf(ctx context.Context, heavy bool) error {
	if !heavy || r.Admit == nil {
		return nil
	}
	return r.Admit(ctx)
}

func isHeavyMaze(m *maze.Maze) bool { return m.Rows()*m.Cols() > heavySquares }

func isHeavyRecipe(r maze.Recipe) bool {
	if r.Placement == maze.Farthest && r.Loops > 0 {
		return r.Width*r.Height > heavyFarthestSquares
	}
	return r.Width*r.Height > heavySquares
}

// isHeavyFile reports a file that is large or, as a picture or a zipped workbook is, compressed.
func isHeavyFile(file []byte) bool {
	return len(file) > heavySquares || mapfile.IsPicture(file) || bytes.HasPrefix(file, []byte("PK"))
}

func isHeavyAnswer(file []byte) bool { return len(file) > heavyAnswer || isHeavyFile(file) }
