package commands

import (
	"sync"
	"sync/atomic"
	"time"

	"mazebot/internal/game"
	"mazebot/maze"
)

// endedBoards remembers, briefly and in bounded memory, how boards ended. It is
// the bot's only state, and losing it costs at most a repeated result.
type endedBoards struct {
	mu       sync.Mutex
	outcomes map[boardKey]endedBoard
	ring     [4096]boardKey // the oldest is overwritten first
	next     int
}

const rememberFor = 15 * time.Minute

type boardKey struct {
	member  string
	puzzle  game.Puzzle
	started int64
}

// An outcome is where a board ended: on the goal, or given up elsewhere.
type outcome struct {
	at        maze.Point
	presses   int
	took      time.Duration
	announced atomic.Bool
}

type endedBoard struct {
	*outcome
	when time.Time
	slot int
}

func newEndedBoards() *endedBoards { return &endedBoards{outcomes: map[boardKey]endedBoard{}} }

// settle returns how a board ended, if it has. Otherwise it records and returns
// the ending, which is nil for a game that goes on.
func (e *endedBoards) settle(key boardKey, ending *outcome, now time.Time) *outcome {
	e.mu.Lock()
	defer e.mu.Unlock()
	if earlier, ok := e.outcomes[key]; ok && now.Sub(earlier.when) < rememberFor {
		return earlier.outcome
	}
	if ending == nil {
		return nil
	}
	if oldest := e.ring[e.next]; e.outcomes[oldest].slot == e.next {
		delete(e.outcomes, oldest)
	}
	e.outcomes[key], e.ring[e.next] = endedBoard{ending, now, e.next}, key
	e.next = (e.next + 1) % len(e.ring)
	return ending
}
