package game

import (
	"fmt"
	"hash/crc32"
	"time"

	"mazebot/internal/date"
	"mazebot/maze"
)

// MaxSize is the longest side of a maze that can be played, unless it is a word.
const MaxSize = 101

// A Puzzle is what is played: a maze to run through, or an ice board.
type Puzzle struct {
	Recipe maze.Recipe // zero on ice; a Shape has its size as both sides
	Shape  Shape
	Fog    bool
	Ice    IceBoard // zero for a maze
	Day    date.Day // of a daily; otherwise 0
}

// NewIce returns the ice puzzle of a level and a seed, which is the same for ever.
func NewIce(level maze.Level, seed uint32) Puzzle {
	b := generateIce(level, seed, seededStream)
	b.Seed = seed
	return Puzzle{Ice: b}
}

// DailyIce returns the ice puzzle of the date that t has in its own location.
func DailyIce(t time.Time) Puzzle {
	level, day := Medium, date.Of(t)
	if t.Weekday() == time.Saturday || t.Weekday() == time.Sunday {
		level = Hard
	}
	return Puzzle{Ice: generateIce(level, uint32(day), dailyStream), Day: day}
}

// DailyFog returns the fog maze of the date that t has in its own location.
func DailyFog(t time.Time) Puzzle { return dailyFog(date.Of(t)) }

// dailyFog can never change: a posted button holds only the day.
func dailyFog(day date.Day) Puzzle {
	seed := crc32.ChecksumIEEE([]byte("mazebot daily " + day.String()))
	return Puzzle{Recipe: maze.Recipe{Algorithm: maze.Prim, Width: 31, Height: 31, Seed: seed}, Fog: true, Day: day}
}

// IsDaily reports whether p is a day's puzzle.
func (p Puzzle) IsDaily() bool { return p.Day != 0 }

// HasRankedAttempt reports whether a member's first attempt at p is stored and ranked.
func (p Puzzle) HasRankedAttempt() bool { return p.IsDaily() && rulesOf(p).traits().RankedDaily }

// FirstDaily is the date of Daily #1: 2026-01-01.
const FirstDaily date.Day = 20454

// DailyName names the daily of a date, as "Daily #359".
func DailyName(day date.Day) string { return fmt.Sprint("Daily #", int(day-FirstDaily)+1) }

// Name describes p within a sentence, as "a 21×21 maze" or "Daily #359".
func (p Puzzle) Name() string {
	switch {
	case p.IsDaily() && p.Fog:
		return DailyName(p.Day) + " (fog)"
	case p.IsDaily():
		return DailyName(p.Day)
	}
	return rulesOf(p).name(p)
}

// Playable reports whether the maze is small enough to play.
func (p Puzzle) Playable() bool {
	return max(p.Recipe.Width, p.Recipe.Height) <= MaxSize || p.Shape.Option == "word"
}
