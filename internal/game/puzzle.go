package game

import (
	"hash/crc32"
	"time"

	"mazebot/maze"
)

// MaxSize is the longest side of a maze that can be played. Every press makes the
// maze again, which up to this size takes a millisecond or two.
const MaxSize = 101

// A Puzzle is what is played: a maze to run through, or an ice board.
type Puzzle struct {
	Recipe maze.Recipe // zero on ice
	Fog    bool
	Ice    IceBoard // zero for a maze
	Day    uint16   // for a daily, its date as days since 1970; else 0
}

// NewIce returns the ice puzzle of a level and a seed, which is the same for ever.
func NewIce(level Level, seed uint32) Puzzle {
	b := generateIce(level, seed, seededStream)
	b.Seed = seed
	return Puzzle{Ice: b}
}

// DailyIce returns the ice puzzle of the date that t has in its own location.
func DailyIce(t time.Time) Puzzle {
	level, day := Medium, dayOf(t)
	if t.Weekday() == time.Saturday || t.Weekday() == time.Sunday {
		level = Hard
	}
	return Puzzle{Ice: generateIce(level, uint32(day), dailyStream), Day: day}
}

// DailyFog returns the fog maze of the date that t has in its own location.
func DailyFog(t time.Time) Puzzle { return dailyFog(dayOf(t)) }

// dailyFog can never change: a posted button holds only the day.
func dailyFog(day uint16) Puzzle {
	p := Puzzle{Fog: true, Day: day}
	seed := crc32.ChecksumIEEE([]byte("mazebot daily " + p.Date()))
	p.Recipe = maze.Recipe{Algorithm: maze.Prim, Width: 31, Height: 31, Seed: seed}
	return p
}

const secondsADay = 24 * 60 * 60

func dayOf(t time.Time) uint16 {
	_, offset := t.Zone()
	return uint16((t.Unix() + int64(offset)) / secondsADay)
}

// IsIce reports whether p is an ice board.
func (p Puzzle) IsIce() bool { return p.Ice.Level != 0 }

// IsDaily reports whether p is a day's puzzle.
func (p Puzzle) IsDaily() bool { return p.Day != 0 }

// Date returns the day of a daily puzzle, as 2006-01-02.
func (p Puzzle) Date() string {
	return time.Unix(int64(p.Day)*secondsADay, 0).UTC().Format(time.DateOnly)
}

// Playable reports whether the maze is small enough to play.
func (p Puzzle) Playable() bool { return max(p.Recipe.Width, p.Recipe.Height) <= MaxSize }
