package play

import (
	"fmt"
	"testing"
	"time"

	"mazebot/internal/game"
	"mazebot/maze"
)

func TestEndedBoardsAreBounded(t *testing.T) {
	noon := time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC)
	e := newHandler(func() time.Time { return noon }, nil, nil)
	g, err := game.NewIce(maze.Medium, 1).Begin(noon)
	if err != nil {
		t.Fatal(err)
	}
	for i := range 3 * maxEndedBoards {
		e.firstEnding(fmt.Sprint(i), g, true)
	}
	first, last := e.firstEnding("0", g, false), e.firstEnding(fmt.Sprint(3*maxEndedBoards-1), g, false)
	if e.endings.Len() != maxEndedBoards || first != nil || last == nil {
		t.Errorf("%d boards; first %v, last %v", e.endings.Len(), first, last)
	}
}
